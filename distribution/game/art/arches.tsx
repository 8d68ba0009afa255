<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="arches" tilewidth="16" tileheight="16" tilecount="12" columns="4">
 <image source="arches.png" width="64" height="48"/>
</tileset>
