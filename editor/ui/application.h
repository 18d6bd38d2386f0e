/* The program as the desktop sees it: its style, its icons and what all its windows share.
 * Each launch is a process of its own, so a crash in one never costs another's work. */
#pragma once

#include "ui/preferences/preferences.h"

#include <adwaita.h>

#define SP_APPLICATION_ID "org.setpiece.Setpiece"

#define SP_TYPE_APPLICATION (sp_application_get_type())
G_DECLARE_FINAL_TYPE(SpApplication, sp_application, SP, APPLICATION, AdwApplication)

SpApplication *sp_application_new(void);
SpRecall *sp_application_recall(SpApplication *application);
SpPreferences *sp_application_preferences(SpApplication *application);
