#include "ui/code/completer.h"

#include "code/completion.h"
#include "document/defs/def_edits.h"

#include <gtksourceview/gtksource.h>

#define BRIEF_HELP 44 /* characters */

G_DECLARE_FINAL_TYPE(SpProposal, sp_proposal, SP, PROPOSAL, GObject)

struct _SpProposal {
    GObject parent;
    GArray *all; /* keeps `completion` alive */
    const SpCompletion *completion;
};

G_DEFINE_FINAL_TYPE_WITH_CODE(SpProposal, sp_proposal, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void finalize_proposal(GObject *object)
{
    g_array_unref(SP_PROPOSAL(object)->all);
    G_OBJECT_CLASS(sp_proposal_parent_class)->finalize(object);
}

static void sp_proposal_class_init(SpProposalClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize_proposal;
}

static void sp_proposal_init(SpProposal *self)
{
}

G_DECLARE_FINAL_TYPE(SpCompleter, sp_completer, SP, COMPLETER, GObject)

struct _SpCompleter {
    GObject parent;
    SpDocument *document;
    SpCodePlace place;
};

static GtkTextIter find_cursor(GtkTextBuffer *buffer)
{
    GtkTextIter cursor;

    gtk_text_buffer_get_iter_at_mark(buffer, &cursor, gtk_text_buffer_get_insert(buffer));
    return cursor;
}

static GArray *complete_at(SpCompleter *self, const GtkTextIter *cursor)
{
    SpProject *project = sp_document_project(self->document);
    SpCodePlace place = self->place;
    GtkTextIter start = *cursor;

    gtk_text_iter_set_line_offset(&start, 0);
    g_autofree char *line = gtk_text_iter_get_text(&start, cursor);
    return sp_complete(sp_project_file_catalog(project, place.file),
                       place.id != NULL ? sp_def_find_type(project, place.file, place.id) : NULL,
                       line);
}

static GtkTextBuffer *buffer_of(GtkSourceCompletionContext *context)
{
    return GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));
}

static void refilter(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GListModel *model)
{
    GtkTextIter cursor = find_cursor(buffer_of(context));
    g_autoptr(GArray) all = complete_at(SP_COMPLETER(provider), &cursor);
    g_autoptr(GPtrArray) proposals = g_ptr_array_new_with_free_func(g_object_unref);

    for (guint i = 0; i < all->len; i++) {
        SpProposal *proposal = g_object_new(sp_proposal_get_type(), NULL);

        proposal->all = g_array_ref(all);
        proposal->completion = &g_array_index(all, SpCompletion, i);
        g_ptr_array_add(proposals, proposal);
    }
    g_list_store_splice(G_LIST_STORE(model), 0, g_list_model_get_n_items(model), proposals->pdata,
                        proposals->len);
}

static GListModel *populate(GtkSourceCompletionProvider *provider,
                            GtkSourceCompletionContext *context, GError **error)
{
    GListModel *model = G_LIST_MODEL(g_list_store_new(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL));

    refilter(provider, context, model);
    return model;
}

static gboolean is_trigger(GtkSourceCompletionProvider *provider, const GtkTextIter *iter,
                           gunichar character)
{
    return g_utf8_strchr(".:\"'#", -1, character) != NULL;
}

/* The chosen proposal's help is shown whole, under the list. */
static void show_briefly(GtkSourceCompletionCell *cell, const char *help)
{
    glong length = g_utf8_strlen(help, -1);
    g_autofree char *start = g_utf8_substring(help, 0, MIN(length, BRIEF_HELP));
    g_autofree char *brief = g_strconcat(start, length > BRIEF_HELP ? "…" : "", NULL);

    gtk_source_completion_cell_set_text(cell, brief);
}

static void display(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                    GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell)
{
    const SpCompletion *completion = SP_PROPOSAL(proposal)->completion;
    GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column(cell);
    g_autofree char *title = g_strconcat(completion->name, completion->parameters, NULL);

    if (column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT)
        gtk_source_completion_cell_set_text(cell, title);
    else if (column == GTK_SOURCE_COMPLETION_COLUMN_AFTER)
        show_briefly(cell, completion->help);
    else if (column == GTK_SOURCE_COMPLETION_COLUMN_COMMENT)
        gtk_source_completion_cell_set_text(cell, completion->help);
    else
        gtk_source_completion_cell_set_text(cell, NULL);
}

static void activate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GtkSourceCompletionProposal *proposal)
{
    const SpCompletion *completion = SP_PROPOSAL(proposal)->completion;
    g_autofree char *name = g_strdup(completion->name);
    GtkTextBuffer *buffer = buffer_of(context);
    GtkTextIter end = find_cursor(buffer);
    GtkTextIter start = end;

    gtk_text_iter_backward_chars(&start, completion->typed);
    gtk_text_buffer_delete(buffer, &start, &end);
    gtk_text_buffer_insert(buffer, &start, name, -1);
}

static void provider_init(GtkSourceCompletionProviderInterface *interface)
{
    interface->populate = populate;
    interface->refilter = refilter;
    interface->is_trigger = is_trigger;
    interface->display = display;
    interface->activate = activate;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(SpCompleter, sp_completer, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                    provider_init))

static void finalize_completer(GObject *object)
{
    sp_document_unref(SP_COMPLETER(object)->document);
    G_OBJECT_CLASS(sp_completer_parent_class)->finalize(object);
}

static void sp_completer_class_init(SpCompleterClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize_completer;
}

static void sp_completer_init(SpCompleter *self)
{
}

void sp_completer_attach(GtkTextView *view, SpDocument *document, SpCodePlace place)
{
    GtkSourceCompletion *completion = gtk_source_view_get_completion(GTK_SOURCE_VIEW(view));
    SpCompleter *self = g_object_new(sp_completer_get_type(), NULL);

    self->document = sp_document_ref(document);
    self->place = place;
    g_object_set(completion, "show-icons", FALSE, "page-size", 8, NULL);
    gtk_source_completion_add_provider(completion, GTK_SOURCE_COMPLETION_PROVIDER(self));
    g_object_unref(self);
}
