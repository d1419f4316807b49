<?xml version="1.0" encoding="UTF-8"?>
<!-- The stand type that each troop code of a DBA army list becomes. The choice is ours. A code may
     also have the number of its figures in front: 3Kn, 4Bd. Troops that Ritter has no type for are
     listed as "nearest", and the user is told when one is used. -->
<codes>
  <type id="knight" codes="Kn" nearest="HCh SCh"/>
  <type id="cavalry" codes="Cv" nearest="LCh Cm"/>
  <type id="light-cavalry" codes="LH" nearest="LCm"/>
  <type id="elephant" codes="El"/>
  <type id="blade" codes="Bd" nearest="CP Lit CWg"/>
  <type id="spear" codes="Sp" nearest="Hd"/>
  <type id="pike" codes="Pk"/>
  <type id="warband" codes="Wb"/>
  <type id="bow" codes="Bw Lb Cb" nearest="WWg"/>
  <type id="auxilia" codes="Ax Aux"/>
  <type id="psiloi" codes="Ps"/>
  <type id="artillery" codes="Art"/>
  <type id="gunpowder"/>
</codes>
