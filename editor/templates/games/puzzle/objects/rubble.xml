<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="rubble">
  <help>What is left of spikes.</help>
  <defaults
    density="5"
    visual_only="true"
  />
  <animations image="images/pieces.png" size="16 16" origin="0 0">
    <animation name="idle" at="48 32"/>
  </animations>
</object-def>
