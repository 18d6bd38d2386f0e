<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="seeker" prototype="flier">
  <help>A missile that steers for the nearest ship.</help>
  <defaults
    pattern="chase"
    speed="2"
    box="-8 -5 16 10"
    points="150"
  />
  <animations image="images/fortress_enemies.png" size="32 24" origin="16 12">
    <animation name="idle" at="0 48" frames="4" ticks="3"/>
  </animations>
</object-def>
