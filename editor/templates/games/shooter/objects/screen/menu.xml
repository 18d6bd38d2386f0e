<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="menu" prototype="builtin.menu">
  <help>The menu of the title, of a lost game and of the ending. #start begins a game at the difficulty that its item names.</help>
  <defaults
    font="arcade"
    move_sound="sounds/select.wav"
    choose_sound="sounds/power.wav"
    box="0 0 128 44"
  />
  <var name="first_stage" type="level" default="canyon" help="Where #start leads."/>
  <animations image="images/interface.png" size="24 24" origin="0 0">
    <animation name="frame" at="0 0"/>
    <animation name="cursor" at="24 0" size="9 9"/>
  </animations>
  <on event="#start"><![CDATA[
    game.vars.difficulty = arg2:lower()
    game.vars.lives = require("difficulty")().lives
    game.go(self.first_stage)
  ]]></on>
  <on event="#the_end"><![CDATA[
    game.finish()
  ]]></on>
</object-def>
