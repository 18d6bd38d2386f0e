<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="portrait">
  <help>The fox as it sits on the title and the ending.</help>
  <animations image="images/hero.png" size="16 16" origin="0 0" ticks="20">
    <animation name="idle" at="0 0" frames="6"/>
  </animations>
</object-def>
