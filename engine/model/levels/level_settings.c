/* The settings of levels and layers. */
#include "base/words.h"
#include "model/levels/level.h"
#include "model/values/table_rows.h"

#define MAX_TILE_SIDE 4096
#define MAX_LAYER_NUMBER 1000000

#define SP_RECORD SpLevelSettings
static const SpProperty level_rows[] = {
    SP_ROW(title, STRING, "", .group = N_("General"),
           .help = N_("The level's name, as players see it.")),
    SP_ROW(author, STRING, "", .group = N_("General"), .help = N_("Who made the level.")),
    SP_ROW(mode, ENUM, "realtime", SP_CHOICES("realtime", "turns"), .group = N_("General"),
           .help = N_("Whether time runs by itself, or one turn for each key.")),
    SP_ROW(next, LEVEL, "", .group = N_("General"),
           .help = N_("The level that follows a win. If unset, the next one by name.")),
    SP_ROW(width, INT, "1", SP_RANGE(1, SP_MAX_GRID_SIDE), .flags = SP_PROPERTY_REQUIRED,
           .unit = N_("tiles"), .group = N_("Size"), .help = N_("How wide the level is.")),
    SP_ROW(height, INT, "1", SP_RANGE(1, SP_MAX_GRID_SIDE), .flags = SP_PROPERTY_REQUIRED,
           .unit = N_("tiles"), .group = N_("Size"), .help = N_("How tall the level is.")),
    SP_ROW(tile_width, INT, "16", SP_RANGE(1, MAX_TILE_SIDE), .unit = N_("pixels"),
           .group = N_("Size"),
           .help = N_("The width of one cell. Objects move with their tiles when it changes.")),
    SP_ROW(tile_height, INT, "16", SP_RANGE(1, MAX_TILE_SIDE), .unit = N_("pixels"),
           .group = N_("Size"),
           .help = N_("The height of one cell. Objects move with their tiles when it changes.")),
    SP_ROW(background, COLOR, "#000000", .group = N_("Look and sound"),
           .help = N_("The color behind all layers.")),
    SP_ROW(music, FILE, "", .group = N_("Look and sound"),
           .help = N_("Music that repeats while the level plays.")),
    SP_ROW(world_x, INT, "0", SP_RANGE(-SP_MAX_COORDINATE, SP_MAX_COORDINATE), .unit = N_("pixels"),
           .group = N_("World"),
           .help = N_("Where its left edge lies among the levels of its zone.")),
    SP_ROW(world_y, INT, "0", SP_RANGE(-SP_MAX_COORDINATE, SP_MAX_COORDINATE), .unit = N_("pixels"),
           .group = N_("World"),
           .help = N_("Where its top edge lies among the levels of its zone.")),
};
#undef SP_RECORD

#define SP_RECORD SpLayerSettings
#define COMMON_ROWS                                                                                \
    SP_ROW(name, STRING, "", .group = N_("General"),                                               \
           .help = N_("A name for people and scripts.")),                                          \
        SP_ROW(visible, BOOL, "true", .group = N_("General"),                                      \
               .help = N_("Whether the game draws it.")),                                          \
        SP_ROW(hidden, BOOL, "false", .group = N_("General"),                                      \
               .help = N_("Hides it in the editor. The game is not affected.")),                   \
        SP_ROW(locked, BOOL, "false", .group = N_("General"),                                      \
               .help = N_("Protects it from the editor's tools.")),                                \
        SP_ROW(opacity, NUMBER, "1", SP_RANGE(0, 1), .group = N_("Drawing"),                       \
               .help = N_("0 is invisible and 1 is opaque.")),                                     \
        SP_ROW(tint, COLOR, "#ffffff", .group = N_("Drawing"),                                     \
               .help = N_("Multiplies the colors of all that it draws.")),                         \
        SP_ROW(offset, POINT, "0,0", .unit = N_("pixels"), .group = N_("Drawing"),                 \
               .help = N_("Shifts where it is drawn. Collisions stay in place.")),                 \
        SP_ROW(parallax, POINT, "1,1", .group = N_("Drawing"),                                     \
               .help = N_("1,1 scrolls with the level, and 0,0 stays on the screen."))
#define PRIORITY_ROW                                                                               \
    SP_ROW(priority, INT, "0", SP_RANGE(-MAX_LAYER_NUMBER, MAX_LAYER_NUMBER),                      \
           .group = N_("Drawing"),                                                                 \
           .help = N_("Drawn in front of layers and objects of lower priority."))

static const SpProperty tiles_rows[] = {
    COMMON_ROWS,
    PRIORITY_ROW,
    SP_ROW(plane, INT, "1", SP_RANGE(-MAX_LAYER_NUMBER, MAX_LAYER_NUMBER), .group = N_("Collision"),
           .help = N_("Its solid tiles stop the objects whose solid_plane is this.")),
};

static const SpProperty objects_rows[] = {
    COMMON_ROWS,
    SP_ROW(sort, ENUM, "age", SP_CHOICES("age", "y"), .group = N_("Drawing"),
           .help = N_("Which objects are drawn in front: the newer ones, or the lower ones.")),
};

static const SpProperty image_rows[] = {
    COMMON_ROWS,
    PRIORITY_ROW,
    SP_ROW(image, FILE, "", .group = N_("Image"), .help = N_("The picture that it shows.")),
    SP_ROW(repeat_x, BOOL, "false", .group = N_("Image"),
           .help = N_("Repeats the picture left and right.")),
    SP_ROW(repeat_y, BOOL, "false", .group = N_("Image"),
           .help = N_("Repeats the picture up and down.")),
};

static const SpProperty group_rows[] = { COMMON_ROWS };

SpTable sp_level_table(void)
{
    return SP_TABLE_OF(level_rows);
}

SpTable sp_layer_table(SpLayerKind kind)
{
    const SpTable tables[] = {
        [SP_LAYER_TILES] = SP_TABLE_OF(tiles_rows),
        [SP_LAYER_OBJECTS] = SP_TABLE_OF(objects_rows),
        [SP_LAYER_IMAGE] = SP_TABLE_OF(image_rows),
        [SP_LAYER_GROUP] = SP_TABLE_OF(group_rows),
    };
    return tables[kind];
}

bool sp_level_refresh(SpLevel *level, GError **error)
{
    SpTable table = sp_level_table();

    sp_table_fill_defaults(table, &level->settings);
    if (!sp_table_apply(table, &level->attributes, &level->settings, error))
        return false;
    for (guint i = 0; i < table.count; i++) {
        const SpProperty *row = &table.rows[i];
        if ((row->flags & SP_PROPERTY_REQUIRED) != 0 &&
            sp_attributes_get(&level->attributes, row->name) == NULL)
            return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                           "the level has no %s; give it in tiles, as in %s=\"20\"", row->name,
                           row->name);
    }
    return true;
}

bool sp_layer_refresh(SpLayer *layer, GError **error)
{
    /* Settings that belong to other kinds of layer have their defaults too. */
    for (SpLayerKind kind = SP_LAYER_TILES; kind <= SP_LAYER_GROUP; kind++)
        sp_table_fill_defaults(sp_layer_table(kind), &layer->settings);
    return sp_table_apply(sp_layer_table(layer->kind), &layer->attributes, &layer->settings, error);
}

static SpColor multiply_colors(SpColor a, SpColor b)
{
    SpColor product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= (((a >> shift & 0xff) * (b >> shift & 0xff) + 127) / 255) << shift;
    return product;
}

SpLayerSettings sp_layer_effective_settings(const SpLayer *layer)
{
    SpLayerSettings settings = layer->settings;

    for (const SpLayer *group = layer->parent; group != NULL; group = group->parent) {
        const SpLayerSettings *outer = &group->settings;
        settings.visible = settings.visible && outer->visible;
        settings.hidden = settings.hidden || outer->hidden;
        settings.locked = settings.locked || outer->locked;
        settings.opacity *= outer->opacity;
        settings.tint = multiply_colors(settings.tint, outer->tint);
        settings.offset.x += outer->offset.x;
        settings.offset.y += outer->offset.y;
        settings.parallax.x *= outer->parallax.x;
        settings.parallax.y *= outer->parallax.y;
    }
    return settings;
}
