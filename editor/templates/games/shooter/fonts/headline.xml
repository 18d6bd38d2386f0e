<?xml version="1.0" encoding="UTF-8"?>
<font format="1" image="images/headline.png" glyph_width="16" glyph_height="18" columns="13" characters="ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:!?-+/'" ignore_case="true" letter_spacing="-1" space_width="9" baseline="15"/>
