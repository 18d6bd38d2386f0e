<?xml version="1.0" encoding="UTF-8"?>
<font format="1" image="images/small.png" glyph_width="7" glyph_height="7" characters="ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,!?':-/" ignore_case="true" letter_spacing="-1" space_width="5" line_height="8" baseline="6" widths="6 6 5 6 5 5 6 6 5 5 6 5 7 6 6 6 6 6 6 5 6 7 7 5 5 6 6 5 5 5 5 5 5 5 5 5 3 4 3 5 3 3 5 5"/>
