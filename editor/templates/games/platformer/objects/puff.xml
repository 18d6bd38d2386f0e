<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="puff">
  <help>Dust, a splash, a sparkle or a poof, gone when it has played.</help>
  <defaults
    box="-8 -16 16 16"
    priority="2"
    out_of_range="destroy"
    saved="false"
  />
  <animations image="images/puffs.png" size="16 16" origin="8 16" ticks="4">
    <animation name="dust" at="0 0" frames="5" loop="false"/>
    <animation name="splash" at="0 16" frames="5" loop="false"/>
    <animation name="sparkle" at="0 32" frames="5" loop="false"/>
    <animation name="poof" at="0 48" frames="5" loop="false"/>
  </animations>
  <on event="end_anim"><![CDATA[
    self:destroy()
  ]]></on>
</object-def>
