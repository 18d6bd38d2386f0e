ui_sources += files(
  'tabs.c',
  'tabs_following.c',
  'tabs_recall.c',
  'window.c',
  'workspace.c',
  'workspace_focus.c',
  'workspace_sizes.c',
)
