<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="menu" prototype="builtin.menu">
  <help>The menu of the title and of the ending.</help>
  <defaults
    font="carved"
    box="0 0 96 20"
    background="#00000000"
    color="#ffe9c2"
    move_sound="sounds/step.wav"
    choose_sound="sounds/place.wav"
  />
  <animations image="images/select.png" size="7 9" origin="0 0">
    <animation name="cursor" at="64 32"/>
  </animations>
  <on event="#finish"><![CDATA[
    game.finish()
  ]]></on>
</object-def>
