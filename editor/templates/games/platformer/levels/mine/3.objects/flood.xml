<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="flood" prototype="builtin.tile_plane">
  <help>Lava that rises once it gets #on, and keeps close behind the fox.</help>
  <defaults
    box="0 0 704 224"
  />
  <var name="speed" type="number" default="0.3" min="0" max="4" help="Pixels a frame."/>
  <var name="highest" type="int" default="176" help="The y at which it stops."/>
  <var name="head_start" type="int" default="180" min="1" max="600" help="Frames between #on and the rise."/>
  <var name="rising" type="bool" default="false" help="The star turns this on."/>
  <tiles width="44" height="14">
    <use tileset="molten" as="a"/>
    <row y="0">44*a0</row>
    <row y="1">44*a1000</row>
    <row y="2">44*a1000</row>
    <row y="3">44*a1000</row>
    <row y="4">44*a1000</row>
    <row y="5">44*a1000</row>
    <row y="6">44*a1000</row>
    <row y="7">44*a1000</row>
    <row y="8">44*a1000</row>
    <row y="9">44*a1000</row>
    <row y="10">44*a1000</row>
    <row y="11">44*a1000</row>
    <row y="12">44*a1000</row>
    <row y="13">44*a1000</row>
  </tiles>
  <on event="#on"><![CDATA[
    game.camera().shake = 8
    sound.music("sounds/escape.wav")
    self:start(function()
      wait(self.head_start)
      self.rising = true
    end)
  ]]></on>
  <on event="process"><![CDATA[
    local fox = game.player()
    if not self.rising or not fox then return end
    local far_behind = fox.cant_go_down and self.y > fox.y + 128
    self.y = math.max(self.highest, self.y - self.speed * (far_behind and 4 or 1))
  ]]></on>
  <on event="restart"><![CDATA[
    self.y = math.min(self:reset_value("y"), from.y + 112)
  ]]></on>
</object-def>
