ui_sources += files(
  'art_picker.c',
  'choice_list.c',
  'def_menu.c',
  'family.c',
  'image_drop.c',
  'starters.c',
  'variable_list.c',
  'variable_source.c',
)
