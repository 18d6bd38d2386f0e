<?xml version="1.0" encoding="UTF-8"?>
<game format="1" title="Fox Meadow" start="title">
  <var name="score" type="int" default="0" help="Coins collected."/>
  <var name="gems" type="int" default="0" help="Gems found. Each level has one."/>
  <action name="dash" keys="c" buttons="b"/>
</game>
