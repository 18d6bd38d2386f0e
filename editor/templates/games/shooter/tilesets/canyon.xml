<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="canyon" image="images/canyon.png">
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
  <tile number="4000">
    <frame number="4000" ticks="9"/>
    <frame number="4001" ticks="9"/>
    <frame number="4002" ticks="9"/>
    <frame number="4003" ticks="9"/>
  </tile>
  <terrain-set name="Ground" kind="edges">
    <terrain name="Rock" color="#a0633f" icon="3003"/>
    <tile number="0" right="Rock" bottom="Rock" center="Rock"/>
    <tile number="1" right="Rock" bottom="Rock" left="Rock" center="Rock"/>
    <tile number="2" bottom="Rock" left="Rock" center="Rock"/>
    <tile number="3" bottom="Rock" center="Rock"/>
    <tile number="1000" top="Rock" right="Rock" bottom="Rock" center="Rock"/>
    <tile number="1001" top="Rock" right="Rock" bottom="Rock" left="Rock" center="Rock"/>
    <tile number="1002" top="Rock" bottom="Rock" left="Rock" center="Rock"/>
    <tile number="1003" top="Rock" bottom="Rock" center="Rock"/>
    <tile number="2000" top="Rock" right="Rock" center="Rock"/>
    <tile number="2001" top="Rock" right="Rock" left="Rock" center="Rock"/>
    <tile number="2002" top="Rock" left="Rock" center="Rock"/>
    <tile number="2003" top="Rock" center="Rock"/>
    <tile number="3000" right="Rock" center="Rock"/>
    <tile number="3001" right="Rock" left="Rock" center="Rock"/>
    <tile number="3002" left="Rock" center="Rock"/>
    <tile number="3003" center="Rock"/>
  </terrain-set>
</tileset>
