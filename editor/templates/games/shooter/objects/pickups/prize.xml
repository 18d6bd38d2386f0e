<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="prize" prototype="builtin.pickup">
  <help>What all pickups share: some points, and a slow drift across the screen. An heir handles #give, whose arg1 is the ship.</help>
  <defaults
    box="-11 -11 22 22"
    priority="1"
    amount="500"
    sound="sounds/power.wav"
    movement="free"
    ticked="on_sight"
    out_of_range="destroy"
    range_margin="32"
  />
  <animations image="images/small.png" size="16 16" origin="8 8">
    <animation name="idle" at="0 48" frames="2" ticks="10"/>
  </animations>
  <on event="process"><![CDATA[
    self.vx = game.camera().speed - 0.7
    -- Towards the middle rows, which are free of rock.
    self.vy = (game.screen_height / 2 - self.y) / 150
  ]]></on>
  <on event="#collect"><![CDATA[
    self:send("#give", arg1)
    proto()
  ]]></on>
</object-def>
