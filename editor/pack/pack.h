/* Makes a folder that plays a saved project on a Linux machine without Setpiece. It opens the
 * project for itself, so any thread may call it. */
#pragma once

#include "model/problem.h"

/* `stage` is a static text. Returning false cancels, with G_IO_ERROR_CANCELLED. */
typedef bool (*SpPackProgress)(void *data, const char *stage, double fraction);

typedef struct {
    const char *project; /* its folder, its game.xml or one of its levels */
    const char *folder;  /* missing, empty or an earlier pack */
    SpPackProgress progress;
    void *data;
} SpPackRequest;

/* `notes` gets the project's problems and the pack's own warnings. A failure changes nothing. */
bool sp_pack_game(const SpPackRequest *request, SpProblems *notes, GError **error);

/* Whether a pack of the project in `project_folder` may go to `folder`. */
bool sp_pack_check_folder(const char *project_folder, const char *folder, GError **error);
