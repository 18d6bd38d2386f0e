<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="moon_block" prototype="sun_block">
  <help>Solid whenever the sun blocks are not.</help>
  <defaults
    open="true"
    animation="open"
  />
  <animations image="images/works.png" size="16 16" origin="0 0">
    <animation name="closed" at="32 16"/>
    <animation name="open" at="48 16"/>
  </animations>
</object-def>
