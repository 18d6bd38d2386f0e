<?xml version="1.0" encoding="UTF-8"?>
<object-def format="1" id="tally" prototype="hint">
  <help>Says how many rooms have their star.</help>
  <defaults
    text="Stars"
    tint="#ffe9c2"
  />
  <on event="init"><![CDATA[
    local progress = require("progress")
    local stars, rooms = progress.count("starred"), #progress.rooms()
    self.text = stars == rooms and "Every room within par. Flawless!"
      or ("%d of %d rooms within par"):format(stars, rooms)
  ]]></on>
</object-def>
