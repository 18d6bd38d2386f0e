<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="crawler" prototype="enemy">
  <help>Walks along its path, and fires fans away from the floor. Set flip_y to put it on a ceiling.</help>
  <defaults
    box="-10 -11 20 22"
    hitpoints="4"
    timer="75"
    points="350"
    movement="path"
    path="-32,0"
    path_speed="0.4"
  />
  <animations image="images/fortress_enemies.png" size="32 24" origin="16 12">
    <animation name="idle" at="0 24" frames="4" ticks="6"/>
  </animations>
  <on event="#attack"><![CDATA[
    local guns = require "guns"
    guns.fan(self, self.flip_y and guns.DOWN + 0.4 or guns.UP - 0.4, 1.3, 3)
  ]]></on>
</object-def>
