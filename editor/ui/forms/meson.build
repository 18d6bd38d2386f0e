ui_sources += files(
  'def_page.c',
  'def_properties.c',
  'form.c',
  'game_member_list.c',
  'inspector.c',
  'interaction_matrix.c',
  'labels.c',
  'live_panel.c',
  'new_def_dialog.c',
  'outline.c',
  'page.c',
  'row.c',
  'settings_page.c',
)
subdir('fields')
subdir('sources')
