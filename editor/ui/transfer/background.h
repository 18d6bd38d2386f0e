/* Runs an import or an export off the main thread, with a spinner in the window's header bar.
 * Quitting waits for it, so that no file is left half written. */
#pragma once

#include "ui/widgets/progress.h"
#include "ui/window/window.h"

typedef struct {
    void *job;
    bool (*work)(void *job, GError **error); /* on the other thread */
    /* `error` is NULL on success. Not called if the window has been closed meanwhile. */
    void (*finish)(SpWindow *window, void *job, const GError *error);
    void (*free)(void *job);
    SpProgress *progress; /* freed when the work ends; or NULL */
} SpBackground;

void sp_background_start(SpWindow *window, const char *what, SpBackground background);
