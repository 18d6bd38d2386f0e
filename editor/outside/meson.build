outside_needs = [sp_document, sp_merge]
outside_library = static_library(
  'setpiece-outside',
  files('intake.c', 'rescan.c'),
  include_directories: editor_includes,
  dependencies: outside_needs,
)
sp_outside = declare_dependency(
  link_with: outside_library,
  include_directories: editor_includes,
  dependencies: outside_needs,
)
