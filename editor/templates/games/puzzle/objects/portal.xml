<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="portal" prototype="builtin.teleporter">
  <help>Link two of them to each other.</help>
  <defaults
    sound="sounds/warp.wav"
  />
  <animations image="images/pieces.png" size="16 16" origin="0 0">
    <animation name="idle" at="0 64" frames="6" ticks="5"/>
  </animations>
</object-def>
