<?xml version="1.0" encoding="UTF-8"?>
<scenario name="Silesia, 1757" rules="seven-years" minutes="240">
  <summary>Austria has one autumn to win back Silesia before Frederick returns.</summary>
  <description>
    It is September 1757, and Prussia appears to be finished. Frederick was beaten at Kolin in June
    and driven out of Bohemia. The Russians are in East Prussia, the Swedes in Pomerania, and the
    French have knocked Hanover out of the war. The King has gone west with part of his army to look
    for somebody to fight.

    He has left the Duke of Bevern to hold Silesia, the rich province that he seized from Maria
    Theresa in 1740, against twice his numbers. The Empress has never ceased to grieve for it. Her
    army has just overrun a Prussian corps at Moys, and stands on the border with orders to winter
    on the Oder.

    Six towns hold the magazines and command the roads, and the cards will say which of them matter.
    After eight turns the snow ends the campaign, and the side whose towns hold more cards has won.
  </description>
  <credit>
    The Matrix Game is by Chris Engle, and the battle rules and objective cards are by Wally Simon.
    The map, armies, briefs and goals are the Warmoot project’s own: rivers and borders are
    approximate, and the goals are invented for play. Places have the names that both armies used:
    Breslau is now Wrocław, Schweidnitz Świdnica, Liegnitz Legnica, Neisse Nysa, and Königgrätz
    Hradec Králové.
  </credit>

  <turn>Mid-September 1757</turn>
  <turn>Late September 1757</turn>
  <turn>Early October 1757</turn>
  <turn>Late October 1757</turn>
  <turn>Early November 1757</turn>
  <turn>Mid-November 1757</turn>
  <turn>Late November 1757</turn>
  <turn>Early December 1757</turn>

  <side id="austrians" name="Austrians" colour="#b3282d" emblem="crown">
    <brief>
      This is not the army that lost at Mollwitz. Prince Liechtenstein has given you the best guns
      in Europe, the Croats own every wood, and at Kolin you saw Prussian backs. Vienna wants
      Silesia this year, while the allies are still keen.

      You cannot winter there without a fortress, and fortresses take time, which is what you lack:
      the King will come back. Crush Bevern or shut him up, and open your trenches early. In battle,
      let the guns work on a position before you assault it, and keep a reserve for the flank that
      you think is safe.
    </brief>

    <player id="charles" name="Charles of Lorraine" role="Commander in chief">
      <brief>
        You are the Emperor’s brother and the widower of the Empress’s sister, and everybody likes
        you. Frederick has beaten you at Chotusitz, Hohenfriedberg, Soor and Prague. You spent the
        day of Kolin shut up in Prague, waiting for Daun to rescue you.

        Vienna struck medals for him, and has put him at your elbow to say no. This is certainly
        your last command unless it ends in glory. A Te Deum in Breslau would do. Better still would
        be to meet the King in the open, just once, with the numbers on your side.
      </brief>
      <goal points="3" town="breslau">Take Breslau, and receive its homage for the Empress.</goal>
      <goal points="2">Command in a battle that defeats the King’s own army.</goal>
      <goal points="1">Persuade Daun to attack against his stated advice.</goal>
      <force id="main-army" name="Main Army" area="goerlitz" movement="3" attacks="2" break-point="3">
        <stands type="blade" count="2" general="yes"/>
        <stands type="spear" count="5"/>
        <stands type="knight" count="2"/>
        <stands type="artillery"/>
      </force>
    </player>

    <player id="daun" name="Daun" role="Field marshal, the victor of Kolin">
      <brief>
        You are the only man alive who has beaten Frederick in battle. You did it by choosing a
        hill, standing on it, and letting him be brilliant at the bottom. You wrote this army’s
        drill book and founded its academy, and you know how long it would take to build another.

        Prince Charles commands because of whom his brother married. Be correct, give your advice
        before witnesses, and see that the road home through Bohemia stays open. When he has had his
        disaster, the Empress will need a general, and the general will need an army.
      </brief>
      <goal points="3">End with at least seven stands, having lost no battle in which you commanded.</goal>
      <goal points="2" town="koeniggraetz">Keep Königgrätz, and the magazines of Bohemia.</goal>
      <goal points="1" town="goerlitz">Keep Görlitz, on the King’s road back from Saxony.</goal>
      <force id="second-line" name="Daun’s Wing" area="jungbunzlau" movement="3" attacks="2" break-point="3">
        <stands type="blade" general="yes"/>
        <stands type="spear" count="5"/>
        <stands type="knight" count="2"/>
        <stands type="artillery"/>
      </force>
    </player>

    <player id="nadasdy" name="Nádasdy" role="Ban of Croatia, general of cavalry">
      <brief>
        You are a Hungarian magnate and a hussar, and the German gentlemen at headquarters think you
        fit for stealing baggage. At Soor you did take the King’s, with his flutes. But you also
        held the flank at Kolin, and it was your corps that killed his friend Winterfeldt at Moys.

        You have Croats and hussars, and are promised Bavarians and Württembergers; the last are
        Protestants, and would rather be on the other side. Take a real fortress by a regular siege,
        and nobody can call you a raider again. If you warn headquarters of anything, do not expect
        to be believed.
      </brief>
      <goal points="3" town="schweidnitz">Take Schweidnitz, with its magazine and its war chest.</goal>
      <goal points="2">Beat Zieten, the only hussar whose name stands beside yours.</goal>
      <goal points="1">Send raiders to hold Berlin to ransom.</goal>
      <force id="nadasdy" name="Nádasdy’s Corps" area="koeniggraetz" movement="4" attacks="2" break-point="3">
        <stands type="light-cavalry" count="2" general="yes"/>
        <stands type="spear" count="4"/>
        <stands type="psiloi" count="2"/>
        <stands type="artillery"/>
      </force>
    </player>
  </side>

  <side id="prussians" name="Prussians" colour="#2b5fa8" emblem="eagle">
    <brief>
      Silesia pays for the army, and without the army there is no Prussia. You need not conquer
      anything. If the fortresses are still yours when the snow comes, the Austrians must go back
      over the mountains to eat.

      You are outnumbered until the King returns, and he has a long way to come. Trade ground for
      time, but not Breslau. Your infantry still marches and fires faster than any other: mass it
      against one end of their line, and refuse the rest. Do not walk up to their guns from the
      front. That was tried at Kolin.
    </brief>

    <player id="frederick" name="Frederick" role="King of Prussia">
      <brief>
        Since June you have lost a battle, your mother and Winterfeldt, and have disgraced your
        brother and heir before the army. You write a great deal of verse, and have told your sister
        Wilhelmine that you do not mean to outlive the state.

        In this game you have come back from Thuringia as far as the Elbe, with the best regiments
        that remain. The French and the Army of the Empire are somewhere behind you, and will take
        Saxony if you turn your back without some arrangement. Silesia is in front. Your generals
        there will want orders, and whatever goes wrong will be their fault. Only a battle can mend
        this, and it must be a masterpiece.
      </brief>
      <goal points="3">Command in a victory over Prince Charles or Daun.</goal>
      <goal points="2" town="breslau">Hold Breslau at the end, whoever has had it in between.</goal>
      <goal points="1">Dispose of the French, by battle, bribe or treaty.</goal>
      <force id="royal" name="The King’s Army" area="torgau" movement="4" attacks="3" break-point="3">
        <stands type="blade" count="2" general="yes"/>
        <stands type="spear" count="4"/>
        <stands type="knight" count="2"/>
        <stands type="artillery"/>
      </force>
    </player>

    <player id="bevern" name="Bevern" role="Duke of Brunswick-Bevern">
      <brief>
        You won at Reichenberg in April, and are thought a sound general. Your reward is to cover a
        whole province against two armies, with regiments that lose deserters every night.
        Winterfeldt, whom the King left to watch you, is dead.

        The King’s letters arrive a week stale, forbid you to give up anything, order you to attack,
        and mention your head. You saw what he did to his own brother for one retreat. If you are
        beaten, it might be more comfortable to ride out early one morning and meet some Croats.
      </brief>
      <goal points="3" town="schweidnitz">Keep Schweidnitz, the key to the mountains.</goal>
      <goal points="2">Still have six stands when the King’s army joins yours.</goal>
      <goal points="1">Get the King’s public consent before you retreat.</goal>
      <force id="silesian" name="Army of Silesia" area="liegnitz" movement="3" attacks="2" break-point="3">
        <stands type="blade" general="yes"/>
        <stands type="spear" count="5"/>
        <stands type="knight" count="2"/>
        <stands type="artillery"/>
      </force>
    </player>

    <player id="zieten" name="Zieten" role="Lieutenant general of hussars">
      <brief>
        You are fifty-eight, small and weak-voiced, and were twice put out of the army when young.
        Now they call you Zieten from the Bush, for the way that you turn up. In 1745 you took your
        regiment through the Austrian lines in broad day, because its new pelisses looked like
        theirs.

        You pray before battle, and the King, who mocks everyone’s religion, has learned to leave
        yours alone. In this game you have a flying corps of your own. Keep Nádasdy off the
        fortresses, cut up the bread wagons, and if Bevern comes to grief, bring what is left to the
        King.
      </brief>
      <goal points="2" town="neisse">Keep Neisse, and Upper Silesia with it.</goal>
      <goal points="2" town="liegnitz">Keep Liegnitz, on the road by which the King must come.</goal>
      <goal points="2">Ambush an Austrian force, or carry off its supply train.</goal>
      <force id="flying" name="Zieten’s Corps" area="schweidnitz" movement="4" attacks="2" break-point="3">
        <stands type="light-cavalry" count="2" general="yes"/>
        <stands type="blade"/>
        <stands type="spear" count="3"/>
        <stands type="psiloi"/>
        <stands type="artillery"/>
      </force>
    </player>
  </side>

  <town id="breslau" name="Breslau" area="breslau" x="1143" y="439" owner="prussians" fortification="1"/>
  <town id="schweidnitz" name="Schweidnitz" area="schweidnitz" x="994" y="559" owner="prussians" fortification="1"/>
  <town id="liegnitz" name="Liegnitz" area="liegnitz" x="902" y="399" owner="prussians"/>
  <town id="neisse" name="Neisse" area="neisse" x="1228" y="716" owner="prussians" fortification="1"/>
  <town id="goerlitz" name="Görlitz" area="goerlitz" x="580" y="425" owner="austrians"/>
  <town id="koeniggraetz" name="Königgrätz" area="koeniggraetz" x="814" y="834" owner="austrians"/>

  <template id="ovens" rating="average">
    <text>{force}: field ovens are built ahead, and the columns march on full stomachs</text>
    <change-rating movement="+1" duration="2"/>
  </template>
  <template id="cartridges" rating="strong">
    <text>{force}: sixty fresh cartridges are issued to every man</text>
    <change-rating attacks="+1" duration="next-battle"/>
  </template>
  <template id="convalescents" rating="average">
    <text>{force}: convalescents and recruits come up from the depots</text>
    <add-stands type="spear"/>
  </template>
  <template id="desertion" rating="weak" hostile="yes">
    <text>{force}: a night march through woods, and whole files are missing at dawn</text>
    <remove-stands count="1"/>
  </template>
  <template id="convoy" rating="average" hostile="yes">
    <text>{force}: hussars burn the bread convoy</text>
    <change-rating break-point="-1" duration="2"/>
    <set-status label="Short of bread" duration="2"/>
  </template>
  <template id="mud" rating="average" hostile="yes">
    <text>{force}: autumn rain sinks the guns to their axles</text>
    <halt/>
    <change-rating movement="-1" duration="1"/>
  </template>
  <template id="croats" rating="average" side="austrians">
    <text>{force}: Croats come in from the Military Border</text>
    <add-stands type="psiloi"/>
  </template>
  <template id="siege-train" rating="average" side="austrians">
    <text>{force}: Liechtenstein’s heavy guns are dragged over the passes</text>
    <add-stands type="artillery"/>
  </template>
  <template id="auxiliaries" rating="weak" side="austrians">
    <text>{force}: Württembergers join, with no great enthusiasm</text>
    <add-stands type="spear" count="2"/>
    <change-rating break-point="-1" duration="next-battle"/>
  </template>
  <template id="cantons" rating="strong" side="prussians">
    <text>{force}: drilled men are called back from the regimental cantons</text>
    <add-stands type="spear"/>
  </template>
  <template id="oblique" rating="average" side="prussians">
    <text>{force}: the attack in echelon is prepared, as on the autumn manoeuvres</text>
    <change-rating movement="+1" attacks="+1" duration="next-battle"/>
  </template>
  <template id="speech" rating="strong" side="prussians">
    <text>{force}: any officer who is afraid is invited to go home, and none does</text>
    <change-rating break-point="+1" duration="next-battle"/>
  </template>
  <template id="screen" rating="average" side="prussians">
    <text>{force}: the columns turn aside behind low hills and a screen of hussars</text>
    <hide/>
  </template>

  <fact>Breslau, Schweidnitz and Neisse are fortresses, and must be besieged.</fact>
  <fact>
    A French and Imperial army is in Thuringia, off the west edge of the map, and threatens Saxony.
  </fact>
  <fact>
    Silesia’s Protestants mostly favour Frederick, and its Catholics the Empress. Both will carry
    news.
  </fact>

  <reminder turn="2">
    If Frederick has marched east and done nothing about the French, rate arguments that they
    trouble his rear as strong.
  </reminder>
  <reminder turn="4">
    On 16 October 1757 Hadik raided Berlin and held it to ransom for a day. If no Prussian force is
    in Torgau or Lower Lusatia, such a raid is average.
  </reminder>
  <reminder turn="5">
    Rossbach was fought on 5 November. Give Frederick a free argument, rated strong, that the French
    are routed and trouble him no more.
  </reminder>
  <reminder turn="7">
    Frost and the first snow: rate sieges one step weaker. In 1757 Schweidnitz and Breslau had both
    fallen by now, and Leuthen, on 5 December, was still to come.
  </reminder>

  <!-- A conic projection about 50.98°N 15.6°E. A kilometre is 3.9 units. -->
  <map width="1500" height="1000">
    <area id="torgau" name="Torgau" terrain="river" x="113" y="286">
      0,388 5,388 14,386 24,387 32,391 42,389 51,392 59,396 69,397 78,397 87,393 96,391 105,394
      119,396 132,394 144,389 157,388 166,383 172,376 182,376 191,371 196,364 204,358 211,351
      220,348 223,339 220,330 225,322 228,312 225,303 227,294 232,285 232,276 234,266 239,258
      242,249 239,239 246,232 249,223 248,214 251,204 250,202 249,186 254,171 252,160 256,149
      257,137 262,127 264,115 261,104 261,92 267,81 265,69 269,57 270,45 267,33 269,24 269,14 264,5
      263,0 0,0
    </area>
    <area id="dresden" name="Dresden" terrain="hills" x="231" y="472">
      220,348 211,351 204,358 196,364 191,371 182,376 172,376 166,383 157,388 144,389 132,394
      119,396 105,394 96,391 87,393 78,397 69,397 59,396 51,392 42,389 32,391 24,387 14,386 5,388
      0,388 0,640 5,638 17,635 26,629 37,623 49,624 61,623 71,617 83,616 95,618 107,618 118,616
      130,614 139,607 151,605 162,600 174,601 186,598 191,602 200,607 211,607 221,604 231,604
      241,605 251,608 261,608 270,604 279,609 289,610 298,607 308,609 318,608 328,604 337,607
      347,606 357,606 366,611 376,607 386,608 392,599 400,592 406,583 408,573 412,563 413,552
      415,542 422,534 423,525 421,516 408,511 399,501 390,492 383,480 376,469 365,462 352,458
      341,451 329,444 321,434 320,431 307,425 299,414 290,405 279,398 267,391 261,379 248,376
      239,366 227,360
    </area>
    <area id="cottbus" name="Lower Lusatia" terrain="forest" x="408" y="175">
      263,0 264,5 269,14 269,24 267,33 270,45 269,57 265,69 267,81 261,92 261,104 264,115 262,127
      257,137 256,149 252,160 254,171 249,186 250,202 251,204 260,211 271,212 281,216 288,224
      299,224 309,228 317,236 327,239 338,241 347,246 358,249 366,256 377,258 385,266 396,264
      406,268 414,276 425,280 435,284 446,284 449,284 451,275 458,269 465,264 470,256 478,253
      484,247 490,240 494,232 501,227 507,220 513,213 515,205 523,201 530,195 538,191 542,183
      542,173 545,164 547,157 552,150 552,140 558,131 559,120 558,110 556,100 559,91 561,82 566,73
      562,64 564,54 568,45 569,35 571,26 576,17 577,7 575,0
    </area>
    <area id="bautzen" name="Bautzen" terrain="plain" x="410" y="393">
      220,348 227,360 239,366 248,376 261,379 267,391 279,398 290,405 299,414 307,425 320,431
      321,434 329,444 341,451 352,458 365,462 376,469 383,480 390,492 399,501 408,511 421,516
      425,506 433,499 441,492 450,487 453,477 459,469 465,459 475,455 480,439 489,426 495,416
      495,405 495,395 492,385 485,370 484,353 481,344 481,334 477,324 470,317 465,308 457,302
      454,292 449,284 446,284 435,284 425,280 414,276 406,268 396,264 385,266 377,258 366,256
      358,249 347,246 338,241 327,239 317,236 309,228 299,224 288,224 281,216 271,212 260,211
      251,204 248,214 249,223 246,232 239,239 242,249 239,258 234,266 232,276 232,285 227,294
      225,303 228,312 225,322 220,330 223,339
    </area>
    <area id="goerlitz" name="Görlitz" terrain="hills" x="573" y="404">
      421,516 423,525 422,534 431,535 439,540 448,543 457,542 466,545 473,551 481,554 491,555
      499,559 508,561 516,565 522,571 530,576 539,579 547,582 557,583 568,583 578,589 589,586
      601,587 611,578 624,574 635,567 644,557 643,543 647,530 643,519 635,509 630,498 629,486
      634,471 631,456 632,441 638,427 640,411 650,399 655,387 655,373 652,364 653,354 655,341
      658,326 666,314 658,305 654,294 647,285 638,278 633,268 625,259 615,254 607,246 596,242
      588,233 579,226 573,216 566,207 555,202 547,194 542,183 538,191 530,195 523,201 515,205
      513,213 507,220 501,227 494,232 490,240 484,247 478,253 470,256 465,264 458,269 451,275
      449,284 454,292 457,302 465,308 470,317 477,324 481,334 481,344 484,353 485,370 492,385
      495,395 495,405 495,416 489,426 480,439 475,455 465,459 459,469 453,477 450,487 441,492
      433,499 425,506
    </area>
    <area id="sagan" name="Sagan" terrain="forest" x="674" y="209">
      542,183 547,194 555,202 566,207 573,216 579,226 588,233 596,242 607,246 615,254 625,259
      633,268 638,278 647,285 654,294 658,305 666,314 679,306 694,303 708,296 724,297 738,291
      749,280 763,273 778,271 781,258 779,245 773,232 774,219 769,206 771,192 770,178 776,166
      781,150 778,135 785,128 787,120 785,111 786,101 790,93 790,84 787,68 791,53 792,37 787,22
      792,7 792,0 575,0 577,7 576,17 571,26 569,35 568,45 564,54 562,64 566,73 561,82 559,91 556,100
      558,110 559,120 558,131 552,140 552,150 547,157 545,164 542,173
    </area>
    <area id="bunzlau" name="Bunzlau" terrain="forest" x="742" y="387">
      666,314 658,326 655,341 653,354 652,364 655,373 655,387 650,399 640,411 638,427 632,441
      631,456 634,471 629,486 630,498 635,509 643,519 647,530 657,529 667,524 675,517 684,513
      695,511 703,503 713,500 724,499 734,494 744,493 752,486 762,482 771,476 778,467 789,466
      797,459 798,457 803,444 804,434 808,424 813,415 820,408 821,393 825,377 824,367 828,358
      825,349 826,339 823,329 826,319 820,311 818,301 806,297 796,289 789,278 778,271 763,273
      749,280 738,291 724,297 708,296 694,303 679,306
    </area>
    <area id="glogau" name="Glogau" terrain="river" x="879" y="204">
      778,271 789,278 796,289 806,297 818,301 831,300 843,293 855,290 868,293 884,291 896,282
      905,279 911,273 919,268 928,268 938,267 945,262 951,254 958,248 959,231 969,218 975,202
      975,185 968,171 956,161 959,150 960,139 961,127 959,116 959,106 962,96 966,86 973,78 977,69
      978,59 975,49 978,39 982,29 984,19 981,9 981,0 792,0 792,7 787,22 792,37 791,53 787,68 790,84
      790,93 786,101 785,111 787,120 785,128 778,135 781,150 776,166 770,178 771,192 769,206 774,219
      773,232 779,245 781,258
    </area>
    <area id="liegnitz" name="Liegnitz" terrain="plain" x="908" y="373">
      797,459 806,470 811,482 820,490 832,495 841,495 851,497 860,500 868,506 876,511 886,512
      896,515 902,522 911,512 915,500 922,489 933,482 946,478 955,468 965,460 971,449 970,436
      971,430 976,419 985,412 991,402 995,393 1002,385 1008,377 1017,372 1026,368 1034,361 1041,354
      1046,345 1045,342 1038,330 1027,323 1019,313 1007,307 1001,295 991,287 980,280 972,269 968,257
      958,248 951,254 945,262 938,267 928,268 919,268 911,273 905,279 896,282 884,291 868,293
      855,290 843,293 831,300 818,301 820,311 826,319 823,329 826,339 825,349 828,358 824,367
      825,377 821,393 820,408 813,415 808,424 804,434 803,444 798,457
    </area>
    <area id="breslau" name="Breslau" terrain="plain" x="1132" y="418">
      971,449 979,454 988,456 996,462 1000,470 1003,479 1010,486 1017,492 1025,496 1035,501 1042,510
      1054,513 1062,521 1070,529 1074,540 1082,545 1088,551 1096,560 1107,564 1116,570 1127,573
      1139,567 1147,556 1151,543 1161,534 1171,525 1177,513 1189,509 1199,499 1207,487 1218,477
      1223,464 1218,457 1213,447 1213,435 1215,418 1210,403 1203,388 1200,372 1195,361 1194,350
      1188,343 1178,349 1166,350 1155,349 1144,351 1133,357 1121,356 1110,353 1099,354 1084,352
      1070,354 1058,351 1046,345 1041,354 1034,361 1026,368 1017,372 1008,377 1002,385 995,393
      991,402 985,412 976,419 971,430 970,436
    </area>
    <area id="trachenberg" name="Trachenberg" terrain="marsh" x="1116" y="284">
      958,248 968,257 972,269 980,280 991,287 1001,295 1007,307 1019,313 1027,323 1038,330 1045,342
      1046,345 1058,351 1070,354 1084,352 1099,354 1110,353 1121,356 1133,357 1144,351 1155,349
      1166,350 1178,349 1188,343 1191,327 1185,312 1191,296 1187,280 1192,265 1194,249 1190,234
      1193,218 1177,217 1162,209 1147,205 1134,195 1124,191 1114,184 1108,174 1098,168 1083,171
      1069,167 1057,171 1045,170 1033,173 1023,180 1010,182 998,179 987,184 975,185 975,202 969,218
      959,231
    </area>
    <area id="oels" name="Oels" terrain="forest" x="1281" y="389">
      1188,343 1194,350 1195,361 1200,372 1203,388 1210,403 1215,418 1213,435 1213,447 1218,457
      1223,464 1237,468 1251,466 1265,462 1280,465 1294,471 1308,471 1323,475 1337,471 1344,456
      1358,446 1373,438 1382,424 1378,414 1371,406 1370,395 1364,386 1364,376 1361,365 1355,357
      1350,347 1345,333 1344,318 1345,304 1351,291 1345,284 1341,276 1333,272 1327,266 1315,262
      1307,254 1295,252 1285,246 1274,241 1267,231 1256,226 1247,219 1239,216 1232,209 1224,206
      1215,207 1203,210 1193,218 1190,234 1194,249 1192,265 1187,280 1191,296 1185,312 1191,327
    </area>
    <area id="poland" name="Poland" terrain="plain" x="1180" y="117">
      981,0 981,9 984,19 982,29 978,39 975,49 978,59 977,69 973,78 966,86 962,96 959,106 959,116
      961,127 960,139 959,150 956,161 968,171 975,185 987,184 998,179 1010,182 1023,180 1033,173
      1045,170 1057,171 1069,167 1083,171 1098,168 1108,174 1114,184 1124,191 1134,195 1147,205
      1162,209 1177,217 1193,218 1203,210 1215,207 1224,206 1232,209 1239,216 1247,219 1256,226
      1267,231 1274,241 1285,246 1295,252 1307,254 1315,262 1327,266 1333,272 1341,276 1345,284
      1351,291 1345,304 1344,318 1345,333 1350,347 1355,357 1361,365 1364,376 1364,386 1370,395
      1371,406 1378,414 1382,424 1392,427 1402,425 1412,425 1421,430 1431,431 1441,427 1451,427
      1461,429 1470,424 1480,425 1490,426 1500,425 1500,0
    </area>
    <area id="brieg" name="Brieg" terrain="river" x="1271" y="545">
      1127,573 1127,583 1133,592 1136,602 1142,610 1152,616 1163,619 1174,622 1186,621 1197,625
      1205,634 1217,634 1228,638 1239,644 1252,644 1259,643 1270,643 1278,648 1287,649 1296,648
      1305,649 1310,640 1312,631 1317,623 1326,618 1332,611 1336,603 1338,594 1342,585 1340,576
      1341,567 1346,559 1349,550 1350,540 1347,530 1346,520 1341,511 1339,500 1343,490 1342,480
      1337,471 1323,475 1308,471 1294,471 1280,465 1265,462 1251,466 1237,468 1223,464 1218,477
      1207,487 1199,499 1189,509 1177,513 1171,525 1161,534 1151,543 1147,556 1139,567
    </area>
    <area id="oppeln" name="Oppeln" terrain="forest" x="1411" y="628">
      1305,649 1313,661 1325,672 1333,678 1339,686 1346,692 1355,695 1358,704 1356,713 1363,720
      1366,729 1371,741 1371,754 1372,767 1370,780 1374,793 1373,806 1375,819 1369,832 1381,837
      1391,844 1402,851 1409,861 1420,868 1429,877 1442,879 1453,886 1465,889 1476,895 1484,906
      1495,913 1500,915 1500,425 1490,426 1480,425 1470,424 1461,429 1451,427 1441,427 1431,431
      1421,430 1412,425 1402,425 1392,427 1382,424 1373,438 1358,446 1344,456 1337,471 1342,480
      1343,490 1339,500 1341,511 1346,520 1347,530 1350,540 1349,550 1346,559 1341,567 1340,576
      1342,585 1338,594 1336,603 1332,611 1326,618 1317,623 1312,631 1310,640
    </area>
    <area id="neisse" name="Neisse" terrain="plain" x="1243" y="738">
      1089,691 1090,707 1097,720 1108,731 1114,746 1118,756 1126,765 1134,774 1144,781 1154,794
      1164,807 1166,823 1180,822 1194,825 1205,834 1220,836 1230,837 1238,842 1245,849 1254,852
      1267,854 1281,851 1292,854 1304,851 1314,846 1326,844 1335,837 1346,834 1358,831 1369,832
      1375,819 1373,806 1374,793 1370,780 1372,767 1371,754 1371,741 1366,729 1363,720 1356,713
      1358,704 1355,695 1346,692 1339,686 1333,678 1325,672 1313,661 1305,649 1296,648 1287,649
      1278,648 1270,643 1259,643 1252,644 1239,644 1228,638 1217,634 1205,634 1197,625 1186,621
      1174,622 1163,619 1152,616 1142,610 1140,623 1133,633 1123,641 1119,653 1108,659 1102,670
      1093,679
    </area>
    <area id="schweidnitz" name="Schweidnitz" terrain="plain" x="1011" y="577">
      902,522 903,534 907,544 914,550 918,558 925,564 929,573 938,576 945,582 950,590 957,596
      958,611 966,623 975,626 984,626 994,627 1002,632 1011,636 1018,643 1026,649 1031,656 1037,662
      1041,671 1048,678 1056,682 1065,685 1072,691 1080,689 1089,691 1093,679 1102,670 1108,659
      1119,653 1123,641 1133,633 1140,623 1142,610 1136,602 1133,592 1127,583 1127,573 1116,570
      1107,564 1096,560 1088,551 1082,545 1074,540 1070,529 1062,521 1054,513 1042,510 1035,501
      1025,496 1017,492 1010,486 1003,479 1000,470 996,462 988,456 979,454 971,449 965,460 955,468
      946,478 933,482 922,489 915,500 911,512
    </area>
    <area id="landeshut" name="Landeshut" terrain="mountains" x="846" y="561">
      644,557 659,562 673,571 682,585 697,593 707,606 723,611 733,624 747,633 758,625 772,622
      781,624 789,622 806,623 822,628 833,637 847,643 855,649 865,651 873,658 877,667 886,672
      892,679 899,686 902,696 914,691 923,682 932,674 937,662 944,652 954,645 959,633 966,623
      958,611 957,596 950,590 945,582 938,576 929,573 925,564 918,558 914,550 907,544 903,534
      902,522 896,515 886,512 876,511 868,506 860,500 851,497 841,495 832,495 820,490 811,482
      806,470 797,459 789,466 778,467 771,476 762,482 752,486 744,493 734,494 724,499 713,500
      703,503 695,511 684,513 675,517 667,524 657,529 647,530 643,543
    </area>
    <area id="glatz" name="Glatz" terrain="mountains" x="1033" y="742">
      902,696 904,707 901,718 901,730 906,741 910,756 920,770 925,775 931,777 939,782 947,787
      954,794 959,807 968,818 975,827 976,839 985,846 990,856 996,866 997,877 1004,886 1008,897
      1021,893 1034,895 1047,892 1059,885 1070,878 1083,874 1095,869 1109,869 1116,863 1124,860
      1131,855 1140,854 1148,847 1150,836 1159,831 1166,823 1164,807 1154,794 1144,781 1134,774
      1126,765 1118,756 1114,746 1108,731 1097,720 1090,707 1089,691 1080,689 1072,691 1065,685
      1056,682 1048,678 1041,671 1037,662 1031,656 1026,649 1018,643 1011,636 1002,632 994,627
      984,626 975,626 966,623 959,633 954,645 944,652 937,662 932,674 923,682 914,691
    </area>
    <area id="koeniggraetz" name="Königgrätz" terrain="plain" x="819" y="804">
      747,633 742,645 742,657 740,670 733,680 729,692 728,704 730,716 727,729 725,743 719,755
      711,765 714,776 712,787 715,798 721,807 729,822 729,838 735,853 743,866 749,881 747,897
      756,911 758,926 766,938 768,953 766,967 770,981 764,995 764,1000 964,1000 964,993 967,983
      971,974 979,967 981,958 988,950 991,941 990,931 995,922 996,912 1000,903 1008,897 1004,886
      997,877 996,866 990,856 985,846 976,839 975,827 968,818 959,807 954,794 947,787 939,782
      931,777 925,775 920,770 910,756 906,741 901,730 901,718 904,707 902,696 899,686 892,679
      886,672 877,667 873,658 865,651 855,649 847,643 833,637 822,628 806,623 789,622 781,624
      772,622 758,625
    </area>
    <area id="jungbunzlau" name="Jung-Bunzlau" terrain="hills" x="570" y="730">
      386,608 388,620 396,631 400,643 401,655 406,667 403,680 405,692 411,704 419,716 422,730
      430,736 440,738 448,751 460,760 469,766 473,774 475,784 480,792 489,796 494,804 498,813
      505,819 508,835 515,849 521,863 520,879 521,890 518,900 522,909 522,920 518,930 520,940
      519,950 515,960 516,970 522,979 519,989 520,1000 764,1000 764,995 770,981 766,967 768,953
      766,938 758,926 756,911 747,897 749,881 743,866 735,853 729,838 729,822 721,807 715,798
      712,787 714,776 711,765 719,755 725,743 727,729 730,716 728,704 729,692 733,680 740,670
      742,657 742,645 747,633 733,624 723,611 707,606 697,593 682,585 673,571 659,562 644,557
      635,567 624,574 611,578 601,587 589,586 578,589 568,583 557,583 547,582 539,579 530,576
      522,571 516,565 508,561 499,559 491,555 481,554 473,551 466,545 457,542 448,543 439,540
      431,535 422,534 415,542 413,552 412,563 408,573 406,583 400,592 392,599
    </area>
    <area id="prague" name="Prague" terrain="plain" x="402" y="858">
      386,608 376,607 366,611 357,606 347,606 337,607 328,604 318,608 308,609 298,607 289,610
      279,609 270,604 261,608 251,608 241,605 231,604 221,604 211,607 200,607 191,602 186,598
      174,601 162,600 151,605 139,607 130,614 118,616 107,618 95,618 83,616 71,617 61,623 49,624
      37,623 26,629 17,635 5,638 0,640 0,1000 520,1000 519,989 522,979 516,970 515,960 519,950
      520,940 518,930 522,920 522,909 518,900 521,890 520,879 521,863 515,849 508,835 505,819
      498,813 494,804 489,796 480,792 475,784 473,774 469,766 460,760 448,751 440,738 430,736
      422,730 419,716 411,704 405,692 403,680 406,667 401,655 400,643 396,631 388,620
    </area>
    <area id="moravia" name="Moravia" terrain="hills" x="1197" y="934">
      1008,897 1000,903 996,912 995,922 990,931 991,941 988,950 981,958 979,967 971,974 967,983
      964,993 964,1000 1500,1000 1500,915 1495,913 1484,906 1476,895 1465,889 1453,886 1442,879
      1429,877 1420,868 1409,861 1402,851 1391,844 1381,837 1369,832 1358,831 1346,834 1335,837
      1326,844 1314,846 1304,851 1292,854 1281,851 1267,854 1254,852 1245,849 1238,842 1230,837
      1220,836 1205,834 1194,825 1180,822 1166,823 1159,831 1150,836 1148,847 1140,854 1131,855
      1124,860 1116,863 1109,869 1095,869 1083,874 1070,878 1059,885 1047,892 1034,895 1021,893
    </area>

    <route from="torgau" to="dresden" kind="crossing"/>
    <route from="torgau" to="cottbus"/>
    <route from="torgau" to="bautzen"/>
    <route from="dresden" to="bautzen"/>
    <route from="dresden" to="jungbunzlau" kind="crossing"/>
    <route from="dresden" to="prague" kind="pass"/>
    <route from="cottbus" to="bautzen"/>
    <route from="cottbus" to="goerlitz"/>
    <route from="cottbus" to="sagan" kind="crossing"/>
    <route from="bautzen" to="goerlitz"/>
    <route from="goerlitz" to="sagan"/>
    <route from="goerlitz" to="bunzlau"/>
    <route from="goerlitz" to="jungbunzlau"/>
    <route from="sagan" to="bunzlau"/>
    <route from="sagan" to="glogau"/>
    <route from="bunzlau" to="glogau"/>
    <route from="bunzlau" to="liegnitz"/>
    <route from="bunzlau" to="landeshut"/>
    <route from="glogau" to="liegnitz"/>
    <route from="glogau" to="trachenberg" kind="crossing"/>
    <route from="glogau" to="poland"/>
    <route from="liegnitz" to="breslau"/>
    <route from="liegnitz" to="trachenberg" kind="crossing"/>
    <route from="liegnitz" to="schweidnitz"/>
    <route from="liegnitz" to="landeshut"/>
    <route from="breslau" to="trachenberg"/>
    <route from="breslau" to="oels"/>
    <route from="breslau" to="brieg"/>
    <route from="breslau" to="schweidnitz"/>
    <route from="trachenberg" to="oels"/>
    <route from="trachenberg" to="poland"/>
    <route from="oels" to="poland"/>
    <route from="oels" to="brieg"/>
    <route from="oels" to="oppeln"/>
    <route from="brieg" to="oppeln" kind="crossing"/>
    <route from="brieg" to="neisse" kind="crossing"/>
    <route from="oppeln" to="neisse"/>
    <route from="neisse" to="schweidnitz"/>
    <route from="neisse" to="glatz" kind="pass"/>
    <route from="neisse" to="moravia" kind="pass"/>
    <route from="schweidnitz" to="landeshut"/>
    <route from="schweidnitz" to="glatz" kind="pass"/>
    <route from="landeshut" to="glatz"/>
    <route from="landeshut" to="koeniggraetz" kind="pass"/>
    <route from="glatz" to="koeniggraetz" kind="pass"/>
    <route from="glatz" to="moravia" kind="pass"/>
    <route from="koeniggraetz" to="jungbunzlau"/>
    <route from="jungbunzlau" to="prague" kind="crossing"/>

    <river name="Oder" size="3">
      1500,896 1498,893 1496,884 1493,876 1486,869 1488,863 1488,856 1487,849 1483,844 1478,839
      1477,832 1476,825 1476,819 1473,813 1471,806 1472,800 1472,793 1468,787 1468,780 1462,776
      1458,770 1453,761 1447,753 1440,746 1431,740 1422,735 1415,726 1414,716 1408,707 1405,696
      1408,685 1402,676 1401,665 1398,654 1391,646 1387,636 1386,625 1378,618 1371,608 1363,601
      1352,597 1343,590 1339,579 1332,570 1321,566 1317,559 1310,554 1301,554 1294,550 1286,547
      1278,548 1270,546 1263,541 1256,537 1249,536 1244,530 1238,525 1233,520 1231,512 1224,508
      1218,503 1213,491 1205,482 1196,472 1185,466 1175,458 1168,447 1162,444 1158,438 1152,435
      1146,435 1142,429 1135,426 1129,423 1123,421 1120,414 1116,408 1109,406 1104,401 1098,396
      1093,390 1085,389 1078,385 1072,380 1065,378 1057,376 1049,376 1042,379 1036,385 1029,388
      1020,387 1012,388 1005,393 998,390 990,390 987,380 980,372 983,361 979,351 980,341 976,332
      978,322 978,312 973,303 974,293 975,283 979,275 985,266 986,257 983,247 985,238 980,227
      972,218 965,209 955,203 947,198 937,198 928,200 919,197 910,194 900,194 890,194 882,200
      872,198 864,192 854,189 844,189 835,184 825,181 819,173 809,169 807,158 801,147 792,140
      785,130 787,123 792,116 794,108 793,100 798,94 805,89 806,81 809,74 800,74 793,71 785,67
      780,59 774,53 767,51 763,43 755,39 746,35 737,36 729,41 719,42 710,44 700,42 693,36 683,35
      674,36 666,40 657,37 649,40 640,39 631,42 622,42 614,39 603,34 592,32 580,32 569,35 558,32
      546,35 537,27 525,25 521,17 520,8 523,0
    </river>
    <river name="Elbe" size="3">
      736,596 739,603 737,610 742,616 744,623 750,628 752,635 752,643 756,650 762,654 765,661
      768,668 772,674 778,678 780,685 784,692 783,700 786,712 794,720 803,728 809,738 813,749
      820,759 831,765 839,774 833,781 832,790 829,799 830,808 825,816 824,826 819,833 811,839
      810,848 805,855 805,864 808,872 806,881 807,890 800,896 797,904 791,905 784,903 777,905
      772,909 765,909 758,911 751,911 746,906 739,905 732,905 726,905 720,907 714,911 707,912
      701,912 694,913 687,915 679,913 672,912 665,908 657,908 650,912 643,911 636,908 631,900
      631,890 626,881 619,875 617,865 610,858 601,855 594,847 587,848 581,851 574,849 568,850
      561,850 554,852 547,852 541,848 534,850 527,847 522,843 515,841 508,841 502,838 496,842
      488,842 479,836 471,828 468,817 459,809 454,799 445,792 442,781 437,772 431,766 429,758
      424,752 417,748 411,743 403,742 397,738 392,731 387,726 383,719 376,715 371,709 363,710
      355,707 351,700 344,696 341,688 337,682 338,674 335,666 329,661 325,654 321,647 320,639
      322,630 328,622 337,617 341,609 346,601 353,594 362,591 368,583 366,575 361,568 361,560
      363,552 362,544 360,536 355,530 353,522 348,515 341,511 333,508 325,507 317,504 311,498
      303,499 295,496 289,490 282,487 275,483 271,475 265,469 258,466 249,467 242,463 231,457
      225,447 215,442 203,439 192,436 183,428 178,417 169,409 160,405 153,396 149,387 142,379
      137,369 129,362 124,353 122,342 118,335 118,326 114,319 106,314 100,308 92,305 87,298 84,290
      83,282 80,274 76,267 69,262 64,255 57,251 52,244 50,236 48,229 47,222 45,215 40,209 36,203
      29,200 26,193 25,186 22,179 18,173 19,166 17,159 14,153 9,147 8,140 5,134 0,130
    </river>
    <river name="Moldau" size="2">
      418,1000 418,996 419,987 415,978 417,970 418,960 412,952 412,943 412,934 414,925 416,915
      414,906 418,898 418,889 410,882 405,873 401,863 401,853 399,843 393,834 389,824 391,814
      393,806 398,800 403,793 411,790 419,788 425,783 432,779 437,772
    </river>
    <river name="Bober" size="2">
      838,639 836,629 838,619 841,610 848,603 853,594 855,585 859,576 865,569 854,566 845,558
      834,553 822,551 812,546 804,537 792,533 783,526 783,514 780,503 773,494 768,483 762,472
      760,461 751,453 745,443 740,435 739,426 736,416 738,407 738,397 734,388 737,379 736,370
      739,362 743,356 741,348 742,340 738,334 736,326 736,318 739,311 736,303 737,296 741,289
      743,281 740,274 742,266 741,259 736,252 728,248 719,246 711,241 706,234 697,230 688,230
      679,227 672,222 668,212 662,204 658,194 657,183 653,174 651,164 653,153 651,143 649,136
      650,129 649,122 645,115 640,110 637,104 634,97 633,89 630,83 630,75 626,70 623,63 619,57
      618,49 614,43 609,37
    </river>
    <river name="Lusatian Neisse" size="2">
      640,608 634,602 632,595 626,589 618,586 611,582 602,583 596,578 591,571 583,569 577,565
      572,558 564,555 557,552 548,553 543,547 536,542 538,534 543,527 541,519 543,511 547,503
      546,495 553,489 557,482 565,478 570,471 574,464 575,456 579,448 579,440 581,432 586,425
      585,419 581,414 582,407 581,400 586,388 585,375 580,364 577,351 575,345 575,338 578,332
      579,325 570,316 558,311 549,301 544,290 539,278 531,267 527,263 524,257 517,255 512,251
      508,240 502,230 503,219 497,208 501,197 497,185 495,173 489,164 490,152 496,142 499,131
      497,119 505,111 508,99 512,88 511,77 511,70 511,63 515,57 515,50 519,44 518,37 524,32 525,25
    </river>
    <river name="Glatzer Neisse" size="2">
      1070,850 1070,842 1073,834 1070,827 1069,819 1070,811 1067,804 1064,796 1059,790 1053,785
      1050,778 1047,770 1046,763 1045,755 1039,748 1042,741 1041,733 1049,730 1056,725 1065,722
      1074,723 1083,722 1091,718 1098,713 1104,706 1114,709 1125,709 1133,716 1144,719 1153,725
      1163,727 1174,728 1185,726 1191,723 1195,718 1202,717 1208,714 1215,713 1221,711 1227,713
      1234,712 1241,703 1244,693 1248,682 1245,671 1250,662 1252,651 1255,640 1263,633 1266,625
      1273,621 1281,620 1287,616 1289,608 1294,602 1299,596 1306,592 1311,586 1312,578 1316,571
      1321,566
    </river>
    <river name="Spree" size="1">
      482,490 475,486 467,486 462,479 456,475 450,469 442,467 439,460 433,454 431,447 432,441
      435,434 435,428 436,421 435,414 433,407 429,402 429,392 436,384 444,379 450,371 451,362
      455,353 462,346 465,337 464,324 459,313 454,301 445,292 435,284 430,272 428,260 420,249
      422,243 420,236 415,231 414,224 418,219 418,212 417,206 418,199 418,186 412,175 410,169
      409,162 411,156 411,149 403,148 397,143 391,138 387,131 380,128 375,122 367,122 361,118
      352,112 347,102 337,100 330,92 321,87 310,86 301,81 294,73 300,63 302,52 301,41 305,30 301,19
      303,8 308,0
    </river>
    <river name="Queis" size="1">
      695,556 697,547 694,537 687,530 684,520 688,511 685,501 685,491 682,482 677,470 677,457
      673,445 665,435 669,428 674,422 678,415 678,407 682,400 689,396 693,390 696,383 690,372
      690,361 688,350 691,339 695,329 695,318 697,307 696,296 697,288 702,282 701,275 701,268
      698,261 698,253 702,247 704,233
    </river>
    <river name="Katzbach" size="1">
      854,526 851,520 844,516 842,509 838,504 832,499 830,492 829,485 827,478 833,469 837,458
      841,446 840,435 849,435 858,432 867,431 874,426 880,418 888,413 896,409 905,408 914,407
      921,403 928,399 933,392 938,386 941,378 947,372 954,369 963,367 971,363 979,359 979,352
    </river>
    <river name="Weistritz" size="1">
      957,638 957,631 961,625 964,619 970,616 971,609 974,603 973,596 975,590 982,580 986,568
      996,561 1002,551 1006,545 1011,540 1018,538 1023,533 1028,529 1032,523 1033,516 1038,511
      1044,507 1048,501 1054,497 1061,495 1065,488 1067,481 1073,477 1078,471 1084,460 1092,451
      1098,440 1099,427 1107,417 1109,406
    </river>
    <river name="Lohe" size="1">
      1086,628 1087,617 1092,609 1095,599 1101,591 1108,583 1110,573 1109,563 1112,553 1114,544
      1111,536 1116,529 1118,520 1121,512 1120,503 1125,496 1128,488 1125,476 1118,467 1114,456
      1116,445 1116,437 1119,429 1117,422 1119,413
    </river>
    <river name="Bartsch" size="1">
      1358,221 1349,226 1339,227 1329,228 1320,226 1311,230 1301,231 1292,234 1284,240 1275,242
      1267,247 1257,246 1247,249 1238,245 1228,245 1220,250 1210,251 1203,249 1196,251 1189,252
      1182,254 1177,260 1170,263 1164,266 1156,265 1149,267 1142,270 1135,269 1128,266 1122,269
      1116,273 1109,275 1102,275 1091,269 1079,268 1067,265 1059,256 1052,246 1041,240 1030,236
      1020,229 1012,224 1005,217 997,213 987,211 980,206 971,203 961,202 951,201
    </river>
    <river name="Iser" size="1">
      681,578 679,588 682,597 687,605 688,615 685,624 686,634 685,643 689,652 681,651 672,654
      666,660 658,663 650,664 641,661 634,667 626,669 617,677 612,688 605,698 593,702 581,705
      573,713 567,724 556,730 558,738 556,747 554,756 548,763 549,772 546,780 543,788 536,795
      535,802 532,809 526,814 522,822 519,829 512,833 507,839 508,841
    </river>
    <river name="Eger" size="1">
      0,782 8,781 15,783 22,783 29,780 36,777 43,776 48,771 56,769 61,764 69,762 76,762 83,759
      91,759 98,756 104,759 112,760 121,762 129,766 137,764 146,765 155,769 164,768 173,770 181,766
      189,770 199,770 207,766 216,768 224,763 233,762 242,761 251,763 261,761 272,763 281,757
      291,755 301,752 309,744 319,744 329,739 336,730 339,718 339,707 344,696
    </river>
    <river size="1">
      1500,620 1489,617 1478,613 1466,613 1455,611 1445,605 1433,605 1422,601 1411,602 1399,601
      1389,596 1377,595
    </river>
    <river size="1">
      1098,845 1100,856 1095,866 1099,876 1099,887 1104,896 1106,907 1106,917 1108,928 1111,938
      1108,949 1107,960 1113,969 1115,980 1114,990 1117,1000
    </river>
    <mountains name="Giant Mountains" size="3">
      627,552 692,576 725,589 775,607 801,617 838,635
    </mountains>
    <mountains size="2">874,639 929,647</mountains>
    <mountains size="2">976,620 1020,662 1043,683 1077,717 1098,741 1139,792</mountains>
    <mountains size="2">930,743 975,794 995,820 1029,872</mountains>
    <mountains size="3">1098,827 1165,851 1193,867 1239,907</mountains>
    <mountains name="Ore Mountains" size="2">
      3,717 93,678 135,658 193,625 235,606 324,574
    </mountains>
    <mountains size="1">393,540 459,555 492,565 558,590</mountains>
    <hills size="1">238,702 294,676 328,663 406,636</hills>
    <hills size="1">354,453 491,455</hills>
    <hills size="1">777,483 854,500 884,513 928,547</hills>
    <hills name="Zobten" size="2">1038,550 1079,554</hills>
    <hills size="1">1090,358 1212,347</hills>
    <hills size="1">750,196 836,234 872,247 926,260</hills>
    <hills size="1">806,978 974,968</hills>
    <forest name="Lusatian Heath">
      464,268 457,279 457,286 460,298 468,306 475,321 486,330 495,332 500,332 514,328 523,329
      537,336 543,336 552,334 575,340 586,338 605,340 618,336 626,336 631,337 637,343 640,343
      647,336 653,334 654,331 651,320 651,313 656,298 654,286 647,275 641,270 629,266 618,258
      600,257 569,246 559,251 535,253 509,250 497,250 480,258
    </forest>
    <forest>
      738,281 733,283 725,284 722,288 724,303 720,313 720,319 725,327 730,331 744,336 752,342
      757,342 766,339 771,339 786,343 795,341 810,343 815,342 822,336 840,328 846,319 851,315
      851,312 844,305 837,290 836,279 834,275 827,269 822,267 790,264 763,266 748,271
    </forest>
    <forest>
      1362,480 1359,493 1354,499 1356,503 1367,507 1372,512 1389,536 1395,554 1398,560 1407,568
      1446,581 1455,578 1474,569 1483,567 1487,564 1491,552 1495,545 1498,528 1496,521 1475,500
      1471,493 1470,482 1466,478 1455,475 1439,465 1433,464 1415,472 1386,480 1366,478
    </forest>
    <forest>
      1301,639 1293,652 1294,662 1303,683 1321,698 1333,703 1352,708 1364,707 1370,704 1375,696
      1376,692 1370,683 1364,666 1365,655 1364,651 1360,645 1349,639 1334,644 1322,644 1311,642
      1304,638
    </forest>
    <forest>
      1215,285 1213,289 1213,298 1214,303 1230,319 1248,323 1256,327 1278,329 1287,332 1294,331
      1312,320 1322,317 1323,313 1319,304 1319,288 1317,284 1305,281 1284,268 1278,268 1252,278
      1235,277
    </forest>
    <forest>
      209,192 202,194 201,198 202,205 198,217 198,222 204,232 206,240 210,243 218,247 234,262
      243,266 276,274 283,273 292,269 301,258 312,254 313,251 307,241 305,216 307,209 305,205
      296,202 285,191 280,188 264,186 249,178 239,176 232,176 222,180
    </forest>
    <forest>
      534,76 527,79 525,82 527,89 526,114 539,136 551,143 571,140 579,142 598,151 612,149 623,144
      627,139 629,123 632,117 631,113 628,107 629,95 626,92 618,89 605,74 596,69 573,65 563,61
      557,61 547,65
    </forest>
    <forest>
      465,663 461,668 459,678 460,684 469,699 484,710 494,715 501,716 520,712 529,706 531,700
      530,688 532,681 538,671 537,665 529,658 524,656 511,656 504,652 499,651 488,656 480,655
    </forest>
    <forest>
      851,848 846,854 843,864 843,871 852,892 862,898 880,901 891,909 899,913 904,913 928,902
      932,896 935,885 932,867 929,863 919,857 912,847 906,842 901,841 874,844 867,842
    </forest>
    <forest>
      811,37 806,47 800,51 800,55 806,62 807,68 806,77 808,82 819,93 824,106 829,113 833,116 846,118
      856,115 865,110 876,108 882,110 886,109 891,105 897,95 896,79 902,69 901,57 898,51 883,42
      878,36 873,36 857,42 847,42 825,35 815,35
    </forest>
    <forest>
      256,359 251,370 262,385 263,394 258,413 260,422 263,426 269,429 274,438 279,441 289,444
      296,443 314,429 328,408 330,395 324,376 326,363 321,353 315,350 302,350 291,356 286,357
      274,353 266,353
    </forest>
    <marsh name="Spreewald">
      297,66 289,70 286,74 285,81 288,91 296,97 301,107 304,109 312,111 325,124 333,126 345,124
      361,130 369,130 382,123 383,119 380,111 377,96 371,84 367,81 359,79 338,82 329,79 312,67
      303,65
    </marsh>
    <marsh>
      1138,227 1130,236 1123,238 1120,241 1121,252 1123,258 1133,268 1136,273 1140,277 1153,282
      1179,280 1185,277 1192,270 1199,268 1209,271 1216,271 1239,262 1243,259 1248,247 1246,234
      1241,227 1236,224 1222,223 1197,214 1178,215 1161,224 1154,226 1143,225
    </marsh>
    <region name="Silesia" size="2">1080,610 1180,626 1232,625 1342,604</region>
    <region name="Bohemia" size="3">387,932 566,920 655,920 834,935</region>
    <region name="Saxony" size="2">27,413 126,392 178,385 287,377</region>
  </map>
</scenario>
