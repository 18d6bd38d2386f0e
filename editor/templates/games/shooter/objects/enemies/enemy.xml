<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="enemy" prototype="builtin.hazard">
  <help>What all enemies share: they sleep until seen, hurt on contact, and explode for points. With a timer, an heir gets #attack whenever that is fair.</help>
  <defaults
    box="-7 -7 14 14"
    priority="1"
    ticked="on_sight"
    out_of_range="destroy"
    range_margin="32"
  />
  <var name="points" type="int" default="100" min="0" max="100000" help="Added to the score when it dies."/>
  <var name="prize" type="type" help="The pickup that it leaves, if any."/>
  <animations image="images/canyon_enemies.png" size="16 16" origin="8 8">
    <animation name="idle" at="0 0" frames="4" ticks="6"/>
  </animations>
  <on event="timer"><![CDATA[
    if require("guns").is_fair(self) then self:send("#attack") end
  ]]></on>
  <on event="#hurt"><![CDATA[
    -- Returning false lets the bolt fly on, so that an enemy is seen before it is shot.
    if self.x > game.camera().x + game.screen_width - 32 then return false end
    self.hitpoints = self.hitpoints - arg1
    sound.play("sounds/hit.wav")
    self.tint = "#ff9090"
    self:start(function()
      wait(3)
      self.tint = "#ffffff"
    end)
  ]]></on>
  <on event="die"><![CDATA[
    game.vars.score = game.vars.score + self.points
    spawn("explosion", { x = self.x, y = self.y })
    if self.prize ~= "" then spawn(self.prize, { x = self.x, y = self.y }) end
    if self.parent then self.parent:send("#child_shot") end
  ]]></on>
  <object-def id="orb" prototype="builtin.shot">
    <help>An enemy's shot.</help>
    <defaults
      box="-2 -2 4 4"
      category="nmebullet"
      affects="player"
      priority="5"
      range_margin="4"
    />
    <animations image="images/small.png" size="16 16" origin="8 8">
      <animation name="idle" at="0 16" frames="2" ticks="4"/>
    </animations>
  </object-def>
  <object-def id="needle" prototype="enemy.orb">
    <help>A fast shot.</help>
    <animations image="images/small.png" size="16 16" origin="8 8">
      <animation name="idle" at="0 128" frames="2" ticks="4"/>
    </animations>
  </object-def>
  <object-def id="shell" prototype="enemy.orb">
    <help>A shot that falls.</help>
    <defaults
      box="-3 -3 6 6"
      ay="0.05"
      range_margin="48"
    />
    <animations image="images/small.png" size="16 16" origin="8 8">
      <animation name="idle" at="0 112" frames="2" ticks="4"/>
    </animations>
  </object-def>
</object-def>
