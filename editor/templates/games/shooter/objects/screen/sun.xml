<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="sun">
  <help>Rises along its path in the ending.</help>
  <defaults
    movement="path"
    path_mode="once"
    path_speed="0.2"
    box="-36 -36 72 72"
  />
  <animations image="images/sun.png" size="72 72" origin="36 36">
    <animation name="idle" at="0 0"/>
  </animations>
</object-def>
