<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="ember" prototype="leaper">
  <help>Leaps out of the lava.</help>
  <defaults
    leap_speed="5"
  />
  <animations image="images/ember.png" size="16 16" origin="0 0">
    <animation name="leap" at="0 0" frames="3"/>
  </animations>
</object-def>
