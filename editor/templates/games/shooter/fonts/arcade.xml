<?xml version="1.0" encoding="UTF-8"?>
<font format="1" image="images/font.png" glyph_width="9" glyph_height="9" columns="13" characters="ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:!?-+/'■□▲●" ignore_case="true" letter_spacing="-1" line_height="11" baseline="8"/>
