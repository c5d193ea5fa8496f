<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="terrain" tilewidth="32" tileheight="32" tilecount="3" columns="3">
 <image source="terrain.png" width="96" height="32"/>
 <tile id="0">
  <properties>
   <property name="terrain" value="deep"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="shallow"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="land"/>
  </properties>
 </tile>
</tileset>
