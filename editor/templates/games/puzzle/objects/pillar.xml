<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="pillar" prototype="builtin.wall">
  <help>A round wall: boulders slide around it.</help>
  <defaults
    shape="round"
  />
  <animations image="images/pieces.png" size="16 16" origin="0 0">
    <animation name="idle" at="64 16"/>
  </animations>
</object-def>
