<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="enemy" prototype="builtin.walker">
  <help>What all enemies share: they flash when struck, and end in a puff.</help>
  <defaults
    box="-6 -10 12 10"
    auto_animate="false"
    stompable="false"
    range_margin="8"
    hurt_sound="sounds/hit.wav"
  />
  <on event="#hurt"><![CDATA[
    proto()
    self.tint = "#ff6060"
    self:start(function()
      wait(8)
      self.tint = "#ffffff"
    end)
  ]]></on>
  <on event="die"><![CDATA[
    sound.play("sounds/defeat.wav")
    spawn("burst", { x = self.x, y = self.y })
    proto()
  ]]></on>
</object-def>
