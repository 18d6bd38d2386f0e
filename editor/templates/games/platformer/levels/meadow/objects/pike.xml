<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="pike" prototype="leaper">
  <help>Snaps at whoever crosses the water.</help>
  <animations image="images/pike.png" size="16 16" origin="0 0" ticks="8">
    <animation name="leap" at="0 0" frames="2"/>
  </animations>
</object-def>
