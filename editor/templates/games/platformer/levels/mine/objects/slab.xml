<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="slab" prototype="builtin.crumbling_platform">
  <help>Loose rock. It shakes underfoot, falls, and is back a little later.</help>
  <defaults
    delay="36"
    comeback="120"
    fill="none"
    sound="sounds/crumble.wav"
  />
  <animations image="images/works.png" size="16 16" origin="0 0">
    <animation name="idle" at="0 32"/>
    <animation name="crumble" at="16 32" frames="2" ticks="3"/>
  </animations>
  <on event="#collapse"><![CDATA[
    proto()
    spawn("slab.pieces", { x = self.x, y = self.y })
  ]]></on>
  <object-def id="pieces" prototype="puff">
    <help>What is seen to fall.</help>
    <defaults
      animation="fall"
    />
    <animations image="images/works.png" size="16 16" origin="0 0">
      <animation name="fall" at="0 48" frames="3" loop="false"/>
    </animations>
  </object-def>
</object-def>
