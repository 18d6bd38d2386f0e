base_needs = [glib, gio, maths]
base_library = static_library(
  'setpiece-base',
  files(
    'error.c',
    'files.c',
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
    'saving/disk_jobs.c',
    'saving/file_batch.c',
    'saving/file_batch_check.c',
    'saving/file_batch_recovery.c',
    'saving/folder_lock.c',
    'saving/journal.c',
    'saving/journal_steps.c',
    'saving/new_files.c',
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
