<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="hud">
  <help>The bar at the top: each player's shields, the score, and the spare ships and bombs.</help>
  <defaults
    screen_space="true"
    box="0 0 320 14"
    fill="repeat"
    font="arcade"
    priority="100"
  />
  <animations image="images/interface.png" size="24 14" origin="0 0">
    <animation name="idle" at="48 0"/>
  </animations>
  <on event="draw"><![CDATA[
    local function shields(player)
      local ship = game.player(player)
      if not ship then return (player == 1 or game.vars.two_players) and "" or "Fire" end
      local left = math.max(0, ship.hitpoints)
      return string.rep("■", left) .. string.rep("□", ship.full_shields - left)
    end

    while true do
      local vars = game.vars
      draw.text("1P " .. shields(1), 4, 2, "#a8e6f5")
      draw.text(string.format("▲ %d ● %d", vars.lives, vars.bombs), 90, 2)
      draw.text(string.format("%07d", vars.score), 230, 2, "#ffd452", "right")
      draw.text("2P " .. shields(2), 243, 2, "#b4e567")
      wait()
    end
  ]]></on>
</object-def>
