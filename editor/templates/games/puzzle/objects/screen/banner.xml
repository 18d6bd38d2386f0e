<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="banner">
  <help>The score spawns it when the room is won.</help>
  <defaults
    screen_space="true"
    saved="false"
    box="-44 0 88 22"
    priority="110"
  />
  <animations image="images/ornaments.png" size="88 22" origin="44 0">
    <animation name="idle" at="0 76"/>
  </animations>
</object-def>
