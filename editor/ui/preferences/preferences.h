/* The user's lasting choices. Each is a property, remembered as soon as it is set, so whatever
 * depends on one follows "notify". */
#pragma once

#include "ui/preferences/recall.h"

#include <glib-object.h>

/* The switches. */
#define SP_PREFERENCE_GRID "grid"
#define SP_PREFERENCE_NEIGHBOURS "neighbours"
#define SP_PREFERENCE_RIGHT_CLICK_ERASES "right-click-erases"
#define SP_PREFERENCE_MUTED "muted"

/* An SpStyle. */
#define SP_PREFERENCE_STYLE "style"

typedef enum {
    SP_STYLE_SYSTEM,
    SP_STYLE_LIGHT,
    SP_STYLE_DARK,
} SpStyle;

#define SP_TYPE_PREFERENCES (sp_preferences_get_type())
G_DECLARE_FINAL_TYPE(SpPreferences, sp_preferences, SP, PREFERENCES, GObject)

/* `recall` must outlast them. */
SpPreferences *sp_preferences_new(SpRecall *recall);

bool sp_preferences_is_on(SpPreferences *preferences, const char *name);
void sp_preferences_toggle(SpPreferences *preferences, const char *name);

SpStyle sp_preferences_style(SpPreferences *preferences);

/* The names are "system", "light" and "dark". Any other changes nothing. */
const char *sp_preferences_style_name(SpPreferences *preferences);
void sp_preferences_choose_style(SpPreferences *preferences, const char *name);
