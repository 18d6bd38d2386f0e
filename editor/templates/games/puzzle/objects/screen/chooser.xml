<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="chooser">
  <help>The level-select screen: a slab for each room, fifteen to a page, chosen with the keys or the mouse.</help>
  <defaults
    screen_space="true"
    drawing="none"
    font="carved"
    box="0 0 176 100"
  />
  <var name="cursor" type="int" default="1" min="1" help="The number of the chosen room."/>
  <var name="hint" type="object" help="The text that lists the keys."/>
  <animations image="images/select.png" size="32 32" origin="0 0">
    <animation name="slab" frames="3"/>
    <animation name="solved" at="0 32"/>
    <animation name="starred" at="32 32"/>
    <animation name="cursor" at="0 64" frames="2"/>
  </animations>
  <on event="init"><![CDATA[
    local progress = require("progress")
    progress.load()
    if progress.is_unusable() and self.hint then
      self.hint.text = "The save cannot be used.   X: begin a new one"
    end

    -- The cursor starts on the first unsolved room from the one that was played last.
    local names, solved = progress.rooms(), progress.as_set("solved")
    for number, name in ipairs(names) do
      if name == game.vars.room then self.cursor = number end
    end
    for _ = 1, #names do
      if not solved[names[self.cursor]] then break end
      self.cursor = self.cursor % #names + 1
    end
  ]]></on>
  <on event="process"><![CDATA[
    local progress, slabs = require("progress"), require("slabs")
    local names, before = progress.rooms(), self.cursor
    local steps = {left = -1, right = 1, up = -slabs.COLUMNS, down = slabs.COLUMNS}
    local enter = input.pressed("start") or input.pressed("jump")
    local wanted = before
    for action, step in pairs(steps) do
      if input.pressed(action) then wanted = wanted + step end
    end

    -- Nothing is saved over an unusable slot until the player agrees.
    if progress.is_unusable() and input.pressed("fire") then
      game.erase_save("progress")
      game.save("progress")
      if self.hint then self.hint:reset() end
    end

    -- A mouse at rest leaves the cursor to the keys.
    local mouse, last = input.pointer(), self.data.mouse
    self.data.mouse = mouse
    if mouse and (mouse.pressed or last and (mouse.x ~= last.x or mouse.y ~= last.y)) then
      local x, y = mouse.x - self.x, mouse.y - self.y
      local first, final = slabs.page(before, #names)
      for number = first, final do
        local left, top = slabs.place(number)
        if x >= left and x < left + slabs.SIZE and y >= top and y < top + slabs.SIZE then
          wanted, enter = number, enter or mouse.pressed
        end
      end
      if mouse.pressed and x < 0 and first > 1 then wanted = first - 1 end
      if mouse.pressed and x >= slabs.WIDTH and final < #names then wanted = final + 1 end
    end

    if wanted >= 1 then self.cursor = math.max(math.min(wanted, #names), 1) end
    if self.cursor ~= before then sound.play("sounds/step.wav") end
    if enter and names[self.cursor] then
      game.vars.room = names[self.cursor]
      sound.play("sounds/place.wav")
      game.go(game.vars.room)
    end
  ]]></on>
  <on event="draw"><![CDATA[
    local progress, slabs = require("progress"), require("slabs")
    local CREAM, GOLD = "#ffe9c2", "#ffd452"
    local names, middle = progress.rooms(), self.x + slabs.WIDTH // 2
    local solved, starred = progress.as_set("solved"), progress.as_set("starred")
    local tally = ("Solved %d/%d"):format(progress.count("solved"), #names)
    local stars = "★ " .. progress.count("starred")

    while true do
      draw.text(tally, self.x + 2, self.y - 16, CREAM)
      draw.text(stars, self.x + slabs.WIDTH - 2, self.y - 16, GOLD, "right")

      local first, final = slabs.page(self.cursor, #names)
      for number = first, final do
        local name, x, y = names[number], slabs.place(number)
        x, y = self.x + x, self.y + y
        draw.sprite("slab", x, y, (number - first) // slabs.COLUMNS + 1)
        draw.text(number, x + 16, y + 10, number == self.cursor and GOLD or CREAM, "center")
        if number == self.cursor then
          draw.sprite("cursor", x, y, game.frame // 20 % 2 + 1)
          draw.text(slabs.caption(name), middle, self.y + 105, GOLD, "center")
        end
        if solved[name] then draw.sprite(starred[name] and "starred" or "solved", x, y) end
      end
      if first > 1 then draw.text("←", self.x - 6, self.y + 45, GOLD, "center") end
      if final < #names then draw.text("→", self.x + slabs.WIDTH + 6, self.y + 45, GOLD, "center") end
      wait()
    end
  ]]></on>
</object-def>
