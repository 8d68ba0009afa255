<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="baron" tilewidth="64" tileheight="48" tilecount="3" columns="3">
 <image source="baron.png" width="192" height="48"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="700"/>
   <frame tileid="1" duration="500"/>
   <frame tileid="2" duration="900"/>
  </animation>
 </tile>
</tileset>
