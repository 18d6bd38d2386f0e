#include "ui/application.h"

struct _SpApplication {
    AdwApplication parent;
    SpRecall *recall;
    SpPreferences *preferences;
};

G_DEFINE_FINAL_TYPE(SpApplication, sp_application, ADW_TYPE_APPLICATION)

/* Each pane keeps its style beside its code. `folder` ends with a slash. */
static void load_styles(const char *folder)
{
    g_auto(GStrv) names = g_resources_enumerate_children(folder, 0, NULL);

    for (char **name = names; name != NULL && *name != NULL; name++) {
        g_autofree char *path = g_strconcat(folder, *name, NULL);

        if (g_str_has_suffix(path, "/")) {
            load_styles(path);
        } else if (g_str_has_suffix(path, ".css")) {
            g_autoptr(GtkCssProvider) style = gtk_css_provider_new();

            gtk_css_provider_load_from_resource(style, path);
            gtk_style_context_add_provider_for_display(gdk_display_get_default(),
                                                       GTK_STYLE_PROVIDER(style),
                                                       GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
        }
    }
}

/* Through each window's own close, which asks about unsaved work. */
static void quit(GSimpleAction *action, GVariant *parameter, void *data)
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(data));

    for (GList *window = windows; window != NULL; window = window->next)
        gtk_window_close(window->data);
}

static void apply_style(SpPreferences *preferences)
{
    static const AdwColorScheme schemes[] = {
        [SP_STYLE_SYSTEM] = ADW_COLOR_SCHEME_DEFAULT,
        [SP_STYLE_LIGHT] = ADW_COLOR_SCHEME_FORCE_LIGHT,
        [SP_STYLE_DARK] = ADW_COLOR_SCHEME_FORCE_DARK,
    };

    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       schemes[sp_preferences_style(preferences)]);
}

static void startup(GApplication *application)
{
    /* A dock's Quit looks for this action. */
    static const GActionEntry actions[] = { { "quit", quit } };
    SpApplication *self = SP_APPLICATION(application);

    G_APPLICATION_CLASS(sp_application_parent_class)->startup(application);
    gtk_icon_theme_add_resource_path(gtk_icon_theme_get_for_display(gdk_display_get_default()),
                                     "/setpiece/icons");
    gtk_window_set_default_icon_name(SP_APPLICATION_ID);
    load_styles("/setpiece/ui/");

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    g_signal_connect(self->preferences, "notify::" SP_PREFERENCE_STYLE, G_CALLBACK(apply_style),
                     NULL);
    apply_style(self->preferences);
}

static void finalize(GObject *object)
{
    g_object_unref(SP_APPLICATION(object)->preferences);
    sp_recall_free(SP_APPLICATION(object)->recall);
    G_OBJECT_CLASS(sp_application_parent_class)->finalize(object);
}

static void sp_application_class_init(SpApplicationClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    G_APPLICATION_CLASS(class)->startup = startup;
}

static void sp_application_init(SpApplication *self)
{
    self->recall = sp_recall_new();
    self->preferences = sp_preferences_new(self->recall);
}

SpApplication *sp_application_new(void)
{
    return g_object_new(SP_TYPE_APPLICATION, "application-id", SP_APPLICATION_ID, "flags",
                        G_APPLICATION_NON_UNIQUE, NULL);
}

SpRecall *sp_application_recall(SpApplication *application)
{
    return application->recall;
}

SpPreferences *sp_application_preferences(SpApplication *application)
{
    return application->preferences;
}
