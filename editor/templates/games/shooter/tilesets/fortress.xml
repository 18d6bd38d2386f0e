<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="fortress" image="images/fortress.png">
  <tile number="0" collision="solid"/>
  <tile number="1" collision="solid"/>
  <tile number="2" collision="solid"/>
  <tile number="3" collision="solid"/>
  <tile number="4" collision="solid"/>
  <tile number="1000" collision="solid"/>
  <tile number="1001" collision="solid"/>
  <tile number="1002" collision="solid"/>
  <tile number="1003" collision="solid"/>
  <tile number="1004" collision="solid">
    <frame number="1004" ticks="12"/>
    <frame number="2004" ticks="12"/>
    <frame number="3004" ticks="12"/>
    <frame number="2004" ticks="12"/>
  </tile>
  <tile number="2000" collision="solid"/>
  <tile number="2001" collision="solid"/>
  <tile number="2002" collision="solid"/>
  <tile number="2003" collision="solid"/>
  <tile number="3000" collision="solid"/>
  <tile number="3001" collision="solid"/>
  <tile number="3002" collision="solid"/>
  <tile number="3003" collision="solid"/>
  <terrain-set name="Ground" kind="edges">
    <terrain name="Steel" color="#8a90ad" icon="3003"/>
    <tile number="0" right="Steel" bottom="Steel" center="Steel"/>
    <tile number="1" right="Steel" bottom="Steel" left="Steel" center="Steel"/>
    <tile number="2" bottom="Steel" left="Steel" center="Steel"/>
    <tile number="3" bottom="Steel" center="Steel"/>
    <tile number="1000" top="Steel" right="Steel" bottom="Steel" center="Steel"/>
    <tile number="1001" top="Steel" right="Steel" bottom="Steel" left="Steel" center="Steel"/>
    <tile number="1002" top="Steel" bottom="Steel" left="Steel" center="Steel"/>
    <tile number="1003" top="Steel" bottom="Steel" center="Steel"/>
    <tile number="2000" top="Steel" right="Steel" center="Steel"/>
    <tile number="2001" top="Steel" right="Steel" left="Steel" center="Steel"/>
    <tile number="2002" top="Steel" left="Steel" center="Steel"/>
    <tile number="2003" top="Steel" center="Steel"/>
    <tile number="3000" right="Steel" center="Steel"/>
    <tile number="3001" right="Steel" left="Steel" center="Steel"/>
    <tile number="3002" left="Steel" center="Steel"/>
    <tile number="3003" center="Steel"/>
  </terrain-set>
</tileset>
