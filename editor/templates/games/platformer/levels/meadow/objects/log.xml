<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="log" prototype="builtin.moving_platform">
  <help>Drifts to and fro along its path.</help>
  <defaults
    fill="none"
    path_speed="0.75"
  />
  <animations image="images/platforms.png" size="48 16" origin="0 0">
    <animation name="idle" at="0 0"/>
  </animations>
</object-def>
