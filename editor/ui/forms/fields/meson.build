ui_sources += files(
  'chips_field.c',
  'choice_field.c',
  'field.c',
  'number_drag.c',
  'number_range.c',
  'pad.c',
  'pad_glyphs.c',
  'paragraph_field.c',
  'picker.c',
  'switch_field.c',
  'text_field.c',
)
