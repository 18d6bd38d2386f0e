<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="firefly">
  <help>Wanders about the title and the ending. Give it a path.</help>
  <defaults
    box="-2 -2 4 4"
    movement="path"
    path="14,-8 26,2 10,9"
    path_mode="loop"
    path_speed="0.12"
  />
  <animations image="images/dusk.png" size="24 28" origin="12 14">
    <animation name="idle">
      <frame at="48 0" ticks="40"/>
      <frame at="72 0" ticks="20"/>
      <frame at="96 0" ticks="12"/>
      <frame at="72 0" ticks="20"/>
    </animation>
  </animations>
</object-def>
