#include "play/board/board_show.h"

#include "play/board/board_loops.h"
#include "play/board/board_words.h"
#include "play/board/choreography.h"
#include "scene/look.h"
#include "turns/draw_threads.h"
#include "world/board/board.h"
#include "world/view/fill_in.h"

#include <math.h>

#define LONGEST_TURN_SECONDS 6 /* a longer one is sped up to this */
#define SURROUND_SHADE 0xffa8a8a8U
#define SLIDING_RANK 1000 /* lifts what slides above its equals in both cells */
#define LEAST_ZOOM (1.0 / (1 << 24))

struct SpBoardShow {
    SpSession *session;
    SpOnlooker onlooker;
    SpChoreography *recording; /* of the turn that is being played */
    SpChoreography *playing;   /* NULL once the show has caught up */
    int64_t frame_before;
    double time, length; /* of `playing`, in ticks */
    double clock;        /* for loops, in ticks */
    GArray *due, *taken; /* of SpSound */
    bool holds_sounds;   /* of the last step */

    SpBoardScene scene;
    GArray *commands[SP_PLANE_COUNT];
    GPtrArray *texts; /* that the commands point to */
};

static void begin_turn(const SpWorld *world, void *data)
{
    SpBoardShow *show = data;

    show->frame_before = world->frame;
    show->recording = sp_choreography_begin(world);
}

static void take_cue(const SpWorld *world, SpCueKind kind, const SpObject *object, void *data)
{
    SpBoardShow *show = data;

    if (show->recording != NULL)
        sp_choreography_add(show->recording, world, kind, object);
}

static void take_sound(const SpWorld *world, SpSound sound, void *data)
{
    SpBoardShow *show = data;

    if (show->recording != NULL)
        sp_choreography_add_sound(show->recording, world, sound);
}

static void finish_playing(SpBoardShow *show)
{
    if (show->playing != NULL)
        sp_choreography_take_sounds(show->playing, INFINITY, show->due);
    g_clear_pointer(&show->playing, sp_choreography_free);
}

static void end_turn(const SpWorld *world, void *data)
{
    SpBoardShow *show = data;

    show->holds_sounds = false;
    if (world->frame != show->frame_before) {
        finish_playing(show);
        show->time = 0;
        show->length = show->recording != NULL && !sp_world_stopped(world)
                           ? sp_choreography_end(show->recording)
                           : 0;
        if (show->length > 0) {
            show->playing = g_steal_pointer(&show->recording);
            show->holds_sounds = true;
            sp_choreography_take_sounds(show->playing, 0, show->due);
        }
    }
    g_clear_pointer(&show->recording, sp_choreography_free);
}

SpBoardShow *sp_board_show_new(SpSession *session)
{
    SpBoardShow *show = g_new0(SpBoardShow, 1);

    show->session = session;
    show->onlooker = (SpOnlooker){ begin_turn, take_cue, take_sound, end_turn, show };
    show->due = g_array_new(FALSE, FALSE, sizeof(SpSound));
    show->taken = g_array_new(FALSE, FALSE, sizeof(SpSound));
    show->texts = g_ptr_array_new_with_free_func(g_free);
    for (SpPlaneKind kind = 0; kind < SP_PLANE_COUNT; kind++)
        show->commands[kind] = g_array_new(FALSE, FALSE, sizeof(SpDrawCommand));
    sp_session_set_onlooker(session, &show->onlooker);
    return show;
}

void sp_board_show_free(SpBoardShow *show)
{
    sp_session_set_onlooker(show->session, NULL);
    sp_board_show_skip(show);
    for (SpPlaneKind kind = 0; kind < SP_PLANE_COUNT; kind++)
        g_array_unref(show->commands[kind]);
    g_array_unref(show->due);
    g_array_unref(show->taken);
    g_ptr_array_unref(show->texts);
    g_free(show);
}

void sp_board_show_skip(SpBoardShow *show)
{
    g_clear_pointer(&show->playing, sp_choreography_free);
    g_array_set_size(show->due, 0);
    show->holds_sounds = false;
}

SpSounds sp_board_show_take_sounds(SpBoardShow *show)
{
    GArray *taken = show->due;

    show->due = g_array_set_size(show->taken, 0);
    show->taken = taken;
    return (SpSounds){ (const SpSound *)taken->data, taken->len,
                       sp_session_sounds(show->session).music };
}

SpSounds sp_board_show_sounds_of_step(SpBoardShow *show)
{
    bool held = show->holds_sounds;

    show->holds_sounds = false;
    return held ? sp_board_show_take_sounds(show) : sp_session_sounds(show->session);
}

bool sp_board_show_is_behind(const SpBoardShow *show)
{
    return show->playing != NULL &&
           sp_choreography_fits(show->playing, sp_session_world(show->session));
}

bool sp_board_show_advance(SpBoardShow *show, int64_t microseconds)
{
    double rate = (double)sp_session_game(show->session)->frame_rate;
    double ticks = (double)microseconds * rate / G_USEC_PER_SEC;
    const SpWorld *world = sp_session_world(show->session);
    bool changes =
        show->playing != NULL || sp_board_loops(world, (int64_t)show->clock) !=
                                     sp_board_loops(world, (int64_t)(show->clock + ticks));

    show->clock += ticks;
    show->time += ticks * fmax(show->length / (LONGEST_TURN_SECONDS * rate), 1);
    if (!sp_board_show_is_behind(show))
        g_clear_pointer(&show->playing, sp_choreography_free);
    else if (show->time >= show->length)
        finish_playing(show);
    else
        sp_choreography_take_sounds(show->playing, show->time, show->due);
    return changes;
}

bool sp_board_show_is_moving(const SpBoardShow *show)
{
    return sp_board_show_is_behind(show) || sp_board_loops(sp_session_world(show->session), 0) != 0;
}

typedef struct {
    SpDrawOrder order; /* first, for sorting */
    SpPlaneKind plane;
    SpDrawCommand command;
} Item;

static void add_layer(const SpBoardShow *show, GArray *items, guint index)
{
    const SpWorld *world = sp_session_world(show->session);
    const SpStageLayer *layer = &world->stage->layers[index];
    Item item = { { layer->settings.priority, index }, SP_PLANE_BOARD };

    if (!layer->settings.visible ||
        !sp_look_layer_command(world->stage->level, layer->layer, world->sheets, &item.command))
        return;
    for (guint i = 0; i < world->tile_layer_count; i++) {
        if (world->tiles[i].layer == index) {
            item.command.tiles.grid = &world->tiles[i].grid;
            item.command.tiles.frame = (int64_t)show->clock;
        }
    }
    sp_look_apply_layer(&item.command, &layer->settings, (SpPoint){ 0, 0 });
    g_array_append_val(items, item);
}

/* Looking on is not the game's work. */
static const char *fill_in(SpBoardShow *show, const char *text)
{
    SpWorld *world = sp_session_world(show->session);
    SpBudget budget = world->budget;

    world->budget = (SpBudget){ SP_WORK_PER_STEP };
    char *filled = sp_fill_in_text(world, text);
    world->budget = budget;
    g_ptr_array_add(show->texts, filled);
    return filled;
}

static void add_moved(GArray *items, Item item, SpPoint cells, SpPoint unit)
{
    item.command.position.x += cells.x * unit.x;
    item.command.position.y += cells.y * unit.y;
    g_array_append_val(items, item);
}

/* `object` is NULL if it is gone. */
static void add_object(SpBoardShow *show, GArray *items, SpStance stance, const SpObject *object)
{
    const SpWorld *world = sp_session_world(show->session);
    const SpProperties *properties = &stance.likeness->properties;
    const SpLayerSettings *layer = sp_likeness_layer(stance.likeness, world->stage);
    SpPoint unit = sp_properties_unit(properties, world->stage->level);
    Item item = { sp_likeness_order(stance.likeness, world->stage),
                  properties->screen_space ? SP_PLANE_SCREEN : SP_PLANE_BOARD };

    if (stance.lag.x != 0 || stance.lag.y != 0)
        item.order.age += SLIDING_RANK;
    if (sp_likeness_command(stance.likeness, world, (int64_t)show->clock, stance.elapsed,
                            &item.command)) {
        if (item.command.kind == SP_DRAW_TEXT)
            item.command.text.text = fill_in(show, item.command.text.text);
        add_moved(items, item, stance.lag, unit);
    }
    if (object == NULL || (layer != NULL && !layer->visible))
        return;

    /* Its thread drew where it ended up. */
    SpPoint lag = { properties->x + stance.lag.x - object->properties.x,
                    properties->y + stance.lag.y - object->properties.y };
    guint count = 0;
    const SpDrawCommand *drawn = sp_turns_drawn_by(world, object, &count);
    for (guint i = 0; i < count; i++) {
        item.command = drawn[i];
        add_moved(items, item, lag, unit);
    }
}

static GArray *list_items(SpBoardShow *show)
{
    const SpWorld *world = sp_session_world(show->session);
    const SpChoreography *playing = sp_board_show_is_behind(show) ? show->playing : NULL;
    GArray *items = g_array_new(FALSE, FALSE, sizeof(Item));

    for (guint i = 0; i < world->stage->layer_count; i++)
        add_layer(show, items, i);
    for (const SpObject *object = world->oldest; object != NULL; object = object->younger) {
        if (object->is_camera || object->properties.killed ||
            (playing != NULL && sp_choreography_casts(playing, object)))
            continue;
        SpLikeness likeness = sp_likeness_of(object, NULL);
        add_object(show, items, (SpStance){ &likeness, .elapsed = INFINITY }, object);
    }
    for (guint i = 0; playing != NULL && i < sp_choreography_cast_size(playing); i++) {
        SpStance stance = sp_choreography_stance(playing, i, show->time);
        if (stance.likeness != NULL)
            add_object(show, items, stance,
                       sp_world_object(world, sp_choreography_member(playing, i)));
    }
    g_array_sort(items, sp_draw_order_compare);
    return items;
}

/* The largest zoom at which so many pixels fit the picture, centred; a whole one if any does. */
static SpPlane fit(int width, int height, SpPoint size)
{
    double room = fmax(fmin(width / size.x, height / size.y), LEAST_ZOOM);
    double zoom = room >= 1 ? floor(room) : room;

    return (SpPlane){ { floor((width - size.x * zoom) / 2), floor((height - size.y * zoom) / 2) },
                      zoom };
}

static int zoom_of_words(const SpGame *game, int width, int height)
{
    return MAX((int)fit(width, height,
                        (SpPoint){ (double)game->screen_width, (double)game->screen_height })
                   .zoom,
               1);
}

SpPlane sp_board_show_place(const SpBoardShow *show, int width, int height)
{
    const SpWorld *world = sp_session_world(show->session);
    int margin =
        MIN(sp_board_caption_height(world) * zoom_of_words(world->stage->game, width, height),
            height / 4);
    SpPlane place = fit(width, height - 2 * margin, sp_stage_size(world->stage));

    place.corner.y += margin;
    return place;
}

/* Writing is never shrunk: where the game's screen does not fit, its objects move closer. */
static void squeeze_screen(SpBoardShow *show, SpPoint screen)
{
    GArray *commands = show->commands[SP_PLANE_SCREEN];

    show->scene.planes[SP_PLANE_SCREEN] = (SpPlane){ .zoom = 1 };
    for (guint i = 0; i < commands->len; i++) {
        SpPoint *position = &g_array_index(commands, SpDrawCommand, i).position;
        position->x *= fmin(show->scene.width / screen.x, 1);
        position->y *= fmin(show->scene.height / screen.y, 1);
    }
}

const SpBoardScene *sp_board_show_scene(SpBoardShow *show, int width, int height,
                                        const char *notice)
{
    const SpWorld *world = sp_session_world(show->session);
    const SpGame *game = world->stage->game;
    SpColor background = world->stage->level->settings.background;
    SpPoint screen = { (double)game->screen_width, (double)game->screen_height };
    SpPoint size = sp_stage_size(world->stage);
    SpBoardScene *scene = &show->scene;

    g_ptr_array_set_size(show->texts, 0);
    for (SpPlaneKind kind = 0; kind < SP_PLANE_COUNT; kind++)
        g_array_set_size(show->commands[kind], 0);
    *scene = (SpBoardScene){ width, height, sp_color_multiply(background, SURROUND_SHADE) };
    scene->planes[SP_PLANE_BOARD] = sp_board_show_place(show, width, height);
    scene->planes[SP_PLANE_SCREEN] = fit(width, height, screen);

    SpDrawCommand ground = { SP_DRAW_RECTANGLE, background, .shape = { size, true } };
    g_array_append_val(show->commands[SP_PLANE_BOARD], ground);
    g_autoptr(GArray) items = list_items(show);
    for (guint i = 0; i < items->len; i++) {
        const Item *item = &g_array_index(items, Item, i);
        g_array_append_val(show->commands[item->plane], item->command);
    }

    if (scene->planes[SP_PLANE_SCREEN].zoom < 1)
        squeeze_screen(show, screen);

    SpBoardWords words = { { width, height },
                           zoom_of_words(game, width, height),
                           show->commands[SP_PLANE_WORDS],
                           show->texts };
    if (notice != NULL)
        sp_board_words_add_notice(&words, notice);
    else if (world->board->popup != NULL && !sp_board_show_is_behind(show))
        sp_board_words_add_popup(&words, world->board->popup,
                                 sp_world_object(world, world->board->quiz) != NULL);
    else
        sp_board_words_add_caption(&words, world);
    scene->planes[SP_PLANE_WORDS].zoom = words.zoom;

    for (SpPlaneKind kind = 0; kind < SP_PLANE_COUNT; kind++) {
        scene->planes[kind].commands = (const SpDrawCommand *)show->commands[kind]->data;
        scene->planes[kind].command_count = show->commands[kind]->len;
    }
    return scene;
}
