#include "ui/refactor/dialogs.h"

#include "base/words.h"
#include "model/values/variable.h"
#include "refactor/refactor.h"
#include "ui/refactor/preview.h"

#include <string.h>

#define NAME_ROW _("New name")
/* Translators: followed by which levels can use the Def, such as "The whole game". */
#define SCOPE_ROW _("Seen by")
#define FOLDER_ROW _("Folder (optional)")
#define PARENT_ROW _("Inside")
#define TYPE_ROW _("New type")
#define VALUES_ROW _("Values that no longer fit")
#define PLACEMENTS_ROW _("Where it is placed")

#define VALUE_FATES ((const char *[]){ _("Keep them in the files"), _("Drop them"), NULL })

typedef struct Question Question;

/* `type` is the question's Def as it now is, or NULL if it is about none. */
typedef SpPlan *(*Planner)(const Question *question, const SpType *type, GError **error);

struct Question {
    SpDocument *document;
    SpPrompt *prompt;
    Planner planner;
    char *scope;
    const char *id;           /* interned; may be NULL */
    const char *tileset_path; /* interned; NULL unless it is about a variable of tiles */
    char *member, *choice;
    GPtrArray *options; /* of text: what each entry of a drop-down stands for */
};

static void free_question(void *data)
{
    Question *question = data;

    sp_document_unref(question->document);
    g_ptr_array_unref(question->options);
    g_free(question->scope);
    g_free(question->member);
    g_free(question->choice);
    g_free(question);
}

static const SpCatalog *catalog_of(const Question *question)
{
    return sp_project_catalog(sp_document_project(question->document), question->scope);
}

static SpVariableHome home_of(const Question *question, const SpType *type)
{
    const SpProject *project = sp_document_project(question->document);
    const char *path = question->tileset_path;

    return (SpVariableHome){ question->document, type,
                             path != NULL ? sp_project_find_path(project, path) : NULL };
}

static SpPlan *make_plan(SpPrompt *prompt, void *data, GError **error)
{
    const Question *question = data;
    const SpType *type =
        question->id != NULL ? sp_catalog_find_type(catalog_of(question), question->id) : NULL;

    if (question->id != NULL && type == NULL) {
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "the Def “%s” is gone", question->id);
        return NULL;
    }
    if (question->tileset_path != NULL && home_of(question, type).tileset == NULL) {
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "%s is gone", question->tileset_path);
        return NULL;
    }
    return question->planner(question, type, error);
}

/* `title_format` has a %s for the `subject`. */
static Question *ask(GtkWidget *parent, SpDocument *document, const SpType *type,
                     const char *title_format, const char *subject, const char *verb,
                     Planner planner)
{
    Question *question = g_new0(Question, 1);
    const SpFile *file =
        type != NULL ? sp_project_find_path(sp_document_project(document), type->path) : NULL;
    g_autofree char *title = g_strdup_printf(title_format, subject);

    question->document = sp_document_ref(document);
    question->planner = planner;
    question->scope = g_strdup(file != NULL ? file->scope : "");
    question->id = type != NULL ? type->id : NULL;
    question->member = g_strdup(subject);
    question->options = g_ptr_array_new_with_free_func(g_free);
    question->prompt = sp_prompt_new(GTK_WINDOW(gtk_widget_get_root(parent)), title, verb, NULL,
                                     sp_preview_accept, NULL);
    g_object_set_data_full(G_OBJECT(question->prompt), "sp-question", question, free_question);
    return question;
}

static Question *ask_of_owner(GtkWidget *parent, SpVariableOwner owner, const char *title_format,
                              const char *subject, const char *verb, Planner planner)
{
    SpProject *project = sp_document_project(owner.document);
    const SpType *type = owner.id != NULL ? sp_def_find_type(project, owner.file, owner.id) : NULL;
    Question *question = ask(parent, owner.document, type, title_format, subject, verb, planner);

    if (owner.file->kind == SP_FILE_TILESET)
        question->tileset_path = g_intern_string(owner.file->path);
    return question;
}

static void present(Question *question)
{
    sp_document_finish_input(question->document);
    sp_preview_attach(question->prompt, make_plan, question);
    gtk_window_present(GTK_WINDOW(question->prompt));
}

static void present_rename(Question *question, const char *name)
{
    sp_prompt_add_text(question->prompt, NAME_ROW, name);
    present(question);
}

static SpPlan *rename_def(const Question *question, const SpType *type, GError **error)
{
    g_autofree char *name = sp_prompt_text(question->prompt, NAME_ROW);

    return sp_plan_rename_def(question->document, type, name, error);
}

void sp_refactor_dialog_rename_def(GtkWidget *parent, SpDocument *document, const SpType *type)
{
    const char *own_id = sp_element_get(type->element, "id");

    present_rename(
        ask(parent, document, type, _("Rename Def “%s”"), type->id, _("Rename"), rename_def),
        own_id != NULL ? own_id : type->id);
}

static SpPlan *delete_def(const Question *question, const SpType *type, GError **error)
{
    return sp_plan_delete_def(question->document, type,
                              sp_prompt_choice(question->prompt, PLACEMENTS_ROW) == 1, error);
}

void sp_refactor_dialog_delete_def(GtkWidget *parent, SpDocument *document, const SpType *type)
{
    const char *const fates[] = { _("Keep the objects"), _("Remove the objects"), NULL };
    Question *question =
        ask(parent, document, type, _("Delete Def “%s”"), type->id, _("Delete"), delete_def);

    sp_prompt_add_choice(question->prompt, PLACEMENTS_ROW, fates, 0);
    present(question);
}

static const char *chosen_option(const Question *question, const char *row)
{
    guint index = sp_prompt_choice(question->prompt, row);

    return index < question->options->len ? question->options->pdata[index] : "";
}

static SpPlan *move_def(const Question *question, const SpType *type, GError **error)
{
    g_autofree char *inner = sp_prompt_text(question->prompt, FOLDER_ROW);
    g_autofree char *folder = g_build_path("/", chosen_option(question, SCOPE_ROW), inner, NULL);

    return sp_plan_move_def(question->document, type, folder, error);
}

/* Takes both texts. */
static void offer_scope(Question *question, GStrvBuilder *labels, char *label, char *folder)
{
    g_autofree char *taken = label;

    if (g_ptr_array_find_with_equal_func(question->options, folder, g_str_equal, NULL)) {
        g_free(folder);
        return;
    }
    g_strv_builder_add(labels, taken);
    g_ptr_array_add(question->options, folder);
}

static GStrv offer_scopes(Question *question)
{
    g_autoptr(GStrvBuilder) labels = g_strv_builder_new();

    offer_scope(question, labels, g_strdup(_("The whole game")), g_strdup("objects/"));
    for (const char *const *name = sp_catalog_level_names(catalog_of(question)); *name != NULL;
         name++) {
        for (const char *end = strchr(*name, '/'); end != NULL; end = strchr(end + 1, '/')) {
            int length = (int)(end - *name);
            offer_scope(question, labels, g_strdup_printf(_("Zone %.*s"), length, *name),
                        g_strdup_printf("levels/%.*s/objects/", length, *name));
        }
        offer_scope(question, labels, g_strdup_printf(_("Level %s"), *name),
                    g_strdup_printf("levels/%s.objects/", *name));
    }
    return g_strv_builder_end(labels);
}

void sp_refactor_dialog_move_def(GtkWidget *parent, SpDocument *document, const SpType *type)
{
    Question *question =
        ask(parent, document, type, _("Move Def “%s”"), type->id, _("Move"), move_def);
    g_auto(GStrv) labels = offer_scopes(question);
    const char *inner = "";
    guint present_scope = 0;

    for (guint i = 0; i < question->options->len; i++) {
        if (g_str_has_prefix(type->path, question->options->pdata[i])) {
            present_scope = i;
            inner = type->path + strlen(question->options->pdata[i]);
        }
    }
    g_autofree char *folder = g_path_get_dirname(inner);
    sp_prompt_add_choice(question->prompt, SCOPE_ROW, (const char *const *)labels, present_scope);
    sp_prompt_add_text(question->prompt, FOLDER_ROW, g_str_equal(folder, ".") ? "" : folder);
    present(question);
}

static SpPlan *nest_def(const Question *question, const SpType *type, GError **error)
{
    const SpType *outer =
        sp_catalog_find_type(catalog_of(question), chosen_option(question, PARENT_ROW));

    if (outer != NULL)
        return sp_plan_nest_def(question->document, type, outer, error);
    sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "there is no other Def to nest it in");
    return NULL;
}

void sp_refactor_dialog_nest_def(GtkWidget *parent, SpDocument *document, const SpType *type)
{
    Question *question =
        ask(parent, document, type, _("Nest Def “%s”"), type->id, _("Nest"), nest_def);
    const GPtrArray *types = sp_catalog_types(catalog_of(question));
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *inside = g_strconcat(type->id, ".", NULL);

    for (guint i = 0; i < types->len; i++) {
        const SpType *other = types->pdata[i];
        if (other->builtin || other->id == type->id || g_str_has_prefix(other->id, inside))
            continue;
        g_ptr_array_add(question->options, g_strdup(other->id));
        g_strv_builder_add(builder, other->id);
    }
    g_auto(GStrv) labels = g_strv_builder_end(builder);
    sp_prompt_add_choice(question->prompt, PARENT_ROW, (const char *const *)labels, 0);
    present(question);
}

static SpPlan *rename_variable(const Question *question, const SpType *type, GError **error)
{
    g_autofree char *name = sp_prompt_text(question->prompt, NAME_ROW);

    return sp_plan_rename_variable(home_of(question, type), question->member, name, error);
}

void sp_refactor_dialog_rename_variable(GtkWidget *parent, SpVariableOwner owner,
                                        const char *variable)
{
    present_rename(ask_of_owner(parent, owner, _("Rename Variable “%s”"), variable, _("Rename"),
                                rename_variable),
                   variable);
}

static SpPlan *remove_variable(const Question *question, const SpType *type, GError **error)
{
    return sp_plan_remove_variable(home_of(question, type), question->member,
                                   sp_prompt_choice(question->prompt, VALUES_ROW) == 1, error);
}

void sp_refactor_dialog_remove_variable(GtkWidget *parent, SpVariableOwner owner,
                                        const char *variable)
{
    Question *question = ask_of_owner(parent, owner, _("Remove Variable “%s”"), variable,
                                      _("Remove"), remove_variable);

    sp_prompt_add_choice(question->prompt, VALUES_ROW, VALUE_FATES, 0);
    present(question);
}

static SpPlan *retype_variable(const Question *question, const SpType *type, GError **error)
{
    return sp_plan_retype_variable(home_of(question, type), question->member,
                                   (SpValueType)sp_prompt_choice(question->prompt, TYPE_ROW),
                                   sp_prompt_choice(question->prompt, VALUES_ROW) == 1, error);
}

void sp_refactor_dialog_retype_variable(GtkWidget *parent, SpVariableOwner owner,
                                        const char *variable, SpValueType new_type)
{
    Question *question = ask_of_owner(parent, owner, _("Change the Type of “%s”"), variable,
                                      _("Change"), retype_variable);

    sp_prompt_add_choice(question->prompt, TYPE_ROW,
                         sp_table_find(sp_variable_table(), "type")->choices, new_type);
    sp_prompt_add_choice(question->prompt, VALUES_ROW, VALUE_FATES, 0);
    present(question);
}

static SpPlan *rename_choice(const Question *question, const SpType *type, GError **error)
{
    g_autofree char *name = sp_prompt_text(question->prompt, NAME_ROW);

    return sp_plan_rename_choice(home_of(question, type), question->member, question->choice, name,
                                 error);
}

void sp_refactor_dialog_rename_choice(GtkWidget *parent, SpVariableOwner owner,
                                      const char *variable, const char *choice)
{
    Question *question =
        ask_of_owner(parent, owner, _("Rename Choice “%s”"), choice, _("Rename"), rename_choice);

    question->choice = question->member;
    question->member = g_strdup(variable);
    present_rename(question, choice);
}

static SpPlan *remove_choice(const Question *question, const SpType *type, GError **error)
{
    return sp_plan_remove_choice(home_of(question, type), question->member, question->choice,
                                 sp_prompt_choice(question->prompt, VALUES_ROW) == 1, error);
}

void sp_refactor_dialog_remove_choice(GtkWidget *parent, SpVariableOwner owner,
                                      const char *variable, const char *choice)
{
    Question *question =
        ask_of_owner(parent, owner, _("Remove Choice “%s”"), choice, _("Remove"), remove_choice);

    question->choice = question->member;
    question->member = g_strdup(variable);
    sp_prompt_add_choice(question->prompt, VALUES_ROW, VALUE_FATES, 0);
    present(question);
}

static SpPlan *rename_animation(const Question *question, const SpType *type, GError **error)
{
    g_autofree char *name = sp_prompt_text(question->prompt, NAME_ROW);

    return sp_plan_rename_animation(question->document, type, question->member, name, error);
}

void sp_refactor_dialog_rename_animation(GtkWidget *parent, SpDocument *document,
                                         const SpType *type, const char *animation)
{
    present_rename(ask(parent, document, type, _("Rename Animation “%s”"), animation, _("Rename"),
                       rename_animation),
                   animation);
}

static SpPlan *rename_category(const Question *question, const SpType *type, GError **error)
{
    g_autofree char *name = sp_prompt_text(question->prompt, NAME_ROW);

    return sp_plan_rename_category(question->document, question->member, name, error);
}

void sp_refactor_dialog_rename_category(GtkWidget *parent, SpDocument *document,
                                        const char *category)
{
    present_rename(ask(parent, document, NULL, _("Rename Category “%s”"), category, _("Rename"),
                       rename_category),
                   category);
}

static SpPlan *rename_action(const Question *question, const SpType *type, GError **error)
{
    g_autofree char *name = sp_prompt_text(question->prompt, NAME_ROW);

    return sp_plan_rename_action(question->document, question->member, name, error);
}

void sp_refactor_dialog_rename_action(GtkWidget *parent, SpDocument *document, const char *action)
{
    present_rename(
        ask(parent, document, NULL, _("Rename Action “%s”"), action, _("Rename"), rename_action),
        action);
}
