<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="menu" prototype="builtin.menu">
  <help>The menu of the title and of the ending.</help>
  <defaults
    font="chunky"
    move_sound="sounds/tick.wav"
    choose_sound="sounds/lantern.wav"
    selected_color="#ffd452"
    box="0 0 112 50"
  />
  <animations image="images/frame.png" size="24 24" origin="0 0">
    <animation name="frame" at="0 0"/>
    <animation name="cursor" at="24 0" size="9 11"/>
  </animations>
  <on event="#finish"><![CDATA[
    game.finish()
  ]]></on>
</object-def>
