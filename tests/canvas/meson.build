# The parts of the window that need no display.
sources = files('../support/workbench.c', 'chunks.c', 'commands.c', 'crowds.c', 'easel.c')
needs = [declare_dependency(link_with: ui_library, include_directories: editor_includes), ui_needs]
