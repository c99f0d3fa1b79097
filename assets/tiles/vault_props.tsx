<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="vault_props" tilewidth="168" tileheight="161" tilecount="84" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="door">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="40" height="52" source="vault_props/door.png"/>
 </tile>
 <tile id="1" type="pot">
  <properties>
   <property name="foot" type="float" value="4"/>
  </properties>
  <image width="20" height="24" source="vault_props/pot.png"/>
 </tile>
 <tile id="2" type="crate">
  <properties>
   <property name="foot" type="float" value="9"/>
  </properties>
  <image width="30" height="36" source="vault_props/crate.png"/>
 </tile>
 <tile id="3" type="spikes">
  <properties>
   <property name="foot" type="float" value="16"/>
  </properties>
  <image width="32" height="42" source="vault_props/spikes.png"/>
 </tile>
 <tile id="4" type="shrine">
  <properties>
   <property name="foot" type="float" value="13"/>
  </properties>
  <image width="42" height="57" source="vault_props/shrine.png"/>
 </tile>
 <tile id="5" type="prop">
  <properties>
   <property name="foot" type="float" value="20"/>
   <property name="light_color" type="color" value="#ff8050ff"/>
   <property name="light_flicker" type="float" value="0.25"/>
   <property name="light_height" type="float" value="-8"/>
   <property name="light_radius" type="float" value="90"/>
   <property name="light_strength" type="float" value="0.85"/>
  </properties>
  <image width="88" height="87" source="vault_props/arch.png"/>
 </tile>
 <tile id="6" type="prop">
  <properties>
   <property name="foot" type="float" value="36"/>
   <property name="light_color" type="color" value="#ff8050ff"/>
   <property name="light_flicker" type="float" value="0.25"/>
   <property name="light_height" type="float" value="-8"/>
   <property name="light_radius" type="float" value="190"/>
   <property name="light_strength" type="float" value="0.85"/>
  </properties>
  <image width="168" height="161" source="vault_props/great_gate.png"/>
  <animation>
   <frame tileid="6" duration="160"/>
   <frame tileid="500" duration="160"/>
   <frame tileid="501" duration="160"/>
   <frame tileid="502" duration="160"/>
   <frame tileid="503" duration="160"/>
   <frame tileid="504" duration="160"/>
  </animation>
 </tile>
 <tile id="7" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="34" height="58" source="vault_props/banner.png"/>
  <animation>
   <frame tileid="7" duration="190"/>
   <frame tileid="505" duration="190"/>
   <frame tileid="506" duration="190"/>
   <frame tileid="507" duration="190"/>
   <frame tileid="508" duration="190"/>
   <frame tileid="509" duration="190"/>
  </animation>
 </tile>
 <tile id="8" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="34" height="108" source="vault_props/long_banner.png"/>
  <animation>
   <frame tileid="8" duration="190"/>
   <frame tileid="510" duration="190"/>
   <frame tileid="511" duration="190"/>
   <frame tileid="512" duration="190"/>
   <frame tileid="513" duration="190"/>
   <frame tileid="514" duration="190"/>
  </animation>
 </tile>
 <tile id="9" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="12"/>
   <property name="light_radius" type="float" value="104"/>
   <property name="light_strength" type="float" value="1.25"/>
  </properties>
  <image width="16" height="56" source="vault_props/torch.png"/>
  <animation>
   <frame tileid="9" duration="100"/>
   <frame tileid="515" duration="100"/>
   <frame tileid="516" duration="100"/>
   <frame tileid="517" duration="100"/>
   <frame tileid="518" duration="100"/>
   <frame tileid="519" duration="100"/>
  </animation>
 </tile>
 <tile id="10" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="6"/>
   <property name="light_radius" type="float" value="125"/>
   <property name="light_strength" type="float" value="1.55"/>
   <property name="solid" type="float" value="9"/>
  </properties>
  <image width="26" height="58" source="vault_props/brazier.png"/>
  <animation>
   <frame tileid="10" duration="100"/>
   <frame tileid="520" duration="100"/>
   <frame tileid="521" duration="100"/>
   <frame tileid="522" duration="100"/>
   <frame tileid="523" duration="100"/>
   <frame tileid="524" duration="100"/>
  </animation>
 </tile>
 <tile id="11" type="prop">
  <properties>
   <property name="foot" type="float" value="11"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="8"/>
   <property name="light_radius" type="float" value="160"/>
   <property name="light_strength" type="float" value="1.55"/>
   <property name="solid" type="float" value="16"/>
  </properties>
  <image width="40" height="84" source="vault_props/fire_bowl.png"/>
  <animation>
   <frame tileid="11" duration="100"/>
   <frame tileid="525" duration="100"/>
   <frame tileid="526" duration="100"/>
   <frame tileid="527" duration="100"/>
   <frame tileid="528" duration="100"/>
   <frame tileid="529" duration="100"/>
  </animation>
 </tile>
 <tile id="12" type="prop">
  <properties>
   <property name="foot" type="float" value="5"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="0"/>
   <property name="light_radius" type="float" value="56"/>
   <property name="light_strength" type="float" value="0.75"/>
  </properties>
  <image width="24" height="21" source="vault_props/candles.png"/>
  <animation>
   <frame tileid="12" duration="130"/>
   <frame tileid="530" duration="130"/>
   <frame tileid="531" duration="130"/>
   <frame tileid="532" duration="130"/>
   <frame tileid="533" duration="130"/>
   <frame tileid="534" duration="130"/>
  </animation>
 </tile>
 <tile id="13" type="prop">
  <properties>
   <property name="foot" type="float" value="5"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="4"/>
   <property name="light_radius" type="float" value="88"/>
   <property name="light_strength" type="float" value="1"/>
   <property name="solid" type="float" value="5"/>
  </properties>
  <image width="24" height="46" source="vault_props/candelabrum.png"/>
  <animation>
   <frame tileid="13" duration="130"/>
   <frame tileid="535" duration="130"/>
   <frame tileid="536" duration="130"/>
   <frame tileid="537" duration="130"/>
   <frame tileid="538" duration="130"/>
   <frame tileid="539" duration="130"/>
  </animation>
 </tile>
 <tile id="14" type="prop">
  <properties>
   <property name="foot" type="float" value="9"/>
   <property name="solid" type="float" value="14"/>
  </properties>
  <image width="32" height="79" source="vault_props/pillar.png"/>
 </tile>
 <tile id="15" type="prop">
  <properties>
   <property name="foot" type="float" value="9"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="8"/>
   <property name="light_radius" type="float" value="110"/>
   <property name="light_strength" type="float" value="0.9"/>
   <property name="solid" type="float" value="14"/>
  </properties>
  <image width="32" height="98" source="vault_props/lit_pillar.png"/>
  <animation>
   <frame tileid="15" duration="100"/>
   <frame tileid="540" duration="100"/>
   <frame tileid="541" duration="100"/>
   <frame tileid="542" duration="100"/>
   <frame tileid="543" duration="100"/>
   <frame tileid="544" duration="100"/>
  </animation>
 </tile>
 <tile id="16" type="prop">
  <properties>
   <property name="foot" type="float" value="9"/>
   <property name="solid" type="float" value="14"/>
  </properties>
  <image width="32" height="51" source="vault_props/broken_pillar.png"/>
 </tile>
 <tile id="17" type="prop">
  <properties>
   <property name="foot" type="float" value="9"/>
   <property name="solid" type="float" value="14"/>
  </properties>
  <image width="32" height="38" source="vault_props/stump.png"/>
 </tile>
 <tile id="18" type="prop">
  <properties>
   <property name="foot" type="float" value="7"/>
   <property name="solid" type="float" value="12"/>
  </properties>
  <image width="34" height="28" source="vault_props/drum.png"/>
 </tile>
 <tile id="19" type="prop">
  <properties>
   <property name="foot" type="float" value="4"/>
   <property name="solid" type="float" value="7"/>
  </properties>
  <image width="20" height="30" source="vault_props/newel.png"/>
 </tile>
 <tile id="20" type="prop">
  <properties>
   <property name="foot" type="float" value="8"/>
   <property name="solid" type="float" value="14"/>
  </properties>
  <image width="36" height="69" source="vault_props/statue.png"/>
 </tile>
 <tile id="21" type="prop">
  <properties>
   <property name="foot" type="float" value="14"/>
   <property name="solid" type="float" value="26"/>
  </properties>
  <image width="62" height="123" source="vault_props/colossus.png"/>
 </tile>
 <tile id="22" type="prop">
  <properties>
   <property name="foot" type="float" value="5"/>
   <property name="solid" type="float" value="9"/>
  </properties>
  <image width="22" height="29" source="vault_props/barrel.png"/>
 </tile>
 <tile id="23" type="prop">
  <properties>
   <property name="foot" type="float" value="10"/>
   <property name="solid" type="float" value="17"/>
  </properties>
  <image width="42" height="38" source="vault_props/barrels.png"/>
 </tile>
 <tile id="24" type="prop">
  <properties>
   <property name="foot" type="float" value="7"/>
  </properties>
  <image width="18" height="15" source="vault_props/rocks.png"/>
 </tile>
 <tile id="25" type="prop">
  <properties>
   <property name="foot" type="float" value="13"/>
   <property name="solid" type="float" value="12"/>
  </properties>
  <image width="44" height="29" source="vault_props/boulders.png"/>
 </tile>
 <tile id="26" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ff8058ff"/>
   <property name="light_flicker" type="float" value="0.1"/>
   <property name="light_height" type="float" value="4"/>
   <property name="light_radius" type="float" value="60"/>
   <property name="light_strength" type="float" value="0.75"/>
  </properties>
  <image width="26" height="22" source="vault_props/small_crystals.png"/>
 </tile>
 <tile id="27" type="prop">
  <properties>
   <property name="foot" type="float" value="9"/>
   <property name="light_color" type="color" value="#ff8058ff"/>
   <property name="light_flicker" type="float" value="0.1"/>
   <property name="light_height" type="float" value="4"/>
   <property name="light_radius" type="float" value="92"/>
   <property name="light_strength" type="float" value="0.75"/>
   <property name="solid" type="float" value="11"/>
  </properties>
  <image width="44" height="37" source="vault_props/crystals.png"/>
 </tile>
 <tile id="28" type="prop">
  <properties>
   <property name="foot" type="float" value="14"/>
   <property name="light_color" type="color" value="#ff8058ff"/>
   <property name="light_flicker" type="float" value="0.1"/>
   <property name="light_height" type="float" value="4"/>
   <property name="light_radius" type="float" value="130"/>
   <property name="light_strength" type="float" value="0.75"/>
   <property name="solid" type="float" value="17"/>
  </properties>
  <image width="62" height="55" source="vault_props/great_crystals.png"/>
 </tile>
 <tile id="29" type="prop">
  <properties>
   <property name="foot" type="float" value="8"/>
  </properties>
  <image width="26" height="24" source="vault_props/skulls.png"/>
 </tile>
 <tile id="30" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="solid" type="float" value="12"/>
  </properties>
  <image width="36" height="41" source="vault_props/rack.png"/>
 </tile>
 <tile id="31" type="prop">
  <properties>
   <property name="foot" type="float" value="8"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="4"/>
   <property name="light_radius" type="float" value="52"/>
   <property name="light_strength" type="float" value="0.6"/>
   <property name="solid" type="float" value="12"/>
  </properties>
  <image width="40" height="31" source="vault_props/anvil.png"/>
 </tile>
 <tile id="32" type="prop">
  <properties>
   <property name="foot" type="float" value="4"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="10"/>
   <property name="light_radius" type="float" value="115"/>
   <property name="light_strength" type="float" value="1.3"/>
   <property name="solid" type="float" value="18"/>
  </properties>
  <image width="44" height="34" source="vault_props/crucible.png"/>
 </tile>
 <tile id="33" type="prop">
  <properties>
   <property name="foot" type="float" value="10"/>
   <property name="solid" type="float" value="16"/>
  </properties>
  <image width="42" height="46" source="vault_props/outcrop.png"/>
 </tile>
 <tile id="34" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="solid" type="float" value="10"/>
  </properties>
  <image width="26" height="28" source="vault_props/small_outcrop.png"/>
 </tile>
 <tile id="35" type="prop">
  <properties>
   <property name="foot" type="float" value="7"/>
  </properties>
  <image width="28" height="23" source="vault_props/ingots.png"/>
 </tile>
 <tile id="36" type="prop">
  <properties>
   <property name="foot" type="float" value="8"/>
   <property name="solid" type="float" value="12"/>
  </properties>
  <image width="26" height="44" source="vault_props/cage.png"/>
 </tile>
 <tile id="37" type="prop">
  <properties>
   <property name="foot" type="float" value="18"/>
  </properties>
  <image width="112" height="111" source="vault_props/throne.png"/>
 </tile>
 <tile id="38" type="prop">
  <properties>
   <property name="foot" type="float" value="18"/>
   <property name="light_color" type="color" value="#ffffc050"/>
   <property name="light_flicker" type="float" value="0.1"/>
   <property name="light_height" type="float" value="0"/>
   <property name="light_radius" type="float" value="64"/>
   <property name="light_strength" type="float" value="0.3"/>
   <property name="solid" type="float" value="18"/>
  </properties>
  <image width="64" height="46" source="vault_props/hoard.png"/>
 </tile>
 <tile id="500" type="prop">
  <properties>
   <property name="foot" type="float" value="36"/>
   <property name="light_color" type="color" value="#ff8050ff"/>
   <property name="light_flicker" type="float" value="0.25"/>
   <property name="light_height" type="float" value="-8"/>
   <property name="light_radius" type="float" value="190"/>
   <property name="light_strength" type="float" value="0.85"/>
  </properties>
  <image width="168" height="161" source="vault_props/great_gate_1.png"/>
 </tile>
 <tile id="501" type="prop">
  <properties>
   <property name="foot" type="float" value="36"/>
   <property name="light_color" type="color" value="#ff8050ff"/>
   <property name="light_flicker" type="float" value="0.25"/>
   <property name="light_height" type="float" value="-8"/>
   <property name="light_radius" type="float" value="190"/>
   <property name="light_strength" type="float" value="0.85"/>
  </properties>
  <image width="168" height="161" source="vault_props/great_gate_2.png"/>
 </tile>
 <tile id="502" type="prop">
  <properties>
   <property name="foot" type="float" value="36"/>
   <property name="light_color" type="color" value="#ff8050ff"/>
   <property name="light_flicker" type="float" value="0.25"/>
   <property name="light_height" type="float" value="-8"/>
   <property name="light_radius" type="float" value="190"/>
   <property name="light_strength" type="float" value="0.85"/>
  </properties>
  <image width="168" height="161" source="vault_props/great_gate_3.png"/>
 </tile>
 <tile id="503" type="prop">
  <properties>
   <property name="foot" type="float" value="36"/>
   <property name="light_color" type="color" value="#ff8050ff"/>
   <property name="light_flicker" type="float" value="0.25"/>
   <property name="light_height" type="float" value="-8"/>
   <property name="light_radius" type="float" value="190"/>
   <property name="light_strength" type="float" value="0.85"/>
  </properties>
  <image width="168" height="161" source="vault_props/great_gate_4.png"/>
 </tile>
 <tile id="504" type="prop">
  <properties>
   <property name="foot" type="float" value="36"/>
   <property name="light_color" type="color" value="#ff8050ff"/>
   <property name="light_flicker" type="float" value="0.25"/>
   <property name="light_height" type="float" value="-8"/>
   <property name="light_radius" type="float" value="190"/>
   <property name="light_strength" type="float" value="0.85"/>
  </properties>
  <image width="168" height="161" source="vault_props/great_gate_5.png"/>
 </tile>
 <tile id="505" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="34" height="58" source="vault_props/banner_1.png"/>
 </tile>
 <tile id="506" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="34" height="58" source="vault_props/banner_2.png"/>
 </tile>
 <tile id="507" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="34" height="58" source="vault_props/banner_3.png"/>
 </tile>
 <tile id="508" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="34" height="58" source="vault_props/banner_4.png"/>
 </tile>
 <tile id="509" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="34" height="58" source="vault_props/banner_5.png"/>
 </tile>
 <tile id="510" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="34" height="108" source="vault_props/long_banner_1.png"/>
 </tile>
 <tile id="511" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="34" height="108" source="vault_props/long_banner_2.png"/>
 </tile>
 <tile id="512" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="34" height="108" source="vault_props/long_banner_3.png"/>
 </tile>
 <tile id="513" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="34" height="108" source="vault_props/long_banner_4.png"/>
 </tile>
 <tile id="514" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
  </properties>
  <image width="34" height="108" source="vault_props/long_banner_5.png"/>
 </tile>
 <tile id="515" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="12"/>
   <property name="light_radius" type="float" value="104"/>
   <property name="light_strength" type="float" value="1.25"/>
  </properties>
  <image width="16" height="56" source="vault_props/torch_1.png"/>
 </tile>
 <tile id="516" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="12"/>
   <property name="light_radius" type="float" value="104"/>
   <property name="light_strength" type="float" value="1.25"/>
  </properties>
  <image width="16" height="56" source="vault_props/torch_2.png"/>
 </tile>
 <tile id="517" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="12"/>
   <property name="light_radius" type="float" value="104"/>
   <property name="light_strength" type="float" value="1.25"/>
  </properties>
  <image width="16" height="56" source="vault_props/torch_3.png"/>
 </tile>
 <tile id="518" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="12"/>
   <property name="light_radius" type="float" value="104"/>
   <property name="light_strength" type="float" value="1.25"/>
  </properties>
  <image width="16" height="56" source="vault_props/torch_4.png"/>
 </tile>
 <tile id="519" type="prop">
  <properties>
   <property name="foot" type="float" value="0"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="12"/>
   <property name="light_radius" type="float" value="104"/>
   <property name="light_strength" type="float" value="1.25"/>
  </properties>
  <image width="16" height="56" source="vault_props/torch_5.png"/>
 </tile>
 <tile id="520" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="6"/>
   <property name="light_radius" type="float" value="125"/>
   <property name="light_strength" type="float" value="1.55"/>
   <property name="solid" type="float" value="9"/>
  </properties>
  <image width="26" height="58" source="vault_props/brazier_1.png"/>
 </tile>
 <tile id="521" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="6"/>
   <property name="light_radius" type="float" value="125"/>
   <property name="light_strength" type="float" value="1.55"/>
   <property name="solid" type="float" value="9"/>
  </properties>
  <image width="26" height="58" source="vault_props/brazier_2.png"/>
 </tile>
 <tile id="522" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="6"/>
   <property name="light_radius" type="float" value="125"/>
   <property name="light_strength" type="float" value="1.55"/>
   <property name="solid" type="float" value="9"/>
  </properties>
  <image width="26" height="58" source="vault_props/brazier_3.png"/>
 </tile>
 <tile id="523" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="6"/>
   <property name="light_radius" type="float" value="125"/>
   <property name="light_strength" type="float" value="1.55"/>
   <property name="solid" type="float" value="9"/>
  </properties>
  <image width="26" height="58" source="vault_props/brazier_4.png"/>
 </tile>
 <tile id="524" type="prop">
  <properties>
   <property name="foot" type="float" value="6"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="6"/>
   <property name="light_radius" type="float" value="125"/>
   <property name="light_strength" type="float" value="1.55"/>
   <property name="solid" type="float" value="9"/>
  </properties>
  <image width="26" height="58" source="vault_props/brazier_5.png"/>
 </tile>
 <tile id="525" type="prop">
  <properties>
   <property name="foot" type="float" value="11"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="8"/>
   <property name="light_radius" type="float" value="160"/>
   <property name="light_strength" type="float" value="1.55"/>
   <property name="solid" type="float" value="16"/>
  </properties>
  <image width="40" height="84" source="vault_props/fire_bowl_1.png"/>
 </tile>
 <tile id="526" type="prop">
  <properties>
   <property name="foot" type="float" value="11"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="8"/>
   <property name="light_radius" type="float" value="160"/>
   <property name="light_strength" type="float" value="1.55"/>
   <property name="solid" type="float" value="16"/>
  </properties>
  <image width="40" height="84" source="vault_props/fire_bowl_2.png"/>
 </tile>
 <tile id="527" type="prop">
  <properties>
   <property name="foot" type="float" value="11"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="8"/>
   <property name="light_radius" type="float" value="160"/>
   <property name="light_strength" type="float" value="1.55"/>
   <property name="solid" type="float" value="16"/>
  </properties>
  <image width="40" height="84" source="vault_props/fire_bowl_3.png"/>
 </tile>
 <tile id="528" type="prop">
  <properties>
   <property name="foot" type="float" value="11"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="8"/>
   <property name="light_radius" type="float" value="160"/>
   <property name="light_strength" type="float" value="1.55"/>
   <property name="solid" type="float" value="16"/>
  </properties>
  <image width="40" height="84" source="vault_props/fire_bowl_4.png"/>
 </tile>
 <tile id="529" type="prop">
  <properties>
   <property name="foot" type="float" value="11"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="8"/>
   <property name="light_radius" type="float" value="160"/>
   <property name="light_strength" type="float" value="1.55"/>
   <property name="solid" type="float" value="16"/>
  </properties>
  <image width="40" height="84" source="vault_props/fire_bowl_5.png"/>
 </tile>
 <tile id="530" type="prop">
  <properties>
   <property name="foot" type="float" value="5"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="0"/>
   <property name="light_radius" type="float" value="56"/>
   <property name="light_strength" type="float" value="0.75"/>
  </properties>
  <image width="24" height="21" source="vault_props/candles_1.png"/>
 </tile>
 <tile id="531" type="prop">
  <properties>
   <property name="foot" type="float" value="5"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="0"/>
   <property name="light_radius" type="float" value="56"/>
   <property name="light_strength" type="float" value="0.75"/>
  </properties>
  <image width="24" height="21" source="vault_props/candles_2.png"/>
 </tile>
 <tile id="532" type="prop">
  <properties>
   <property name="foot" type="float" value="5"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="0"/>
   <property name="light_radius" type="float" value="56"/>
   <property name="light_strength" type="float" value="0.75"/>
  </properties>
  <image width="24" height="21" source="vault_props/candles_3.png"/>
 </tile>
 <tile id="533" type="prop">
  <properties>
   <property name="foot" type="float" value="5"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="0"/>
   <property name="light_radius" type="float" value="56"/>
   <property name="light_strength" type="float" value="0.75"/>
  </properties>
  <image width="24" height="21" source="vault_props/candles_4.png"/>
 </tile>
 <tile id="534" type="prop">
  <properties>
   <property name="foot" type="float" value="5"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="0"/>
   <property name="light_radius" type="float" value="56"/>
   <property name="light_strength" type="float" value="0.75"/>
  </properties>
  <image width="24" height="21" source="vault_props/candles_5.png"/>
 </tile>
 <tile id="535" type="prop">
  <properties>
   <property name="foot" type="float" value="5"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="4"/>
   <property name="light_radius" type="float" value="88"/>
   <property name="light_strength" type="float" value="1"/>
   <property name="solid" type="float" value="5"/>
  </properties>
  <image width="24" height="46" source="vault_props/candelabrum_1.png"/>
 </tile>
 <tile id="536" type="prop">
  <properties>
   <property name="foot" type="float" value="5"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="4"/>
   <property name="light_radius" type="float" value="88"/>
   <property name="light_strength" type="float" value="1"/>
   <property name="solid" type="float" value="5"/>
  </properties>
  <image width="24" height="46" source="vault_props/candelabrum_2.png"/>
 </tile>
 <tile id="537" type="prop">
  <properties>
   <property name="foot" type="float" value="5"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="4"/>
   <property name="light_radius" type="float" value="88"/>
   <property name="light_strength" type="float" value="1"/>
   <property name="solid" type="float" value="5"/>
  </properties>
  <image width="24" height="46" source="vault_props/candelabrum_3.png"/>
 </tile>
 <tile id="538" type="prop">
  <properties>
   <property name="foot" type="float" value="5"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="4"/>
   <property name="light_radius" type="float" value="88"/>
   <property name="light_strength" type="float" value="1"/>
   <property name="solid" type="float" value="5"/>
  </properties>
  <image width="24" height="46" source="vault_props/candelabrum_4.png"/>
 </tile>
 <tile id="539" type="prop">
  <properties>
   <property name="foot" type="float" value="5"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="4"/>
   <property name="light_radius" type="float" value="88"/>
   <property name="light_strength" type="float" value="1"/>
   <property name="solid" type="float" value="5"/>
  </properties>
  <image width="24" height="46" source="vault_props/candelabrum_5.png"/>
 </tile>
 <tile id="540" type="prop">
  <properties>
   <property name="foot" type="float" value="9"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="8"/>
   <property name="light_radius" type="float" value="110"/>
   <property name="light_strength" type="float" value="0.9"/>
   <property name="solid" type="float" value="14"/>
  </properties>
  <image width="32" height="98" source="vault_props/lit_pillar_1.png"/>
 </tile>
 <tile id="541" type="prop">
  <properties>
   <property name="foot" type="float" value="9"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="8"/>
   <property name="light_radius" type="float" value="110"/>
   <property name="light_strength" type="float" value="0.9"/>
   <property name="solid" type="float" value="14"/>
  </properties>
  <image width="32" height="98" source="vault_props/lit_pillar_2.png"/>
 </tile>
 <tile id="542" type="prop">
  <properties>
   <property name="foot" type="float" value="9"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="8"/>
   <property name="light_radius" type="float" value="110"/>
   <property name="light_strength" type="float" value="0.9"/>
   <property name="solid" type="float" value="14"/>
  </properties>
  <image width="32" height="98" source="vault_props/lit_pillar_3.png"/>
 </tile>
 <tile id="543" type="prop">
  <properties>
   <property name="foot" type="float" value="9"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="8"/>
   <property name="light_radius" type="float" value="110"/>
   <property name="light_strength" type="float" value="0.9"/>
   <property name="solid" type="float" value="14"/>
  </properties>
  <image width="32" height="98" source="vault_props/lit_pillar_4.png"/>
 </tile>
 <tile id="544" type="prop">
  <properties>
   <property name="foot" type="float" value="9"/>
   <property name="light_color" type="color" value="#ffff8019"/>
   <property name="light_flicker" type="float" value="0.5"/>
   <property name="light_height" type="float" value="8"/>
   <property name="light_radius" type="float" value="110"/>
   <property name="light_strength" type="float" value="0.9"/>
   <property name="solid" type="float" value="14"/>
  </properties>
  <image width="32" height="98" source="vault_props/lit_pillar_5.png"/>
 </tile>
</tileset>
