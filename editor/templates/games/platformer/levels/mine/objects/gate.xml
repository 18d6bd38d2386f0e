<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="gate" prototype="builtin.gate">
  <help>Three tiles of bars. A lever or a button raises it.</help>
  <defaults
    box="0 0 16 48"
    fill="none"
    sound="sounds/gate.wav"
  />
  <animations image="images/gate.png" size="16 48" origin="0 0">
    <animation name="closed" at="0 0"/>
    <animation name="open" at="16 0" frames="3" loop="false"/>
  </animations>
</object-def>
