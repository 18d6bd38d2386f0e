ui_sources += files('recent.c', 'welcome_page.c')
