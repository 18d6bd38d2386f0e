base_needs = [glib, gio, maths]
base_library = static_library(
  'setpiece-base',
  files(
    'disk_jobs.c',
    'error.c',
    'file_batch.c',
    'file_batch_check.c',
    'file_batch_recovery.c',
    'files.c',
    'folder_lock.c',
    'journal.c',
    'journal_steps.c',
    'new_files.c',
    'image_header.c',
    'reading.c',
    'room.c',
    'sound_header.c',
    'system_files.c',
    'system_process.c',
    'terminal.c',
    'text.c',
    'warnings.c',
    'words.c',
  ),
  c_args: '-DSP_LOCALE_FOLDER="@0@"'.format(get_option('prefix') / get_option('localedir')),
  include_directories: engine_includes,
  dependencies: base_needs,
)
sp_base = declare_dependency(
  link_with: base_library,
  include_directories: engine_includes,
  dependencies: base_needs,
)
