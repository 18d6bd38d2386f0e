<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="saucer" prototype="flier">
  <help>Slow and tough. It shoots as it comes.</help>
  <defaults
    pattern="straight"
    speed="1"
    hitpoints="6"
    timer="70"
    points="300"
  />
  <animations image="images/canyon_enemies.png" size="16 16" origin="8 8">
    <animation name="idle" at="0 32" frames="4" ticks="6"/>
  </animations>
  <on event="#attack"><![CDATA[
    local guns = require "guns"
    guns.fan(self, guns.aim(self), 1.5, 1)
  ]]></on>
</object-def>
