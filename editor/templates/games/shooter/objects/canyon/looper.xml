<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="looper" prototype="flier">
  <help>A flier that turns a circle in the middle of the screen.</help>
  <defaults
    pattern="loop"
    speed="2"
    hitpoints="2"
    points="150"
  />
  <animations image="images/canyon_enemies.png" size="16 16" origin="8 8">
    <animation name="idle" at="0 64" frames="4" ticks="6"/>
  </animations>
</object-def>
