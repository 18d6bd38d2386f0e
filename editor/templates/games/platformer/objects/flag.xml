<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="flag" prototype="builtin.goal">
  <help>Reaching it wins the level, and saves the game.</help>
  <defaults
    box="0 -64 16 96"
    sound="sounds/win.wav"
  />
  <animations image="images/flag.png" size="24 32" origin="0 0" ticks="9">
    <animation name="idle" at="0 0" frames="4"/>
  </animations>
  <on event="won"><![CDATA[
    game.save(1)
  ]]></on>
</object-def>
