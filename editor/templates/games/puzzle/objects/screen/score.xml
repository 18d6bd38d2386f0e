<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="score" prototype="caption">
  <help>Counts the moves, and holds the room's par. It is plain text, since a draw loop would keep the solver from proving a solution shortest.</help>
  <defaults
    text="Moves {game:turn}"
    text_align="right"
    tint="#ffe9c2"
    box="-104 0 104 9"
  />
  <var name="par" type="int" min="0" help="Solving the room in so many moves earns a star. The Solve button finds the fewest. With 0, any solution earns it."/>
  <on event="init"><![CDATA[
    if self.par > 0 then self.text = self.text .. "  Par " .. self.par end
  ]]></on>
  <on event="won"><![CDATA[
    spawn("banner", {x = game.screen_width // 2, y = game.screen_height - 26})
  ]]></on>
</object-def>
