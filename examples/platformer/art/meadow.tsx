<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" name="meadow" tilecount="29" tilewidth="16" tileheight="16" columns="8">
 <image source="tiles.png" width="128" height="64" />
 <tile id="6">
  <objectgroup>
   <object id="1" x="0" y="16">
    <polygon points="0,0 16,-16 16,0" />
   </object>
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup>
   <object id="1" x="0" y="0" width="16" height="5" />
  </objectgroup>
  <properties>
   <property name="one_way" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="9">
  <objectgroup>
   <object id="1" x="4" y="9" width="8" height="7" />
  </objectgroup>
 </tile>
 <tile id="12">
  <objectgroup>
   <object id="1" x="0" y="10" width="16" height="6" />
  </objectgroup>
  <animation>
   <frame tileid="12" duration="180" />
   <frame tileid="13" duration="180" />
   <frame tileid="14" duration="180" />
   <frame tileid="15" duration="180" />
  </animation>
 </tile>
</tileset>