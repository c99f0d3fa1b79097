<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="foundry_props" tilewidth="66" tileheight="122" tilecount="38" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ff58a8ff"/>
   <property name="light_flicker" type="float" value="0.2"/>
   <property name="light_height" type="float" value="8"/>
   <property name="light_radius" type="float" value="128"/>
   <property name="light_strength" type="float" value="1.15"/>
   <property name="solid" type="float" value="9"/>
  </properties>
  <image width="20" height="55" source="foundry_props/arc_lamp.png"/>
  <animation>
   <frame tileid="0" duration="100"/>
   <frame tileid="500" duration="100"/>
   <frame tileid="501" duration="100"/>
   <frame tileid="502" duration="100"/>
   <frame tileid="503" duration="100"/>
   <frame tileid="504" duration="100"/>
  </animation>
 </tile>
 <tile id="1" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="40" height="60" source="foundry_props/steam.png"/>
  <animation>
   <frame tileid="1" duration="110"/>
   <frame tileid="505" duration="110"/>
   <frame tileid="506" duration="110"/>
   <frame tileid="507" duration="110"/>
   <frame tileid="508" duration="110"/>
   <frame tileid="509" duration="110"/>
  </animation>
 </tile>
 <tile id="2" type="prop">
  <properties>
   <property name="foot" type="float" value="11"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="0"/>
   <property name="light_radius" type="float" value="64"/>
   <property name="light_strength" type="float" value="0.7"/>
   <property name="solid" type="float" value="17"/>
  </properties>
  <image width="46" height="122" source="foundry_props/boiler.png"/>
  <animation>
   <frame tileid="2" duration="110"/>
   <frame tileid="510" duration="110"/>
   <frame tileid="511" duration="110"/>
   <frame tileid="512" duration="110"/>
   <frame tileid="513" duration="110"/>
   <frame tileid="514" duration="110"/>
  </animation>
 </tile>
 <tile id="3" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="4"/>
   <property name="light_radius" type="float" value="64"/>
   <property name="light_strength" type="float" value="0.8"/>
   <property name="solid" type="float" value="18"/>
  </properties>
  <image width="48" height="70" source="foundry_props/steam_hammer.png"/>
  <animation>
   <frame tileid="3" duration="170"/>
   <frame tileid="515" duration="170"/>
   <frame tileid="516" duration="170"/>
   <frame tileid="517" duration="170"/>
   <frame tileid="518" duration="170"/>
   <frame tileid="519" duration="170"/>
  </animation>
 </tile>
 <tile id="4" type="prop">
  <properties>
   <property name="foot" type="float" value="3"/>
  </properties>
  <image width="66" height="40" source="foundry_props/great_gear.png"/>
  <animation>
   <frame tileid="4" duration="140"/>
   <frame tileid="520" duration="140"/>
   <frame tileid="521" duration="140"/>
   <frame tileid="522" duration="140"/>
   <frame tileid="523" duration="140"/>
   <frame tileid="524" duration="140"/>
  </animation>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ff8058ff"/>
   <property name="light_flicker" type="float" value="0.1"/>
   <property name="light_height" type="float" value="4"/>
   <property name="light_radius" type="float" value="64"/>
   <property name="light_strength" type="float" value="0.6"/>
   <property name="solid" type="float" value="14"/>
  </properties>
  <image width="32" height="33" source="foundry_props/ore_cart.png"/>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="foot" type="float" value="5"/>
   <property name="solid" type="float" value="13"/>
  </properties>
  <image width="30" height="35" source="foundry_props/chest.png"/>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="foot" type="float" value="10"/>
   <property name="light_color" type="color" value="#ff58a8ff"/>
   <property name="light_flicker" type="float" value="0.2"/>
   <property name="light_height" type="float" value="10"/>
   <property name="light_radius" type="float" value="150"/>
   <property name="light_strength" type="float" value="0.9"/>
   <property name="solid" type="float" value="16"/>
  </properties>
  <image width="52" height="65" source="foundry_props/orrery.png"/>
  <animation>
   <frame tileid="7" duration="200"/>
   <frame tileid="525" duration="200"/>
   <frame tileid="526" duration="200"/>
   <frame tileid="527" duration="200"/>
   <frame tileid="528" duration="200"/>
   <frame tileid="529" duration="200"/>
  </animation>
 </tile>
 <tile id="500" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ff58a8ff"/>
   <property name="light_flicker" type="float" value="0.2"/>
   <property name="light_height" type="float" value="8"/>
   <property name="light_radius" type="float" value="128"/>
   <property name="light_strength" type="float" value="1.15"/>
   <property name="solid" type="float" value="9"/>
  </properties>
  <image width="20" height="55" source="foundry_props/arc_lamp_1.png"/>
 </tile>
 <tile id="501" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ff58a8ff"/>
   <property name="light_flicker" type="float" value="0.2"/>
   <property name="light_height" type="float" value="8"/>
   <property name="light_radius" type="float" value="128"/>
   <property name="light_strength" type="float" value="1.15"/>
   <property name="solid" type="float" value="9"/>
  </properties>
  <image width="20" height="55" source="foundry_props/arc_lamp_2.png"/>
 </tile>
 <tile id="502" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ff58a8ff"/>
   <property name="light_flicker" type="float" value="0.2"/>
   <property name="light_height" type="float" value="8"/>
   <property name="light_radius" type="float" value="128"/>
   <property name="light_strength" type="float" value="1.15"/>
   <property name="solid" type="float" value="9"/>
  </properties>
  <image width="20" height="55" source="foundry_props/arc_lamp_3.png"/>
 </tile>
 <tile id="503" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ff58a8ff"/>
   <property name="light_flicker" type="float" value="0.2"/>
   <property name="light_height" type="float" value="8"/>
   <property name="light_radius" type="float" value="128"/>
   <property name="light_strength" type="float" value="1.15"/>
   <property name="solid" type="float" value="9"/>
  </properties>
  <image width="20" height="55" source="foundry_props/arc_lamp_4.png"/>
 </tile>
 <tile id="504" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ff58a8ff"/>
   <property name="light_flicker" type="float" value="0.2"/>
   <property name="light_height" type="float" value="8"/>
   <property name="light_radius" type="float" value="128"/>
   <property name="light_strength" type="float" value="1.15"/>
   <property name="solid" type="float" value="9"/>
  </properties>
  <image width="20" height="55" source="foundry_props/arc_lamp_5.png"/>
 </tile>
 <tile id="505" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="40" height="60" source="foundry_props/steam_1.png"/>
 </tile>
 <tile id="506" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="40" height="60" source="foundry_props/steam_2.png"/>
 </tile>
 <tile id="507" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="40" height="60" source="foundry_props/steam_3.png"/>
 </tile>
 <tile id="508" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="40" height="60" source="foundry_props/steam_4.png"/>
 </tile>
 <tile id="509" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="40" height="60" source="foundry_props/steam_5.png"/>
 </tile>
 <tile id="510" type="prop">
  <properties>
   <property name="foot" type="float" value="11"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="0"/>
   <property name="light_radius" type="float" value="64"/>
   <property name="light_strength" type="float" value="0.7"/>
   <property name="solid" type="float" value="17"/>
  </properties>
  <image width="46" height="122" source="foundry_props/boiler_1.png"/>
 </tile>
 <tile id="511" type="prop">
  <properties>
   <property name="foot" type="float" value="11"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="0"/>
   <property name="light_radius" type="float" value="64"/>
   <property name="light_strength" type="float" value="0.7"/>
   <property name="solid" type="float" value="17"/>
  </properties>
  <image width="46" height="122" source="foundry_props/boiler_2.png"/>
 </tile>
 <tile id="512" type="prop">
  <properties>
   <property name="foot" type="float" value="11"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="0"/>
   <property name="light_radius" type="float" value="64"/>
   <property name="light_strength" type="float" value="0.7"/>
   <property name="solid" type="float" value="17"/>
  </properties>
  <image width="46" height="122" source="foundry_props/boiler_3.png"/>
 </tile>
 <tile id="513" type="prop">
  <properties>
   <property name="foot" type="float" value="11"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="0"/>
   <property name="light_radius" type="float" value="64"/>
   <property name="light_strength" type="float" value="0.7"/>
   <property name="solid" type="float" value="17"/>
  </properties>
  <image width="46" height="122" source="foundry_props/boiler_4.png"/>
 </tile>
 <tile id="514" type="prop">
  <properties>
   <property name="foot" type="float" value="11"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="0"/>
   <property name="light_radius" type="float" value="64"/>
   <property name="light_strength" type="float" value="0.7"/>
   <property name="solid" type="float" value="17"/>
  </properties>
  <image width="46" height="122" source="foundry_props/boiler_5.png"/>
 </tile>
 <tile id="515" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="4"/>
   <property name="light_radius" type="float" value="64"/>
   <property name="light_strength" type="float" value="0.8"/>
   <property name="solid" type="float" value="18"/>
  </properties>
  <image width="48" height="70" source="foundry_props/steam_hammer_1.png"/>
 </tile>
 <tile id="516" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="4"/>
   <property name="light_radius" type="float" value="64"/>
   <property name="light_strength" type="float" value="0.8"/>
   <property name="solid" type="float" value="18"/>
  </properties>
  <image width="48" height="70" source="foundry_props/steam_hammer_2.png"/>
 </tile>
 <tile id="517" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="4"/>
   <property name="light_radius" type="float" value="64"/>
   <property name="light_strength" type="float" value="0.8"/>
   <property name="solid" type="float" value="18"/>
  </properties>
  <image width="48" height="70" source="foundry_props/steam_hammer_3.png"/>
 </tile>
 <tile id="518" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="4"/>
   <property name="light_radius" type="float" value="64"/>
   <property name="light_strength" type="float" value="0.8"/>
   <property name="solid" type="float" value="18"/>
  </properties>
  <image width="48" height="70" source="foundry_props/steam_hammer_4.png"/>
 </tile>
 <tile id="519" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="4"/>
   <property name="light_radius" type="float" value="64"/>
   <property name="light_strength" type="float" value="0.8"/>
   <property name="solid" type="float" value="18"/>
  </properties>
  <image width="48" height="70" source="foundry_props/steam_hammer_5.png"/>
 </tile>
 <tile id="520" type="prop">
  <properties>
   <property name="foot" type="float" value="3"/>
  </properties>
  <image width="66" height="40" source="foundry_props/great_gear_1.png"/>
 </tile>
 <tile id="521" type="prop">
  <properties>
   <property name="foot" type="float" value="3"/>
  </properties>
  <image width="66" height="40" source="foundry_props/great_gear_2.png"/>
 </tile>
 <tile id="522" type="prop">
  <properties>
   <property name="foot" type="float" value="3"/>
  </properties>
  <image width="66" height="40" source="foundry_props/great_gear_3.png"/>
 </tile>
 <tile id="523" type="prop">
  <properties>
   <property name="foot" type="float" value="3"/>
  </properties>
  <image width="66" height="40" source="foundry_props/great_gear_4.png"/>
 </tile>
 <tile id="524" type="prop">
  <properties>
   <property name="foot" type="float" value="3"/>
  </properties>
  <image width="66" height="40" source="foundry_props/great_gear_5.png"/>
 </tile>
 <tile id="525" type="prop">
  <properties>
   <property name="foot" type="float" value="10"/>
   <property name="light_color" type="color" value="#ff58a8ff"/>
   <property name="light_flicker" type="float" value="0.2"/>
   <property name="light_height" type="float" value="10"/>
   <property name="light_radius" type="float" value="150"/>
   <property name="light_strength" type="float" value="0.9"/>
   <property name="solid" type="float" value="16"/>
  </properties>
  <image width="52" height="65" source="foundry_props/orrery_1.png"/>
 </tile>
 <tile id="526" type="prop">
  <properties>
   <property name="foot" type="float" value="10"/>
   <property name="light_color" type="color" value="#ff58a8ff"/>
   <property name="light_flicker" type="float" value="0.2"/>
   <property name="light_height" type="float" value="10"/>
   <property name="light_radius" type="float" value="150"/>
   <property name="light_strength" type="float" value="0.9"/>
   <property name="solid" type="float" value="16"/>
  </properties>
  <image width="52" height="65" source="foundry_props/orrery_2.png"/>
 </tile>
 <tile id="527" type="prop">
  <properties>
   <property name="foot" type="float" value="10"/>
   <property name="light_color" type="color" value="#ff58a8ff"/>
   <property name="light_flicker" type="float" value="0.2"/>
   <property name="light_height" type="float" value="10"/>
   <property name="light_radius" type="float" value="150"/>
   <property name="light_strength" type="float" value="0.9"/>
   <property name="solid" type="float" value="16"/>
  </properties>
  <image width="52" height="65" source="foundry_props/orrery_3.png"/>
 </tile>
 <tile id="528" type="prop">
  <properties>
   <property name="foot" type="float" value="10"/>
   <property name="light_color" type="color" value="#ff58a8ff"/>
   <property name="light_flicker" type="float" value="0.2"/>
   <property name="light_height" type="float" value="10"/>
   <property name="light_radius" type="float" value="150"/>
   <property name="light_strength" type="float" value="0.9"/>
   <property name="solid" type="float" value="16"/>
  </properties>
  <image width="52" height="65" source="foundry_props/orrery_4.png"/>
 </tile>
 <tile id="529" type="prop">
  <properties>
   <property name="foot" type="float" value="10"/>
   <property name="light_color" type="color" value="#ff58a8ff"/>
   <property name="light_flicker" type="float" value="0.2"/>
   <property name="light_height" type="float" value="10"/>
   <property name="light_radius" type="float" value="150"/>
   <property name="light_strength" type="float" value="0.9"/>
   <property name="solid" type="float" value="16"/>
  </properties>
  <image width="52" height="65" source="foundry_props/orrery_5.png"/>
 </tile>
</tileset>
