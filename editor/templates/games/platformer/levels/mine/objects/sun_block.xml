<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="sun_block" prototype="builtin.gate">
  <help>Solid until an orb is touched. Widen its box for a row of them.</help>
  <animations image="images/works.png" size="16 16" origin="0 0">
    <animation name="closed" at="0 16"/>
    <animation name="open" at="16 16"/>
  </animations>
  <on event="#swap"><![CDATA[
    self:send("#set", not self.open)
  ]]></on>
  <on event="restart"><![CDATA[
    self:reset()
  ]]></on>
</object-def>
