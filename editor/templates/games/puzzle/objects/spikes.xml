<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="spikes">
  <help>Sharper than a pusher or a crate is hard, so both are destroyed. A boulder is harder, and crushes them.</help>
  <defaults
    height="1"
    sharpness="3"
  />
  <animations image="images/pieces.png" size="16 16" origin="0 0">
    <animation name="idle">
      <frame at="0 32" ticks="70"/>
      <frame at="16 32"/>
      <frame at="32 32"/>
    </animation>
  </animations>
  <on event="destroy"><![CDATA[
    sound.play("sounds/smash.wav")
    spawn("rubble", {x = self.x, y = self.y})
  ]]></on>
</object-def>
