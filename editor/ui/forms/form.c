#include "ui/forms/form.h"

#include "base/words.h"
#include "ui/forms/labels.h"
#include "ui/forms/outline.h"
#include "ui/widgets/controls.h"

/* Rows and headings are all children of the form itself: moving one among its siblings keeps the
 * focus, where a new parent would lose it. */
struct _SpForm {
    GtkBox parent;
    SpFormStyle style;
    SpFormSource *source;
    GHashTable *rows;     /* a property's name to its SpFormRow */
    GHashTable *headings; /* a key for the group to its label */
    GtkWidget *advanced, *advanced_note, *no_match;
    char *filter;
    guint pending_update;
};

G_DEFINE_FINAL_TYPE(SpForm, sp_form, GTK_TYPE_BOX)

/* One pass of putting children in their order. */
typedef struct {
    SpForm *form;
    GtkWidget *last;
    GHashTable *placed;
} Layout;

static void place(Layout *layout, GtkWidget *widget)
{
    if (!gtk_widget_get_parent(widget) || gtk_widget_get_prev_sibling(widget) != layout->last)
        gtk_widget_insert_after(widget, GTK_WIDGET(layout->form), layout->last);
    gtk_widget_set_visible(widget, TRUE);
    g_hash_table_add(layout->placed, widget);
    layout->last = widget;
}

/* GTK complains of an entry that goes away without having lost the focus. */
static void release_focus(GtkWidget *widget)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;

    if (focus && gtk_widget_is_ancestor(focus, widget))
        gtk_root_set_focus(root, NULL);
}

static void place_heading(Layout *layout, const SpOutlineEntry *entry)
{
    g_autofree char *key = g_strconcat(entry->advanced ? "+" : "-", entry->group, NULL);
    GtkWidget *heading = g_hash_table_lookup(layout->form->headings, key);

    if (!heading) {
        heading = sp_line_label_new(_(entry->group), "group");
        g_hash_table_insert(layout->form->headings, g_steal_pointer(&key), heading);
    }
    place(layout, heading);
}

static void place_row(Layout *layout, const SpProperty *property)
{
    SpForm *self = layout->form;
    SpFormRow *row = g_hash_table_lookup(self->rows, property->name);

    if (row && !sp_form_row_suits(row, property)) {
        sp_form_row_bind(row, NULL);
        release_focus(GTK_WIDGET(row));
        gtk_box_remove(GTK_BOX(self), GTK_WIDGET(row));
        row = NULL;
    }
    if (!row) {
        row = sp_form_row_new(property, sp_form_source_scope(self->source).catalog, self->style);
        g_hash_table_insert(self->rows, g_strdup(property->name), row);
    }
    sp_form_row_bind(row, self->source);
    place(layout, GTK_WIDGET(row));
}

static bool passes_filter(const SpForm *self, const SpOutlineEntry *entry)
{
    return sp_text_matches(entry->property->name, self->filter) ||
           sp_text_matches(_(entry->group), self->filter) ||
           (strlen(self->filter) > 3 && sp_text_matches(_(entry->property->help), self->filter));
}

static void place_rows(Layout *layout, const GArray *outline, bool advanced)
{
    const char *group = NULL;

    for (guint i = 0; i < outline->len; i++) {
        const SpOutlineEntry *entry = &g_array_index(outline, SpOutlineEntry, i);

        if (entry->advanced != advanced)
            continue;
        if (entry->group != group && entry->group[0])
            place_heading(layout, entry);
        group = entry->group;
        place_row(layout, entry->property);
    }
}

/* With no fold between them, a group's ordinary and advanced rows share one heading. */
static void place_matches(Layout *layout, const GArray *outline)
{
    g_autoptr(GHashTable) groups = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < outline->len; i++) {
        const SpOutlineEntry *first = &g_array_index(outline, SpOutlineEntry, i);

        if (!passes_filter(layout->form, first) || !g_hash_table_add(groups, (void *)first->group))
            continue;
        if (first->group[0])
            place_heading(layout, first);
        for (guint j = i; j < outline->len; j++) {
            const SpOutlineEntry *entry = &g_array_index(outline, SpOutlineEntry, j);

            if (entry->group == first->group && passes_filter(layout->form, entry))
                place_row(layout, entry->property);
        }
    }
}

/* What is set must not go unseen for being folded away, so the fold counts it. */
static void place_fold(Layout *layout, const GArray *outline)
{
    SpForm *self = layout->form;
    guint count = 0;
    guint set = 0;

    for (guint i = 0; i < outline->len; i++) {
        const SpOutlineEntry *entry = &g_array_index(outline, SpOutlineEntry, i);

        if (entry->advanced) {
            g_auto(SpFormValue) value = sp_form_source_get(self->source, entry->property);

            count++;
            set += value.own;
        }
    }

    /* Translators: how many of the folded properties have a value. */
    g_autofree char *note = set ? g_strdup_printf(P_("%u set", "%u set", set), set) : NULL;
    sp_label_show_text(self->advanced_note, note);
    if (count > 0)
        place(layout, self->advanced);
}

static void hide_the_rest(const Layout *layout)
{
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(layout->form));

    for (; child; child = gtk_widget_get_next_sibling(child)) {
        if (g_hash_table_contains(layout->placed, child) || !gtk_widget_get_visible(child))
            continue;
        if (SP_IS_FORM_ROW(child))
            sp_form_row_bind(SP_FORM_ROW(child), NULL);
        release_focus(child);
        gtk_widget_set_visible(child, FALSE);
    }
}

static void update(SpForm *self)
{
    g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);
    Layout layout = { .form = self, .placed = placed };
    bool filtered = self->filter[0] != '\0';

    g_clear_handle_id(&self->pending_update, g_source_remove);
    if (self->source) {
        g_autoptr(GArray) outline = sp_form_outline(self->source);

        if (filtered) {
            place_matches(&layout, outline);
        } else {
            place_rows(&layout, outline, false);
            place_fold(&layout, outline);
            if (gtk_expander_get_expanded(GTK_EXPANDER(self->advanced)))
                place_rows(&layout, outline, true);
        }
        if (filtered && !layout.last)
            place(&layout, self->no_match);
    }
    hide_the_rest(&layout);
}

static void update_when_idle(gpointer data)
{
    SpForm *self = data;

    self->pending_update = 0;
    update(self);
}

/* A form out of sight catches up when it is mapped. */
static void queue_update(SpForm *self)
{
    if (self->pending_update || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    self->pending_update = g_idle_add_once(update_when_idle, self);
    g_source_set_priority(g_main_context_find_source_by_id(NULL, self->pending_update),
                          G_PRIORITY_HIGH_IDLE);
}

void sp_form_refresh(SpForm *self)
{
    queue_update(self);
}

static void finish(SpForm *self)
{
    g_autoptr(GList) rows = g_hash_table_get_values(self->rows);

    for (GList *row = rows; row; row = row->next)
        sp_form_row_finish(row->data);
}

static void on_change(const SpChange *change, void *data)
{
    if (change->kind == SP_CHANGE_FINISHING)
        finish(data);
    else if (change->kind != SP_CHANGE_CELLS && change->kind != SP_CHANGE_HISTORY)
        queue_update(data);
}

static void drop_source(SpForm *self)
{
    g_autoptr(GList) rows = g_hash_table_get_values(self->rows);

    for (GList *row = rows; row; row = row->next)
        sp_form_row_bind(row->data, NULL);
    if (self->source)
        sp_document_unwatch(self->source->document, on_change, self);
    g_clear_pointer(&self->source, sp_form_source_free);
}

void sp_form_set_source(SpForm *self, SpFormSource *source)
{
    finish(self);
    drop_source(self);
    self->source = source;
    if (source)
        sp_document_watch(source->document, on_change, self);
    queue_update(self);
}

static void on_filter_changed(SpForm *self, GtkEditable *entry)
{
    g_free(self->filter);
    self->filter = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
    queue_update(self);
}

void sp_form_follow_filter(SpForm *self, GtkEditable *entry)
{
    g_signal_connect_object(entry, "changed", G_CALLBACK(on_filter_changed), self,
                            G_CONNECT_SWAPPED);
}

static void clear_filter(GtkEditable *entry)
{
    gtk_editable_set_text(entry, "");
}

GtkWidget *sp_form_filter_new(void)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Filter"),
                                    "max-width-chars", 4, "width-chars", 4, "hexpand", TRUE, NULL);

    sp_control_name(entry, _("Filter properties"));
    gtk_widget_add_css_class(entry, "form-filter");
    g_signal_connect(entry, "stop-search", G_CALLBACK(clear_filter), NULL);
    return entry;
}

SpForm *sp_form_new(SpFormStyle style)
{
    SpForm *self = g_object_new(SP_TYPE_FORM, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

    self->style = style;
    gtk_widget_add_css_class(GTK_WIDGET(self), style == SP_FORM_WIDE ? "wide" : "narrow");
    return self;
}

static void map(GtkWidget *widget)
{
    update(SP_FORM(widget));
    GTK_WIDGET_CLASS(sp_form_parent_class)->map(widget);
}

static void dispose(GObject *object)
{
    SpForm *self = SP_FORM(object);

    drop_source(self);
    g_clear_handle_id(&self->pending_update, g_source_remove);
    g_hash_table_remove_all(self->rows);
    G_OBJECT_CLASS(sp_form_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    SpForm *self = SP_FORM(object);

    g_hash_table_unref(self->rows);
    g_hash_table_unref(self->headings);
    g_free(self->filter);
    G_OBJECT_CLASS(sp_form_parent_class)->finalize(object);
}

static void sp_form_class_init(SpFormClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->map = map;
}

static void sp_form_init(SpForm *self)
{
    GtkWidget *title = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);

    self->rows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->headings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    self->filter = g_strdup("");
    self->no_match = sp_wrapping_label_new(_("No property matches the filter."), "no-match");
    self->advanced_note = gtk_label_new(NULL);
    gtk_widget_add_css_class(self->advanced_note, "accent");
    gtk_box_append(GTK_BOX(title), gtk_label_new(_("Advanced")));
    gtk_box_append(GTK_BOX(title), self->advanced_note);
    self->advanced = g_object_new(GTK_TYPE_EXPANDER, "label-widget", title, NULL);
    sp_control_name(self->advanced, _("Advanced"));
    g_signal_connect_swapped(self->advanced, "notify::expanded", G_CALLBACK(queue_update), self);

    gtk_box_append(GTK_BOX(self), self->advanced);
    gtk_box_append(GTK_BOX(self), self->no_match);
    gtk_widget_add_css_class(GTK_WIDGET(self), "form");
}
