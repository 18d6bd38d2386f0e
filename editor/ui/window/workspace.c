#include "ui/window/workspace_private.h"

#include "base/words.h"
#include "ui/forms/inspector.h"
#include "ui/palette/palettes.h"
#include "ui/problems/bottom_panel.h"
#include "ui/project/project_tree.h"
#include "ui/widgets/controls.h"

#define NARROWEST_CANVAS 200 /* pixels */

G_DEFINE_FINAL_TYPE(SpWorkspace, sp_workspace, GTK_TYPE_WIDGET)

static void announce(SpWorkspace *self)
{
    g_signal_emit_by_name(self, "changed");
}

static void view_changed(SpLevelView *view, void *data)
{
    announce(data);
}

static void show_zoom(SpWorkspace *self)
{
    sp_tool_bar_show_zoom(self->tool_bar, sp_canvas_zoom(self->canvas));
}

/* Points the tools and every pane at a level, or with NULL at none. */
static void follow_canvas(SpWorkspace *self, SpCanvas *canvas)
{
    SpLevelView *view = canvas != NULL ? sp_canvas_view(canvas) : NULL;

    if (self->canvas != NULL) {
        g_signal_handlers_disconnect_by_data(self->canvas, self);
        sp_level_view_unwatch(sp_canvas_view(self->canvas), view_changed, self);
    }
    g_set_object(&self->canvas, canvas);
    sp_toolbox_set_view(self->context->toolbox, view);
    sp_objects_pane_set_canvas(self->objects, canvas);
    sp_inspector_set_view(SP_INSPECTOR(self->inspector), view);
    sp_layers_pane_set_view(self->layers, view);
    sp_minimap_set_canvas(self->minimap, canvas);
    if (canvas != NULL) {
        g_signal_connect_swapped(canvas, "moved", G_CALLBACK(show_zoom), self);
        sp_level_view_watch(view, view_changed, self);
        sp_canvas_show_grid(canvas, sp_preferences_is_on(self->preferences, SP_PREFERENCE_GRID));
        sp_palettes_refresh(SP_PALETTES(self->palettes));
        show_zoom(self);
    }
}

static void tab_changed(SpWorkspace *self)
{
    SpCanvas *canvas = sp_tabs_canvas(self->tabs);
    bool was_level = gtk_widget_get_visible(GTK_WIDGET(self->right_column));

    follow_canvas(self, canvas);
    /* A form takes the room of the panes that are only about levels. */
    if (was_level != (canvas != NULL)) {
        sp_workspace_measure_sizes(self);
        self->sizes_applied = false;
        gtk_widget_set_visible(GTK_WIDGET(self->right_column), canvas != NULL);
        gtk_widget_set_visible(GTK_WIDGET(self->tool_bar), canvas != NULL);
    }
    sp_project_tree_mark_current(SP_PROJECT_TREE(self->tree), sp_tabs_current_path(self->tabs));
    announce(self);
}

/* The play pane takes more than its share to show the game unshrunk, if the canvas can spare it. */
static int width_beside_play(const SpWorkspace *self)
{
    int width = gtk_widget_get_width(GTK_WIDGET(self->play_split));
    int screen_width = (int)sp_catalog_game(sp_context_catalog(self->context))->screen_width;
    int by_share = (int)(width * (1 - self->sizes.play_share));

    return MIN(by_share, MAX(width - 1 - screen_width, NARROWEST_CANVAS));
}

static void play_state_changed(SpWorkspace *self)
{
    bool running = sp_play_pane_is_running(SP_PLAY_PANE(self->play_pane));

    if (running != gtk_widget_get_visible(self->play_pane)) {
        sp_workspace_measure_sizes(self);
        if (!running && self->canvas != NULL)
            gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
        gtk_widget_set_visible(self->play_pane, running);
        self->play_pane_opening = running;
        gtk_widget_queue_allocate(GTK_WIDGET(self));
    }
    announce(self);
}

/* A Def or a script that is being tried out stays in front. */
static void follow_played_level(SpWorkspace *self, const SpFile *level)
{
    if (self->canvas != NULL)
        sp_tabs_show_unfocused(self->tabs, level);
}

void sp_workspace_open_place(SpWorkspace *workspace, const char *path, const char *id)
{
    if (path == NULL || !sp_tabs_open_file(workspace->tabs, path) || id == NULL ||
        workspace->canvas == NULL)
        return;

    SpLevelView *view = sp_canvas_view(workspace->canvas);
    SpPlacement *placement = sp_level_find(sp_level_view_file(view)->level, id);
    g_autoptr(GPtrArray) selection = g_ptr_array_new();
    if (placement == NULL)
        return;
    g_ptr_array_add(selection, placement);
    sp_level_view_select(view, selection);
    sp_canvas_look_at(workspace->canvas,
                      sp_placement_pixels(placement, sp_level_view_surroundings(view)),
                      MAX(sp_canvas_zoom(workspace->canvas), 1));
}

void sp_workspace_open_def(SpWorkspace *workspace, const char *path, const char *id)
{
    sp_tabs_open_def_at(workspace->tabs, path, id);
}

void sp_workspace_show_created(SpWorkspace *workspace, const SpFile *file)
{
    sp_tabs_open_file(workspace->tabs, file->path);
    sp_palettes_turn_to(SP_PALETTES(workspace->palettes), file);
}

void sp_workspace_show_bottom_page(SpWorkspace *workspace, const char *name)
{
    sp_bottom_panel_show(SP_BOTTOM_PANEL(workspace->bottom_panel), name);
}

static void document_changed(const SpChange *change, void *data)
{
    if (change->kind == SP_CHANGE_HISTORY)
        announce(data);
}

static void pass_on_message(SpWorkspace *self, const char *message)
{
    g_signal_emit_by_name(self, "message", message);
}

static void toolbox_changed(SpToolboxNews news, const char *message, void *data)
{
    SpWorkspace *self = data;

    if (news == SP_TOOLBOX_SETTINGS) {
        sp_tool_bar_show_options(self->tool_bar, sp_toolbox_tool(self->context->toolbox)->name);
        announce(self);
    } else if (news == SP_TOOLBOX_MESSAGE) {
        pass_on_message(self, message);
    }
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(GTK_WIDGET(SP_WORKSPACE(widget)->left_split), orientation, -1, minimum,
                       natural, NULL, NULL);
}

/* A GtkPaned shifts its position by how much it has grown since it last had two children, so a
 * position holds only if it is set after a layout at the present size. */
static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SpWorkspace *self = SP_WORKSPACE(widget);
    GtkWidget *panes = GTK_WIDGET(self->left_split);

    gtk_widget_allocate(panes, width, height, baseline, NULL);
    if (!self->sizes_applied) {
        sp_workspace_apply_sizes(self, width, height);
        gtk_widget_allocate(panes, width, height, baseline, NULL);
    }
    if (self->play_pane_opening) {
        self->play_pane_opening = false;
        gtk_paned_set_position(self->play_split, width_beside_play(self));
        gtk_widget_allocate(panes, width, height, baseline, NULL);
    }
}

static void dispose(GObject *object)
{
    SpWorkspace *self = SP_WORKSPACE(object);

    if (self->context != NULL) {
        sp_document_unwatch(self->context->document, document_changed, self);
        sp_toolbox_unwatch(self->context->toolbox, toolbox_changed, self);
        g_signal_handlers_disconnect_by_data(self->tabs, self);
        g_signal_handlers_disconnect_by_data(self->play_pane, self);
        follow_canvas(self, NULL);
        adw_tab_bar_set_view(self->tab_bar, NULL);
        gtk_widget_unparent(GTK_WIDGET(self->left_split));
    }
    g_clear_pointer(&self->context, sp_context_unref);
    G_OBJECT_CLASS(sp_workspace_parent_class)->dispose(object);
}

static void sp_workspace_class_init(SpWorkspaceClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    widget->measure = measure;
    widget->size_allocate = size_allocate;
    g_type_ensure(SP_TYPE_TOOL_BAR);
    g_type_ensure(SP_TYPE_LAYERS_PANE);
    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/window/workspace.ui");
    gtk_widget_class_bind_template_child(widget, SpWorkspace, left_split);
    gtk_widget_class_bind_template_child(widget, SpWorkspace, right_split);
    gtk_widget_class_bind_template_child(widget, SpWorkspace, play_split);
    gtk_widget_class_bind_template_child(widget, SpWorkspace, left_column);
    gtk_widget_class_bind_template_child(widget, SpWorkspace, right_column);
    gtk_widget_class_bind_template_child(widget, SpWorkspace, middle);
    gtk_widget_class_bind_template_child(widget, SpWorkspace, tab_bar);
    gtk_widget_class_bind_template_child(widget, SpWorkspace, tool_bar);
    gtk_widget_class_bind_template_child(widget, SpWorkspace, level_pages);
    gtk_widget_class_bind_template_child(widget, SpWorkspace, layers);
    g_signal_new("changed", SP_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("message", SP_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_STRING);
}

static void sp_workspace_init(SpWorkspace *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

/* GTK 4.8 goes on taking clicks where the handle of a hidden pane last was. */
static void follow_end_pane(GtkPaned *split)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(split));
    GtkWidget *pane = gtk_paned_get_end_child(split);
    bool shown = pane != NULL && gtk_widget_get_visible(pane);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);

        if (GTK_IS_GESTURE_DRAG(controller))
            gtk_event_controller_set_propagation_phase(controller,
                                                       shown ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
    }
}

static void guard_handle(GtkPaned *split)
{
    g_signal_connect_object(gtk_paned_get_end_child(split), "notify::visible",
                            G_CALLBACK(follow_end_pane), split, G_CONNECT_SWAPPED);
}

static void add_panes(SpWorkspace *self)
{
    self->objects = g_object_new(SP_TYPE_OBJECTS_PANE, NULL);
    gtk_stack_add_titled(self->level_pages, GTK_WIDGET(self->objects), "objects", _("Object List"));

    self->tree = sp_project_tree_new(self->context);
    self->palettes = sp_palettes_new(self->context);
    gtk_paned_set_start_child(self->left_column, self->tree);
    gtk_paned_set_end_child(self->left_column, self->palettes);

    self->tabs = sp_tabs_new(self->context, self->recall);
    sp_tabs_show_in_bar(self->tabs, self->tab_bar);
    gtk_paned_set_start_child(self->play_split, GTK_WIDGET(self->tabs));
    g_signal_connect_swapped(self->tabs, "changed", G_CALLBACK(tab_changed), self);

    self->play_pane = sp_play_pane_new(self->context);
    gtk_widget_set_visible(self->play_pane, FALSE);
    sp_control_claim_keys(self->play_pane);
    gtk_paned_set_end_child(self->play_split, self->play_pane);
    guard_handle(self->play_split);
    guard_handle(self->right_split);
    g_signal_connect_swapped(self->play_pane, "state-changed", G_CALLBACK(play_state_changed),
                             self);
    g_signal_connect_swapped(self->play_pane, "entered", G_CALLBACK(follow_played_level), self);
    g_signal_connect_swapped(self->play_pane, "printed", G_CALLBACK(sp_workspace_print), self);
    g_signal_connect_swapped(self->play_pane, "message", G_CALLBACK(pass_on_message), self);

    self->bottom_panel = sp_bottom_panel_new(self);
    gtk_box_append(self->middle, self->bottom_panel);

    self->minimap = sp_minimap_new(self->context);
    gtk_stack_add_titled(self->level_pages, GTK_WIDGET(self->minimap), "minimap", _("Map"));

    self->inspector = sp_inspector_new(self->context);
    gtk_paned_set_start_child(self->right_column, self->inspector);
    g_signal_connect_swapped(self->inspector, "open-def", G_CALLBACK(sp_tabs_open_def), self->tabs);
}

static void apply_preferences(SpWorkspace *self)
{
    SpPreferences *preferences = self->preferences;
    SpToolOptions options = sp_toolbox_options(self->context->toolbox);

    options.right_click_erases =
        sp_preferences_is_on(preferences, SP_PREFERENCE_RIGHT_CLICK_ERASES);
    options.hide_neighbours = !sp_preferences_is_on(preferences, SP_PREFERENCE_NEIGHBOURS);
    sp_toolbox_set_options(self->context->toolbox, options);
    sp_play_pane_set_muted(SP_PLAY_PANE(self->play_pane),
                           sp_preferences_is_on(preferences, SP_PREFERENCE_MUTED));
    if (self->canvas != NULL)
        sp_canvas_show_grid(self->canvas, sp_preferences_is_on(preferences, SP_PREFERENCE_GRID));
}

SpWorkspace *sp_workspace_new(SpDocument *document, SpRecall *recall, SpPreferences *preferences)
{
    SpWorkspace *self = g_object_new(SP_TYPE_WORKSPACE, NULL);

    self->context = sp_context_new(document);
    self->recall = recall;
    self->preferences = preferences;
    sp_workspace_recall_sizes(self);
    add_panes(self);
    apply_preferences(self);
    g_signal_connect_object(preferences, "notify", G_CALLBACK(apply_preferences), self,
                            G_CONNECT_SWAPPED);
    sp_document_watch(document, document_changed, self);
    sp_toolbox_watch(self->context->toolbox, toolbox_changed, self);
    return self;
}

void sp_workspace_restore(SpWorkspace *workspace, SpFile *level)
{
    sp_tabs_restore(workspace->tabs);
    if (level != NULL)
        sp_tabs_open_file(workspace->tabs, level->path);
    tab_changed(workspace);
}

void sp_workspace_close(SpWorkspace *workspace)
{
    if (sp_play_pane_is_running(SP_PLAY_PANE(workspace->play_pane)))
        sp_play_pane_stop(SP_PLAY_PANE(workspace->play_pane));
    sp_workspace_remember_sizes(workspace);
    sp_tabs_remember(workspace->tabs);
}

SpContext *sp_workspace_context(SpWorkspace *workspace)
{
    return workspace->context;
}

SpTabs *sp_workspace_tabs(SpWorkspace *workspace)
{
    return workspace->tabs;
}

SpPlayPane *sp_workspace_play_pane(SpWorkspace *workspace)
{
    return SP_PLAY_PANE(workspace->play_pane);
}

void sp_workspace_print(SpWorkspace *workspace, const char *line)
{
    sp_bottom_panel_print(SP_BOTTOM_PANEL(workspace->bottom_panel), line);
}

SpLayersPane *sp_workspace_show_layers(SpWorkspace *workspace)
{
    gtk_stack_set_visible_child(workspace->level_pages, GTK_WIDGET(workspace->layers));
    return workspace->layers;
}
