<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="wingman_call" prototype="prize">
  <help>A wingman, for a ship that has none.</help>
  <animations image="images/small.png" size="16 16" origin="8 8">
    <animation name="idle" at="0 96" frames="2" ticks="10"/>
  </animations>
  <on event="#give"><![CDATA[
    local wingman = "wingman_" .. arg1.player
    if not game.vars[wingman] then spawn("ship.wingman", { parent = arg1 }) end
    game.vars[wingman] = true
  ]]></on>
</object-def>
