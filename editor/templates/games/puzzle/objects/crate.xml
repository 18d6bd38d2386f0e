<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="crate" prototype="builtin.crate">
  <help>Turns green on a target.</help>
  <defaults
    animation="idle"
    hardness="2"
    sound="sounds/push.wav"
  />
  <animations image="images/crates.png" size="16 16" origin="0 0">
    <animation name="idle"/>
    <animation name="on_target">
      <frame at="16 0" ticks="90"/>
      <frame at="32 0" ticks="4"/>
      <frame at="48 0" ticks="4"/>
      <frame at="64 0" ticks="4"/>
    </animation>
  </animations>
</object-def>
