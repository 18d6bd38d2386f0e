/* The panels of writing that lie over a board. */
#pragma once

#include "scene/command.h"
#include "world/state.h"

typedef struct {
    SpPoint view;     /* the picture's size */
    int zoom;         /* at most; it is lowered until the writing fits */
    GArray *commands; /* of SpDrawCommand, in the picture's pixels over `zoom` */
    GPtrArray *texts; /* takes what the commands point to */
} SpBoardWords;

void sp_board_words_add_popup(SpBoardWords *words, const char *text, bool is_quiz);
void sp_board_words_add_notice(SpBoardWords *words, const char *text);

/* A level with a title and nothing of its own in screen space has a caption: the title above the
 * board, and the keys below. This is the height that each takes, in pixels over `zoom`, or else 0.
 */
int sp_board_caption_height(const SpWorld *world);
void sp_board_words_add_caption(SpBoardWords *words, const SpWorld *world);

/* Whether something on the screen handles `won`, so that a notice would only be in its way. */
bool sp_board_announces_its_win(const SpWorld *world);
