<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="builtin.goal">
  <help>A flag at the finish: wins the level when a player reaches it.</help>
  <var name="sound" type="file" help="Played when it is reached."/>
  <animations image="builtin:images/placeholders.png" size="16 16" origin="0 0">
    <animation name="placeholder" at="48 0"/>
  </animations>
  <on event="touch"><![CDATA[
    self:send("#reach", from)
  ]]></on>
  <on event="overlap_box"><![CDATA[
    if arg1 == "box" and from.player > 0 then self:send("#reach", from) end
  ]]></on>
  <on event="#reach"><![CDATA[
    sound.play(self.sound)
    game.win()
  ]]></on>
</object-def>
