<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="loop" tilewidth="16" tileheight="16" tilecount="168" columns="14">
 <image source="loop.png" width="224" height="192"/>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,10.96 11.2,13.22 6.57,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,4.69 15.49,4.82 5.14,8.53 0,10.96 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,1.28 10.15,2.15 0,4.69 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,0 5.02,0.54 0,1.28 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,1.28 10.98,0.54 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,4.69 5.85,2.15 0,1.28 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,10.96 10.86,8.53 0.51,4.82 0,4.69 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9.43,16 4.8,13.22 0,10.96 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="16">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,4.19 8.95,9.42 1.69,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="17">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,0 6.57,0 1.78,2.88 0,4.19 0,16"/>
   </object>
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
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,4.19 14.22,2.88 9.43,0 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="14.31,16 7.05,9.42 0,4.19 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,1.69 9.42,8.95 4.19,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="30">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,0 1.69,0 0.8,0.8 0,1.69 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="31">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="32">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0.16,16 3.55,13.48 10.29,9.45 16,6.74 16,0 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="33">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6.74 1.39,6.09 8.78,3.44 16,1.64 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="34">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,1.64 0.39,1.54 8.16,0.39 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="35">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 7.84,0.39 15.61,1.54 16,1.64 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,1.64 7.22,3.44 14.61,6.09 16,6.74 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,6.74 5.71,9.45 12.45,13.48 15.84,16 16,16 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="38">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="39">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,1.69 15.2,0.8 14.31,0 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="40">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="11.81,16 6.58,8.95 0,1.69 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="42">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,6.57 13.22,11.2 10.96,16 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="43">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,0 4.19,0 2.88,1.78 0,6.57 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="44">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="45">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0.12,16 2.16,13.25 7.43,7.43 13.25,2.16 16,0.12 16,0 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="46">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0.12 0.16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="51">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="15.84,0 16,0.12 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0.12 2.75,2.16 8.57,7.43 13.84,13.25 15.88,16 16,16 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="54">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 16,6.57 13.12,1.78 11.81,0 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="55">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="5.04,16 2.78,11.2 0,6.57 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="10.96,0 8.53,5.14 4.82,15.49 4.69,16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="58">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6.74,16 9.45,10.29 13.48,3.55 16,0.16 16,0 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="59">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0.16 0.12,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="15.88,0 16,0.16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0.16 2.52,3.55 6.55,10.29 9.26,16 16,16 16,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="68">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="69">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="11.31,16 11.18,15.49 7.47,5.14 5.04,0 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="70">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="4.69,0 2.15,10.15 1.28,16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="71">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="72">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="1.64,16 3.44,8.78 6.09,1.39 6.74,0 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="81">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9.26,0 9.91,1.39 12.56,8.78 14.36,16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="82">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="83">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="14.72,16 13.85,10.15 11.31,0 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="84">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="1.28,0 0.54,5.02 0,16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="85">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="86">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0.39,8.16 1.54,0.39 1.64,0 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="95">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="14.36,0 14.46,0.39 15.61,8.16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="96">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="97">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 15.46,5.02 14.72,0 0,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="98">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="99">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="100">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="1.64,16 1.54,15.61 0.39,7.84 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="109">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,0 15.61,7.84 14.46,15.61 14.36,16 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="110">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="111">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="112">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="113">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="114">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="6.74,16 6.09,14.61 3.44,7.22 1.64,0 0,0 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="123">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="14.36,0 12.56,7.22 9.91,14.61 9.26,16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="124">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="125">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="126">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="127">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="128">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,15.84 13.48,12.45 9.45,5.71 6.74,0 0,0 0,16 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="129">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0.12,16 0,15.84 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="136">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,15.84 15.88,16 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="137">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="9.26,0 6.55,5.71 2.52,12.45 0,15.84 0,16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="138">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="139">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="140">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="141">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="142">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="143">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,15.88 13.25,13.84 7.43,8.57 2.16,2.75 0.12,0 0,0 0,16 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="144">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0.16,16 0,15.88 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="149">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,15.88 15.84,16 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="150">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="15.88,0 13.84,2.75 8.57,8.57 2.75,13.84 0,15.88 0,16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="151">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="152">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="153">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="154">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="155">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="156">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="157">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="158">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9.26 10.29,6.55 3.55,2.52 0.16,0 0,0 0,16 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="159">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,14.36 8.78,12.56 1.39,9.91 0,9.26 0,16 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="160">
  <properties>
   <property name="layer" value="b"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,16 8.16,15.61 0.39,14.46 0,14.36 0,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="161">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,14.36 15.61,14.46 7.84,15.61 0,16 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="162">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="16,9.26 14.61,9.91 7.22,12.56 0,14.36 0,16 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="163">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="15.84,0 12.45,2.52 5.71,6.55 0,9.26 0,16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="164">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="165">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="166">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="167">
  <properties>
   <property name="layer" value="a"/>
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16"/>
  </objectgroup>
 </tile>
</tileset>
