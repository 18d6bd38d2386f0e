<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="lamp">
  <help>Only to look at.</help>
  <animations image="images/lamp.png" size="48 48" origin="16 16" ticks="22">
    <animation name="idle" at="0 0" frames="2"/>
  </animations>
</object-def>
