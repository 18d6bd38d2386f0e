<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="bat" prototype="beetle">
  <help>Hangs from the roof until the fox is near, opens its eyes, and swoops once. Jump on it, or let it pass.</help>
  <defaults
    box="3 4 10 9"
    movement="none"
    auto_animate="false"
    animation="hang"
  />
  <var name="sight" type="int" default="104" min="16" max="320" help="How near the fox must come, sideways, in pixels."/>
  <animations image="images/bat.png" size="24 16" origin="4 0" ticks="5">
    <animation name="hang" at="0 0"/>
    <animation name="wake" at="24 0"/>
    <animation name="fly" at="48 0" frames="4"/>
  </animations>
  <on event="move"><![CDATA[
    local fox = require("watch").for_fox(self, self.sight)
    self:play("wake")
    sound.play("sounds/squeak.wav")
    wait(20)
    self:play("fly")
    -- A parabola that is lowest at the fox's height, and ends at the height where it began.
    local frames, top, depth = 110, self.y, fox.y - self.y
    local way = fox.x < self.x and -1 or 1
    for frame = 1, frames do
      local part = frame / frames
      self.x, self.y = self.x + way, top + 4 * depth * part * (1 - part)
      wait()
    end
    self.movement, self.vx, self.vy = "free", way, -1.5
  ]]></on>
</object-def>
