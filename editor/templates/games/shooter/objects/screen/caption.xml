<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="caption" prototype="builtin.hud">
  <help>Centred text in the game's font. {best} in it shows the best score.</help>
  <defaults
    font="arcade"
    text=""
    text_align="center"
    text_shadow="#00000000"
    box="0 0 320 11"
  />
  <on event="init"><![CDATA[
    self.text = self.text:gsub("{best}", require("best").score())
  ]]></on>
</object-def>
