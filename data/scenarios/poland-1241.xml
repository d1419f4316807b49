<?xml version="1.0" encoding="UTF-8"?>
<scenario name="The Mongols in Poland" rules="ritter" minutes="240">
  <summary>Three Mongol princes race three quarrelling Polish lords for six towns.</summary>
  <description>
    It is February 1241, and the rivers are frozen hard. Kiev fell in December. Now Batu Khan and
    old Subutai are leading the main Mongol army against Hungary, and have sent three princes north
    to see that no help reaches it from Poland.

    Poland has had no king for a century and a half. It is a handful of duchies, held by cousins who
    have spent years fighting each other for Kraków. The strongest, Henry of Silesia, is gathering
    an army in the west. Between him and the Mongols lie four hundred kilometres of road, and
    lords who must choose between defending their own homes and marching to join him.

    Six towns stand along that road. The cards will say which of them matter. After eight turns the
    Mongols must ride south, and the side whose towns hold more cards has won.
  </description>
  <credit>
    The Matrix Game and Ritter are by Chris Engle, and the objective cards by Wally Simon. The
    coastline is from Natural Earth (public domain). Rivers, borders, armies, briefs and goals are
    the Warmoot project’s own: the borders are approximate, and the goals are invented for play.
  </credit>

  <turn>Early February 1241</turn>
  <turn>Late February 1241</turn>
  <turn>Early March 1241</turn>
  <turn>Mid-March 1241</turn>
  <turn>Holy Week 1241</turn>
  <turn>Early April 1241</turn>
  <turn>Mid-April 1241</turn>
  <turn>Late April 1241</turn>

  <side id="mongols" name="Mongols" colour="#2b5fa8" emblem="horse-tail">
    <brief>
      You are the right wing of an army whose real business is in Hungary. Subutai’s orders are
      short: keep every Polish lance north of the mountains, and be ready to ride south by the end
      of April.

      Your enemies are strong together and weak apart, and they begin far apart. Strike before they
      meet. In battle, never stand in front of knights: spread out, get round a flank, and drive
      the beaten into each other. You have few engines, so take towns by speed and terror. A town
      that you ride away from can be taken back behind you.
    </brief>

    <player id="baidar" name="Baidar" role="Son of Chagatai">
      <brief>
        You are a grandson of Genghis Khan, and you command the vanguard. Your house and the house
        of Jochi have hated each other since your father called Jochi a bastard to his face, yet
        every league that you conquer here will go to Jochi’s sons. The land is not for you, then.
        The glory can be.

        One great victory over a Christian prince would be sung at Karakorum for a generation. Let
        Orda count sheep and guard fords. Find Duke Henry, and get there first.
      </brief>
      <goal points="3">Command in a battle that defeats Duke Henry’s own army.</goal>
      <goal points="2" town="legnica">Plant the standard in Legnica, farther west than any Mongol has ridden.</goal>
      <goal points="1">Win more battles than Orda.</goal>
      <force id="baidar" name="Baidar’s Tumen" area="lublin" movement="4" attacks="2" break-point="2">
        <stands type="cavalry" count="3" general="yes"/>
        <stands type="light-cavalry" count="7"/>
      </force>
    </player>

    <player id="orda" name="Orda" role="Eldest son of Jochi">
      <brief>
        You are the eldest of Jochi’s sons, and you stood aside so that your brother Batu might
        rule. You have never regretted it. Batu is staking everything on Hungary, and he trusts you
        to guard his flank and to bring him your men alive.

        These western lands will be your family’s, and ashes pay no tribute. Your young cousins will
        go home to the east when this is over, and do not care what they break or how many riders
        they spend. Let them take the risks.
      </brief>
      <goal points="3">End the campaign in Moravia or Hungary with at least six stands, on the road to Batu.</goal>
      <goal points="2" town="sandomierz">Hold Sandomierz, the crossing that keeps the way home open.</goal>
      <goal points="1">Make a Polish lord or town pay tribute instead of fighting.</goal>
      <force id="orda" name="Orda’s Tumen" area="volhynia" movement="3" attacks="2" break-point="3">
        <stands type="cavalry" count="2" general="yes"/>
        <stands type="light-cavalry" count="7"/>
      </force>
    </player>

    <player id="kadan" name="Kadan" role="Son of the Great Khan Ögedei">
      <brief>
        Your father rules the world, but your mother was a concubine, and nobody expects you to
        follow him. He drinks more each month. When he dies the princes will gather to choose
        another, and a man who arrives with a train of silver will have friends.

        You have the lightest and fastest column. Range wide, turn up where you cannot be, and fill
        your wagons. Orda will want the towns left standing for his brother to tax. That is Orda’s
        affair.
      </brief>
      <goal points="3">Sack and burn two towns.</goal>
      <goal points="2" town="krakow">Hold Kraków, and send its treasury to your father.</goal>
      <goal points="1">Carry off Silesian miners or other craftsmen for Karakorum.</goal>
      <force id="kadan" name="Kadan’s Riders" area="halych" movement="4" attacks="2" break-point="2">
        <stands type="light-cavalry" count="8" general="yes"/>
      </force>
    </player>
  </side>

  <side id="poles" name="Poles" colour="#b3282d" emblem="eagle">
    <brief>
      The refugees from Rus’ all tell one story: each prince met the Tartars alone, and each was
      destroyed. You hold all six towns, and you cannot guard them all. The Pope and the Emperor are
      at war with each other, and will send letters.

      Time is your friend. The thaw is coming, King Wenceslas of Bohemia is arming, and the enemy
      cannot stay. In battle your knights ride down anything that they meet squarely, but they will
      chase a beaten foe into a trap. Guard your flanks, and leave your foot room to fall back.
    </brief>

    <player id="henry" name="Henry the Pious" role="Duke of Silesia and Kraków">
      <brief>
        Your father spent his life gathering Silesia, Kraków and half of Greater Poland into one
        hand, and three years ago he left them to you. One victory over the heathen, and the Pope
        could hardly refuse you a crown.

        You have the best army in Poland, and every week makes it better: Templars, miners from
        Złotoryja, and perhaps your wife’s brother, King Wenceslas. But Kraków is calling for you
        now, and its lords will remember if you do not come. Your eldest son is a young fool. If
        you fall, it all falls apart.
      </brief>
      <goal points="3">Command in a victory over the Mongols, and live to claim a crown.</goal>
      <goal points="2" town="wroclaw">Keep Wrocław, the seat of your house.</goal>
      <goal points="1">Have Mieszko publicly acknowledge you as his overlord.</goal>
      <force id="silesians" name="Silesians" area="legnica" movement="3" attacks="2" break-point="3">
        <stands type="knight" count="3" general="yes"/>
        <stands type="blade" count="4"/>
        <stands type="bow" count="3"/>
      </force>
    </player>

    <player id="mieszko" name="Mieszko the Fat" role="Duke of Opole and Racibórz">
      <brief>
        You are about twenty, and have only just got your duchy out of the hands of your guardians:
        Henry’s father, and then Henry. You do not mean to hand it back. Your wife is a daughter of
        Konrad of Masovia, who wants Kraków and would not weep to see Henry humbled.

        Both your towns stand on the Oder, squarely in the Mongols’ path, and you have one small
        army. Catch them at a crossing and you could be the hero of this war. Stand in Henry’s
        front line and you will be a name in his chronicle.
      </brief>
      <goal points="2" town="raciborz">Keep Racibórz, which guards the Moravian Gate.</goal>
      <goal points="2" town="opole">Keep Opole, your father’s town.</goal>
      <goal points="2">End with at least five stands, having never fought under Henry’s command.</goal>
      <force id="opolans" name="Men of Opole" area="opole" movement="3" attacks="2" break-point="3">
        <stands type="knight" count="3" general="yes"/>
        <stands type="spear" count="3"/>
        <stands type="bow" count="2"/>
      </force>
    </player>

    <player id="wlodzimierz" name="Włodzimierz" role="Voivode of Kraków">
      <brief>
        You are no duke, only the soldier who must face them first. The knights of Kraków and
        Sandomierz follow you, and their wives and barns are all east of the Oder. If you retreat
        far, they will go home.

        Henry is your lord, and he is a long way off. The Duke of Sandomierz, Bolesław, is a boy of
        fourteen whose father ruled in Kraków; many of your men think that he should too. Keep him
        alive. And make the Silesians understand that Poland does not begin at Wrocław.
      </brief>
      <goal points="3" town="krakow">Keep Kraków, and the bones of Bishop Stanisław.</goal>
      <goal points="2">Persuade Henry to bring his own army as far east as Kraków.</goal>
      <goal points="1">See young Duke Bolesław safe to Hungary or Moravia.</goal>
      <force id="cracovians" name="Host of Kraków" area="krakow" movement="3" attacks="2" break-point="3">
        <stands type="knight" count="4" general="yes"/>
        <stands type="spear" count="3"/>
        <stands type="bow" count="2"/>
      </force>
    </player>
  </side>

  <town id="sandomierz" name="Sandomierz" area="sandomierz" x="988" y="707" owner="poles"/>
  <town id="krakow" name="Kraków" area="krakow" x="797" y="814" owner="poles"/>
  <town id="raciborz" name="Racibórz" area="raciborz" x="613" y="808" owner="poles"/>
  <town id="opole" name="Opole" area="opole" x="583" y="711" owner="poles"/>
  <town id="wroclaw" name="Wrocław" area="wroclaw" x="492" y="634" owner="poles"/>
  <town id="legnica" name="Legnica" area="legnica" x="400" y="615" owner="poles"/>

  <template id="drill" rating="average">
    <text>{force}: days of drill, until every banner turns as one</text>
    <change-rating movement="+1"/>
  </template>
  <template id="arms" rating="strong">
    <text>{force}: the smiths work all night on arrowheads and lances</text>
    <change-rating attacks="+1" duration="next-battle"/>
  </template>
  <template id="oath" rating="average">
    <text>{force}: every man swears to stand or die</text>
    <change-rating break-point="+1" duration="next-battle"/>
  </template>
  <template id="forage" rating="average" hostile="yes">
    <text>{force}: the barns ahead are burnt, and the horses go hungry</text>
    <change-rating movement="-1" duration="2"/>
    <set-status label="Short of fodder" duration="2"/>
  </template>
  <template id="flux" rating="weak" hostile="yes">
    <text>{force}: the flux breaks out in camp</text>
    <remove-stands count="1"/>
    <set-status label="Sickness" duration="1"/>
  </template>
  <template id="feigned-flight" rating="average" side="mongols">
    <text>{force}: a feigned flight is planned, with fresh horses waiting</text>
    <change-rating movement="+1" attacks="+1" duration="next-battle"/>
  </template>
  <template id="vanish" rating="average" side="mongols">
    <text>{force}: the riders slip away behind a screen of scouts</text>
    <hide/>
  </template>
  <template id="captives" rating="weak" side="mongols">
    <text>{force}: captives from Rus’ are armed and driven in front</text>
    <add-stands type="auxilia"/>
  </template>
  <template id="terror" rating="average" side="mongols" hostile="yes">
    <text>{force}: refugees bring tales of Kiev, and courage drains away</text>
    <change-rating break-point="-1" duration="next-battle"/>
  </template>
  <template id="levy" rating="strong" side="poles">
    <text>{force}: the castellans call out the village levy</text>
    <add-stands type="spear"/>
  </template>
  <template id="templars" rating="average" side="poles">
    <text>{force}: brothers of the Temple ride in, and will not hear of retreat</text>
    <add-stands type="knight"/>
    <change-rating break-point="+1" duration="next-battle"/>
  </template>
  <template id="burghers" rating="average" side="poles">
    <text>{force}: German settlers and miners march in with their crossbows</text>
    <add-stands type="bow" count="2"/>
  </template>
  <template id="thaw" rating="average" side="poles" hostile="yes">
    <text>{force}: the ice breaks, and the wagons sink to their axles</text>
    <halt/>
    <change-rating movement="-1" duration="1"/>
  </template>

  <fact>The rivers are frozen, and will bear horsemen until the thaw.</fact>
  <fact>The towns are of timber and earth. Few could stand a siege as they are.</fact>
  <fact>Konrad of Masovia covets Kraków, and has promised help to nobody.</fact>

  <reminder turn="4">The thaw begins. From now on, rate a quick river crossing one step weaker.</reminder>
  <reminder turn="6">
    King Wenceslas has mustered in Bohemia. An argument that he marches is now average, or strong if
    the Poles have sent to him. In 1241 he was a day or two from Legnica when Henry fell.
  </reminder>
  <reminder turn="7">News comes that Batu has destroyed the Hungarians at Mohi. He wants his right wing back.</reminder>

  <!-- A conic projection about 52°N 19.5°E. Three units are two kilometres. -->
  <map width="1500" height="1000">
    <area id="volhynia" name="Volhynia" terrain="plain" x="1288" y="663">
      1172,553 1174,565 1174,576 1182,585 1185,596 1194,602 1200,612 1202,623 1210,632 1216,640
      1225,646 1227,656 1235,664 1231,669 1230,676 1231,682 1231,689 1238,699 1248,704 1254,713
      1257,724 1254,733 1254,743 1263,741 1271,744 1278,749 1286,753 1295,753 1303,757 1310,761
      1317,767 1326,767 1335,768 1344,770 1351,775 1360,779 1366,785 1374,789 1383,790 1394,793
      1405,798 1416,801 1425,809 1433,817 1445,820 1455,826 1463,834 1478,829 1493,831 1500,834
      1500,560 1494,561 1481,559 1468,553 1457,553 1448,559 1437,560 1426,558 1416,562 1405,562
      1395,565 1386,572 1375,571 1364,574 1355,569 1343,568 1334,563 1323,561 1313,556 1301,557
      1292,559 1284,564 1275,564 1266,567 1256,568 1248,573 1239,571 1229,572 1216,565 1200,565
      1185,561
    </area>
    <area id="halych" name="Halych" terrain="hills" x="1214" y="836">
      1012,927 1020,929 1027,935 1034,941 1037,949 1045,952 1054,953 1062,957 1068,964 1082,969
      1094,978 1108,986 1124,986 1127,996 1130,1000 1500,1000 1500,834 1493,831 1478,829 1463,834
      1455,826 1445,820 1433,817 1425,809 1416,801 1405,798 1394,793 1383,790 1374,789 1366,785
      1360,779 1351,775 1344,770 1335,768 1326,767 1317,767 1310,761 1303,757 1295,753 1286,753
      1278,749 1271,744 1263,741 1254,743 1247,749 1238,754 1229,757 1220,757 1209,753 1197,753
      1188,745 1176,742 1161,740 1147,744 1132,744 1118,749 1111,741 1106,732 1097,728 1090,720
      1092,734 1090,748 1083,761 1084,775 1076,788 1072,802 1067,816 1057,827 1049,840 1037,849
      1027,860 1021,873 1014,886 1013,900 1015,914
    </area>
    <area id="polesia" name="Polesia" terrain="marsh" x="1299" y="378">
      1118,429 1126,435 1136,435 1145,439 1153,446 1159,451 1162,458 1170,461 1176,466 1175,473
      1175,481 1171,487 1169,493 1166,500 1165,508 1168,514 1169,522 1172,529 1173,537 1174,546
      1172,553 1185,561 1200,565 1216,565 1229,572 1239,571 1248,573 1256,568 1266,567 1275,564
      1284,564 1292,559 1301,557 1313,556 1323,561 1334,563 1343,568 1355,569 1364,574 1375,571
      1386,572 1395,565 1405,562 1416,562 1426,558 1437,560 1448,559 1457,553 1468,553 1481,559
      1494,561 1500,560 1500,216 1492,211 1481,206 1470,207 1459,204 1451,195 1445,187 1437,180
      1430,170 1420,165 1410,162 1401,156 1397,163 1390,167 1383,170 1376,170 1368,173 1361,172
      1354,176 1348,181 1343,185 1336,189 1331,194 1330,202 1326,208 1320,212 1313,214 1307,218
      1299,221 1295,227 1287,228 1280,231 1272,229 1265,230 1259,235 1251,237 1240,233 1230,226
      1218,226 1207,221 1200,214 1190,212 1185,203 1178,196 1162,198 1148,207 1133,213 1117,213
      1105,225 1089,230 1073,232 1059,241 1058,250 1061,258 1065,266 1071,273 1075,281 1076,290
      1075,298 1077,307 1079,323 1088,337 1099,349 1105,364 1112,379 1114,396 1113,413
    </area>
    <area id="lithuania" name="Lithuania" terrain="forest" x="1326" y="90">
      1178,196 1185,203 1190,212 1200,214 1207,221 1218,226 1230,226 1240,233 1251,237 1259,235
      1265,230 1272,229 1280,231 1287,228 1295,227 1299,221 1307,218 1313,214 1320,212 1326,208
      1330,202 1331,194 1336,189 1343,185 1348,181 1354,176 1361,172 1368,173 1376,170 1383,170
      1390,167 1397,163 1401,156 1410,162 1420,165 1430,170 1437,180 1445,187 1451,195 1459,204
      1470,207 1481,206 1492,211 1500,216 1500,0 1178,0 1184,4 1192,4 1189,13 1183,21 1180,29
      1181,39 1185,48 1191,55 1194,65 1193,75 1200,83 1203,93 1207,103 1207,114 1203,119 1197,122
      1192,127 1189,133 1186,139 1187,146 1182,150 1178,156 1181,166 1181,176 1177,186
    </area>
    <area id="lublin" name="Lublin" terrain="plain" x="1095" y="608">
      1254,743 1254,733 1257,724 1254,713 1248,704 1238,699 1231,689 1231,682 1230,676 1231,669
      1235,664 1227,656 1225,646 1216,640 1210,632 1202,623 1200,612 1194,602 1185,596 1182,585
      1174,576 1174,565 1172,553 1174,546 1173,537 1172,529 1169,522 1168,514 1165,508 1166,500
      1169,493 1171,487 1175,481 1175,473 1176,466 1170,461 1162,458 1159,451 1153,446 1145,439
      1136,435 1126,435 1118,429 1108,434 1102,442 1093,448 1088,457 1076,460 1067,468 1060,478
      1048,484 1037,490 1024,493 1010,492 997,494 985,502 976,513 964,522 950,526 954,536 963,544
      971,545 979,549 984,556 992,560 996,571 1005,579 1007,589 1005,598 997,603 993,612 990,621
      990,630 991,638 995,645 993,654 995,662 997,669 997,670 998,670 1003,673 1009,677 1021,681
      1034,681 1046,685 1057,694 1065,706 1079,710 1090,720 1097,728 1106,732 1111,741 1118,749
      1132,744 1147,744 1161,740 1176,742 1188,745 1197,753 1209,753 1220,757 1229,757 1238,754
      1247,749
    </area>
    <area id="sandomierz" name="Sandomierz" terrain="river" x="980" y="796">
      998,670 997,670 997,669 995,662 993,654 995,645 991,638 990,630 980,634 969,632 960,638
      950,641 944,651 936,660 926,666 919,675 913,686 910,698 908,710 909,722 907,735 908,747
      912,759 912,771 904,774 896,773 890,779 882,781 892,789 897,801 896,809 893,815 893,823
      895,830 891,837 885,842 880,849 877,857 878,865 875,872 875,880 878,887 872,891 864,891
      859,897 852,899 849,911 850,922 864,921 877,926 891,929 903,935 916,930 931,929 944,924
      957,917 971,920 985,919 997,926 1012,927 1015,914 1013,900 1014,886 1021,873 1027,860 1037,849
      1049,840 1057,827 1067,816 1072,802 1076,788 1084,775 1083,761 1090,748 1092,734 1090,720
      1079,710 1065,706 1057,694 1046,685 1034,681 1021,681 1009,677 1003,673
    </area>
    <area id="chmielnik" name="Chmielnik" terrain="hills" x="867" y="710">
      990,630 990,621 993,612 997,603 1005,598 1007,589 1005,579 996,571 992,560 984,556 979,549
      971,545 963,544 954,536 950,526 944,522 938,519 936,513 933,509 933,510 927,517 925,526
      920,533 914,539 908,545 900,549 891,552 882,554 872,556 862,554 852,554 844,558 836,563
      827,566 816,566 806,570 806,579 802,586 795,592 790,599 795,609 794,620 793,632 789,642
      786,649 781,653 777,660 777,667 775,674 778,681 775,688 771,694 783,698 795,704 803,714
      814,720 821,729 830,736 839,743 844,754 846,765 851,776 853,788 852,800 861,798 868,793
      874,787 882,781 890,779 896,773 904,774 912,771 912,759 908,747 907,735 909,722 908,710
      910,698 913,686 919,675 926,666 936,660 944,651 950,641 960,638 969,632 980,634
    </area>
    <area id="krakow" name="Kraków" terrain="plain" x="799" y="861">
      882,781 874,787 868,793 861,798 852,800 853,788 851,776 846,765 844,754 839,743 830,736
      821,729 814,720 803,714 795,704 783,698 771,694 755,691 739,694 730,692 720,695 711,693
      702,687 705,701 713,713 714,728 720,741 724,753 723,766 730,778 731,791 730,804 724,816
      726,828 723,841 729,855 740,867 746,881 750,896 760,901 768,909 776,916 783,925 791,929
      798,934 807,934 815,936 824,932 831,926 840,922 850,922 849,911 852,899 859,897 864,891
      872,891 878,887 875,880 875,872 878,865 877,857 880,849 885,842 891,837 895,830 893,823
      893,815 896,809 897,801 892,789
    </area>
    <area id="raciborz" name="Racibórz" terrain="river" x="658" y="832">
      503,800 507,814 515,826 527,834 534,847 543,860 556,869 568,879 582,886 595,895 610,896
      624,903 636,912 650,911 663,915 676,912 690,913 704,904 720,903 734,898 750,896 746,881
      740,867 729,855 723,841 726,828 724,816 730,804 731,791 730,778 723,766 724,753 720,741
      706,743 693,751 679,755 665,754 651,761 636,762 621,759 606,763 596,759 585,759 574,763
      563,762 555,766 549,772 540,775 531,775 522,778 515,785 510,793
    </area>
    <area id="opole" name="Opole" terrain="forest" x="634" y="698">
      472,764 483,770 491,780 499,789 503,800 510,793 515,785 522,778 531,775 540,775 549,772
      555,766 563,762 574,763 585,759 596,759 606,763 621,759 636,762 651,761 665,754 679,755
      693,751 706,743 720,741 714,728 713,713 705,701 702,687 689,682 680,672 671,662 661,653
      649,646 636,643 623,638 614,628 603,620 593,609 581,604 570,595 568,609 559,620 560,633
      556,646 551,657 552,668 546,677 544,688 540,700 533,709 528,721 518,729 507,740 499,753
      487,761
    </area>
    <area id="wroclaw" name="Wrocław" terrain="river" x="500" y="586">
      405,713 422,715 437,721 449,729 458,740 463,754 472,764 487,761 499,753 507,740 518,729
      528,721 533,709 540,700 544,688 546,677 552,668 551,657 556,646 560,633 559,620 568,609
      570,595 561,586 556,574 550,563 548,551 537,544 526,540 513,541 501,536 487,535 474,531
      462,523 448,521 445,534 445,548 450,562 450,576 448,589 450,601 449,614 444,626 436,635
      431,645 430,657 425,667 421,679 412,689 407,700
    </area>
    <area id="legnica" name="Legnica" terrain="plain" x="349" y="571">
      297,470 288,468 281,463 272,461 263,462 263,473 257,482 254,491 255,500 252,508 246,515
      251,522 253,531 251,540 253,549 256,559 262,566 271,571 277,579 278,589 274,598 275,608
      278,618 273,629 265,638 259,649 256,661 269,662 282,660 294,666 307,666 316,676 329,681
      340,689 353,692 366,698 381,699 392,708 405,713 407,700 412,689 421,679 425,667 430,657
      431,645 436,635 444,626 449,614 450,601 448,589 450,576 450,562 445,548 445,534 448,521
      438,516 427,514 417,510 409,502 397,501 385,503 373,508 361,508 368,499 371,487 363,478
      351,473 344,474 337,474 330,473 323,469 316,469 310,473 304,470
    </area>
    <area id="sieradz" name="Sieradz" terrain="marsh" x="719" y="557">
      771,694 775,688 778,681 775,674 777,667 777,660 781,653 786,649 789,642 793,632 794,620
      795,609 790,599 795,592 802,586 806,579 806,570 816,566 827,566 828,555 826,544 820,534
      817,523 811,512 808,500 801,489 791,481 783,477 779,470 773,463 770,455 762,451 756,445
      751,437 745,431 734,437 722,439 711,442 699,443 689,447 681,454 671,454 661,458 652,462
      645,470 640,479 632,486 622,493 614,502 605,510 600,521 600,522 603,529 601,535 600,542
      602,548 601,555 603,561 606,567 605,574 606,581 608,593 605,605 607,617 614,628 623,638
      636,643 649,646 661,653 671,662 680,672 689,682 702,687 711,693 720,695 730,692 739,694
      755,691
    </area>
    <area id="masovia" name="Masovia" terrain="forest" x="964" y="428">
      836,563 844,558 852,554 862,554 872,556 882,554 891,552 900,549 908,545 914,539 920,533
      925,526 927,517 933,510 933,509 936,513 938,519 944,522 950,526 964,522 976,513 985,502
      997,494 1010,492 1024,493 1037,490 1048,484 1060,478 1067,468 1076,460 1088,457 1093,448
      1102,442 1108,434 1118,429 1113,413 1114,396 1112,379 1105,364 1099,349 1088,337 1079,323
      1077,307 1075,298 1076,290 1075,281 1071,273 1065,266 1061,258 1058,250 1059,241 1048,246
      1036,246 1025,242 1014,242 1002,244 991,242 980,244 969,249 959,251 950,256 939,258 929,257
      920,264 910,267 900,271 890,271 884,278 875,282 865,284 856,287 848,293 839,294 829,293
      820,296 804,294 791,286 775,284 760,286 761,300 758,313 752,326 750,339 745,351 745,363
      737,373 733,385 735,397 741,407 741,420 745,431 751,437 756,445 762,451 770,455 773,463
      779,470 783,477 791,481 801,489 808,500 811,512 817,523 820,534 826,544 828,555 827,566
    </area>
    <area id="kuyavia" name="Kuyavia" terrain="plain" x="654" y="369">
      624,308 621,300 615,295 624,288 631,279 639,271 641,264 638,263 626,269 612,270 598,267
      585,271 582,280 575,288 568,294 559,299 557,308 558,318 554,327 553,337 554,351 562,362
      571,373 577,384 590,389 599,400 607,410 617,419 630,426 641,436 653,445 661,458 671,454
      681,454 689,447 699,443 711,442 722,439 734,437 745,431 741,420 741,407 735,397 733,385
      737,373 745,363 745,351 750,339 752,326 758,313 761,300 760,286 746,288 734,294 721,297
      710,306 697,308 686,316 673,317 660,322 653,316 644,312 633,313
    </area>
    <area id="greater-poland" name="Greater Poland" terrain="plain" x="464" y="434">
      272,461 281,463 288,468 297,470 304,470 310,473 316,469 323,469 330,473 337,474 344,474
      351,473 363,478 371,487 368,499 361,508 373,508 385,503 397,501 409,502 417,510 427,514
      438,516 448,521 462,523 474,531 487,535 501,536 513,541 526,540 537,544 548,551 550,563
      556,574 561,586 570,595 581,604 593,609 603,620 614,628 607,617 605,605 608,593 606,581
      605,574 606,567 603,561 601,555 602,548 600,542 601,535 603,529 600,522 600,521 605,510
      614,502 622,493 632,486 640,479 645,470 652,462 661,458 653,445 641,436 630,426 617,419
      607,410 599,400 590,389 577,384 571,373 562,362 554,351 553,337 554,327 558,318 557,308
      559,299 547,300 537,306 526,309 514,307 503,304 492,305 481,306 472,311 465,315 460,321
      455,326 452,333 443,331 433,333 423,332 414,337 406,341 397,342 388,340 379,342 370,350
      358,351 347,356 335,355 326,358 317,357 308,361 303,369 294,373 285,375 278,379 270,378
      262,378 255,373 256,375 250,384 247,394 243,404 245,414 250,418 254,424 255,431 259,437
      263,442 264,449 265,456 263,462
    </area>
    <area id="pomerania" name="Pomerania" terrain="coast" x="443" y="199">
      642,260 651,256 660,254 668,249 673,240 670,233 671,226 675,219 677,212 682,205 684,197
      686,189 686,180 689,170 686,160 686,150 682,140 685,133 692,129 692,122 694,115 695,108
      695,102 691,95 691,93 690,93 685,91 671,84 668,81 664,74 654,49 651,36 652,35 659,40 672,46
      682,50 683,49 681,42 678,40 671,36 656,25 649,22 638,15 633,13 623,12 616,13 605,15 587,16
      578,18 551,27 532,30 515,38 506,43 496,50 493,52 485,52 472,55 465,56 461,58 450,68 441,79
      435,86 427,98 423,101 417,102 401,103 394,106 379,109 368,113 346,119 339,119 320,126 311,127
      305,128 291,134 269,139 255,145 248,149 243,150 235,149 231,147 223,137 217,132 206,124
      197,116 194,115 192,118 193,121 198,128 201,137 201,148 200,154 202,157 214,158 222,158
      236,162 242,162 260,169 261,172 260,186 260,194 258,195 251,191 226,179 212,175 208,173
      204,169 198,160 196,156 193,135 187,117 186,109 183,107 169,108 160,107 156,105 150,99 142,93
      136,87 126,72 120,61 117,58 107,56 81,46 77,47 72,51 63,62 61,63 62,69 62,80 64,95 71,108
      81,119 86,133 88,149 93,164 96,180 106,194 114,208 125,219 131,234 141,247 154,253 164,264
      177,268 189,276 197,287 203,300 208,312 209,326 216,331 220,339 226,345 234,348 240,355
      248,359 253,366 255,373 262,378 270,378 278,379 285,375 294,373 303,369 308,361 317,357
      326,358 335,355 347,356 358,351 370,350 379,342 388,340 397,342 406,341 414,337 423,332
      433,333 443,331 452,333 455,326 460,321 465,315 472,311 481,306 492,305 503,304 514,307
      526,309 537,306 547,300 559,299 568,294 575,288 582,280 585,271 598,267 612,270 626,269
      638,263 641,264; 163,77 166,75 172,76 176,78 182,83 184,84 187,81 188,78 186,72 184,68 178,62
      176,58 176,53 178,50 184,43 184,41 178,35 170,30 167,28 165,20 162,15 160,14 156,13 152,15
      145,20 143,23 142,29 141,32 136,37 135,40 137,44 137,48 133,66 133,70 134,74 137,77 146,83
      153,89 155,89
    </area>
    <area id="prussia" name="Prussia" terrain="forest" x="898" y="154">
      641,264 639,271 631,279 624,288 615,295 621,300 624,308 633,313 644,312 653,316 660,322
      673,317 686,316 697,308 710,306 721,297 734,294 746,288 760,286 775,284 791,286 804,294
      820,296 829,293 839,294 848,293 856,287 865,284 875,282 884,278 890,271 900,271 910,267
      920,264 929,257 939,258 950,256 959,251 969,249 980,244 991,242 1002,244 1014,242 1025,242
      1036,246 1048,246 1059,241 1073,232 1089,230 1105,225 1117,213 1133,213 1148,207 1162,198
      1178,196 1177,186 1181,176 1181,166 1178,156 1182,150 1187,146 1186,139 1189,133 1192,127
      1197,122 1203,119 1207,114 1207,103 1203,93 1200,83 1193,75 1194,65 1191,55 1185,48 1181,39
      1180,29 1183,21 1189,13 1192,4 1184,4 1178,0 904,0 897,3 893,2 887,0 799,0 797,1 794,5 794,14
      793,19 790,27 788,32 784,49 772,67 769,71 759,79 757,82 753,85 734,92 724,94 713,94 703,95
      698,95 691,93 691,95 695,102 695,108 694,115 692,122 692,129 685,133 682,140 686,150 686,160
      689,170 686,180 686,189 684,197 682,205 677,212 675,219 671,226 670,233 673,240 668,249
      660,254 651,256 642,260
    </area>
    <area id="marches" name="German Marches" terrain="plain" x="124" y="447">
      263,462 265,456 264,449 263,442 259,437 255,431 254,424 250,418 245,414 243,404 247,394
      250,384 256,375 255,373 253,366 248,359 240,355 234,348 226,345 220,339 216,331 209,326
      208,312 203,300 197,287 189,276 177,268 164,264 154,253 141,247 131,234 125,219 114,208
      106,194 96,180 93,164 88,149 86,133 81,119 71,108 64,95 62,80 62,69 61,63 58,66 55,69 34,79
      31,82 28,87 26,89 18,92 5,93 0,92 0,725 5,722 19,722 31,715 45,713 59,715 74,708 85,696 99,688
      115,684 125,681 133,675 144,676 154,674 164,671 172,664 181,658 191,657 201,659 210,657
      219,654 229,653 243,655 256,661 259,649 265,638 273,629 278,618 275,608 274,598 278,589
      277,579 271,571 262,566 256,559 253,549 251,540 253,531 251,522 246,515 252,508 255,500
      254,491 257,482 263,473
    </area>
    <area id="bohemia" name="Bohemia" terrain="hills" x="212" y="823">
      256,661 243,655 229,653 219,654 210,657 201,659 191,657 181,658 172,664 164,671 154,674
      144,676 133,675 125,681 115,684 99,688 85,696 74,708 59,715 45,713 31,715 19,722 5,722 0,725
      0,1000 264,1000 267,991 268,980 271,969 279,961 285,945 296,933 303,927 311,924 314,916
      320,910 329,908 336,903 344,898 349,892 358,888 364,882 372,878 381,879 396,872 405,859
      417,848 432,843 429,828 434,814 435,798 429,784 430,768 435,753 432,737 437,721 422,715
      405,713 392,708 381,699 366,698 353,692 340,689 329,681 316,676 307,666 294,666 282,660
      269,662
    </area>
    <area id="moravia" name="Moravia" terrain="hills" x="456" y="919">
      472,764 463,754 458,740 449,729 437,721 432,737 435,753 430,768 429,784 435,798 434,814
      429,828 432,843 417,848 405,859 396,872 381,879 372,878 364,882 358,888 349,892 344,898
      336,903 329,908 320,910 314,916 311,924 303,927 296,933 285,945 279,961 271,969 268,980
      267,991 264,1000 561,1000 563,998 573,988 577,975 588,967 597,957 606,944 619,937 629,926
      636,912 624,903 610,896 595,895 582,886 568,879 556,869 543,860 534,847 527,834 515,826
      507,814 503,800 499,789 491,780 483,770
    </area>
    <area id="hungary" name="Hungary" terrain="mountains" x="827" y="971">
      750,896 734,898 720,903 704,904 690,913 676,912 663,915 650,911 636,912 629,926 619,937
      606,944 597,957 588,967 577,975 573,988 563,998 561,1000 1130,1000 1127,996 1124,986 1108,986
      1094,978 1082,969 1068,964 1062,957 1054,953 1045,952 1037,949 1034,941 1027,935 1020,929
      1012,927 997,926 985,919 971,920 957,917 944,924 931,929 916,930 903,935 891,929 877,926
      864,921 850,922 840,922 831,926 824,932 815,936 807,934 798,934 791,929 783,925 776,916
      768,909 760,901
    </area>

    <route from="volhynia" to="halych"/>
    <route from="volhynia" to="polesia"/>
    <route from="volhynia" to="lublin" kind="crossing"/>
    <route from="halych" to="lublin"/>
    <route from="halych" to="sandomierz"/>
    <route from="halych" to="hungary" kind="pass"/>
    <route from="polesia" to="lithuania" kind="crossing"/>
    <route from="polesia" to="lublin" kind="crossing"/>
    <route from="polesia" to="masovia"/>
    <route from="lithuania" to="prussia" kind="crossing"/>
    <route from="lublin" to="sandomierz" kind="crossing"/>
    <route from="lublin" to="chmielnik" kind="crossing"/>
    <route from="lublin" to="masovia"/>
    <route from="sandomierz" to="chmielnik"/>
    <route from="sandomierz" to="krakow" kind="crossing"/>
    <route from="sandomierz" to="hungary" kind="pass"/>
    <route from="chmielnik" to="krakow"/>
    <route from="chmielnik" to="sieradz" kind="crossing"/>
    <route from="chmielnik" to="masovia" kind="crossing"/>
    <route from="krakow" to="raciborz"/>
    <route from="krakow" to="opole"/>
    <route from="krakow" to="sieradz"/>
    <route from="krakow" to="hungary" kind="pass"/>
    <route from="raciborz" to="opole" kind="crossing"/>
    <route from="raciborz" to="moravia"/>
    <route from="opole" to="wroclaw"/>
    <route from="opole" to="sieradz"/>
    <route from="opole" to="greater-poland"/>
    <route from="wroclaw" to="legnica" kind="crossing"/>
    <route from="wroclaw" to="greater-poland"/>
    <route from="wroclaw" to="bohemia" kind="pass"/>
    <route from="legnica" to="greater-poland" kind="crossing"/>
    <route from="legnica" to="marches" kind="crossing"/>
    <route from="legnica" to="bohemia" kind="pass"/>
    <route from="sieradz" to="masovia"/>
    <route from="sieradz" to="kuyavia"/>
    <route from="sieradz" to="greater-poland" kind="crossing"/>
    <route from="masovia" to="kuyavia"/>
    <route from="masovia" to="prussia"/>
    <route from="kuyavia" to="greater-poland"/>
    <route from="kuyavia" to="pomerania"/>
    <route from="kuyavia" to="prussia" kind="crossing"/>
    <route from="greater-poland" to="pomerania" kind="crossing"/>
    <route from="greater-poland" to="marches" kind="crossing"/>
    <route from="pomerania" to="prussia" kind="crossing"/>
    <route from="pomerania" to="marches"/>
    <route from="marches" to="bohemia" kind="pass"/>
    <route from="bohemia" to="moravia"/>
    <route from="moravia" to="hungary" kind="pass"/>

    <sea name="Baltic Sea">
      0,0 0,92 5,93 18,92 26,89 28,87 31,82 34,79 55,69 58,66 63,62 72,51 77,47 81,46 107,56 117,58
      120,61 126,72 136,87 142,93 150,99 156,105 160,107 169,108 183,107 186,109 187,117 193,135
      196,156 198,160 204,169 208,173 212,175 226,179 251,191 258,195 260,194 260,186 261,172
      260,169 242,162 236,162 222,158 214,158 202,157 200,154 201,148 201,137 198,128 193,121
      192,118 194,115 197,116 206,124 217,132 223,137 231,147 235,149 243,150 248,149 255,145
      269,139 291,134 305,128 311,127 320,126 339,119 346,119 368,113 379,109 394,106 401,103
      417,102 423,101 427,98 435,86 441,79 450,68 461,58 465,56 472,55 485,52 493,52 496,50 506,43
      515,38 532,30 551,27 578,18 587,16 605,15 616,13 623,12 633,13 638,15 649,22 656,25 671,36
      678,40 681,42 683,49 682,50 672,46 659,40 652,35 651,36 654,49 664,74 668,81 671,84 685,91
      698,95 703,95 713,94 724,94 734,92 753,85 757,82 759,79 769,71 772,67 784,49 788,32 790,27
      793,19 794,14 794,5 797,1 799,0; 153,89 146,83 137,77 134,74 133,70 133,66 137,48 137,44
      135,40 136,37 141,32 142,29 143,23 145,20 152,15 156,13 160,14 162,15 165,20 167,28 170,30
      178,35 184,41 184,43 178,50 176,53 176,58 178,62 184,68 186,72 188,78 187,81 184,84 182,83
      176,78 172,76 166,75 163,77 155,89
    </sea>
    <lake>727,110 745,109 774,87 797,67 818,57 835,41 803,40 789,58 762,85 742,97 727,102</lake>
    <lake>959,192 963,200 967,203 975,204 979,201 983,193 982,189 974,184 968,184 960,188</lake>
    <lake>958,125 960,134 966,144 970,143 974,137 974,132 971,122 967,119 960,122</lake>
    <lake>70,210 69,223 70,231 72,233 78,232 80,227 80,214 78,209 72,208</lake>
    <river name="Vistula" size="3">
      694,888 686,878 675,871 677,863 677,855 676,847 671,841 682,836 694,834 701,830 709,827
      716,822 720,814 727,813 733,814 739,817 745,821 752,823 757,827 764,828 772,828 778,825
      785,826 790,820 797,818 804,821 812,819 820,818 827,814 832,808 838,804 845,801 852,800
      861,798 868,793 874,787 882,781 890,779 896,773 904,774 912,771 920,766 929,764 934,757
      942,752 949,746 958,744 965,739 969,731 976,727 981,722 987,718 990,710 992,699 998,690
      1001,683 1000,675 997,669 995,662 993,654 995,645 991,638 990,630 990,621 993,612 997,603
      1005,598 1007,589 1005,579 996,571 992,560 984,556 979,549 971,545 963,544 954,536 950,526
      944,522 938,519 936,513 932,508 932,496 928,485 924,474 915,468 909,459 908,448 903,442
      901,435 894,432 889,427 878,424 869,417 857,419 846,425 833,427 820,424 812,422 804,424
      796,423 789,418 782,416 777,411 772,406 768,400 761,393 752,388 742,389 733,385 727,381
      720,379 713,380 706,378 702,370 694,366 693,357 689,349 685,340 678,332 668,329 660,322
      653,316 644,312 633,313 624,308 621,300 615,295 624,288 631,279 639,271 642,260 651,256
      660,254 668,249 673,240 670,233 671,226 675,219 677,212 682,205 684,197 686,189 686,180
      689,170 686,160 686,150 682,140 685,133 692,129 692,122 694,115 695,108 695,102 691,95 691,93
    </river>
    <river name="Oder" size="3">
      535,887 545,884 553,879 562,878 571,881 578,883 584,881 591,879 596,875 599,866 605,860
      610,853 617,848 619,839 624,832 622,825 617,820 618,813 615,807 613,796 615,786 609,778
      606,768 602,761 595,757 593,749 588,742 589,734 588,726 586,718 581,711 579,702 572,696
      563,693 558,687 548,679 536,676 529,666 519,660 513,653 504,648 500,640 493,633 484,627
      478,619 468,612 457,608 446,612 434,612 433,604 435,597 431,590 431,582 433,575 437,568
      434,561 435,554 429,547 424,540 417,539 411,536 403,534 396,537 389,536 382,533 374,530
      369,524 363,517 361,508 368,499 371,487 363,478 351,473 344,474 337,474 330,473 323,469
      316,469 310,473 304,470 297,470 288,468 281,463 272,461 263,462 265,456 264,449 263,442
      259,437 255,431 254,424 250,418 245,414 243,404 247,394 250,384 256,375 253,366 248,359
      240,355 234,348 226,345 220,339 216,331 209,326 215,317 217,307 219,300 225,296 231,293
      235,288 241,283 244,276 247,269 246,262 252,257 256,249 260,242 260,234 258,224 259,213
      263,203 265,193
    </river>
    <river name="Warta" size="2">
      749,741 741,734 731,731 723,724 718,714 717,707 713,702 714,695 712,689 717,684 724,681
      731,683 737,681 735,673 735,666 735,658 736,650 730,645 722,643 714,642 706,644 697,638
      687,638 678,640 668,640 668,633 671,627 668,620 668,613 675,609 679,602 682,595 682,587
      681,579 678,571 673,565 671,556 672,548 669,541 665,534 663,526 663,517 666,509 673,503
      676,495 676,484 672,474 668,465 661,458 652,453 642,452 632,455 622,452 613,453 603,450
      594,452 586,456 575,461 563,461 555,463 550,469 542,469 534,472 524,471 515,473 505,473
      495,469 494,462 490,455 485,450 482,443 486,438 488,431 487,424 490,417 489,405 494,394
      484,386 477,376 466,373 454,375 443,372 434,364 429,369 423,372 416,374 409,374 403,375
      396,374 390,378 384,379 374,374 364,375 354,375 344,377 337,367 335,355 326,358 317,357
      308,361 303,369 294,373 285,375 278,379 270,378 262,378 255,373
    </river>
    <river name="Bug" size="2">
      1351,825 1345,824 1338,824 1331,823 1324,821 1317,821 1311,818 1306,813 1299,810 1291,805
      1286,797 1279,791 1270,789 1264,778 1264,765 1262,753 1254,743 1254,733 1257,724 1254,713
      1248,704 1238,699 1231,689 1231,682 1230,676 1231,669 1235,664 1227,656 1225,646 1216,640
      1210,632 1202,623 1200,612 1194,602 1185,596 1182,585 1174,576 1174,565 1172,553 1174,546
      1173,537 1172,529 1169,522 1168,514 1165,508 1166,500 1169,493 1171,487 1175,481 1175,473
      1176,466 1170,461 1162,458 1159,451 1153,446 1145,439 1136,435 1126,435 1118,429 1108,422
      1096,420 1084,421 1072,418 1067,410 1066,401 1061,393 1055,387 1048,385 1043,381 1038,376
      1035,371 1024,376 1012,376 1000,376 989,371 978,372 968,377 957,381 949,389 939,392 931,400
      921,404 911,403 900,409 888,410 877,411 869,417
    </river>
    <river name="San" size="2">
      1118,978 1106,972 1098,963 1088,955 1083,943 1077,934 1068,928 1061,919 1058,909 1049,901
      1044,891 1045,880 1049,871 1046,861 1046,851 1053,854 1061,853 1069,854 1076,851 1083,852
      1090,855 1097,853 1104,853 1108,841 1116,833 1108,830 1102,825 1096,818 1094,810 1088,805
      1085,798 1084,791 1080,784 1077,778 1072,773 1068,768 1062,765 1060,756 1056,749 1051,741
      1044,737 1038,732 1034,727 1029,722 1022,721 1016,715 1007,711 1001,705 995,695
    </river>
    <river name="Narew" size="1">
      1225,337 1215,337 1207,333 1198,332 1189,336 1180,336 1171,333 1162,331 1155,325 1149,329
      1141,328 1134,329 1127,328 1120,326 1113,322 1106,324 1099,323 1095,316 1095,308 1091,301
      1086,295 1077,288 1067,285 1056,282 1045,282 1037,287 1027,288 1018,285 1008,286 997,286
      987,280 980,288 970,291 962,298 957,306 949,312 945,322 945,331 942,340 938,351 930,358
      920,362 912,369 908,377 907,386 907,395 911,403
    </river>
    <river name="Pilica" size="1">
      767,746 774,741 779,735 783,727 784,719 780,713 775,708 775,701 771,694 775,688 778,681
      775,674 777,667 777,660 781,653 786,649 789,642 793,632 794,620 795,609 790,599 795,592
      802,586 806,579 806,570 816,566 827,566 836,563 844,558 852,554 862,554 872,556 882,554
      891,552 900,549 908,545 914,539 920,533 925,526 927,517 933,509
    </river>
    <river size="1">
      788,945 796,938 800,929 802,920 808,911 818,914 830,914 841,916 850,922 849,911 852,899
      859,897 864,891 872,891 878,887 875,880 875,872 878,865 877,857 880,849 885,842 891,837
      895,830 893,823 893,815 896,809 897,801 892,789 882,781
    </river>
    <river name="Noteć" size="1">
      684,426 673,423 665,415 654,418 643,414 636,406 635,395 636,385 631,375 621,368 614,357
      605,349 594,343 589,337 585,331 580,326 573,323 567,319 563,313 559,306 559,299 547,300
      537,306 526,309 514,307 503,304 492,305 481,306 472,311 465,315 460,321 455,326 452,333
      443,331 433,333 423,332 414,337 406,341 397,342 388,340 379,342 370,350 358,351 347,356
      335,355
    </river>
    <river size="1">
      1159,727 1148,727 1138,723 1130,715 1119,712 1117,704 1119,696 1124,689 1125,681 1127,672
      1127,664 1133,658 1136,651 1131,644 1124,641 1122,633 1117,626 1114,619 1113,611 1107,606
      1103,599 1098,593 1095,586 1087,582 1081,577 1075,573 1071,566 1067,558 1067,550 1056,551
      1047,557 1036,555 1025,557 1017,559 1009,557 1001,558 993,561
    </river>
    <river size="1">
      371,705 374,698 380,693 380,686 382,678 376,672 369,667 360,665 352,660 348,652 341,645
      339,637 339,628 335,621 334,614 333,606 337,599 339,588 336,576 335,565 339,554 333,550
      329,545 322,544 315,541 312,533 308,527 307,518 309,510 309,499 305,489 302,478 295,469
    </river>
    <river size="1">
      295,689 289,678 279,671 267,668 256,661 259,649 265,638 273,629 278,618 275,608 274,598
      278,589 277,579 271,571 262,566 256,559 253,549 251,540 253,531 251,522 246,515 252,508
      255,500 254,491 257,482 263,473 263,462
    </river>
    <river size="1">
      455,790 459,779 456,767 454,755 446,745 453,742 460,743 466,740 471,736 479,739 485,745
      494,743 502,745 512,746 521,741 524,733 525,725 529,717 534,711 543,705 551,696 558,687
    </river>
    <river size="1">
      645,668 642,662 637,657 632,652 625,651 622,645 622,638 619,632 614,628 607,617 605,605
      608,593 606,581 605,574 606,567 603,561 601,555 602,548 600,542 601,535 603,529 599,518
      590,510 580,505 573,496 567,489 565,479 566,470 563,461
    </river>
    <river name="Elbe" size="2">
      332,686 336,697 336,708 344,716 348,727 355,734 356,743 364,748 368,756 363,761 360,768
      359,775 356,781 355,794 349,806 339,806 329,802 319,802 310,807 298,809 287,804 287,796
      283,790 277,786 272,780 262,778 252,782 243,776 232,775 229,767 225,760 220,753 214,747
      204,740 199,729 188,725 179,716 177,705 171,694 174,687 179,681 186,679 191,674 185,662
      186,650 179,640 168,633 156,631 145,625 138,619 135,610 127,605 118,603 117,595 113,588
      106,583 102,576 93,566 91,554 85,543 76,533 76,522 73,512 65,504 61,493 50,489 43,480 32,484
      22,482 11,482 1,476 0,476
    </river>
    <river name="Vltava" size="1">
      194,1000 194,998 196,990 200,981 200,973 197,965 197,956 198,947 196,939 193,931 188,924
      183,916 177,911 176,902 171,895 172,888 178,883 181,876 181,869 188,865 192,860 197,854
      199,847 199,840 195,833 198,826 198,819 203,813 205,806 203,799 204,792 199,786 196,778
      197,771 195,763 203,753 214,747
    </river>
    <river size="1">
      466,789 467,797 464,805 466,813 466,821 471,828 473,836 474,845 472,853 474,859 478,865
      482,870 488,873 496,882 507,889 515,899 518,912 517,924 520,936 522,944 528,949 531,956
      531,964 528,975 521,985 516,996 512,1000
    </river>
    <river name="Dniester" size="2">
      1122,946 1124,936 1131,928 1129,918 1133,909 1143,900 1154,894 1161,892 1168,894 1175,895
      1180,899 1187,898 1194,900 1199,896 1206,895 1217,902 1230,901 1242,906 1255,904 1257,911
      1262,916 1267,921 1274,924 1280,928 1283,935 1291,936 1297,940 1304,940 1311,943 1318,945
      1323,951 1327,957 1329,964 1336,966 1341,971 1346,977 1352,981 1359,982 1366,985 1374,993
      1385,998 1387,1000
    </river>
    <river name="Niemen" size="2">
      1500,216 1492,211 1481,206 1470,207 1459,204 1451,195 1445,187 1437,180 1430,170 1420,165
      1410,162 1401,156 1397,163 1390,167 1383,170 1376,170 1368,173 1361,172 1354,176 1348,181
      1343,185 1336,189 1331,194 1330,202 1326,208 1320,212 1313,214 1307,218 1299,221 1295,227
      1287,228 1280,231 1272,229 1265,230 1259,235 1251,237 1240,233 1230,226 1218,226 1207,221
      1200,214 1190,212 1185,203 1178,196 1177,186 1181,176 1181,166 1178,156 1182,150 1187,146
      1186,139 1189,133 1192,127 1197,122 1203,119 1207,114 1207,103 1203,93 1200,83 1193,75 1194,65
      1191,55 1185,48 1181,39 1180,29 1183,21 1189,13 1192,4 1184,4 1178,0
    </river>
    <river size="2">
      1204,580 1209,575 1215,572 1220,567 1222,560 1227,556 1234,554 1237,548 1243,544 1250,539
      1255,532 1264,530 1271,525 1278,523 1284,518 1289,513 1292,506 1299,506 1306,503 1311,498
      1318,495 1325,495 1331,492 1338,493 1344,496 1349,491 1356,489 1362,490 1369,488 1377,484
      1387,482 1394,477 1400,469 1406,463 1415,460 1420,451 1427,446 1437,442 1442,434 1452,431
      1461,431 1471,434 1480,432 1490,431 1498,426 1500,425
    </river>
    <river size="1">
      1358,809 1353,802 1351,793 1349,784 1352,775 1348,767 1349,758 1349,749 1352,741 1350,733
      1350,724 1355,716 1354,707 1355,699 1358,691 1360,683 1365,676 1365,668 1360,661 1362,653
      1361,645 1369,642 1375,636 1379,629 1386,625 1388,617 1393,610 1398,604 1404,599 1402,592
      1403,585 1403,577 1406,571 1406,564 1408,557 1414,552 1415,544 1421,540 1424,533 1424,526
      1427,519 1429,512 1428,505 1430,498 1434,492 1434,486 1437,479 1439,473 1443,468 1440,461
      1440,454 1440,448 1439,439
    </river>
    <river size="1">
      1021,47 1009,46 997,49 985,49 973,45 965,50 956,52 947,53 938,51 929,46 920,45 911,44 902,47
      895,46 888,44 881,43 875,46 868,44 861,44 856,39 849,38 840,41 830,41
    </river>
    <mountains name="Carpathians" size="3">
      608,935 674,920 702,914 738,906 758,911 781,936 796,947 819,953 842,952 888,943 914,936
      946,926 968,924 1001,930 1023,938 1056,957 1079,967 1123,983
    </mountains>
    <mountains size="2">662,966 706,966 726,969 761,978</mountains>
    <mountains size="2">904,977 965,970 991,971 1035,983</mountains>
    <mountains name="Sudetes" size="2">
      264,672 298,670 316,674 344,689 363,698 395,712 411,723 430,742 443,755 465,776 479,788
      508,811
    </mountains>
    <mountains name="Ore Mountains" size="1">
      4,725 48,717 70,709 104,692 126,683 169,669
    </mountains>
    <mountains size="1">13,857 43,913 61,936 102,969</mountains>
    <hills size="2">840,670 873,672 890,675 924,685</hills>
    <hills size="1">724,697 749,735 760,752 777,783</hills>
    <hills size="1">1046,677 1098,708 1122,725 1155,754 1178,774 1223,818</hills>
    <hills size="1">291,937 337,899 358,886 398,870</hills>
    <hills size="1">1291,856 1350,838 1377,824 1426,787</hills>
    <hills size="1">901,870 953,869 979,869 1031,873</hills>
    <hills size="1">454,183 518,152 550,138 613,112</hills>
    <hills size="1">1349,910 1409,899 1436,902 1482,924</hills>
    <forest>
      960,765 968,772 983,777 988,780 997,793 1010,801 1024,803 1050,794 1058,793 1058,790 1047,772
      1044,759 1038,754 1024,750 1015,746 1004,737 998,736 991,746 973,758 961,762
    </forest>
    <forest>
      1049,708 1060,723 1063,734 1069,748 1081,756 1094,760 1106,768 1112,768 1123,766 1141,758
      1140,754 1125,748 1098,729 1084,723 1073,712 1065,708 1050,705
    </forest>
    <forest>
      599,683 604,691 605,705 607,710 618,721 621,729 626,731 641,730 665,735 678,742 683,741
      689,732 691,725 692,714 689,708 682,701 660,692 652,686 641,673 635,670 622,672 601,679
    </forest>
    <forest>
      289,556 292,578 291,592 293,597 300,600 314,600 326,597 340,596 345,593 357,577 367,570
      367,565 357,556 339,547 315,544 292,550
    </forest>
    <forest>
      826,610 835,620 848,639 853,642 869,636 904,640 915,639 932,631 938,625 954,597 966,582
      965,578 955,575 940,565 934,564 918,571 896,587 889,589 859,591 834,604 826,606
    </forest>
    <forest name="The Great Wilderness">
      872,234 879,248 896,267 903,270 917,265 927,265 947,271 980,266 1032,237 1055,216 1073,207
      1079,202 1084,200 1111,196 1130,184 1142,179 1145,175 1143,158 1148,131 1147,124 1139,108
      1130,98 1113,86 1092,78 1074,67 1066,64 1054,64 1046,66 1007,83 997,90 996,95 1006,108
      1015,133 1024,147 1024,153 1018,167 1019,176 1016,197 1017,206 1014,210 1002,213 974,212
      955,218 924,218 908,226 901,227 883,225 873,229
    </forest>
    <forest>
      1149,342 1154,364 1160,377 1166,382 1179,382 1187,384 1199,390 1207,390 1219,381 1233,361
      1234,355 1229,349 1214,338 1206,327 1204,320 1200,317 1185,318 1165,330 1152,336
    </forest>
    <forest>
      543,180 543,194 551,219 555,226 577,240 589,246 603,246 607,244 621,229 644,215 645,210
      642,202 627,174 615,164 608,163 597,164 575,176 564,180 546,178
    </forest>
    <forest>
      331,302 345,305 365,314 375,324 381,327 400,328 427,315 445,309 449,303 453,278 459,263
      457,257 439,254 404,258 370,272 341,295 331,300
    </forest>
    <forest>
      367,358 403,364 426,361 439,362 444,361 451,356 464,353 456,352 439,353 427,347 413,345
      398,348 383,353 368,354 359,353
    </forest>
    <forest>
      936,368 954,371 989,361 999,359 1003,355 1004,345 1010,329 1007,326 992,323 967,323 960,326
      957,333 942,345 938,352 933,365
    </forest>
    <forest>
      1223,134 1232,144 1237,166 1243,178 1248,181 1259,182 1276,177 1300,174 1315,165 1325,154
      1329,139 1329,130 1336,117 1335,114 1318,110 1309,106 1295,95 1280,87 1274,88 1265,95 1241,123
      1225,130
    </forest>
    <forest>
      1379,114 1391,130 1406,142 1417,147 1429,162 1434,164 1455,156 1469,142 1476,137 1477,133
      1472,125 1450,105 1445,91 1440,89 1429,90 1423,93 1414,100 1398,108 1381,111
    </forest>
    <forest>
      119,275 119,291 124,316 127,323 142,329 167,330 182,327 185,322 184,309 179,288 175,282
      166,279 145,278 131,271 122,271
    </forest>
    <forest>
      140,519 144,535 158,558 165,573 169,576 181,574 199,577 224,572 235,573 238,571 231,559
      229,551 216,539 212,532 161,515 143,515
    </forest>
    <forest>
      1264,592 1273,604 1290,621 1304,627 1324,628 1352,620 1365,618 1386,621 1416,619 1451,624
      1472,630 1474,626 1465,602 1462,587 1458,583 1449,584 1434,582 1415,573 1386,578 1362,579
      1340,575 1328,576 1286,582 1266,588
    </forest>
    <forest>
      282,410 287,433 288,447 291,454 307,458 331,451 347,453 349,450 343,429 342,416 339,412
      324,414 299,412 284,406
    </forest>
    <forest>
      93,825 97,839 108,862 118,873 123,873 131,869 140,859 164,846 165,842 160,829 161,821 152,804
      150,796 147,795 135,806 112,818 96,821
    </forest>
    <forest>
      295,186 298,201 310,222 320,233 325,234 335,231 363,215 380,213 380,209 365,188 358,174
      352,169 337,168 314,180 298,183
    </forest>
    <forest>
      761,184 763,193 772,206 774,211 775,227 779,236 782,237 796,229 806,228 827,222 836,222
      837,217 832,203 829,177 825,172 815,174 779,172 763,179
    </forest>
    <forest>
      24,417 24,430 29,451 34,455 43,456 58,461 80,460 89,463 90,461 85,450 83,443 84,431 82,425
      43,412 28,412
    </forest>
    <forest>
      730,592 732,606 742,628 748,633 759,635 776,633 778,629 773,615 773,600 771,591 775,576
      771,574 756,576 734,585
    </forest>
    <marsh name="Pripet Marshes">
      1238,502 1245,510 1278,528 1283,533 1288,543 1293,546 1306,544 1326,536 1353,539 1365,534
      1370,535 1383,539 1391,538 1405,534 1420,532 1437,522 1446,521 1465,513 1489,514 1500,512
      1500,466 1498,462 1496,444 1489,419 1494,391 1492,373 1487,369 1471,369 1446,376 1436,377
      1411,374 1372,386 1352,400 1343,404 1319,410 1288,427 1271,448 1261,472 1244,486 1236,497
    </marsh>
    <marsh>
      1048,266 1059,265 1076,258 1080,253 1087,238 1095,232 1105,219 1111,203 1107,202 1095,208
      1072,214 1067,218 1066,233 1046,264
    </marsh>
    <marsh>
      687,476 700,484 724,492 734,492 749,487 771,476 771,472 758,467 734,464 703,473 688,473
    </marsh>
    <marsh>
      493,563 501,571 517,576 545,568 558,568 560,566 545,555 535,552 528,552 508,560 495,561
    </marsh>
    <marsh>
      160,466 165,482 170,490 176,493 194,496 204,502 207,499 205,484 200,476 187,469 164,464
    </marsh>
    <marsh>
      1111,560 1118,571 1125,590 1130,595 1148,598 1159,596 1162,592 1156,571 1156,559 1151,555
      1127,559 1113,557
    </marsh>
    <region name="Silesia" size="2">375,564 469,582 551,621</region>
    <region name="Rus’" size="2">1327,753 1401,747 1475,732</region>
    <region name="The Empire" size="2">38,380 120,371 212,378</region>
    <region name="Poland" size="2">637,501 791,510 945,477</region>
  </map>
</scenario>
