<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="builtin.hud">
  <help>The score, or other text that stays in one place on the screen. {name} in it shows a game variable, or a property of player 1 such as {hitpoints}; {2:hitpoints} is player 2's, {level:title} the level's title, and {game:turn} the turns played.</help>
  <defaults
    screen_space="true"
    drawing="text"
    text="Score {score}"
    text_shadow="#1d1730"
    box="0 0 64 11"
    priority="100"
  />
  <animations image="builtin:images/placeholders.png" size="16 16" origin="0 0">
    <animation name="placeholder" at="32 32"/>
  </animations>
  <on event="#on"><![CDATA[
    self.visible = true
  ]]></on>
  <on event="#off"><![CDATA[
    self.visible = false
  ]]></on>
</object-def>
