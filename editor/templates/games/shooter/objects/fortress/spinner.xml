<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="spinner" prototype="flier">
  <help>Stops on the screen, and throws out a spiral of shots.</help>
  <defaults
    pattern="hover"
    speed="1.4"
    box="-9 -9 18 18"
    hitpoints="14"
    timer="12"
    points="600"
  />
  <animations image="images/fortress_enemies.png" size="32 24" origin="16 12">
    <animation name="idle" at="0 0" frames="4" ticks="3"/>
  </animations>
  <on event="#attack"><![CDATA[
    local guns = require "guns"
    for side = 0, 1 do guns.fire(self, game.frame / 23 + side * math.pi, 1.3) end
  ]]></on>
</object-def>
