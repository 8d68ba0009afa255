<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="castle" tilewidth="16" tileheight="16" tilecount="256" columns="16">
 <image source="castle.png" width="256" height="256"/>
 <tile id="0">
  <properties>
   <property name="piece" value="masonry, 4 by 2"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties>
   <property name="piece" value="floor, 4 by 1"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <properties>
   <property name="piece" value="carpet, 4 by 1"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="piece" value="deep masonry, 4 by 2"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="16">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="17">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="18">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="19">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="20">
  <properties>
   <property name="piece" value="ceiling, 4 by 1"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="21">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="23">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="piece" value="ledge, 3 by 1"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="6">
    <properties>
     <property name="oneWay" type="bool" value="true"/>
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="6">
    <properties>
     <property name="oneWay" type="bool" value="true"/>
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="26">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="6">
    <properties>
     <property name="oneWay" type="bool" value="true"/>
    </properties>
   </object>
  </objectgroup>
 </tile>
 <tile id="27">
  <properties>
   <property name="piece" value="chain, 1 by 1"/>
  </properties>
 </tile>
 <tile id="28">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="31">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="32">
  <properties>
   <property name="piece" value="wall, 4 by 4"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="piece" value="open window, 4 by 6"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="piece" value="stained glass, 2 by 4"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="piece" value="red banner, 2 by 4"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="piece" value="blue banner, 2 by 4"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="piece" value="pillar, 2 by 3"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="piece" value="left edge, 1 by 1"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="piece" value="right edge, 1 by 1"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="piece" value="battlement, 2 by 2"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="piece" value="panelling, 2 by 2"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="piece" value="chandelier, 3 by 2"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="piece" value="arms, 2 by 2"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="piece" value="cobweb, 2 by 2"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="piece" value="candle stand, 1 by 2"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="piece" value="gate, 4 by 5"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="piece" value="clock, 5 by 5"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="piece" value="bookcase, 3 by 4"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="piece" value="large cog, 4 by 4"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="piece" value="sconce, 1 by 1"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="piece" value="portrait, 2 by 3"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="piece" value="ivy, 2 by 3"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="piece" value="small cog, 2 by 2"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="piece" value="short stand, 1 by 2"/>
  </properties>
 </tile>
</tileset>
