<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="lift" prototype="builtin.moving_platform">
  <help>Hovers to and fro along its path.</help>
  <defaults
    fill="none"
    path_speed="0.75"
  />
  <animations image="images/platforms.png" size="48 16" origin="0 0" ticks="4">
    <animation name="idle" at="48 0" frames="2"/>
  </animations>
</object-def>
