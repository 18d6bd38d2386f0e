project(
  'setpiece',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

compiler = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-DSP_VERSION="@0@"'.format(meson.project_version()),
  # Fused multiply-add would make a run depend on the compiler and the processor.
  '-ffp-contract=off',
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wformat-security',
  '-Wvla',
  language: 'c',
)

maths = compiler.find_library('m', required: false)
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
libxml = dependency('libxml-2.0', include_type: 'system')
lua = dependency('lua5.4', 'lua-5.4', 'lua54', 'lua', version: ['>= 5.4', '< 5.5'], include_type: 'system')
sdl = dependency('sdl2', include_type: 'system')
sdl_image = dependency('SDL2_image', include_type: 'system')
sdl_mixer = dependency('SDL2_mixer', version: '>= 2.6', include_type: 'system')
json = dependency('json-glib-1.0', include_type: 'system')
zlib = dependency('zlib', include_type: 'system')
zstd = dependency('libzstd', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
source_view = dependency('gtksourceview-5', version: '>= 5.6', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

# What the oldest supported release offers stays in use, so a later one should not call it deprecated.
foreach library : [
  [glib, '2.74', 'GLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74'],
  [gtk, '4.8', 'GDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8'],
  [source_view, '5.6', 'GTK_SOURCE_VERSION_MIN_REQUIRED=GTK_SOURCE_VERSION_5_6'],
  [adwaita, '1.2', 'ADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2'],
]
  if not library[0].version().startswith(library[1] + '.')
    add_project_arguments('-D' + library[2], language: 'c')
  endif
endforeach

# Compiles a whole folder into a program: see tools/bundle.py.
bundle = [find_program('tools/bundle.py'), '@OUTPUT@', '@DEPFILE@']

subdir('engine')
subdir('editor')
subdir('bench')
subdir('data')
subdir('icons')
subdir('po')
install_subdir('schemas', install_dir: get_option('datadir') / 'setpiece')

# Laid out as here, so that the pages' links hold.
manual_folder = get_option('datadir') / 'doc/setpiece'
install_data('README.md', 'LICENSE', install_dir: manual_folder)
install_subdir('docs', install_dir: manual_folder)

if get_option('tests')
  subdir('tests')
endif
