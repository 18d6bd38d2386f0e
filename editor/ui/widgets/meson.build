ui_sources += files(
  'chooser.c',
  'context_menu.c',
  'controls.c',
  'ordered_list.c',
  'pixels.c',
  'progress.c',
  'prompt.c',
  'stand_in.c',
  'surface_view.c',
)
