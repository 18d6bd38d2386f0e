/* Input as text, one word a frame: "right*30 right+jump*10 -*5 2:left @120,80 click". */
#pragma once

#include "model/game.h"

typedef struct {
    SpInput input;
    int64_t frames;
} SpKeyRun;

/* An array of SpKeyRun. `path` is only for errors. */
GArray *sp_keys_parse(const char *text, const SpGame *game, const char *path, GError **error);
char *sp_keys_format(const GArray *runs, const SpGame *game);

/* Whether a value of --keys is @FILE, and not keys that start with the mouse. */
bool sp_keys_names_file(const char *option);

/* Adds one frame, to the last run if that is the same. */
void sp_keys_append(GArray *runs, SpInput input);
