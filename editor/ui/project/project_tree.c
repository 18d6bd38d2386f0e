#include "ui/project/project_tree.h"

#include "base/words.h"
#include "document/defs/def_steps.h"
#include "ui/defs/def_menu.h"
#include "ui/defs/image_drop.h"
#include "ui/project/tree_menus.h"
#include "ui/project/tree_rows.h"
#include "ui/widgets/context_menu.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/stand_in.h"

/* Kept on the row of a zone and on those of its levels, interned. */
#define ZONE "sp-zone"
#define ROW_HEIGHT 25 /* as in style.css */

typedef struct {
    SpFileKind kind;
    const char *title;
    const char *empty; /* what to do when there are none */
    const char *add_title;
    const char *add_action;
} Section;

static const Section sections[] = {
    { SP_FILE_LEVEL, N_("Levels"), N_("Press + to add a level"), N_("New level"), "win.new-level" },
    { SP_FILE_DEF, N_("Objects"), N_("Press + or drop an image here"), N_("New object"),
      "win.new-def" },
    { SP_FILE_TILESET, N_("Tilesets"), N_("Press + or drop an image here"), N_("New tileset"),
      "win.new-tileset" },
    { SP_FILE_FONT, N_("Fonts"), N_("Press + to use a sheet of letters"), N_("New font"),
      "win.new-font" },
    { SP_FILE_SCRIPT, N_("Scripts"), N_("Press + to share Lua"), N_("New script"),
      "win.new-script" },
};

/* Items of one zone whose rows have not been made. Owned by the row that stands in for them. */
typedef struct {
    SpProjectTree *tree;
    guint section, first, end;
} Batch;

struct _SpProjectTree {
    AdwBin parent;
    SpContext *context;
    GtkListBox *lists[G_N_ELEMENTS(sections)];
    GArray *items[G_N_ELEMENTS(sections)]; /* of SpTreeItem; NULL while out of date */
    GArray *rows;                          /* of files, that have been made so far */
    GHashTable *folded;                    /* zones, interned */
    char *current;
    guint relisting; /* while the rows are out of date */
};

G_DEFINE_FINAL_TYPE(SpProjectTree, sp_project_tree, ADW_TYPE_BIN)

static void update_marks(SpProjectTree *self)
{
    for (guint i = 0; i < self->rows->len; i++)
        sp_tree_row_update_marks(&g_array_index(self->rows, SpTreeRow, i), self->context->document,
                                 self->current);
}

static GtkWidget *new_file_row(SpProjectTree *self, const SpTreeItem *item)
{
    SpTreeRow row = sp_tree_row_new(item);

    g_array_append_val(self->rows, row);
    return row.widget;
}

static void show_folding(SpProjectTree *self, GtkListBox *list)
{
    GtkListBoxRow *row;

    for (int i = 0; (row = gtk_list_box_get_row_at_index(list, i)) != NULL; i++) {
        bool folded = g_hash_table_contains(self->folded, g_object_get_data(G_OBJECT(row), ZONE));

        if (sp_tree_is_zone_row(row))
            sp_tree_zone_row_show_folded(row, folded);
        else if (!gtk_widget_has_css_class(GTK_WIDGET(row), "with-heading"))
            gtk_widget_set_visible(GTK_WIDGET(row), !folded);
    }
}

static void row_activated(SpProjectTree *self, GtkListBoxRow *row, GtkListBox *list)
{
    void *zone = g_object_get_data(G_OBJECT(row), ZONE);

    if (!sp_tree_is_zone_row(row))
        return;
    if (!g_hash_table_remove(self->folded, zone))
        g_hash_table_add(self->folded, zone);
    show_folding(self, list);
}

static GMenuModel *menu_for_row(GtkListBoxRow *widget, void *data)
{
    const SpProjectTree *self = data;

    for (guint i = 0; i < self->rows->len; i++) {
        const SpTreeRow *row = &g_array_index(self->rows, SpTreeRow, i);

        if (row->widget == GTK_WIDGET(widget))
            return row->id != NULL ? sp_def_menu_new(row->file, row->id)
                                   : sp_tree_menu_for_file(row->file);
    }
    if (gtk_widget_get_parent(GTK_WIDGET(widget)) != GTK_WIDGET(self->lists[0]))
        return NULL;
    return sp_tree_menu_for_zone(g_object_get_data(G_OBJECT(widget), ZONE));
}

/* A position of -1 is the list's end. */
static void add_rows(Batch batch, int position)
{
    SpProjectTree *self = batch.tree;

    for (guint i = batch.first; i < batch.end; i++) {
        const SpTreeItem *item = &g_array_index(self->items[batch.section], SpTreeItem, i);
        GtkWidget *row =
            item->file != NULL
                ? new_file_row(self, item)
                : sp_tree_zone_row_new(item->zone, sections[batch.section].kind == SP_FILE_LEVEL);

        g_object_set_data(G_OBJECT(row), ZONE, (void *)item->zone);
        gtk_list_box_insert(self->lists[batch.section], row, position < 0 ? -1 : position++);
    }
}

static void fill_batch(GtkBox *box, void *data)
{
    Batch batch = *(const Batch *)data;
    GtkWidget *row = gtk_widget_get_parent(GTK_WIDGET(box));
    GtkListBox *list = batch.tree->lists[batch.section];

    if (batch.tree->items[batch.section] == NULL)
        return;
    add_rows(batch, gtk_list_box_row_get_index(GTK_LIST_BOX_ROW(row)));
    gtk_list_box_remove(list, row);
    show_folding(batch.tree, list);
    update_marks(batch.tree);
}

/* Returns the index of the item after those that it stands for. */
static guint add_stand_in(SpProjectTree *self, guint section, guint first)
{
    const GArray *items = self->items[section];
    const SpTreeItem *item = &g_array_index(items, SpTreeItem, first);
    Batch *batch = g_new(Batch, 1);

    *batch = (Batch){ self, section, first, first + 1 };
    while (batch->end < MIN(items->len, first + SP_ITEMS_PER_STAND_IN) &&
           g_array_index(items, SpTreeItem, batch->end).zone == item->zone)
        batch->end++;

    GtkWidget *box = sp_stand_in_new((int)(batch->end - first) * ROW_HEIGHT, fill_batch, batch);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE,
                                  "can-target", FALSE, "focusable", FALSE, NULL);
    g_object_set_data_full(G_OBJECT(row), "sp-batch", batch, g_free);
    g_object_set_data(G_OBJECT(row), ZONE, (void *)item->zone);
    if (item->file == NULL)
        gtk_widget_add_css_class(row, "with-heading");
    gtk_list_box_append(self->lists[section], row);
    return batch->end;
}

/* Whether the tree still lists the Defs that are nested in this file. */
static bool shows_defs_of(SpProjectTree *self, const SpFile *file)
{
    g_autoptr(GPtrArray) ids = sp_def_list_ids(file);
    guint count = 0;

    for (guint section = 0; section < G_N_ELEMENTS(sections); section++) {
        const GArray *items = self->items[section];

        for (guint i = 0; items != NULL && i < items->len; i++) {
            const SpTreeItem *item = &g_array_index(items, SpTreeItem, i);

            if (item->file == file && (count == ids->len || item->id != ids->pdata[count++]))
                return false;
        }
    }
    return count == ids->len;
}

static void forget_files(SpProjectTree *self)
{
    g_array_set_size(self->rows, 0);
    for (guint section = 0; section < G_N_ELEMENTS(sections); section++)
        g_clear_pointer(&self->items[section], g_array_unref);
}

static void list_files(SpProjectTree *self)
{
    g_clear_handle_id(&self->relisting, g_source_remove);
    forget_files(self);
    for (guint section = 0; section < G_N_ELEMENTS(sections); section++) {
        GArray *items =
            sp_tree_items_list(sp_context_project(self->context), sections[section].kind);
        guint next = items->len <= SP_MOST_ITEMS_AT_ONCE ? items->len : 0;

        self->items[section] = items;
        sp_control_clear_list(self->lists[section]);
        add_rows((Batch){ self, section, 0, next }, -1);
        while (next < items->len)
            next = add_stand_in(self, section, next);
        show_folding(self, self->lists[section]);
    }
    update_marks(self);
}

static void relist(void *data)
{
    SpProjectTree *self = data;

    self->relisting = 0;
    list_files(self);
}

/* Once for a whole step, which may move hundreds of files; files that are found on disk come in no
 * step. The rows are forgotten at once, as their files may be freed. */
static void list_files_soon(SpProjectTree *self)
{
    forget_files(self);
    if (self->relisting != 0)
        return;
    self->relisting = g_idle_add_once(relist, self);
    g_source_set_priority(g_main_context_find_source_by_id(NULL, self->relisting), G_PRIORITY_HIGH);
}

static void document_changed(const SpChange *change, void *data)
{
    const SpProjectTree *self = data;

    if (change->kind == SP_CHANGE_FILES ||
        (change->kind == SP_CHANGE_CATALOG && change->file->kind == SP_FILE_REPLAY) ||
        (change->kind == SP_CHANGE_CATALOG && change->file->kind == SP_FILE_DEF &&
         !shows_defs_of(data, change->file)))
        list_files_soon(data);
    else if (change->kind == SP_CHANGE_HISTORY && self->relisting != 0)
        list_files(data);
    else if (change->kind == SP_CHANGE_HISTORY)
        update_marks(data);
}

static GtkWidget *new_section(const Section *section, GtkListBox *list)
{
    GtkWidget *overlay = gtk_overlay_new();
    GtkWidget *expander = g_object_new(GTK_TYPE_EXPANDER, "label", _(section->title), "expanded",
                                       TRUE, "child", list, NULL);
    GtkWidget *empty = sp_control_new_row_label(_(section->empty));

    gtk_widget_add_css_class(empty, "empty-section");
    gtk_list_box_set_placeholder(list, empty);
    gtk_widget_add_css_class(GTK_WIDGET(list), "navigation-sidebar");
    sp_control_name(GTK_WIDGET(list), _(section->title));
    gtk_overlay_set_child(GTK_OVERLAY(overlay), expander);
    if (section->kind == SP_FILE_DEF)
        sp_def_image_drop_attach(overlay);

    GtkWidget *add = sp_control_dress(gtk_button_new(), "sp-plus-symbolic", _(section->add_title));
    gtk_widget_set_halign(add, GTK_ALIGN_END);
    gtk_widget_set_valign(add, GTK_ALIGN_START);
    gtk_widget_add_css_class(add, "small");
    gtk_actionable_set_action_name(GTK_ACTIONABLE(add), section->add_action);
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), add);
    return overlay;
}

static void dispose(GObject *object)
{
    SpProjectTree *self = SP_PROJECT_TREE(object);

    if (self->context != NULL) {
        sp_document_unwatch(self->context->document, document_changed, self);
        forget_files(self);
    }
    g_clear_pointer(&self->context, sp_context_unref);
    g_clear_handle_id(&self->relisting, g_source_remove);
    g_clear_pointer(&self->rows, g_array_unref);
    g_clear_pointer(&self->folded, g_hash_table_unref);
    g_clear_pointer(&self->current, g_free);
    G_OBJECT_CLASS(sp_project_tree_parent_class)->dispose(object);
}

static void sp_project_tree_class_init(SpProjectTreeClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void sp_project_tree_init(SpProjectTree *self)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);

    self->rows = g_array_new(FALSE, FALSE, sizeof(SpTreeRow));
    self->folded = g_hash_table_new(NULL, NULL);
    sp_context_menu_attach(GTK_BOX(box), menu_for_row, self);
    for (guint i = 0; i < G_N_ELEMENTS(sections); i++) {
        self->lists[i] =
            g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
        g_signal_connect_swapped(self->lists[i], "row-activated", G_CALLBACK(row_activated), self);
        gtk_box_append(GTK_BOX(box), new_section(&sections[i], self->lists[i]));
    }
    gtk_widget_add_css_class(box, "project-tree");
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                  GTK_POLICY_NEVER, "child", box, NULL));
    sp_control_name(GTK_WIDGET(self), _("Project tree"));
}

GtkWidget *sp_project_tree_new(SpContext *context)
{
    SpProjectTree *self = g_object_new(SP_TYPE_PROJECT_TREE, NULL);

    self->context = sp_context_ref(context);
    sp_document_watch(context->document, document_changed, self);
    list_files(self);
    return GTK_WIDGET(self);
}

void sp_project_tree_mark_current(SpProjectTree *tree, const char *path)
{
    g_free(tree->current);
    tree->current = g_strdup(path);
    update_marks(tree);
}
