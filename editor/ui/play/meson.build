ui_sources += files(
  'follow.c',
  'game_view.c',
  'key_names.c',
  'outcome_banner.c',
  'pane_input.c',
  'play_pane.c',
  'run_bar.c',
  'setup_button.c',
  'setup_sources.c',
  'speaker.c',
  'timeline_drawing.c',
  'timeline_view.c',
)
