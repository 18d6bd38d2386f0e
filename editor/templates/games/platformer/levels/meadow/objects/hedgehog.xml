<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="hedgehog" prototype="beetle">
  <help>Too prickly to jump on.</help>
  <defaults
    stompable="false"
    walk_speed="0.4"
    box="2 6 12 10"
  />
  <animations image="images/hedgehog.png" size="16 16" origin="0 0" ticks="8">
    <animation name="run" at="0 0" frames="4"/>
  </animations>
</object-def>
