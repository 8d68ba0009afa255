<?xml version="1.0" encoding="UTF-8"?>
<tileset name="ground" tilewidth="8" tileheight="8">
 <properties>
  <property name="friction" type="float" value="0.5"/>
 </properties>
 <image source="sheet.png"/>
 <tile id="2">
  <animation>
   <frame tileid="0" duration="100"/>
   <frame tileid="3" duration="50"/>
  </animation>
 </tile>
 <tile id="1" type="box">
  <properties>
   <property name="sound" type="file" value="knock.wav"/>
   <property name="contents" value="nothing"/>
  </properties>
  <objectgroup>
   <object id="1" type="ledge" x="0" y="0" width="2" height="4"/>
  </objectgroup>
 </tile>
</tileset>
