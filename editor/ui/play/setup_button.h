/* The button beside Play, and its form: how a play-test starts. The button is lit, and counts the
 * differences, while that is not as a new game. Each project's setup is kept in the recall. */
#pragma once

#include "playtest/setup.h"
#include "ui/context.h"
#include "ui/preferences/recall.h"

#include <adwaita.h>

#define SP_TYPE_SETUP_BUTTON (sp_setup_button_get_type())
G_DECLARE_FINAL_TYPE(SpSetupButton, sp_setup_button, SP, SETUP_BUTTON, AdwBin)

/* Catches up with the project, and with the level that Play would start. `context` and `level` may
 * be NULL. */
void sp_setup_button_show(SpSetupButton *self, SpRecall *recall, SpContext *context, SpFile *level);

void sp_setup_button_open(SpSetupButton *self);

/* The rest need a project. */

SpEntry sp_setup_button_entry(SpSetupButton *self, const SpFile *level);

/* From the running game, or else from the end of the last run. */
void sp_setup_button_take(SpSetupButton *self, SpSetupParts parts);

/* All parts include the entrances. */
void sp_setup_button_forget(SpSetupButton *self, SpSetupParts parts);
