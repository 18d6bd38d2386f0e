/* The banner over a game that has ended or failed, with the ways to go on. */
#pragma once

#include "playtest/playtest.h"

#include <gtk/gtk.h>

#define SP_TYPE_OUTCOME_BANNER (sp_outcome_banner_get_type())
G_DECLARE_FINAL_TYPE(SpOutcomeBanner, sp_outcome_banner, SP, OUTCOME_BANNER, GtkBox)

/* Shows or hides it. `playtest` may be NULL, and is borrowed until the next call. */
void sp_outcome_banner_show(SpOutcomeBanner *self, SpPlaytest *playtest);

/* Presses its main button. */
void sp_outcome_banner_go_on(SpOutcomeBanner *self);
