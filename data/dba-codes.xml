<?xml version="1.0" encoding="UTF-8"?>
<!-- The words of an army list. Letter case, accents, spaces, hyphens and plurals do not count. -->
<codes>
  <!-- The stand type that each troop becomes; the choice is ours. "figures" are the digits that may
       stand before its DBA code, as in 3Kn. Troops that Ritter has no type for are "nearest", and
       the user is told when one is fielded. -->
  <troop type="knight" codes="Kn" figures="346">
    knight, knt, cataphract, heavy cavalry, heavy horse, lancer, men at arms, gendarme, cuirassier
  </troop>
  <troop type="knight" codes="HCh SCh" nearest="true">heavy chariot, scythed chariot</troop>
  <troop type="cavalry" codes="Cv" figures="36">
    cavalry, cav, horse, rider, medium cavalry, dragoon
  </troop>
  <troop type="cavalry" codes="LCh" nearest="true">chariot, light chariot, chariotry</troop>
  <troop type="cavalry" codes="Cm" figures="3" nearest="true">camel, camelry, camel rider</troop>
  <troop type="light-cavalry" codes="LH" figures="2">
    light cavalry, light horse, light cav, lt horse, lt cav, lt cavalry, horse archer, horse bow,
    mounted archer, mounted skirmisher, hussar
  </troop>
  <troop type="light-cavalry" codes="LCm" figures="2" nearest="true">light camel, light camelry</troop>
  <troop type="elephant" codes="El">elephant, war elephant</troop>
  <troop type="blade" codes="Bd" figures="346">
    blade, sword, axe, bill, halberd, halberdier, legion, legionary, legionnaire, huscarl, housecarl,
    samurai, foot knight, dismounted knight, knight on foot, knights on foot, dismounted men at arms,
    men at arms on foot, heavy infantry, heavy foot
  </troop>
  <troop type="blade" codes="CP Lit CWg" nearest="true">command post, litter, command wagon</troop>
  <troop type="spear" codes="Sp" figures="348">spear, hoplite, shieldwall</troop>
  <troop type="spear" codes="Hd" figures="57" nearest="true">horde, levy, peasant, rabble</troop>
  <troop type="pike" codes="Pk" figures="34">pike, phalanx, phalangite</troop>
  <troop type="warband" codes="Wb" figures="345">warband, warrior</troop>
  <troop type="bow" codes="Bw Lb Cb" figures="2348">
    bow, archer, longbow, crossbow, xbow, arbalester, shooter
  </troop>
  <troop type="bow" codes="WWg" nearest="true">war wagon, wagon, shot, musketeer, arquebusier</troop>
  <troop type="auxilia" codes="Ax Aux" figures="34">
    auxilia, auxiliary, peltast, thureophoroi, light infantry, medium infantry
  </troop>
  <troop type="psiloi" codes="Ps" figures="2">
    psiloi, skirmisher, slinger, sling, javelin, velite, light foot, light archer,
    skirmishing archer, handgunner
  </troop>
  <!-- The user says whether these use gunpowder. -->
  <troop type="artillery" codes="Art" or-gunpowder="true">artillery, arty</troop>
  <troop type="artillery">
    catapult, ballista, ballistae, bolt shooter, bolt thrower, stone thrower, trebuchet, onager,
    scorpion, engine
  </troop>
  <troop type="gunpowder">gunpowder, gunpowder artillery, gun, cannon, bombard, organ gun</troop>

  <words for="or">or, o, ou, oder</words>
  <words for="dismounting">dismount, dismounting, dismounts as, dismount as, dismounting as, may dismount as</words>
  <words for="and">and, plus, und</words>
  <words for="to">to</words>
  <words for="times">x, times</words>
  <words for="general">general, gen, genl, c in c, cic, commander, leader, warlord</words>
  <words for="including">including, incl, inc, of them, of which, of whom, is, being</words>
  <words for="mounted">mtd, mounted</words>
  <!-- Each begins a remark: "if Littoral". -->
  <words for="condition">if, with, from, in, on, as, after, before, until, only, when, led by</words>
  <words for="filler">
    a, an, the, of, either, any, all, mix, up to, more, unit, stand, element, base, block, company,
    regiment, fast, solid, reg, irr, regular, irregular
  </words>
  <words for="no-stand">camp, camp follower, baggage, bua, denizen</words>

  <!-- Headings of a table's columns. A line of text that starts with an aside is not troops. -->
  <words for="name-heading">
    army, name, army name, list name, title, nation, force, faction, side, armee
  </words>
  <words for="troops-heading">
    list, army list, troop, troop list, type, troop type, unit type, element type, code,
    composition, entry, option, order of battle, infantry, foot
  </words>
  <words for="count-heading">count, number, no, num, n, qty, quantity, amount, anzahl</words>
  <words for="aside">
    aggression, agg, ag, terrain, home terrain, topography, home, enemy, ally, note, comment, remark,
    reference, ref, source, total, sum, point, pts, cost, book, section, id, year, date, period,
    start, end, page, figure, painted
  </words>

  <numbers>
    one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
    fifteen, sixteen, seventeen, eighteen, nineteen, twenty, twenty-one, twenty-two, twenty-three,
    twenty-four
  </numbers>
  <numbers from="2" step="0">pair, couple</numbers>
  <numbers from="6" step="6">half a dozen, dozen</numbers>
  <numbers from="12" step="12">one dozen, two dozen, three dozen</numbers>
</codes>
