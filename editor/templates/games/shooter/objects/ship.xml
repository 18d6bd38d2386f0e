<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="ship" prototype="builtin.player">
  <help>A player's ship. Place player 1's; the director spawns all others. Fire shoots for as long as it is held, and jump sets off a bomb.</help>
  <defaults
    movement="topdown"
    auto_animate="false"
    run_speed="2.25"
    run_acceleration="0.75"
    box="-6 -3 14 7"
    priority="3"
    shot="ship.bolt"
    reload_frames="11"
    safe_frames="100"
    hurt_sound="sounds/hurt.wav"
    destroy_children="true"
  />
  <var name="full_shields" type="int" default="4" min="1" max="6" help="Repairs stop at this many hitpoints. The difficulty sets it."/>
  <animations image="images/ships.png" size="28 16" origin="15 8" frames="3" ticks="3">
    <animation name="blue" at="0 0"/>
    <animation name="green" at="0 16"/>
  </animations>
  <on event="#launch"><![CDATA[
    local rules = require("difficulty")()
    self.full_shields, self.hitpoints, self.timer = rules.shields, rules.shields, rules.repair_frames
    self.animation = self.player == 1 and "blue" or "green"
    if game.vars["wingman_" .. self.player] then spawn("ship.wingman", { parent = self }) end
  ]]></on>
  <on event="#enter_screen"><![CDATA[
    -- The stages keep their middle rows free of rock for this.
    self.x = game.camera().x + 48
    self.y = game.screen_height / 2 + (self.player == 1 and -6 or 8)
    self:send("#protect")
  ]]></on>
  <on event="#protect"><![CDATA[
    -- builtin.player takes no damage before this frame.
    self.data.safe_until = game.frame + self.safe_frames
    self:start(function()
      while game.frame < self.data.safe_until do
        self.tint = game.frame % 8 < 4 and "#70b0ff" or "#ffffff"
        wait()
      end
      self.tint = "#ffffff"
    end)
  ]]></on>
  <on event="timer"><![CDATA[
    self:send("#repair", 1)
  ]]></on>
  <on event="#repair"><![CDATA[
    self.hitpoints = math.min(self.hitpoints + arg1, self.full_shields)
  ]]></on>
  <on event="#carry"><![CDATA[
    -- The camera sends this. Against a slope or a wall, the ship slides towards the middle.
    if self:move_by(arg1, 0) then return end
    self:move_by(0, self.y < game.screen_height / 2 and arg1 or -arg1)
  ]]></on>
  <on event="process"><![CDATA[
    local MARGIN, TOP = 14, 22
    local left = game.camera().x
    self.x = math.min(self.x, left + game.screen_width - MARGIN)
    self.y = math.max(TOP, math.min(self.y, game.screen_height - MARGIN))

    -- move_by stops at rock, so a ship that is caught behind some slides off the screen.
    if self.x < left + MARGIN then self:move_by(left + MARGIN - self.x, 0) end
    if self.x < left then
      self:send("#hurt", 1)
      self:send("#enter_screen")
    end

    if input.pressed("jump") and game.vars.bombs > 0 and self.controlled then
      game.vars.bombs = game.vars.bombs - 1
      spawn("ship.bomb", { x = self.x, y = self.y })
      self:send("#protect")
    end
    proto() -- builtin.player sends #fire while the key is held
  ]]></on>
  <on event="#fire"><![CDATA[
    local power = game.vars["power_" .. self.player]
    for number = 1, power do
      local spread = number - (power + 1) / 2
      spawn(self.shot, { x = self.x + 10, y = self.y + spread * 6, vy = spread * 0.4 })
    end
    for _, wingman in ipairs(self:children()) do
      spawn(self.shot, { x = wingman.x + 6, y = wingman.y })
    end
  ]]></on>
  <on event="#hurt"><![CDATA[
    local before = self.hitpoints
    proto()
    if self.hitpoints < before then game.camera().shake = 3 end
    return true
  ]]></on>
  <on event="die"><![CDATA[
    -- No proto() here: builtin.player would lose the level, though there may be ships to spare.
    local power = "power_" .. self.player
    game.vars[power] = math.max(1, game.vars[power] - 1)
    game.vars["wingman_" .. self.player] = false
    spawn("explosion", { x = self.x, y = self.y })
    broadcast("#ship_lost", self.player)
  ]]></on>
  <object-def id="bolt" prototype="builtin.shot">
    <help>A ship's shot.</help>
    <defaults
      vx="8"
      box="-6 -3 12 6"
      range_margin="0"
      priority="2"
      sound="sounds/shoot.wav"
    />
    <animations image="images/small.png" size="16 16" origin="8 8">
      <animation name="idle" at="0 0" frames="1" ticks="4"/>
    </animations>
    <on event="blocked"><![CDATA[
      spawn("explosion.spark", { x = self.x + 6, y = self.y })
      proto()
    ]]></on>
  </object-def>
  <object-def id="wingman">
    <help>Circles its ship, which fires one more bolt from it.</help>
    <defaults
      priority="4"
      out_of_range="stay_active"
      saved="false"
    />
    <animations image="images/small.png" size="16 16" origin="8 8">
      <animation name="idle" at="0 144" frames="2" ticks="4"/>
    </animations>
    <on event="create"><![CDATA[
      self:send("#follow")
    ]]></on>
    <on event="process"><![CDATA[
      self:send("#follow")
    ]]></on>
    <on event="#follow"><![CDATA[
      local angle = game.frame / 16
      self.x, self.y = self.parent.x + 14 * math.cos(angle), self.parent.y + 18 * math.sin(angle)
    ]]></on>
  </object-def>
  <object-def id="bomb">
    <help>Wipes out enemy shots, and hurts every enemy on the screen.</help>
    <defaults
      drawing="none"
      priority="6"
      out_of_range="stay_active"
      saved="false"
    />
    <var name="damage" default="8" min="0" max="100" help="To each enemy."/>
    <on event="move"><![CDATA[
      sound.play("sounds/bomb.wav")
      game.camera().shake = 5
      for _, shot in ipairs(objects("enemy.orb")) do shot:destroy() end
      for _, enemy in ipairs(objects("enemy")) do
        if enemy.activity == "active" then enemy:send("#hurt", self.damage) end
      end
      wait(30)
      self:destroy()
    ]]></on>
    <on event="draw"><![CDATA[
      for frame = 1, math.huge do
        local alpha = math.max(0, 150 - 5 * frame)
        draw.disc(self.x, self.y, frame * 12, string.format("#ffe9c2%02x", alpha))
        draw.circle(self.x, self.y, frame * 12, "#ffd452")
        wait()
      end
    ]]></on>
  </object-def>
</object-def>
