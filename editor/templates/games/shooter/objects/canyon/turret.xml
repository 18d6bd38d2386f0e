<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="turret" prototype="enemy">
  <help>Shoots at the nearest ship. Set flip_y to hang it from a ceiling.</help>
  <defaults
    box="-8 -8 16 16"
    hitpoints="3"
    timer="80"
    points="250"
  />
  <animations image="images/canyon_enemies.png" size="16 16" origin="8 8">
    <animation name="idle" at="0 48" frames="4" ticks="8"/>
  </animations>
  <on event="#attack"><![CDATA[
    local guns = require "guns"
    guns.fire(self, guns.aim(self), 1.5)
  ]]></on>
</object-def>
