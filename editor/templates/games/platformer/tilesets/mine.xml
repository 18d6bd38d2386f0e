<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="mine" image="images/mine.png" tile_width="16" tile_height="16">
  <tile number="0" collision="solid"/>
  <tile number="1" collision="solid"/>
  <tile number="2" collision="solid"/>
  <tile number="3" collision="solid"/>
  <tile number="4" collision="platform"/>
  <tile number="5" collision="platform"/>
  <tile number="6" collision="platform"/>
  <tile number="1000" collision="solid"/>
  <tile number="1001" collision="solid" probability="0.25"/>
  <tile number="1002" collision="solid"/>
  <tile number="1003" collision="solid"/>
  <tile number="1004" collision="solid"/>
  <tile number="1005" collision="solid" probability="0.015"/>
  <tile number="1006" collision="solid" probability="0.04"/>
  <tile number="1007" collision="solid"/>
  <tile number="2000" collision="solid"/>
  <tile number="2001" collision="solid"/>
  <tile number="2002" collision="solid"/>
  <tile number="2003" collision="solid"/>
  <tile number="2004" collision="solid"/>
  <tile number="3000" collision="solid"/>
  <tile number="3001" collision="solid"/>
  <tile number="3002" collision="solid"/>
  <tile number="3003" collision="solid"/>
  <tile number="3005" collision="solid"/>
  <tile number="3006" collision="solid"/>
  <tile number="3007" collision="solid"/>
  <tile number="5002" collision="platform"/>
  <tile number="5003" collision="solid" probability="0.06"/>
  <tile number="6000" collision="slope" heights="1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16" probability="0"/>
  <tile number="6001" collision="slope" heights="16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1" probability="0"/>
  <tile number="6002" collision="slope" heights="1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8" probability="0"/>
  <tile number="6003" collision="slope" heights="9 9 10 10 11 11 12 12 13 13 14 14 15 15 16 16" probability="0"/>
  <tile number="6004" collision="slope" heights="16 16 15 15 14 14 13 13 12 12 11 11 10 10 9 9" probability="0"/>
  <tile number="6005" collision="slope" heights="8 8 7 7 6 6 5 5 4 4 3 3 2 2 1 1" probability="0"/>
  <tile number="7000" collision="solid" probability="0"/>
  <tile number="7001" collision="solid" probability="0"/>
  <tile number="7002" collision="solid" probability="0"/>
  <tile number="7003" collision="solid" probability="0"/>
  <tile number="7004" collision="solid" probability="0"/>
  <tile number="7005" collision="solid" probability="0"/>
  <tile number="8000" collision="solid"/>
  <tile number="8001" collision="solid"/>
  <tile number="8002" collision="solid"/>
  <tile number="8003" collision="solid"/>
  <tile number="8004" collision="solid"/>
  <tile number="8005" collision="solid"/>
  <tile number="8006" collision="solid"/>
  <tile number="8007" collision="solid"/>
  <tile number="9000" collision="solid"/>
  <tile number="9001" collision="solid"/>
  <tile number="9002" collision="solid"/>
  <tile number="9003" collision="solid"/>
  <tile number="9004" collision="solid"/>
  <tile number="9005" collision="solid"/>
  <tile number="9006" collision="solid"/>
  <tile number="9007" collision="solid"/>
  <tile number="10000" collision="solid"/>
  <tile number="10001" collision="solid"/>
  <tile number="10002" collision="solid"/>
  <tile number="10003" collision="solid"/>
  <tile number="10004" collision="solid"/>
  <tile number="10005" collision="solid"/>
  <tile number="10006" collision="solid"/>
  <tile number="10007" collision="solid"/>
  <tile number="11000" collision="solid"/>
  <tile number="11001" collision="solid"/>
  <tile number="11002" collision="solid"/>
  <tile number="11003" collision="solid"/>
  <tile number="11004" collision="solid"/>
  <tile number="11005" collision="solid"/>
  <tile number="11006" collision="solid"/>
  <terrain-set name="Cave" kind="blob">
    <terrain name="Rock" color="#8a90ad" icon="3003"/>
    <terrain name="Boards" color="#cdab8f"/>
    <tile number="0" right="Rock" bottom_right="Rock" bottom="Rock" center="Rock"/>
    <tile number="1" right="Rock" bottom_right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" center="Rock"/>
    <tile number="2" bottom="Rock" bottom_left="Rock" left="Rock" center="Rock"/>
    <tile number="3" bottom="Rock" center="Rock"/>
    <tile number="4" right="Boards" center="Boards"/>
    <tile number="5" right="Boards" left="Boards" center="Boards"/>
    <tile number="6" left="Boards" center="Boards"/>
    <tile number="1000" top="Rock" top_right="Rock" right="Rock" bottom_right="Rock" bottom="Rock" center="Rock"/>
    <tile number="1001" top="Rock" top_right="Rock" right="Rock" bottom_right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="1002" top="Rock" bottom="Rock" bottom_left="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="1003" top="Rock" bottom="Rock" center="Rock"/>
    <tile number="1004" top="Rock" top_right="Rock" right="Rock" bottom_right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="1005" top="Rock" top_right="Rock" right="Rock" bottom_right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="1006" top="Rock" top_right="Rock" right="Rock" bottom_right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="2000" top="Rock" top_right="Rock" right="Rock" center="Rock"/>
    <tile number="2001" top="Rock" top_right="Rock" right="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="2002" top="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="2003" top="Rock" center="Rock"/>
    <tile number="3000" right="Rock" center="Rock"/>
    <tile number="3001" right="Rock" left="Rock" center="Rock"/>
    <tile number="3002" left="Rock" center="Rock"/>
    <tile number="3003" center="Rock"/>
    <tile number="5002" center="Boards"/>
    <tile number="5003" top="Rock" top_right="Rock" right="Rock" bottom_right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="6000" right="Rock" bottom_right="Rock" bottom="Rock" center="Rock"/>
    <tile number="6001" bottom="Rock" bottom_left="Rock" left="Rock" center="Rock"/>
    <tile number="6002" right="Rock" bottom_right="Rock" bottom="Rock" center="Rock"/>
    <tile number="6003" right="Rock" bottom_right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" center="Rock"/>
    <tile number="6004" right="Rock" bottom_right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" center="Rock"/>
    <tile number="6005" bottom="Rock" bottom_left="Rock" left="Rock" center="Rock"/>
    <tile number="7000" top="Rock" top_right="Rock" right="Rock" bottom_right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" center="Rock"/>
    <tile number="7001" top="Rock" right="Rock" bottom_right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="7002" top="Rock" top_right="Rock" right="Rock" bottom_right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" center="Rock"/>
    <tile number="7003" top="Rock" top_right="Rock" right="Rock" bottom_right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="7004" top="Rock" top_right="Rock" right="Rock" bottom_right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="7005" top="Rock" right="Rock" bottom_right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="8000" top="Rock" right="Rock" bottom_right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="8001" top="Rock" top_right="Rock" right="Rock" bottom_right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" center="Rock"/>
    <tile number="8002" top="Rock" top_right="Rock" right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="8003" top="Rock" top_right="Rock" right="Rock" bottom_right="Rock" bottom="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="8004" top="Rock" right="Rock" bottom_right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" center="Rock"/>
    <tile number="8005" top="Rock" right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="8006" top="Rock" top_right="Rock" right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" center="Rock"/>
    <tile number="8007" top="Rock" right="Rock" bottom_right="Rock" bottom="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="9000" top="Rock" top_right="Rock" right="Rock" bottom_right="Rock" bottom="Rock" left="Rock" center="Rock"/>
    <tile number="9001" top="Rock" top_right="Rock" right="Rock" bottom="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="9002" top="Rock" right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" center="Rock"/>
    <tile number="9003" top="Rock" right="Rock" bottom_right="Rock" bottom="Rock" left="Rock" center="Rock"/>
    <tile number="9004" top="Rock" right="Rock" bottom="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="9005" top="Rock" top_right="Rock" right="Rock" bottom="Rock" left="Rock" center="Rock"/>
    <tile number="9006" right="Rock" bottom="Rock" bottom_left="Rock" left="Rock" center="Rock"/>
    <tile number="9007" top="Rock" bottom="Rock" bottom_left="Rock" left="Rock" center="Rock"/>
    <tile number="10000" right="Rock" bottom_right="Rock" bottom="Rock" left="Rock" center="Rock"/>
    <tile number="10001" top="Rock" right="Rock" bottom_right="Rock" bottom="Rock" center="Rock"/>
    <tile number="10002" top="Rock" right="Rock" bottom="Rock" left="Rock" center="Rock"/>
    <tile number="10003" top="Rock" bottom="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="10004" top="Rock" top_right="Rock" right="Rock" bottom="Rock" center="Rock"/>
    <tile number="10005" top="Rock" right="Rock" left="Rock" top_left="Rock" center="Rock"/>
    <tile number="10006" top="Rock" top_right="Rock" right="Rock" left="Rock" center="Rock"/>
    <tile number="10007" right="Rock" bottom="Rock" left="Rock" center="Rock"/>
    <tile number="11000" top="Rock" bottom="Rock" left="Rock" center="Rock"/>
    <tile number="11001" top="Rock" right="Rock" bottom="Rock" center="Rock"/>
    <tile number="11002" top="Rock" right="Rock" left="Rock" center="Rock"/>
    <tile number="11003" bottom="Rock" left="Rock" center="Rock"/>
    <tile number="11004" right="Rock" bottom="Rock" center="Rock"/>
    <tile number="11005" top="Rock" left="Rock" center="Rock"/>
    <tile number="11006" top="Rock" right="Rock" center="Rock"/>
  </terrain-set>
</tileset>
