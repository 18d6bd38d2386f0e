/* What the editor remembers between runs: pane sizes, recent projects, and each project's tabs and
 * views. It lives in the user's state folder, never in a project, and losing it costs no work.
 * Every change is merged into the file at once, so several editors can run side by side. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct SpRecall SpRecall;

/* A topic groups keys. Any text will do for either: a project's topic is its folder. */
#define SP_RECALL_WINDOW "window"

SpRecall *sp_recall_new(void);
void sp_recall_free(SpRecall *recall);

/* NULL if nothing of that GVariant type is remembered. */
GVariant *sp_recall_get(SpRecall *recall, const char *topic, const char *key, const char *type);
void sp_recall_set(SpRecall *recall, const char *topic, const char *key, GVariant *value);

char *sp_recall_text(SpRecall *recall, const char *topic, const char *key); /* or NULL */
void sp_recall_set_text(SpRecall *recall, const char *topic, const char *key, const char *text);

/* Project folders, the latest first. */
GStrv sp_recall_recent_projects(SpRecall *recall);
void sp_recall_add_recent_project(SpRecall *recall, const char *folder);
void sp_recall_remove_recent_project(SpRecall *recall, const char *folder);
void sp_recall_clear_recent_projects(SpRecall *recall);
