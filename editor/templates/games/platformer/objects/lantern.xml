<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="lantern" prototype="builtin.checkpoint">
  <help>Once it is lit, the fox goes on from here after a fall, and the enemies are back.</help>
  <defaults
    box="0 -48 16 64"
    sound="sounds/lantern.wav"
  />
  <animations image="images/lantern.png" size="16 24" origin="0 8" ticks="14">
    <animation name="off" at="0 0"/>
    <animation name="on" at="16 0" frames="2"/>
  </animations>
</object-def>
