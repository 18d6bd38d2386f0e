ui_sources += files('objects_pane.c', 'object_model.c')
