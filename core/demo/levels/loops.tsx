<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="loops" tilewidth="16" tileheight="16" tilecount="320" columns="16">
 <image source="loops.png" width="256" height="320"/>
 <tile id="0" type="breakable">
  <properties>
   <property name="blocks" value="upright"/>
  </properties>
 </tile>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="solid"/>
 <tile id="4" type="solid"/>
 <tile id="5" type="solid"/>
 <tile id="6" type="solid"/>
 <tile id="7" type="solid"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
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
 <tile id="34" type="solid"/>
 <tile id="35" type="solid"/>
 <tile id="36" type="solid"/>
 <tile id="37" type="solid"/>
 <tile id="38" type="solid"/>
 <tile id="39" type="solid"/>
 <tile id="40" type="solid"/>
 <tile id="41" type="solid"/>
 <tile id="42" type="solid"/>
 <tile id="43" type="solid"/>
 <tile id="44" type="solid"/>
 <tile id="45" type="solid"/>
 <tile id="46" type="solid"/>
 <tile id="47" type="solid"/>
 <tile id="48" type="solid"/>
 <tile id="49" type="solid"/>
 <tile id="50" type="solid"/>
 <tile id="51" type="solid"/>
 <tile id="52" type="solid"/>
 <tile id="53" type="solid"/>
 <tile id="54" type="solid"/>
 <tile id="55" type="solid"/>
 <tile id="56" type="solid"/>
 <tile id="57" type="solid"/>
 <tile id="58" type="solid"/>
 <tile id="59" type="solid"/>
 <tile id="60" type="solid"/>
 <tile id="61" type="solid"/>
 <tile id="62" type="solid"/>
 <tile id="63" type="solid"/>
 <tile id="64" type="solid"/>
 <tile id="65" type="solid"/>
 <tile id="66" type="solid"/>
 <tile id="67" type="solid"/>
 <tile id="68" type="solid"/>
 <tile id="69" type="solid"/>
 <tile id="70" type="solid"/>
 <tile id="71" type="solid"/>
 <tile id="72" type="solid"/>
 <tile id="73" type="solid"/>
 <tile id="74" type="solid"/>
 <tile id="75" type="solid"/>
 <tile id="76" type="solid"/>
 <tile id="77" type="solid"/>
 <tile id="78" type="solid"/>
 <tile id="79" type="solid"/>
 <tile id="80" type="solid"/>
 <tile id="81" type="solid"/>
 <tile id="82" type="solid"/>
 <tile id="83" type="solid"/>
 <tile id="84" type="solid"/>
 <tile id="85" type="solid"/>
 <tile id="86" type="solid"/>
 <tile id="87" type="solid"/>
 <tile id="88" type="solid"/>
 <tile id="89" type="solid"/>
 <tile id="90" type="solid"/>
 <tile id="91" type="solid"/>
 <tile id="92" type="solid"/>
 <tile id="93" type="solid"/>
 <tile id="94" type="solid"/>
 <tile id="95" type="solid"/>
 <tile id="96" type="solid"/>
 <tile id="97" type="solid"/>
 <tile id="98" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,1.09 8,0.27"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="99" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,1.09 0,16 16,16 16,4.29 8,2.44"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="100" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,4.29 0,16 16,16 16,9.37 8,6.61"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="101" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,9.37 0,16 16,16 8,12.52"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="102" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,7.72 8,3.75"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="103" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,7.72 0,16 16,16 8,11.82"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="104" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,8.28 8,4.18"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="105" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8.28 0,16 16,16 8,12.25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="106" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,6.63 8,3.48"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="107" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,6.63 0,16 16,16 16,11.71 8,9.39"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="108" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,11.71 0,16 16,16 16,14.91 8,13.56"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="109" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,14.91 0,16 16,16 8,15.73"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="110" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="8.59,16 16,16 16,5.69 14.53,7.4 12.59,9.88 10.79,12.44 9.11,15.1"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="111" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2.04,16 16,16 16,0 8.59,0 7.56,1.83 6.14,4.64 4.87,7.51 3.74,10.44 2.76,13.42"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="112" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 2.04,0 1.23,3.51 0.69,6.61 0.31,9.73 0.08,12.86"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="113" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="5.69,16 16,16 16,8.59 15.1,9.11 12.44,10.79 9.88,12.59 7.4,14.53"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="114" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,5.69 0,16 12.23,16 14.06,14.06 16,12.23 16,0 5.69,0 5.02,0.58 2.75,2.75 0.58,5.02"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="115" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 2.75,16 3.65,13.63 4.61,11.48 5.67,9.37 6.83,7.32 8.09,5.33 9.45,3.41 10.9,1.55 12.23,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="116" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 0.06,13.64 0.23,11.3 0.52,8.96 0.92,6.64 1.44,4.34 2.07,2.07 2.75,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="117" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8.59 0,16 16,16 16,2.04 13.42,2.76 10.44,3.74 7.51,4.87 4.64,6.14 1.83,7.56"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="118" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,12.23 1.55,10.9 3.41,9.45 5.33,8.09 7.32,6.83 9.37,5.67 11.48,4.61 13.63,3.65 16,2.75 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="119" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,2.04 0,16 16,16 16,0 12.86,0.08 9.73,0.31 6.61,0.69 3.51,1.23"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="120" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,2.75 2.07,2.07 4.34,1.44 6.64,0.92 8.96,0.52 11.3,0.23 13.64,0.06 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="121" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,2.04 12.49,1.23 9.39,0.69 6.27,0.31 3.14,0.08"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="122" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 2.36,0.06 4.7,0.23 7.04,0.52 9.36,0.92 11.66,1.44 13.93,2.07 16,2.75 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="123" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,2.04 0,16 16,16 16,8.59 14.17,7.56 11.36,6.14 8.49,4.87 5.56,3.74 2.58,2.76"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="124" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,2.75 2.37,3.65 4.52,4.61 6.63,5.67 8.68,6.83 10.67,8.09 12.59,9.45 14.45,10.9 16,12.23 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="125" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8.59 0,16 10.31,16 8.6,14.53 6.12,12.59 3.56,10.79 0.9,9.11"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="126" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,12.23 1.94,14.06 3.77,16 16,16 16,5.69 15.42,5.02 13.25,2.75 10.98,0.58 10.31,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="127" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.77,0 5.1,1.55 6.55,3.41 7.91,5.33 9.17,7.32 10.33,9.37 11.39,11.48 12.35,13.63 13.25,16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="128" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="13.25,0 13.93,2.07 14.56,4.34 15.08,6.64 15.48,8.96 15.77,11.3 15.94,13.64 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="129" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,5.69 0,16 7.41,16 6.89,15.1 5.21,12.44 3.41,9.88 1.47,7.4"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="130" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 13.96,16 13.24,13.42 12.26,10.44 11.13,7.51 9.86,4.64 8.44,1.83 7.41,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="131" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 15.92,12.86 15.69,9.73 15.31,6.61 14.77,3.51 13.96,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="132" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,13.86 8,15.45"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="133" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,13.86 0,16 16,16 16,8 8,11.31"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="134" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16 16,0 8,4.14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="135" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,8 8,11.86"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="136" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16 16,2.14 8,4.69"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="137" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,2.14 0,16 16,16 16,0 8,0.55"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="138" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,2.14 8,0.55"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="139" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,2.14 0,16 16,16 16,8 8,4.69"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="140" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16 8,11.86"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="141" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,8 8,4.14"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="142" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,16 16,16 16,13.86 8,11.31"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="143" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,13.86 0,16 16,16 8,15.45"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="144" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,14.85 12.59,15.32 6.3,15.83"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="145" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,14.85 0,16 16,16 16,11.48 15.14,11.74 9.02,13.27 2.83,14.46"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="146" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,11.48 0,16 16,16 16,5.58 11.08,7.7 5.17,9.88"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="147" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="10.73,16 16,16 16,12.71 12,15.28"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="148" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,5.58 0,16 16,16 16,0 10.73,0 6.51,2.39 0.87,5.2"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="149" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.71 0,16 16,16 16,0 11.32,4.22 6.41,8.18 1.3,11.87"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="150" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,0.92 8,0.23"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="151" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0.92 0,16 16,16 16,3.65 8,2.07"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="152" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,3.65 0,16 16,16 16,8.09 8,5.67"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="153" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8.09 0,16 16,16 16,14.06 8,10.9"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="154" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,14.06 0,16 4.45,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="155" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,5.33 8,1.55 4.45,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="156" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,5.33 0,16 16,16 16,13.63 8,9.37"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="157" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,13.63 0,16 4.27,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="158" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,6.64 8,2.07 4.27,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="159" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,6.64 0,16 16,16"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="160" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,9.36"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="161" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,9.36 0,16 11.73,16 8,13.93"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="162" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,2.37 11.73,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="163" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,2.37 0,16 16,16 16,10.67 8,6.63"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="164" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,10.67 0,16 11.55,16 8,14.45"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="165" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,1.94 11.55,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="166" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,1.94 0,16 16,16 16,7.91 8,5.1"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="167" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,7.91 0,16 16,16 16,12.35 8,10.33"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="168" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.35 0,16 16,16 16,15.08 8,13.93"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="169" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,15.08 0,16 16,16 8,15.77"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="170" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="12.89,16 16,16 16,10.95 13.66,14.65"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="171" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="5.5,16 16,16 16,0 12.89,0 11.34,2.75 9.22,6.95 7.31,11.26"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="172" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="1.37,16 16,16 16,0 5.5,0 4.13,4.13 2.88,8.67 1.84,13.27"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="173" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 1.37,0 1.04,1.91 0.46,6.59 0.12,11.29"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="174" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="8.46,16 16,16 16,8.46 15.53,8.87 12.12,12.12 8.87,15.53"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="175" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,10.95 0,16 16,16 16,0 8.46,0 5.79,3.1 2.89,6.81"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="176" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 6.7,16 7.68,13.8 9.45,10.29 11.38,6.87 13.48,3.55 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="177" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 1.63,16 2.4,12.56 3.44,8.78 4.68,5.05 6.09,1.39 6.7,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="178" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 0.1,12.07 0.39,8.16 0.87,4.26 1.63,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="179" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="10.95,16 16,16 16,12.89 14.65,13.66"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="180" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8.46 0,16 16,16 16,0 10.95,0 6.81,2.89 3.1,5.79"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="181" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 2.16,13.25 4.72,10.28 7.43,7.43 10.28,4.72 13.25,2.16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="182" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.89 0,16 16,16 16,5.5 11.26,7.31 6.95,9.22 2.75,11.34"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="183" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 3.55,13.48 6.87,11.38 10.29,9.45 13.8,7.68 16,6.7 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="184" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,5.5 0,16 16,16 16,1.37 13.27,1.84 8.67,2.88 4.13,4.13"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="185" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6.7 1.39,6.09 5.05,4.68 8.78,3.44 12.56,2.4 16,1.63 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="186" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,1.37 0,16 16,16 16,0 11.29,0.12 6.59,0.46 1.91,1.04"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="187" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,1.63 4.26,0.87 8.16,0.39 12.07,0.1 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="188" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,1.37 14.09,1.04 9.41,0.46 4.71,0.12"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="189" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 3.93,0.1 7.84,0.39 11.74,0.87 16,1.63 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="190" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,1.37 0,16 16,16 16,5.5 11.87,4.13 7.33,2.88 2.73,1.84"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="191" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,1.63 3.44,2.4 7.22,3.44 10.95,4.68 14.61,6.09 16,6.7 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="192" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,5.5 0,16 16,16 16,12.89 13.25,11.34 9.05,9.22 4.74,7.31"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="193" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,6.7 2.2,7.68 5.71,9.45 9.13,11.38 12.45,13.48 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="194" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.89 0,16 5.05,16 1.35,13.66"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="195" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,8.46 12.9,5.79 9.19,2.89 5.05,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="196" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 2.75,2.16 5.72,4.72 8.57,7.43 11.28,10.28 13.84,13.25 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="197" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8.46 0,16 7.54,16 7.13,15.53 3.88,12.12 0.47,8.87"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="198" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,10.95 13.11,6.81 10.21,3.1 7.54,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="199" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 2.52,3.55 4.62,6.87 6.55,10.29 8.32,13.8 9.3,16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="200" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="9.3,0 9.91,1.39 11.32,5.05 12.56,8.78 13.6,12.56 14.37,16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="201" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="14.37,0 15.13,4.26 15.61,8.16 15.9,12.07 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="202" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,10.95 0,16 3.11,16 2.34,14.65"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="203" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 10.5,16 8.69,11.26 6.78,6.95 4.66,2.75 3.11,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="204" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 14.63,16 14.16,13.27 13.12,8.67 11.87,4.13 10.5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="205" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 15.88,11.29 15.54,6.59 14.96,1.91 14.63,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="206" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,16 16,16 16,0 7,0 3.5,0.94 0.94,3.5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="207" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,7 0,16 16,16 16,0 7,0 3.5,0.94 0.94,3.5"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="208" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,7 15.06,3.5 12.5,0.94 9,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="209" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,7 15.06,3.5 12.5,0.94 9,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="210" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 1.63,16 0.98,12.51 0.44,8.36 0.11,4.19"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="211" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 6.69,16 5.31,12.67 3.92,8.72 2.73,4.71 1.75,0.63 1.63,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="212" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,15.96 15.28,15.02 12.91,11.57 10.72,8 8.72,4.32 6.92,0.54 6.69,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="213" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,15.97 13.65,14.17 10.47,11.45 7.43,8.57 4.55,5.53 1.83,2.35 0.03,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="214" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,9.31 15.46,9.08 11.68,7.28 8,5.28 4.43,3.09 0.98,0.72 0.04,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="215" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,9.31 0,16 16,16 16,14.37 15.37,14.25 11.29,13.27 7.28,12.08 3.33,10.69"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="216" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,14.37 0,16 16,16 11.81,15.89 7.64,15.56 3.49,15.02"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="217" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,14.37 12.51,15.02 8.36,15.56 4.19,15.89"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="218" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,14.37 0,16 16,16 16,9.31 12.67,10.69 8.72,12.08 4.71,13.27 0.63,14.25"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="219" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,9.31 0,16 16,16 16,0 15.96,0 15.02,0.72 11.57,3.09 8,5.28 4.32,7.28 0.54,9.08"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="220" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,15.97 0,16 16,16 16,0 15.97,0 14.17,2.35 11.45,5.53 8.57,8.57 5.53,11.45 2.35,14.17"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="221" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="14.37,16 16,16 16,0 15.89,4.19 15.56,8.36 15.02,12.51"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="222" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="9.31,16 16,16 16,0 14.37,0 14.25,0.63 13.27,4.71 12.08,8.72 10.69,12.67"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="223" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,15.96 0,16 16,16 16,0 9.31,0 9.08,0.54 7.28,4.32 5.28,8 3.09,11.57 0.72,15.02"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="224" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,1.09 8,0.27"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="225" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,1.09 0,16 16,16 16,4.29 8,2.44"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="226" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,4.29 0,16 16,16 16,9.37 8,6.61"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="227" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,7.72 8,3.75"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="228" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,8.28 8,4.18"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="229" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,6.63 8,3.48"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="230" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,11.48 0,16 16,16 16,5.58 11.08,7.7 5.17,9.88"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="231" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,5.58 0,16 16,16 16,0 10.73,0 6.51,2.39 0.87,5.2"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="232" type="solid">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,12.71 0,16 16,16 16,0 11.32,4.22 6.41,8.18 1.3,11.87"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="233" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0.08,3.14 0.31,6.27 0.69,9.39 1.23,12.49 2.04,16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="234" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="2.04,0 2.76,2.58 3.74,5.56 4.87,8.49 6.14,11.36 7.56,14.17 8.59,16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="235" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="8.59,0 9.11,0.9 10.79,3.56 12.59,6.12 14.53,8.6 16,10.31 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="236" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 2.75,16 2.07,13.93 1.44,11.66 0.92,9.36 0.52,7.04 0.23,4.7 0.06,2.36"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="237" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 12.23,16 10.9,14.45 9.45,12.59 8.09,10.67 6.83,8.68 5.67,6.63 4.61,4.52 3.65,2.37 2.75,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="238" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,10.31 0.58,10.98 2.75,13.25 5.02,15.42 5.69,16 16,16 16,3.77 14.06,1.94 12.23,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="239" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,3.77 0,16 16,16 16,13.25 13.63,12.35 11.48,11.39 9.37,10.33 7.32,9.17 5.33,7.91 3.41,6.55 1.55,5.1"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="240" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,13.25 0,16 16,16 13.64,15.94 11.3,15.77 8.96,15.48 6.64,15.08 4.34,14.56 2.07,13.93"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="241" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0.12,4.71 0.46,9.41 1.04,14.09 1.37,16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="242" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="1.37,0 1.84,2.73 2.88,7.33 4.13,11.87 5.5,16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="243" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="5.5,0 7.31,4.74 9.22,9.05 11.34,13.25 12.89,16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="244" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="12.89,0 13.66,1.35 16,5.05 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="245" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 1.63,16 0.87,11.74 0.39,7.84 0.1,3.93"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="246" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 6.7,16 6.09,14.61 4.68,10.95 3.44,7.22 2.4,3.44 1.63,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="247" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 13.48,12.45 11.38,9.13 9.45,5.71 7.68,2.2 6.7,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="248" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,5.05 2.89,9.19 5.79,12.9 8.46,16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="249" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="8.46,0 8.87,0.47 12.12,3.88 15.53,7.13 16,7.54 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="250" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 13.25,13.84 10.28,11.28 7.43,8.57 4.72,5.72 2.16,2.75"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="251" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,7.54 3.1,10.21 6.81,13.11 10.95,16 16,16 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="252" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 16,16 16,9.3 13.8,8.32 10.29,6.55 6.87,4.62 3.55,2.52"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="253" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,9.3 0,16 16,16 16,14.37 12.56,13.6 8.78,12.56 5.05,11.32 1.39,9.91"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="254" type="solid">
  <properties>
   <property name="blocks" value="back"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,14.37 0,16 16,16 12.07,15.9 8.16,15.61 4.26,15.13"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="255" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,13.25 13.93,13.93 11.66,14.56 9.36,15.08 7.04,15.48 4.7,15.77 2.36,15.94"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="256" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,13.25 0,16 16,16 16,3.77 14.45,5.1 12.59,6.55 10.67,7.91 8.68,9.17 6.63,10.33 4.52,11.39 2.37,12.35"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="257" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="13.25,16 16,16 16,0 15.94,2.36 15.77,4.7 15.48,7.04 15.08,9.36 14.56,11.66 13.93,13.93"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="258" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="3.77,16 16,16 16,0 13.25,0 12.35,2.37 11.39,4.52 10.33,6.63 9.17,8.68 7.91,10.67 6.55,12.59 5.1,14.45"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="259" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,3.77 0,16 10.31,16 10.98,15.42 13.25,13.25 15.42,10.98 16,10.31 16,0 3.77,0 1.94,1.94"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="260" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 13.96,16 14.77,12.49 15.31,9.39 15.69,6.27 15.92,3.14 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="261" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 7.41,16 8.44,14.17 9.86,11.36 11.13,8.49 12.26,5.56 13.24,2.58 13.96,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="262" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,10.31 1.47,8.6 3.41,6.12 5.21,3.56 6.89,0.9 7.41,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="263" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,14.37 11.74,15.13 7.84,15.61 3.93,15.9"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="264" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,14.37 0,16 16,16 16,9.3 14.61,9.91 10.95,11.32 7.22,12.56 3.44,13.6"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="265" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,9.3 0,16 16,16 16,0 12.45,2.52 9.13,4.62 5.71,6.55 2.2,8.32"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="266" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 13.84,2.75 11.28,5.72 8.57,8.57 5.72,11.28 2.75,13.84"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="267" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 5.05,16 9.19,13.11 12.9,10.21 16,7.54 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="268" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="14.37,16 16,16 16,0 15.9,3.93 15.61,7.84 15.13,11.74"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="269" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="9.3,16 16,16 16,0 14.37,0 13.6,3.44 12.56,7.22 11.32,10.95 9.91,14.61"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="270" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,16 16,16 16,0 9.3,0 8.32,2.2 6.55,5.71 4.62,9.13 2.52,12.45"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="271" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 7.54,16 10.21,12.9 13.11,9.19 16,5.05 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="272" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,7.54 0.47,7.13 3.88,3.88 7.13,0.47 7.54,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="273" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 14.63,16 14.96,14.09 15.54,9.41 15.88,4.71 16,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="274" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 10.5,16 11.87,11.87 13.12,7.33 14.16,2.73 14.63,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="275" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,16 3.11,16 4.66,13.25 6.78,9.05 8.69,4.74 10.5,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="276" type="solid">
  <properties>
   <property name="blocks" value="front"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 0,5.05 2.34,1.35 3.11,0"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
