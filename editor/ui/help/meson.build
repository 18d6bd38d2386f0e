ui_sources += files('about.c', 'gestures.c', 'shortcuts_window.c')
