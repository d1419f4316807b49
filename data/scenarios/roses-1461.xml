<?xml version="1.0" encoding="UTF-8"?>
<scenario name="The Wars of the Roses" rules="order-cards" minutes="240">
  <summary>The winter of 1461: two kings, six armies and one crown.</summary>
  <description>
    It is January 1461. King Henry VI, gentle, pious and not always in his wits, is in the keeping
    of his enemies in London. In October they had him disinherit his own son in favour of Richard,
    Duke of York. On 30 December the Queen’s friends caught York outside his castle near Wakefield,
    and his head is now over a gate of the city of York, in a paper crown.

    Queen Margaret is coming south for her husband with the largest army that England has seen in
    years, and cannot pay it. Jasper Tudor is raising Wales. Against them stand the Earl of Warwick,
    who holds the capital and the King, and York’s heir Edward, who is eighteen and has never
    commanded an army alone.

    Six towns are in play, and the cards will say which of them matter. By Easter, eight turns from
    now, the realm will obey the side whose towns hold more cards.
  </description>
  <credit>
    The Matrix Game is by Chris Engle, the battle rules are from the Converj blog, and the objective
    cards are by Wally Simon. The coastline is from Natural Earth (public domain). Rivers, borders,
    armies, briefs and goals are the Warmoot project’s own: the borders are approximate, and the
    goals are invented for play.
  </credit>

  <turn>Late January 1461</turn>
  <turn>Candlemas 1461</turn>
  <turn>Shrovetide 1461</turn>
  <turn>Late February 1461</turn>
  <turn>Early March 1461</turn>
  <turn>Mid-March 1461</turn>
  <turn>Palm Sunday 1461</turn>
  <turn>Easter 1461</turn>

  <side id="lancaster" name="Lancaster" colour="#b3282d" emblem="rose">
    <brief>
      Henry has been king since he was nine months old, and most of the peerage cannot imagine
      another. You have the numbers, the right, and the habit of winning. What you lack is the King
      himself, and London’s money.

      Your armies live on what they take, and every barn that they empty south of the Trent is worth
      a company to Warwick. Be quick, before Edward and he can join. In battle an order once given
      is hard to change, so choose the first with care; and let your bows do their work before the
      bills go in.
    </brief>

    <player id="margaret" name="Margaret of Anjou" role="Queen of England">
      <brief>
        You came to England at fifteen, with no dowry, to marry a man who should have been a monk.
        When your son was born his father sat for over a year without knowing him. Somebody had to
        be king, and they have never forgiven you for it.

        The boy is seven. Warwick has put it about that he is a bastard, and Parliament has given
        away his crown. You have just come from Scotland, where you bargained for help with Berwick
        as the price; your English friends need not hear of that. You do not lead charges, but this
        army goes where you say.
      </brief>
      <goal points="3" town="london">Win London, and bring your son into Westminster.</goal>
      <goal points="2">Get King Henry out of Yorkist hands.</goal>
      <goal points="1" town="coventry">Win back Coventry, where you kept your court.</goal>
      <force id="northerners" name="The Queen’s Host" area="york" movement="3" attacks="2" break-point="3">
        <stands type="blade" general="yes"/>
        <stands type="spear" count="3"/>
        <stands type="pike" count="2"/>
        <stands type="bow"/>
        <stands type="light-cavalry" count="2"/>
      </force>
    </player>

    <player id="somerset" name="Somerset" role="Henry Beaufort, Duke of Somerset">
      <brief>
        At nineteen you were carried out of St Albans in a cart, too badly hurt to walk, while your
        father lay dead outside the Castle inn. York and the Nevilles did that. At Wakefield you
        paid York and old Salisbury. There remains Warwick, who also kept you out of Calais and made
        you look a fool.

        You are barely twenty-five, and the best commander that the Queen has. At your elbow is
        Andrew Trollope of the Calais garrison, who changed sides at Ludford and knows how Warwick
        thinks: slowly, and facing the wrong way.
      </brief>
      <goal points="3">Command in a battle that defeats Warwick’s own army.</goal>
      <goal points="2" town="york">Keep York, and the heads on Micklegate Bar.</goal>
      <goal points="1">Persuade a Yorkist captain to betray his lord.</goal>
      <force id="beaufort" name="Somerset’s Battle" area="pontefract" movement="3" attacks="2" break-point="3">
        <stands type="blade" count="2" general="yes"/>
        <stands type="spear" count="3"/>
        <stands type="pike"/>
        <stands type="bow" count="2"/>
        <stands type="cavalry"/>
      </force>
    </player>

    <player id="jasper" name="Jasper Tudor" role="Earl of Pembroke">
      <brief>
        Your mother was Henry V’s widow and your father, Owen, her Welsh servant. The King might
        have been ashamed of such a half-brother. He made you an earl instead, and you will never
        desert him.

        The Earl of Wiltshire has landed with Frenchmen, Bretons and Irish, who cannot understand
        your Welshmen or each other; he is said to be the handsomest knight in England, and the
        quickest off a field. Edward lies between you and the Queen. Behind you, in Pembroke Castle,
        is your dead brother’s boy Henry, just turning four. He is nobody of importance, but he is
        yours to guard.
      </brief>
      <goal points="3" town="pembroke">Keep Pembroke, and little Henry Tudor.</goal>
      <goal points="2" town="ludlow">Take Ludlow, the heart of York’s power in the March.</goal>
      <goal points="1">Bring your army into the same area as the Queen’s.</goal>
      <force id="welsh" name="Tudor’s Welshmen" area="pembroke" movement="3" attacks="2" break-point="3">
        <stands type="blade" general="yes"/>
        <stands type="spear" count="2"/>
        <stands type="pike" count="2"/>
        <stands type="bow" count="3"/>
      </force>
    </player>
  </side>

  <side id="york" name="York" colour="#2b5fa8" emblem="sun">
    <brief>
      Edward and Warwick have been attainted once already, and none of you can hope for a pardon
      now. Until now you have claimed to be the King’s loyal subjects, at war only with his bad
      advisers. That story works while you hold the King. If you lose him, you will need another
      king.

      The south is terrified of the northerners, and you should keep it so: fear opens purses and
      shuts gates. But your three armies are a long way apart, and the Queen’s two are together. In
      battle, trust your men-at-arms, and do not trust handguns in the wet.
    </brief>

    <player id="edward" name="Edward of March" role="Heir of Richard of York">
      <brief>
        You were keeping Christmas in the west when they told you that your father was dead, and
        your brother Edmund too, cut down as he fled. Edmund was seventeen. You grew up together at
        Ludlow.

        You are eighteen, six feet four, and by Act of Parliament heir to the throne. The men of the
        March will follow you anywhere, so long as you deal first with the Welsh army at their
        backs. Your cousin Warwick has taught you everything, and will expect to go on doing so. A
        crown that he hands you will be his. Win one.
      </brief>
      <goal points="3">Win a battle in command, and then be acclaimed king.</goal>
      <goal points="2" town="york">Take York, and bury your father’s head.</goal>
      <goal points="1" town="ludlow">Keep Ludlow, your boyhood home.</goal>
      <force id="marchers" name="Men of the March" area="gloucester" movement="3" attacks="2" break-point="4">
        <stands type="blade" count="2" general="yes"/>
        <stands type="spear" count="3"/>
        <stands type="pike"/>
        <stands type="bow" count="2"/>
        <stands type="cavalry"/>
      </force>
    </player>

    <player id="warwick" name="Warwick" role="Richard Neville, Earl of Warwick">
      <brief>
        You are the richest earl in England, Captain of Calais, and the darling of London, where any
        man with a friend in your kitchen may carry off as much meat as will go on a dagger. Your
        brother is Chancellor. The King signs what you put before him.

        Your father was beheaded at Pontefract the day after Wakefield, and you mean to have blood
        for it. You have Burgundian handgunners, and ingenious nets and spiked shields to stand
        behind. Young Edward is a fine lad, and will do very well, provided that everybody
        understands who governs.
      </brief>
      <goal points="3" town="london">Keep London, whose merchants have lent you everything.</goal>
      <goal points="2">End with a king, either one, in your own keeping or publicly in your debt.</goal>
      <goal points="1" town="coventry">Keep Coventry, ten miles from your own castle.</goal>
      <force id="nevilles" name="The Ragged Staff" area="london" movement="3" attacks="2" break-point="3">
        <stands type="blade" general="yes"/>
        <stands type="spear" count="3"/>
        <stands type="pike"/>
        <stands type="bow" count="2"/>
        <stands type="gunpowder"/>
        <stands type="cavalry"/>
      </force>
    </player>

    <player id="norfolk" name="Norfolk" role="John Mowbray, Duke of Norfolk">
      <brief>
        You are Earl Marshal of England, and have spent ten years arriving just too late. You
        reached the first battle of St Albans the day after it was fought. People call this cunning,
        and it has kept your head on.

        Now you have chosen, and there is no way back. You are forty-five and ill, and doubt that
        you will see another winter; your son is sixteen. The gentry of East Anglia turn out slowly,
        and want to know what is in it for them. So do you. Just once, though, you would like to
        arrive when it matters.
      </brief>
      <goal points="3">Fight in a victory beside Edward or Warwick.</goal>
      <goal points="2">End with at least five stands to leave to your son.</goal>
      <goal points="1">Have Caister Castle, which the Pastons hold, publicly promised to you.</goal>
      <force id="mowbrays" name="East Anglians" area="anglia" movement="3" attacks="2" break-point="3">
        <stands type="blade" general="yes"/>
        <stands type="spear" count="3"/>
        <stands type="pike"/>
        <stands type="bow" count="2"/>
      </force>
    </player>
  </side>

  <town id="london" name="London" area="london" x="1033" y="767" owner="york" fortification="1"/>
  <town id="coventry" name="Coventry" area="coventry" x="810" y="542" owner="york"/>
  <town id="ludlow" name="Ludlow" area="march" x="623" y="552" owner="york"/>
  <town id="york" name="York" area="york" x="872" y="149" owner="lancaster" fortification="1"/>
  <town id="chester" name="Chester" area="cheshire" x="599" y="344" owner="lancaster"/>
  <town id="pembroke" name="Pembroke" area="pembroke" x="279" y="718" owner="lancaster"/>

  <template id="array" rating="strong">
    <text>{force}: commissioners of array bring in the shire’s archers</text>
    <add-stands type="bow"/>
  </template>
  <template id="arrows" rating="strong">
    <text>{force}: carts come up with fresh sheaves of arrows</text>
    <change-rating attacks="+1" duration="next-battle"/>
  </template>
  <template id="horse" rating="average">
    <text>{force}: the commander kills his horse, and swears to stay with the foot</text>
    <change-rating break-point="+1" duration="next-battle"/>
  </template>
  <template id="captains" rating="average">
    <text>{force}: old captains from the French wars take the companies in hand</text>
    <change-rating movement="+1"/>
  </template>
  <template id="snow" rating="weak" hostile="yes">
    <text>{force}: the wind drives snow into the archers’ faces</text>
    <change-rating attacks="-1" duration="next-battle"/>
  </template>
  <template id="bridge" rating="average" hostile="yes">
    <text>{force}: the bridge ahead is broken, and the river is in flood</text>
    <halt/>
    <change-rating movement="-1" duration="1"/>
  </template>
  <template id="night-march" rating="average" side="lancaster">
    <text>{force}: a night march, by a road that nobody is watching</text>
    <hide/>
  </template>
  <template id="borderers" rating="average" side="lancaster">
    <text>{force}: borderers ride in, on a promise of plunder</text>
    <add-stands type="light-cavalry"/>
  </template>
  <template id="treason" rating="weak" side="lancaster" hostile="yes">
    <text>{force}: a captain will not fight his anointed king, and takes his men home</text>
    <remove-stands count="1"/>
    <change-rating break-point="-1" duration="next-battle"/>
  </template>
  <template id="three-suns" rating="weak" side="york">
    <text>{force}: three suns rise at dawn, and are declared to be the Trinity</text>
    <change-rating attacks="+1" break-point="+1" duration="next-battle"/>
  </template>
  <template id="loan" rating="average" side="york">
    <text>{force}: a loan from the City hires Burgundian handgunners</text>
    <add-stands type="gunpowder"/>
  </template>
  <template id="plunder" rating="average" side="york" hostile="yes">
    <text>{force}: men slip away home with their plunder</text>
    <remove-stands count="1"/>
  </template>

  <fact>King Henry is in Warwick’s keeping, and goes wherever Warwick’s army goes.</fact>
  <fact>
    The Queen’s army is unpaid, and the south believes that it has been promised the plunder of
    everything below the Trent.
  </fact>
  <fact>
    It is a hard winter. The rivers are high, and no army can stay long in one place and eat.
  </fact>

  <reminder turn="2">
    At Candlemas in 1461 three suns were seen near Mortimer’s Cross, and Edward beat Jasper Tudor.
    Rate an argument from an omen one step stronger this turn.
  </reminder>
  <reminder turn="3">
    If Warwick loses a battle, ask what becomes of the King. After the second battle of St Albans he
    is said to have been found under a tree, laughing and singing.
  </reminder>
  <reminder turn="5">
    Edward was acclaimed on 4 March. An argument that he is made king is strong if he is in London
    with a victory behind him, and weak otherwise.
  </reminder>
  <reminder turn="7">
    Palm Sunday, the day of Towton. It is snowing, and both sides have ordered that no quarter be
    given. Ask what becomes of each beaten lord.
  </reminder>

  <!-- A conic projection about 52.58°N 1.9°W. A kilometre is 2.3 units. -->
  <map width="1500" height="1000">
    <area id="north" name="The North" terrain="hills" x="735" y="52">
      606,133 615,126 626,122 638,120 651,123 664,122 675,116 687,127 702,134 718,131 732,124
      748,121 764,121 770,109 782,101 792,91 796,78 806,72 819,70 830,72 842,70 853,75 865,75 873,78
      882,77 891,76 898,70 913,70 927,62 938,53 953,50 960,46 956,40 936,22 929,11 923,5 917,1 915,0
      501,0 501,10 503,17 505,22 509,28 522,48 528,64 531,70 544,85 550,95 561,104 569,107 573,107
      581,101 589,97 595,95 604,95 607,98 610,109 609,120
    </area>
    <area id="york" name="York" terrain="plain" x="899" y="139">
      766,130 771,138 777,145 785,149 791,155 795,163 803,166 811,171 819,179 830,184 840,183
      851,185 858,186 871,187 881,187 890,192 900,191 910,193 919,194 927,199 932,210 943,217
      954,222 966,220 978,216 990,217 988,216 979,215 965,216 960,216 942,210 942,209 956,208
      964,210 969,209 991,205 995,206 1003,213 1004,215 1015,222 1023,226 1031,228 1043,230 1049,232
      1050,231 1042,211 1042,210 1032,196 1024,186 1021,178 1013,164 1004,140 1002,134 1003,131
      1009,119 1018,108 1017,104 999,90 986,75 975,67 972,62 964,53 960,46 953,50 938,53 927,62
      913,70 898,70 891,76 882,77 873,78 865,75 853,75 842,70 830,72 819,70 806,72 796,78 792,91
      782,101 770,109 764,121
    </area>
    <area id="pontefract" name="Pontefract" terrain="river" x="833" y="241">
      702,134 702,143 698,152 701,160 701,170 711,182 712,198 721,206 724,217 725,229 732,238
      738,248 741,259 750,266 755,277 759,276 771,282 782,286 789,296 800,301 812,303 821,298
      832,297 842,294 850,287 861,288 872,284 886,286 898,293 911,290 925,293 923,283 925,273
      929,264 931,254 930,244 933,235 940,227 943,217 932,210 927,199 919,194 910,193 900,191
      890,192 881,187 871,187 858,186 851,185 840,183 830,184 819,179 811,171 803,166 795,163
      791,155 785,149 777,145 771,138 766,130 764,121 748,121 732,124 718,131
    </area>
    <area id="lancashire" name="Lancashire" terrain="marsh" x="638" y="196">
      702,134 687,127 675,116 664,122 651,123 638,120 626,122 615,126 606,133 605,141 602,147
      599,150 589,157 584,161 582,164 580,181 581,195 582,199 586,203 594,206 595,209 587,223
      581,237 577,243 576,247 575,261 577,269 577,270 579,272 591,275 598,276 609,280 621,287
      635,291 648,295 662,294 672,290 682,291 692,291 702,294 710,288 720,287 730,289 740,288
      747,281 755,277 750,266 741,259 738,248 732,238 725,229 724,217 721,206 712,198 711,182
      701,170 701,160 698,152 702,143
    </area>
    <area id="cheshire" name="Chester" terrain="plain" x="628" y="360">
      530,304 530,317 525,332 528,348 530,364 523,378 524,388 520,397 519,407 520,416 530,430
      532,446 548,445 562,439 577,433 590,424 603,420 616,420 628,426 641,426 653,428 666,427
      674,414 686,405 694,400 699,393 707,389 716,387 724,376 729,363 729,353 725,344 726,334
      731,325 730,315 732,306 734,296 740,288 730,289 720,287 710,288 702,294 692,291 682,291
      672,290 662,294 648,295 635,291 621,287 609,280 598,276 591,275 579,272 577,270 580,277
      585,284 590,295 595,302 599,305 605,308 614,309 620,313 619,314 611,317 606,318 598,316
      596,314 593,308 588,300 581,293 576,285 573,285 560,292 559,294 564,307 567,324 566,324
      559,317 545,308 536,304 531,304
    </area>
    <area id="gwynedd" name="Gwynedd" terrain="mountains" x="452" y="410">
      424,465 435,469 446,473 457,472 468,468 480,469 491,466 501,461 513,460 524,463 527,454
      532,446 530,430 520,416 519,407 520,397 524,388 523,378 530,364 528,348 525,332 530,317
      530,304 522,305 517,306 510,310 484,316 476,316 464,314 459,314 447,318 413,333 403,339
      386,354 380,363 375,375 367,385 347,398 338,406 326,423 325,427 325,432 328,433 337,432
      341,431 355,422 377,413 383,413 396,409 406,410 411,410 413,412 414,420 412,432 413,437
      418,450 421,463 421,465; 366,342 369,344 373,351 376,352 388,346 400,333 417,322 423,315
      421,313 407,310 395,297 387,284 384,281 377,280 365,280 362,281 350,288 349,290 350,298
      350,306 348,319 354,334 358,340 361,342
    </area>
    <area id="powys" name="Brecon" terrain="mountains" x="504" y="639">
      409,545 415,555 415,564 418,573 425,579 430,586 433,596 431,606 426,615 426,625 430,634
      429,644 440,653 447,666 453,667 464,673 475,685 490,689 506,694 517,694 527,690 539,683
      548,671 561,661 555,647 553,632 556,618 553,603 549,594 549,584 540,570 539,558 544,549
      545,538 545,527 542,517 539,503 531,491 530,476 524,463 513,460 501,461 491,466 480,469
      468,468 457,472 446,473 435,469 424,465 421,465 417,478 416,485 416,490 418,498 421,502
      427,505 428,508 422,515 417,524 414,529 410,544
    </area>
    <area id="pembroke" name="Pembroke" terrain="coast" x="328" y="672">
      400,728 402,720 411,716 418,711 422,702 428,696 433,688 439,682 442,673 447,666 440,653
      429,644 430,634 426,625 426,615 431,606 433,596 430,586 425,579 418,573 415,564 415,555
      409,545 401,561 391,570 378,578 366,589 347,595 339,600 323,611 302,621 280,628 271,629
      255,636 239,646 237,649 231,658 226,663 227,666 232,669 235,673 238,681 239,685 238,700
      239,703 253,717 267,726 276,730 279,730 291,724 306,719 319,710 329,705 347,704 358,706
      362,709 370,717 375,720 387,725
    </area>
    <area id="glamorgan" name="Glamorgan" terrain="hills" x="522" y="746">
      392,737 388,745 385,749 386,751 400,751 413,750 426,746 436,746 439,747 455,758 465,771
      489,793 499,797 521,800 531,800 542,794 550,788 558,778 570,768 587,759 606,753 615,752
      620,750 623,747 622,744 628,728 640,716 641,706 647,697 644,684 633,682 622,683 612,678
      601,676 592,670 582,667 572,661 561,661 548,671 539,683 527,690 517,694 506,694 490,689
      475,685 464,673 453,667 447,666 442,673 439,682 433,688 428,696 422,702 418,711 411,716
      402,720 400,728 401,728 401,730 395,734 393,735
    </area>
    <area id="march" name="Ludlow" terrain="hills" x="618" y="570">
      524,463 530,476 531,491 539,503 542,517 545,527 545,538 544,549 539,558 540,570 549,584
      549,594 553,603 556,618 553,632 555,647 561,661 572,661 582,667 592,670 601,676 612,678
      622,683 633,682 644,684 652,676 655,666 659,650 657,642 658,633 658,624 662,617 663,606
      669,597 675,588 684,581 687,571 693,562 688,554 686,546 689,537 687,529 687,517 689,508
      694,501 692,491 686,482 683,473 684,462 681,453 677,444 669,437 666,427 653,428 641,426
      628,426 616,420 603,420 590,424 577,433 562,439 548,445 532,446 527,454
    </area>
    <area id="gloucester" name="Gloucester" terrain="river" x="711" y="690">
      612,775 624,778 637,785 646,797 660,803 670,814 685,818 694,829 707,836 711,826 719,818
      726,809 735,803 746,800 755,793 760,783 769,776 770,771 770,769 771,769 774,758 774,747
      778,731 776,715 776,699 783,684 786,673 786,662 787,661 788,655 791,645 790,634 785,623
      776,616 767,607 757,601 750,595 741,590 732,589 723,584 714,582 706,576 701,567 693,562
      687,571 684,581 675,588 669,597 663,606 662,617 658,624 658,633 657,642 659,650 655,666
      652,676 644,684 647,697 641,706 640,716 628,728 622,744 623,747 638,736 652,723 663,716
      664,717 658,727 655,732 637,749 624,764 615,772
    </area>
    <area id="stafford" name="Stafford" terrain="forest" x="742" y="432">
      666,427 669,437 677,444 681,453 684,462 683,473 686,482 692,491 694,501 704,501 714,497
      722,491 733,490 742,484 752,483 763,481 773,485 787,482 797,473 803,466 811,461 812,452
      817,444 816,431 809,420 811,403 815,387 823,372 822,361 824,350 825,338 820,326 815,315
      812,303 800,301 789,296 782,286 771,282 759,276 755,277 747,281 740,288 734,296 732,306
      730,315 731,325 726,334 725,344 729,353 729,363 724,376 716,387 707,389 699,393 694,400
      686,405 674,414
    </area>
    <area id="nottingham" name="Nottingham" terrain="forest" x="872" y="393">
      812,303 815,315 820,326 825,338 824,350 822,361 823,372 815,387 811,403 809,420 816,431
      817,444 829,444 840,449 852,446 863,448 875,447 887,450 899,450 910,456 922,444 928,429
      934,419 938,407 941,395 941,383 937,373 931,365 932,356 928,348 927,338 924,329 924,319
      928,310 927,296 925,293 911,290 898,293 886,286 872,284 861,288 850,287 842,294 832,297
      821,298
    </area>
    <area id="lincoln" name="Lincoln" terrain="plain" x="985" y="328">
      925,293 927,296 928,310 924,319 924,329 927,338 928,348 932,356 931,365 937,373 941,383
      951,382 961,387 970,382 980,382 990,384 999,381 1007,376 1017,373 1026,370 1036,370 1045,374
      1055,373 1065,373 1074,375 1078,374 1085,367 1092,350 1092,346 1089,334 1086,323 1079,305
      1070,295 1054,270 1040,261 1028,251 1011,238 1000,225 992,218 990,217 978,216 966,220 954,222
      943,217 940,227 933,235 930,244 931,254 929,264 925,273 923,283
    </area>
    <area id="coventry" name="Coventry" terrain="forest" x="812" y="558">
      693,562 701,567 706,576 714,582 723,584 732,589 741,590 750,595 757,601 767,607 776,616
      785,623 790,634 800,629 807,619 816,612 827,609 836,603 848,602 856,594 866,589 875,582
      885,578 886,578 892,565 901,554 904,539 911,526 912,514 916,502 916,490 911,479 913,467
      910,456 899,450 887,450 875,447 863,448 852,446 840,449 829,444 817,444 812,452 811,461
      803,466 797,473 787,482 773,485 763,481 752,483 742,484 733,490 722,491 714,497 704,501
      694,501 689,508 687,517 687,529 689,537 686,546 688,554
    </area>
    <area id="stamford" name="Stamford" terrain="plain" x="973" y="493">
      886,578 900,584 910,597 917,611 930,620 945,620 960,616 967,610 975,606 984,603 993,605
      1004,599 1010,589 1018,581 1021,572 1026,562 1026,552 1033,544 1037,535 1048,528 1057,517
      1054,504 1054,491 1059,477 1061,461 1066,450 1067,437 1074,430 1059,420 1049,414 1049,412
      1057,398 1076,375 1078,374 1074,375 1065,373 1055,373 1045,374 1036,370 1026,370 1017,373
      1007,376 999,381 990,384 980,382 970,382 961,387 951,382 941,383 941,395 938,407 934,419
      928,429 922,444 910,456 913,467 911,479 916,490 916,502 912,514 911,526 904,539 901,554
      892,565
    </area>
    <area id="anglia" name="East Anglia" terrain="plain" x="1220" y="510">
      1057,517 1072,522 1085,529 1097,539 1111,545 1115,560 1126,571 1124,580 1121,589 1123,598
      1122,608 1123,617 1128,626 1129,635 1128,645 1139,653 1151,658 1165,659 1178,663 1190,670
      1199,681 1212,683 1224,690 1235,686 1245,676 1247,672 1246,664 1245,659 1238,647 1238,645
      1240,644 1244,643 1251,646 1253,646 1275,627 1286,614 1292,604 1294,594 1295,581 1297,575
      1300,561 1310,530 1312,512 1312,498 1309,472 1304,461 1296,445 1276,427 1254,412 1240,406
      1227,399 1216,396 1202,395 1182,397 1164,393 1144,392 1133,393 1127,394 1124,396 1118,402
      1110,417 1100,430 1093,436 1090,437 1085,437 1081,436 1074,430 1067,437 1066,450 1061,461
      1059,477 1054,491 1054,504
    </area>
    <area id="albans" name="St Albans" terrain="hills" x="995" y="664">
      930,620 920,633 916,648 916,664 910,679 907,690 907,702 908,714 913,726 918,737 926,741
      931,749 941,752 951,749 961,749 971,746 986,741 993,734 1001,730 1016,723 1031,722 1043,714
      1055,704 1061,694 1064,683 1070,676 1079,670 1091,664 1105,660 1115,650 1128,645 1129,635
      1128,626 1123,617 1122,608 1123,598 1121,589 1124,580 1126,571 1115,560 1111,545 1097,539
      1085,529 1072,522 1057,517 1048,528 1037,535 1033,544 1026,552 1026,562 1021,572 1018,581
      1010,589 1004,599 993,605 984,603 975,606 967,610 960,616 945,620
    </area>
    <area id="oxford" name="Oxford" terrain="river" x="850" y="710">
      769,776 778,783 789,786 798,792 803,802 806,813 814,821 821,830 830,835 845,839 859,847
      872,845 884,838 898,840 911,836 918,826 920,815 924,804 923,793 926,782 931,771 934,760
      931,749 926,741 918,737 913,726 908,714 907,702 907,690 910,679 916,664 916,648 920,633
      930,620 917,611 910,597 900,584 886,578 885,578 875,582 866,589 856,594 848,602 836,603
      827,609 816,612 807,619 800,629 790,634 791,645 788,655 787,661 786,662 786,673 783,684
      776,699 776,715 778,731 774,747 774,758 771,769 770,769 770,771
    </area>
    <area id="london" name="London" terrain="plain" x="1034" y="783">
      911,836 926,842 937,854 951,864 959,878 971,868 984,862 999,861 1011,852 1024,853 1035,847
      1043,850 1052,852 1060,849 1069,850 1079,847 1087,840 1092,831 1093,821 1098,812 1106,806
      1115,796 1128,792 1142,790 1150,785 1148,781 1145,776 1142,774 1136,772 1131,771 1122,773
      1121,772 1127,768 1140,762 1160,760 1174,756 1181,752 1188,747 1189,744 1191,735 1193,729
      1193,725 1190,719 1187,715 1170,708 1169,706 1183,695 1195,688 1199,687 1217,691 1222,691
      1224,690 1212,683 1199,681 1190,670 1178,663 1165,659 1151,658 1139,653 1128,645 1115,650
      1105,660 1091,664 1079,670 1070,676 1064,683 1061,694 1055,704 1043,714 1031,722 1016,723
      1001,730 993,734 986,741 971,746 961,749 951,749 941,752 931,749 934,760 931,771 926,782
      923,793 924,804 920,815 918,826
    </area>
    <area id="kent" name="Kent" terrain="forest" x="1163" y="855">
      959,878 958,888 953,897 955,908 954,918 953,929 950,939 954,949 955,951 966,947 979,946
      994,947 1013,945 1028,945 1045,947 1056,951 1069,954 1086,954 1099,952 1104,951 1113,945
      1119,943 1137,931 1148,926 1164,921 1175,910 1180,908 1195,908 1204,909 1207,907 1210,896
      1218,881 1221,878 1255,860 1267,852 1272,844 1274,834 1271,811 1273,800 1273,796 1269,794
      1266,793 1257,792 1219,800 1203,799 1189,800 1173,800 1160,796 1154,791 1150,785 1142,790
      1128,792 1115,796 1106,806 1098,812 1093,821 1092,831 1087,840 1079,847 1069,850 1060,849
      1052,852 1043,850 1035,847 1024,853 1011,852 999,861 984,862 971,868
    </area>
    <area id="wessex" name="Wessex" terrain="plain" x="782" y="875">
      699,851 700,867 695,877 687,885 678,890 670,897 665,907 657,915 651,923 650,932 646,941
      640,948 636,959 628,969 628,982 627,983 639,993 644,996 648,998 654,998 663,1000 666,999
      672,993 680,992 693,994 713,1000 718,1000 727,1000 733,999 739,994 738,991 732,980 730,972
      732,970 740,972 753,973 772,968 780,967 795,968 800,968 808,965 823,954 834,949 839,947
      840,944 830,927 840,933 846,935 863,937 881,940 903,949 913,955 917,956 926,958 940,956
      955,951 954,949 950,939 953,929 954,918 955,908 953,897 958,888 959,878 951,864 937,854
      926,842 911,836 898,840 884,838 872,845 859,847 845,839 830,835 821,830 814,821 806,813
      803,802 798,792 789,786 778,783 769,776 760,783 755,793 746,800 735,803 726,809 719,818
      711,826 707,836; 863,999 867,995 869,989 872,985 883,978 883,976 873,967 854,962 847,958
      843,958 830,969 825,972 814,975 811,977 805,983 805,984 814,985 828,992 836,998 838,1000
      862,1000
    </area>
    <area id="west" name="West Country" terrain="hills" x="559" y="898">
      468,837 453,836 446,836 427,837 394,844 388,846 384,860 376,876 370,885 367,887 351,890
      339,895 333,897 331,900 330,913 320,950 316,954 307,961 293,982 283,990 276,994 273,998
      272,1000 503,1000 507,993 510,991 524,989 540,982 557,978 572,970 577,970 592,970 617,978
      627,983 628,982 628,969 636,959 640,948 646,941 650,932 651,923 657,915 665,907 670,897
      678,890 687,885 695,877 700,867 699,851 707,836 694,829 685,818 670,814 660,803 646,797
      637,785 624,778 612,775 603,785 593,798 586,807 570,833 564,840 556,845 543,848 527,847
      518,848 508,846 495,845 486,842 473,839
    </area>

    <route from="north" to="york"/>
    <route from="north" to="pontefract" kind="crossing"/>
    <route from="north" to="lancashire" kind="pass"/>
    <route from="york" to="pontefract" kind="crossing"/>
    <route from="york" to="lincoln" kind="crossing"/>
    <route from="pontefract" to="lancashire" kind="pass"/>
    <route from="pontefract" to="stafford"/>
    <route from="pontefract" to="nottingham"/>
    <route from="pontefract" to="lincoln" kind="crossing"/>
    <route from="lancashire" to="cheshire"/>
    <route from="cheshire" to="gwynedd"/>
    <route from="cheshire" to="march" kind="crossing"/>
    <route from="cheshire" to="stafford" kind="crossing"/>
    <route from="gwynedd" to="powys" kind="pass"/>
    <route from="powys" to="pembroke"/>
    <route from="powys" to="glamorgan" kind="pass"/>
    <route from="powys" to="march"/>
    <route from="pembroke" to="glamorgan"/>
    <route from="glamorgan" to="march"/>
    <route from="glamorgan" to="gloucester" kind="crossing"/>
    <route from="march" to="gloucester" kind="crossing"/>
    <route from="march" to="stafford" kind="crossing"/>
    <route from="march" to="coventry" kind="crossing"/>
    <route from="gloucester" to="coventry"/>
    <route from="gloucester" to="oxford"/>
    <route from="gloucester" to="wessex"/>
    <route from="gloucester" to="west"/>
    <route from="stafford" to="nottingham"/>
    <route from="stafford" to="coventry" kind="crossing"/>
    <route from="nottingham" to="lincoln" kind="crossing"/>
    <route from="nottingham" to="coventry"/>
    <route from="nottingham" to="stamford"/>
    <route from="lincoln" to="stamford"/>
    <route from="coventry" to="stamford"/>
    <route from="coventry" to="oxford"/>
    <route from="stamford" to="anglia"/>
    <route from="stamford" to="albans"/>
    <route from="stamford" to="oxford"/>
    <route from="anglia" to="albans"/>
    <route from="anglia" to="london"/>
    <route from="albans" to="oxford"/>
    <route from="albans" to="london"/>
    <route from="oxford" to="london"/>
    <route from="oxford" to="wessex"/>
    <route from="london" to="kent"/>
    <route from="london" to="wessex"/>
    <route from="kent" to="wessex"/>
    <route from="wessex" to="west"/>
    <route from="glamorgan" to="west" kind="sea"/>

    <sea>
      0,1000 272,1000 273,998 276,994 283,990 293,982 307,961 316,954 320,950 330,913 331,900
      333,897 339,895 351,890 367,887 370,885 376,876 384,860 388,846 394,844 427,837 453,836
      468,837 486,842 495,845 508,846 518,848 527,847 543,848 556,845 564,840 570,833 586,807
      593,798 603,785 615,772 624,764 637,749 655,732 658,727 664,717 663,716 652,723 638,736
      620,750 615,752 606,753 587,759 570,768 558,778 550,788 542,794 531,800 521,800 499,797
      489,793 465,771 455,758 439,747 436,746 426,746 413,750 400,751 386,751 385,749 388,745
      392,737 395,734 401,730 401,728 387,725 375,720 370,717 362,709 358,706 347,704 329,705
      319,710 306,719 291,724 279,730 276,730 267,726 253,717 239,703 238,700 239,685 238,681
      235,673 232,669 227,666 226,663 231,658 237,649 239,646 255,636 271,629 280,628 302,621
      323,611 339,600 347,595 366,589 378,578 391,570 401,561 410,544 414,529 417,524 422,515
      428,508 427,505 421,502 418,498 416,490 416,485 417,478 421,463 418,450 413,437 412,432
      414,420 413,412 411,410 406,410 396,409 383,413 377,413 355,422 341,431 337,432 328,433
      325,432 325,427 326,423 338,406 347,398 367,385 375,375 380,363 386,354 403,339 413,333
      447,318 459,314 464,314 476,316 484,316 510,310 517,306 522,305 531,304 536,304 545,308
      559,317 566,324 567,324 564,307 559,294 560,292 573,285 576,285 581,293 588,300 593,308
      596,314 598,316 606,318 611,317 619,314 620,313 614,309 605,308 599,305 595,302 590,295
      585,284 580,277 577,269 575,261 576,247 577,243 581,237 587,223 595,209 594,206 586,203
      582,199 581,195 580,181 582,164 584,161 589,157 599,150 602,147 605,141 609,120 610,109 607,98
      604,95 595,95 589,97 581,101 573,107 569,107 561,104 550,95 544,85 531,70 528,64 522,48 509,28
      505,22 503,17 501,10 501,0 224,0 224,4 222,13 220,13 210,1 210,0 198,0 199,5 199,16 197,29
      199,31 202,32 209,33 210,35 206,47 203,54 200,57 185,63 171,64 169,66 161,82 151,100 148,103
      140,108 135,110 126,108 113,102 112,102 115,111 116,116 115,118 108,119 97,117 93,118 90,122
      88,126 88,136 89,144 90,149 98,163 103,201 113,228 113,250 112,257 111,277 109,281 109,285
      109,295 111,309 116,328 116,337 120,355 122,382 120,392 119,396 114,403 109,416 99,430 92,448
      87,471 85,490 81,500 70,518 57,530 47,535 46,538 50,545 57,556 62,562 62,564 54,569 45,573
      35,576 29,576 9,569 0,568; 359,103 348,116 344,117 337,114 332,113 324,114 322,112 329,99
      330,91 335,79 337,75 347,67 354,54 363,41 375,32 378,31 382,32 385,35 388,49 389,65 388,69
      383,76 376,89 368,96; 358,340 354,334 348,319 350,306 350,298 349,290 350,288 362,281 365,280
      377,280 384,281 387,284 395,297 407,310 421,313 423,315 417,322 400,333 388,346 376,352
      373,351 369,344 366,342 361,342; 1500,0 915,0 917,1 923,5 929,11 936,22 956,40 964,53 972,62
      975,67 986,75 999,90 1017,104 1018,108 1009,119 1003,131 1002,134 1004,140 1013,164 1021,178
      1024,186 1032,196 1042,210 1050,231 1049,232 1043,230 1031,228 1023,226 1015,222 1003,213
      995,206 991,205 969,209 964,210 956,208 942,209 942,210 960,216 965,216 979,215 988,216
      992,218 1000,225 1011,238 1028,251 1040,261 1054,270 1070,295 1079,305 1086,323 1089,334
      1092,346 1092,350 1085,367 1076,375 1057,398 1049,412 1049,414 1059,420 1081,436 1085,437
      1090,437 1093,436 1100,430 1110,417 1118,402 1124,396 1127,394 1133,393 1144,392 1164,393
      1182,397 1202,395 1216,396 1227,399 1240,406 1254,412 1276,427 1296,445 1304,461 1309,472
      1312,498 1312,512 1310,530 1300,561 1297,575 1295,581 1294,594 1292,604 1286,614 1275,627
      1253,646 1251,646 1244,643 1240,644 1238,645 1238,647 1245,659 1246,664 1247,672 1245,676
      1235,686 1222,691 1217,691 1199,687 1195,688 1183,695 1169,706 1170,708 1187,715 1190,719
      1193,725 1193,729 1191,735 1189,744 1188,747 1181,752 1174,756 1160,760 1140,762 1127,768
      1121,772 1122,773 1131,771 1136,772 1142,774 1145,776 1148,781 1154,791 1160,796 1173,800
      1189,800 1203,799 1219,800 1257,792 1266,793 1269,794 1273,796 1273,800 1271,811 1274,834
      1272,844 1267,852 1255,860 1221,878 1218,881 1210,896 1207,907 1204,909 1195,908 1180,908
      1175,910 1164,921 1148,926 1137,931 1119,943 1113,945 1104,951 1099,952 1086,954 1069,954
      1056,951 1045,947 1028,945 1013,945 994,947 979,946 966,947 940,956 926,958 917,956 913,955
      903,949 881,940 863,937 846,935 840,933 830,927 840,944 839,947 834,949 823,954 808,965
      800,968 795,968 780,967 772,968 753,973 740,972 732,970 730,972 732,980 738,991 739,994
      733,999 727,1000 838,1000 836,998 828,992 814,985 805,984 805,983 811,977 814,975 825,972
      830,969 843,958 847,958 854,962 873,967 883,976 883,978 872,985 869,989 867,995 863,999
      862,1000 1308,1000 1306,992 1307,984 1306,964 1308,951 1310,945 1313,930 1320,917 1337,900
      1347,892 1359,886 1365,884 1380,881 1390,876 1418,868 1433,866 1440,864 1470,845 1482,832
      1500,821; 718,1000 713,1000 693,994 680,992 672,993 666,999 663,1000 654,998 648,998 644,996
      639,993 627,983 617,978 592,970 577,970 572,970 557,978 540,982 524,989 510,991 507,993
      503,1000
    </sea>
    <river name="Thames" size="3">
      730,725 736,727 742,731 749,728 756,730 763,732 770,731 776,727 783,725 794,722 805,724
      816,724 825,717 837,712 844,702 847,710 852,716 850,724 852,732 858,734 864,738 867,744
      873,747 873,760 876,773 881,778 887,780 893,783 900,783 903,776 904,769 907,763 912,757
      919,757 925,754 932,754 939,757 946,761 952,767 954,775 958,782 967,782 974,786 980,791
      984,799 992,792 1003,791 1008,784 1010,776 1017,774 1023,770 1030,769 1037,770 1047,774
      1059,775 1070,772 1081,774 1092,779 1105,777 1117,778 1128,775 1128,772
    </river>
    <river name="Severn" size="3">
      468,519 476,519 484,521 492,525 499,530 508,525 515,518 525,518 534,513 538,501 546,492
      553,482 563,476 568,469 570,461 578,459 585,453 594,453 603,456 611,463 620,466 630,472
      638,481 650,481 661,487 664,496 663,505 667,513 673,520 676,531 684,539 690,549 691,561
      690,571 694,581 699,591 700,601 698,613 701,624 707,635 708,647 703,655 696,661 693,670
      694,680 688,686 680,689 673,694 669,702 662,711 652,717 646,727 645,729
    </river>
    <river name="Trent" size="3">
      710,373 713,385 713,396 709,407 712,419 721,423 727,431 731,440 738,447 748,451 759,452
      769,455 778,462 783,455 792,451 793,442 799,434 811,436 822,433 833,427 845,426 849,418
      856,412 865,411 872,406 878,403 883,397 889,394 896,392 901,387 907,384 912,379 914,372
      912,365 911,358 914,351 915,344 914,337 916,330 917,323 921,316 921,307 917,298 917,288
      919,278 923,271 922,263 923,255 921,247 927,242 930,234 928,226 930,217 942,210
    </river>
    <river name="Ouse" size="2">
      698,59 707,57 715,57 724,57 732,61 740,64 748,69 756,71 765,70 771,72 775,78 780,83 783,89
      790,90 796,93 802,97 806,102 813,110 821,116 831,119 839,125 849,129 858,136 864,145 872,152
      869,160 868,167 870,175 870,183 875,189 882,193 886,200 892,205 902,209 912,207 922,209
      930,215 940,215 947,211
    </river>
    <river name="Aire" size="2">
      713,128 722,137 725,149 735,156 743,166 750,171 758,173 765,177 770,184 777,190 785,192
      794,192 802,194 814,197 822,206 833,211 844,211 852,212 858,216 865,213 873,213 886,214
      897,207
    </river>
    <river name="Wye" size="1">
      468,529 470,536 476,541 482,545 487,550 493,554 497,560 498,567 502,573 507,582 513,590
      518,599 520,609 522,618 527,625 532,632 540,637 549,636 557,629 563,623 571,618 579,617
      586,621 590,628 597,632 604,630 611,631 619,633 625,636 630,645 638,652 642,661 642,672
      638,678 631,682 630,690 625,697 628,709 624,721 626,733 629,742
    </river>
    <river name="Avon" size="1">
      889,540 882,543 875,543 868,544 861,540 856,545 849,548 842,550 835,550 824,553 814,559
      808,569 800,576 796,584 791,590 785,597 778,601 771,610 761,613 753,620 742,622 731,624
      724,632 715,638 708,647
    </river>
    <river name="Dee" size="1">
      483,421 495,419 505,412 517,407 524,396 537,398 549,403 562,401 575,402 582,398 587,391
      595,389 602,385 598,376 597,366 600,357 600,347 591,343 585,336 578,330 568,329 567,324
    </river>
    <river size="1">
      742,272 730,276 721,285 709,285 697,290 688,286 678,288 668,288 659,292 649,296 639,304
      629,309 617,309 616,311
    </river>
    <river size="1">
      686,90 685,97 686,104 688,111 692,117 693,124 695,131 696,139 693,145 687,148 682,152 676,156
      674,163 667,173 663,186 655,183 646,185 638,188 630,192 625,200 617,203 609,207 600,208
      595,209
    </river>
    <river name="Great Ouse" size="1">
      871,639 878,634 886,633 893,636 901,636 908,633 914,629 922,628 929,625 935,617 944,611
      951,604 955,594 965,595 974,599 984,602 991,609 993,602 992,595 995,588 1000,584 1004,579
      1010,575 1015,569 1016,563 1022,566 1029,566 1036,567 1042,565 1049,563 1055,565 1061,560
      1067,559 1069,552 1073,547 1077,542 1082,538 1086,532 1091,528 1091,521 1094,515 1095,505
      1100,497 1102,487 1101,477 1100,467 1102,458 1103,448 1099,439 1095,434
    </river>
    <river size="1">
      866,591 877,585 889,585 901,588 913,587 920,585 926,579 932,574 934,566 941,562 949,561
      952,553 959,549 968,540 972,527 978,516 978,503 991,501 1003,506 1014,501 1027,499 1033,489
      1044,483 1055,480 1065,473 1069,463 1071,452 1069,441 1071,430 1072,429
    </river>
    <river size="1">
      463,593 461,599 456,604 456,611 455,617 452,623 452,630 455,636 454,643 446,651 440,660
      432,668 422,672 410,673 398,671 385,673 375,679 374,686 370,692 364,697 361,703 359,707
    </river>
    <river size="1">
      1171,431 1181,437 1188,446 1200,449 1210,455 1218,462 1229,465 1238,470 1245,479 1255,478
      1264,482 1271,490 1281,492 1288,490 1296,490 1303,487 1308,481 1310,481
    </river>
    <river size="1">
      766,816 761,825 761,834 760,843 763,852 764,861 768,869 770,878 768,887 773,897 773,908
      776,918 773,929 768,939 766,950 770,960 769,969
    </river>
    <mountains name="Pennines" size="2">
      684,9 701,74 708,110 717,171 725,204 738,242 747,267 765,318
    </mountains>
    <mountains size="3">415,376 443,351</mountains>
    <mountains size="2">441,453 480,444 498,438 528,424</mountains>
    <mountains size="2">458,496 459,553 457,575 447,605</mountains>
    <mountains size="2">453,676 497,677 519,674 563,660</mountains>
    <mountains size="2">551,25 618,18</mountains>
    <hills name="Cotswolds" size="1">687,753 719,705 737,683 781,647</hills>
    <hills size="1">892,747 923,716 938,703 969,683</hills>
    <hills size="1">861,49 942,48</hills>
    <hills size="1">432,858 504,867</hills>
    <hills size="1">750,791 829,763</hills>
    <hills size="1">902,907 985,923 1020,930 1078,941</hills>
    <hills size="1">991,269 1045,326</hills>
    <hills size="1">557,557 596,504</hills>
    <forest name="Sherwood">
      856,319 849,333 847,345 848,352 857,368 862,375 866,376 877,373 885,373 888,371 895,357
      897,346 895,327 886,315 882,312 873,310 860,315
    </forest>
    <forest name="The Weald">
      972,865 970,870 973,878 982,888 996,898 1003,900 1014,899 1030,893 1049,892 1063,897 1074,896
      1093,897 1107,905 1118,908 1124,907 1133,901 1136,897 1139,887 1143,881 1142,877 1134,870
      1129,867 1116,867 1096,861 1080,849 1069,844 1062,844 1044,848 1028,847 1003,850 988,856
    </forest>
    <forest>
      749,533 745,541 744,546 747,555 746,570 748,575 753,579 758,580 765,576 778,574 782,571
      786,563 787,558 783,543 784,533 783,529 777,524 773,524 762,530 753,530
    </forest>
    <forest>
      782,915 777,919 776,922 780,945 786,949 790,950 798,948 811,950 815,949 820,945 822,928
      820,923 814,918 795,919 786,915
    </forest>
    <forest>
      1051,705 1051,710 1055,724 1055,732 1057,736 1064,740 1079,743 1084,741 1101,724 1102,719
      1100,706 1102,698 1100,694 1088,689 1078,689 1062,695
    </forest>
    <forest>
      906,519 905,523 907,530 905,540 906,544 911,547 916,547 923,544 936,545 941,543 947,538
      953,526 952,514 950,510 945,507 931,503 925,505 917,510
    </forest>
    <forest>
      634,678 630,693 634,709 643,715 646,714 661,702 664,697 664,688 662,678 659,675 653,672
      642,672
    </forest>
    <forest>
      633,138 632,142 634,154 632,160 632,164 637,169 640,169 647,167 662,169 667,164 668,161
      667,153 671,142 670,139 666,134 654,130 642,132
    </forest>
    <marsh name="The Fens">
      1009,380 1003,389 1003,411 999,426 999,432 1004,446 1003,456 1005,462 1011,472 1012,479
      1012,497 1014,510 1022,520 1029,525 1038,540 1050,546 1055,552 1079,560 1089,559 1094,554
      1099,544 1109,532 1110,523 1105,510 1105,506 1111,493 1109,469 1106,464 1093,455 1086,452
      1074,452 1070,450 1065,443 1051,433 1049,426 1041,419 1039,415 1040,399 1044,390 1043,385
      1039,379 1027,375 1013,377
    </marsh>
    <marsh>
      582,839 578,843 579,876 584,882 588,884 594,882 605,885 609,884 613,880 617,868 614,850
      609,844 605,842 592,843 586,838
    </marsh>
    <marsh>
      886,226 880,234 878,247 880,255 886,265 902,269 907,268 913,260 915,252 913,235 909,229
      906,227 895,229 889,225
    </marsh>
    <region name="North Sea" size="2">1136,121 1235,188 1285,223 1385,299</region>
    <region name="Irish Sea" size="2">194,240 315,211 376,201 496,188</region>
    <region name="Wales" size="1">306,643 362,641 390,641 446,643</region>
    <region name="Ireland" size="1">24,484 45,394 51,349 57,258</region>
    <region name="England" size="2">797,616 921,613 986,607 1122,585</region>
  </map>
</scenario>
