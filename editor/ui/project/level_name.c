#include "ui/project/level_name.h"

#include "base/words.h"
#include "document/levels/level_steps.h"

#define NAME_ROW _("Name")
#define ZONE_ROW _("Zone (optional)")

void sp_level_name_add_rows(SpPrompt *prompt, const char *name)
{
    g_autofree char *zone = sp_levels_zone_of(name);

    sp_prompt_add_text(prompt, NAME_ROW, sp_levels_short_name(name));
    sp_prompt_add_text(prompt, ZONE_ROW, zone);
}

char *sp_level_name_read(SpPrompt *prompt)
{
    g_autofree char *name = sp_prompt_text(prompt, NAME_ROW);
    g_autofree char *zone = sp_prompt_text(prompt, ZONE_ROW);

    if (*zone == '\0' || strchr(name, '/') != NULL)
        return g_steal_pointer(&name);
    return g_strconcat(zone, "/", name, NULL);
}

void sp_level_name_open(SpPrompt *prompt, const char *path)
{
    gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(GTK_WINDOW(prompt))),
                               "win.open-file", "s", path);
}
