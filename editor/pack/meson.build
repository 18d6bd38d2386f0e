pack_files = custom_target(
  output: 'pack-files.c',
  depfile: 'pack-files.d',
  command: [bundle, 'pack', meson.current_source_dir() / 'files'],
)

pack_needs = [sp_play]
pack_library = static_library(
  'setpiece-pack',
  files(
    'draft.c',
    'game_files.c',
    'libraries.c',
    'notices.c',
    'pack.c',
  ),
  pack_files,
  include_directories: editor_includes,
  dependencies: pack_needs,
)
sp_pack = declare_dependency(
  link_with: pack_library,
  include_directories: editor_includes,
  dependencies: pack_needs,
)
