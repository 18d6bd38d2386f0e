ui_sources += files(
  'def_source.c',
  'game_member_source.c',
  'live_source.c',
  'placement_source.c',
  'references.c',
  'settings_source.c',
  'source.c',
)
