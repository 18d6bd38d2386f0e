<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="banner">
  <help>Shows when the room is won.</help>
  <defaults
    screen_space="true"
    box="-44 0 88 22"
    priority="110"
  />
  <animations image="images/ornaments.png" size="88 22" origin="44 0">
    <animation name="idle" at="0 76"/>
  </animations>
  <on event="init"><![CDATA[
    self.visible = false
  ]]></on>
  <on event="won"><![CDATA[
    self.visible = true
  ]]></on>
</object-def>
