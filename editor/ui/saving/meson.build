ui_sources += files(
  'notes.c',
  'recovering.c',
  'replay_saving.c',
  'save_warnings.c',
  'saving.c',
)
