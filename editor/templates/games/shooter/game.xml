<?xml version="1.0" encoding="UTF-8"?>
<game format="1" title="Dusk Raid" start="title">
  <var name="difficulty" type="enum" choices="easy normal hard" default="normal" help="A row of scripts/difficulty.lua."/>
  <var name="score" type="int" help="Points, shared by both players."/>
  <var name="lives" type="int" default="2" min="0" max="9" help="Spare ships, shared by both players."/>
  <var name="bombs" type="int" default="2" min="0" max="9" help="Shared by both players."/>
  <var name="two_players" type="bool" help="Whether player 2 has joined."/>
  <var name="power_1" type="int" default="1" min="1" max="3" help="How many bolts player 1 fires at once."/>
  <var name="power_2" type="int" default="1" min="1" max="3" help="How many bolts player 2 fires at once."/>
  <var name="wingman_1" type="bool" help="Whether player 1 has a wingman."/>
  <var name="wingman_2" type="bool" help="Whether player 2 has a wingman."/>
</game>
