#include "ui/code/handlers_page.h"

#include "base/words.h"
#include "code/event_list.h"
#include "code/margin.h"
#include "document/defs/def_edits.h"
#include "ui/code/lua_editor.h"
#include "ui/forms/labels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/prompt.h"

struct _SpHandlersPage {
    AdwBin parent;
    SpDocument *document;
    SpCodePlace place; /* `event` is the chosen one */
    GArray *events;    /* of SpListedEvent, one a row */
    GtkListBox *list;
    GtkWidget *title, *help, *arguments, *add, *remove, *new_message, *hint;
    GtkWidget *editor, *inherited, *inherited_title;
    GtkPaned *split;
    SpCodeView *inherited_code;
    guint pending_update;
};

G_DEFINE_FINAL_TYPE(SpHandlersPage, sp_handlers_page, ADW_TYPE_BIN)

static const SpType *find_type(SpHandlersPage *self)
{
    return sp_def_find_type(sp_document_project(self->document), self->place.file, self->place.id);
}

static const SpListedEvent *event_of(SpHandlersPage *self, GtkListBoxRow *row)
{
    return &g_array_index(self->events, SpListedEvent, gtk_list_box_row_get_index(row));
}

static const SpHandler *find_inherited(SpHandlersPage *self)
{
    const SpType *type = find_type(self);

    return type != NULL && type->prototype != NULL
               ? sp_type_find_handler(type->prototype, self->place.event)
               : NULL;
}

static void show_inherited(SpHandlersPage *self, const SpHandler *handler, bool overridden)
{
    gtk_widget_set_visible(self->inherited, handler != NULL);
    if (handler == NULL)
        return;

    g_autofree char *code = sp_margin_remove(handler->code, NULL);
    g_autofree char *title = g_strdup_printf(overridden ? _("Inherited from %s · proto() runs it")
                                                        : _("Inherited from %s"),
                                             handler->owner->id);
    gtk_label_set_label(GTK_LABEL(self->inherited_title), title);
    sp_code_view_set_text(self->inherited_code, code);
}

static void show_event(SpHandlersPage *self, SpListedEvent event)
{
    bool own = event.handling == SP_HANDLED_HERE;
    bool editable = !self->place.file->builtin && find_type(self) != NULL;
    g_autofree char *help =
        g_strjoin(" ", event.help, event.is_thread ? _("It may wait().") : NULL, NULL);

    self->place.event = event.name;
    sp_lua_editor_show_event(SP_LUA_EDITOR(self->editor), event.name);
    gtk_label_set_label(GTK_LABEL(self->title), event.name);
    sp_label_show_text(self->help, help);
    sp_label_show_text(self->arguments, event.arguments);
    gtk_button_set_label(GTK_BUTTON(self->add),
                         event.handling >= SP_UNHANDLED ? _("Add Handler") : _("Override"));
    gtk_widget_set_visible(self->add, editable && !own);
    gtk_widget_set_visible(self->remove, editable && own);
    gtk_widget_set_visible(self->new_message, editable);
    gtk_widget_set_visible(self->editor, own);
    gtk_widget_set_visible(self->hint, event.handling >= SP_UNHANDLED);
    gtk_widget_set_visible(GTK_WIDGET(self->split), event.handling < SP_UNHANDLED);
    show_inherited(self, find_inherited(self), own);
}

static void row_selected(SpHandlersPage *self, GtkListBoxRow *row)
{
    if (row != NULL && self->events != NULL)
        show_event(self, *event_of(self, row));
}

static void set_heading(GtkListBoxRow *row, GtkListBoxRow *before, void *data)
{
    const char *const headings[] = { _("Own"), _("Inherited"), _("Unused"), _("For Turn Levels") };
    SpHandling handling = event_of(data, row)->handling;
    bool is_first = before == NULL || event_of(data, before)->handling != handling;

    gtk_list_box_row_set_header(
        row, is_first ? sp_line_label_new(headings[handling], "event-heading") : NULL);
}

static bool lists_alike(const GArray *a, const GArray *b)
{
    if (a == NULL || a->len != b->len)
        return false;
    for (guint i = 0; i < a->len; i++) {
        const SpListedEvent *one = &g_array_index(a, SpListedEvent, i);
        const SpListedEvent *other = &g_array_index(b, SpListedEvent, i);

        if (one->name != other->name || one->handling != other->handling)
            return false;
    }
    return true;
}

static void list_events(SpHandlersPage *self, GArray *events)
{
    gtk_list_box_set_header_func(self->list, NULL, NULL, NULL);
    g_clear_pointer(&self->events, g_array_unref);
    sp_control_clear_list(self->list);
    self->events = g_array_ref(events);
    for (guint i = 0; i < events->len; i++) {
        const SpListedEvent *event = &g_array_index(events, SpListedEvent, i);
        GtkWidget *label =
            sp_line_label_new(event->name, event->handling >= SP_UNHANDLED ? "dim-label" : NULL);
        GtkWidget *row =
            g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", label, "tooltip-text", event->help, NULL);

        sp_control_name(row, event->name);
        gtk_list_box_append(self->list, row);
    }
    gtk_list_box_set_header_func(self->list, set_heading, self, NULL);
}

static void update(SpHandlersPage *self)
{
    g_autoptr(GArray) events = sp_event_list_new(
        sp_project_file_catalog(sp_document_project(self->document), self->place.file),
        find_type(self));
    guint chosen = 0;

    g_clear_handle_id(&self->pending_update, g_source_remove);
    for (guint i = 0; i < events->len; i++) {
        if (g_array_index(events, SpListedEvent, i).name == self->place.event)
            chosen = i;
    }
    if (!lists_alike(self->events, events))
        list_events(self, events);
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, (int)chosen));
    show_event(self, g_array_index(events, SpListedEvent, chosen));
}

static gboolean update_when_idle(void *data)
{
    update(data);
    return G_SOURCE_REMOVE;
}

static void document_changed(const SpChange *change, void *data)
{
    SpHandlersPage *self = data;

    if (sp_change_stales_catalog(change) && self->pending_update == 0 &&
        gtk_widget_get_mapped(data))
        self->pending_update = g_idle_add(update_when_idle, self);
}

void sp_handlers_page_go_to(SpHandlersPage *self, const char *event, int line)
{
    self->place.event = event;
    update(self);
    sp_code_view_go_to_line(sp_lua_editor_view(SP_LUA_EDITOR(self->editor)), line);
}

static void add_handler(SpHandlersPage *self)
{
    sp_document_finish_input(self->document);

    g_autofree char *present = sp_code_read(self->place);
    if (present == NULL)
        sp_document_do(self->document, _("Add handler"),
                       sp_edit_set_code(self->place, find_inherited(self) ? "return proto()" : ""));
    sp_handlers_page_go_to(self, self->place.event, 1);
}

static void remove_handler(SpHandlersPage *self)
{
    sp_document_finish_input(self->document);
    sp_document_do(self->document, _("Remove handler"), sp_edit_remove_handler(self->place));
}

static bool add_message(SpPrompt *prompt, void *data, GError **error)
{
    SpHandlersPage *self = data;
    g_autofree char *typed = sp_prompt_text(prompt, _("Name"));
    const char *event = sp_event_name_message(typed, error);

    if (event == NULL)
        return false;
    self->place.event = event;
    add_handler(self);
    return true;
}

static void ask_for_message(SpHandlersPage *self)
{
    SpPrompt *prompt = sp_prompt_new(
        GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), _("New Message"), _("Add"),
        _("An event of your own, which scripts send with o:send(\"#name\")."), add_message, self);

    sp_prompt_add_text(prompt, _("Name"), "");
    gtk_window_present(GTK_WINDOW(prompt));
}

static void map(GtkWidget *widget)
{
    update(SP_HANDLERS_PAGE(widget));
    GTK_WIDGET_CLASS(sp_handlers_page_parent_class)->map(widget);
}

static void dispose(GObject *object)
{
    SpHandlersPage *self = SP_HANDLERS_PAGE(object);

    if (self->document != NULL) {
        sp_document_unwatch(self->document, document_changed, self);
        gtk_list_box_set_header_func(self->list, NULL, NULL, NULL);
    }
    g_clear_handle_id(&self->pending_update, g_source_remove);
    g_clear_pointer(&self->events, g_array_unref);
    g_clear_pointer(&self->document, sp_document_unref);
    G_OBJECT_CLASS(sp_handlers_page_parent_class)->dispose(object);
}

static void sp_handlers_page_class_init(SpHandlersPageClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->map = map;
    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/code/handlers_page.ui");
    gtk_widget_class_bind_template_child(widget, SpHandlersPage, list);
    gtk_widget_class_bind_template_child(widget, SpHandlersPage, title);
    gtk_widget_class_bind_template_child(widget, SpHandlersPage, help);
    gtk_widget_class_bind_template_child(widget, SpHandlersPage, arguments);
    gtk_widget_class_bind_template_child(widget, SpHandlersPage, add);
    gtk_widget_class_bind_template_child(widget, SpHandlersPage, remove);
    gtk_widget_class_bind_template_child(widget, SpHandlersPage, new_message);
    gtk_widget_class_bind_template_child(widget, SpHandlersPage, hint);
    gtk_widget_class_bind_template_child(widget, SpHandlersPage, split);
    gtk_widget_class_bind_template_child(widget, SpHandlersPage, inherited);
    gtk_widget_class_bind_template_child(widget, SpHandlersPage, inherited_title);
    gtk_widget_class_bind_template_callback(widget, row_selected);
    gtk_widget_class_bind_template_callback(widget, add_handler);
    gtk_widget_class_bind_template_callback(widget, remove_handler);
    gtk_widget_class_bind_template_callback(widget, ask_for_message);
}

static void sp_handlers_page_init(SpHandlersPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *sp_handlers_page_new(SpContext *context, SpFile *file, const char *id)
{
    SpHandlersPage *self = g_object_new(SP_TYPE_HANDLERS_PAGE, NULL);

    self->document = sp_document_ref(context->document);
    self->place = (SpCodePlace){ file, g_intern_string(id), "" };
    self->editor = sp_lua_editor_new(context, self->place);
    self->inherited_code = sp_code_view_new("lua", _("Inherited code"));
    gtk_text_view_set_editable(sp_code_view_text_view(self->inherited_code), FALSE);
    gtk_paned_set_start_child(self->split, self->editor);
    gtk_box_append(GTK_BOX(self->inherited), GTK_WIDGET(self->inherited_code));
    sp_document_watch(self->document, document_changed, self);
    return GTK_WIDGET(self);
}
