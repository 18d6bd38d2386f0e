#include "ui/project/new_level.h"

#include "base/words.h"
#include "document/levels/level_steps.h"
#include "format/project_files.h"
#include "ui/project/level_name.h"

#define ZONE_ROW _("Zone")
/* Translators: followed by "In real time" or "In turns, on a board". */
#define MODE_ROW _("Played")
#define FIRST_ROW _("Its first level")

static const struct {
    const char *setting, *title, *usual;
} sizes[] = {
    { "width", N_("Width in tiles"), "40" },
    { "height", N_("Height in tiles"), "14" },
    { "tile_width", N_("Tile width in pixels"), "16" },
    { "tile_height", N_("Tile height in pixels"), "16" },
};

static const SpFile *level_at_hand(SpContext *context)
{
    const SpLevelView *view = sp_toolbox_view(context->toolbox);

    return view != NULL ? sp_level_view_file(view) : NULL;
}

/* The next level is usually like the one at hand. NULL if that does not set it. */
static const char *setting_at_hand(SpContext *context, const char *name)
{
    const SpFile *file = level_at_hand(context);

    return file != NULL ? sp_attributes_get(&file->level->attributes, name) : NULL;
}

static SpLevel *new_level(SpPrompt *prompt, SpContext *context, GError **error)
{
    g_autoptr(SpLevel) level = sp_level_new(1, 1);

    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autofree char *text = sp_prompt_text(prompt, _(sizes[i].title));

        sp_attributes_set(&level->attributes, sizes[i].setting, text);
    }
    if (sp_prompt_choice(prompt, MODE_ROW) == SP_MODE_TURNS)
        sp_attributes_set(&level->attributes, "mode", "turns");
    sp_attributes_set(&level->attributes, "background", setting_at_hand(context, "background"));
    if (!sp_level_refresh(level, error))
        return NULL;
    sp_level_insert_layer(level, NULL, -1, sp_layer_new(level, SP_LAYER_TILES, "ground"));
    sp_level_insert_layer(level, NULL, -1, sp_layer_new(level, SP_LAYER_OBJECTS, "main"));
    return g_steal_pointer(&level);
}

static bool create(SpPrompt *prompt, SpContext *context, const char *name, GError **error)
{
    SpLevel *level = new_level(prompt, context, error);
    const SpFile *file =
        level != NULL ? sp_levels_add(context->document, name, level, error) : NULL;

    if (file != NULL)
        sp_level_name_open(prompt, file->path);
    return file != NULL;
}

static bool create_level(SpPrompt *prompt, void *context, GError **error)
{
    g_autofree char *name = sp_level_name_read(prompt);

    return create(prompt, context, name, error);
}

static bool create_zone(SpPrompt *prompt, void *context, GError **error)
{
    g_autofree char *zone = sp_prompt_text(prompt, ZONE_ROW);
    g_autofree char *first = sp_prompt_text(prompt, FIRST_ROW);
    g_autofree char *name = g_strconcat(zone, "/", first, NULL);

    if (*zone == '\0')
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "type a name for the zone");
    return create(prompt, context, name, error);
}

/* That of the level at hand if it is in the same zone as `name`, or else of one that is. */
static SpMode mode_near(SpContext *context, const char *name)
{
    SpProject *project = sp_context_project(context);
    const GPtrArray *files = sp_project_files(project);
    const SpFile *at_hand = level_at_hand(context);
    g_autofree char *zone = g_path_get_dirname(name);
    SpFile *neighbour = NULL;

    for (guint i = 0; i < files->len && (neighbour == NULL || neighbour != at_hand); i++) {
        SpFile *file = files->pdata[i];
        g_autofree char *own = file->kind == SP_FILE_LEVEL ? g_path_get_dirname(file->name) : NULL;

        if (g_strcmp0(own, zone) == 0)
            neighbour = file;
    }

    const SpLevel *level =
        neighbour != NULL ? sp_project_load_level(project, neighbour, NULL) : NULL;
    if (level == NULL && at_hand != NULL)
        level = at_hand->level;
    return level != NULL ? level->settings.mode : SP_MODE_REALTIME;
}

static void present_with_sizes(SpPrompt *prompt, SpContext *context, const char *name)
{
    const char *const modes[] = { _("In real time"), _("In turns, on a board"), NULL };

    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        const char *text = setting_at_hand(context, sizes[i].setting);

        sp_prompt_add_text(prompt, _(sizes[i].title), text != NULL ? text : sizes[i].usual);
    }
    sp_prompt_add_choice(prompt, MODE_ROW, modes, mode_near(context, name));
    gtk_window_present(GTK_WINDOW(prompt));
}

static void present_after(GtkWindow *parent, SpContext *context, const char *previous)
{
    g_autofree char *name = sp_levels_next_name(sp_context_project(context), previous);
    SpPrompt *prompt =
        sp_prompt_new(parent, _("New Level"), _("Create"), NULL, create_level, context);

    sp_level_name_add_rows(prompt, name);
    present_with_sizes(prompt, context, name);
}

void sp_new_level_present(GtkWindow *parent, SpContext *context)
{
    const SpFile *previous = level_at_hand(context);

    present_after(parent, context, previous != NULL ? previous->name : "0");
}

void sp_new_level_present_in(GtkWindow *parent, SpContext *context, const char *zone)
{
    g_autofree char *previous = g_strconcat(zone, "/0", NULL);

    present_after(parent, context, previous);
}

void sp_new_zone_present(GtkWindow *parent, SpContext *context)
{
    SpPrompt *prompt = sp_prompt_new(
        parent, _("New Zone"), _("Create"),
        _("A zone is a folder of levels, and can have Defs of its own."), create_zone, context);

    sp_prompt_add_text(prompt, ZONE_ROW, "");
    sp_prompt_add_text(prompt, FIRST_ROW, "1");
    present_with_sizes(prompt, context,
                       level_at_hand(context) != NULL ? level_at_hand(context)->name : "1");
}
