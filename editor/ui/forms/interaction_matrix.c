#include "ui/forms/interaction_matrix.h"

#include "base/words.h"
#include "document/defs/game_members.h"
#include "document/defs/interactions.h"
#include "ui/forms/labels.h"
#include "ui/refactor/dialogs.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/prompt.h"

#define NAME _("Name")
#define ROW "sp-row"
#define COLUMN "sp-column"

/* One Def, or all those of a category. */
typedef struct {
    const char *title; /* interned, as are the paths and ids */
    bool is_category;
    GPtrArray *paths, *ids;
    uint64_t by_any, by_all; /* the categories that they affect */
} Row;

struct _SpInteractionMatrix {
    GtkBox parent;
    SpDocument *document;
    GtkScrolledWindow *scroller;
    GtkGrid *grid;
    GPtrArray *rows;
    char *outline; /* names every row and column, to tell when the grid must be built again */
    bool refreshing, stale;
};

G_DEFINE_FINAL_TYPE(SpInteractionMatrix, sp_interaction_matrix, GTK_TYPE_BOX)

static const SpGame *game_of(SpInteractionMatrix *self)
{
    return sp_catalog_game(sp_project_catalog(sp_document_project(self->document), NULL));
}

static void free_row(void *data)
{
    Row *row = data;

    g_ptr_array_unref(row->paths);
    g_ptr_array_unref(row->ids);
    g_free(row);
}

static Row *add_row(GPtrArray *rows, const char *title, bool is_category)
{
    Row *row = g_new(Row, 1);

    *row = (Row){ g_intern_string(title), is_category, g_ptr_array_new(),
                  g_ptr_array_new(),      0,           UINT64_MAX };
    g_ptr_array_add(rows, row);
    return row;
}

static void include(Row *row, const SpInteractor *def)
{
    g_ptr_array_add(row->paths, (void *)g_intern_string(def->type->path));
    g_ptr_array_add(row->ids, (void *)def->type->id);
    row->by_any |= def->affects;
    row->by_all &= def->affects;
}

/* The Defs with no category come last, and only if they affect something. */
static GPtrArray *list_rows(SpInteractionMatrix *self)
{
    const SpGame *game = game_of(self);
    g_autoptr(GArray) defs = sp_interactions_list(sp_document_project(self->document));
    GPtrArray *rows = g_ptr_array_new_with_free_func(free_row);

    for (guint category = 0; category <= game->category_count; category++) {
        bool is_real = category < game->category_count;
        Row *heading = is_real ? add_row(rows, game->categories[category], true) : NULL;

        for (guint i = 0; i < defs->len; i++) {
            const SpInteractor *def = &g_array_index(defs, SpInteractor, i);
            const SpElement *own = sp_element_find(def->type->element, "defaults", NULL, NULL);
            bool acts = def->affects != 0 || (own && sp_element_get(own, "affects"));

            if (is_real ? !(def->categories >> category & 1) : def->categories != 0 || !acts)
                continue;
            heading = heading ? heading : add_row(rows, _("no category"), true);
            include(heading, def);
            include(add_row(rows, def->type->id, false), def);
        }
    }
    return rows;
}

static void on_toggled(SpInteractionMatrix *self, GtkCheckButton *check)
{
    if (self->refreshing)
        return;

    const Row *row = self->rows->pdata[GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(check), ROW))];
    guint category = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(check), COLUMN));
    g_autoptr(GPtrArray) paths = g_ptr_array_ref(row->paths);
    g_autoptr(GPtrArray) ids = g_ptr_array_ref(row->ids);
    bool affected = gtk_check_button_get_active(check);

    sp_document_finish_input(self->document);
    sp_interactions_set(self->document, paths, ids, category, affected);
}

static void on_rename(SpInteractionMatrix *self, GtkWidget *heading)
{
    sp_refactor_dialog_rename_category(GTK_WIDGET(self), self->document,
                                       gtk_widget_get_name(heading));
}

static GtkWidget *new_column_heading(SpInteractionMatrix *self, const char *category)
{
    g_autofree char *verb = g_strdup_printf(_("Rename %s"), category);
    GtkWidget *heading =
        g_object_new(GTK_TYPE_BUTTON, "child", gtk_label_new(category), "name", category, NULL);

    gtk_widget_add_css_class(heading, "flat");
    gtk_widget_set_tooltip_text(heading, verb);
    sp_control_name(heading, verb);
    g_signal_connect_swapped(heading, "clicked", G_CALLBACK(on_rename), self);
    return heading;
}

static void build_row(SpInteractionMatrix *self, guint index)
{
    const SpGame *game = game_of(self);
    const Row *row = self->rows->pdata[index];
    GtkWidget *title =
        g_object_new(GTK_TYPE_LABEL, "label", row->title, "xalign", 0.0, "hexpand", TRUE, NULL);

    gtk_widget_add_css_class(title, row->is_category ? "category" : "def");
    sp_widget_set_style(title, "dim-label", row->ids->len == 0);
    gtk_grid_attach(self->grid, title, 0, (int)index + 1, 1, 1);
    for (guint column = 0; column < game->category_count; column++) {
        g_autofree char *name =
            g_strdup_printf(row->is_category ? _("All %s affects %s") : _("%s affects %s"),
                            row->title, game->categories[column]);
        GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_CENTER,
                                        "tooltip-text", name, "sensitive", row->ids->len > 0, NULL);

        sp_control_name(check, name);
        gtk_widget_add_css_class(check, row->is_category ? "category" : "def");
        g_object_set_data(G_OBJECT(check), ROW, GUINT_TO_POINTER(index));
        g_object_set_data(G_OBJECT(check), COLUMN, GUINT_TO_POINTER(column));
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_toggled), self);
        gtk_grid_attach(self->grid, check, (int)column + 1, (int)index + 1, 1, 1);
    }
}

static void build_grid(SpInteractionMatrix *self)
{
    const SpGame *game = game_of(self);

    self->grid = GTK_GRID(gtk_grid_new());
    gtk_widget_add_css_class(GTK_WIDGET(self->grid), "matrix");
    gtk_grid_attach(self->grid, sp_line_label_new(_("affects →"), "note"), 0, 0, 1, 1);
    for (guint column = 0; column < game->category_count; column++) {
        gtk_grid_attach(self->grid, new_column_heading(self, game->categories[column]),
                        (int)column + 1, 0, 1, 1);
    }
    for (guint index = 0; index < self->rows->len; index++)
        build_row(self, index);
    gtk_scrolled_window_set_child(self->scroller, GTK_WIDGET(self->grid));
}

/* The grid stays while its rows do, so that the focus does too. */
static void refresh(SpInteractionMatrix *self)
{
    g_autoptr(GString) outline = g_string_new(NULL);

    self->stale = false;
    self->refreshing = true;
    g_clear_pointer(&self->rows, g_ptr_array_unref);
    self->rows = list_rows(self);
    for (guint i = 0; i < self->rows->len; i++) {
        const Row *row = self->rows->pdata[i];
        g_string_append_printf(outline, "%d%s\n", row->is_category, row->title);
    }
    if (g_strcmp0(outline->str, self->outline) != 0) {
        g_free(self->outline);
        self->outline = g_strdup(outline->str);
        build_grid(self);
    }

    for (guint i = 0; i < self->rows->len; i++) {
        const Row *row = self->rows->pdata[i];
        for (guint column = 0; column < game_of(self)->category_count; column++) {
            void *check = gtk_grid_get_child_at(self->grid, (int)column + 1, (int)i + 1);
            bool any = row->by_any >> column & 1;
            bool all = any && (row->by_all >> column & 1);

            gtk_check_button_set_active(check, all);
            gtk_check_button_set_inconsistent(check, any && !all);
        }
    }
    self->refreshing = false;
}

/* Once a step is over, and only while it shows. */
static void on_change(const SpChange *change, void *data)
{
    SpInteractionMatrix *self = data;

    self->stale |= change->kind == SP_CHANGE_CATALOG || change->kind == SP_CHANGE_FILES;
    if (change->kind == SP_CHANGE_HISTORY && self->stale && gtk_widget_get_mapped(data))
        refresh(self);
}

static void on_map(SpInteractionMatrix *self)
{
    if (self->stale)
        refresh(self);
}

static bool add_category(SpPrompt *prompt, void *data, GError **error)
{
    g_autofree char *name = sp_prompt_text(prompt, NAME);

    return sp_game_members_add(SP_INTERACTION_MATRIX(data)->document, "category", name, error);
}

static void ask_for_category(SpInteractionMatrix *self)
{
    SpPrompt *prompt = sp_prompt_new(
        GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), _("Add Category"), _("Add"),
        _("Give it to a Def with that Def's category property."), add_category, self);

    sp_document_finish_input(self->document);
    sp_prompt_add_text(prompt, NAME, "");
    gtk_window_present(GTK_WINDOW(prompt));
}

static void dispose(GObject *object)
{
    SpInteractionMatrix *self = SP_INTERACTION_MATRIX(object);

    if (self->document)
        sp_document_unwatch(self->document, on_change, self);
    g_clear_pointer(&self->document, sp_document_unref);
    g_clear_pointer(&self->rows, g_ptr_array_unref);
    g_clear_pointer(&self->outline, g_free);
    G_OBJECT_CLASS(sp_interaction_matrix_parent_class)->dispose(object);
}

static void sp_interaction_matrix_class_init(SpInteractionMatrixClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
}

static void sp_interaction_matrix_init(SpInteractionMatrix *self)
{
    GtkWidget *head = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *heading = sp_control_new_row_label(_("Interactions"));
    GtkWidget *add = sp_control_dress(gtk_button_new(), "sp-plus-symbolic", _("Add Category"));

    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_set_spacing(GTK_BOX(self), 6);
    gtk_widget_add_css_class(GTK_WIDGET(self), "parts");
    gtk_widget_add_css_class(heading, "heading");
    gtk_box_append(GTK_BOX(head), heading);
    gtk_box_append(GTK_BOX(head), add);
    gtk_box_append(GTK_BOX(self), head);
    gtk_box_append(GTK_BOX(self),
                   sp_wrapping_label_new(_("Where a row affects a column, objects of the column's "
                                           "category get enter, interact and leave from it. A "
                                           "category's box changes all of its Defs."),
                                         "note"));
    self->scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "vscrollbar-policy", GTK_POLICY_NEVER, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->scroller), "card");
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->scroller));
    g_signal_connect_swapped(add, "clicked", G_CALLBACK(ask_for_category), self);
    g_signal_connect(self, "map", G_CALLBACK(on_map), NULL);
}

GtkWidget *sp_interaction_matrix_new(SpDocument *document)
{
    SpInteractionMatrix *self = g_object_new(SP_TYPE_INTERACTION_MATRIX, NULL);

    self->document = sp_document_ref(document);
    sp_document_watch(document, on_change, self);
    refresh(self);
    return GTK_WIDGET(self);
}
