/* Small things that many panes do with widgets, so that they all do them alike. */
#pragma once

#include "model/project.h"

#include <adwaita.h>

/* The name that assistive tools and tests know a widget by. */
void sp_control_name(GtkWidget *widget, const char *name);
void sp_control_describe(GtkWidget *widget, const char *description);

/* Makes `button` flat and gives it an icon, with `name` as its tooltip too. Returns it. */
GtkWidget *sp_control_dress(GtkWidget *button, const char *icon, const char *name);

/* A label that starts at the left, fills its row and shortens itself to fit. */
GtkWidget *sp_control_new_row_label(const char *text);

/* Dim, wrapped text for an empty pane. */
GtkWidget *sp_control_new_hint(const char *text);

/* For the content of a tab. All tabs share one width, so a wide one, even out of sight, would
 * otherwise take room from the play pane and the inspector. */
GtkWidget *sp_control_scroll_if_narrow(GtkWidget *content);

void sp_control_clear_list(GtkListBox *list);

/* Marks a widget that, like a text field, needs plain keys while the focus is in it. */
void sp_control_claim_keys(GtkWidget *widget);

/* Whether plain keys may be shortcuts just now, in the window of `widget`. */
bool sp_control_keys_are_free(GtkWidget *widget);

/* The `focus` method for a widget of one child whose `grab_focus` passes the focus inwards. GTK's
 * own would call that as Shift+Tab leaves, and so never let it. */
gboolean sp_control_focus_in_child(GtkWidget *widget, GtkDirectionType direction);

void sp_control_show_error(GtkWidget *parent, const char *heading, const GError *error);

const char *sp_file_kind_icon(SpFileKind kind);

/* For showing: valid UTF-8, with the home folder as "~". */
char *sp_path_abbreviate(const char *path);
