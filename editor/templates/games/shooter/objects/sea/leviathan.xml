<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="leviathan" prototype="boss">
  <help>The sea's boss. It spits, throws shells, and lunges after a shudder. Only its head can be hurt.</help>
  <defaults
    label="The Leviathan"
    box="-26 -14 50 28"
    hitpoints="190"
    points="8000"
    priority="3"
  />
  <animations image="images/leviathan.png" size="64 56" origin="32 28">
    <animation name="idle" at="0 0"/>
    <animation name="open" at="64 0"/>
  </animations>
  <on event="move"><![CDATA[
    local guns = require "guns"
    local COILS = 8
    local home_x, home_y = self.x, self.y
    for number = COILS, 1, -1 do
      spawn("leviathan.coil", { parent = self, share = number / COILS, root_x = home_x + 24 })
    end
    proto()

    local function mouth() return { x = self.x - 22, y = self.y + 7 } end

    local function glide(x, y, frames)
      local from_x, from_y = self.x, self.y
      for frame = 1, frames do
        local share = (1 - math.cos(math.pi * frame / frames)) / 2
        self.x, self.y = from_x + (x - from_x) * share, from_y + (y - from_y) * share
        wait()
      end
    end

    local function spit(y)
      glide(home_x, y, 45)
      self:play("open")
      for _ = 1, self.angry and 3 or 2 do
        wait(22)
        guns.fan(mouth(), guns.aim(mouth()), 1.7, 3)
      end
      wait(15)
      self:play("idle")
    end

    local function throw_shells()
      glide(home_x, home_y + 40, 45)
      self:play("open")
      for reach = 30, 190, self.angry and 32 or 40 do
        wait(12)
        guns.lob(mouth(), reach, 130)
      end
      self:play("idle")
      wait(60)
    end

    local function lunge()
      local ship = guns.nearest_ship(self)
      local y = math.max(40, math.min(ship and ship.y or home_y, 180))
      glide(home_x + 16, y, 30)
      self:play("open")
      sound.play("sounds/charge.wav")
      for frame = 1, 40 do
        self.y = y + frame % 4 - 2
        wait()
      end
      glide(home_x - 140, y, 32)
      self:play("idle")
      glide(home_x, home_y, 60)
    end

    while true do
      spit(home_y - 50)
      throw_shells()
      spit(home_y)
      lunge()
      if self.angry then lunge() end
    end
  ]]></on>
  <object-def id="coil" prototype="boss.part">
    <help>One ring of its neck, which stops bolts.</help>
    <defaults
      box="-9 -9 18 18"
    />
    <var name="share" default="1" min="0" max="1" help="How far it lies from the head to the water."/>
    <var name="root_x" help="Where the neck enters the water."/>
    <animations image="images/leviathan.png" size="32 32" origin="15 16">
      <animation name="idle" at="0 56" frames="2" ticks="12"/>
    </animations>
    <on event="process"><![CDATA[
      -- A curve that leaves the head level, and enters the water upright.
      local head, share = self.parent, self.share
      local sway = 9 * math.sin(math.pi * share) * math.sin(game.frame / 14 - share * 5)
      local neck_x = head.x + 12
      self.x = neck_x + (self.root_x - neck_x) * share * (2 - share) + 26 * math.sin(math.pi * share) + sway
      self.y = head.y + (game.screen_height - 12 - head.y) * share * (0.6 + 0.4 * share)
    ]]></on>
    <on event="#hurt"><![CDATA[
      spawn("explosion.spark", { x = self.x - 10, y = self.y })
    ]]></on>
  </object-def>
  <object-def id="wreck" prototype="boss.wreck">
    <help>What is left of the Leviathan.</help>
    <defaults
      vy="0.8"
    />
    <animations image="images/leviathan.png" size="64 56" origin="32 28">
      <animation name="idle" at="64 0"/>
    </animations>
  </object-def>
</object-def>
