<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="gem" prototype="coin">
  <help>Each level hides one.</help>
  <defaults
    variable="gems"
    sound="sounds/gem.wav"
  />
  <animations image="images/pickups.png" size="16 16" origin="0 0" ticks="10">
    <animation name="idle" at="0 0" frames="4"/>
  </animations>
</object-def>
