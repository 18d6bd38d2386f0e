<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="hero" prototype="builtin.player">
  <help>The fox. Arrow keys run, and holding jump goes higher. Its other moves are in scripts/moves.lua.</help>
  <defaults
    box="3 2 10 14"
    hitpoints="3"
    jump_sound="sounds/jump.wav"
    hurt_sound="sounds/hurt.wav"
  />
  <var name="dash_speed" type="number" default="5" min="0" max="16" help="Pixels that a dash covers in each frame."/>
  <var name="dash_frames" type="int" default="14" min="1" max="60" help="How long a dash lasts."/>
  <animations image="images/hero.png" size="16 16" origin="0 0" ticks="6">
    <animation name="idle" at="0 0" frames="6" ticks="20"/>
    <animation name="run" at="0 16" frames="4"/>
    <animation name="jump" at="0 32"/>
    <animation name="fall" at="16 32"/>
    <animation name="dash" at="0 48" frames="2" ticks="3"/>
    <animation name="slide" at="32 48" frames="2"/>
    <animation name="climb" at="0 64" frames="4"/>
    <animation name="cling" at="0 64"/>
    <animation name="swim" at="0 80" frames="4" ticks="9"/>
  </animations>
  <on event="move"><![CDATA[
    local moves = require "moves"
    moves.give_back(self) -- A live edit may start this thread again in the middle of a move.
    while true do
      if input.pressed("jump") then self.data.pressed_at = game.frame end
      if self.cant_go_down then self.data.dashed = false end
      if moves.wants_ladder(self) then
        moves.climb(self)
      elseif moves.wants_water(self) then
        moves.swim(self)
      elseif moves.wants_dash(self) then
        moves.dash(self)
      elseif moves.wants_wall(self) then
        moves.hold_wall(self)
      end
      wait()
    end
  ]]></on>
  <on event="process"><![CDATA[
    proto()
    -- Its feet may dip into lava, but no more.
    local tile = self:touching("lava") and tiles.at(self.x + 8, self.y + 10)
    if tile and tile.tags.lava then self.hitpoints = 0 end
  ]]></on>
  <on event="die"><![CDATA[
    sound.play("sounds/fall.wav")
    proto()
  ]]></on>
  <on event="leap"><![CDATA[
    proto()
    self.data.leapt_at = game.frame
    spawn("puff", { x = self.x + 8, y = self.y + 16, animation = "dust" })
  ]]></on>
</object-def>
