/* Shows the context's playtest, and gives it time, keys, gamepads and sound.
 *
 * Signals: "state-changed", when a run starts, pauses, resumes, ends or stops, or a setting of the
 * pane changes; "printed" (const char *line), for a script's print and for errors; "message" (const
 * char *), for the user. */
#pragma once

#include "document/document.h"
#include "ui/context.h"
#include "ui/play/game_view.h"

#include <adwaita.h>

#define SP_TYPE_PLAY_PANE (sp_play_pane_get_type())
G_DECLARE_FINAL_TYPE(SpPlayPane, sp_play_pane, SP, PLAY_PANE, AdwBin)

GtkWidget *sp_play_pane_new(SpContext *context);

/* For a running game. Whatever sets it going also gives the pane the focus. */
void sp_play_pane_toggle_pause(SpPlayPane *self);
void sp_play_pane_play_recording(SpPlayPane *self);
void sp_play_pane_step(SpPlayPane *self);
void sp_play_pane_seek(SpPlayPane *self, int64_t position);
void sp_play_pane_stop(SpPlayPane *self);

/* Running lasts from play to stop, through pauses, wins and errors. */
bool sp_play_pane_is_running(SpPlayPane *self);
bool sp_play_pane_is_paused(SpPlayPane *self);

void sp_play_pane_set_muted(SpPlayPane *self, bool muted);

SpGameOverlays sp_play_pane_overlays(SpPlayPane *self);
void sp_play_pane_set_overlays(SpPlayPane *self, SpGameOverlays overlays);
