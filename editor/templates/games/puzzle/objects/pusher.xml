<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="pusher" prototype="builtin.pusher">
  <help>The player, who can shove one thing at a time. In a game whose variable menu names a level-select screen, Enter leads back there, and a win is saved.</help>
  <defaults
    animation="down"
    hardness="2"
    step_sound="sounds/step.wav"
    die_sound="sounds/hurt.wav"
  />
  <animations image="images/pusher.png" size="16 16" origin="0 0">
    <animation name="down" ticks="28">
      <frame at="0 0"/>
      <frame at="16 0"/>
      <frame at="0 0"/>
      <frame at="16 0"/>
      <frame at="32 0" ticks="8"/>
    </animation>
    <animation name="up" ticks="28">
      <frame at="0 16"/>
      <frame at="16 16"/>
    </animation>
    <animation name="right" ticks="28">
      <frame at="0 32"/>
      <frame at="16 32"/>
      <frame at="0 32"/>
      <frame at="16 32"/>
      <frame at="32 32" ticks="8"/>
    </animation>
    <animation name="left" ticks="28">
      <frame at="0 48"/>
      <frame at="16 48"/>
      <frame at="0 48"/>
      <frame at="16 48"/>
      <frame at="32 48" ticks="8"/>
    </animation>
    <animation name="cheer" at="0 64" frames="2" ticks="14"/>
  </animations>
  <on event="key"><![CDATA[
    if arg1 == "start" and game.vars.menu then game.go(game.vars.menu) end
    -- Walking into a wall costs no move.
    local is_direction = arg1 == "left" or arg1 == "right" or arg1 == "up" or arg1 == "down"
    if is_direction and self:touching("wall", arg1) then return game.ignore_key() end
    return proto()
  ]]></on>
  <on event="won"><![CDATA[
    self:play("cheer")
    if game.vars.menu then require("progress").record_win() end
  ]]></on>
</object-def>
