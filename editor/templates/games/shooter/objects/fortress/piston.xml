<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="piston" prototype="builtin.hazard">
  <help>Pounds up and down its path, and cannot be shot. Set flip_y for one that rises from the floor.</help>
  <defaults
    box="-14 -126 28 124"
    priority="0"
    movement="path"
    path="0,72"
    path_speed="1"
    ticked="on_sight"
    range_margin="80"
  />
  <animations image="images/piston.png" size="32 128" origin="16 128">
    <animation name="idle" at="0 0"/>
  </animations>
</object-def>
