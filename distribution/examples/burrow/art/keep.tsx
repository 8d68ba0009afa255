<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="keep" tilewidth="16" tileheight="16" tilecount="112" columns="16">
 <image source="keep.png" width="256" height="112"/>
 <tile id="60" type="loam"/>
 <tile id="61" type="loam">
  <properties>
   <property name="seed" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="62" type="loam"/>
</tileset>
