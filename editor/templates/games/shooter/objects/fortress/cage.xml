<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="cage" prototype="boss">
  <help>The last boss, which holds the sun. It throws spirals and rings, and fires a lance of light after a warning.</help>
  <defaults
    label="The Sun Cage"
    box="-28 -26 56 52"
    hitpoints="280"
    points="12000"
  />
  <animations image="images/cage.png" size="80 80" origin="40 40">
    <animation name="idle" at="0 0" frames="4"/>
  </animations>
  <on event="move"><![CDATA[
    local guns = require "guns"
    local SHIELDS = 6
    for number = 1, SHIELDS do
      spawn("cage.shield", { parent = self, angle = 2 * math.pi * number / SHIELDS })
    end
    proto()

    local middle = self.y
    local function move_to(y)
      while math.abs(y - self.y) >= 1 do
        self.y = self.y + (y > self.y and 1 or -1)
        wait()
      end
    end

    local function spiral()
      local turn = self.angry and -0.23 or 0.27
      for step = 1, 14 do
        guns.ring(self, step * turn, 1.25, self.angry and 5 or 4)
        wait(13)
      end
    end

    local function lance()
      local ship = guns.nearest_ship(self)
      move_to(math.max(64, math.min(ship and ship.y or middle, 168)))
      local light = spawn("cage.lance", { parent = self, x = self.x - 40, y = self.y })
      while light:alive() do wait() end
    end

    local function rings()
      for _ = 1, self.angry and 3 or 2 do
        guns.ring(self, guns.aim(self), 1.5, 14)
        wait(45)
      end
    end

    wait(50)
    while true do
      spiral()
      lance()
      if self.angry then lance() end
      move_to(middle)
      rings()
    end
  ]]></on>
  <object-def id="shield" prototype="boss.satellite">
    <help>Circles the cage, and gets in the way of bolts.</help>
    <defaults
      box="-8 -8 16 16"
      hitpoints="9"
      points="300"
      orbit="52,52"
      turn="-0.02"
    />
    <animations image="images/cage.png" size="20 20" origin="10 10">
      <animation name="idle" at="0 80" frames="2"/>
    </animations>
  </object-def>
  <object-def id="lance" prototype="builtin.hazard">
    <help>A thin line as a warning, and then a beam across the screen.</help>
    <defaults
      box="-240 -10 240 20"
      fill="repeat"
      damage="0"
      priority="2"
      out_of_range="stay_active"
      saved="false"
    />
    <animations image="images/cage.png" size="20 20" origin="0 0" frames="2" ticks="3">
      <animation name="warning" at="40 80"/>
      <animation name="on" at="80 80"/>
    </animations>
    <on event="move"><![CDATA[
      sound.play("sounds/charge.wav")
      wait(50)
      self:play("on")
      self.damage = 1
      sound.play("sounds/bomb.wav")
      game.camera().shake = 3
      wait(40)
      self:destroy()
    ]]></on>
    <on event="#harm"><![CDATA[
      -- The light is narrower than its box.
      if math.abs(arg1.y - self.y) < 9 then proto() end
    ]]></on>
  </object-def>
  <object-def id="wreck" prototype="boss.wreck">
    <help>The sun, which breaks out and rises.</help>
    <defaults
      vy="-0.5"
      tint="#ffffff"
    />
    <animations image="images/sun.png" size="72 72" origin="36 36">
      <animation name="idle" at="0 0"/>
    </animations>
  </object-def>
</object-def>
