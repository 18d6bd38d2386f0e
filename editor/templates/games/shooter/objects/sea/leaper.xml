<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="leaper" prototype="enemy">
  <help>Splashes along the surface as a warning, and then leaps. Let a wave on the waterline send them.</help>
  <defaults
    box="-8 -6 16 12"
    movement="free"
    points="200"
  />
  <var name="leap_speed" default="4.2" min="1" max="8" help="Pixels a frame, upwards."/>
  <animations image="images/sea_enemies.png" size="32 24" origin="16 12">
    <animation name="idle" at="0 24" frames="4" ticks="4"/>
  </animations>
  <on event="move"><![CDATA[
    local surface = self.y
    self.vx = game.camera().speed - 1.5
    for _ = 1, 3 do
      spawn("explosion.splash", { x = self.x, y = surface - 6 })
      wait(10)
    end
    self.vy, self.ay = -self.leap_speed, 0.06
    repeat
      self.rotation = -12 * self.vy
      wait()
    until self.y > surface
    spawn("explosion.splash", { x = self.x, y = surface - 6 })
    self:destroy()
  ]]></on>
</object-def>
