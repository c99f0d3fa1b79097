<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="vault" tilewidth="32" tileheight="32" tilecount="1056" columns="32">
 <image source="vault.png" width="1024" height="1056"/>
 <tile id="0">
  <properties>
   <property name="stamp" value="paving 16x12"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="stamp" value="great mosaic 8x7"/>
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="stamp" value="mosaic 6x5"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="stamp" value="medallion 2x2"/>
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="stamp" value="stairs 2x1"/>
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="stamp" value="face left end 1x2"/>
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="stamp" value="face right end 1x2"/>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="stamp" value="small mosaic 4x4"/>
  </properties>
 </tile>
 <tile id="388" type="wall">
  <properties>
   <property name="stamp" value="face 8x2"/>
  </properties>
 </tile>
 <tile id="389" type="wall"/>
 <tile id="390" type="wall"/>
 <tile id="391" type="wall"/>
 <tile id="392" type="wall"/>
 <tile id="393" type="wall"/>
 <tile id="394" type="wall"/>
 <tile id="395" type="wall"/>
 <tile id="396">
  <properties>
   <property name="stamp" value="low face left end 1x1"/>
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="stamp" value="low face right end 1x1"/>
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="stamp" value="cobweb 1x1"/>
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="stamp" value="window 1x2"/>
  </properties>
  <animation>
   <frame tileid="399" duration="180"/>
   <frame tileid="789" duration="180"/>
   <frame tileid="796" duration="180"/>
   <frame tileid="797" duration="180"/>
  </animation>
 </tile>
 <tile id="408" type="wall">
  <properties>
   <property name="stamp" value="low face 8x1"/>
  </properties>
 </tile>
 <tile id="409" type="wall"/>
 <tile id="410" type="wall"/>
 <tile id="411" type="wall"/>
 <tile id="412" type="wall"/>
 <tile id="413" type="wall"/>
 <tile id="414" type="wall"/>
 <tile id="415" type="wall"/>
 <tile id="420" type="wall"/>
 <tile id="421" type="wall"/>
 <tile id="422" type="wall"/>
 <tile id="423" type="wall"/>
 <tile id="424" type="wall"/>
 <tile id="425" type="wall"/>
 <tile id="426" type="wall"/>
 <tile id="427" type="wall"/>
 <tile id="428" type="bridge">
  <properties>
   <property name="stamp" value="bridge north 3x1"/>
  </properties>
 </tile>
 <tile id="429" type="bridge"/>
 <tile id="430" type="bridge"/>
 <tile id="431">
  <animation>
   <frame tileid="431" duration="180"/>
   <frame tileid="821" duration="180"/>
   <frame tileid="828" duration="180"/>
   <frame tileid="829" duration="180"/>
  </animation>
 </tile>
 <tile id="440" type="wall">
  <properties>
   <property name="stamp" value="tall face 8x4"/>
  </properties>
 </tile>
 <tile id="441" type="wall"/>
 <tile id="442" type="wall"/>
 <tile id="443" type="wall"/>
 <tile id="444" type="wall"/>
 <tile id="445" type="wall"/>
 <tile id="446" type="wall"/>
 <tile id="447" type="wall"/>
 <tile id="452" type="wall"/>
 <tile id="453" type="wall"/>
 <tile id="454" type="wall"/>
 <tile id="455" type="wall"/>
 <tile id="456" type="wall"/>
 <tile id="457" type="wall"/>
 <tile id="458" type="wall"/>
 <tile id="459" type="wall"/>
 <tile id="468" type="lava">
  <properties>
   <property name="stamp" value="liquid 4x4"/>
  </properties>
  <animation>
   <frame tileid="468" duration="180"/>
   <frame tileid="512" duration="180"/>
   <frame tileid="568" duration="180"/>
   <frame tileid="572" duration="180"/>
   <frame tileid="596" duration="180"/>
   <frame tileid="640" duration="180"/>
   <frame tileid="676" duration="180"/>
   <frame tileid="680" duration="180"/>
  </animation>
 </tile>
 <tile id="469" type="lava">
  <animation>
   <frame tileid="469" duration="180"/>
   <frame tileid="513" duration="180"/>
   <frame tileid="569" duration="180"/>
   <frame tileid="573" duration="180"/>
   <frame tileid="597" duration="180"/>
   <frame tileid="641" duration="180"/>
   <frame tileid="677" duration="180"/>
   <frame tileid="681" duration="180"/>
  </animation>
 </tile>
 <tile id="470" type="lava">
  <animation>
   <frame tileid="470" duration="180"/>
   <frame tileid="514" duration="180"/>
   <frame tileid="570" duration="180"/>
   <frame tileid="574" duration="180"/>
   <frame tileid="598" duration="180"/>
   <frame tileid="642" duration="180"/>
   <frame tileid="678" duration="180"/>
   <frame tileid="682" duration="180"/>
  </animation>
 </tile>
 <tile id="471" type="lava">
  <animation>
   <frame tileid="471" duration="180"/>
   <frame tileid="515" duration="180"/>
   <frame tileid="571" duration="180"/>
   <frame tileid="575" duration="180"/>
   <frame tileid="599" duration="180"/>
   <frame tileid="643" duration="180"/>
   <frame tileid="679" duration="180"/>
   <frame tileid="683" duration="180"/>
  </animation>
 </tile>
 <tile id="472" type="wall"/>
 <tile id="473" type="wall"/>
 <tile id="474" type="wall"/>
 <tile id="475" type="wall"/>
 <tile id="476" type="wall"/>
 <tile id="477" type="wall"/>
 <tile id="478" type="wall"/>
 <tile id="479" type="wall"/>
 <tile id="484" type="wall"/>
 <tile id="485" type="wall"/>
 <tile id="486" type="wall"/>
 <tile id="487" type="wall"/>
 <tile id="488" type="wall"/>
 <tile id="489" type="wall"/>
 <tile id="490" type="wall"/>
 <tile id="491" type="wall"/>
 <tile id="500" type="lava">
  <animation>
   <frame tileid="500" duration="180"/>
   <frame tileid="544" duration="180"/>
   <frame tileid="600" duration="180"/>
   <frame tileid="604" duration="180"/>
   <frame tileid="628" duration="180"/>
   <frame tileid="672" duration="180"/>
   <frame tileid="708" duration="180"/>
   <frame tileid="712" duration="180"/>
  </animation>
 </tile>
 <tile id="501" type="lava">
  <animation>
   <frame tileid="501" duration="180"/>
   <frame tileid="545" duration="180"/>
   <frame tileid="601" duration="180"/>
   <frame tileid="605" duration="180"/>
   <frame tileid="629" duration="180"/>
   <frame tileid="673" duration="180"/>
   <frame tileid="709" duration="180"/>
   <frame tileid="713" duration="180"/>
  </animation>
 </tile>
 <tile id="502" type="lava">
  <animation>
   <frame tileid="502" duration="180"/>
   <frame tileid="546" duration="180"/>
   <frame tileid="602" duration="180"/>
   <frame tileid="606" duration="180"/>
   <frame tileid="630" duration="180"/>
   <frame tileid="674" duration="180"/>
   <frame tileid="710" duration="180"/>
   <frame tileid="714" duration="180"/>
  </animation>
 </tile>
 <tile id="503" type="lava">
  <animation>
   <frame tileid="503" duration="180"/>
   <frame tileid="547" duration="180"/>
   <frame tileid="603" duration="180"/>
   <frame tileid="607" duration="180"/>
   <frame tileid="631" duration="180"/>
   <frame tileid="675" duration="180"/>
   <frame tileid="711" duration="180"/>
   <frame tileid="715" duration="180"/>
  </animation>
 </tile>
 <tile id="504" type="wall"/>
 <tile id="505" type="wall"/>
 <tile id="506" type="wall"/>
 <tile id="507" type="wall"/>
 <tile id="508" type="wall"/>
 <tile id="509" type="wall"/>
 <tile id="510" type="wall"/>
 <tile id="511" type="wall"/>
 <tile id="512" type="lava"/>
 <tile id="513" type="lava"/>
 <tile id="514" type="lava"/>
 <tile id="515" type="lava"/>
 <tile id="516" type="wall"/>
 <tile id="517" type="wall"/>
 <tile id="518" type="wall"/>
 <tile id="519" type="wall"/>
 <tile id="520" type="wall"/>
 <tile id="521" type="wall"/>
 <tile id="522" type="wall"/>
 <tile id="523" type="wall"/>
 <tile id="532" type="lava">
  <animation>
   <frame tileid="532" duration="180"/>
   <frame tileid="576" duration="180"/>
   <frame tileid="632" duration="180"/>
   <frame tileid="636" duration="180"/>
   <frame tileid="660" duration="180"/>
   <frame tileid="704" duration="180"/>
   <frame tileid="740" duration="180"/>
   <frame tileid="744" duration="180"/>
  </animation>
 </tile>
 <tile id="533" type="lava">
  <animation>
   <frame tileid="533" duration="180"/>
   <frame tileid="577" duration="180"/>
   <frame tileid="633" duration="180"/>
   <frame tileid="637" duration="180"/>
   <frame tileid="661" duration="180"/>
   <frame tileid="705" duration="180"/>
   <frame tileid="741" duration="180"/>
   <frame tileid="745" duration="180"/>
  </animation>
 </tile>
 <tile id="534" type="lava">
  <animation>
   <frame tileid="534" duration="180"/>
   <frame tileid="578" duration="180"/>
   <frame tileid="634" duration="180"/>
   <frame tileid="638" duration="180"/>
   <frame tileid="662" duration="180"/>
   <frame tileid="706" duration="180"/>
   <frame tileid="742" duration="180"/>
   <frame tileid="746" duration="180"/>
  </animation>
 </tile>
 <tile id="535" type="lava">
  <animation>
   <frame tileid="535" duration="180"/>
   <frame tileid="579" duration="180"/>
   <frame tileid="635" duration="180"/>
   <frame tileid="639" duration="180"/>
   <frame tileid="663" duration="180"/>
   <frame tileid="707" duration="180"/>
   <frame tileid="743" duration="180"/>
   <frame tileid="747" duration="180"/>
  </animation>
 </tile>
 <tile id="536" type="wall"/>
 <tile id="537" type="wall"/>
 <tile id="538" type="wall"/>
 <tile id="539" type="wall"/>
 <tile id="540" type="wall"/>
 <tile id="541" type="wall"/>
 <tile id="542" type="wall"/>
 <tile id="543" type="wall"/>
 <tile id="544" type="lava"/>
 <tile id="545" type="lava"/>
 <tile id="546" type="lava"/>
 <tile id="547" type="lava"/>
 <tile id="548" type="wall"/>
 <tile id="549" type="wall"/>
 <tile id="550" type="wall"/>
 <tile id="551" type="wall"/>
 <tile id="552" type="wall"/>
 <tile id="553" type="wall"/>
 <tile id="554" type="wall"/>
 <tile id="555" type="wall"/>
 <tile id="564" type="lava">
  <animation>
   <frame tileid="564" duration="180"/>
   <frame tileid="608" duration="180"/>
   <frame tileid="664" duration="180"/>
   <frame tileid="668" duration="180"/>
   <frame tileid="692" duration="180"/>
   <frame tileid="736" duration="180"/>
   <frame tileid="772" duration="180"/>
   <frame tileid="776" duration="180"/>
  </animation>
 </tile>
 <tile id="565" type="lava">
  <animation>
   <frame tileid="565" duration="180"/>
   <frame tileid="609" duration="180"/>
   <frame tileid="665" duration="180"/>
   <frame tileid="669" duration="180"/>
   <frame tileid="693" duration="180"/>
   <frame tileid="737" duration="180"/>
   <frame tileid="773" duration="180"/>
   <frame tileid="777" duration="180"/>
  </animation>
 </tile>
 <tile id="566" type="lava">
  <animation>
   <frame tileid="566" duration="180"/>
   <frame tileid="610" duration="180"/>
   <frame tileid="666" duration="180"/>
   <frame tileid="670" duration="180"/>
   <frame tileid="694" duration="180"/>
   <frame tileid="738" duration="180"/>
   <frame tileid="774" duration="180"/>
   <frame tileid="778" duration="180"/>
  </animation>
 </tile>
 <tile id="567" type="lava">
  <animation>
   <frame tileid="567" duration="180"/>
   <frame tileid="611" duration="180"/>
   <frame tileid="667" duration="180"/>
   <frame tileid="671" duration="180"/>
   <frame tileid="695" duration="180"/>
   <frame tileid="739" duration="180"/>
   <frame tileid="775" duration="180"/>
   <frame tileid="779" duration="180"/>
  </animation>
 </tile>
 <tile id="568" type="lava"/>
 <tile id="569" type="lava"/>
 <tile id="570" type="lava"/>
 <tile id="571" type="lava"/>
 <tile id="572" type="lava"/>
 <tile id="573" type="lava"/>
 <tile id="574" type="lava"/>
 <tile id="575" type="lava"/>
 <tile id="576" type="lava"/>
 <tile id="577" type="lava"/>
 <tile id="578" type="lava"/>
 <tile id="579" type="lava"/>
 <tile id="580" type="wall"/>
 <tile id="581" type="wall"/>
 <tile id="582" type="wall"/>
 <tile id="583" type="wall"/>
 <tile id="584" type="wall"/>
 <tile id="585" type="wall"/>
 <tile id="586" type="wall"/>
 <tile id="587" type="wall"/>
 <tile id="596" type="lava"/>
 <tile id="597" type="lava"/>
 <tile id="598" type="lava"/>
 <tile id="599" type="lava"/>
 <tile id="600" type="lava"/>
 <tile id="601" type="lava"/>
 <tile id="602" type="lava"/>
 <tile id="603" type="lava"/>
 <tile id="604" type="lava"/>
 <tile id="605" type="lava"/>
 <tile id="606" type="lava"/>
 <tile id="607" type="lava"/>
 <tile id="608" type="lava"/>
 <tile id="609" type="lava"/>
 <tile id="610" type="lava"/>
 <tile id="611" type="lava"/>
 <tile id="612" type="wall"/>
 <tile id="613" type="wall"/>
 <tile id="614" type="wall"/>
 <tile id="615" type="wall"/>
 <tile id="616" type="wall"/>
 <tile id="617" type="wall"/>
 <tile id="618" type="wall"/>
 <tile id="619" type="wall"/>
 <tile id="628" type="lava"/>
 <tile id="629" type="lava"/>
 <tile id="630" type="lava"/>
 <tile id="631" type="lava"/>
 <tile id="632" type="lava"/>
 <tile id="633" type="lava"/>
 <tile id="634" type="lava"/>
 <tile id="635" type="lava"/>
 <tile id="636" type="lava"/>
 <tile id="637" type="lava"/>
 <tile id="638" type="lava"/>
 <tile id="639" type="lava"/>
 <tile id="640" type="lava"/>
 <tile id="641" type="lava"/>
 <tile id="642" type="lava"/>
 <tile id="643" type="lava"/>
 <tile id="644" type="wall"/>
 <tile id="645" type="wall"/>
 <tile id="646" type="wall"/>
 <tile id="647" type="wall"/>
 <tile id="648" type="wall"/>
 <tile id="649" type="wall"/>
 <tile id="650" type="wall"/>
 <tile id="651" type="wall"/>
 <tile id="660" type="lava"/>
 <tile id="661" type="lava"/>
 <tile id="662" type="lava"/>
 <tile id="663" type="lava"/>
 <tile id="664" type="lava"/>
 <tile id="665" type="lava"/>
 <tile id="666" type="lava"/>
 <tile id="667" type="lava"/>
 <tile id="668" type="lava"/>
 <tile id="669" type="lava"/>
 <tile id="670" type="lava"/>
 <tile id="671" type="lava"/>
 <tile id="672" type="lava"/>
 <tile id="673" type="lava"/>
 <tile id="674" type="lava"/>
 <tile id="675" type="lava"/>
 <tile id="676" type="lava"/>
 <tile id="677" type="lava"/>
 <tile id="678" type="lava"/>
 <tile id="679" type="lava"/>
 <tile id="680" type="lava"/>
 <tile id="681" type="lava"/>
 <tile id="682" type="lava"/>
 <tile id="683" type="lava"/>
 <tile id="684" type="lava"/>
 <tile id="685" type="lava"/>
 <tile id="686" type="lava"/>
 <tile id="687" type="lava"/>
 <tile id="688" type="lava"/>
 <tile id="689" type="lava"/>
 <tile id="690" type="lava"/>
 <tile id="691" type="lava"/>
 <tile id="692" type="lava"/>
 <tile id="693" type="lava"/>
 <tile id="694" type="lava"/>
 <tile id="695" type="lava"/>
 <tile id="696" type="pit">
  <properties>
   <property name="stamp" value="abyss 4x4"/>
  </properties>
 </tile>
 <tile id="697" type="pit"/>
 <tile id="698" type="pit"/>
 <tile id="699" type="pit"/>
 <tile id="700" type="bridge">
  <properties>
   <property name="stamp" value="bridge east 1x3"/>
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="stamp" value="pilaster 1x3"/>
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="stamp" value="tall pilaster 1x5"/>
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="stamp" value="spout 1x3"/>
  </properties>
  <animation>
   <frame tileid="703" duration="180"/>
   <frame tileid="726" duration="180"/>
   <frame tileid="727" duration="180"/>
   <frame tileid="788" duration="180"/>
  </animation>
 </tile>
 <tile id="704" type="lava"/>
 <tile id="705" type="lava"/>
 <tile id="706" type="lava"/>
 <tile id="707" type="lava"/>
 <tile id="708" type="lava"/>
 <tile id="709" type="lava"/>
 <tile id="710" type="lava"/>
 <tile id="711" type="lava"/>
 <tile id="712" type="lava"/>
 <tile id="713" type="lava"/>
 <tile id="714" type="lava"/>
 <tile id="715" type="lava"/>
 <tile id="716" type="lava"/>
 <tile id="717" type="lava"/>
 <tile id="718" type="lava"/>
 <tile id="719" type="lava"/>
 <tile id="720" type="lava"/>
 <tile id="721" type="lava"/>
 <tile id="722" type="lava"/>
 <tile id="723" type="lava"/>
 <tile id="724">
  <properties>
   <property name="stamp" value="culvert 2x2"/>
  </properties>
 </tile>
 <tile id="728" type="pit"/>
 <tile id="729" type="pit"/>
 <tile id="730" type="pit"/>
 <tile id="731" type="pit"/>
 <tile id="732" type="bridge"/>
 <tile id="735">
  <animation>
   <frame tileid="735" duration="180"/>
   <frame tileid="758" duration="180"/>
   <frame tileid="759" duration="180"/>
   <frame tileid="820" duration="180"/>
  </animation>
 </tile>
 <tile id="736" type="lava"/>
 <tile id="737" type="lava"/>
 <tile id="738" type="lava"/>
 <tile id="739" type="lava"/>
 <tile id="740" type="lava"/>
 <tile id="741" type="lava"/>
 <tile id="742" type="lava"/>
 <tile id="743" type="lava"/>
 <tile id="744" type="lava"/>
 <tile id="745" type="lava"/>
 <tile id="746" type="lava"/>
 <tile id="747" type="lava"/>
 <tile id="748" type="lava"/>
 <tile id="749" type="lava"/>
 <tile id="750" type="lava"/>
 <tile id="751" type="lava"/>
 <tile id="752" type="lava"/>
 <tile id="753" type="lava"/>
 <tile id="754" type="lava"/>
 <tile id="755" type="lava"/>
 <tile id="760" type="pit"/>
 <tile id="761" type="pit"/>
 <tile id="762" type="pit"/>
 <tile id="763" type="pit"/>
 <tile id="764" type="bridge"/>
 <tile id="767">
  <animation>
   <frame tileid="767" duration="180"/>
   <frame tileid="790" duration="180"/>
   <frame tileid="791" duration="180"/>
   <frame tileid="852" duration="180"/>
  </animation>
 </tile>
 <tile id="768">
  <properties>
   <property name="stamp" value="cobweb 1x1"/>
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="stamp" value="drift 2x1"/>
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="stamp" value="pebbles 1x1"/>
  </properties>
 </tile>
 <tile id="772" type="lava"/>
 <tile id="773" type="lava"/>
 <tile id="774" type="lava"/>
 <tile id="775" type="lava"/>
 <tile id="776" type="lava"/>
 <tile id="777" type="lava"/>
 <tile id="778" type="lava"/>
 <tile id="779" type="lava"/>
 <tile id="780" type="lava"/>
 <tile id="781" type="lava"/>
 <tile id="782" type="lava"/>
 <tile id="783" type="lava"/>
 <tile id="784" type="lava"/>
 <tile id="785" type="lava"/>
 <tile id="786" type="lava"/>
 <tile id="787" type="lava"/>
 <tile id="792" type="pit"/>
 <tile id="793" type="pit"/>
 <tile id="794" type="pit"/>
 <tile id="795" type="pit"/>
 <tile id="799">
  <properties>
   <property name="stamp" value="pipes 1x2"/>
  </properties>
 </tile>
 <tile id="800" type="pit"/>
 <tile id="801" type="pit"/>
 <tile id="802" type="pit"/>
 <tile id="803" type="pit"/>
 <tile id="804" type="pit"/>
 <tile id="805" type="pit"/>
 <tile id="806" type="pit"/>
 <tile id="807" type="pit"/>
 <tile id="808">
  <properties>
   <property name="stamp" value="gear 2x2"/>
  </properties>
  <animation>
   <frame tileid="808" duration="180"/>
   <frame tileid="810" duration="180"/>
   <frame tileid="822" duration="180"/>
   <frame tileid="824" duration="180"/>
  </animation>
 </tile>
 <tile id="809">
  <animation>
   <frame tileid="809" duration="180"/>
   <frame tileid="811" duration="180"/>
   <frame tileid="823" duration="180"/>
   <frame tileid="825" duration="180"/>
  </animation>
 </tile>
 <tile id="812" type="lava"/>
 <tile id="813" type="lava"/>
 <tile id="814" type="lava"/>
 <tile id="815" type="lava"/>
 <tile id="816" type="lava"/>
 <tile id="817" type="lava"/>
 <tile id="818" type="lava"/>
 <tile id="819" type="lava"/>
 <tile id="826">
  <properties>
   <property name="stamp" value="hangings 2x2"/>
  </properties>
 </tile>
 <tile id="832" type="pit"/>
 <tile id="833" type="pit"/>
 <tile id="834" type="pit"/>
 <tile id="835" type="pit"/>
 <tile id="836" type="pit"/>
 <tile id="837" type="pit"/>
 <tile id="838" type="pit"/>
 <tile id="839" type="pit"/>
 <tile id="840">
  <animation>
   <frame tileid="840" duration="180"/>
   <frame tileid="842" duration="180"/>
   <frame tileid="854" duration="180"/>
   <frame tileid="856" duration="180"/>
  </animation>
 </tile>
 <tile id="841">
  <animation>
   <frame tileid="841" duration="180"/>
   <frame tileid="843" duration="180"/>
   <frame tileid="855" duration="180"/>
   <frame tileid="857" duration="180"/>
  </animation>
 </tile>
 <tile id="844" type="lava"/>
 <tile id="845" type="lava"/>
 <tile id="846" type="lava"/>
 <tile id="847" type="lava"/>
 <tile id="848" type="lava"/>
 <tile id="849" type="lava"/>
 <tile id="850" type="lava"/>
 <tile id="851" type="lava"/>
 <tile id="853">
  <properties>
   <property name="stamp" value="bones 1x1"/>
  </properties>
 </tile>
 <tile id="860">
  <properties>
   <property name="stamp" value="hangings 2x2"/>
  </properties>
 </tile>
 <tile id="862">
  <properties>
   <property name="stamp" value="hangings 2x2"/>
  </properties>
 </tile>
 <tile id="864" type="pit"/>
 <tile id="865" type="pit"/>
 <tile id="866" type="pit"/>
 <tile id="867" type="pit"/>
 <tile id="868" type="pit"/>
 <tile id="869" type="pit"/>
 <tile id="870" type="pit"/>
 <tile id="871" type="pit"/>
 <tile id="872">
  <properties>
   <property name="stamp" value="drift 4x3"/>
  </properties>
 </tile>
 <tile id="876" type="lava"/>
 <tile id="877" type="lava"/>
 <tile id="878" type="lava"/>
 <tile id="879" type="lava"/>
 <tile id="880" type="lava"/>
 <tile id="881" type="lava"/>
 <tile id="882" type="lava"/>
 <tile id="883" type="lava"/>
 <tile id="884">
  <properties>
   <property name="stamp" value="drift 4x3"/>
  </properties>
 </tile>
 <tile id="888">
  <properties>
   <property name="stamp" value="drift 3x2"/>
  </properties>
 </tile>
 <tile id="891">
  <properties>
   <property name="stamp" value="flotsam 1x1"/>
  </properties>
 </tile>
 <tile id="896" type="pit"/>
 <tile id="897" type="pit"/>
 <tile id="898" type="pit"/>
 <tile id="899" type="pit"/>
 <tile id="900" type="pit"/>
 <tile id="901" type="pit"/>
 <tile id="902" type="pit"/>
 <tile id="903" type="pit"/>
 <tile id="908">
  <properties>
   <property name="stamp" value="drift 3x2"/>
  </properties>
 </tile>
 <tile id="911">
  <properties>
   <property name="stamp" value="drift 3x2"/>
  </properties>
 </tile>
 <tile id="914">
  <properties>
   <property name="stamp" value="drift 2x3"/>
  </properties>
 </tile>
 <tile id="923">
  <properties>
   <property name="stamp" value="drift 2x3"/>
  </properties>
 </tile>
 <tile id="925">
  <properties>
   <property name="stamp" value="drift 2x2"/>
  </properties>
 </tile>
 <tile id="927">
  <properties>
   <property name="stamp" value="pebbles 1x1"/>
  </properties>
 </tile>
 <tile id="928" type="pit"/>
 <tile id="929" type="pit"/>
 <tile id="930" type="pit"/>
 <tile id="931" type="pit"/>
 <tile id="932" type="pit"/>
 <tile id="933" type="pit"/>
 <tile id="934" type="pit"/>
 <tile id="935" type="pit"/>
 <tile id="952">
  <properties>
   <property name="stamp" value="drift 2x2"/>
  </properties>
 </tile>
 <tile id="954">
  <properties>
   <property name="stamp" value="bones 1x1"/>
  </properties>
 </tile>
 <tile id="959">
  <properties>
   <property name="stamp" value="flotsam 1x1"/>
  </properties>
 </tile>
 <tile id="960" type="pit"/>
 <tile id="961" type="pit"/>
 <tile id="962" type="pit"/>
 <tile id="963" type="pit"/>
 <tile id="964" type="pit"/>
 <tile id="965" type="pit"/>
 <tile id="966" type="pit"/>
 <tile id="967" type="pit"/>
 <tile id="968">
  <properties>
   <property name="stamp" value="seep 3x2"/>
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="stamp" value="seep 3x2"/>
  </properties>
 </tile>
 <tile id="974">
  <properties>
   <property name="stamp" value="seep 2x2"/>
  </properties>
 </tile>
 <tile id="976">
  <properties>
   <property name="stamp" value="seep 2x1"/>
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="stamp" value="cracks 2x2"/>
  </properties>
 </tile>
 <tile id="982">
  <properties>
   <property name="stamp" value="cracks 2x2"/>
  </properties>
 </tile>
 <tile id="986">
  <properties>
   <property name="stamp" value="pebbles 1x1"/>
  </properties>
 </tile>
 <tile id="989">
  <properties>
   <property name="stamp" value="cracks 2x2"/>
  </properties>
 </tile>
 <tile id="991">
  <properties>
   <property name="stamp" value="bones 1x1"/>
  </properties>
 </tile>
 <tile id="992" type="pit"/>
 <tile id="993" type="pit"/>
 <tile id="994" type="pit"/>
 <tile id="995" type="pit"/>
 <tile id="996" type="pit"/>
 <tile id="997" type="pit"/>
 <tile id="998" type="pit"/>
 <tile id="999" type="pit"/>
 <tile id="1008">
  <properties>
   <property name="stamp" value="flotsam 1x1"/>
  </properties>
 </tile>
 <tile id="1009">
  <properties>
   <property name="stamp" value="grate 1x1"/>
  </properties>
 </tile>
 <tile id="1010">
  <properties>
   <property name="stamp" value="ledger 1x2"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="inlay" type="mixed" tile="16">
   <wangcolor name="inlay" color="#ff9a2e" tile="16" probability="1"/>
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
  <wangset name="carpet" type="mixed" tile="24">
   <wangcolor name="carpet" color="#ff9a2e" tile="24" probability="1"/>
   <wangtile tileid="25" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="26" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="27" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="28" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="29" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="30" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="31" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="56" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="57" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="58" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="59" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="60" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="61" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="62" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="63" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="88" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="89" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="90" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="91" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="92" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="93" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="94" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="95" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="120" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="121" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="122" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="123" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="124" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="125" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="126" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="127" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="152" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="153" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="154" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="155" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="156" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="157" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="158" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="159" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="184" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="185" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="186" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="187" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="188" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="189" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="190" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="191" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="216" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="217" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="218" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="219" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="220" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="221" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="222" wangid="1,1,1,1,1,0,0,0"/>
  </wangset>
  <wangset name="wall top" type="mixed" tile="452">
   <wangcolor name="wall top" color="#ff9a2e" tile="452" probability="1"/>
   <wangtile tileid="453" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="454" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="455" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="456" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="457" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="458" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="459" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="484" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="485" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="486" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="487" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="488" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="489" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="490" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="491" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="516" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="517" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="518" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="519" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="520" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="521" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="522" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="523" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="548" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="549" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="550" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="551" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="552" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="553" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="554" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="555" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="580" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="581" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="582" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="583" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="584" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="585" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="586" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="587" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="612" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="613" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="614" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="615" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="616" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="617" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="618" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="619" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="644" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="645" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="646" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="647" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="648" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="649" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="650" wangid="1,1,1,1,1,0,0,0"/>
  </wangset>
  <wangset name="shade" type="mixed" tile="460">
   <wangcolor name="shade" color="#ff9a2e" tile="460" probability="1"/>
   <wangtile tileid="461" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="462" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="463" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="464" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="465" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="466" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="467" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="492" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="493" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="494" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="495" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="496" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="497" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="498" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="499" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="524" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="525" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="526" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="527" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="528" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="529" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="530" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="531" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="556" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="557" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="558" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="559" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="560" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="561" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="562" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="563" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="588" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="589" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="590" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="591" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="592" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="593" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="594" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="595" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="620" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="621" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="622" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="623" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="624" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="625" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="626" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="627" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="652" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="653" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="654" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="655" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="656" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="657" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="658" wangid="1,1,1,1,1,0,0,0"/>
  </wangset>
  <wangset name="bank" type="mixed" tile="684">
   <wangcolor name="bank" color="#ff9a2e" tile="684" probability="1"/>
   <wangtile tileid="685" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="686" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="687" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="688" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="689" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="690" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="691" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="716" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="717" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="718" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="719" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="720" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="721" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="722" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="723" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="748" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="749" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="750" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="751" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="752" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="753" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="754" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="755" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="780" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="781" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="782" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="783" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="784" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="785" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="786" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="787" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="812" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="813" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="814" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="815" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="816" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="817" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="818" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="819" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="844" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="845" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="846" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="847" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="848" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="849" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="850" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="851" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="876" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="877" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="878" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="879" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="880" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="881" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="882" wangid="1,1,1,1,1,0,0,0"/>
  </wangset>
  <wangset name="pit edge" type="mixed" tile="800">
   <wangcolor name="pit edge" color="#ff9a2e" tile="800" probability="1"/>
   <wangtile tileid="801" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="802" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="803" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="804" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="805" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="806" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="807" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="832" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="833" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="834" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="835" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="836" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="837" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="838" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="839" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="864" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="865" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="866" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="867" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="868" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="869" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="870" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="871" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="896" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="897" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="898" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="899" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="900" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="901" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="902" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="903" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="928" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="929" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="930" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="931" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="932" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="933" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="934" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="935" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="960" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="961" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="962" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="963" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="964" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="965" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="966" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="967" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="992" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="993" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="994" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="995" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="996" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="997" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="998" wangid="1,1,1,1,1,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
