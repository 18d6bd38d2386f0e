/* What a step gives out: draw commands and sounds. They are part of the world's state, so a
 * restored world shows what it showed then. */
#pragma once

#include "world/state.h"

#define SP_MAX_DRAW_COMMANDS 300000
#define SP_MAX_SOUNDS_PER_FRAME 32

/* Empties the scene. Then, for each screen in turn: begin it, and add its commands. */
void sp_output_begin_scene(SpWorld *world);
void sp_output_begin_screen(SpWorld *world, guint screen);
void sp_output_end_scene(SpWorld *world);

/* Copies any text. `owner`, unless NULL, decides the coordinates and the layer's look. */
void sp_output_draw(SpWorld *world, const SpObject *owner, SpDrawCommand command);

void sp_output_clear_sounds(SpWorld *world);
void sp_output_play_sound(SpWorld *world, const char *path, double volume);
void sp_output_play_music(SpWorld *world, const char *path, double volume);
SpSounds sp_output_sounds(const SpWorld *world);
