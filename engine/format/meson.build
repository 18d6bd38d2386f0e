format_needs = [sp_model, sp_builtin, libxml]
format_library = static_library(
  'setpiece-format',
  files(
    'file_contents.c',
    'level_read.c',
    'level_title.c',
    'level_write.c',
    'markup.c',
    'placement_xml.c',
    'project_files.c',
    'read_ahead.c',
    'readable.c',
    'sax.c',
    'sax_faults.c',
    'scan.c',
    'source.c',
    'tiles_read.c',
    'tiles_write.c',
    'tree_builder.c',
    'xml_bounds.c',
    'xml_read.c',
  ),
  include_directories: engine_includes,
  dependencies: format_needs,
)
sp_format = declare_dependency(
  link_with: format_library,
  include_directories: engine_includes,
  dependencies: format_needs,
)
