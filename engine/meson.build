engine_includes = include_directories('.')

# For the libraries that a frame runs through. In position-independent code, a compiler inlines no
# function that another library might replace.
inlinable = 'hidden'

# In order of dependency: a folder sees only folders above it here.
subdir('base')
subdir('builtin')
subdir('model')
subdir('format')
subdir('scene')
subdir('world')
subdir('realtime')
subdir('turns')
subdir('sandbox')
subdir('script')
subdir('play')
subdir('library')
subdir('media')
subdir('runtime')
