<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="ornament">
  <help>A moving part of a screen's picture. Choose its animation.</help>
  <defaults
    animation="torch"
    box="-8 -8 16 16"
  />
  <animations image="images/ornaments.png" size="16 32" origin="8 8">
    <animation name="torch" at="0 44" frames="4" ticks="7"/>
    <animation name="twinkle">
      <frame at="112 44" ticks="50"/>
      <frame at="64 44"/>
      <frame at="80 44"/>
      <frame at="96 44"/>
      <frame at="80 44"/>
    </animation>
    <animation name="glint">
      <frame at="80 44"/>
      <frame at="96 44"/>
      <frame at="80 44"/>
      <frame at="64 44"/>
      <frame at="112 44" ticks="80"/>
    </animation>
    <animation name="wheel" size="44 44" origin="22 22" frames="6" ticks="9"/>
    <animation name="watching" image="images/pusher.png" at="0 32" size="16 16" frames="2" ticks="28"/>
    <animation name="cheering" image="images/pusher.png" at="0 64" size="16 16" frames="2" ticks="14"/>
  </animations>
</object-def>
