<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="jelly" prototype="flier">
  <help>Drifts through the air, and lets out rings of shots.</help>
  <defaults
    speed="0.9"
    box="-8 -9 16 18"
    hitpoints="7"
    timer="85"
    points="400"
  />
  <animations image="images/sea_enemies.png" size="32 24" origin="16 12">
    <animation name="idle" at="0 0" frames="4" ticks="9"/>
  </animations>
  <on event="#attack"><![CDATA[
    local guns = require "guns"
    guns.ring(self, guns.aim(self), 1.2, 6)
  ]]></on>
</object-def>
