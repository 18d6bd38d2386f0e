<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="plate">
  <help>Holds its door open while anything stands on it.</help>
  <defaults
    density="10"
    arrivals="0,0"
    departures="0,0"
  />
  <var name="door" type="object" help="A door opens when all of its plates are pressed."/>
  <var name="pressed" type="bool" help="Set by what stands on it."/>
  <animations image="images/pieces.png" size="16 16" origin="0 0">
    <animation name="idle" at="64 32"/>
    <animation name="down" at="80 32"/>
  </animations>
  <on event="postinit"><![CDATA[
    self:send("#weigh")
  ]]></on>
  <on event="arrived"><![CDATA[
    self:send("#weigh")
  ]]></on>
  <on event="departed"><![CDATA[
    self:send("#weigh")
  ]]></on>
  <on event="destroyed"><![CDATA[
    self:send("#weigh")
  ]]></on>
  <on event="#weigh"><![CDATA[
    self.pressed = top(self.x, self.y).height > 0
    self:play(self.pressed and "down" or "idle")
    if self.door then self.door:send("#check") end
  ]]></on>
</object-def>
