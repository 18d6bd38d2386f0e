#include "ui/project/level_dialogs.h"

#include "base/words.h"
#include "document/levels/level_steps.h"
#include "refactor/refactor.h"
#include "ui/project/level_name.h"
#include "ui/refactor/preview.h"

#define ZONE_ROW _("Zone")
#define MOST_LISTED 6

typedef struct {
    SpDocument *document;
    SpFile *file;
    char *zone;
    char *warned; /* the name that was last warned about, or NULL */
} Question;

static void free_question(void *data)
{
    Question *question = data;

    g_free(question->zone);
    g_free(question->warned);
    g_free(question);
}

static Question *new_question(SpDocument *document, SpFile *file)
{
    return g_memdup2(&(Question){ document, file }, sizeof(Question));
}

static void present(void *dialog, Question *question)
{
    g_object_set_data_full(dialog, "sp-question", question, free_question);
    gtk_window_present(dialog);
}

static void add_list(GString *text, const char *heading, const GPtrArray *lines)
{
    if (lines->len > 0)
        g_string_append_printf(text, "\n\n%s", heading);
    for (guint i = 0; i < MIN(lines->len, MOST_LISTED); i++) {
        const SpPlanLine *line = lines->pdata[i];
        g_string_append_printf(text, "\n• %s: %s", line->path, line->text);
    }
    if (lines->len > MOST_LISTED)
        g_string_append_printf(text,
                               P_("\n• and %u more", "\n• and %u more", lines->len - MOST_LISTED),
                               lines->len - MOST_LISTED);
}

static char *describe_links(const Question *question, const char *opening, const char *heading)
{
    g_autoptr(SpPlan) links = sp_plan_find_level_links(question->document, question->file);
    g_autoptr(GString) text = g_string_new(opening);

    add_list(text, heading, sp_plan_changes(links));
    add_list(text, _("Check these yourself; they name it in Lua or cannot be read:"),
             sp_plan_mentions(links));
    return g_utf8_make_valid(text->str, -1);
}

/* Refuses once if the level would lose sight of a Def that it uses. */
static bool check_move(Question *question, const char *name, GError **error)
{
    const char *lost =
        sp_levels_def_left_behind(sp_document_project(question->document), question->file, name);

    if (lost == NULL || g_strcmp0(question->warned, name) == 0)
        return true;
    g_free(question->warned);
    question->warned = g_strdup(name);
    return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                   "this level uses “%s”, which only its present zone has. Confirm again to go "
                   "ahead all the same.",
                   lost);
}

static bool duplicate(SpPrompt *prompt, void *data, GError **error)
{
    Question *question = data;
    g_autofree char *name = sp_level_name_read(prompt);
    const SpFile *copy = check_move(question, name, error)
                             ? sp_levels_duplicate(question->document, question->file, name, error)
                             : NULL;

    if (copy != NULL)
        sp_level_name_open(prompt, copy->path);
    return copy != NULL;
}

void sp_level_dialog_duplicate(GtkWindow *parent, SpDocument *document, SpFile *file)
{
    Question *question = new_question(document, file);
    g_autofree char *name = sp_levels_next_name(sp_document_project(document), file->name);
    SpPrompt *prompt =
        sp_prompt_new(parent, _("Duplicate Level"), _("Duplicate"), NULL, duplicate, question);

    sp_level_name_add_rows(prompt, name);
    present(prompt, question);
}

static SpPlan *plan_rename(SpPrompt *prompt, void *data, GError **error)
{
    const Question *question = data;
    g_autofree char *name = sp_level_name_read(prompt);

    return sp_plan_rename_level(question->document, question->file, name, error);
}

static bool rename_level(SpPrompt *prompt, void *data, GError **error)
{
    g_autofree char *name = sp_level_name_read(prompt);

    return check_move(data, name, error) && sp_preview_accept(prompt, data, error);
}

void sp_level_dialog_rename(GtkWindow *parent, SpDocument *document, SpFile *file)
{
    Question *question = new_question(document, file);
    SpPrompt *prompt = sp_prompt_new(
        parent, _("Rename or Move Level"), _("Rename"),
        _("Levels are played in name order, unless one names its next."), rename_level, question);

    sp_level_name_add_rows(prompt, file->name);
    sp_preview_attach(prompt, plan_rename, question);
    present(prompt, question);
}

static void delete_level(Question *question)
{
    sp_levels_delete(question->document, question->file);
}

void sp_level_dialog_delete(GtkWindow *parent, SpDocument *document, SpFile *file)
{
    Question *question = new_question(document, file);
    g_autofree char *heading = g_strdup_printf(_("Delete “%s”?"), file->name);
    g_autofree char *body = describe_links(
        question, _("Its file and its own Defs go when you save. Undo brings them back."),
        _("These will lead nowhere:"));
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, body));

    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "delete", _("_Delete"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "delete", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(dialog, "cancel");
    g_signal_connect_swapped(dialog, "response::delete", G_CALLBACK(delete_level), question);
    present(dialog, question);
}

static SpPlan *plan_zone(SpPrompt *prompt, void *data, GError **error)
{
    const Question *question = data;
    g_autofree char *name = sp_prompt_text(prompt, ZONE_ROW);

    return sp_plan_rename_zone(question->document, question->zone, name, error);
}

void sp_zone_dialog_rename(GtkWindow *parent, SpDocument *document, const char *zone)
{
    Question *question = new_question(document, NULL);
    SpPrompt *prompt =
        sp_prompt_new(parent, _("Rename Zone"), _("Rename"), _("Its levels and Defs move along."),
                      sp_preview_accept, question);

    question->zone = g_strdup(zone);
    sp_prompt_add_text(prompt, ZONE_ROW, zone);
    sp_preview_attach(prompt, plan_zone, question);
    present(prompt, question);
}
