<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="hud">
  <help>Hearts, keys and gems.</help>
  <defaults
    screen_space="true"
    drawing="none"
    font="storybook"
    box="0 0 110 14"
    priority="100"
  />
  <animations image="images/icons.png" size="12 12" origin="0 0">
    <animation name="heart" frames="3"/>
    <animation name="key" at="36 0"/>
    <animation name="gem" at="48 0"/>
  </animations>
  <on event="draw"><![CDATA[
    while true do
      -- The ground behind is too busy to read numbers on.
      local width = 95 + draw.text_size(tostring(game.vars.gems))
      draw.rect(self.x - 3, self.y - 1, width, 17, "#17142eb0")
      draw.rect(self.x - 2, self.y - 2, width - 2, 1, "#17142eb0")
      draw.rect(self.x - 2, self.y + 16, width - 2, 1, "#17142eb0")
      for heart = 0, 2 do
        -- The frames are full, half and empty.
        local halves = math.max(0, math.min(2, game.vars.health - heart * 2))
        draw.sprite("heart", self.x + heart * 13, self.y + 2, 3 - halves)
      end
      draw.sprite("key", self.x + 46, self.y + 2)
      draw.text(game.vars.keys, self.x + 58, self.y)
      draw.sprite("gem", self.x + 76, self.y + 2)
      draw.text(game.vars.gems, self.x + 90, self.y)
      wait()
    end
  ]]></on>
</object-def>
