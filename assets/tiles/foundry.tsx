<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry" tilewidth="32" tileheight="32" tilecount="672" columns="32">
 <image source="foundry.png" width="1024" height="672"/>
 <tile id="24">
  <properties>
   <property name="stamp" value="star chart 8x7"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="stamp" value="rails 3x3"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="stamp" value="conduit 3x3"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="stamp" value="vein 4x3"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="stamp" value="vein 3x2"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="stamp" value="vein 3x2"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="stamp" value="vein 2x3"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="stamp" value="vein 2x2"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="stamp" value="vein 3x3"/>
  </properties>
 </tile>
 <tile id="247" type="water">
  <properties>
   <property name="stamp" value="cold water 4x4"/>
  </properties>
  <animation>
   <frame tileid="247" duration="180"/>
   <frame tileid="251" duration="180"/>
   <frame tileid="298" duration="180"/>
   <frame tileid="320" duration="180"/>
   <frame tileid="324" duration="180"/>
   <frame tileid="334" duration="180"/>
   <frame tileid="338" duration="180"/>
   <frame tileid="374" duration="180"/>
  </animation>
 </tile>
 <tile id="248" type="water">
  <animation>
   <frame tileid="248" duration="180"/>
   <frame tileid="252" duration="180"/>
   <frame tileid="299" duration="180"/>
   <frame tileid="321" duration="180"/>
   <frame tileid="325" duration="180"/>
   <frame tileid="335" duration="180"/>
   <frame tileid="339" duration="180"/>
   <frame tileid="375" duration="180"/>
  </animation>
 </tile>
 <tile id="249" type="water">
  <animation>
   <frame tileid="249" duration="180"/>
   <frame tileid="253" duration="180"/>
   <frame tileid="300" duration="180"/>
   <frame tileid="322" duration="180"/>
   <frame tileid="326" duration="180"/>
   <frame tileid="336" duration="180"/>
   <frame tileid="340" duration="180"/>
   <frame tileid="376" duration="180"/>
  </animation>
 </tile>
 <tile id="250" type="water">
  <animation>
   <frame tileid="250" duration="180"/>
   <frame tileid="254" duration="180"/>
   <frame tileid="301" duration="180"/>
   <frame tileid="323" duration="180"/>
   <frame tileid="327" duration="180"/>
   <frame tileid="337" duration="180"/>
   <frame tileid="341" duration="180"/>
   <frame tileid="377" duration="180"/>
  </animation>
 </tile>
 <tile id="251" type="water"/>
 <tile id="252" type="water"/>
 <tile id="253" type="water"/>
 <tile id="254" type="water"/>
 <tile id="279" type="water">
  <animation>
   <frame tileid="279" duration="180"/>
   <frame tileid="283" duration="180"/>
   <frame tileid="330" duration="180"/>
   <frame tileid="352" duration="180"/>
   <frame tileid="356" duration="180"/>
   <frame tileid="366" duration="180"/>
   <frame tileid="370" duration="180"/>
   <frame tileid="406" duration="180"/>
  </animation>
 </tile>
 <tile id="280" type="water">
  <animation>
   <frame tileid="280" duration="180"/>
   <frame tileid="284" duration="180"/>
   <frame tileid="331" duration="180"/>
   <frame tileid="353" duration="180"/>
   <frame tileid="357" duration="180"/>
   <frame tileid="367" duration="180"/>
   <frame tileid="371" duration="180"/>
   <frame tileid="407" duration="180"/>
  </animation>
 </tile>
 <tile id="281" type="water">
  <animation>
   <frame tileid="281" duration="180"/>
   <frame tileid="285" duration="180"/>
   <frame tileid="332" duration="180"/>
   <frame tileid="354" duration="180"/>
   <frame tileid="358" duration="180"/>
   <frame tileid="368" duration="180"/>
   <frame tileid="372" duration="180"/>
   <frame tileid="408" duration="180"/>
  </animation>
 </tile>
 <tile id="282" type="water">
  <animation>
   <frame tileid="282" duration="180"/>
   <frame tileid="286" duration="180"/>
   <frame tileid="333" duration="180"/>
   <frame tileid="355" duration="180"/>
   <frame tileid="359" duration="180"/>
   <frame tileid="369" duration="180"/>
   <frame tileid="373" duration="180"/>
   <frame tileid="409" duration="180"/>
  </animation>
 </tile>
 <tile id="283" type="water"/>
 <tile id="284" type="water"/>
 <tile id="285" type="water"/>
 <tile id="286" type="water"/>
 <tile id="298" type="water"/>
 <tile id="299" type="water"/>
 <tile id="300" type="water"/>
 <tile id="301" type="water"/>
 <tile id="311" type="water">
  <animation>
   <frame tileid="311" duration="180"/>
   <frame tileid="315" duration="180"/>
   <frame tileid="362" duration="180"/>
   <frame tileid="384" duration="180"/>
   <frame tileid="388" duration="180"/>
   <frame tileid="398" duration="180"/>
   <frame tileid="402" duration="180"/>
   <frame tileid="438" duration="180"/>
  </animation>
 </tile>
 <tile id="312" type="water">
  <animation>
   <frame tileid="312" duration="180"/>
   <frame tileid="316" duration="180"/>
   <frame tileid="363" duration="180"/>
   <frame tileid="385" duration="180"/>
   <frame tileid="389" duration="180"/>
   <frame tileid="399" duration="180"/>
   <frame tileid="403" duration="180"/>
   <frame tileid="439" duration="180"/>
  </animation>
 </tile>
 <tile id="313" type="water">
  <animation>
   <frame tileid="313" duration="180"/>
   <frame tileid="317" duration="180"/>
   <frame tileid="364" duration="180"/>
   <frame tileid="386" duration="180"/>
   <frame tileid="390" duration="180"/>
   <frame tileid="400" duration="180"/>
   <frame tileid="404" duration="180"/>
   <frame tileid="440" duration="180"/>
  </animation>
 </tile>
 <tile id="314" type="water">
  <animation>
   <frame tileid="314" duration="180"/>
   <frame tileid="318" duration="180"/>
   <frame tileid="365" duration="180"/>
   <frame tileid="387" duration="180"/>
   <frame tileid="391" duration="180"/>
   <frame tileid="401" duration="180"/>
   <frame tileid="405" duration="180"/>
   <frame tileid="441" duration="180"/>
  </animation>
 </tile>
 <tile id="315" type="water"/>
 <tile id="316" type="water"/>
 <tile id="317" type="water"/>
 <tile id="318" type="water"/>
 <tile id="320" type="water"/>
 <tile id="321" type="water"/>
 <tile id="322" type="water"/>
 <tile id="323" type="water"/>
 <tile id="324" type="water"/>
 <tile id="325" type="water"/>
 <tile id="326" type="water"/>
 <tile id="327" type="water"/>
 <tile id="328">
  <properties>
   <property name="stamp" value="furnace 2x2"/>
  </properties>
  <animation>
   <frame tileid="328" duration="180"/>
   <frame tileid="378" duration="180"/>
   <frame tileid="380" duration="180"/>
   <frame tileid="382" duration="180"/>
  </animation>
 </tile>
 <tile id="329">
  <animation>
   <frame tileid="329" duration="180"/>
   <frame tileid="379" duration="180"/>
   <frame tileid="381" duration="180"/>
   <frame tileid="383" duration="180"/>
  </animation>
 </tile>
 <tile id="330" type="water"/>
 <tile id="331" type="water"/>
 <tile id="332" type="water"/>
 <tile id="333" type="water"/>
 <tile id="334" type="water"/>
 <tile id="335" type="water"/>
 <tile id="336" type="water"/>
 <tile id="337" type="water"/>
 <tile id="338" type="water"/>
 <tile id="339" type="water"/>
 <tile id="340" type="water"/>
 <tile id="341" type="water"/>
 <tile id="343" type="water">
  <animation>
   <frame tileid="343" duration="180"/>
   <frame tileid="347" duration="180"/>
   <frame tileid="394" duration="180"/>
   <frame tileid="416" duration="180"/>
   <frame tileid="420" duration="180"/>
   <frame tileid="430" duration="180"/>
   <frame tileid="434" duration="180"/>
   <frame tileid="470" duration="180"/>
  </animation>
 </tile>
 <tile id="344" type="water">
  <animation>
   <frame tileid="344" duration="180"/>
   <frame tileid="348" duration="180"/>
   <frame tileid="395" duration="180"/>
   <frame tileid="417" duration="180"/>
   <frame tileid="421" duration="180"/>
   <frame tileid="431" duration="180"/>
   <frame tileid="435" duration="180"/>
   <frame tileid="471" duration="180"/>
  </animation>
 </tile>
 <tile id="345" type="water">
  <animation>
   <frame tileid="345" duration="180"/>
   <frame tileid="349" duration="180"/>
   <frame tileid="396" duration="180"/>
   <frame tileid="418" duration="180"/>
   <frame tileid="422" duration="180"/>
   <frame tileid="432" duration="180"/>
   <frame tileid="436" duration="180"/>
   <frame tileid="472" duration="180"/>
  </animation>
 </tile>
 <tile id="346" type="water">
  <animation>
   <frame tileid="346" duration="180"/>
   <frame tileid="350" duration="180"/>
   <frame tileid="397" duration="180"/>
   <frame tileid="419" duration="180"/>
   <frame tileid="423" duration="180"/>
   <frame tileid="433" duration="180"/>
   <frame tileid="437" duration="180"/>
   <frame tileid="473" duration="180"/>
  </animation>
 </tile>
 <tile id="347" type="water"/>
 <tile id="348" type="water"/>
 <tile id="349" type="water"/>
 <tile id="350" type="water"/>
 <tile id="352" type="water"/>
 <tile id="353" type="water"/>
 <tile id="354" type="water"/>
 <tile id="355" type="water"/>
 <tile id="356" type="water"/>
 <tile id="357" type="water"/>
 <tile id="358" type="water"/>
 <tile id="359" type="water"/>
 <tile id="360">
  <animation>
   <frame tileid="360" duration="180"/>
   <frame tileid="410" duration="180"/>
   <frame tileid="412" duration="180"/>
   <frame tileid="414" duration="180"/>
  </animation>
 </tile>
 <tile id="361">
  <animation>
   <frame tileid="361" duration="180"/>
   <frame tileid="411" duration="180"/>
   <frame tileid="413" duration="180"/>
   <frame tileid="415" duration="180"/>
  </animation>
 </tile>
 <tile id="362" type="water"/>
 <tile id="363" type="water"/>
 <tile id="364" type="water"/>
 <tile id="365" type="water"/>
 <tile id="366" type="water"/>
 <tile id="367" type="water"/>
 <tile id="368" type="water"/>
 <tile id="369" type="water"/>
 <tile id="370" type="water"/>
 <tile id="371" type="water"/>
 <tile id="372" type="water"/>
 <tile id="373" type="water"/>
 <tile id="374" type="water"/>
 <tile id="375" type="water"/>
 <tile id="376" type="water"/>
 <tile id="377" type="water"/>
 <tile id="384" type="water"/>
 <tile id="385" type="water"/>
 <tile id="386" type="water"/>
 <tile id="387" type="water"/>
 <tile id="388" type="water"/>
 <tile id="389" type="water"/>
 <tile id="390" type="water"/>
 <tile id="391" type="water"/>
 <tile id="392">
  <properties>
   <property name="stamp" value="cold window 2x2"/>
  </properties>
 </tile>
 <tile id="394" type="water"/>
 <tile id="395" type="water"/>
 <tile id="396" type="water"/>
 <tile id="397" type="water"/>
 <tile id="398" type="water"/>
 <tile id="399" type="water"/>
 <tile id="400" type="water"/>
 <tile id="401" type="water"/>
 <tile id="402" type="water"/>
 <tile id="403" type="water"/>
 <tile id="404" type="water"/>
 <tile id="405" type="water"/>
 <tile id="406" type="water"/>
 <tile id="407" type="water"/>
 <tile id="408" type="water"/>
 <tile id="409" type="water"/>
 <tile id="416" type="water"/>
 <tile id="417" type="water"/>
 <tile id="418" type="water"/>
 <tile id="419" type="water"/>
 <tile id="420" type="water"/>
 <tile id="421" type="water"/>
 <tile id="422" type="water"/>
 <tile id="423" type="water"/>
 <tile id="430" type="water"/>
 <tile id="431" type="water"/>
 <tile id="432" type="water"/>
 <tile id="433" type="water"/>
 <tile id="434" type="water"/>
 <tile id="435" type="water"/>
 <tile id="436" type="water"/>
 <tile id="437" type="water"/>
 <tile id="438" type="water"/>
 <tile id="439" type="water"/>
 <tile id="440" type="water"/>
 <tile id="441" type="water"/>
 <tile id="448" type="water"/>
 <tile id="449" type="water"/>
 <tile id="450" type="water"/>
 <tile id="451" type="water"/>
 <tile id="452" type="water"/>
 <tile id="453" type="water"/>
 <tile id="454" type="water"/>
 <tile id="455" type="water"/>
 <tile id="470" type="water"/>
 <tile id="471" type="water"/>
 <tile id="472" type="water"/>
 <tile id="473" type="water"/>
 <tile id="480" type="water"/>
 <tile id="481" type="water"/>
 <tile id="482" type="water"/>
 <tile id="483" type="water"/>
 <tile id="484" type="water"/>
 <tile id="485" type="water"/>
 <tile id="486" type="water"/>
 <tile id="487" type="water"/>
 <tile id="512" type="water"/>
 <tile id="513" type="water"/>
 <tile id="514" type="water"/>
 <tile id="515" type="water"/>
 <tile id="516" type="water"/>
 <tile id="517" type="water"/>
 <tile id="518" type="water"/>
 <tile id="519" type="water"/>
 <tile id="544" type="water"/>
 <tile id="545" type="water"/>
 <tile id="546" type="water"/>
 <tile id="547" type="water"/>
 <tile id="548" type="water"/>
 <tile id="549" type="water"/>
 <tile id="550" type="water"/>
 <tile id="551" type="water"/>
 <tile id="576" type="water"/>
 <tile id="577" type="water"/>
 <tile id="578" type="water"/>
 <tile id="579" type="water"/>
 <tile id="580" type="water"/>
 <tile id="581" type="water"/>
 <tile id="582" type="water"/>
 <tile id="583" type="water"/>
 <tile id="608" type="water"/>
 <tile id="609" type="water"/>
 <tile id="610" type="water"/>
 <tile id="611" type="water"/>
 <tile id="612" type="water"/>
 <tile id="613" type="water"/>
 <tile id="614" type="water"/>
 <tile id="615" type="water"/>
 <tile id="640" type="water"/>
 <tile id="641" type="water"/>
 <tile id="642" type="water"/>
 <tile id="643" type="water"/>
 <tile id="644" type="water"/>
 <tile id="645" type="water"/>
 <tile id="646" type="water"/>
 <tile id="647" type="water"/>
 <wangsets>
  <wangset name="plating" type="mixed" tile="0">
   <wangcolor name="plating" color="#ff9a2e" tile="0" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="32" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="33" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="34" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="35" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="36" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="37" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="38" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="39" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="64" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="65" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="66" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="67" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="68" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="69" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="70" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="71" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="96" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="97" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="98" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="99" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="100" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="101" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="102" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="103" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="128" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="129" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="130" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="131" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="132" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="133" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="134" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="135" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="160" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="161" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="162" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="163" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="164" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="165" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="166" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="167" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="192" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="193" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="194" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="195" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="196" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="197" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="198" wangid="1,1,1,1,1,0,0,0"/>
  </wangset>
  <wangset name="grating" type="mixed" tile="8">
   <wangcolor name="grating" color="#ff9a2e" tile="8" probability="1"/>
   <wangtile tileid="9" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="15" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="40" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="41" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="42" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="43" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="44" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="45" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="46" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="47" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="72" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="73" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="74" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="75" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="76" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="77" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="78" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="79" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="104" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="105" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="106" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="107" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="108" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="109" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="110" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="111" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="136" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="137" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="138" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="139" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="140" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="141" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="142" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="143" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="168" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="169" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="170" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="171" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="172" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="173" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="174" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="175" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="200" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="201" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="202" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="203" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="204" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="205" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="206" wangid="1,1,1,1,1,0,0,0"/>
  </wangset>
  <wangset name="marble" type="mixed" tile="16">
   <wangcolor name="marble" color="#ff9a2e" tile="16" probability="1"/>
   <wangtile tileid="17" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="18" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="19" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="20" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="21" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="22" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="23" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="48" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="49" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="50" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="51" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="52" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="53" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="54" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="55" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="80" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="81" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="82" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="83" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="84" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="85" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="86" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="87" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="112" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="113" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="114" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="115" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="116" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="117" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="118" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="119" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="144" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="145" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="146" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="147" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="148" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="149" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="150" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="151" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="176" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="177" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="178" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="179" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="180" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="181" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="182" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="183" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="208" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="209" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="210" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="211" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="212" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="213" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="214" wangid="1,1,1,1,1,0,0,0"/>
  </wangset>
  <wangset name="cold bank" type="mixed" tile="448">
   <wangcolor name="cold bank" color="#ff9a2e" tile="448" probability="1"/>
   <wangtile tileid="449" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="450" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="451" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="452" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="453" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="454" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="455" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="480" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="481" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="482" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="483" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="484" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="485" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="486" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="487" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="512" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="513" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="514" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="515" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="516" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="517" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="518" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="519" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="544" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="545" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="546" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="547" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="548" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="549" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="550" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="551" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="576" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="577" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="578" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="579" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="580" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="581" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="582" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="583" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="608" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="609" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="610" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="611" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="612" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="613" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="614" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="615" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="640" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="641" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="642" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="643" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="644" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="645" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="646" wangid="1,1,1,1,1,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
