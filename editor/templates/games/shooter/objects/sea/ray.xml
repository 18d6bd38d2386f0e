<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="ray" prototype="flier">
  <help>Swoops from one half of the screen to the other.</help>
  <defaults
    pattern="swoop"
    speed="2.25"
    box="-11 -6 20 12"
    hitpoints="2"
    points="150"
  />
  <animations image="images/sea_enemies.png" size="32 24" origin="16 12">
    <animation name="idle" at="0 48" frames="4" ticks="6"/>
  </animations>
</object-def>
