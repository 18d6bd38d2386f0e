#include "document/defs/def_tiles.h"

#include "model/tiles/rows.h"

#include <math.h>

const SpElement *sp_def_tiles_element(const SpType *type)
{
    return type->tiles ? sp_element_find(type->tiles->owner->element, "tiles", NULL, NULL) : NULL;
}

static int read_setting(const SpElement *tiles, const char *name)
{
    const SpProperty *row = sp_table_find(sp_type_tiles_table(), name);
    const char *text = tiles ? sp_element_get(tiles, name) : NULL;
    SpValue value;

    if (!text || !sp_value_parse(row, text, &value, NULL))
        value = sp_property_default(row);
    return (int)value.integer;
}

static void write_setting(SpElement *tiles, const char *name, int value)
{
    g_autofree char *text = g_strdup_printf("%d", value);

    sp_element_set(tiles, name, text);
}

int sp_def_tiles_setting(const SpType *type, const char *name)
{
    bool across = g_str_equal(name, "width");

    if (type->tiles || g_str_has_prefix(name, "tile_"))
        return read_setting(sp_def_tiles_element(type), name);

    double count = ceil((across ? type->defaults.box.width : type->defaults.box.height) /
                        read_setting(NULL, across ? "tile_width" : "tile_height"));
    return (int)CLAMP(count, 1, sp_table_find(sp_type_tiles_table(), name)->maximum);
}

bool sp_def_cells_read(SpDefCells *cells, const SpType *type, GError **error)
{
    const SpElement *tiles = sp_def_tiles_element(type);

    *cells = (SpDefCells){ sp_grid_new(sp_def_tiles_setting(type, "width"),
                                       sp_def_tiles_setting(type, "height")) };
    return !tiles ||
           sp_rows_read(tiles, type->tiles->owner->path, cells->grid, &cells->sheets, error);
}

void sp_def_cells_clear(SpDefCells *cells)
{
    g_clear_pointer(&cells->grid, sp_grid_free);
}

static void write_rows(SpElement *tiles, const SpGrid *grid, const SpSheetNames *sheets)
{
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    SpRowWriter writer;

    for (guint i = tiles->children->len; i-- > 0;) {
        if (sp_element_is(tiles->children->pdata[i], "row"))
            g_ptr_array_remove_index(tiles->children, i);
    }
    sp_row_writer_init(&writer, tiles, sheets);
    for (int y = 0; y < grid->height; y++) {
        g_autoptr(GString) text = g_string_new(NULL);

        sp_row_writer_format(&writer, grid, y, text);
        if (text->len == 0)
            continue;

        SpElement *row = sp_element_new("row");
        write_setting(row, "y", y);
        sp_element_set_text(row, text->str);
        g_ptr_array_add(rows, row);
    }
    for (guint sheet = 1; sheet <= sheets->count; sheet++) {
        if (!writer.used[sheet] || writer.declared[sheet])
            continue;

        SpElement *use = sp_element_add(tiles, "use");
        sp_element_set(use, "tileset", sheets->names[sheet]);
        sp_element_set(use, "as", writer.aliases[sheet]);
    }
    g_ptr_array_extend(tiles->children, rows, NULL, NULL);
}

static SpPoint measure(const SpElement *tiles)
{
    return (SpPoint){ (double)read_setting(tiles, "width") * read_setting(tiles, "tile_width"),
                      (double)read_setting(tiles, "height") * read_setting(tiles, "tile_height") };
}

static void fit_box(SpElement *def, SpBox box, SpPoint before, SpPoint after)
{
    if (box.width != before.x || box.height != before.y ||
        (before.x == after.x && before.y == after.y))
        return;

    SpElement *defaults = sp_element_find(def, "defaults", NULL, NULL);
    g_autofree char *text =
        sp_value_format(sp_table_find(sp_property_table(), "box"),
                        (SpValue){ .box = { box.left, box.top, after.x, after.y } });
    sp_element_set(defaults ? defaults : sp_element_add(def, "defaults"), "box", text);
}

SpEdit *sp_edit_set_def_tiles(SpFile *file, const SpType *type, const SpDefCells *cells,
                              const char *setting, int value)
{
    SpDefDraft draft = sp_def_draft_begin(file, type->id);

    if (!draft.element)
        return sp_def_draft_finish(&draft);

    SpElement *tiles = sp_element_find(draft.element, "tiles", NULL, NULL);
    if (!tiles) {
        tiles = sp_element_add(draft.element, "tiles");
        write_setting(tiles, "width", cells->grid->width);
        write_setting(tiles, "height", cells->grid->height);
        if (type->tiles)
            sp_attributes_set_all(&tiles->attributes, &sp_def_tiles_element(type)->attributes);
    }

    SpPoint before = measure(tiles);
    if (setting)
        write_setting(tiles, setting, value);
    fit_box(draft.element, type->defaults.box, before, measure(tiles));

    g_autoptr(SpGrid) grid = sp_grid_resized(cells->grid, read_setting(tiles, "width"),
                                             read_setting(tiles, "height"), 0, 0);
    write_rows(tiles, grid, &cells->sheets);
    return sp_def_draft_finish(&draft);
}
