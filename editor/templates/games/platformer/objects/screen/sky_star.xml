<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="sky_star">
  <help>The star, as the title and the ending show it.</help>
  <defaults
    box="-8 -8 16 16"
    movement="path"
    path="0,-4"
    path_speed="0.1"
  />
  <animations image="images/star.png" size="32 32" origin="16 16" ticks="16">
    <animation name="idle" at="0 0" frames="4"/>
  </animations>
</object-def>
