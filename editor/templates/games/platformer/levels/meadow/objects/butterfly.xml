<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="butterfly">
  <help>Only to look at.</help>
  <defaults
    box="0 0 8 8"
    movement="path"
    path="12,-8 26,-2 34,-12 44,-4"
    path_speed="0.3"
  />
  <animations image="images/butterfly.png" size="8 8" origin="0 0" ticks="9">
    <animation name="idle" at="0 0" frames="2"/>
  </animations>
</object-def>
