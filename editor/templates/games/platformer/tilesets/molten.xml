<?xml version="1.0" encoding="UTF-8"?>
<tileset format="1" id="molten" image="images/molten.png">
  <tile number="0" tags="lava">
    <frame number="0" ticks="12"/>
    <frame number="1" ticks="12"/>
    <frame number="2" ticks="12"/>
    <frame number="3" ticks="12"/>
  </tile>
  <tile number="1000" tags="lava">
    <frame number="1000" ticks="20"/>
    <frame number="1001" ticks="20"/>
    <frame number="1002" ticks="20"/>
    <frame number="1003" ticks="20"/>
  </tile>
</tileset>
