<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="beetle" prototype="builtin.walker">
  <help>Patrols a ledge, and is back at its post once you have left. Jump on it.</help>
  <defaults
    box="1 5 14 11"
    out_of_range="reset"
    respawns="true"
    hurt_sound="sounds/stomp.wav"
  />
  <animations image="images/beetle.png" size="16 16" origin="0 0" ticks="8">
    <animation name="run" at="0 0" frames="4"/>
  </animations>
  <on event="die"><![CDATA[
    spawn("puff", { x = self.x + 8, y = self.y + 18, animation = "poof" })
  ]]></on>
</object-def>
