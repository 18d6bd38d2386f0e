<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="flypast">
  <help>A ship that only follows its path, for the title and the ending.</help>
  <defaults
    movement="path"
    box="-14 -8 28 16"
    out_of_range="stay_active"
  />
  <animations image="images/ships.png" size="28 16" origin="15 8" frames="3" ticks="3">
    <animation name="blue" at="0 0"/>
    <animation name="green" at="0 16"/>
  </animations>
</object-def>
