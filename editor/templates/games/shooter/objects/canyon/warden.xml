<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="warden" prototype="boss">
  <help>The canyon's boss. Only its open eye can be hurt.</help>
  <defaults
    label="The Warden"
    box="-14 -26 40 52"
    hitpoints="70"
  />
  <animations image="images/warden.png" size="72 64" origin="32 32" frames="2" ticks="4">
    <animation name="idle" at="0 0">
      <area name="lid" box="-30 -13 16 26"/>
    </animation>
    <animation name="open" at="0 64">
      <area name="eye" box="-30 -13 16 26"/>
    </animation>
  </animations>
  <on event="move"><![CDATA[
    local guns = require "guns"
    for side = -1, 1, 2 do spawn("warden.cannon", { parent = self, side = side }) end
    for number = 1, 4 do spawn("warden.guard", { parent = self, angle = number * math.pi / 2 }) end
    proto()

    -- Two threads: this one sways, while the rest of the handler attacks.
    self:start(function()
      local middle = self.y
      for frame = 1, math.huge do
        self.y = middle + 32 * math.sin(frame / 60)
        wait()
      end
    end)
    while true do
      wait(70)
      self:play("open")
      for _ = 1, 3 do
        wait(55)
        guns.fan({ x = self.x - 24, y = self.y }, guns.LEFT, 1.6, self.angry and 5 or 3)
      end
      wait(35)
      self:play("idle")
    end
  ]]></on>
  <on event="#hurt"><![CDATA[
    -- A bolt that meets the box has hit armour. Those that count come by way of overlap_eye.
    if not from:is("ship.bolt") then return proto() end
    spawn("explosion.spark", { x = from.x + 6, y = from.y })
  ]]></on>
  <on event="overlap_eye"><![CDATA[
    if not from:is("ship.bolt") then return end
    self:send("#hurt", from.damage)
    from:destroy()
  ]]></on>
  <on event="overlap_lid"><![CDATA[
    if from:is("ship.bolt") then from:send("#strike", self) end
  ]]></on>
  <object-def id="cannon" prototype="boss.part">
    <help>Rides above or below the Warden, and shoots at the nearest ship.</help>
    <defaults
      box="-11 -7 22 14"
      hitpoints="12"
      timer="130"
      points="500"
    />
    <var name="side" type="int" default="1" min="-1" max="1" help="-1 is above, and 1 below."/>
    <animations image="images/warden_parts.png" size="24 16" origin="12 8" ticks="10">
      <animation name="idle" at="0 0" frames="2"/>
    </animations>
    <on event="process"><![CDATA[
      self.x, self.y = self.parent.x - 14, self.parent.y + self.side * 27
    ]]></on>
    <on event="#attack"><![CDATA[
      local guns = require "guns"
      guns.fire(self, guns.aim(self), 1.8)
    ]]></on>
  </object-def>
  <object-def id="guard" prototype="boss.satellite">
    <help>Circles the Warden, and gets in the way of bolts.</help>
    <defaults
      hitpoints="5"
      points="200"
    />
    <animations image="images/warden_parts.png" size="24 16" origin="12 8">
      <animation name="idle" at="0 16" frames="2"/>
    </animations>
  </object-def>
  <object-def id="wreck" prototype="boss.wreck">
    <help>What is left of the Warden.</help>
    <animations image="images/warden.png" size="72 64" origin="32 32">
      <animation name="idle" at="0 64"/>
    </animations>
  </object-def>
</object-def>
