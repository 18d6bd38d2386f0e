<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="status" prototype="builtin.hud">
  <help>All that a level shows on the screen: the coins and gems, and through its script the hearts, the pause menu and the curtain.</help>
  <defaults
    box="0 0 96 13"
    font="chunky"
    text="¢ {score}   ♦ {gems}"
    text_shadow="#00000000"
  />
  <on event="init"><![CDATA[
    spawn("pause_menu", { x = 96, y = 76 })
    spawn("curtain")
  ]]></on>
  <on event="draw"><![CDATA[
    while true do
      local fox = game.player()
      if fox then
        local full = math.max(0, math.floor(fox.hitpoints))
        local empty = math.floor(fox:reset_value("hitpoints")) - full
        draw.text(("♥"):rep(full) .. ("♡"):rep(empty), self.x, self.y + 14)
      end
      wait()
    end
  ]]></on>
</object-def>
