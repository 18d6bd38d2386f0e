<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="mite" prototype="beetle">
  <help>A quicker beetle.</help>
  <defaults
    walk_speed="0.8"
  />
  <animations image="images/mite.png" size="16 16" origin="0 0" ticks="5">
    <animation name="run" at="0 0" frames="4"/>
  </animations>
</object-def>
