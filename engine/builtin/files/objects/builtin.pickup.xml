<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="builtin.pickup">
  <help>A coin, gem or key to collect: vanishes when a player touches it, and adds to a game variable, such as the score.</help>
  <defaults
    category="powerup"
    affects="player"
  />
  <var name="variable" type="string" default="score" help="The game variable that it adds to, or else a property of the player, such as hitpoints."/>
  <var name="amount" type="int" default="1" help="How much it adds."/>
  <var name="sound" type="file" help="Played when it is collected."/>
  <animations image="builtin:images/placeholders.png" size="16 16" origin="0 0">
    <animation name="placeholder" at="32 0"/>
  </animations>
  <on event="touch"><![CDATA[
    self:send("#collect", from)
  ]]></on>
  <on event="overlap_box"><![CDATA[
    if arg1 == "box" and from.player > 0 then self:send("#collect", from) end
  ]]></on>
  <on event="#collect"><![CDATA[
    if self.hitpoints < 1 then return end
    local name, player = self.variable, arg1
    if game.vars[name] == nil and type(player[name]) == "number" then
      player[name] = player[name] + self.amount
    elseif game.vars[name] ~= nil or (name ~= "score" and name ~= "") then
      game.vars[name] = (game.vars[name] or 0) + self.amount
    end
    sound.play(self.sound)
    if self.respawns then self.hitpoints = 0 else self:destroy() end
  ]]></on>
</object-def>
