<?xml version="1.0" encoding="UTF-8"?>
<game format="1" title="The Vault" start="title" screen_width="256" screen_height="176">
  <var name="title" type="level" default="title" help="The title screen."/>
  <var name="menu" type="level" default="select" help="The level-select screen."/>
  <var name="ending" type="level" default="ending" help="Where the last unsolved room leads. All levels but these three are rooms."/>
  <var name="solved" type="text" help="The names of the solved rooms, one a line."/>
  <var name="starred" type="text" help="The same for the rooms that were solved within par."/>
  <var name="room" type="string" help="The room that was played last."/>
</game>
