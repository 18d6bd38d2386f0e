<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="barge" prototype="builtin.tile_plane">
  <help>A boat made of tiles. It sails along its path, but waits for a fox that has fallen behind.</help>
  <defaults
    box="0 0 112 48"
    movement="path"
    path="320,0"
    path_mode="once"
    path_speed="0"
  />
  <var name="speed" type="number" default="0.9" min="0.1" max="4" help="Pixels a frame."/>
  <tiles width="7" height="3">
    <use tileset="mine" as="m"/>
    <row y="0">m5004 m5001 3*- m4006 m4007</row>
    <row y="1">m3005 5*m3006 m3007</row>
    <row y="2">m5005 5*m5006 m5007</row>
  </tiles>
  <on event="process"><![CDATA[
    local fox = game.player()
    self.path_speed = fox and fox.x > self.x and self.speed or 0
  ]]></on>
  <on event="restart"><![CDATA[
    self:reset()
  ]]></on>
</object-def>
