/* Showing a turn level. A turn is over at once, and the show catches up with it by a clock of its
 * own. It only reads the world, so a run is the same whether it is shown or not. */
#pragma once

#include "play/session.h"
#include "scene/board_scene.h"

typedef struct SpBoardShow SpBoardShow;

/* It follows the turns that `session` plays while it is not quiet, and is freed before that is. */
SpBoardShow *sp_board_show_new(SpSession *session);
void sp_board_show_free(SpBoardShow *show);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpBoardShow, sp_board_show_free)

/* Returns whether the picture has changed. */
bool sp_board_show_advance(SpBoardShow *show, int64_t microseconds);

/* What to play after a step of the session, in either kind of level. It lacks the effects that are
 * to come with their moves, which the second function hands over after each advance. Both are
 * borrowed until the next call to either, or the next step. */
SpSounds sp_board_show_sounds_of_step(SpBoardShow *show);
SpSounds sp_board_show_take_sounds(SpBoardShow *show);

/* Goes to the end of the last turn, as the next turn does too, but drops the sounds to come. */
void sp_board_show_skip(SpBoardShow *show);

/* Whether the last turn is still playing out. */
bool sp_board_show_is_behind(const SpBoardShow *show);

/* Whether the picture changes with time: it is behind, or something loops. */
bool sp_board_show_is_moving(const SpBoardShow *show);

/* Where the board lies in a view of this size. It has no commands. */
SpPlane sp_board_show_place(const SpBoardShow *show, int width, int height);

/* The picture for a view of this size, borrowed until the next call or change to the world. A
 * `notice`, which may be NULL, is written along its foot. */
const SpBoardScene *sp_board_show_scene(SpBoardShow *show, int width, int height,
                                        const char *notice);
