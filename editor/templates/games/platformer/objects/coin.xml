<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="coin" prototype="builtin.pickup">
  <help>Adds to the score.</help>
  <defaults
    box="2 2 12 12"
    sound="sounds/coin.wav"
  />
  <animations image="images/coin.png" size="16 16" origin="0 0" ticks="7">
    <animation name="idle" at="0 0" frames="5"/>
  </animations>
  <on event="#collect"><![CDATA[
    spawn("puff", { x = self.x + 8, y = self.y + 16, animation = "sparkle" })
    proto()
  ]]></on>
</object-def>
