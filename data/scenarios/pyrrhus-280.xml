<?xml version="1.0" encoding="UTF-8"?>
<scenario name="Pyrrhus in Italy" rules="ancient-warrior" minutes="240">
  <summary>A king with pikes and elephants meets a republic that will not admit defeat.</summary>
  <description>
    It is the summer of 280 BC. Two years ago the people of Tarentum looked up from the theatre, saw
    Roman ships where a treaty forbade them, and sank them. When Rome sent an envoy they laughed at
    his Greek and fouled his toga. Now they have sent over the sea for someone to fight the war.

    Pyrrhus of Epirus has come, with a Macedonian phalanx, Thessalian horse and twenty elephants,
    the first ever seen in Italy. The Samnites and Lucanians, beaten by Rome again and again, are
    taking down their shields. Rome has one army in the north, one in Apulia, and a third on the
    march to stop the king before they can join him.

    Six towns lie between the Tiber and the Straits, and the cards will say which of them matter. A
    turn is a season. After eight the king’s money and patience are gone, and the side whose towns
    hold more cards has won.
  </description>
  <credit>
    The Matrix Game is by Chris Engle, Ancient Warrior Battles by Shaun Travers, and the objective
    cards by Wally Simon. The story follows Plutarch’s Life of Pyrrhus. The coastline is from
    Natural Earth (public domain). Rivers, borders, armies, briefs and goals are the Warmoot
    project’s own: the borders are approximate, and the goals are invented for play.
  </credit>

  <turn>Summer 280 BC</turn>
  <turn>Autumn 280 BC</turn>
  <turn>Spring 279 BC</turn>
  <turn>Summer 279 BC</turn>
  <turn>Autumn 279 BC</turn>
  <turn>Spring 278 BC</turn>
  <turn>Summer 278 BC</turn>
  <turn>Autumn 278 BC</turn>

  <side id="epirots" name="Epirots" colour="#2b5fa8" emblem="elephant">
    <brief>
      In any civilised war, one great victory brings envoys and a treaty. Rome’s strength is her
      allies, and they serve from fear: beat a consul where they can see it, and the south should
      come over town by town. The city itself has walls that you will hardly break.

      Your veterans cannot be replaced on this side of the sea, so count the price of every battle.
      Fight on open ground. The phalanx is irresistible only while it keeps its order; let it pin
      the legions while the horse and elephants go round.
    </brief>

    <player id="pyrrhus" name="Pyrrhus" role="King of Epirus">
      <brief>
        You were carried out of your kingdom as a baby, and driven out again at seventeen. You have
        won half of Macedon and lost it. Old soldiers say that other kings copy your kinsman
        Alexander in their purple and the tilt of their heads, and you alone in arms. He had the
        East. That leaves the West.

        Your minister Cineas asked what you would do after Italy. Sicily, you said, then Carthage,
        then Greece; and then we shall sit and drink and talk all day. He asked what stopped you
        doing that now. You have not yet thought of an answer.
      </brief>
      <goal points="3">Command in two victories over the Romans, and still have six stands at the end.</goal>
      <goal points="2" town="capua">Hold Capua, the second city of Italy.</goal>
      <goal points="1">Have a city of Sicily offer you its command or a crown.</goal>
      <force id="royal" name="Royal Army" area="heraclea" movement="4" attacks="2" break-point="3">
        <stands type="knight" count="2" general="yes"/>
        <stands type="pike" count="4"/>
        <stands type="elephant" count="2"/>
        <stands type="bow"/>
        <stands type="psiloi"/>
      </force>
    </player>

    <player id="milo" name="Milo" role="The king’s governor in Tarentum">
      <brief>
        The Tarentines promised the king 350,000 foot, and meant to watch from the baths. The
        theatre and the gymnasia are now shut, and you drill their young men all day. They hate you,
        and the rich ones are writing to Rome.

        You love the king, and you know him. One morning he will hear of a better war and sail away,
        and someone will be left holding the citadel. Make sure of the Greek ports, keep your own
        men alive, and see that you have something to bargain with.
      </brief>
      <goal points="3" town="tarentum">Keep Tarentum, the only sure way home.</goal>
      <goal points="2" town="locri">Win Locri, and the treasure of Persephone’s temple.</goal>
      <goal points="1">Expose a Tarentine who is dealing with Rome.</goal>
      <force id="tarentines" name="Tarentines" area="tarentum" movement="3" attacks="2" break-point="3">
        <stands type="cavalry" general="yes"/>
        <stands type="pike" count="3"/>
        <stands type="spear" count="2"/>
        <stands type="light-cavalry" count="2"/>
        <stands type="psiloi"/>
      </force>
    </player>

    <player id="meddix" name="The Meddix" role="War leader of the Samnites and Lucanians">
      <brief>
        The Romans will write the histories, and will leave out your name. Your grandfather saw two
        consuls sent under the yoke at the Caudine Forks. Your father died at Aquilonia, in the
        Linen Legion. Ten years ago you made peace, having watched Rome plant a colony at Venusia,
        across your drove roads.

        The hill peoples will follow you once more, the Bruttians too. But you have seen a king from
        Epirus before: this one’s kinsman came to fight for Tarentum, and it was a Lucanian who
        speared him. Use the Greek. Do not exchange one master for another.
      </brief>
      <goal points="3" town="venusia">Take Venusia, and give its fields back to the hill peoples.</goal>
      <goal points="2">Ambush a Roman army, and beat it.</goal>
      <goal points="1" town="consentia">Keep Consentia, where the Bruttians meet in council.</goal>
      <force id="samnites" name="Hill Peoples" area="lucania" movement="3" attacks="2" break-point="3">
        <stands type="cavalry" general="yes"/>
        <stands type="spear" count="3"/>
        <stands type="auxilia" count="4"/>
        <stands type="warband"/>
      </force>
    </player>
  </side>

  <side id="romans" name="Romans" colour="#b3282d" emblem="eagle">
    <brief>
      Rome does not treat with an enemy who stands armed on Italian soil. You may lose a battle, or
      two, and raise new legions from the same farms; the king cannot. Every veteran of his that you
      kill is a victory, whoever keeps the field.

      Your danger is the allies, who will go over if they think that you cannot protect them. Your
      armies begin far apart, and Locri is far from help. In battle, seek broken ground, where pikes
      lose their order, and give them no time to rally. Horses will not face the Lucanian oxen, as
      the men call those beasts.
    </brief>

    <player id="laevinus" name="Laevinus" role="Consul, of the patrician Valerii">
      <brief>
        A Valerius was consul in the first year of the Republic, and your hall is full of their wax
        faces. You have one year of office in which to earn a place among them, and the lot has
        given you the best war in a generation.

        The king has offered to arbitrate. You replied that Rome neither wants him as a judge nor
        fears him as an enemy, and when you caught his spy you showed the man round the camp.
        Prudent people say that you should wait for the other armies. Then whose triumph would it
        be?
      </brief>
      <goal points="3">Command in a battle that defeats the king’s own army.</goal>
      <goal points="2" town="capua">Keep Capua, and the loyalty of its horsemen.</goal>
      <goal points="1">Take an elephant alive, to lead through Rome.</goal>
      <force id="consular" name="Laevinus’s Legions" area="maleventum" movement="3" attacks="2" break-point="3">
        <stands type="cavalry" general="yes"/>
        <stands type="blade" count="4"/>
        <stands type="spear" count="2"/>
        <stands type="auxilia"/>
        <stands type="psiloi" count="2"/>
      </force>
    </player>

    <player id="fabricius" name="Fabricius" role="Former consul, commanding in Apulia">
      <brief>
        You relieved Thurii two years ago, paid four hundred talents into the treasury, and went
        home to your turnips. You own one silver salt cellar, and one dish for the gods. In this
        game the Senate has given you the army that Aemilius Barbula led to the gates of Tarentum.

        The king is said to be generous and charming, and will try both on you. You may well like
        him. But Rome must be seen to win by courage and good faith, for that is what holds the
        allies; and you have no more use for a vain consul than for a poisoner.
      </brief>
      <goal points="3" town="venusia">Keep Venusia, the wedge between the king and Samnium.</goal>
      <goal points="2">Publicly refuse a bribe, or warn Pyrrhus of a plot against his life.</goal>
      <goal points="1">Bring Roman prisoners home without paying a ransom.</goal>
      <force id="apulian" name="Army of Apulia" area="venusia" movement="3" attacks="2" break-point="3">
        <stands type="cavalry" general="yes"/>
        <stands type="blade" count="4"/>
        <stands type="spear" count="2"/>
        <stands type="auxilia"/>
        <stands type="psiloi"/>
      </force>
    </player>

    <player id="coruncanius" name="Coruncanius" role="Consul, a new man from Tusculum">
      <brief>
        No ancestor of yours held office at Rome. You rose by knowing the law better than the
        patricians who keep it to themselves. While Laevinus has the famous war, you have been
        finishing the dull one, against Vulci and Volsinii.

        Yours is the only army between the king and the city if your colleague blunders, and you
        expect him to. The Etruscans are quiet only while you watch them. Get their oaths before you
        march, arrive when you are needed, and let the Senate notice who saved it.
      </brief>
      <goal points="2" town="rome">Keep Rome.</goal>
      <goal points="2">Bind the Etruscans by a treaty, and be voted a triumph.</goal>
      <goal points="2" town="tarentum">Take Tarentum, and finish what the patricians began.</goal>
      <force id="northern" name="Army of Etruria" area="etruria" movement="3" attacks="2" break-point="3">
        <stands type="cavalry" general="yes"/>
        <stands type="blade" count="4"/>
        <stands type="spear" count="2"/>
        <stands type="auxilia"/>
        <stands type="psiloi"/>
      </force>
    </player>
  </side>

  <town id="rome" name="Rome" area="latium" x="258" y="149" owner="romans" fortification="2"/>
  <town id="capua" name="Capua" area="campania" x="521" y="320" owner="romans"/>
  <town id="venusia" name="Venusia" area="venusia" x="759" y="346" owner="romans"/>
  <town id="tarentum" name="Tarentum" area="tarentum" x="980" y="437" owner="epirots" fortification="1"/>
  <town id="consentia" name="Consentia" area="bruttium" x="828" y="683" owner="epirots"/>
  <town id="locri" name="Locri" area="locris" x="824" y="897" owner="romans"/>

  <template id="drill" rating="average">
    <text>{force}: a winter of drill, until the files turn as one</text>
    <change-rating movement="+1"/>
  </template>
  <template id="omens" rating="average">
    <text>{force}: the victims’ livers promise victory</text>
    <change-rating break-point="+1" duration="next-battle"/>
  </template>
  <template id="arms" rating="strong">
    <text>{force}: the armourers work through the night</text>
    <change-rating attacks="+1" duration="next-battle"/>
  </template>
  <template id="fever" rating="weak" hostile="yes">
    <text>{force}: marsh fever spreads through the camp</text>
    <remove-stands count="1"/>
    <set-status label="Fever" duration="1"/>
  </template>
  <template id="harvest" rating="average" hostile="yes">
    <text>{force}: the harvest is carried behind walls, and the foragers find nothing</text>
    <change-rating movement="-1" duration="2"/>
    <set-status label="Hungry" duration="2"/>
  </template>
  <template id="trumpeting" rating="average" side="epirots" hostile="yes">
    <text>{force}: the horses smell elephants, and will not be held</text>
    <change-rating break-point="-1" duration="next-battle"/>
  </template>
  <template id="rising" rating="strong" side="epirots">
    <text>{force}: the hill villages send their young men</text>
    <add-stands type="auxilia"/>
  </template>
  <template id="convoy" rating="weak" side="epirots">
    <text>{force}: a convoy from Epirus weathers the crossing</text>
    <add-stands type="pike"/>
  </template>
  <template id="drove-roads" rating="average" side="epirots">
    <text>{force}: shepherds lead the way by the drove roads</text>
    <hide/>
  </template>
  <template id="hydra" rating="strong" side="romans">
    <text>{force}: a new levy fills the ranks, as the Hydra grew heads</text>
    <add-stands type="blade"/>
  </template>
  <template id="wagons" rating="weak" side="romans">
    <text>{force}: ox wagons are fitted with spikes and fire pots against the elephants</text>
    <add-stands type="artillery"/>
    <change-rating attacks="+1" duration="next-battle"/>
  </template>
  <template id="devotion" rating="weak" side="romans">
    <text>{force}: an officer vows himself and the enemy to the gods below</text>
    <change-rating attacks="+1" break-point="+1" duration="next-battle"/>
  </template>

  <fact>No Roman soldier has ever faced an elephant.</fact>
  <fact>Locri has a small Roman garrison, and would gladly be rid of it.</fact>
  <fact>
    Rome has hardly any warships. Carthage has hundreds, and wants Pyrrhus kept out of Sicily.
  </fact>

  <reminder turn="2">
    If Pyrrhus has won a battle, rate the defection of a Greek town as strong. In 280 he sent Cineas
    to offer peace, and blind old Appius Claudius was carried into the Senate to refuse it.
  </reminder>
  <reminder turn="3">
    New consuls take office, and the Roman players stay on as proconsuls. This was the year of
    Asculum, where the king said that one more such victory would finish him.
  </reminder>
  <reminder turn="5">
    A Carthaginian fleet lies off Ostia, offering Rome an alliance. If she accepts, rate the king’s
    crossings by sea one step weaker.
  </reminder>
  <reminder turn="6">
    Two embassies reach Pyrrhus. The Gauls have killed the King of Macedon, and Syracuse begs for
    help against Carthage. Ask him before the table which he will answer.
  </reminder>

  <!-- A conic projection about 40.2°N 15.75°E. A kilometre is 1.8 units. -->
  <map width="1500" height="1000">
    <area id="etruria" name="Etruria" terrain="hills" x="189" y="84">
      200,142 205,136 212,127 216,117 226,111 232,101 240,93 251,90 261,91 270,87 278,85 286,79
      288,64 283,49 282,34 285,19 284,4 286,0 58,0 60,3 66,8 68,12 70,25 68,27 64,28 62,30 59,34
      59,36 64,39 68,39 76,38 84,35 89,36 97,41 117,48 128,56 136,66 142,77 147,89 158,105 167,113
      188,126 197,134
    </area>
    <area id="latium" name="Rome" terrain="plain" x="290" y="179">
      286,79 278,85 270,87 261,91 251,90 240,93 232,101 226,111 216,117 212,127 205,136 200,142
      205,150 218,166 222,172 235,182 242,192 254,206 263,220 268,225 276,234 279,236 293,240
      309,247 324,257 335,269 340,279 344,282 347,282 359,277 368,276 369,272 371,263 370,254
      368,239 363,225 351,215 347,201 342,191 343,186 349,175 356,165 364,158 371,149 373,138
      373,129 371,120 365,114 362,105 355,97 345,94 329,95 315,89 299,87
    </area>
    <area id="marsi" name="Marsi" terrain="mountains" x="420" y="102">
      286,79 299,87 315,89 329,95 345,94 355,97 362,105 365,114 371,120 373,129 373,138 381,142
      390,145 399,144 408,147 415,153 423,157 428,171 439,181 448,190 462,198 472,193 481,186
      489,178 496,169 504,161 509,150 515,140 525,135 524,133 518,125 504,116 497,103 498,94 497,85
      501,77 503,68 514,57 519,43 521,40 515,31 508,22 495,3 494,0 286,0 284,4 285,19 282,34 283,49
      288,64
    </area>
    <area id="fregellae" name="Fregellae" terrain="river" x="417" y="229">
      373,138 371,149 364,158 356,165 349,175 343,186 342,191 347,201 351,215 363,225 368,239
      370,254 371,263 369,272 368,276 372,275 400,280 414,286 418,287 427,285 436,285 446,290
      452,295 460,305 461,298 466,289 468,279 466,269 467,255 474,243 476,240 470,230 467,220
      463,209 462,198 448,190 439,181 428,171 423,157 415,153 408,147 399,144 390,145 381,142
    </area>
    <area id="campania" name="Capua" terrain="plain" x="529" y="341">
      474,243 467,255 466,269 468,279 466,289 461,298 460,305 461,306 469,319 477,338 485,350
      489,359 490,364 489,372 490,375 493,377 495,376 498,372 502,372 511,374 532,376 541,381
      552,390 551,394 546,402 537,414 536,417 539,417 549,413 568,411 577,408 589,406 596,405
      598,406 598,396 602,381 595,370 591,356 587,350 585,349 578,337 570,331 564,323 564,312
      559,304 552,290 553,281 547,271 539,264 530,257 519,253 511,250 504,245 490,240 476,240;
      460,390 461,392 465,396 468,397 472,396 475,393 476,390 473,388 465,384 462,385
    </area>
    <area id="samnium" name="Samnium" terrain="mountains" x="558" y="226">
      462,198 463,209 467,220 470,230 476,240 490,240 504,245 511,250 519,253 530,257 539,264
      547,271 553,281 564,278 572,271 582,264 587,254 594,245 604,241 614,235 625,233 618,221
      607,213 597,203 593,190 581,178 568,175 556,166 551,156 542,149 534,140 525,135 515,140
      509,150 504,161 496,169 489,178 481,186 472,193
    </area>
    <area id="frentani" name="Frentani" terrain="coast" x="585" y="125">
      525,135 534,140 542,149 551,156 556,166 568,175 581,178 593,190 597,203 607,213 618,221
      625,233 626,233 639,222 655,217 661,208 670,202 678,194 687,188 693,179 697,169 697,158
      698,153 696,153 687,154 669,151 648,144 631,132 620,126 585,96 567,85 562,77 551,67 543,62
      526,47 521,40 519,43 514,57 503,68 501,77 497,85 498,94 497,103 504,116 518,125 524,133
    </area>
    <area id="maleventum" name="Maleventum" terrain="hills" x="636" y="314">
      553,281 552,290 559,304 564,312 564,323 570,331 578,337 585,349 587,350 591,356 595,370
      602,381 613,385 625,384 637,385 647,392 658,395 670,395 681,392 692,394 700,387 704,378
      699,368 692,360 687,350 685,339 681,324 680,314 682,304 677,294 669,286 659,281 650,274
      646,266 639,259 635,245 626,233 625,233 614,235 604,241 594,245 587,254 582,264 572,271
      564,278
    </area>
    <area id="daunia" name="Daunia" terrain="plain" x="712" y="227">
      626,233 635,245 639,259 646,266 650,274 659,281 669,286 677,294 682,304 690,294 702,287
      713,279 726,277 734,272 743,269 754,270 765,265 769,256 774,247 781,243 775,237 774,233
      775,222 775,215 777,212 791,198 803,191 808,187 811,183 815,175 816,171 813,163 813,158
      811,156 798,152 774,149 759,151 742,150 727,153 710,154 698,153 697,158 697,169 693,179
      687,188 678,194 670,202 661,208 655,217 639,222
    </area>
    <area id="venusia" name="Venusia" terrain="hills" x="765" y="355">
      682,304 680,314 681,324 685,339 687,350 692,360 699,368 704,378 706,378 720,381 730,383
      738,389 748,394 758,393 769,397 778,404 784,411 793,415 797,424 804,430 813,426 821,420
      829,415 835,407 845,404 852,396 855,386 862,379 855,370 854,359 849,350 840,343 827,332
      817,326 806,326 794,320 789,312 781,308 775,296 766,282 765,265 754,270 743,269 734,272
      726,277 713,279 702,287 690,294
    </area>
    <area id="peucetia" name="Peucetia" terrain="plain" x="879" y="322">
      765,265 766,282 775,296 781,308 789,312 794,320 806,326 817,326 827,332 840,343 849,350
      854,359 855,370 862,379 873,378 883,382 896,374 911,373 919,378 928,379 937,376 947,376
      960,367 970,354 976,339 971,336 954,323 933,313 917,307 903,299 880,294 860,284 853,282
      840,273 834,270 818,265 802,257 792,252 783,245 781,243 774,247 769,256
    </area>
    <area id="tarentum" name="Tarentum" terrain="coast" x="988" y="417">
      883,382 890,388 893,396 894,404 898,412 904,419 906,428 904,436 906,445 912,457 918,464
      921,458 933,445 945,436 949,435 956,435 968,436 975,440 977,442 980,451 981,457 983,460
      1005,471 1014,474 1034,476 1049,480 1064,481 1067,481 1067,477 1064,468 1065,459 1057,450
      1053,439 1050,427 1050,415 1054,403 1055,390 1039,381 1015,369 1012,367 993,348 976,339
      970,354 960,367 947,376 937,376 928,379 919,378 911,373 896,374
    </area>
    <area id="messapia" name="Messapia" terrain="coast" x="1120" y="485">
      1055,390 1054,403 1050,415 1050,427 1053,439 1057,450 1065,459 1064,468 1067,477 1067,481
      1073,480 1077,482 1082,490 1089,504 1091,513 1097,525 1099,530 1112,550 1118,556 1130,563
      1140,568 1150,570 1153,569 1161,553 1165,534 1172,514 1172,510 1170,503 1167,487 1163,479
      1147,462 1125,444 1110,429 1100,420 1092,411 1089,405 1086,403 1080,400 1067,396
    </area>
    <area id="heraclea" name="Heraclea" terrain="river" x="873" y="495">
      802,541 810,545 816,551 830,553 845,547 861,550 870,553 878,551 882,538 888,524 896,504
      905,492 913,473 918,464 912,457 906,445 904,436 906,428 904,419 898,412 894,404 893,396
      890,388 883,382 873,378 862,379 855,386 852,396 845,404 835,407 829,415 821,420 813,426
      804,430 803,439 804,445 807,453 804,464 796,476 794,489 793,506 797,514 799,523 802,531
    </area>
    <area id="lucania" name="Lucania" terrain="mountains" x="750" y="474">
      692,394 693,404 690,413 692,426 693,439 699,451 701,460 700,462 705,472 715,483 718,498
      715,510 719,522 717,529 722,529 727,531 742,544 748,556 752,568 753,567 765,560 779,557
      789,548 802,541 802,531 799,523 797,514 793,506 794,489 796,476 804,464 807,453 804,445
      803,439 804,430 797,424 793,415 784,411 778,404 769,397 758,393 748,394 738,389 730,383
      720,381 706,378 704,378 700,387
    </area>
    <area id="paestum" name="Paestum" terrain="coast" x="650" y="455">
      602,381 598,396 598,406 601,406 608,411 612,414 621,429 627,443 632,461 632,465 624,480
      623,485 624,488 631,494 643,500 652,509 662,517 670,522 678,525 692,529 713,528 717,529
      719,522 715,510 718,498 715,483 705,472 700,462 701,460 699,451 693,439 692,426 690,413
      693,404 692,394 681,392 670,395 658,395 647,392 637,385 625,384 613,385
    </area>
    <area id="thurii" name="Thurii" terrain="plain" x="843" y="595">
      770,626 774,627 784,625 793,621 803,624 813,622 824,631 837,636 846,643 849,651 857,660
      865,665 874,669 881,675 886,683 893,674 894,664 903,658 908,650 918,645 924,637 929,632
      915,624 910,622 897,619 884,613 881,610 870,588 869,582 870,571 878,552 878,551 870,553
      861,550 845,547 830,553 816,551 810,545 802,541 789,548 779,557 765,560 753,567 752,568
      755,576 758,593 761,606
    </area>
    <area id="bruttium" name="Consentia" terrain="forest" x="836" y="698">
      886,683 881,675 874,669 865,665 857,660 849,651 846,643 837,636 824,631 813,622 803,624
      793,621 784,625 774,627 770,626 772,632 780,646 785,654 791,668 796,686 798,702 806,727
      807,735 808,739 821,753 822,757 822,771 821,782 828,781 838,778 848,779 859,778 868,782
      872,771 870,759 866,748 868,736 871,728 872,719 878,710 886,703 890,695
    </area>
    <area id="croton" name="Croton" terrain="coast" x="946" y="721">
      868,782 874,795 879,800 881,792 885,783 901,771 907,765 912,762 921,761 936,755 941,754
      953,755 960,756 964,755 972,742 972,738 967,725 963,704 961,679 962,667 961,662 944,643
      933,635 929,632 924,637 918,645 908,650 903,658 894,664 893,674 886,683 890,695 886,703
      878,710 872,719 871,728 868,736 866,748 870,759 872,771
    </area>
    <area id="locris" name="Locri" terrain="hills" x="821" y="867">
      868,782 859,778 848,779 838,778 828,781 821,782 820,789 818,791 802,794 789,799 784,802
      779,808 772,818 770,823 772,836 774,844 773,848 769,857 764,876 762,882 760,884 749,887
      744,890 741,893 734,908 733,912 734,926 733,934 735,938 742,948 745,955 749,957 757,959
      770,959 796,957 800,955 808,936 812,929 821,918 830,904 834,895 856,874 862,869 873,863
      876,860 879,851 880,841 877,820 878,802 879,800 874,795
    </area>
    <area id="sicily" name="Sicily" terrain="hills" x="630" y="950">
      677,971 683,965 693,955 698,948 712,916 720,907 730,892 729,889 724,885 719,884 708,887
      700,891 687,899 683,900 678,899 674,899 668,901 665,904 660,909 657,911 652,912 641,912
      626,909 604,909 591,912 587,914 580,921 574,925 554,933 536,934 530,937 519,938 500,935
      472,935 463,937 447,943 436,944 427,943 414,938 406,932 392,921 380,917 375,914 369,905
      366,902 358,901 341,900 337,901 324,911 322,914 321,919 319,922 303,930 298,930 295,928
      290,925 281,915 273,903 270,902 261,912 252,918 242,923 239,926 233,938 227,957 223,968
      222,972 223,978 231,993 234,1000 663,1000 667,990
    </area>
    <area id="epirus" name="Epirus" terrain="mountains" x="1413" y="484">
      1140,29 1146,34 1163,43 1167,43 1176,39 1180,40 1181,42 1179,50 1180,53 1189,58 1202,68
      1208,70 1218,76 1241,96 1249,106 1257,117 1261,123 1266,135 1269,139 1281,147 1288,150
      1293,151 1302,152 1311,155 1325,165 1327,169 1328,178 1328,194 1327,199 1325,204 1322,207
      1318,211 1315,215 1312,224 1310,239 1312,263 1316,278 1314,295 1315,312 1317,329 1316,338
      1313,351 1304,369 1301,377 1299,392 1299,397 1302,405 1315,427 1320,444 1320,448 1318,451
      1315,451 1308,448 1304,448 1301,448 1301,451 1304,458 1310,469 1319,476 1328,487 1343,494
      1354,502 1361,505 1371,511 1383,516 1386,519 1389,527 1399,543 1404,555 1408,562 1409,566
      1410,581 1412,584 1420,590 1436,606 1445,623 1451,639 1456,650 1459,656 1463,660 1476,668
      1485,671 1489,674 1498,685 1500,687 1500,0 1105,0 1114,7 1124,13 1131,18; 1396,635 1411,643
      1421,645 1426,648 1428,647 1426,641 1424,638 1415,636 1408,633 1405,631 1401,623 1400,616
      1396,604 1394,600 1389,595 1388,592 1389,589 1398,578 1400,575 1399,572 1397,570 1385,563
      1382,562 1371,564 1362,568 1357,573 1356,576 1356,580 1357,583 1369,593 1374,601 1381,608
      1388,625
    </area>

    <route from="etruria" to="latium" kind="crossing"/>
    <route from="latium" to="marsi" kind="pass"/>
    <route from="latium" to="fregellae"/>
    <route from="marsi" to="fregellae" kind="pass"/>
    <route from="marsi" to="samnium"/>
    <route from="marsi" to="frentani" kind="pass"/>
    <route from="fregellae" to="campania" kind="crossing"/>
    <route from="fregellae" to="samnium" kind="crossing"/>
    <route from="campania" to="samnium" kind="pass"/>
    <route from="campania" to="maleventum"/>
    <route from="campania" to="paestum"/>
    <route from="samnium" to="frentani"/>
    <route from="samnium" to="maleventum"/>
    <route from="frentani" to="daunia"/>
    <route from="maleventum" to="daunia"/>
    <route from="maleventum" to="venusia" kind="crossing"/>
    <route from="maleventum" to="paestum" kind="pass"/>
    <route from="daunia" to="venusia" kind="crossing"/>
    <route from="daunia" to="peucetia" kind="crossing"/>
    <route from="venusia" to="peucetia"/>
    <route from="venusia" to="heraclea"/>
    <route from="venusia" to="lucania"/>
    <route from="peucetia" to="tarentum"/>
    <route from="tarentum" to="messapia"/>
    <route from="tarentum" to="heraclea"/>
    <route from="heraclea" to="lucania"/>
    <route from="heraclea" to="thurii"/>
    <route from="lucania" to="paestum"/>
    <route from="lucania" to="thurii" kind="pass"/>
    <route from="thurii" to="bruttium"/>
    <route from="thurii" to="croton"/>
    <route from="bruttium" to="croton"/>
    <route from="bruttium" to="locris"/>
    <route from="messapia" to="epirus" kind="sea"/>
    <route from="locris" to="sicily" kind="sea"/>
    <route from="tarentum" to="croton" kind="sea"/>
    <route from="campania" to="sicily" kind="sea"/>

    <sea>
      1500,687 1498,685 1489,674 1485,671 1476,668 1463,660 1459,656 1456,650 1451,639 1445,623
      1436,606 1420,590 1412,584 1410,581 1409,566 1408,562 1404,555 1399,543 1389,527 1386,519
      1383,516 1371,511 1361,505 1354,502 1343,494 1328,487 1319,476 1310,469 1304,458 1301,451
      1301,448 1304,448 1308,448 1315,451 1318,451 1320,448 1320,444 1315,427 1302,405 1299,397
      1299,392 1301,377 1304,369 1313,351 1316,338 1317,329 1315,312 1314,295 1316,278 1312,263
      1310,239 1312,224 1315,215 1318,211 1322,207 1325,204 1327,199 1328,194 1328,178 1327,169
      1325,165 1311,155 1302,152 1293,151 1288,150 1281,147 1269,139 1266,135 1261,123 1257,117
      1249,106 1241,96 1218,76 1208,70 1202,68 1189,58 1180,53 1179,50 1181,42 1180,40 1176,39
      1167,43 1163,43 1146,34 1140,29 1131,18 1124,13 1114,7 1105,0 494,0 495,3 508,22 515,31 526,47
      543,62 551,67 562,77 567,85 585,96 620,126 631,132 648,144 669,151 687,154 696,153 710,154
      727,153 742,150 759,151 774,149 798,152 811,156 813,158 813,163 816,171 815,175 811,183
      808,187 803,191 791,198 777,212 775,215 775,222 774,233 775,237 783,245 792,252 802,257
      818,265 834,270 840,273 853,282 860,284 880,294 903,299 917,307 933,313 954,323 971,336
      993,348 1012,367 1015,369 1039,381 1067,396 1080,400 1086,403 1089,405 1092,411 1100,420
      1110,429 1125,444 1147,462 1163,479 1167,487 1170,503 1172,510 1172,514 1165,534 1161,553
      1153,569 1150,570 1140,568 1130,563 1118,556 1112,550 1099,530 1097,525 1091,513 1089,504
      1082,490 1077,482 1073,480 1064,481 1049,480 1034,476 1014,474 1005,471 983,460 981,457
      980,451 977,442 975,440 968,436 956,435 949,435 945,436 933,445 921,458 913,473 905,492
      896,504 888,524 882,538 878,552 870,571 869,582 870,588 881,610 884,613 897,619 910,622
      915,624 933,635 944,643 961,662 962,667 961,679 963,704 967,725 972,738 972,742 964,755
      960,756 953,755 941,754 936,755 921,761 912,762 907,765 901,771 885,783 881,792 878,802
      877,820 880,841 879,851 876,860 873,863 862,869 856,874 834,895 830,904 821,918 812,929
      808,936 800,955 796,957 770,959 757,959 749,957 745,955 742,948 735,938 733,934 734,926
      733,912 734,908 741,893 744,890 749,887 760,884 762,882 764,876 769,857 773,848 774,844
      772,836 770,823 772,818 779,808 784,802 789,799 802,794 818,791 820,789 822,771 822,757
      821,753 808,739 807,735 806,727 798,702 796,686 791,668 785,654 780,646 772,632 761,606
      758,593 755,576 748,556 742,544 727,531 722,529 713,528 692,529 678,525 670,522 662,517
      652,509 643,500 631,494 624,488 623,485 624,480 632,465 632,461 627,443 621,429 612,414
      608,411 601,406 596,405 589,406 577,408 568,411 549,413 539,417 536,417 537,414 546,402
      551,394 552,390 541,381 532,376 511,374 502,372 498,372 495,376 493,377 490,375 489,372
      490,364 489,359 485,350 477,338 469,319 461,306 452,295 446,290 436,285 427,285 418,287
      414,286 400,280 372,275 359,277 347,282 344,282 340,279 335,269 324,257 309,247 293,240
      279,236 276,234 268,225 263,220 254,206 242,192 235,182 222,172 218,166 205,150 197,134
      188,126 167,113 158,105 147,89 142,77 136,66 128,56 117,48 97,41 89,36 84,35 76,38 68,39 64,39
      59,36 59,34 62,30 64,28 68,27 70,25 68,12 66,8 60,3 58,0 0,0 0,1000 234,1000 231,993 223,978
      222,972 223,968 227,957 233,938 239,926 242,923 252,918 261,912 270,902 273,903 281,915
      290,925 295,928 298,930 303,930 319,922 321,919 322,914 324,911 337,901 341,900 358,901
      366,902 369,905 375,914 380,917 392,921 406,932 414,938 427,943 436,944 447,943 463,937
      472,935 500,935 519,938 530,937 536,934 554,933 574,925 580,921 587,914 591,912 604,909
      626,909 641,912 652,912 657,911 660,909 665,904 668,901 674,899 678,899 683,900 687,899
      700,891 708,887 719,884 724,885 729,889 730,892 720,907 712,916 698,948 693,955 683,965
      677,971 667,990 663,1000 1500,1000 1500,881 1500,880 1497,878 1494,879 1485,887 1482,887
      1481,886 1480,883 1485,872 1489,857 1491,855 1493,855 1498,859 1500,859; 465,384 473,388
      476,390 475,393 472,396 468,397 465,396 461,392 460,390 462,385; 1381,608 1374,601 1369,593
      1357,583 1356,580 1356,576 1357,573 1362,568 1371,564 1382,562 1385,563 1397,570 1399,572
      1400,575 1398,578 1389,589 1388,592 1389,595 1394,600 1396,604 1400,616 1401,623 1405,631
      1408,633 1415,636 1424,638 1426,641 1428,647 1426,648 1421,645 1411,643 1396,635 1388,625
    </sea>
    <river name="Tiber" size="2">
      233,0 230,9 232,21 239,22 244,26 249,30 253,36 256,43 261,48 260,56 261,63 269,67 274,73
      279,80 281,88 276,94 274,102 276,110 274,118 267,122 263,129 261,137 257,143 250,153 249,165
      242,172 235,175 229,177
    </river>
    <river size="1">
      374,155 369,148 361,143 352,142 344,136 336,131 330,124 322,128 317,136 307,137 299,141
      290,144 280,144 271,140 260,139
    </river>
    <river name="Liris" size="2">
      382,131 386,137 387,144 392,149 398,152 403,157 410,159 415,163 419,169 419,176 418,184
      424,189 426,197 421,204 421,213 418,221 413,227 419,233 426,236 433,240 436,248 444,247
      452,249 458,254 465,257 461,265 462,275 453,283 447,291
    </river>
    <river name="Volturnus" size="2">
      496,207 499,217 505,225 506,235 503,245 511,255 515,268 523,275 533,278 542,283 548,292
      549,301 548,309 540,313 531,313 523,315 514,312 503,316 491,317 482,327 474,330
    </river>
    <river size="1">
      638,382 639,375 642,369 641,361 638,355 637,348 632,342 634,335 633,328 625,323 619,316
      612,310 602,309 596,308 590,304 588,298 583,293 574,292 566,295 558,296 549,301
    </river>
    <river name="Aufidus" size="2">
      651,362 663,363 675,360 687,364 700,365 705,355 706,344 711,335 720,328 726,322 733,318
      741,314 750,312 761,310 771,305 781,301 788,292 794,283 802,276 812,271 818,265
    </river>
    <river size="1">
      558,242 563,233 565,222 570,212 579,206 588,198 599,196 608,189 614,180 618,174 622,169
      622,163 625,157 631,154 637,150 639,143 642,140
    </river>
    <river size="1">
      456,174 466,180 478,181 490,178 501,178 506,174 508,167 514,164 518,159 522,153 528,150
      533,147 540,145 537,136 539,127 545,119 548,111 551,103 557,96 562,89 568,86
    </river>
    <river size="1">
      377,40 383,47 387,55 396,58 401,66 409,69 416,75 421,83 428,88 436,92 443,98 452,97 461,101
      467,91 476,84 487,80 496,73 503,65 507,54 517,49 522,41
    </river>
    <river name="Bradanus" size="1">
      758,379 764,382 769,387 777,386 784,389 790,393 797,394 804,392 811,393 817,398 824,401
      832,404 840,403 843,410 850,414 857,417 865,419 874,423 882,429 888,437 896,443 901,450
      908,455 915,459 920,461
    </river>
    <river name="Siris" size="2">
      765,516 775,517 784,521 794,523 804,520 814,518 823,511 832,506 843,506 850,501 857,500
      865,502 873,499 879,503 884,508 890,511 893,511
    </river>
    <river size="1">
      670,379 670,388 666,397 669,405 669,415 664,421 657,423 650,426 643,427 632,433 626,440
    </river>
    <river size="1">
      836,702 834,696 833,689 834,682 833,676 831,670 831,663 829,656 825,651 828,642 834,634
      837,625 836,615 845,609 855,608 861,599 871,594 873,594
    </river>
    <river name="Aous" size="1">
      1500,493 1494,489 1485,488 1479,479 1470,475 1460,475 1451,472 1440,475 1429,472 1419,466
      1408,464 1402,460 1398,455 1396,448 1392,443 1387,438 1380,436 1375,431 1372,425 1361,425
      1352,420 1343,414 1333,411 1322,411 1312,408 1301,404
    </river>
    <river size="1">
      1457,290 1451,294 1444,295 1437,293 1430,294 1423,298 1416,299 1409,301 1405,306 1398,309
      1391,309 1384,311 1379,315 1372,313 1365,313 1358,313 1352,315 1343,320 1332,322 1322,319
      1316,320
    </river>
    <mountains name="Apennines" size="3">370,14 423,41 448,61 483,101 495,124 494,164</mountains>
    <mountains size="2">338,110 379,140 402,156 443,181 462,194 486,211</mountains>
    <mountains size="2">515,239 551,259 565,267 583,277</mountains>
    <mountains size="2">590,348 632,375 654,388 686,404 699,419 712,460</mountains>
    <mountains size="2">765,419 788,470</mountains>
    <mountains size="2">765,536 803,552 820,555 851,550</mountains>
    <mountains size="1">845,819 813,858 798,877 771,914</mountains>
    <mountains size="1">335,211 364,231 381,242 416,264</mountains>
    <mountains size="1">471,968 547,964 586,958 662,938</mountains>
    <mountains size="2">1336,477 1380,503 1404,518 1455,553</mountains>
    <mountains size="3">1401,80 1418,176 1426,214 1441,270</mountains>
    <mountains size="2">1430,352 1457,431</mountains>
    <hills name="Garganus" size="2">720,183 756,178 772,177 800,177</hills>
    <hills size="1">811,332 854,356 878,366 934,382</hills>
    <hills size="1">622,217 652,257 664,275 682,308</hills>
    <hills size="1">132,11 205,48</hills>
    <forest name="Sila">
      860,648 854,654 852,660 851,677 857,705 864,721 865,728 868,731 875,732 893,721 902,718
      907,713 911,703 911,696 907,685 907,667 905,660 898,652 892,650 882,652 865,648
    </forest>
    <forest>
      185,41 181,44 181,47 186,58 195,66 206,71 216,72 222,74 225,73 229,70 227,57 228,50 226,47
      220,42 198,45 189,41
    </forest>
    <forest>
      673,471 670,478 670,482 677,497 677,507 680,512 686,517 698,522 709,518 716,509 716,504
      713,496 713,482 711,477 700,469 691,467 677,469
    </forest>
    <forest>
      786,423 787,427 793,435 796,441 797,451 799,456 810,465 816,464 826,467 829,467 833,462
      838,449 838,443 832,430 821,420 811,415 805,414 795,416
    </forest>
    <forest>
      1041,401 1037,405 1044,423 1041,433 1042,439 1052,448 1063,451 1074,449 1081,442 1084,435
      1081,425 1072,414 1060,404 1046,400
    </forest>
    <forest>
      541,157 540,161 543,174 540,181 540,185 545,190 549,191 555,188 567,191 571,190 576,185
      578,181 577,173 582,162 581,158 577,153 565,148 551,150
    </forest>
    <marsh>
      310,228 310,233 312,248 313,250 324,257 331,264 337,269 341,270 360,265 358,256 350,242
      330,228 313,226
    </marsh>
    <marsh>
      761,230 760,234 764,244 765,259 774,265 785,265 793,261 795,258 784,250 779,241 778,241
      763,230
    </marsh>
    <lake>410,130 418,141 426,142 435,137 435,133 428,127 414,127</lake>
    <region name="Tyrrhenian Sea" size="2">123,536 257,606 331,633 492,669</region>
    <region name="Adriatic Sea" size="2">832,76 977,146 1050,185 1198,270</region>
    <region name="Ionian Sea" size="2">1028,881 1153,846 1216,821 1340,760</region>
    <region name="Magna Graecia" size="1">909,923 984,817 1009,752 1038,598</region>
  </map>
</scenario>
