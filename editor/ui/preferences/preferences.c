#include "ui/preferences/preferences.h"

#define STYLE_KEY "color-scheme"

/* A switch's property has its index here, plus one, as its id. */
static const struct {
    const char *name;
    bool at_first;
} switches[] = {
    { SP_PREFERENCE_GRID, true },
    { SP_PREFERENCE_NEIGHBOURS, true },
    { SP_PREFERENCE_RIGHT_CLICK_ERASES, false },
    { SP_PREFERENCE_MUTED, false },
};

enum {
    PROPERTY_STYLE = G_N_ELEMENTS(switches) + 1,
};

static const char *const style_names[] = {
    [SP_STYLE_SYSTEM] = "system",
    [SP_STYLE_LIGHT] = "light",
    [SP_STYLE_DARK] = "dark",
};

struct _SpPreferences {
    GObject parent;
    SpRecall *recall;
    bool on[G_N_ELEMENTS(switches)];
    SpStyle style;
};

G_DEFINE_FINAL_TYPE(SpPreferences, sp_preferences, G_TYPE_OBJECT)

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *property)
{
    const SpPreferences *self = SP_PREFERENCES(object);

    if (id == PROPERTY_STYLE)
        g_value_set_uint(value, self->style);
    else
        g_value_set_boolean(value, self->on[id - 1]);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *property)
{
    SpPreferences *self = SP_PREFERENCES(object);

    if (id == PROPERTY_STYLE) {
        self->style = g_value_get_uint(value);
        sp_recall_set_text(self->recall, SP_RECALL_WINDOW, STYLE_KEY, style_names[self->style]);
    } else {
        self->on[id - 1] = g_value_get_boolean(value);
        sp_recall_set(self->recall, SP_RECALL_WINDOW, property->name,
                      g_variant_new_boolean(self->on[id - 1]));
    }
}

static void sp_preferences_class_init(SpPreferencesClass *class)
{
    const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
    GObjectClass *object = G_OBJECT_CLASS(class);

    object->get_property = get_property;
    object->set_property = set_property;
    for (guint i = 0; i < G_N_ELEMENTS(switches); i++)
        g_object_class_install_property(
            object, i + 1,
            g_param_spec_boolean(switches[i].name, NULL, NULL, switches[i].at_first, flags));
    g_object_class_install_property(object, PROPERTY_STYLE,
                                    g_param_spec_uint(SP_PREFERENCE_STYLE, NULL, NULL, 0,
                                                      G_N_ELEMENTS(style_names) - 1,
                                                      SP_STYLE_SYSTEM, flags));
}

static void sp_preferences_init(SpPreferences *self)
{
}

static SpStyle find_style(const char *name, SpStyle otherwise)
{
    for (guint i = 0; i < G_N_ELEMENTS(style_names); i++) {
        if (g_strcmp0(name, style_names[i]) == 0)
            return i;
    }
    return otherwise;
}

SpPreferences *sp_preferences_new(SpRecall *recall)
{
    SpPreferences *self = g_object_new(SP_TYPE_PREFERENCES, NULL);
    g_autofree char *style = sp_recall_text(recall, SP_RECALL_WINDOW, STYLE_KEY);

    self->recall = recall;
    self->style = find_style(style, SP_STYLE_SYSTEM);
    for (guint i = 0; i < G_N_ELEMENTS(switches); i++) {
        g_autoptr(GVariant) value = sp_recall_get(recall, SP_RECALL_WINDOW, switches[i].name, "b");

        self->on[i] = value != NULL ? g_variant_get_boolean(value) : switches[i].at_first;
    }
    return self;
}

bool sp_preferences_is_on(SpPreferences *preferences, const char *name)
{
    gboolean on = FALSE;

    g_object_get(preferences, name, &on, NULL);
    return on;
}

void sp_preferences_toggle(SpPreferences *preferences, const char *name)
{
    g_object_set(preferences, name, !sp_preferences_is_on(preferences, name), NULL);
}

SpStyle sp_preferences_style(SpPreferences *preferences)
{
    return preferences->style;
}

const char *sp_preferences_style_name(SpPreferences *preferences)
{
    return style_names[preferences->style];
}

void sp_preferences_choose_style(SpPreferences *preferences, const char *name)
{
    g_object_set(preferences, SP_PREFERENCE_STYLE, find_style(name, preferences->style), NULL);
}
