<?xml version="1.0" encoding="UTF-8"?>
<font format="1" image="images/carved.png" glyph_width="9" glyph_height="9" characters="ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,!?':-/…←→★" ignore_case="true" letter_spacing="-1" space_width="5" line_height="10" baseline="8" widths="8 8 8 8 7 7 8 8 6 7 8 7 9 8 8 8 8 8 8 8 8 8 9 8 8 8 7 7 7 7 7 7 7 7 7 7 4 4 4 7 4 4 6 7 7 6 6 9"/>
