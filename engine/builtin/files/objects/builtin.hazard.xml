<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="builtin.hazard">
  <help>Spikes, lava or the like: hurts players who touch it. Shots pass through it.</help>
  <defaults
    category="nme"
    affects="player"
  />
  <var name="damage" type="number" default="1" min="0" max="1000" help="Hitpoints that it takes from a player who touches it."/>
  <animations image="builtin:images/placeholders.png" size="16 16" origin="0 0">
    <animation name="placeholder" at="64 0"/>
  </animations>
  <on event="touch"><![CDATA[
    self:send("#harm", from)
  ]]></on>
  <on event="overlap_box"><![CDATA[
    if arg1 == "box" and from.player > 0 then self:send("#harm", from) end
  ]]></on>
  <on event="#harm"><![CDATA[
    if self.damage > 0 then arg1:send("#hurt", self.damage) end
  ]]></on>
  <on event="#hurt"><![CDATA[
    return false
  ]]></on>
</object-def>
