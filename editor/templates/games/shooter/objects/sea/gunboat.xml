<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="gunboat" prototype="enemy">
  <help>Throws shells in an arc. Stand it on the water.</help>
  <defaults
    box="-14 -8 28 18"
    hitpoints="5"
    timer="50"
    points="400"
    movement="free"
    vx="0.9"
  />
  <animations image="images/sea_enemies.png" size="32 24" origin="16 12">
    <animation name="idle" at="0 96" frames="4" ticks="10"/>
  </animations>
  <on event="#attack"><![CDATA[
    local guns = require "guns"
    guns.lob({ x = self.x - 10, y = self.y - 10 }, 130, 140)
  ]]></on>
</object-def>
