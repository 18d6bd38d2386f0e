<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="scroller" prototype="builtin.camera">
  <help>The camera. It carries the ships to the right, and stops at the end of the level.</help>
  <defaults
    follow="none"
    tick_priority="-1"
  />
  <var name="speed" type="int" default="1" min="0" max="4" help="Pixels a frame. A fraction would make the ships jitter."/>
  <on event="process"><![CDATA[
    self.speed = math.min(self.speed, game.width - game.screen_width - self.x)
    if self.speed == 0 then return end
    self.x = self.x + self.speed
    for _, ship in ipairs(objects("ship")) do ship:send("#carry", self.speed) end
  ]]></on>
</object-def>
