<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="boat">
  <help>Sails home along its path, in the ending.</help>
  <defaults
    box="-10 -17 20 17"
    movement="path"
    path_mode="once"
    path_speed="0.08"
  />
  <animations image="images/dusk.png" size="24 28" origin="12 20">
    <animation name="idle" frames="2" ticks="40"/>
  </animations>
</object-def>
