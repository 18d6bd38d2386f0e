<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="banner">
  <help>Shows announcements. #announce takes a headline, and a smaller line for below it.</help>
  <defaults
    screen_space="true"
    drawing="text"
    text=""
    text_align="center"
    font="headline"
    tint="#ffd452"
    box="0 0 320 18"
    priority="100"
  />
  <var name="caption" type="object" help="The text that shows the smaller line."/>
  <on event="#announce"><![CDATA[
    self:stop_all()
    self.text, self.caption.text = arg1, arg2
    self:start(function()
      wait(150)
      self.text, self.caption.text = "", ""
    end)
  ]]></on>
  <on event="#game_over"><![CDATA[
    self:stop_all()
    self.text, self.caption.text = "Game over", "Best " .. require("best").score()
  ]]></on>
</object-def>
