<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="caption" prototype="builtin.hud">
  <help>Large text. By default it is the level's title.</help>
  <defaults
    text="{level:title}"
    font="carved"
    tint="#ffd452"
    text_shadow="#00000000"
    box="0 0 140 9"
  />
</object-def>
