/* The choices of an enum or flags variable: added, ordered, renamed and removed. */
#pragma once

#include "document/defs/def_variables.h"

#include <adwaita.h>

#define SP_TYPE_CHOICE_LIST (sp_choice_list_get_type())
G_DECLARE_FINAL_TYPE(SpChoiceList, sp_choice_list, SP, CHOICE_LIST, GtkBox)

/* The owner's document must outlast it. `variable` is interned. */
SpChoiceList *sp_choice_list_new(SpVariableOwner owner, const char *variable);

/* Shows the choices as they are now, and hides itself if the variable has none. */
void sp_choice_list_refresh(SpChoiceList *self);
