<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="leaper" prototype="builtin.hazard">
  <help>Jumps straight up from where it is placed, again and again. The pike and the ember give it art.</help>
  <defaults
    box="4 3 8 10"
    out_of_range="reset"
    priority="1"
  />
  <var name="leap_speed" type="number" default="6" min="1" max="12" help="How fast it sets off, in pixels a frame."/>
  <var name="rest" type="int" default="70" min="1" max="600" help="Frames between leaps."/>
  <var name="delay" type="int" default="0" min="0" max="600" help="More frames before the first leap, so that neighbours take turns."/>
  <animations image="images/pike.png" size="16 16" origin="0 0">
    <animation name="leap" at="0 0" frames="2"/>
  </animations>
  <on event="move"><![CDATA[
    local home = self:reset_value("y")
    for _ = 1, self.delay do wait() end
    while true do
      self.y, self.flip_y = home, false
      wait(self.rest)
      local speed = -self.leap_speed
      while self.y + speed < home do
        self.y, self.flip_y = self.y + speed, speed > 0
        speed = speed + 0.15
        wait()
      end
    end
  ]]></on>
</object-def>
