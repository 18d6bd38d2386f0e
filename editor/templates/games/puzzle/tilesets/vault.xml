<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="vault" image="images/vault.png">
  <tile number="1000" collision="solid" tags="wall"/>
  <tile number="1001" collision="solid" tags="wall"/>
  <tile number="1002" collision="solid" tags="wall"/>
  <tile number="1003" collision="solid" tags="wall"/>
  <tile number="1004" collision="solid" tags="wall"/>
  <tile number="1005" collision="solid" tags="wall"/>
  <tile number="1006" collision="solid" tags="wall"/>
  <tile number="1007" collision="solid" tags="wall"/>
  <tile number="1008" collision="solid" tags="wall"/>
  <tile number="1009" collision="solid" tags="wall"/>
  <tile number="1010" collision="solid" tags="wall"/>
  <tile number="1011" collision="solid" tags="wall"/>
  <tile number="1012" collision="solid" tags="wall"/>
  <tile number="1013" collision="solid" tags="wall"/>
  <tile number="1014" collision="solid" tags="wall"/>
  <tile number="1015" collision="solid" tags="wall"/>
  <tile number="3000" collision="solid" tags="wall"/>
  <tile number="3001" collision="solid" tags="wall"/>
  <tile number="3002" collision="solid" tags="wall"/>
  <tile number="3003" collision="solid" tags="wall"/>
  <tile number="3004" collision="solid" tags="wall"/>
  <tile number="3005" collision="solid" tags="wall"/>
  <tile number="3006" collision="solid" tags="wall"/>
  <tile number="3007" collision="solid" tags="wall"/>
  <tile number="3008" collision="solid" tags="wall"/>
  <tile number="3009" collision="solid" tags="wall"/>
  <tile number="3010" collision="solid" tags="wall"/>
  <tile number="3011" collision="solid" tags="wall"/>
  <tile number="3012" collision="solid" tags="wall"/>
  <tile number="3013" collision="solid" tags="wall"/>
  <tile number="3014" collision="solid" tags="wall"/>
  <tile number="3015" collision="solid" tags="wall"/>
  <tile number="5000" collision="solid" tags="wall"/>
  <tile number="5001" collision="solid" tags="wall"/>
  <tile number="5002" collision="solid" tags="wall"/>
  <tile number="5003" collision="solid" tags="wall"/>
  <tile number="5004" collision="solid" tags="wall"/>
  <tile number="5005" collision="solid" tags="wall"/>
  <tile number="5006" collision="solid" tags="wall"/>
  <tile number="5007" collision="solid" tags="wall"/>
  <tile number="5008" collision="solid" tags="wall"/>
  <tile number="5009" collision="solid" tags="wall"/>
  <tile number="5010" collision="solid" tags="wall"/>
  <tile number="5011" collision="solid" tags="wall"/>
  <tile number="5012" collision="solid" tags="wall"/>
  <tile number="5013" collision="solid" tags="wall"/>
  <tile number="5014" collision="solid" tags="wall"/>
  <tile number="5015" collision="solid" tags="wall"/>
  <tile number="6000">
    <frame number="6000" ticks="8"/>
    <frame number="6001" ticks="8"/>
    <frame number="6002" ticks="8"/>
    <frame number="6003" ticks="8"/>
  </tile>
  <tile number="6004">
    <frame number="6004" ticks="8"/>
    <frame number="6005" ticks="8"/>
    <frame number="6006" ticks="8"/>
    <frame number="6007" ticks="8"/>
  </tile>
  <tile number="7012">
    <frame number="7012" ticks="110"/>
    <frame number="7013"/>
    <frame number="7014"/>
    <frame number="7013"/>
  </tile>
  <terrain-set name="Walls" kind="edges">
    <terrain name="Wall" color="#8a90ad"/>
    <tile number="1000" center="Wall"/>
    <tile number="1001" top="Wall" center="Wall"/>
    <tile number="1002" right="Wall" center="Wall"/>
    <tile number="1003" top="Wall" right="Wall" center="Wall"/>
    <tile number="1004" bottom="Wall" center="Wall"/>
    <tile number="1005" top="Wall" bottom="Wall" center="Wall"/>
    <tile number="1006" right="Wall" bottom="Wall" center="Wall"/>
    <tile number="1007" top="Wall" right="Wall" bottom="Wall" center="Wall"/>
    <tile number="1008" left="Wall" center="Wall"/>
    <tile number="1009" top="Wall" left="Wall" center="Wall"/>
    <tile number="1010" right="Wall" left="Wall" center="Wall"/>
    <tile number="1011" top="Wall" right="Wall" left="Wall" center="Wall"/>
    <tile number="1012" bottom="Wall" left="Wall" center="Wall"/>
    <tile number="1013" top="Wall" bottom="Wall" left="Wall" center="Wall"/>
    <tile number="1014" right="Wall" bottom="Wall" left="Wall" center="Wall"/>
    <tile number="1015" top="Wall" right="Wall" bottom="Wall" left="Wall" center="Wall"/>
  </terrain-set>
  <terrain-set name="Frozen Walls" kind="edges">
    <terrain name="Frozen Wall" color="#3d86d6"/>
    <tile number="3000" center="Frozen Wall"/>
    <tile number="3001" top="Frozen Wall" center="Frozen Wall"/>
    <tile number="3002" right="Frozen Wall" center="Frozen Wall"/>
    <tile number="3003" top="Frozen Wall" right="Frozen Wall" center="Frozen Wall"/>
    <tile number="3004" bottom="Frozen Wall" center="Frozen Wall"/>
    <tile number="3005" top="Frozen Wall" bottom="Frozen Wall" center="Frozen Wall"/>
    <tile number="3006" right="Frozen Wall" bottom="Frozen Wall" center="Frozen Wall"/>
    <tile number="3007" top="Frozen Wall" right="Frozen Wall" bottom="Frozen Wall" center="Frozen Wall"/>
    <tile number="3008" left="Frozen Wall" center="Frozen Wall"/>
    <tile number="3009" top="Frozen Wall" left="Frozen Wall" center="Frozen Wall"/>
    <tile number="3010" right="Frozen Wall" left="Frozen Wall" center="Frozen Wall"/>
    <tile number="3011" top="Frozen Wall" right="Frozen Wall" left="Frozen Wall" center="Frozen Wall"/>
    <tile number="3012" bottom="Frozen Wall" left="Frozen Wall" center="Frozen Wall"/>
    <tile number="3013" top="Frozen Wall" bottom="Frozen Wall" left="Frozen Wall" center="Frozen Wall"/>
    <tile number="3014" right="Frozen Wall" bottom="Frozen Wall" left="Frozen Wall" center="Frozen Wall"/>
    <tile number="3015" top="Frozen Wall" right="Frozen Wall" bottom="Frozen Wall" left="Frozen Wall" center="Frozen Wall"/>
  </terrain-set>
  <terrain-set name="Jade Walls" kind="edges">
    <terrain name="Jade Wall" color="#69b49a"/>
    <tile number="5000" center="Jade Wall"/>
    <tile number="5001" top="Jade Wall" center="Jade Wall"/>
    <tile number="5002" right="Jade Wall" center="Jade Wall"/>
    <tile number="5003" top="Jade Wall" right="Jade Wall" center="Jade Wall"/>
    <tile number="5004" bottom="Jade Wall" center="Jade Wall"/>
    <tile number="5005" top="Jade Wall" bottom="Jade Wall" center="Jade Wall"/>
    <tile number="5006" right="Jade Wall" bottom="Jade Wall" center="Jade Wall"/>
    <tile number="5007" top="Jade Wall" right="Jade Wall" bottom="Jade Wall" center="Jade Wall"/>
    <tile number="5008" left="Jade Wall" center="Jade Wall"/>
    <tile number="5009" top="Jade Wall" left="Jade Wall" center="Jade Wall"/>
    <tile number="5010" right="Jade Wall" left="Jade Wall" center="Jade Wall"/>
    <tile number="5011" top="Jade Wall" right="Jade Wall" left="Jade Wall" center="Jade Wall"/>
    <tile number="5012" bottom="Jade Wall" left="Jade Wall" center="Jade Wall"/>
    <tile number="5013" top="Jade Wall" bottom="Jade Wall" left="Jade Wall" center="Jade Wall"/>
    <tile number="5014" right="Jade Wall" bottom="Jade Wall" left="Jade Wall" center="Jade Wall"/>
    <tile number="5015" top="Jade Wall" right="Jade Wall" bottom="Jade Wall" left="Jade Wall" center="Jade Wall"/>
  </terrain-set>
</tileset>
