<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="flier" prototype="enemy">
  <help>An enemy that flies in a pattern. Place one alone, or let a wave send a line of them.</help>
  <defaults
    movement="free"
  />
  <var name="pattern" type="enum" choices="straight weave loop swoop charge chase hover" default="weave" help="A function in scripts/patterns.lua."/>
  <var name="speed" default="1.75" min="0" max="8" help="Pixels a frame, across the screen."/>
  <on event="move"><![CDATA[
    if self.timer == 0 and require("difficulty")().fliers_shoot then self.timer = 24 end
    require("patterns")[self.pattern](self)
  ]]></on>
  <on event="#attack"><![CDATA[
    -- An heir with a gun of its own replaces this single shot.
    local guns = require "guns"
    guns.fire(self, guns.aim(self), 1.5)
    self.timer = 0
  ]]></on>
</object-def>
