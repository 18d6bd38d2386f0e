/* An IntGrid layer, as tiles of a generated tileset that has a coloured square for each value. */
#include "interchange/ldtk/fields.h"
#include "interchange/ldtk/images.h"
#include "interchange/ldtk/layers.h"
#include "interchange/ldtk/tilesets.h"

#include <math.h>
#include <string.h>

#define COLUMNS 16
#define LARGEST_SHEET (1 << 26) /* pixels in all */

#define SOLID_WORDS "solid|wall|collision|collider|obstacle|block"
#define MATERIAL_WORDS "ground|dirt|earth|stone|rock|brick|terrain"
#define PLATFORM_WORDS "one ?way|jump ?through"
#define DENYING_WORDS "no|non|not|fake|bg|back|background|decor|decoration|shadow"

typedef struct {
    SpDraftTileset *tileset;
    GHashTable *numbers; /* a value to its tile's number plus 1 */
} Palette;

/* Words end at _ and where a capital follows a small letter. */
static bool says(const char *name, const char *words)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(name), "_-", ' ');
    g_autofree char *pattern =
        g_strdup_printf("(?:^| |(?<=[a-z])(?=[A-Z]))(?i:(?:%s)s?)(?![a-z])", words);
    return g_regex_match_simple(pattern, spaced, 0, 0);
}

/* NULL for none. `name` is "" if the value has no identifier. */
static const char *guess_collision(const char *layer, const char *name)
{
    if (says(name, DENYING_WORDS) || says(layer, DENYING_WORDS))
        return NULL;
    if (says(name, PLATFORM_WORDS))
        return "platform";
    bool is_plain = name[0] == '\0' || says(name, MATERIAL_WORDS);
    return says(name, SOLID_WORDS) || (is_plain && says(layer, SOLID_WORDS)) ? "solid" : NULL;
}

static void describe_tile(const SpLdtkLayer *layer, JsonObject *item, int value, SpDraftTile *tile)
{
    SpLdtk *ldtk = layer->ldtk;
    const char *name = sp_ldtk_text(ldtk, item, "identifier", NULL);
    const char *number = sp_draft_text(ldtk->draft, "%d", value);
    JsonObject *group = sp_ldtk_find(ldtk, layer->definition, "intGridValuesGroups",
                                     sp_ldtk_integer(ldtk, item, "groupUid", 0));
    sp_ldtk_tag_tile(ldtk, tile, name);
    sp_ldtk_tag_tile(ldtk, tile, sp_ldtk_text(ldtk, group, "identifier", NULL));
    sp_ldtk_add_value(ldtk, tile->values, "value", SP_VALUE_INT, number);

    const char *collision = guess_collision(layer->name, name != NULL ? name : "");
    sp_element_set(tile->element, "collision", collision);
    if (collision != NULL)
        sp_ldtk_remark(ldtk, item, "going by the names, value %s of %s has collision=\"%s\"",
                       name != NULL ? name : number, layer->name, collision);
}

static void fill_palette(const SpLdtkLayer *layer, Palette *palette, SpSurface *surface)
{
    SpLdtk *ldtk = layer->ldtk;
    int cell = layer->cell;
    int columns = surface->width / cell;
    int index = 0;
    JsonObject *item;
    SP_LDTK_FOR_EACH (item, ldtk, layer->definition, "intGridValues") {
        int column = index % columns;
        int row = index / columns;
        int value = sp_ldtk_integer(ldtk, item, "value", ++index); /* unnumbered before 0.8 */
        guint number = (guint)(row * SP_TILES_PER_ROW + column);
        sp_ldtk_fill(surface, (SpRectangle){ column * cell, row * cell, cell, cell },
                     sp_ldtk_color(ldtk, item, "color", SP_WHITE));
        describe_tile(layer, item, value, sp_ldtk_add_tile(ldtk, palette->tileset, number));
        g_hash_table_insert(palette->numbers, GINT_TO_POINTER(value), GUINT_TO_POINTER(number + 1));
    }
}

/* NULL on a fault. */
static const Palette *find_palette(const SpLdtkLayer *layer)
{
    SpLdtk *ldtk = layer->ldtk;
    SpDraft *draft = ldtk->draft;
    const char *key = sp_draft_text(draft, "values %p %d", (void *)layer->definition, layer->cell);
    Palette *palette = g_hash_table_lookup(ldtk->made, key);
    if (palette != NULL)
        return palette;

    int count = (int)sp_ldtk_count(ldtk, layer->definition, "intGridValues");
    int columns = CLAMP(MIN(count, SP_MAX_IMAGE_SIDE / layer->cell), 1, COLUMNS);
    int rows = MAX((count + columns - 1) / columns, 1);
    if (rows > MIN(SP_MAX_IMAGE_SIDE / layer->cell, SP_TILES_PER_ROW) ||
        columns * layer->cell * rows * layer->cell > LARGEST_SHEET) {
        sp_ldtk_fail(ldtk, layer->definition, "%d values of %d pixels are too many for one tileset",
                     count, layer->cell);
        return NULL;
    }

    const char *name = layer->cell == layer->grid
                           ? sp_draft_text(draft, "%s_values", layer->name)
                           : sp_draft_text(draft, "%s_values_%dpx", layer->name, layer->cell);
    g_autoptr(SpSurface) surface = sp_surface_new(columns * layer->cell, rows * layer->cell);
    palette = sp_draft_make(draft, Palette);
    palette->tileset = sp_ldtk_add_tileset(ldtk, name, layer->cell);
    palette->numbers = sp_draft_table(draft);
    fill_palette(layer, palette, surface);
    palette->tileset->image = sp_ldtk_encode_image(ldtk, name, surface);
    g_hash_table_insert(ldtk->made, (char *)key, palette);
    return palette;
}

static int value_at(SpLdtk *ldtk, JsonObject *instance, JsonArray *values, guint index)
{
    return (int)sp_ldtk_as_number(ldtk, instance, "intGridCsv",
                                  json_array_get_element(values, index),
                                  (SpLdtkRange){ 0, 0, SP_LDTK_FARTHEST });
}

bool sp_ldtk_has_values(SpLdtk *ldtk, JsonObject *instance)
{
    JsonArray *values = sp_ldtk_array(ldtk, instance, "intGridCsv");
    for (guint i = 0; values != NULL && i < json_array_get_length(values); i++) {
        if (value_at(ldtk, instance, values, i) != 0)
            return true;
    }
    return sp_ldtk_count(ldtk, instance, "intGrid") > 0;
}

typedef struct {
    const SpLdtkLayer *layer;
    const Palette *palette;
    guint sheet;
    int columns;
    SpGrid *grid;
} Painting;

/* The first of our cells whose middle is at or beyond the start of one of LDtk's. */
static int first_cell(const SpLdtkLayer *layer, int index, double offset, int count)
{
    double first = ceil(((double)index * layer->grid + offset) / layer->cell - 0.5);
    return (int)CLAMP(first, 0, count);
}

static void paint(const Painting *painting, SpPoint shift, int index, int value)
{
    const SpLdtkLayer *layer = painting->layer;
    SpGrid *grid = painting->grid;
    guint number =
        GPOINTER_TO_UINT(g_hash_table_lookup(painting->palette->numbers, GINT_TO_POINTER(value)));
    if (number == 0) {
        sp_ldtk_note(layer->ldtk, layer->instance,
                     "cells of %s whose value it does not define are left out", layer->name);
        return;
    }

    int column = index % painting->columns;
    int row = index / painting->columns;
    int left = first_cell(layer, column, shift.x, grid->width);
    int right = first_cell(layer, column + 1, shift.x, grid->width);
    int bottom = first_cell(layer, row + 1, shift.y, grid->height);
    for (int y = first_cell(layer, row, shift.y, grid->height); y < bottom && left < right; y++)
        sp_grid_set_run(grid, left, y, right - left, sp_cell_make(painting->sheet, number - 1, 0));
}

static void paint_all(const Painting *painting, SpPoint shift)
{
    SpLdtk *ldtk = painting->layer->ldtk;
    JsonObject *instance = painting->layer->instance;
    JsonArray *values = sp_ldtk_array(ldtk, instance, "intGridCsv");
    guint count = sp_ldtk_count(ldtk, instance, "intGridCsv");
    int rows = sp_ldtk_integer(ldtk, instance, "__cHei", 0);
    if (count > 0 && count != (int64_t)painting->columns * rows)
        sp_ldtk_fail(ldtk, instance,
                     "\"intGridCsv\" has %u values, but the layer is %d by %d cells", count,
                     painting->columns, rows);
    for (guint i = 0; i < count && ldtk->error == NULL; i++) {
        int value = value_at(ldtk, instance, values, i);
        if (value != 0)
            paint(painting, shift, (int)i, value);
    }
    if (count > 0)
        return;

    /* Before LDtk 0.8 only the filled cells were listed, and values counted from 0. */
    SpLdtkRange range = { NAN, 0, SP_LDTK_FARTHEST };
    JsonObject *item;
    SP_LDTK_FOR_EACH (item, ldtk, instance, "intGrid")
        paint(painting, shift, sp_ldtk_bounded(ldtk, item, "coordId", range),
              sp_ldtk_bounded(ldtk, item, "v", range) + 1);
}

SpDraftLayer *sp_ldtk_read_int_grid(const SpLdtkLayer *layer)
{
    SpLdtk *ldtk = layer->ldtk;
    SpDraftLayer *part = sp_ldtk_add_part(layer, SP_LAYER_TILES, layer->name);
    bool is_filled = sp_ldtk_has_values(ldtk, layer->instance);
    const Palette *palette = is_filled || layer->grid == layer->cell ? find_palette(layer) : NULL;
    if (palette == NULL || !is_filled)
        return part;

    /* An offset does not move collisions, so whole cells of it move the tiles themselves. */
    SpPoint rest = { fmod(layer->offset.x, layer->cell) + 0.0,
                     fmod(layer->offset.y, layer->cell) + 0.0 };
    sp_ldtk_set_point(ldtk, part->settings, "offset", rest, 0);
    if (rest.x != 0 || rest.y != 0 || layer->grid % layer->cell != 0)
        sp_ldtk_note(ldtk, layer->instance,
                     "%s does not line up with the level's cells, and collides by those",
                     layer->name);

    Painting painting = { layer, palette, sp_ldtk_use_tileset(layer, palette->tileset),
                          sp_ldtk_bounded(ldtk, layer->instance, "__cWid",
                                          (SpLdtkRange){ NAN, 1, SP_LDTK_FARTHEST }),
                          part->grid };
    paint_all(&painting, (SpPoint){ layer->offset.x - rest.x, layer->offset.y - rest.y });
    return part;
}
