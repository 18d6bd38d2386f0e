playtest_needs = [sp_document, sp_play, sp_media]
playtest_library = static_library(
  'setpiece-playtest',
  files(
    'console.c',
    'event_watch.c',
    'journey.c',
    'keep.c',
    'key_hint.c',
    'layout_edit.c',
    'live_edits.c',
    'live_object.c',
    'live_pick.c',
    'live_view.c',
    'pace.c',
    'playtest.c',
    'prediction.c',
    'replays.c',
    'ruler.c',
    'setup.c',
    'trail.c',
    'trail_set.c',
    'trails.c',
    'turn_pace.c',
  ),
  include_directories: editor_includes,
  dependencies: playtest_needs,
)
sp_playtest = declare_dependency(
  link_with: playtest_library,
  include_directories: editor_includes,
  dependencies: playtest_needs,
)
