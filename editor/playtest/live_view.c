#include "playtest/live_view.h"

#include "playtest/live_pick.h"
#include "scene/bounds.h"
#include "scene/look.h"
#include "world/view/cameras.h"

#include <math.h>

#define SUSPENDED_OPACITY 0.55
#define PLAYER_LEEWAY 0.3 /* of the view's size, from its middle */

/* The game has filled in the values that a text names, if it drew it. */
static void take_drawn_text(const SpWorld *world, SpDrawCommand *command)
{
    const SpScreen *screen = &world->output.scene.screens[0];

    for (guint i = 0; i < screen->command_count; i++) {
        const SpDrawCommand *drawn = &screen->commands[i];

        if (drawn->kind == SP_DRAW_TEXT && drawn->position.x == command->position.x &&
            drawn->position.y == command->position.y) {
            command->text.text = drawn->text.text;
            return;
        }
    }
}

GArray *sp_live_items(const SpWorld *world, SpBox view)
{
    GArray *items = g_array_new(FALSE, FALSE, sizeof(SpLiveItem));

    for (const SpObject *object = world->oldest; object != NULL; object = object->younger) {
        if (!sp_live_is_shown(object))
            continue;
        SpBox outline = sp_live_outline(world, object);
        if (!sp_box_overlaps(sp_box_grown(outline, 1), view))
            continue;

        SpLiveItem item = { sp_live_order(world, object), object->activity, outline };
        item.draws = sp_live_command(world, object, &item.command);
        if (item.draws && item.command.kind == SP_DRAW_TEXT)
            take_drawn_text(world, &item.command);
        if (item.activity == SP_ACTIVITY_SUSPENDED)
            item.command.color = sp_color_fade(item.command.color, SUSPENDED_OPACITY);
        g_array_append_val(items, item);
    }
    g_array_sort(items, sp_draw_order_compare);
    return items;
}

static SpDrawTiles tiles_of(const SpWorld *world, const SpWorldTiles *tiles)
{
    const SpLevelSettings *settings = &world->stage->level->settings;

    return (SpDrawTiles){ &tiles->grid, world->sheets, (int)settings->tile_width,
                          (int)settings->tile_height };
}

GArray *sp_live_tiles(const SpWorld *world)
{
    GArray *layers = g_array_new(FALSE, TRUE, sizeof(SpDrawTiles));

    g_array_set_size(layers, world->stage->layer_count);
    for (guint i = 0; i < world->tile_layer_count; i++)
        g_array_index(layers, SpDrawTiles, world->tiles[i].layer) =
            tiles_of(world, &world->tiles[i]);
    return layers;
}

/* A script's first change to a chunk gives the world its own copy, so pointers tell. */
static void add_changed_chunks(const SpWorld *world, const SpWorldTiles *tiles, SpBox view,
                               SpBox *changed)
{
    const SpGrid *grid = &tiles->grid;
    const SpLayerSettings *layer = &world->stage->layers[tiles->layer].settings;
    SpDrawTiles drawing = tiles_of(world, tiles);
    SpOverhang overhang = sp_tiles_overhang(&drawing);
    double reach = fmax(fmax(overhang.left, overhang.right), fmax(overhang.top, overhang.bottom));
    SpPoint side = { drawing.tile_width * SP_CHUNK_SIDE, drawing.tile_height * SP_CHUNK_SIDE };
    bool drifts = layer->parallax.x != 1 || layer->parallax.y != 1;

    for (int row = 0, index = 0; row < grid->chunk_rows; row++) {
        for (int column = 0; column < grid->chunk_columns; column++, index++) {
            if (grid->chunks[index] == tiles->original->chunks[index])
                continue;
            SpBox box = { layer->offset.x + column * side.x, layer->offset.y + row * side.y, side.x,
                          side.y };
            box = drifts ? view : sp_box_grown(box, reach);
            if (sp_box_overlaps(box, view))
                *changed = changed->width > 0 ? sp_box_union(*changed, box) : box;
        }
    }
}

bool sp_live_changed_tiles(const SpWorld *world, SpBox view, SpBox *changed)
{
    *changed = (SpBox){ 0 };
    for (guint i = 0; i < world->tile_layer_count; i++) {
        if (world->tiles[i].grid.chunks != world->tiles[i].original->chunks)
            add_changed_chunks(world, &world->tiles[i], view, changed);
    }
    return changed->width > 0;
}

static double focus_along(double screen_start, double screen_size, double player, double size)
{
    double middle = screen_start + screen_size / 2;
    double leeway = size * PLAYER_LEEWAY;

    return size >= screen_size ? middle : CLAMP(middle, player - leeway, player + leeway);
}

SpPoint sp_live_focus(const SpWorld *world, SpPoint size)
{
    SpBox screen = sp_screen_view(world, 0);
    SpPoint board = sp_stage_size(world->stage);

    if (world->board != NULL)
        screen = (SpBox){ 0, 0, board.x, board.y };
    SpBox player = screen;

    for (guint i = 0; i < world->awake.count; i++) {
        const SpObject *object = sp_list_at(&world->awake, i);

        if (object->properties.player == 1 &&
            sp_box_overlaps(sp_live_bounds(world, object), screen))
            player = sp_live_bounds(world, object);
    }
    return (
        SpPoint){ focus_along(screen.left, screen.width, player.left + player.width / 2, size.x),
                  focus_along(screen.top, screen.height, player.top + player.height / 2, size.y) };
}
