<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="director">
  <help>Runs a stage: launches the ships, replaces those that are lost, lets player 2 join, and ends the stage.</help>
  <defaults
    screen_space="true"
    drawing="none"
    box="-8 -8 16 16"
  />
  <var name="stage" type="int" default="1" min="1" max="99" help="The number that it announces, and that multiplies the bonus."/>
  <var name="bonus" type="int" default="500" min="0" max="100000" help="Points for each shield that is left at the end."/>
  <var name="game_over" type="object" help="The menu that it opens when the last ship is lost."/>
  <var name="fade" type="object" help="The overlay that it turns on at the end."/>
  <animations image="images/interface.png" size="16 16" origin="0 0">
    <animation name="placeholder" at="96 0"/>
  </animations>
  <on event="move"><![CDATA[
    self.data.on_their_way = 0
    game.player(1):send("#launch")
    broadcast("#announce", game.level_title(), "Stage " .. self.stage)

    while not (game.vars.two_players or input.pressed("fire", 2)) do wait() end
    game.vars.two_players = true
    self:send("#send_ship", 2)
  ]]></on>
  <on event="#send_ship"><![CDATA[
    local ship = spawn("ship", { player = arg1 })
    ship:send("#enter_screen")
    ship:send("#launch")
  ]]></on>
  <on event="#ship_lost"><![CDATA[
    local player, data = arg1, self.data
    if data.finished then return end
    if game.vars.lives > 0 then
      game.vars.lives = game.vars.lives - 1
      data.on_their_way = data.on_their_way + 1
      self:start(function()
        wait(50)
        data.on_their_way = data.on_their_way - 1
        self:send("#send_ship", player)
      end)
      return
    end

    for _, ship in ipairs(objects("ship")) do
      if ship.hitpoints >= 1 then return end
    end
    if data.on_their_way == 0 then self:send("#all_lost") end
  ]]></on>
  <on event="#finish"><![CDATA[
    self.data.finished = true
    self:stop_all() -- it is too late to join
    require("best").record()
    sound.music(nil)
    sound.play(arg1)
  ]]></on>
  <on event="#all_lost"><![CDATA[
    self:send("#finish", "sounds/lose.wav")
    game.camera().speed = 0
    broadcast("#game_over")
    self:start(function()
      wait(100) -- so that a key that is still being hammered chooses nothing
      self.game_over:send("#on")
    end)
  ]]></on>
  <on event="#boss_beaten"><![CDATA[
    if self.data.finished then return end
    local bonus = 0
    for _, ship in ipairs(objects("ship")) do
      bonus = bonus + ship.hitpoints * self.bonus * self.stage
    end
    game.vars.score = game.vars.score + bonus
    game.vars.lives = math.min(game.vars.lives + 1, 9)
    self:send("#finish", "sounds/win.wav")
    broadcast("#announce", "Stage clear", "Shield bonus " .. bonus .. "   ▲ +1")
    self:start(function()
      wait(130)
      self.fade:send("#on")
      wait(self.fade.fade_frames)
      game.win()
    end)
  ]]></on>
</object-def>
