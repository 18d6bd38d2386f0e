ui_sources += files(
  'background.c',
  'dropping.c',
  'exporting.c',
  'game_export.c',
  'importing.c',
  'summary.c',
)
