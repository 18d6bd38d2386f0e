#include "scene/look.h"

#include "model/fonts/font.h"

#include <math.h>
#include <string.h>

#define MAX_TEXT_SCALE 256

SpColor sp_color_multiply(SpColor a, SpColor b)
{
    SpColor product = 0;

    if (b == SP_WHITE)
        return a;
    for (int shift = 0; shift < 32; shift += 8)
        product |= (((a >> shift) & 0xff) * ((b >> shift) & 0xff) + 127) / 255 << shift;
    return product;
}

SpColor sp_color_fade(SpColor color, double opacity)
{
    if (opacity >= 1)
        return color;
    SpColor alpha = opacity > 0 ? (SpColor)lround((color >> 24) * opacity) : 0;
    return alpha << 24 | (color & 0xffffff);
}

SpPoint sp_rotation_vector(double degrees)
{
    static const SpPoint right_angles[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
    double quarters = fmod(degrees, 360) / 90;

    if (quarters == floor(quarters))
        return right_angles[((int)quarters + 4) % 4];
    return (SpPoint){ cos(quarters * G_PI_2), sin(quarters * G_PI_2) };
}

const SpTileset *sp_look_find_tile(const SpCatalog *catalog, const char *tile, guint *number)
{
    g_autofree char *name = g_strstrip(g_strdup(tile));
    char *space = strrchr(name, ' ');
    guint64 parsed = 0;

    if (space == NULL ||
        !g_ascii_string_to_unsigned(space + 1, 10, 0, SP_MAX_TILE_NUMBER, &parsed, NULL))
        return NULL;
    *space = '\0';
    *number = (guint)parsed;
    return sp_catalog_find_tileset(catalog, g_strchomp(name));
}

/* The sprite is left as it is if there is no such tile. */
static void find_tile(const SpLook *look, SpDrawSprite *sprite)
{
    guint number = 0;
    const SpTileset *tileset = sp_look_find_tile(look->catalog, look->properties->tile, &number);
    const char *image = NULL;
    SpRectangle source;
    if (tileset == NULL || !sp_tileset_picture(tileset, number, look->game_frame, &image, &source))
        return;
    sprite->image = image;
    sprite->source = source;
    if (source.width > 0 && source.height > 0) {
        sprite->target.width = source.width;
        sprite->target.height = source.height;
    }
}

static bool find_frame(const SpLook *look, SpDrawSprite *sprite)
{
    const SpAnimation *animation = look->animation;

    if (animation == NULL || animation->image[0] == '\0')
        return false;

    const SpFrame *frame =
        &animation->frames[MIN(look->animation_frame, animation->frame_count - 1)];
    sprite->image = animation->image;
    sprite->source = frame->source;
    sprite->target =
        (SpBox){ -(animation->origin.x - frame->offset.x), -(animation->origin.y - frame->offset.y),
                 frame->source.width, frame->source.height };
    return true;
}

static bool look_as_sprite(const SpLook *look, SpDrawCommand *command)
{
    const SpProperties *properties = look->properties;
    SpDrawSprite *sprite = &command->sprite;

    command->kind = SP_DRAW_SPRITE;
    *sprite = (SpDrawSprite){
        .image = "", /* which shows as a placeholder */
        .target = properties->box,
        .flips =
            (properties->flip_x ? SP_CELL_FLIP_H : 0) | (properties->flip_y ? SP_CELL_FLIP_V : 0),
        .fill = properties->fill,
        .rotation = properties->rotation,
        .scale_x = properties->scale_x,
        .scale_y = properties->scale_y,
    };
    if (properties->tile[0] != '\0')
        find_tile(look, sprite);
    else if (!find_frame(look, sprite))
        return false;

    sprite->target = properties->fill == SP_FILL_NONE
                         ? sp_properties_mirror(properties, sprite->target)
                         : properties->box;
    return true;
}

static bool look_as_tiles(const SpLook *look, SpDrawCommand *command)
{
    const SpTypeTiles *tiles = look->type->tiles;

    if (tiles == NULL)
        return false;
    command->kind = SP_DRAW_TILES;
    command->position.x += look->properties->box.left;
    command->position.y += look->properties->box.top;
    command->tiles = (SpDrawTiles){ tiles->grid, tiles->sheets, (int)tiles->tile_width,
                                    (int)tiles->tile_height, look->game_frame };
    return true;
}

/* Text hangs from the top of the box, and is aligned within its width. */
static bool look_as_text(const SpLook *look, SpDrawCommand *command)
{
    static const double across[] = { [SP_ALIGN_CENTER] = 0.5, [SP_ALIGN_RIGHT] = 1 };
    const SpProperties *properties = look->properties;
    double scale = fmin(fmax(round(fabs(properties->scale_x)), 1), MAX_TEXT_SCALE);

    command->kind = SP_DRAW_TEXT;
    command->position.x +=
        properties->box.left + properties->box.width * across[properties->text_align];
    command->position.y += properties->box.top;
    command->text = (SpDrawText){ properties->text, properties->text_align, (int)scale,
                                  sp_color_fade(properties->text_shadow, properties->opacity) };
    command->text.font = sp_catalog_find_font(look->catalog, properties->font);
    if (properties->text_wrap)
        command->text.wrap_width = properties->box.width / scale;
    return properties->text[0] != '\0';
}

bool sp_look_command(const SpLook *look, SpDrawCommand *command)
{
    const SpProperties *properties = look->properties;

    if (look->type == NULL || !sp_look_may_show(properties, look->animation))
        return false;
    command->color = sp_color_fade(properties->tint, properties->opacity);
    command->position = (SpPoint){ properties->x, properties->y };
    if (command->color >> 24 == 0)
        return false;

    switch (properties->drawing) {
    case SP_DRAWING_SPRITE:
        return look_as_sprite(look, command);
    case SP_DRAWING_TILES:
        return look_as_tiles(look, command);
    case SP_DRAWING_TEXT:
        return look_as_text(look, command);
    case SP_DRAWING_NONE:
        break;
    }
    return false;
}

bool sp_look_icon_command(const SpLook *look, SpDrawCommand *command)
{
    if (look->type == NULL)
        return false;

    SpBox bounds = sp_properties_bounds(look->properties);
    SpProperties plain = {
        .x = bounds.left, .y = bounds.top, .scale_x = 1, .scale_y = 1, .tile = ""
    };
    SpLook icon = { look->catalog, look->type, &plain,
                    sp_type_find_animation(look->type, SP_PLACEHOLDER) };
    *command = (SpDrawCommand){ .color = SP_WHITE, .position = { plain.x, plain.y } };
    return look_as_sprite(&icon, command);
}

/* The other braces need a running game. Interned, since commands borrow their texts. */
static const char *fill_in_level_settings(const char *text, const SpLevel *level)
{
    if (strstr(text, "{level:") == NULL && strstr(text, "{game:turn}") == NULL)
        return text;

    SpTable table = sp_level_table();
    g_autoptr(GString) filled = g_string_new(text);
    for (guint i = 0; i < table.count; i++) {
        const SpProperty *setting = &table.rows[i];
        g_autofree char *braces = g_strdup_printf("{level:%s}", setting->name);
        g_autofree char *value = sp_value_format(setting, sp_field_get(setting, &level->settings));
        g_string_replace(filled, braces, value, 0);
    }
    g_string_replace(filled, "{game:turn}", "0", 0);
    /* A text that comes to nothing stays as it is, so that it can be seen and picked. */
    return filled->len > 0 ? g_intern_string(filled->str) : text;
}

SpLook sp_look_of_placement(const SpPlacement *placement, SpSurroundings around,
                            SpProperties *properties)
{
    SpLook look = { around.catalog, sp_catalog_find_type(around.catalog, placement->type),
                    properties };

    *properties = sp_placement_properties(placement, look.type);
    sp_properties_to_pixels(properties, around.level);
    properties->text = fill_in_level_settings(properties->text, around.level);
    if (look.type != NULL)
        look.animation = sp_type_find_animation(look.type, properties->animation);
    if (sp_properties_is_piece(properties, around.level))
        look.animation_frame = (guint)properties->image;
    return look;
}

bool sp_look_layer_command(const SpLevel *level, const SpLayer *layer,
                           const SpTileset *const *sheets, SpDrawCommand *command)
{
    const SpLayerSettings *settings = &layer->settings;

    *command = (SpDrawCommand){ .color = SP_WHITE };
    if (layer->kind == SP_LAYER_TILES) {
        command->kind = SP_DRAW_TILES;
        command->tiles = (SpDrawTiles){ layer->grid, sheets, (int)level->settings.tile_width,
                                        (int)level->settings.tile_height };
        return true;
    }
    if (layer->kind != SP_LAYER_IMAGE || settings->image[0] == '\0')
        return false;
    command->kind = SP_DRAW_BACKDROP;
    command->backdrop = (SpDrawBackdrop){ settings->image, settings->repeat_x, settings->repeat_y };
    return true;
}

void sp_look_apply_layer(SpDrawCommand *command, const SpLayerSettings *layer, SpPoint origin)
{
    command->color = sp_color_fade(sp_color_multiply(command->color, layer->tint), layer->opacity);
    command->position.x += layer->offset.x + origin.x * (1 - layer->parallax.x);
    command->position.y += layer->offset.y + origin.y * (1 - layer->parallax.y);
}
