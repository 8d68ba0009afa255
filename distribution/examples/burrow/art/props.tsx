<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="props" tilewidth="64" tileheight="64" tilecount="18" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="props/arrow.png" width="16" height="16"/>
 </tile>
 <tile id="1">
  <image source="props/banner.png" width="16" height="40"/>
 </tile>
 <tile id="2">
  <image source="props/barrel.png" width="20" height="24"/>
 </tile>
 <tile id="3">
  <image source="props/big-mushroom-a.png" width="48" height="64"/>
 </tile>
 <tile id="4">
  <image source="props/big-mushroom-b.png" width="48" height="64"/>
 </tile>
 <tile id="5">
  <image source="props/bones.png" width="32" height="16"/>
 </tile>
 <tile id="6">
  <image source="props/crystal.png" width="24" height="24"/>
 </tile>
 <tile id="7">
  <image source="props/grate.png" width="32" height="32"/>
 </tile>
 <tile id="8">
  <image source="props/house-a.png" width="64" height="56"/>
 </tile>
 <tile id="9">
  <image source="props/house-b.png" width="64" height="56"/>
 </tile>
 <tile id="10">
  <image source="props/jars.png" width="32" height="24"/>
 </tile>
 <tile id="11">
  <image source="props/lantern.png" width="48" height="36"/>
 </tile>
 <tile id="12">
  <image source="props/pedestal.png" width="16" height="10"/>
 </tile>
 <tile id="13">
  <image source="props/pipe.png" width="32" height="32"/>
 </tile>
 <tile id="14">
  <image source="props/root-arch.png" width="64" height="64"/>
 </tile>
 <tile id="15">
  <image source="props/stall.png" width="64" height="48"/>
 </tile>
 <tile id="16">
  <image source="props/throne.png" width="48" height="56"/>
 </tile>
 <tile id="17">
  <image source="props/washing.png" width="48" height="24"/>
 </tile>
</tileset>
