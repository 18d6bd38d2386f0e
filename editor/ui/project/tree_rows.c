#include "ui/project/tree_rows.h"

#include "base/words.h"
#include "document/levels/level_steps.h"
#include "ui/project/tree_menus.h"
#include "ui/widgets/controls.h"

#define NESTED_INDENT 16

static GtkWidget *add_mark(GtkWidget *box, const char *icon, const char *name, const char *style)
{
    GtkWidget *mark = gtk_image_new_from_icon_name(icon);

    gtk_widget_set_tooltip_text(mark, name);
    gtk_widget_add_css_class(mark, style);
    sp_control_name(mark, name);
    gtk_box_append(GTK_BOX(box), mark);
    return mark;
}

static void set_action(GtkWidget *row, const SpTreeItem *item)
{
    if (item->id != NULL && item->is_nested) {
        gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "(ss)", item->file->path, item->id);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "win.open-def-at");
    } else {
        gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "s", item->file->path);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(row), sp_tree_open_action(item->file));
    }
}

static const char *label_of(const SpTreeItem *item)
{
    const char *name = item->file->name;

    if (item->id != NULL && item->is_nested)
        return item->id + strlen(name) + 1;
    return item->zone != NULL ? sp_levels_short_name(name) : name;
}

SpTreeRow sp_tree_row_new(const SpTreeItem *item)
{
    const SpFile *file = item->file;
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *icon = gtk_image_new_from_icon_name(sp_file_kind_icon(file->kind));
    SpTreeRow row = { file, g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL),
                      .id = item->id };
    const char *shown = item->id != NULL ? item->id : file->name;
    g_autofree char *name =
        file->kind == SP_FILE_REPLAY ? g_strdup_printf(_("Replay %s"), shown) : g_strdup(shown);

    gtk_widget_add_css_class(icon, "dim-label");
    gtk_box_append(GTK_BOX(box), icon);
    gtk_box_append(GTK_BOX(box), sp_control_new_row_label(label_of(item)));
    gtk_widget_set_margin_start(box, item->is_nested ? NESTED_INDENT : 0);
    if (item->zone != NULL)
        gtk_widget_add_css_class(row.widget, "in-zone");
    row.error_mark = add_mark(box, "dialog-warning-symbolic", _("Cannot be read"), "warning");
    row.unsaved_mark = add_mark(box, "sp-dot-symbolic", _("Unsaved"), "accent");
    gtk_widget_set_tooltip_text(row.widget, file->path);
    sp_control_name(row.widget, name);
    set_action(row.widget, item);
    return row;
}

void sp_tree_row_update_marks(const SpTreeRow *row, const SpDocument *document,
                              const char *current_path)
{
    bool is_nested_def = row->id != NULL && !g_str_equal(row->id, row->file->name);

    gtk_widget_set_visible(row->unsaved_mark,
                           !is_nested_def && sp_document_is_unsaved(document, row->file));
    gtk_widget_set_visible(row->error_mark, row->file->error != NULL);
    if (g_strcmp0(row->file->path, current_path) == 0 && !is_nested_def)
        gtk_widget_add_css_class(row->widget, "current");
    else
        gtk_widget_remove_css_class(row->widget, "current");
}

static GtkWidget *new_arrange_button(const char *zone)
{
    g_autofree char *name = g_strdup_printf(_("Arrange the levels of %s"), zone);
    GtkWidget *button = sp_control_dress(gtk_button_new(), "sp-zone-symbolic", name);

    gtk_widget_add_css_class(button, "small");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", zone);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.open-zone");
    return button;
}

GtkWidget *sp_tree_zone_row_new(const char *zone, bool is_of_levels)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    g_autofree char *name = g_strdup_printf(is_of_levels ? _("Zone %s") : _("Folder %s"), zone);

    gtk_box_append(GTK_BOX(box), gtk_image_new());
    gtk_widget_add_css_class(gtk_widget_get_first_child(box), "dim-label");
    gtk_box_append(GTK_BOX(box), sp_control_new_row_label(zone));
    if (is_of_levels)
        gtk_box_append(GTK_BOX(box), new_arrange_button(zone));
    gtk_widget_add_css_class(row, "zone");
    sp_control_name(row, name);
    return row;
}

bool sp_tree_is_zone_row(GtkListBoxRow *row)
{
    return gtk_widget_has_css_class(GTK_WIDGET(row), "zone");
}

void sp_tree_zone_row_show_folded(GtkListBoxRow *row, bool folded)
{
    GtkWidget *arrow = gtk_widget_get_first_child(gtk_list_box_row_get_child(row));

    gtk_image_set_from_icon_name(GTK_IMAGE(arrow),
                                 folded ? "pan-end-symbolic" : "pan-down-symbolic");
}
