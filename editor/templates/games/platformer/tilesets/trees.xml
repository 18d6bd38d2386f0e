<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="trees" image="images/trees.png"/>
