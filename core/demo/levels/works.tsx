<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="works" tilewidth="16" tileheight="16" tilecount="96" columns="16">
 <image source="works.png" width="256" height="96"/>
 <tile id="0" type="breakable"/>
 <tile id="1" type="conveyor">
  <properties>
   <property name="speed" type="float" value="1.0"/>
  </properties>
 </tile>
 <tile id="2" type="conveyor">
  <properties>
   <property name="speed" type="float" value="1.0"/>
  </properties>
 </tile>
 <tile id="3" type="conveyor">
  <properties>
   <property name="speed" type="float" value="1.0"/>
  </properties>
 </tile>
 <tile id="4" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-1.0"/>
  </properties>
 </tile>
 <tile id="5" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-1.0"/>
  </properties>
 </tile>
 <tile id="6" type="conveyor">
  <properties>
   <property name="speed" type="float" value="-1.0"/>
  </properties>
 </tile>
 <tile id="7" type="hazard"/>
 <tile id="8" type="hazard">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="4" width="16" height="12"/>
  </objectgroup>
 </tile>
 <tile id="9" type="ladder"/>
 <tile id="10" type="solid">
  <properties>
   <property name="blocks" type="int" value="8"/>
  </properties>
 </tile>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid">
  <properties>
   <property name="blocks" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="14" type="solid"/>
 <tile id="15" type="solid"/>
 <tile id="16" type="solid"/>
 <tile id="17" type="solid"/>
 <tile id="18" type="solid"/>
 <tile id="19" type="solid"/>
 <tile id="20" type="solid"/>
 <tile id="21" type="solid"/>
 <tile id="22" type="solid"/>
 <tile id="23" type="solid"/>
 <tile id="24" type="solid"/>
 <tile id="25" type="solid"/>
 <tile id="26" type="solid"/>
 <tile id="27" type="solid"/>
 <tile id="28" type="solid"/>
 <tile id="29" type="solid"/>
 <tile id="30" type="solid"/>
 <tile id="31" type="solid"/>
 <tile id="32" type="solid"/>
 <tile id="33" type="solid"/>
 <tile id="34" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="12" width="16" height="4"/>
  </objectgroup>
 </tile>
 <tile id="35" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 16,16 0,16"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
