<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="pause_menu" prototype="builtin.pause_menu">
  <help>Start opens it.</help>
  <defaults
    font="arcade"
    move_sound="sounds/select.wav"
    choose_sound="sounds/power.wav"
    box="0 0 144 60"
    items="Resume = close&#10;Restart stage = lose&#10;Quit = new_game title"
  />
  <animations image="images/interface.png" size="24 24" origin="0 0">
    <animation name="frame" at="0 0"/>
    <animation name="cursor" at="24 0" size="9 9"/>
  </animations>
  <on event="#on"><![CDATA[
    -- Whoever pauses may be about to quit.
    require("best").record()
    proto()
  ]]></on>
  <on event="#game_over"><![CDATA[
    -- Start now belongs to the other menu.
    self:destroy()
  ]]></on>
</object-def>
