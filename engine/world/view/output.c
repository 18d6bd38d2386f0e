#include "world/view/output.h"

#include "scene/look.h"
#include "world/board/board.h"
#include "world/view/cameras.h"

#include <math.h>
#include <string.h>

void sp_output_begin_scene(SpWorld *world)
{
    SpOutput *output = &world->output;
    const SpStage *stage = world->stage;

    for (guint i = 0; i < output->texts.count; i++)
        sp_world_release_text(world, sp_vector_at(&output->texts, const char *, i));
    output->texts.count = 0;
    output->commands.count = 0;
    output->scene = (SpScene){
        .width = (int)stage->game->screen_width,
        .height = (int)stage->game->screen_height,
        .background = stage->level->settings.background,
    };
}

void sp_output_begin_screen(SpWorld *world, guint screen)
{
    SpOutput *output = &world->output;
    SpBox view = sp_screen_view(world, screen);
    SpPoint shake = sp_camera_shake(world, screen);

    output->screen = (int)screen + 1;
    output->scene.screen_count = screen + 1;
    output->scene.screens[screen] = (SpScreen){
        .area = sp_screen_area(world, screen),
        .origin = { floor(view.left + 0.5) + shake.x, floor(view.top + 0.5) + shake.y },
    };
}

void sp_output_end_scene(SpWorld *world)
{
    SpOutput *output = &world->output;
    const SpDrawCommand *commands = output->commands.items;

    output->screen = 0;
    for (guint i = 0; commands != NULL && i < output->scene.screen_count; i++) {
        output->scene.screens[i].commands = commands;
        commands += output->scene.screens[i].command_count;
    }
}

static const char *hold_text(SpWorld *world, const char *text)
{
    const char **held = sp_vector_push(world, &world->output.texts, sizeof *held);
    if (held == NULL)
        return "";
    *held = sp_world_copy_text(world, text);
    return *held;
}

void sp_output_draw(SpWorld *world, const SpObject *owner, SpDrawCommand command)
{
    SpOutput *output = &world->output;
    SpScreen *screen = &output->scene.screens[output->screen - 1];

    if (owner != NULL && !sp_object_is_in_level(owner)) {
        command.position.x += screen->origin.x;
        command.position.y += screen->origin.y;
    } else if (owner != NULL && owner->layer < world->stage->layer_count) {
        sp_look_apply_layer(&command, &world->stage->layers[owner->layer].settings, screen->origin);
    }
    if (command.kind == SP_DRAW_TEXT)
        command.text.text = hold_text(world, command.text.text);

    if (output->commands.count == SP_MAX_DRAW_COMMANDS)
        sp_budget_stop(&world->budget, SP_STOP_WORK);
    SpDrawCommand *added = sp_vector_push(world, &output->commands, sizeof *added);
    if (added != NULL) {
        *added = command;
        screen->command_count++;
    }
}

void sp_output_clear_sounds(SpWorld *world)
{
    SpVector *sounds = &world->output.sounds;
    for (guint i = 0; i < sounds->count; i++)
        sp_world_release_text(world, sp_vector_at(sounds, SpSound, i).path);
    sounds->count = 0;
}

void sp_output_play_sound(SpWorld *world, const char *path, double volume)
{
    SpVector *sounds = &world->output.sounds;
    const SpOnlooker *onlooker = world->board != NULL ? world->board->onlooker : NULL;

    if (onlooker != NULL)
        onlooker->sound(world, (SpSound){ path, volume }, onlooker->data);

    /* The same sound twice in one frame would only be louder. */
    for (guint i = 0; i < sounds->count; i++) {
        sp_budget_spend(&world->budget, 1 + (int64_t)strlen(path) / 16);
        if (strcmp(sp_vector_at(sounds, SpSound, i).path, path) == 0)
            return;
    }
    if (sounds->count == SP_MAX_SOUNDS_PER_FRAME)
        return;
    SpSound *sound = sp_vector_push(world, sounds, sizeof *sound);
    if (sound != NULL)
        *sound = (SpSound){ sp_world_copy_text(world, path), volume };
}

void sp_output_play_music(SpWorld *world, const char *path, double volume)
{
    const char *copy = sp_world_copy_text(world, path);
    sp_world_release_text(world, world->output.music.path);
    world->output.music = (SpSound){ copy, volume };
}

SpSounds sp_output_sounds(const SpWorld *world)
{
    const SpOutput *output = &world->output;
    return (SpSounds){ output->sounds.items, output->sounds.count, output->music };
}
