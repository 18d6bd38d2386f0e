test_includes = include_directories('.')
test_support = declare_dependency(
  link_with: static_library(
    'test-support',
    files('support/test.c'),
    c_args: '-DSP_SOURCE_FOLDER="@0@"'.format(meson.project_source_root()),
    dependencies: glib,
  ),
  include_directories: test_includes,
  dependencies: glib,
)

# Each folder sets `sources` and `needs`, and becomes one program.
foreach folder : [
  'model',
  'format',
  'sandbox',
  'engine',
  'library',
  'media',
  'document',
  'recovery',
  'find',
  'refactor',
  'saving',
  'code',
  'tools',
  'canvas',
  'zones',
  'playtest',
  'solver',
  'interchange',
  'aseprite',
  'fuzz',
  'merge',
  'outside',
  'faults',
]
  sources = []
  needs = []
  subdir(folder)
  if sources.length() > 0
    program = executable('test-' + folder, sources, dependencies: [test_support, needs])
    test(folder, program, args: '--tap', protocol: 'tap', timeout: 600)
  endif
endforeach

# Needs a display, so window/test_property_rows.py runs it.
executable(
  'form-walk',
  'window/form_walk.c',
  link_with: ui_library,
  include_directories: editor_includes,
  dependencies: ui_needs,
)

# Likewise, for window/test_keyboard.py.
executable(
  'focus-walk',
  'window/focus_walk.c',
  ui_files,
  icon_files,
  link_with: ui_library,
  include_directories: editor_includes,
  dependencies: ui_needs,
)

# Only the tests of pinned hashes, which programs/test_compilers.py builds with other compilers.
executable(
  'pinned-hashes',
  files(
    'engine/determinism.c',
    'engine/editing.c',
    'engine/game.c',
    'engine/pieces.c',
    'engine/scripts.c',
    'engine/turn_limits.c',
  ),
  dependencies: [test_support, sp_play],
  build_by_default: false,
)
