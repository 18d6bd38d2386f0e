<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="button" prototype="builtin.switch">
  <help>Stays down for a while, and ticks until it springs back.</help>
  <defaults
    box="2 8 12 8"
    sound="sounds/switch.wav"
  />
  <var name="seconds" type="number" default="4" min="1" max="60" help="How long it stays down."/>
  <animations image="images/works.png" size="16 16" origin="0 0">
    <animation name="off" at="32 0"/>
    <animation name="on" at="48 0"/>
  </animations>
  <on event="overlap_box"><![CDATA[
    if from.player > 0 then self.data.left = self.seconds * 60 end
  ]]></on>
  <on event="process"><![CDATA[
    local left = self.data.left
    if not left then return end
    self.data.left = left > 0 and left - 1 or nil
    if left <= 0 then
      self:send("#set", false)
    elseif left % (left > 60 and 30 or 10) == 1 then
      sound.play("sounds/tick.wav")
    end
  ]]></on>
</object-def>
