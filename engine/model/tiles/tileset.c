#include "model/tiles/tileset.h"

#include "base/words.h"
#include "model/reader.h"
#include "model/tiles/tile_geometry.h"
#include "model/values/table_rows.h"
#include "model/values/variable.h"

#include <string.h>

#define LARGEST_TILE 16384 /* pixels */

#define SP_RECORD SpTileset
static const SpProperty tileset_rows[] = {
    SP_ROW(image, FILE, "", .group = N_("Tileset"),
           .help = N_("The sheet that the tiles are cut from. Unset if each has its own image.")),
    SP_ROW(tile_width, INT, "16", SP_RANGE(1, LARGEST_TILE), .unit = N_("pixels"),
           .group = N_("Tileset"), .help = N_("The width of one tile.")),
    SP_ROW(tile_height, INT, "16", SP_RANGE(1, LARGEST_TILE), .unit = N_("pixels"),
           .group = N_("Tileset"), .help = N_("The height of one tile.")),
    SP_ROW(margin, INT, "0", SP_RANGE(0, LARGEST_TILE), .unit = N_("pixels"),
           .group = N_("Tileset"),
           .help = N_("The border between the sheet's edge and its first tiles.")),
    SP_ROW(spacing, INT, "0", SP_RANGE(0, LARGEST_TILE), .unit = N_("pixels"),
           .group = N_("Tileset"), .help = N_("The gap between one tile and the next.")),
    SP_ROW(offset, POINT, "0,0", .unit = N_("pixels"), .flags = SP_PROPERTY_ADVANCED,
           .group = N_("Tileset"), .help = N_("Shifts every tile when it is drawn.")),
};
#undef SP_RECORD

#define SP_RECORD SpTile
static const SpProperty tile_rows[] = {
    SP_ROW(number, INT, "0", SP_RANGE(0, SP_MAX_TILE_NUMBER), .flags = SP_PROPERTY_REQUIRED,
           .group = N_("Tile"),
           .help = N_("Its place in the sheet: 1000 times its row plus its column.")),
    SP_ROW(collision, ENUM, "none", SP_CHOICES("none", "solid", "platform", "slope"),
           .group = N_("Tile"),
           .help = N_("What it stops: nothing, everything, only what falls on it, or as a slope.")),
    SP_NAMED_ROW("heights", heights_text, NAMES, "", .unit = N_("pixels"), .group = N_("Tile"),
                 .help = N_("A slope's height at two or more even steps from its left edge to its "
                            "right. If unset, it rises from corner to corner.")),
    SP_ROW(probability, NUMBER, "1", SP_RANGE(0, INFINITY), .group = N_("Tile"),
           .help = N_("How often random painting picks it, compared with the others.")),
    SP_ROW(tags, NAMES, "", .group = N_("Tile"),
           .help = N_("Words that say what it is, such as ladder or water, separated by spaces.")),
    SP_ROW(image, FILE, "", .flags = SP_PROPERTY_ADVANCED, .group = N_("Tile"),
           .help = N_("An image of its own, in place of its cell of the sheet.")),
    SP_ROW(source, BOX, "0 0 0 0", .unit = N_("pixels"), .flags = SP_PROPERTY_ADVANCED,
           .group = N_("Tile"),
           .help =
               N_("The part of its own image to show. If unset, one tile's size at the top left.")),
};
#undef SP_RECORD

#define SP_RECORD SpTileFrame
static const SpProperty frame_rows[] = {
    SP_ROW(number, INT, "0", SP_RANGE(0, SP_MAX_TILE_NUMBER), .flags = SP_PROPERTY_REQUIRED,
           .group = N_("Frame"), .help = N_("The tile to show.")),
    SP_ROW(ticks, INT, "6", SP_RANGE(1, 1e9), .unit = N_("frames"), .group = N_("Frame"),
           .help = N_("How long it shows.")),
};

SpTable sp_tileset_table(void)
{
    return SP_TABLE_OF(tileset_rows);
}

SpTable sp_tile_table(void)
{
    return SP_TABLE_OF(tile_rows);
}

SpTable sp_tile_frame_table(void)
{
    return SP_TABLE_OF(frame_rows);
}

/* Of double: two or more. */
static GArray *read_height_samples(const SpReader *reader, const SpTileset *tileset,
                                   const SpTile *tile)
{
    double top = (double)tileset->tile_height;
    SpProperty height = { .name = "heights", .type = SP_VALUE_NUMBER, SP_RANGE(0, top) };
    GArray *samples = g_array_new(FALSE, FALSE, sizeof(double));
    const char *cursor = tile->heights_text;
    const char *word;
    size_t length;

    while (sp_names_next(&cursor, &word, &length)) {
        g_autofree char *text = g_strndup(word, length);
        SpValue value = { .number = top };

        sp_reader_value(reader, tile->element, &height, text, &value);
        g_array_append_val(samples, value.number);
    }
    if (samples->len == 1)
        sp_reader_error(reader, tile->element,
                        "heights needs two or more numbers, from the left edge to the right");
    if (samples->len < 2) {
        double ramp[] = { 0, top };
        g_array_append_vals(g_array_set_size(samples, 0), ramp, G_N_ELEMENTS(ramp));
    }
    return samples;
}

/* Each column takes the height at its middle, so a slope and its mirror image match. A list with
 * one height for each column is taken as it is. */
static const int *read_heights(const SpReader *reader, const SpTileset *tileset, const SpTile *tile)
{
    g_autoptr(GArray) samples = read_height_samples(reader, tileset, tile);
    guint width = (guint)tileset->tile_width;
    int *heights = sp_reader_allocate(reader, width, sizeof(int));

    for (guint column = 0; column < width; column++) {
        double place = samples->len == width ? column : (column + 0.5) * (samples->len - 1) / width;
        guint index = MIN((guint)place, samples->len - 2);
        double left = g_array_index(samples, double, index);
        double right = g_array_index(samples, double, index + 1);

        heights[column] = (int)floor(left + (right - left) * (place - index) + 0.5);
    }
    return heights;
}

static void read_frames(const SpReader *reader, SpTile *tile)
{
    guint most = sp_children_count(tile->element, "frame");
    SpTileFrame *frames = most > 0 ? sp_reader_allocate(reader, most, sizeof(SpTileFrame)) : NULL;

    SP_FOR_CHILDREN (element, tile->element, "frame") {
        if (sp_reader_settings(reader, element, sp_tile_frame_table(), &frames[tile->frame_count]))
            tile->frame_count++;
    }
    tile->frames = frames;
}

static void read_variables(SpTileset *tileset, const SpReader *reader)
{
    tileset->variables = g_ptr_array_new();
    tileset->variables_by_name = g_hash_table_new(g_str_hash, g_str_equal);
    tileset->variable_defaults = sp_variables_read(reader, tileset->root, tileset->variables,
                                                   tileset->variables_by_name, NULL);
    SP_FOR_CHILDREN (element, tileset->root, "var") {
        const char *name = sp_element_get(element, "name");
        if (name != NULL && sp_table_find(sp_tile_table(), name) != NULL) {
            sp_reader_error(reader, element,
                            "a variable cannot be called \"%s\": every tile already has that",
                            name);
            g_hash_table_remove(tileset->variables_by_name, name);
        }
    }
}

/* Each attribute is either a variable's value or a setting. */
static bool read_attributes(const SpTileset *tileset, const SpReader *reader, SpTile *tile)
{
    const SpAttributes *all = &tile->element->attributes;
    g_autofree SpAttribute *rest = g_new(SpAttribute, all->count);
    SpElement settings = *tile->element;
    SpValue *values = sp_reader_allocate(reader, tileset->variables->len + 1, sizeof(SpValue));

    memcpy(values, tileset->variable_defaults, tileset->variables->len * sizeof(SpValue));
    tile->values = values;
    settings.attributes = (SpAttributes){ rest, 0 };
    for (guint i = 0; i < all->count; i++) {
        const SpAttribute *attribute = &all->items[i];
        const SpProperty *variable =
            g_hash_table_lookup(tileset->variables_by_name, attribute->name);
        if (variable != NULL)
            sp_reader_value(reader, tile->element, variable, attribute->text,
                            &values[variable->offset]);
        else
            rest[settings.attributes.count++] = *attribute;
    }
    return sp_reader_settings(reader, &settings, sp_tile_table(), tile);
}

static void read_tile(SpTileset *tileset, const SpReader *reader, const SpElement *element)
{
    SpTile *tile = sp_reader_allocate(reader, 1, sizeof(SpTile));

    tile->element = element;
    if (!read_attributes(tileset, reader, tile))
        return;

    const SpTile *first = sp_tileset_tile(tileset, (guint)tile->number);
    if (first != NULL) {
        sp_reader_doubled(reader, element, sp_element_get(element, "number"), first->element);
        return;
    }
    if (tile->source.width == 0 || tile->source.height == 0) {
        tile->source.width = (double)tileset->tile_width;
        tile->source.height = (double)tileset->tile_height;
    }
    if (tile->collision == SP_TILE_SLOPE)
        tile->heights = read_heights(reader, tileset, tile);
    read_frames(reader, tile);
    g_hash_table_insert(tileset->tiles, GUINT_TO_POINTER(tile->number), tile);
    *sp_tileset_slot(tileset, (guint)tile->number) = tile;
}

static void make_slots(SpTileset *tileset, SpReader *reader)
{
    tileset->slot_bits = g_bit_storage(sp_children_count(tileset->root, "tile")) + 1;
    tileset->slots = sp_reader_keep(reader, g_new0(const SpTile *, (gsize)1 << tileset->slot_bits));
}

SpTileset *sp_tileset_new(const char *id, const char *path, const SpElement *root,
                          SpProblems *problems)
{
    SpTileset *tileset = g_new0(SpTileset, 1);
    SpReader reader = { path, problems, sp_memory_new() };

    tileset->id = g_intern_string(id);
    tileset->path = sp_reader_keep(&reader, g_strdup(path));
    tileset->root = sp_element_ref(root);
    tileset->tiles = g_hash_table_new(NULL, NULL);
    tileset->memory = reader.memory;

    sp_reader_settings(&reader, root, sp_tileset_table(), tileset);
    read_variables(tileset, &reader);
    make_slots(tileset, &reader);
    SP_FOR_CHILDREN (element, root, "tile")
        read_tile(tileset, &reader, element);
    tileset->terrain_sets = sp_terrain_sets_read(&reader, root, &tileset->terrain_set_count);
    return tileset;
}

void sp_tileset_free(SpTileset *tileset)
{
    if (tileset == NULL)
        return;
    g_hash_table_unref(tileset->tiles);
    g_hash_table_unref(tileset->variables_by_name);
    g_ptr_array_unref(tileset->variables);
    g_ptr_array_unref(tileset->memory);
    sp_element_unref((SpElement *)tileset->root);
    g_free(tileset);
}

SpValue sp_tileset_value(const SpTileset *tileset, guint number, const SpProperty *variable)
{
    const SpTile *tile = sp_tileset_tile(tileset, number);
    return (tile != NULL ? tile->values : tileset->variable_defaults)[variable->offset];
}

const SpTerrainSet *sp_tileset_terrain_set(const SpTileset *tileset, const char *name)
{
    for (guint i = 0; i < tileset->terrain_set_count; i++) {
        if (g_strcmp0(tileset->terrain_sets[i].name, name) == 0)
            return &tileset->terrain_sets[i];
    }
    return NULL;
}

static guint number_shown(const SpTile *tile, int64_t frame)
{
    int64_t period = tile->frames[0].ticks;
    for (guint i = 1; i < tile->frame_count; i++)
        period += tile->frames[i].ticks;

    const SpTileFrame *shown = tile->frames;
    for (int64_t left = MAX(frame, 0) % period; left >= shown->ticks; shown++)
        left -= shown->ticks;
    return (guint)shown->number;
}

static bool picture_of(const SpTileset *tileset, guint number, const SpTile *tile,
                       const char **image, SpRectangle *source)
{
    if (tile != NULL && tile->image[0] != '\0') {
        *image = tile->image;
        *source = (SpRectangle){ (int)tile->source.left, (int)tile->source.top,
                                 (int)tile->source.width, (int)tile->source.height };
        return true;
    }

    int64_t column = number % SP_TILES_PER_ROW;
    int64_t row = number / SP_TILES_PER_ROW;
    *image = tileset->image;
    *source = (SpRectangle){
        (int)(tileset->margin + column * (tileset->tile_width + tileset->spacing)),
        (int)(tileset->margin + row * (tileset->tile_height + tileset->spacing)),
        (int)tileset->tile_width,
        (int)tileset->tile_height,
    };
    return tileset->image[0] != '\0';
}

bool sp_tileset_still_picture(const SpTileset *tileset, guint number, const char **image,
                              SpRectangle *source)
{
    return picture_of(tileset, number, sp_tileset_tile(tileset, number), image, source);
}

bool sp_tileset_picture(const SpTileset *tileset, guint number, int64_t frame, const char **image,
                        SpRectangle *source)
{
    const SpTile *tile = sp_tileset_tile(tileset, number);

    if (tile != NULL && tile->frame_count > 0)
        return sp_tileset_still_picture(tileset, number_shown(tile, frame), image, source);
    return picture_of(tileset, number, tile, image, source);
}
