<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="heart" prototype="coin">
  <help>Heals the fox. It stays until it is needed.</help>
  <defaults
    variable="hitpoints"
    sound="sounds/heart.wav"
  />
  <animations image="images/pickups.png" size="16 16" origin="0 0" ticks="20">
    <animation name="idle" at="0 16" frames="2"/>
  </animations>
  <on event="#collect"><![CDATA[
    if arg1.hitpoints < arg1:reset_value("hitpoints") then proto() end
  ]]></on>
</object-def>
