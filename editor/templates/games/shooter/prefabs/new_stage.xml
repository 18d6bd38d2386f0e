<?xml version="1.0" encoding="UTF-8"?>
<layout format="1" width="20" height="14" stamp_at="0,0">
  <objects name="main">
    <object id="camera" type="scroller" x="0" y="0"/>
    <object id="player1" type="ship" x="56" y="112"/>
  </objects>
  <objects name="screen">
    <object id="hud" type="hud" x="0" y="0"/>
    <object id="banner" type="banner" x="0" y="52" caption="caption"/>
    <object id="caption" type="caption" x="0" y="74"/>
    <object id="pause_menu" type="pause_menu" x="88" y="92"/>
    <object id="game_over" type="menu" x="96" y="100" visible="false" items="Try again = lose&#10;Quit = new_game title"/>
    <object id="fade" type="builtin.overlay" x="48" y="20" color="#17142e" priority="300"/>
    <object id="director" type="director" x="32" y="28" stage="4" game_over="game_over" fade="fade"/>
  </objects>
</layout>
