#include "ui/preferences/preferences_window.h"

#include "base/words.h"
#include "ui/widgets/controls.h"

#define BOTH_WAYS (G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE)

static AdwPreferencesGroup *add_group(AdwPreferencesPage *page, const char *title)
{
    AdwPreferencesGroup *group = g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

    adw_preferences_page_add(page, group);
    return group;
}

static void add_style(AdwPreferencesGroup *group, SpPreferences *preferences)
{
    const char *const titles[] = {
        [SP_STYLE_SYSTEM] = _("Follow the System"),
        [SP_STYLE_LIGHT] = _("Light"),
        [SP_STYLE_DARK] = _("Dark"),
        NULL,
    };
    g_autoptr(GtkStringList) choices = gtk_string_list_new(titles);
    GtkWidget *row = g_object_new(ADW_TYPE_COMBO_ROW, "title", _("Style"), "model", choices, NULL);

    g_object_bind_property(preferences, SP_PREFERENCE_STYLE, row, "selected", BOTH_WAYS);
    adw_preferences_group_add(group, row);
}

static void add_switch(AdwPreferencesGroup *group, SpPreferences *preferences, const char *name,
                       const char *title, const char *subtitle)
{
    GtkWidget *toggle =
        g_object_new(GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, "can-focus", FALSE, NULL);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, NULL);

    sp_control_name(toggle, title);
    g_object_bind_property(preferences, name, toggle, "active", BOTH_WAYS);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), toggle);
    adw_action_row_set_activatable_widget(ADW_ACTION_ROW(row), toggle);
    adw_preferences_group_add(group, row);
}

void sp_preferences_window_present(GtkWindow *parent, SpPreferences *preferences)
{
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    AdwPreferencesGroup *appearance = add_group(page, _("Appearance"));
    AdwPreferencesGroup *canvas = add_group(page, _("Canvas"));
    AdwPreferencesGroup *playing = add_group(page, _("Playing"));

    add_style(appearance, preferences);
    add_switch(canvas, preferences, SP_PREFERENCE_GRID, _("Show the Grid"),
               _("Lines between the cells, unless they would be too close"));
    add_switch(canvas, preferences, SP_PREFERENCE_NEIGHBOURS, _("Show Neighbouring Levels"),
               _("The rest of the zone, drawn pale around the level"));
    add_switch(canvas, preferences, SP_PREFERENCE_RIGHT_CLICK_ERASES, _("Right-Click Erases Tiles"),
               _("Otherwise it takes them up as the stamp"));
    add_switch(playing, preferences, SP_PREFERENCE_MUTED, _("Mute the Game"),
               _("No sound or music from the play pane"));

    AdwPreferencesWindow *window =
        g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "title", _("Preferences"), "transient-for",
                     parent, "destroy-with-parent", TRUE, "search-enabled", FALSE, "default-width",
                     560, "default-height", 560, NULL);
    adw_preferences_window_add(window, page);
    gtk_window_present(GTK_WINDOW(window));
}
