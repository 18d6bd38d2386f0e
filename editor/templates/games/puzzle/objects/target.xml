<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="target" prototype="builtin.target">
  <help>The level is won when every target has a crate.</help>
  <defaults
    animation="idle"
    sound="sounds/place.wav"
    win_sound="sounds/win.wav"
  />
  <animations image="images/crates.png" size="16 16" origin="0 0">
    <animation name="idle" at="0 16" frames="4" ticks="12"/>
  </animations>
</object-def>
