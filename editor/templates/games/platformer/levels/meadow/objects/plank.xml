<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="plank" prototype="builtin.crumbling_platform">
  <help>A piece of a bridge. It shakes underfoot, falls, and is back a little later.</help>
  <defaults
    box="0 0 16 5"
    fill="none"
    delay="18"
    comeback="150"
    sound="sounds/crumble.wav"
  />
  <animations image="images/bridge.png" size="16 24" origin="0 8">
    <animation name="idle" at="0 0"/>
    <animation name="crumble" at="16 0" frames="3" ticks="3"/>
  </animations>
  <on event="#collapse"><![CDATA[
    proto()
    spawn("plank.splinters", { x = self.x, y = self.y })
  ]]></on>
  <object-def id="splinters">
    <help>What is seen to fall.</help>
    <defaults
      movement="free"
      ay="0.2"
      out_of_range="destroy"
      saved="false"
    />
    <animations image="images/bridge.png" size="16 24" origin="0 8" ticks="7">
      <animation name="fall" at="0 24" frames="3" loop="false"/>
    </animations>
    <on event="process"><![CDATA[
      if self:touching("water") then
        spawn("puff", { x = self.x + 8, y = self.y + 16, animation = "splash" })
        self:destroy()
      end
    ]]></on>
  </object-def>
</object-def>
