<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="bee" prototype="builtin.walker">
  <help>Flies along its path. A jump only dazes it, so it is a stepping stone that stays.</help>
  <defaults
    box="0 4 16 10"
    movement="path"
    path="0,6"
    path_speed="0.2"
    out_of_range="reset"
    hurt_sound="sounds/bounce.wav"
  />
  <animations image="images/bee.png" size="16 16" origin="0 0" ticks="4">
    <animation name="fly" at="0 0" frames="4"/>
    <animation name="dazed" at="0 16" frames="2" ticks="12"/>
  </animations>
  <on event="process"><![CDATA[
    local fox = game.player()
    if fox then self.flip_x = fox.x < self.x end
  ]]></on>
  <on event="#hurt"><![CDATA[
    sound.play(self.hurt_sound)
    self:play("dazed")
    return true
  ]]></on>
  <on event="end_dazed_anim"><![CDATA[
    self:play("fly")
  ]]></on>
</object-def>
