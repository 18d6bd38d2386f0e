<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="wave">
  <help>Sleeps until it scrolls into view, then sends a line of enemies from the right edge, at its own height. It shows only in the editor.</help>
  <defaults
    drawing="none"
    box="-8 -8 16 16"
    ticked="on_sight"
    out_of_range="stay_active"
  />
  <var name="what" type="type" default="flier" help="The enemy that it sends."/>
  <var name="count" type="int" default="5" min="1" max="50" help="How many."/>
  <var name="gap" type="int" default="14" min="1" max="600" help="Frames between them."/>
  <var name="prize" type="type" help="Left by the last one, if all are shot down."/>
  <animations image="images/interface.png" size="16 16" origin="0 0">
    <animation name="placeholder" at="72 0"/>
  </animations>
  <on event="move"><![CDATA[
    for _ = 1, self.count do
      -- Just inside the screen's edge, since an enemy sleeps until it is seen.
      local edge = game.camera().x + game.screen_width
      spawn(self.what, { x = edge + 4, y = self.y, parent = self })
      wait(self.gap)
    end
  ]]></on>
  <on event="#child_shot"><![CDATA[
    self.data.shot = (self.data.shot or 0) + 1
    if self.data.shot == self.count and self.prize ~= "" then
      spawn(self.prize, { x = from.x, y = from.y })
    end
  ]]></on>
</object-def>
