<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="dial" tilewidth="80" tileheight="80" tilecount="2" columns="2">
 <image source="dial.png" width="160" height="80"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="400"/>
   <frame tileid="1" duration="400"/>
  </animation>
 </tile>
</tileset>
