<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="lever" prototype="builtin.switch">
  <help>Opens a gate or starts a lift, for good.</help>
  <defaults
    sound="sounds/switch.wav"
  />
  <animations image="images/works.png" size="16 16" origin="0 0">
    <animation name="off" at="0 0"/>
    <animation name="on" at="16 0"/>
  </animations>
</object-def>
