<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="courtyard-props" tilewidth="48" tileheight="64" tilecount="6" columns="6">
 <image source="courtyard-props.png" width="288" height="64"/>
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="3" y="38" width="42" height="24"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="19" y="56" width="11" height="8"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="4" y="56" width="40" height="8"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="8" y="52" width="32" height="12"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="14" y="52" width="20" height="12"/>
  </objectgroup>
 </tile>
</tileset>
