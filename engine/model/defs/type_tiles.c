/* Reads a Def's <tiles>. */
#include "base/words.h"
#include "model/defs/type_build.h"
#include "model/tiles/rows.h"
#include "model/values/table_rows.h"

typedef struct {
    int64_t width, height, tile_width, tile_height;
} Settings;

#define SP_RECORD Settings
static const SpProperty rows[] = {
    SP_ROW(width, INT, "1", SP_RANGE(1, 4096), .unit = N_("tiles"), .group = N_("Tiles"),
           .help = N_("How many tiles it is across.")),
    SP_ROW(height, INT, "1", SP_RANGE(1, 4096), .unit = N_("tiles"), .group = N_("Tiles"),
           .help = N_("How many tiles it is from top to bottom.")),
    SP_ROW(tile_width, INT, "16", SP_RANGE(1, 16384), .unit = N_("pixels"), .group = N_("Tiles"),
           .help = N_("The width of one cell.")),
    SP_ROW(tile_height, INT, "16", SP_RANGE(1, 16384), .unit = N_("pixels"), .group = N_("Tiles"),
           .help = N_("The height of one cell.")),
};

SpTable sp_type_tiles_table(void)
{
    return SP_TABLE_OF(rows);
}

void sp_type_read_tiles(SpType *type, const SpReader *reader, const SpCatalog *catalog)
{
    guint cursor = 0;
    const SpElement *element = sp_children_next(type->element, "tiles", &cursor);
    if (element == NULL)
        return;

    const SpElement *second = sp_children_next(type->element, "tiles", &cursor);
    if (second != NULL)
        sp_reader_doubled(reader, second, type->id, element);

    Settings settings;
    sp_reader_settings(reader, element, sp_type_tiles_table(), &settings);

    SpTypeTiles *tiles = sp_reader_allocate(reader, 1, sizeof(SpTypeTiles));
    tiles->grid = sp_grid_new((int)settings.width, (int)settings.height);
    tiles->tile_width = settings.tile_width;
    tiles->tile_height = settings.tile_height;
    tiles->owner = type;

    SpSheetNames names = { 0 };
    g_autoptr(GError) error = NULL;
    if (!sp_rows_read(element, reader->path, tiles->grid, &names, &error))
        sp_problems_add_error(reader->problems, error, sp_reader_source(reader, element));
    sp_catalog_resolve_sheets(catalog, &names, tiles->sheets);
    type->tiles = tiles;
}
