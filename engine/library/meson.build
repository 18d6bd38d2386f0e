library_symbols = meson.current_source_dir() / 'symbols.map'
public_library = shared_library(
  'setpiece',
  files('errors.c', 'project.c', 'reading.c', 'run.c'),
  dependencies: sp_play,
  link_args: '-Wl,--version-script=' + library_symbols,
  link_depends: library_symbols,
  # The first number is the soname's, and never changes. The second grows with symbols.map.
  version: '1.0.0',
  install: true,
)
sp_library = declare_dependency(link_with: public_library, include_directories: engine_includes)

install_headers('setpiece.h')

# Given the library itself, meson would make its users install the headers of all that it links.
import('pkgconfig').generate(
  name: 'Setpiece',
  filebase: 'setpiece',
  description: 'The engine of the Setpiece level editor',
  libraries: ['-L${libdir}', '-lsetpiece'],
)
