<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="hint" prototype="builtin.hud">
  <help>Small text, centred on the screen. By default it lists the keys of a room.</help>
  <defaults
    text="Arrows: move   Z: undo   R: restart   Enter: rooms"
    font="small"
    text_align="center"
    tint="#c9cfdd"
    text_shadow="#00000000"
    box="-124 0 248 7"
  />
  <on event="won"><![CDATA[
    self.visible = false
  ]]></on>
</object-def>
