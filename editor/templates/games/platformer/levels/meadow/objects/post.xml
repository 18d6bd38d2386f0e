<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="post">
  <help>The end of a bridge.</help>
  <animations image="images/bridge.png" size="16 24" origin="0 8">
    <animation name="idle" at="48 24"/>
  </animations>
</object-def>
