<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="stalactite" prototype="builtin.hazard">
  <help>Trembles as the fox comes near, and falls. It is back once the fox has left.</help>
  <defaults
    box="4 0 8 14"
    out_of_range="reset"
    respawns="true"
  />
  <animations image="images/works.png" size="16 16" origin="0 0">
    <animation name="idle" at="48 32"/>
  </animations>
  <on event="move"><![CDATA[
    require("watch").for_fox(self, 56)
    sound.play("sounds/tick.wav")
    for frame = 1, 20 do
      self.rotation = frame % 4 < 2 and 4 or -4
      wait()
    end
    self.rotation, self.movement, self.ay = 0, "free", 0.25
    repeat wait() until tiles.solid(self.x + 8, self.y + 14) or self:touching("lava")
    sound.play("sounds/crumble.wav")
    spawn("puff", { x = self.x + 8, y = self.y + 14, animation = "poof" })
    self.hitpoints = 0
  ]]></on>
</object-def>
