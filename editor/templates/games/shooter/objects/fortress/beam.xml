<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="beam" prototype="builtin.hazard">
  <help>A gate of light that flickers as a warning, burns, and goes out. Stretch its box from ceiling to floor.</help>
  <defaults
    box="0 0 16 128"
    fill="repeat"
    ticked="on_sight"
    range_margin="16"
  />
  <var name="off_frames" type="int" default="70" min="1" max="600" help="How long it is out."/>
  <var name="on_frames" type="int" default="50" min="1" max="600" help="How long it burns."/>
  <animations image="images/beam.png" size="16 16" origin="0 0" ticks="3">
    <animation name="on" at="32 0" frames="2"/>
    <animation name="warning" at="0 0" frames="2"/>
    <animation name="off" at="64 0"/>
  </animations>
  <on event="move"><![CDATA[
    while true do
      self:play("on")
      wait(self.on_frames)
      self:play("off")
      wait(self.off_frames)
      self:play("warning")
      wait(35)
    end
  ]]></on>
  <on event="#harm"><![CDATA[
    -- The light is narrower than its box.
    if self.animation == "on" and math.abs(arg1.x - (self.x + 8)) < 10 then proto() end
  ]]></on>
</object-def>
