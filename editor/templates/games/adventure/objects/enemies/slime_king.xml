<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="slime_king" prototype="slime">
  <help>Shows its health once it is hurt, sheds a small slime at every third blow, and opens its target when it dies.</help>
  <defaults
    hitpoints="9"
    box="-13 -20 26 20"
    damage="2"
    hop_speed="2.7"
    sight="400"
    persistent="true"
    drop="heart"
  />
  <var name="target" type="object" help="Gets #on when it dies."/>
  <animations image="images/king.png" size="40 40" origin="20 38">
    <animation name="idle" frames="2" ticks="20"/>
    <animation name="crouch" at="80 0"/>
    <animation name="hop" at="120 0" frames="2" ticks="10" loop="false"/>
  </animations>
  <on event="draw"><![CDATA[
    local full = self:reset_value("hitpoints")
    while true do
      if self.hitpoints < full then
        local left, top = self.x - full * 3 // 2, self.y - 43
        draw.rect(left - 1, top - 1, full * 3 + 1, 5, "#2a2238")
        for point = 1, full do
          draw.rect(left + point * 3 - 3, top, 2, 3, point <= self.hitpoints and "#e5484d" or "#565a7a")
        end
      end
      wait()
    end
  ]]></on>
  <on event="#hurt"><![CDATA[
    proto()
    game.camera().shake = 2
    if self.hitpoints > 0 and self.hitpoints % 3 == 0 then
      spawn("slime", { x = self.x, y = self.y, vx = -self.vy, vy = self.vx, drop = "heart" })
    end
  ]]></on>
  <on event="die"><![CDATA[
    proto()
    game.camera().shake = 7
    for _, side in ipairs({ -11, 11 }) do
      spawn("burst", { x = self.x + side, y = self.y - 4 })
      spawn("burst", { x = self.x + side // 2, y = self.y - 15 })
    end
    if self.target then self.target:send("#on") end
  ]]></on>
</object-def>
