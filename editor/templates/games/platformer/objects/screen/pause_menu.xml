<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="pause_menu" prototype="builtin.pause_menu">
  <help>Start opens it. The status brings one to each level.</help>
  <defaults
    font="chunky"
    move_sound="sounds/tick.wav"
    choose_sound="sounds/lantern.wav"
    selected_color="#ffd452"
    box="0 0 128 68"
    items="Resume = close&#10;Try Again = restart&#10;Quit to Title = title"
  />
  <animations image="images/frame.png" size="24 24" origin="0 0">
    <animation name="frame" at="0 0"/>
    <animation name="cursor" at="24 0" size="9 11"/>
  </animations>
</object-def>
