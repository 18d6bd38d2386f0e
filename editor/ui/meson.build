ui_sources = files(
  'application.c',
  'context.c',
  'graphics.c',
  'image_watch.c',
)
subdir('animations')
subdir('aseprite')
subdir('canvas')
subdir('code')
subdir('commands')
subdir('defs')
subdir('find')
subdir('font')
subdir('forms')
subdir('help')
subdir('layers')
subdir('level')
subdir('minimap')
subdir('objects')
subdir('outside')
subdir('palette')
subdir('play')
subdir('preferences')
subdir('problems')
subdir('project')
subdir('refactor')
subdir('saving')
subdir('tileset')
subdir('transfer')
subdir('welcome')
subdir('widgets')
subdir('window')
subdir('zones')

ui_files = custom_target(
  output: 'ui-files.c',
  depfile: 'ui-files.d',
  command: [bundle, 'ui', meson.current_source_dir(), '.ui', '.css'],
)
icon_files = custom_target(
  output: 'icon-files.c',
  depfile: 'icon-files.d',
  command: [bundle, 'icons', meson.project_source_root() / 'icons', '.svg'],
)

ui_needs = [sp_tools, sp_find, sp_refactor, sp_playtest, sp_interchange, sp_templates, sp_document, sp_media, gtk, adwaita, maths]
ui_needs += [sp_aseprite, sp_code, sp_recovery, sp_outside, sp_pack, sp_solver, sp_zones, source_view]
ui_library = static_library(
  'setpiece-ui',
  ui_sources,
  c_pch: get_option('precompile') ? ['pch/toolkit.h'] : [],
  include_directories: editor_includes,
  dependencies: ui_needs,
)

setpiece_editor = executable(
  'setpiece',
  'main.c',
  ui_files,
  icon_files,
  link_with: ui_library,
  include_directories: editor_includes,
  dependencies: ui_needs,
  install: true,
)
