/* The clipboard, duplicating and prefabs. */
#include "base/words.h"
#include "tools/fragments/clipboard.h"
#include "tools/fragments/prefabs.h"
#include "ui/commands/commands.h"
#include "ui/widgets/prompt.h"

#define NAME _("Name")
/* Translators: followed by "The current layer" or "All unlocked layers". */
#define CONTENTS _("Take")

typedef void (*PasteFunction)(SpToolbox *toolbox, const char *text);

/* Another program answers when it likes, and by then the level may have been closed. */
typedef struct {
    SpToolbox *toolbox;
    SpLevelView *view;
    PasteFunction paste;
} Request;

static SpToolbox *toolbox_of(SpWindow *window)
{
    return sp_window_context(window)->toolbox;
}

static SpDocument *document_of(SpWindow *window)
{
    return sp_window_context(window)->document;
}

/* Takes `text`. With NULL, the clipboard keeps what it has. */
static void offer(SpWindow *window, char *text)
{
    if (text != NULL)
        gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
    g_free(text);
}

static void cut(SpWindow *window, GVariant *unused)
{
    offer(window, sp_clipboard_cut(toolbox_of(window), SP_REACH_SELECTION));
}

static void copy(SpWindow *window, GVariant *unused)
{
    offer(window, sp_clipboard_copy(toolbox_of(window), SP_REACH_SELECTION));
}

static void cut_all_layers(SpWindow *window, GVariant *unused)
{
    offer(window, sp_clipboard_cut(toolbox_of(window), SP_REACH_ALL_LAYERS));
}

static void copy_all_layers(SpWindow *window, GVariant *unused)
{
    offer(window, sp_clipboard_copy(toolbox_of(window), SP_REACH_ALL_LAYERS));
}

static void receive(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autofree Request *request = data;
    g_autoptr(SpToolbox) toolbox = request->toolbox;
    g_autoptr(SpLevelView) view = request->view;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);

    if (sp_toolbox_view(toolbox) == view)
        request->paste(toolbox, text);
}

static void request_text(SpWindow *window, PasteFunction paste)
{
    Request *request = g_new(Request, 1);

    *request = (Request){ sp_toolbox_ref(toolbox_of(window)),
                          sp_level_view_ref(sp_window_level_view(window)), paste };
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(window)), NULL, receive,
                                  request);
}

static void paste(SpWindow *window, GVariant *unused)
{
    request_text(window, sp_clipboard_paste);
}

static void paste_in_place(SpWindow *window, GVariant *unused)
{
    request_text(window, sp_clipboard_paste_in_place);
}

static void duplicate(SpWindow *window, GVariant *unused)
{
    sp_duplicate_selection(toolbox_of(window));
}

static bool take_name(SpPrompt *prompt, void *window, GError **error)
{
    g_autofree char *name = sp_prompt_text(prompt, NAME);
    SpReach reach = sp_window_has_cells(window) ? (SpReach)sp_prompt_choice(prompt, CONTENTS)
                                                : SP_REACH_SELECTION;

    if (!sp_prefab_save(toolbox_of(window), reach, name, false, error))
        return false;
    sp_level_view_select_cells(sp_window_level_view(window), NULL);
    sp_toolbox_arm_fragment(toolbox_of(window), NULL, name);
    return true;
}

static void save_prefab(SpWindow *window, GVariant *unused)
{
    const char *const reaches[] = { [SP_REACH_SELECTION] = _("The current layer"),
                                    [SP_REACH_ALL_LAYERS] = _("All unlocked layers"),
                                    NULL };
    sp_document_finish_input(document_of(window));
    g_autoptr(SpLevel) fragment =
        sp_fragment_take(sp_window_level_view(window), SP_REACH_ALL_LAYERS, NULL);
    if (fragment == NULL) {
        sp_window_tell(window, _("Select the objects or tiles for the prefab first"));
        return;
    }

    SpPrompt *prompt =
        sp_prompt_new(GTK_WINDOW(window), _("Save as Prefab"), _("Save"),
                      _("Stamp it into any level from the Prefabs palette."), take_name, window);
    sp_prompt_add_text(prompt, NAME, "");
    if (sp_window_has_cells(window))
        sp_prompt_add_choice(prompt, CONTENTS, reaches, SP_REACH_ALL_LAYERS);
    gtk_window_present(GTK_WINDOW(prompt));
}

static void replace_prefab(SpWindow *window, GVariant *name)
{
    g_autoptr(GError) error = NULL;

    sp_document_finish_input(document_of(window));
    if (sp_prefab_save(toolbox_of(window), SP_REACH_ALL_LAYERS, g_variant_get_string(name, NULL),
                       true, &error))
        return;
    g_autofree char *message =
        g_strdup_printf(_("Cannot replace the prefab: %s"), sp_error_cause(error));
    sp_window_tell(window, message);
}

static bool take_new_name(SpPrompt *prompt, void *old_name, GError **error)
{
    SpWindow *window = SP_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(prompt)));
    SpFile *file = sp_prefab_find(document_of(window), old_name);
    g_autofree char *name = sp_prompt_text(prompt, NAME);
    bool in_hand = g_strcmp0(sp_toolbox_prefab(toolbox_of(window)), old_name) == 0;

    if (file != NULL && !sp_prefab_rename(document_of(window), file, name, error))
        return false;
    if (in_hand)
        sp_toolbox_arm_fragment(toolbox_of(window), NULL, name);
    return true;
}

static void rename_prefab(SpWindow *window, GVariant *parameter)
{
    const char *name = g_intern_string(g_variant_get_string(parameter, NULL));
    SpPrompt *prompt = sp_prompt_new(GTK_WINDOW(window), _("Rename Prefab"), _("Rename"), NULL,
                                     take_new_name, (void *)name);

    sp_prompt_add_text(prompt, NAME, name);
    gtk_window_present(GTK_WINDOW(prompt));
}

static void delete_prefab(SpWindow *window, GVariant *name)
{
    SpFile *file = sp_prefab_find(document_of(window), g_variant_get_string(name, NULL));
    if (file == NULL)
        return;

    g_autofree char *message =
        g_strdup_printf(_("Deleted the prefab “%s”. Undo brings it back."), file->name);
    if (g_strcmp0(sp_toolbox_prefab(toolbox_of(window)), file->name) == 0)
        sp_toolbox_drop_fragment(toolbox_of(window));
    sp_prefab_delete(document_of(window), file);
    sp_window_tell(window, message);
}

static const SpCommand commands[] = {
    { "cut", N_("Cut"), "<Control>x", cut, sp_window_has_level, .yields_keys = true },
    { "copy", N_("Copy"), "<Control>c", copy, sp_window_has_level, .yields_keys = true },
    { "cut-all-layers", N_("Cut the selected cells from all layers"), "<Control><Shift>x",
      cut_all_layers, sp_window_has_level, .yields_keys = true },
    { "copy-all-layers", N_("Copy the selected cells from all layers"), "<Control><Shift>c",
      copy_all_layers, sp_window_has_level, .yields_keys = true },
    { "paste", N_("Paste"), "<Control>v", paste, sp_window_has_level, .yields_keys = true },
    { "paste-in-place", N_("Paste in place"), "<Control><Shift>v", paste_in_place,
      sp_window_has_level, .yields_keys = true },
    { "duplicate", N_("Duplicate the selection"), "<Control>d", duplicate, sp_window_has_level,
      .yields_keys = true },
    { "save-prefab", N_("Save the selection as a prefab"), "<Control><Shift>b", save_prefab,
      sp_window_has_level },
    { "replace-prefab", N_("Replace a prefab with the selection"), NULL, replace_prefab,
      sp_window_has_level, .parameter_type = "s" },
    { "rename-prefab", N_("Rename a prefab"), NULL, rename_prefab, sp_window_has_project,
      .parameter_type = "s" },
    { "delete-prefab", N_("Delete a prefab"), NULL, delete_prefab, sp_window_has_project,
      .parameter_type = "s" },
};

const SpCommandGroup sp_reuse_commands = { N_("Clipboard and prefabs"), commands,
                                           G_N_ELEMENTS(commands) };
