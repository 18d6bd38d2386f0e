<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="star" prototype="builtin.switch">
  <help>The fallen star. Taking it signals the gate and the flood, and it follows the fox from then on.</help>
  <defaults
    box="-12 -64 24 96"
    priority="1"
    sound="sounds/gem.wav"
  />
  <animations image="images/star.png" size="32 32" origin="16 16" ticks="16">
    <animation name="idle" at="0 0" frames="4"/>
  </animations>
  <on event="process"><![CDATA[
    local fox = game.player()
    if not self.on or not fox then return end
    self.x = self.x + (fox.x + (fox.flip_x and 28 or -12) - self.x) / 12
    self.y = self.y + (fox.y - 14 - self.y) / 12
  ]]></on>
</object-def>
