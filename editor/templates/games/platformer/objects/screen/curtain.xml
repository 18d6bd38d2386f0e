<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="curtain" prototype="builtin.overlay">
  <help>Fades in from the dark as a level starts and after a fall, and names the level for a moment.</help>
  <defaults
    font="chunky"
    color="#17142e"
    fade_frames="20"
    runs_paused="true"
  />
  <on event="restart"><![CDATA[
    self.amount = 1
  ]]></on>
  <on event="create"><![CDATA[
    self:start(function()
      local name = spawn("builtin.hud", { x = 248, y = 8, text = "{level:title}", text_align = "right",
                                          font = self.font, text_shadow = "#00000000" })
      wait(150)
      for step = 19, 0, -1 do
        name.opacity = step / 20
        wait()
      end
      name:destroy()
    end)
  ]]></on>
</object-def>
