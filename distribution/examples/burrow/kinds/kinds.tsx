<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="kinds" tilewidth="16" tileheight="16" columns="0" objectalignment="bottom" tilecount="69">
 <tile id="0" type="ability">
  <image source="0-ability.png" width="16" height="16"/>
 </tile>
 <tile id="1" type="animal">
  <image source="1-animal.png" width="16" height="16"/>
 </tile>
 <tile id="2" type="baron">
  <image source="2-baron.png" width="16" height="16"/>
 </tile>
 <tile id="3" type="bat">
  <image source="3-bat.png" width="16" height="16"/>
 </tile>
 <tile id="4" type="block">
  <image source="4-block.png" width="16" height="16"/>
 </tile>
 <tile id="5" type="boss">
  <image source="5-boss.png" width="16" height="16"/>
 </tile>
 <tile id="6" type="bubbles">
  <image source="6-bubbles.png" width="16" height="16"/>
 </tile>
 <tile id="7" type="button">
  <image source="7-button.png" width="16" height="16"/>
 </tile>
 <tile id="8" type="camera">
  <image source="8-camera.png" width="16" height="16"/>
 </tile>
 <tile id="9" type="camera-zone">
  <image source="9-camera-zone.png" width="16" height="16"/>
 </tile>
 <tile id="10" type="candle">
  <image source="10-candle.png" width="16" height="16"/>
 </tile>
 <tile id="11" type="character">
  <image source="11-character.png" width="16" height="16"/>
 </tile>
 <tile id="12" type="checkpoint">
  <image source="12-checkpoint.png" width="16" height="16"/>
 </tile>
 <tile id="13" type="coconut">
  <image source="13-coconut.png" width="16" height="16"/>
 </tile>
 <tile id="14" type="curtain">
  <image source="14-curtain.png" width="16" height="16"/>
 </tile>
 <tile id="15" type="door">
  <image source="15-door.png" width="16" height="16"/>
 </tile>
 <tile id="16" type="dummy">
  <image source="16-dummy.png" width="16" height="16"/>
 </tile>
 <tile id="17" type="ending">
  <image source="17-ending.png" width="16" height="16"/>
 </tile>
 <tile id="18" type="entrance">
  <image source="18-entrance.png" width="16" height="16"/>
 </tile>
 <tile id="19" type="exit">
  <image source="19-exit.png" width="16" height="16"/>
 </tile>
 <tile id="20" type="flea">
  <image source="20-flea.png" width="16" height="16"/>
 </tile>
 <tile id="21" type="flower">
  <image source="21-flower.png" width="16" height="16"/>
 </tile>
 <tile id="22" type="gnat">
  <image source="22-gnat.png" width="16" height="16"/>
 </tile>
 <tile id="23" type="grub">
  <image source="23-grub.png" width="16" height="16"/>
 </tile>
 <tile id="24" type="guard">
  <image source="24-guard.png" width="16" height="16"/>
 </tile>
 <tile id="25" type="guest">
  <image source="25-guest.png" width="16" height="16"/>
 </tile>
 <tile id="26" type="hearth">
  <image source="26-hearth.png" width="16" height="16"/>
 </tile>
 <tile id="27" type="hiding-place">
  <image source="27-hiding-place.png" width="16" height="16"/>
 </tile>
 <tile id="28" type="hint">
  <image source="28-hint.png" width="16" height="16"/>
 </tile>
 <tile id="29" type="item">
  <image source="29-item.png" width="16" height="16"/>
 </tile>
 <tile id="30" type="knight">
  <image source="30-knight.png" width="16" height="16"/>
 </tile>
 <tile id="31" type="lava">
  <image source="31-lava.png" width="16" height="16"/>
 </tile>
 <tile id="32" type="light">
  <image source="32-light.png" width="16" height="16"/>
 </tile>
 <tile id="33" type="loam">
  <image source="33-loam.png" width="16" height="16"/>
 </tile>
 <tile id="34" type="loot">
  <image source="34-loot.png" width="16" height="16"/>
 </tile>
 <tile id="35" type="missile">
  <image source="35-missile.png" width="16" height="16"/>
 </tile>
 <tile id="36" type="patrol">
  <image source="36-patrol.png" width="16" height="16"/>
 </tile>
 <tile id="37" type="pillbug">
  <image source="37-pillbug.png" width="16" height="16"/>
 </tile>
 <tile id="38" type="pit">
  <image source="38-pit.png" width="16" height="16"/>
 </tile>
 <tile id="39" type="platform">
  <image source="39-platform.png" width="16" height="16"/>
 </tile>
 <tile id="40" type="player">
  <image source="40-player.png" width="16" height="16"/>
 </tile>
 <tile id="41" type="provider-gate">
  <image source="41-provider-gate.png" width="16" height="16"/>
 </tile>
 <tile id="42" type="radio">
  <image source="42-radio.png" width="16" height="16"/>
 </tile>
 <tile id="43" type="room">
  <image source="43-room.png" width="16" height="16"/>
 </tile>
 <tile id="44" type="rope">
  <image source="44-rope.png" width="16" height="16"/>
 </tile>
 <tile id="45" type="scene">
  <image source="45-scene.png" width="16" height="16"/>
 </tile>
 <tile id="46" type="secret">
  <image source="46-secret.png" width="16" height="16"/>
 </tile>
 <tile id="47" type="sequence">
  <image source="47-sequence.png" width="16" height="16"/>
 </tile>
 <tile id="48" type="shader-zone">
  <image source="48-shader-zone.png" width="16" height="16"/>
 </tile>
 <tile id="49" type="shell">
  <image source="49-shell.png" width="16" height="16"/>
 </tile>
 <tile id="50" type="shock-wave">
  <image source="50-shock-wave.png" width="16" height="16"/>
 </tile>
 <tile id="51" type="sign">
  <image source="51-sign.png" width="16" height="16"/>
 </tile>
 <tile id="52" type="skeleton">
  <image source="52-skeleton.png" width="16" height="16"/>
 </tile>
 <tile id="53" type="solid">
  <image source="53-solid.png" width="16" height="16"/>
 </tile>
 <tile id="54" type="spikes">
  <image source="54-spikes.png" width="16" height="16"/>
 </tile>
 <tile id="55" type="spitter">
  <image source="55-spitter.png" width="16" height="16"/>
 </tile>
 <tile id="56" type="spring">
  <image source="56-spring.png" width="16" height="16"/>
 </tile>
 <tile id="57" type="stairs">
  <image source="57-stairs.png" width="16" height="16"/>
 </tile>
 <tile id="58" type="sulker">
  <image source="58-sulker.png" width="16" height="16"/>
 </tile>
 <tile id="59" type="switch">
  <image source="59-switch.png" width="16" height="16"/>
 </tile>
 <tile id="60" type="switcher">
  <image source="60-switcher.png" width="16" height="16"/>
 </tile>
 <tile id="61" type="thief">
  <image source="61-thief.png" width="16" height="16"/>
 </tile>
 <tile id="62" type="thorns">
  <image source="62-thorns.png" width="16" height="16"/>
 </tile>
 <tile id="63" type="trigger">
  <image source="63-trigger.png" width="16" height="16"/>
 </tile>
 <tile id="64" type="trophy">
  <image source="64-trophy.png" width="16" height="16"/>
 </tile>
 <tile id="65" type="vent">
  <image source="65-vent.png" width="16" height="16"/>
 </tile>
 <tile id="66" type="walker">
  <image source="66-walker.png" width="16" height="16"/>
 </tile>
 <tile id="67" type="water">
  <image source="67-water.png" width="16" height="16"/>
 </tile>
 <tile id="68" type="weapon">
  <image source="68-weapon.png" width="16" height="16"/>
 </tile>
</tileset>
