<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="spare_bomb" prototype="prize">
  <help>One more bomb, up to nine.</help>
  <animations image="images/small.png" size="16 16" origin="8 8">
    <animation name="idle" at="0 80" frames="2" ticks="10"/>
  </animations>
  <on event="#give"><![CDATA[
    game.vars.bombs = math.min(game.vars.bombs + 1, 9)
  ]]></on>
</object-def>
