<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="explosion">
  <help>Plays its animation once and is gone.</help>
  <defaults
    box="-8 -8 16 16"
    priority="4"
    out_of_range="destroy"
    saved="false"
  />
  <var name="sound" type="file" default="sounds/explode.wav" help="Played when it is spawned."/>
  <animations image="images/explosion.png" size="32 32" origin="16 16" ticks="4">
    <animation name="idle" at="0 0" frames="7"/>
  </animations>
  <on event="create"><![CDATA[
    sound.play(self.sound)
  ]]></on>
  <on event="end_anim"><![CDATA[
    self:destroy()
  ]]></on>
  <object-def id="spark" prototype="explosion">
    <help>Where a bolt did no harm.</help>
    <defaults
      sound=""
    />
    <animations image="images/small.png" size="16 16" origin="8 8">
      <animation name="idle" at="0 32" frames="3" ticks="3"/>
    </animations>
  </object-def>
  <object-def id="splash" prototype="explosion">
    <help>Where something breaks the water.</help>
    <defaults
      sound="sounds/splash.wav"
    />
    <animations image="images/small.png" size="16 16" origin="8 8">
      <animation name="idle" at="0 160" frames="3" ticks="6"/>
    </animations>
  </object-def>
</object-def>
