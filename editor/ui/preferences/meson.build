ui_sources += files(
  'preferences.c',
  'preferences_window.c',
  'recall.c',
)
