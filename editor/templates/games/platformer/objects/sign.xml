<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="sign" prototype="builtin.text">
  <help>Tells the player of something new.</help>
  <defaults
    box="0 0 128 26"
    font="chunky"
    text_align="center"
    text_shadow="#00000000"
  />
</object-def>
