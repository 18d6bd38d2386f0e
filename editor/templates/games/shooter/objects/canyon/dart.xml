<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="dart" prototype="flier">
  <help>Lines up with a ship, then charges.</help>
  <defaults
    pattern="charge"
    speed="4"
    box="-7 -5 14 10"
    points="150"
  />
  <animations image="images/canyon_enemies.png" size="16 16" origin="8 8">
    <animation name="idle" at="0 16" frames="4" ticks="3"/>
  </animations>
</object-def>
