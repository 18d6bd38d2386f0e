#include "ui/find/find_pane.h"

#include "base/words.h"
#include "find/search.h"
#include "ui/find/result_list.h"
#include "ui/find/tile_well.h"
#include "ui/widgets/controls.h"

#define QUIET_MILLISECONDS 200
#define READING_MILLISECONDS 10 /* of reading levels, and then of leaving the window alone */
#define LONGEST_ROW 200         /* characters */

struct _SpFindPane {
    AdwBin parent;
    SpWorkspace *workspace;
    SpContext *context;
    GArray *matches; /* of SpMatch */
    GPtrArray *rows; /* two texts for each match, which outlive what it points to */
    bool stale;      /* the matches may not be used */
    guint pending;
    GtkDropDown *kind;
    GtkWidget *name, *text, *replacement, *old_well, *new_well, *partial, *this_level;
    GtkWidget *replace_all, *status, *results;
    SpTileWell *old_tiles, *new_tiles;
    SpResultList *list;
};

G_DEFINE_FINAL_TYPE(SpFindPane, sp_find_pane, ADW_TYPE_BIN)

static SpSearch read_search(SpFindPane *self)
{
    bool this_level = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->this_level));

    return (SpSearch){
        .kind = gtk_drop_down_get_selected(self->kind),
        .only = this_level ? sp_tabs_latest_level(sp_workspace_tabs(self->workspace)) : NULL,
        .name = gtk_editable_get_text(GTK_EDITABLE(self->name)),
        .text = gtk_editable_get_text(GTK_EDITABLE(self->text)),
        .partial = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->partial)),
        .replacement = gtk_editable_get_text(GTK_EDITABLE(self->replacement)),
        .tiles = sp_tile_well_tiles(self->old_tiles),
        .new_tiles = sp_tile_well_tiles(self->new_tiles),
    };
}

static void show_status(SpFindPane *self, const char *text)
{
    gtk_label_set_text(GTK_LABEL(self->status), text);
    gtk_widget_set_tooltip_text(self->status, text);
}

static const char *hint_for(const SpSearch *search)
{
    if (search->kind == SP_SEARCH_TILES)
        return search->tiles != NULL ? _("Nothing found.")
                                     : _("Choose tiles in the palette, then take the stamp.");
    if (search->text[0] != '\0' || (search->kind == SP_SEARCH_VALUES && search->name[0] != '\0'))
        return _("Nothing found.");
    return search->kind == SP_SEARCH_TYPES ? _("Type a Def's id.")
                                           : _("Type a value's name, its text, or both.");
}

/* Describes the matches, and says if the list would read differently for it. */
static bool describe_matches(SpFindPane *self)
{
    g_autoptr(GPtrArray) before = g_steal_pointer(&self->rows);
    bool differs = before->len != self->matches->len * 2;

    self->rows = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < self->matches->len; i++) {
        const SpMatch *match = &g_array_index(self->matches, SpMatch, i);

        g_ptr_array_add(self->rows, g_strdelimit(sp_match_describe(match), "\r\n", ' '));
        g_ptr_array_add(self->rows, g_utf8_make_valid(match->file->path, -1));
    }
    for (guint i = 0; !differs && i < before->len; i++)
        differs = !g_str_equal(before->pdata[i], self->rows->pdata[i]);
    return differs;
}

/* False if that changed the rows. */
static bool search_now(SpFindPane *self)
{
    SpSearch search = read_search(self);
    guint total = 0;

    g_clear_handle_id(&self->pending, g_source_remove);
    g_array_unref(self->matches);
    self->matches = sp_search_find(sp_context_project(self->context), &search);
    self->stale = false;
    for (guint i = 0; i < self->matches->len; i++)
        total += g_array_index(self->matches, SpMatch, i).count;

    bool differs = describe_matches(self);
    g_autofree char *status =
        g_strdup_printf(P_("%u found in %s", "%u found in %s", total), total,
                        search.only != NULL ? search.only->name : _("the project"));
    show_status(self, total > 0 ? status : "");
    gtk_widget_set_sensitive(self->replace_all, total > 0);
    if (differs || total == 0)
        sp_result_list_reset(self->list, self->matches->len, hint_for(&search));
    return !differs;
}

static void on_quiet(gpointer data)
{
    SpFindPane *self = data;
    SpSearch search = read_search(self);
    gint64 deadline = g_get_monotonic_time() + READING_MILLISECONDS * G_TIME_SPAN_MILLISECOND;

    self->pending = 0;
    if (sp_search_prepare(sp_context_project(self->context), &search, deadline)) {
        search_now(self);
        return;
    }
    show_status(self, _("Reading the levels…"));
    self->pending = g_timeout_add_once(READING_MILLISECONDS, on_quiet, self);
}

static void queue_search(SpFindPane *self)
{
    self->stale = true;
    g_clear_handle_id(&self->pending, g_source_remove);
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->pending = g_timeout_add_once(QUIET_MILLISECONDS, on_quiet, self);
}

/* Whether the rows that the user saw are still the matches. */
static bool settle(SpFindPane *self)
{
    sp_toolbox_cancel(self->context->toolbox);
    sp_document_finish_input(self->context->document);
    return !self->stale || search_now(self);
}

static void show_cells(SpFindPane *self, const SpMatch *match)
{
    SpSearch search = read_search(self);
    SpCanvas *canvas = sp_tabs_canvas(sp_workspace_tabs(self->workspace));
    const SpLevelSettings *settings = &match->file->level->settings;
    SpPoint middle = { (match->cells.x + match->cells.width / 2.0) * (double)settings->tile_width,
                       (match->cells.y + match->cells.height / 2.0) *
                           (double)settings->tile_height };

    if (canvas == NULL)
        return;
    sp_level_view_set_layer(sp_canvas_view(canvas), match->layer);
    sp_level_view_select_cells(sp_canvas_view(canvas), sp_search_mark_cells(&search, match));
    sp_canvas_look_at(canvas, middle, MAX(sp_canvas_zoom(canvas), 1));
}

static void go_to_match(void *data, guint index)
{
    SpFindPane *self = data;

    if (!settle(self))
        return;

    SpMatch match = g_array_index(self->matches, SpMatch, index);
    if (match.kind == SP_MATCH_DEFAULT)
        sp_workspace_open_def(self->workspace, match.file->path, match.type);
    else
        sp_workspace_open_place(self->workspace, match.file->path,
                                match.placement != NULL ? match.placement->id : NULL);
    if (match.kind == SP_MATCH_CELLS)
        show_cells(self, &match);
}

/* The focus stays, so that Enter walks the list. */
static void go_to_next(SpFindPane *self, GtkEntry *entry)
{
    settle(self);
    if (self->matches->len == 0)
        return;

    guint next = (sp_result_list_chosen(self->list) + 1) % self->matches->len;
    sp_result_list_choose(self->list, next);
    go_to_match(self, next);
    gtk_entry_grab_focus_without_selecting(entry);
}

static void replace(SpFindPane *self, guint first, guint count)
{
    SpSearch search = read_search(self);
    g_autoptr(GPtrArray) skipped = sp_problems_new();
    g_autoptr(GString) status = g_string_new(NULL);
    guint changed =
        sp_search_replace(self->context->document, &search,
                          &g_array_index(self->matches, SpMatch, first), count, skipped);

    if (skipped->len == 0)
        g_string_printf(status, _("Replaced %u"), changed);
    else
        g_string_printf(status, _("Replaced %u, skipped %u: %s"), changed, skipped->len,
                        ((const SpProblem *)skipped->pdata[0])->cause);
    for (guint i = 0; i < skipped->len; i++) {
        g_autofree char *reason = sp_problem_format(skipped->pdata[i]);
        g_autofree char *line = g_strdup_printf(_("Not replaced: %s"), reason);

        sp_workspace_print(self->workspace, line);
    }
    search_now(self);
    show_status(self, status->str);
}

static void replace_all(SpFindPane *self)
{
    settle(self);
    if (self->matches->len > 0)
        replace(self, 0, self->matches->len);
}

static void replace_one(SpFindPane *self, GObject *button)
{
    guint index = GPOINTER_TO_UINT(g_object_get_data(button, "index"));

    if (settle(self)) {
        replace(self, index, 1);
        sp_result_list_choose(self->list, MIN(index, self->matches->len - 1));
    }
}

static char *fill_row(void *data, guint index, GtkBox *row)
{
    SpFindPane *self = data;
    const char *whole = self->rows->pdata[(size_t)index * 2];
    const char *path = self->rows->pdata[(size_t)index * 2 + 1];
    g_autofree char *text = g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), LONGEST_ROW));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", _("Replace"), "has-frame", FALSE,
                                     "focus-on-click", FALSE, NULL);

    gtk_box_append(row, sp_control_new_row_label(text));
    sp_result_row_add_place(row, path);
    g_object_set_data(G_OBJECT(button), "index", GUINT_TO_POINTER(index));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(replace_one), self);
    gtk_box_append(row, button);
    return g_strdup_printf("%s: %s", path, text);
}

static void on_kind_changed(SpFindPane *self)
{
    SpSearchKind kind = gtk_drop_down_get_selected(self->kind);

    gtk_widget_set_visible(self->name, kind == SP_SEARCH_VALUES);
    gtk_widget_set_visible(self->partial, kind == SP_SEARCH_VALUES);
    gtk_widget_set_visible(self->text, kind != SP_SEARCH_TILES);
    gtk_widget_set_visible(self->replacement, kind != SP_SEARCH_TILES);
    gtk_widget_set_visible(self->old_well, kind == SP_SEARCH_TILES);
    gtk_widget_set_visible(self->new_well, kind == SP_SEARCH_TILES);
    gtk_entry_set_placeholder_text(GTK_ENTRY(self->text),
                                   kind == SP_SEARCH_TYPES ? _("A Def's id") : _("Any value"));
    queue_search(self);
}

static void on_change(const SpChange *change, void *data)
{
    if (change->kind != SP_CHANGE_HISTORY && change->kind != SP_CHANGE_FINISHING)
        queue_search(data);
}

static void on_tab_changed(SpFindPane *self)
{
    if (self->context != NULL && gtk_check_button_get_active(GTK_CHECK_BUTTON(self->this_level)))
        queue_search(self);
}

static gboolean grab_focus(GtkWidget *widget)
{
    SpFindPane *self = SP_FIND_PANE(widget);

    return gtk_widget_grab_focus(gtk_widget_get_visible(self->text) ? self->text
                                                                    : GTK_WIDGET(self->old_tiles));
}

static void dispose(GObject *object)
{
    SpFindPane *self = SP_FIND_PANE(object);

    G_OBJECT_CLASS(sp_find_pane_parent_class)->dispose(object);
    if (self->context != NULL)
        sp_document_unwatch(self->context->document, on_change, self);
    g_clear_handle_id(&self->pending, g_source_remove);
    g_clear_pointer(&self->context, sp_context_unref);
    g_clear_pointer(&self->matches, g_array_unref);
    g_clear_pointer(&self->rows, g_ptr_array_unref);
}

static void sp_find_pane_class_init(SpFindPaneClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->grab_focus = grab_focus;
    widget->focus = sp_control_focus_in_child;
    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/find/find_pane.ui");
    gtk_widget_class_bind_template_child(widget, SpFindPane, kind);
    gtk_widget_class_bind_template_child(widget, SpFindPane, name);
    gtk_widget_class_bind_template_child(widget, SpFindPane, text);
    gtk_widget_class_bind_template_child(widget, SpFindPane, replacement);
    gtk_widget_class_bind_template_child(widget, SpFindPane, old_well);
    gtk_widget_class_bind_template_child(widget, SpFindPane, new_well);
    gtk_widget_class_bind_template_child(widget, SpFindPane, partial);
    gtk_widget_class_bind_template_child(widget, SpFindPane, this_level);
    gtk_widget_class_bind_template_child(widget, SpFindPane, replace_all);
    gtk_widget_class_bind_template_child(widget, SpFindPane, status);
    gtk_widget_class_bind_template_child(widget, SpFindPane, results);
    gtk_widget_class_bind_template_callback(widget, queue_search);
    gtk_widget_class_bind_template_callback(widget, on_kind_changed);
    gtk_widget_class_bind_template_callback(widget, go_to_next);
    gtk_widget_class_bind_template_callback(widget, replace_all);
}

static void sp_find_pane_init(SpFindPane *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    self->matches = g_array_new(false, false, sizeof(SpMatch));
    self->rows = g_ptr_array_new_with_free_func(g_free);
    self->list = sp_result_list_new(_("Results"), fill_row, go_to_match, self);
    adw_bin_set_child(ADW_BIN(self->results), GTK_WIDGET(self->list));
}

GtkWidget *sp_find_pane_new(SpWorkspace *workspace)
{
    SpFindPane *self = g_object_new(SP_TYPE_FIND_PANE, NULL);

    self->workspace = workspace;
    self->context = sp_context_ref(sp_workspace_context(workspace));
    self->old_tiles = sp_tile_well_new(self->context, _("Tiles to find"));
    self->new_tiles = sp_tile_well_new(self->context, _("Tiles to put instead"));
    adw_bin_set_child(ADW_BIN(self->old_well), GTK_WIDGET(self->old_tiles));
    adw_bin_set_child(ADW_BIN(self->new_well), GTK_WIDGET(self->new_tiles));
    g_signal_connect_swapped(self->old_tiles, "clicked", G_CALLBACK(queue_search), self);
    g_signal_connect_object(sp_workspace_tabs(workspace), "changed", G_CALLBACK(on_tab_changed),
                            self, G_CONNECT_SWAPPED);
    sp_document_watch(self->context->document, on_change, self);
    on_kind_changed(self);
    return GTK_WIDGET(self);
}
