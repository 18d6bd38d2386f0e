<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="mine" prototype="enemy">
  <help>Hangs in the air, and bursts into a ring of shots when it is destroyed. Flying round it is safer, but scores nothing.</help>
  <defaults
    box="-8 -8 16 16"
    hitpoints="3"
    points="300"
  />
  <animations image="images/sea_enemies.png" size="32 24" origin="16 12">
    <animation name="idle" at="0 72" frames="4" ticks="10"/>
  </animations>
  <on event="die"><![CDATA[
    local guns = require "guns"
    if guns.is_fair(self) then guns.ring(self, 0.5, 1.3, 6) end
    proto()
  ]]></on>
</object-def>
