<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="boss" prototype="enemy">
  <help>What all bosses share: the alarm, the health bar, and a death that ends the stage. Place an heir in the level's last screen, and call proto() first in its move: that returns once the camera has stopped. Its parts are its children.</help>
  <defaults
    points="5000"
    destroy_children="true"
    out_of_range="stay_active"
  />
  <var name="angry" type="bool" help="Set once it has lost half of its hitpoints."/>
  <on event="move"><![CDATA[
    self.data.full_hitpoints = self.hitpoints
    broadcast("#announce", "Warning", self.label)
    sound.play("sounds/alarm.wav")
    sound.music("sounds/boss.wav")
    while game.camera().speed > 0 do wait() end
  ]]></on>
  <on event="#hurt"><![CDATA[
    local result = proto()
    self.angry = self.hitpoints < (self.data.full_hitpoints or 0) / 2
    return result
  ]]></on>
  <on event="draw"><![CDATA[
    local WIDTH = 120
    while true do
      local left, top = game.camera().x + (game.screen_width - WIDTH) / 2, 17
      local share = self.hitpoints / (self.data.full_hitpoints or self.hitpoints)
      draw.rect(left - 2, top - 2, WIDTH + 4, 7, "#17142e")
      draw.rect(left, top, WIDTH, 3, "#41295f")
      draw.rect(left, top, WIDTH * share, 3, self.angry and "#e5484d" or "#ffd452")
      wait()
    end
  ]]></on>
  <on event="die"><![CDATA[
    proto()
    for _, part in ipairs(self:children()) do spawn("explosion", { x = part.x, y = part.y }) end
    for _, shot in ipairs(objects("enemy.orb")) do shot:destroy() end
    spawn(self.type .. ".wreck", { x = self.x, y = self.y })
  ]]></on>
  <object-def id="part" prototype="enemy">
    <help>A piece of a boss, which keeps up with it even off the screen.</help>
    <defaults
      priority="2"
      ticked="always"
      out_of_range="stay_active"
      saved="false"
    />
  </object-def>
  <object-def id="satellite" prototype="boss.part">
    <help>A part that circles its boss.</help>
    <var name="angle" default="0" help="Where it is on its circle, in radians."/>
    <var name="turn" default="0.03" min="-1" max="1" help="Radians a frame, clockwise."/>
    <var name="orbit" type="point" default="50,46" help="How far out it goes, across and down."/>
    <on event="process"><![CDATA[
      local orbit = self.orbit
      self.angle = self.angle + self.turn
      self.x = self.parent.x + orbit.x * math.cos(self.angle)
      self.y = self.parent.y + orbit.y * math.sin(self.angle)
    ]]></on>
  </object-def>
  <object-def id="wreck">
    <help>Sinks in flames, and then tells the director. Each boss nests an heir of this name, with its picture.</help>
    <defaults
      movement="free"
      vy="0.3"
      tint="#b08080"
      priority="1"
      saved="false"
    />
    <on event="move"><![CDATA[
      local function burst()
        spawn("explosion", { x = self.x + math.random(-28, 28), y = self.y + math.random(-26, 26) })
        game.camera().shake = 3
      end
      for _ = 1, 16 do
        burst()
        wait(6)
      end
      for _ = 1, 10 do burst() end
      sound.play("sounds/bomb.wav")
      broadcast("#boss_beaten")
      self:destroy()
    ]]></on>
  </object-def>
</object-def>
