ui_sources += files(
  'level_dialogs.c',
  'level_name.c',
  'new_level.c',
  'project_tree.c',
  'resize_dialog.c',
  'tree_items.c',
  'tree_menus.c',
  'tree_rows.c',
)
