<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="objects" tilewidth="16" tileheight="16" tilecount="2" columns="2">
 <image source="../art/objects.png" width="32" height="16"/>
 <tile id="0" type="coin"/>
 <tile id="1" type="goal"/>
</tileset>
