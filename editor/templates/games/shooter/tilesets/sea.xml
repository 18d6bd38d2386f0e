<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="sea" image="images/sea.png">
  <tile number="0" collision="solid"/>
  <tile number="1" collision="solid"/>
  <tile number="2" collision="solid"/>
  <tile number="3" collision="solid"/>
  <tile number="4" collision="slope" heights="1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16"/>
  <tile number="1000" collision="solid"/>
  <tile number="1001" collision="solid"/>
  <tile number="1002" collision="solid"/>
  <tile number="1003" collision="solid"/>
  <tile number="1004" collision="solid"/>
  <tile number="2000" collision="solid"/>
  <tile number="2001" collision="solid"/>
  <tile number="2002" collision="solid"/>
  <tile number="2003" collision="solid"/>
  <tile number="2004" collision="solid"/>
  <tile number="3000" collision="solid"/>
  <tile number="3001" collision="solid"/>
  <tile number="3002" collision="solid"/>
  <tile number="3003" collision="solid"/>
  <tile number="3004" collision="solid"/>
  <tile number="4000" collision="solid">
    <frame number="4000" ticks="8"/>
    <frame number="4001" ticks="8"/>
    <frame number="4002" ticks="8"/>
    <frame number="4003" ticks="8"/>
  </tile>
  <terrain-set name="Ground" kind="edges">
    <terrain name="Ice" color="#a8e6f5" icon="3003"/>
    <tile number="0" right="Ice" bottom="Ice" center="Ice"/>
    <tile number="1" right="Ice" bottom="Ice" left="Ice" center="Ice"/>
    <tile number="2" bottom="Ice" left="Ice" center="Ice"/>
    <tile number="3" bottom="Ice" center="Ice"/>
    <tile number="1000" top="Ice" right="Ice" bottom="Ice" center="Ice"/>
    <tile number="1001" top="Ice" right="Ice" bottom="Ice" left="Ice" center="Ice"/>
    <tile number="1002" top="Ice" bottom="Ice" left="Ice" center="Ice"/>
    <tile number="1003" top="Ice" bottom="Ice" center="Ice"/>
    <tile number="2000" top="Ice" right="Ice" center="Ice"/>
    <tile number="2001" top="Ice" right="Ice" left="Ice" center="Ice"/>
    <tile number="2002" top="Ice" left="Ice" center="Ice"/>
    <tile number="2003" top="Ice" center="Ice"/>
    <tile number="3000" right="Ice" center="Ice"/>
    <tile number="3001" right="Ice" left="Ice" center="Ice"/>
    <tile number="3002" left="Ice" center="Ice"/>
    <tile number="3003" center="Ice"/>
  </terrain-set>
</tileset>
