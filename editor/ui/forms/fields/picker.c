#include "ui/forms/fields/picker.h"

#include "base/words.h"
#include "ui/forms/labels.h"
#include "ui/forms/sources/references.h"
#include "ui/widgets/controls.h"

/* A level can hold thousands of objects: the search reaches the rest. */
#define MOST_ROWS 60
#define SEARCH_ABOVE 8

G_DECLARE_FINAL_TYPE(SpPicker, sp_picker, SP, PICKER, GtkPopover)

struct _SpPicker {
    GtkPopover parent;
    GPtrArray *offers;
    GPtrArray *chosen; /* of names */
    bool several;
    SpPickedFunction picked;
    SpOpenFunction open;
    void *data;
    GtkWidget *search, *scroller, *note;
    GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(SpPicker, sp_picker, GTK_TYPE_POPOVER)

static void show_mark(SpPicker *self, GtkWidget *row)
{
    const SpOffer *offer = g_object_get_data(G_OBJECT(row), "offer");
    bool chosen = g_ptr_array_find_with_equal_func(self->chosen, offer->value, g_str_equal, NULL);

    gtk_widget_set_opacity(g_object_get_data(G_OBJECT(row), "mark"),
                           chosen || offer->opens ? 1 : 0);
}

static void fill(SpPicker *self);

static void open_offer(SpPicker *self, const SpOffer *offer)
{
    g_autoptr(GPtrArray) before = self->offers;

    self->offers = self->open(offer->opens, self->data);
    gtk_widget_set_visible(self->search, TRUE);
    gtk_widget_grab_focus(self->search);
    gtk_editable_set_text(GTK_EDITABLE(self->search), "");
    fill(self);
}

static void on_row_activated(SpPicker *self, GtkWidget *row)
{
    const SpOffer *offer = g_object_get_data(G_OBJECT(row), "offer");
    g_autoptr(GString) text = g_string_new(NULL);
    guint index;

    if (offer->opens != NULL) {
        open_offer(self, offer);
        return;
    }
    if (!self->several) {
        gtk_popover_popdown(GTK_POPOVER(self));
        self->picked(offer->value, self->data);
        return;
    }

    if (g_ptr_array_find_with_equal_func(self->chosen, offer->value, g_str_equal, &index))
        g_ptr_array_remove_index(self->chosen, index);
    else
        g_ptr_array_add(self->chosen, g_strdup(offer->value));
    for (guint i = 0; i < self->chosen->len; i++)
        g_string_append_printf(text, "%s%s", i ? " " : "", (char *)self->chosen->pdata[i]);
    show_mark(self, row);
    self->picked(text->str, self->data);
}

static GtkWidget *new_row(SpPicker *self, SpOffer *offer)
{
    GtkWidget *row = gtk_list_box_row_new();
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *texts = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    GtkWidget *mark =
        gtk_image_new_from_icon_name(offer->opens ? "go-next-symbolic" : "object-select-symbolic");

    gtk_box_append(GTK_BOX(texts), sp_line_label_new(offer->value, NULL));
    if (offer->detail && offer->detail[0])
        gtk_box_append(GTK_BOX(texts), sp_line_label_new(offer->detail, "note"));
    gtk_widget_set_hexpand(texts, TRUE);
    gtk_box_append(GTK_BOX(box), texts);
    gtk_box_append(GTK_BOX(box), mark);
    gtk_list_box_row_set_child(GTK_LIST_BOX_ROW(row), box);
    sp_control_name(row, offer->value);
    g_object_set_data(G_OBJECT(row), "offer", offer);
    g_object_set_data(G_OBJECT(row), "mark", mark);
    show_mark(self, row);
    return row;
}

static void fill(SpPicker *self)
{
    const char *wanted = gtk_editable_get_text(GTK_EDITABLE(self->search));
    guint matches = 0;

    sp_control_clear_list(self->list);
    for (guint i = 0; i < self->offers->len; i++) {
        SpOffer *offer = self->offers->pdata[i];

        if ((sp_text_matches(offer->value, wanted) || sp_text_matches(offer->detail, wanted)) &&
            ++matches <= MOST_ROWS)
            gtk_list_box_append(self->list, new_row(self, offer));
    }
    gtk_label_set_text(GTK_LABEL(self->note),
                       matches ? _("Search to see the rest") : _("Nothing to choose from"));
    gtk_widget_set_visible(self->note, matches == 0 || matches > MOST_ROWS);
    gtk_widget_set_visible(self->scroller, matches > 0);
}

static void pick_first(SpPicker *self)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, 0);

    if (row)
        on_row_activated(self, GTK_WIDGET(row));
}

GtkWidget *sp_picker_new(GPtrArray *offers, bool several, const char *text, SpPickedFunction picked,
                         void *data)
{
    SpPicker *self = g_object_new(sp_picker_get_type(), NULL);
    const char *name;
    size_t length;

    self->offers = offers;
    self->several = several;
    self->picked = picked;
    self->data = data;
    if (!several)
        g_ptr_array_add(self->chosen, g_strdup(text));
    while (several && sp_names_next(&text, &name, &length))
        g_ptr_array_add(self->chosen, g_strndup(name, length));
    gtk_widget_set_visible(self->search, offers->len > SEARCH_ABOVE);
    fill(self);
    return GTK_WIDGET(self);
}

void sp_picker_set_opener(GtkWidget *picker, SpOpenFunction open)
{
    SP_PICKER(picker)->open = open;
}

static void finalize(GObject *object)
{
    g_ptr_array_unref(SP_PICKER(object)->offers);
    g_ptr_array_unref(SP_PICKER(object)->chosen);
    G_OBJECT_CLASS(sp_picker_parent_class)->finalize(object);
}

static void sp_picker_class_init(SpPickerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void sp_picker_init(SpPicker *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);

    self->chosen = g_ptr_array_new_with_free_func(g_free);
    self->search = gtk_search_entry_new();
    self->note = sp_line_label_new("", "note");
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                  "max-content-height", 280, "propagate-natural-height", TRUE,
                                  "child", self->list, NULL);
    sp_control_name(self->search, _("Search the choices"));
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(fill), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(pick_first), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(gtk_popover_popdown), self);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_row_activated), self);

    gtk_box_append(GTK_BOX(box), self->search);
    gtk_box_append(GTK_BOX(box), self->scroller);
    gtk_box_append(GTK_BOX(box), self->note);
    gtk_widget_set_size_request(box, 240, -1);
    gtk_widget_add_css_class(GTK_WIDGET(self), "picker");
    gtk_popover_set_child(GTK_POPOVER(self), box);
}
