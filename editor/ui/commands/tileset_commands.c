/* Making and deleting tilesets, and showing what their tiles stop. */
#include "ui/commands/commands.h"

#include "base/words.h"
#include "document/edits.h"
#include "document/sheets/tileset_steps.h"
#include "ui/tileset/new_tileset.h"
#include "ui/widgets/chooser.h"

#define MOST_USERS_NAMED 12

static void image_chosen(GtkWindow *window, const char *path)
{
    sp_new_tileset_present(window, sp_window_context(SP_WINDOW(window)), path,
                           sp_window_show_created);
}

static void new_tileset(SpWindow *window, GVariant *unused)
{
    static const char *const endings[] = { "png", "jpg", "jpeg", NULL };

    sp_choose_file(GTK_WINDOW(window), _("Choose the Tileset’s Image"), _("Images"), endings,
                   image_chosen);
}

/* That of the current tab, or NULL. */
static SpFile *tileset_at_hand(SpWindow *window)
{
    SpFile *file = sp_window_current_file(window);

    return file != NULL && file->kind == SP_FILE_TILESET && !file->builtin ? file : NULL;
}

static bool has_tileset(SpWindow *window)
{
    return tileset_at_hand(window) != NULL;
}

static void delete_confirmed(SpWindow *window)
{
    if (has_tileset(window))
        sp_document_do(sp_window_context(window)->document, _("Delete tileset"),
                       sp_edit_remove_file(tileset_at_hand(window)));
}

static char *describe_users(const GPtrArray *users)
{
    if (users->len == 0)
        return g_strdup(_("No level uses it. Its image stays in the project."));

    GString *text = g_string_new(_("Its tiles will be missing from:\n"));
    for (guint i = 0; i < MIN(users->len, MOST_USERS_NAMED); i++) {
        const SpFile *file = users->pdata[i];

        g_string_append_printf(text, "\n%s", file->kind == SP_FILE_LEVEL ? file->name : file->path);
    }
    if (users->len > MOST_USERS_NAMED)
        g_string_append_printf(text,
                               P_("\nand %u more", "\nand %u more", users->len - MOST_USERS_NAMED),
                               users->len - MOST_USERS_NAMED);
    return g_string_free(text, FALSE);
}

static void delete_tileset(SpWindow *window, GVariant *unused)
{
    SpContext *context = sp_window_context(window);
    const char *name = tileset_at_hand(window)->name;
    g_autoptr(GPtrArray) users = sp_tileset_users(sp_context_project(context), name);
    g_autofree char *heading = g_strdup_printf(_("Delete the Tileset “%s”?"), name);
    g_autofree char *body = describe_users(users);
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(window), heading, body));

    sp_document_finish_input(context->document);
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "delete", _("_Delete"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "delete", ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_swapped(dialog, "response::delete", G_CALLBACK(delete_confirmed), window);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void toggle_collision(SpWindow *window, GVariant *unused)
{
    SpToolbox *toolbox = sp_window_context(window)->toolbox;
    SpToolOptions options = sp_toolbox_options(toolbox);

    options.show_collision = !options.show_collision;
    sp_toolbox_set_options(toolbox, options);
}

static GVariant *collision_shown(SpWindow *window)
{
    SpContext *context = sp_window_context(window);

    return g_variant_new_boolean(context != NULL &&
                                 sp_toolbox_options(context->toolbox).show_collision);
}

static const SpCommand commands[] = {
    { "new-tileset", N_("New tileset"), NULL, new_tileset, sp_window_has_project },
    { "delete-tileset", N_("Delete the tileset"), NULL, delete_tileset, has_tileset },
    { "show-collision", N_("Show tile collision"), NULL, toggle_collision, sp_window_has_level,
      .state = collision_shown },
};

const SpCommandGroup sp_tileset_commands = { N_("Tilesets"), commands, G_N_ELEMENTS(commands) };
