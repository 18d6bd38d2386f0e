<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="power_up" prototype="prize">
  <help>One more bolt in each shot, up to three.</help>
  <animations image="images/small.png" size="16 16" origin="8 8">
    <animation name="idle" at="0 48" frames="2" ticks="10"/>
  </animations>
  <on event="#give"><![CDATA[
    local power = "power_" .. arg1.player
    game.vars[power] = math.min(game.vars[power] + 1, 3)
  ]]></on>
</object-def>
