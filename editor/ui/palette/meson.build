ui_sources += files(
  'object_groups.c',
  'object_palette.c',
  'palettes.c',
  'prefab_palette.c',
  'terrain_palette.c',
  'tile_palette.c',
  'tile_sheet.c',
)
