<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="orb">
  <help>A touch swaps the sun blocks and the moon blocks. Its box is tall, so that a jump does not miss it.</help>
  <defaults
    box="-2 -8 20 36"
  />
  <animations image="images/orb.png" size="24 24" origin="4 4">
    <animation name="idle" at="0 0" frames="8"/>
  </animations>
  <on event="enter_box"><![CDATA[
    if from.player == 0 then return end
    sound.play("sounds/swap.wav")
    spawn("puff", { x = self.x + 8, y = self.y + 16, animation = "sparkle" })
    broadcast("#swap")
  ]]></on>
</object-def>
