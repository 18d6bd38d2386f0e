/* What the Game Def and the level's settings give to the world as a whole. */
#include "world/restage/restaging.h"
#include "world/view/output.h"

#include <string.h>

static void merge_variables(SpRestaging *restaging, const SpGame *old, const SpGame *game)
{
    SpWorld *world = restaging->world;
    g_autofree SpValue *before =
        sp_cast_resolve(&restaging->before, old->variables, old->variable_defaults);
    g_autofree SpValue *after =
        sp_cast_resolve(&restaging->after, game->variables, game->variable_defaults);

    world->variables =
        sp_merge_variables(world, world->variables, (SpVariableSet){ old->variables, before },
                           (SpVariableSet){ game->variables, after });
}

/* Keys that are down stay down, so that the next frame sees no press or release. */
static SpInput renumber_actions(SpInput input, const SpGame *old, const SpGame *game)
{
    SpInput renumbered = { .pointer = input.pointer };

    for (guint from = 0; from < old->action_count; from++) {
        int to = sp_game_find_action(game, old->actions[from].name);
        for (int player = 0; to >= 0 && player < SP_MAX_PLAYERS; player++)
            renumbered.held[player] |= (input.held[player] >> from & 1) << to;
    }
    return renumbered;
}

static bool rename_categories(SpWorld *world, const SpGame *old, const SpGame *game)
{
    SpVector *names = &world->category_names;
    bool same = old->category_count == game->category_count;

    for (guint i = 0; same && i < game->category_count; i++) {
        same = strcmp(old->categories[i], game->categories[i]) == 0;
        sp_vector_at(names, const char *, i) = game->categories[i];
    }
    if (same)
        return false;

    for (guint i = 0; i < names->count; i++)
        sp_world_release_text(world, sp_vector_at(names, const char *, i));
    names->count = 0;
    for (guint i = 0; i < game->category_count; i++) {
        const char **name = sp_vector_push(world, names, sizeof *name);
        if (name != NULL)
            *name = game->categories[i];
    }
    return true;
}

static void change_music(SpWorld *world, const char *old, const char *music)
{
    if (strcmp(old, music) != 0)
        sp_output_play_music(world, music, 1);
    else if (world->output.music.path == old)
        world->output.music.path = music;
}

bool sp_restage_game(SpRestaging *restaging)
{
    SpWorld *world = restaging->world;
    const SpStage *before = restaging->before.stage;
    const SpGame *old = before->game;
    const SpGame *game = world->stage->game;

    change_music(world, before->level->settings.music, world->stage->level->settings.music);
    if (old != game || restaging->ids_changed)
        merge_variables(restaging, old, game);
    if (old == game)
        return false;

    world->input = renumber_actions(world->input, old, game);
    world->previous_input = renumber_actions(world->previous_input, old, game);
    world->consumed = renumber_actions(world->consumed, old, game);
    world->before_pause = renumber_actions(world->before_pause, old, game);
    restaging->cameras_changed |= old->screens != game->screens;
    restaging->view_changed |=
        old->screen_width != game->screen_width || old->screen_height != game->screen_height;
    return rename_categories(world, old, game);
}
