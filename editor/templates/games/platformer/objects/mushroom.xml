<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="mushroom" prototype="builtin.spring">
  <help>Throws the fox about six tiles high.</help>
  <defaults
    box="-2 6 20 10"
    sound="sounds/bounce.wav"
  />
  <animations image="images/mushroom.png" size="32 24" origin="8 8" ticks="5">
    <animation name="idle" at="0 0"/>
    <animation name="bounce" at="32 0" frames="3" loop="false"/>
  </animations>
  <on event="#launch"><![CDATA[
    proto()
    arg1.data.dashed = false
  ]]></on>
</object-def>
