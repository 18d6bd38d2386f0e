<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="gunship" prototype="flier">
  <help>Stops on the screen, and fires pairs of needles straight ahead.</help>
  <defaults
    pattern="hover"
    speed="1.2"
    box="-12 -9 24 18"
    hitpoints="12"
    timer="45"
    points="500"
  />
  <animations image="images/fortress_enemies.png" size="32 24" origin="16 12">
    <animation name="idle" at="0 72" frames="4" ticks="4"/>
  </animations>
  <on event="#attack"><![CDATA[
    local guns = require "guns"
    for side = -1, 1, 2 do
      guns.needle({ x = self.x - 12, y = self.y + side * 8 }, guns.LEFT, 3)
    end
  ]]></on>
</object-def>
