<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="hexes" tilecount="3" columns="3" tilewidth="74" tileheight="64">
 <image source="hexes.png" width="222" height="64" />
 <tile id="0">
  <properties>
   <property name="terrain" value="deep" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="shallow" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="land" />
  </properties>
 </tile>
</tileset>
