#include "world/world.h"

#include "base/room.h"
#include "world/board/board.h"
#include "world/objects/lifecycle.h"
#include "world/objects/reset.h"
#include "world/objects/values.h"
#include "world/saves/progress.h"
#include "world/tiles.h"
#include "world/view/cameras.h"
#include "world/view/output.h"

#include <string.h>

#define MEBIBYTE ((size_t)1 << 20)
#define SCRIPT_MEMORY (64 * MEBIBYTE)
#define SCRIPT_MEMORY_PER_OBJECT 512
/* The engine's share includes what the sandbox needs beyond its limit. */
#define ENGINE_MEMORY (256 * MEBIBYTE)
#define ENGINE_MEMORY_PER_OBJECT 1024
#define LEAST_MEMORY (48 * MEBIBYTE)

/* So that a world of many objects has room for each to do a little. */
#define WORK_PER_OBJECT 500

size_t sp_world_script_memory(const SpStage *stage)
{
    return SCRIPT_MEMORY + (size_t)stage->game->max_objects * SCRIPT_MEMORY_PER_OBJECT;
}

/* Few games come near their share, so under a cap on memory a world makes do with less. */
static SpArena *new_arena(const SpStage *stage)
{
    size_t size = sp_world_script_memory(stage) + ENGINE_MEMORY +
                  (size_t)stage->game->max_objects * ENGINE_MEMORY_PER_OBJECT;

    while (size >= LEAST_MEMORY && !sp_has_room(size + size / 8))
        size -= size / 16 / MEBIBYTE * MEBIBYTE;
    return size >= LEAST_MEMORY ? sp_arena_new(size) : NULL;
}

SpWorld *sp_world_new(const SpStage *stage, uint64_t seed, GError **error)
{
    const SpGame *game = stage->game;
    SpArena *arena = new_arena(stage);
    if (arena == NULL) {
        sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ stage->path, 0 },
                "there is not enough memory to play this level");
        return NULL;
    }

    SpWorld *world = sp_arena_allocate(arena, sizeof *world);
    *world = (SpWorld){
        .arena = arena,
        .stage = stage,
        .budget = { .work_left = SP_WORK_PER_STEP },
        .random = { seed },
        .next_level = "",
        .next_entrance = "",
        .output = { .random = { ~seed }, .music = { stage->level->settings.music, 1 } },
    };
    /* On a board the indexes stay empty. */
    bool turns = stage->level->settings.mode == SP_MODE_TURNS;
    sp_index_init(world, &world->sleeping,
                  turns ? 1 : MIN(stage->placement_count, game->max_objects), 1);
    sp_index_init(world, &world->present, turns ? 1 : 1024, 2);
    sp_index_init(world, &world->solids, turns ? 1 : 1024, 1);
    if (turns)
        sp_board_init(world);
    sp_values_init(world);
    sp_progress_init(world);
    sp_tiles_init(world);
    sp_output_begin_scene(world);
    return world;
}

void sp_world_free(SpWorld *world)
{
    if (world != NULL)
        sp_arena_free(world->arena);
}

GBytes *sp_world_snapshot(SpWorld *world)
{
    return sp_arena_snapshot(world->arena);
}

void sp_world_restore(SpWorld *world, GBytes *snapshot)
{
    sp_arena_restore(world->arena, snapshot);
}

void sp_world_begin_work(SpWorld *world)
{
    guint count = MAX(world->living_count, world->stage->placement_count);
    world->budget.work_left = SP_WORK_PER_STEP + (int64_t)count * WORK_PER_OBJECT;
}

bool sp_world_end_work(SpWorld *world, GError **error)
{
    if (!sp_world_stopped(world))
        return true;

    const char *cause = world->budget.stop == SP_STOP_WORK
                            ? "too much work in one frame; too many objects overlap or move at once"
                            : "the level needs more memory than a game may use";
    sp_world_fail(world, (SpSource){ world->stage->path, world->stage->level->line }, NULL, "%s",
                  cause);
    return sp_fail(error, SP_ERROR_SCRIPT, (SpSource){ world->failure.path, world->failure.line },
                   "%s", world->failure.cause);
}

static void link_game_variables(SpWorld *world)
{
    const GPtrArray *variables = world->stage->game->variables;
    for (guint i = 0; i < variables->len && !sp_world_stopped(world); i++) {
        const SpProperty *variable = g_ptr_array_index(variables, i);
        if (variable->type == SP_VALUE_OBJECT) {
            SpReference link = sp_reference_resolve(world, world->variables[i].reference);
            sp_game_variable_set(world, variable, (SpValue){ .reference = link });
        }
    }
}

void sp_world_populate(SpWorld *world, const char *entrance)
{
    sp_spawn_placements(world);
    link_game_variables(world);
    sp_cameras_init(world);
    if (sp_world_stopped(world) || entrance[0] == '\0')
        return;

    const SpObject *target = sp_find_object(world, entrance);
    if (target == NULL) {
        sp_world_fail(world, (SpSource){ world->stage->path, world->stage->level->line }, NULL,
                      "game.go leads to \"%s\", but no object here has that id or label", entrance);
        return;
    }
    sp_world_stand_players_on(world, target);
}

void sp_world_stand_players_at(SpWorld *world, SpBox place)
{
    if (sp_world_stopped(world))
        return;
    for (SpObject *object = world->oldest; object != NULL; object = object->younger) {
        if (object->properties.player > 0) {
            sp_object_stand_at(world, object, place);
            sp_reset_store(world, object);
        }
    }
}

void sp_world_stand_players_on(SpWorld *world, const SpObject *object)
{
    SpBox cell = { object->properties.x, object->properties.y };

    sp_world_stand_players_at(world, world->board != NULL ? cell : sp_object_bounds(object));
}

void sp_world_send_inits(SpWorld *world)
{
    if (!sp_world_stopped(world))
        sp_send_inits_from(world, world->oldest);
    sp_progress_deliver(world);
}

void sp_world_finish(SpWorld *world, SpResult result)
{
    if (world->result == SP_RESULT_PLAYING)
        world->result = result;
    if (world->board != NULL)
        sp_budget_stop(&world->budget, SP_STOP_ENDED);
}

void sp_world_fail(SpWorld *world, SpSource source, const SpObject *object, const char *format, ...)
{
    if (world->result == SP_RESULT_ERROR || world->budget.stop == SP_STOP_ENDED)
        return;
    world->result = SP_RESULT_ERROR;
    sp_budget_stop(&world->budget, SP_STOP_ERROR);

    char cause[512];
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    char name[160] = "";
    if (object != NULL)
        sp_object_describe(object->type->id, sp_object_id(object), name, sizeof name);

    SpFailure *failure = &world->failure;
    g_autofree char *valid = g_utf8_make_valid(cause, -1);
    g_strlcpy(failure->path, source.path != NULL ? source.path : "", sizeof failure->path);
    failure->line = source.line;
    g_snprintf(failure->cause, sizeof failure->cause, "%s (%s%s%s %" G_GINT64_FORMAT ")", valid,
               name, object != NULL ? ", " : "", world->board != NULL ? "turn" : "frame",
               world->board != NULL ? world->board->turn : world->frame);
}

static bool holds(SpInput input, int64_t player, int action)
{
    return player >= 1 && player <= SP_MAX_PLAYERS && (input.held[player - 1] >> action & 1) != 0;
}

bool sp_world_held(const SpWorld *world, int64_t player, int action)
{
    return holds(world->input, player, action);
}

bool sp_world_pressed(const SpWorld *world, int64_t player, int action)
{
    return holds(world->input, player, action) && !holds(world->previous_input, player, action);
}

bool sp_world_released(const SpWorld *world, int64_t player, int action)
{
    /* Those who sat out a pause hear afterwards of a key that was let go during it. */
    bool sat_out = world->running != NULL && !world->running->properties.runs_paused;
    SpInput before = sat_out ? world->before_pause : world->previous_input;

    return !holds(world->input, player, action) && holds(before, player, action);
}
