<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="ice" prototype="builtin.ice">
  <help>Whatever gets on to it slides until something stops it.</help>
  <defaults
    sound="sounds/slide.wav"
  />
  <animations image="images/pieces.png" size="16 16" origin="0 0">
    <animation name="idle">
      <frame at="0 16" ticks="200"/>
      <frame at="16 16"/>
      <frame at="32 16"/>
      <frame at="48 16"/>
    </animation>
  </animations>
</object-def>
