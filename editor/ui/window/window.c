#include "ui/window/window.h"

#include "base/words.h"
#include "document/limit_guard.h"
#include "ui/aseprite/sheet_watch.h"
#include "ui/commands/commands.h"
#include "ui/outside/reloader.h"
#include "ui/saving/recovering.h"
#include "ui/saving/saving.h"
#include "ui/transfer/dropping.h"
#include "ui/welcome/recent.h"
#include "ui/welcome/welcome_page.h"
#include "ui/widgets/controls.h"

#define PANEL_ROOM 64 /* pixels of a screen that a desktop may keep for itself */

struct _SpWindow {
    AdwApplicationWindow parent;
    AdwHeaderBar *header;
    GtkWidget *project_controls;
    GtkWidget *play_controls;
    GtkLabel *project_name;
    GtkWidget *unsaved_mark;
    GtkWidget *undo_button;
    GtkWidget *redo_button;
    GtkWidget *save_button;
    GtkButton *play_button;
    SpSetupButton *setup_button;
    GtkMenuButton *menu_button;
    GMenu *recent_menu;
    GtkWidget *busy;
    GtkLabel *busy_label;
    AdwToastOverlay *toasts;
    GtkStack *pages;
    SpWelcomePage *welcome;

    SpRecall *recall;
    SpPreferences *preferences;
    SpWorkspace *workspace;
    SpLimitGuard *limit_guard;
    AdwToast *toast;
};

G_DEFINE_FINAL_TYPE(SpWindow, sp_window, ADW_TYPE_APPLICATION_WINDOW)

/* Setting one asks the display where the pointer is, even if nothing has changed. */
static void update_tooltip(GtkWidget *widget, const char *text)
{
    if (g_strcmp0(gtk_widget_get_tooltip_text(widget), text) != 0)
        gtk_widget_set_tooltip_text(widget, text);
}

static void name_step(GtkWidget *button, const char *verb, const char *step)
{
    g_autofree char *text = step != NULL ? g_strdup_printf("%s “%s”", verb, step) : g_strdup(verb);

    update_tooltip(button, text);
    sp_control_describe(button, step != NULL ? step : "");
}

static void show_project_state(SpWindow *self, SpContext *context)
{
    const char *title = sp_catalog_game(sp_context_catalog(context))->title;
    g_autofree char *folder =
        g_filename_display_basename(sp_project_folder(sp_context_project(context)));
    const char *name = *title != '\0' ? title : folder;
    bool unsaved = sp_document_is_unsaved(context->document, NULL);
    bool running = sp_play_pane_is_running(sp_workspace_play_pane(self->workspace));
    g_autofree char *window_title = g_strdup_printf("%s%s – Setpiece", unsaved ? "• " : "", name);

    gtk_window_set_title(GTK_WINDOW(self), window_title);
    gtk_label_set_text(self->project_name, name);
    gtk_widget_set_opacity(self->unsaved_mark, unsaved ? 1 : 0);
    gtk_button_set_icon_name(self->play_button,
                             running ? "view-refresh-symbolic" : "media-playback-start-symbolic");
    update_tooltip(GTK_WIDGET(self->play_button), running ? _("Restart (F5)") : _("Play (F5)"));
    name_step(self->undo_button, _("Undo"), sp_document_undo_name(context->document));
    name_step(self->redo_button, _("Redo"), sp_document_redo_name(context->document));
}

static void refresh(SpWindow *self)
{
    SpContext *context = sp_window_context(self);

    gtk_widget_set_visible(self->project_controls, context != NULL);
    gtk_widget_set_visible(self->play_controls, context != NULL);
    gtk_widget_set_visible(self->save_button, context != NULL);
    sp_setup_button_show(self->setup_button, self->recall, context,
                         context != NULL ? sp_tabs_latest_level(sp_workspace_tabs(self->workspace))
                                         : NULL);
    if (context != NULL) {
        gtk_widget_remove_css_class(GTK_WIDGET(self->header), "flat");
        show_project_state(self, context);
    } else {
        gtk_widget_add_css_class(GTK_WIDGET(self->header), "flat");
        gtk_window_set_title(GTK_WINDOW(self), "Setpiece");
        sp_welcome_page_show_recent(self->welcome, self->recall);
    }
    sp_commands_update(self);
}

static void forget_toast(SpWindow *self, AdwToast *toast)
{
    if (self->toast == toast)
        self->toast = NULL;
}

AdwToast *sp_window_tell_for(SpWindow *window, const char *message, guint seconds)
{
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    g_autofree char *markup = g_markup_escape_text(valid, -1);

    if (window->toast != NULL)
        adw_toast_dismiss(window->toast);
    window->toast = adw_toast_new(markup);
    adw_toast_set_timeout(window->toast, g_getenv("SETPIECE_KEEP_NOTES") != NULL ? 0 : seconds);
    g_signal_connect_object(window->toast, "dismissed", G_CALLBACK(forget_toast), window,
                            G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(window->toasts, window->toast);
    return window->toast;
}

AdwToast *sp_window_tell(SpWindow *window, const char *message)
{
    return sp_window_tell_for(window, message, 4);
}

AdwToast *sp_window_tell_until_closed(SpWindow *window, const char *message)
{
    return sp_window_tell_for(window, message, 0);
}

void sp_window_show_busy(SpWindow *window, const char *what)
{
    gtk_label_set_text(window->busy_label, what != NULL ? what : "");
    gtk_widget_set_visible(window->busy, what != NULL);
}

static void pass_on_message(void *self, const char *message)
{
    sp_window_tell(self, message);
}

void sp_window_show_document(SpWindow *window, SpDocument *document, SpFile *level)
{
    g_assert(window->workspace == NULL);
    g_autofree char *level_path = level != NULL ? g_strdup(level->path) : NULL;

    sp_recovering_begin(window, document);
    /* The recovered edits may have deleted it. */
    if (level != NULL)
        level = sp_project_find_path(sp_document_project(document), level_path);
    window->workspace = sp_workspace_new(document, window->recall, window->preferences);
    gtk_stack_add_child(window->pages, GTK_WIDGET(window->workspace));
    gtk_stack_set_visible_child(window->pages, GTK_WIDGET(window->workspace));
    g_signal_connect_swapped(window->workspace, "changed", G_CALLBACK(refresh), window);
    g_signal_connect_swapped(window->workspace, "message", G_CALLBACK(pass_on_message), window);
    sp_recall_add_recent_project(window->recall, sp_project_folder(sp_document_project(document)));
    window->limit_guard = sp_limit_guard_new(document, pass_on_message, window);
    sp_workspace_restore(window->workspace, level);
    sp_reloader_attach(window);
    sp_sheet_watch_attach(window);
    refresh(window);
}

static SpWindow *find_window_of(SpWindow *self, const SpProject *project)
{
    GList *windows = gtk_application_get_windows(gtk_window_get_application(GTK_WINDOW(self)));

    for (; windows != NULL; windows = windows->next) {
        SpContext *context = SP_IS_WINDOW(windows->data) ? sp_window_context(windows->data) : NULL;

        if (context != NULL &&
            g_str_equal(sp_project_folder(sp_context_project(context)), sp_project_folder(project)))
            return windows->data;
    }
    return NULL;
}

SpWindow *sp_window_open_path(SpWindow *window, const char *path)
{
    g_autoptr(GError) error = NULL;
    SpFile *level = NULL;
    g_autoptr(SpDocument) document = sp_document_open(path, &level, &error);

    if (document == NULL) {
        sp_control_show_error(GTK_WIDGET(window), _("Cannot Open the Project"), error);
        return NULL;
    }

    SpWindow *home = find_window_of(window, sp_document_project(document));
    if (home == NULL) {
        GtkApplication *application = gtk_window_get_application(GTK_WINDOW(window));

        home = window->workspace == NULL ? window : sp_window_new(SP_APPLICATION(application));
        sp_window_show_document(home, document, level);
    } else if (level != NULL) {
        sp_tabs_open_file(sp_workspace_tabs(home->workspace), level->path);
    }
    gtk_window_present(GTK_WINDOW(home));
    return home;
}

void sp_window_drop_project(SpWindow *window)
{
    SpWorkspace *workspace = g_steal_pointer(&window->workspace);

    if (workspace == NULL)
        return;
    sp_sheet_watch_detach(window);
    sp_reloader_detach(window);
    g_clear_pointer(&window->limit_guard, sp_limit_guard_free);
    g_signal_handlers_disconnect_by_data(workspace, window);
    gtk_window_set_focus(GTK_WINDOW(window), NULL);
    sp_workspace_close(workspace);
    sp_recovering_end(window);
    gtk_stack_set_visible_child(window->pages, GTK_WIDGET(window->welcome));
    gtk_stack_remove(window->pages, GTK_WIDGET(workspace));
    refresh(window);
}

static void leave(SpWindow *self)
{
    int width;
    int height;

    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    sp_recall_set(self->recall, SP_RECALL_WINDOW, "size",
                  g_variant_new("(iib)", width, height, gtk_window_is_maximized(GTK_WINDOW(self))));
    sp_window_drop_project(self);
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean close_request(GtkWindow *window)
{
    sp_saving_confirm_leaving(SP_WINDOW(window), leave);
    return GDK_EVENT_STOP;
}

static void sp_window_class_init(SpWindowClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    GTK_WINDOW_CLASS(class)->close_request = close_request;
    g_type_ensure(SP_TYPE_SETUP_BUTTON);
    g_type_ensure(SP_TYPE_WELCOME_PAGE);
    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/window/window.ui");
    gtk_widget_class_bind_template_child(widget, SpWindow, header);
    gtk_widget_class_bind_template_child(widget, SpWindow, project_controls);
    gtk_widget_class_bind_template_child(widget, SpWindow, play_controls);
    gtk_widget_class_bind_template_child(widget, SpWindow, project_name);
    gtk_widget_class_bind_template_child(widget, SpWindow, unsaved_mark);
    gtk_widget_class_bind_template_child(widget, SpWindow, undo_button);
    gtk_widget_class_bind_template_child(widget, SpWindow, redo_button);
    gtk_widget_class_bind_template_child(widget, SpWindow, save_button);
    gtk_widget_class_bind_template_child(widget, SpWindow, play_button);
    gtk_widget_class_bind_template_child(widget, SpWindow, setup_button);
    gtk_widget_class_bind_template_child(widget, SpWindow, menu_button);
    gtk_widget_class_bind_template_child(widget, SpWindow, recent_menu);
    gtk_widget_class_bind_template_child(widget, SpWindow, busy);
    gtk_widget_class_bind_template_child(widget, SpWindow, busy_label);
    gtk_widget_class_bind_template_child(widget, SpWindow, toasts);
    gtk_widget_class_bind_template_child(widget, SpWindow, pages);
    gtk_widget_class_bind_template_child(widget, SpWindow, welcome);
}

/* GTK's search entry ignores a click on its magnifier or its padding, and what is typed next would
 * then be taken for shortcuts. */
static void focus_clicked_search(GtkWidget *window, int count, double x, double y)
{
    GtkWidget *clicked = gtk_widget_pick(window, x, y, GTK_PICK_DEFAULT);
    GtkWidget *search =
        clicked != NULL ? gtk_widget_get_ancestor(clicked, GTK_TYPE_SEARCH_ENTRY) : NULL;

    if (search != NULL && !GTK_IS_TEXT(clicked))
        gtk_widget_grab_focus(search);
}

static void flush_events_once(GdkFrameClock *clock, GtkWidget *window)
{
    g_signal_handlers_disconnect_by_func(clock, flush_events_once, window);
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
}

/* A resting pointer enters a new window before it has a layout, and finds no widget. GTK looks
 * again only when it next flushes events, so the first click would go to none. */
static void find_resting_pointer(GtkWidget *window)
{
    if (gtk_widget_get_width(window) == 0)
        g_signal_connect_object(gtk_widget_get_frame_clock(window), "after-paint",
                                G_CALLBACK(flush_events_once), window, 0);
}

/* As the menu opens, since other windows and other editors open projects too. */
static void list_recent_projects(GtkMenuButton *button, void *data)
{
    SpWindow *self = data;

    sp_recent_projects_fill_menu(self->recall, self->recent_menu);
}

static void sp_window_init(SpWindow *self)
{
    GtkEventController *motion = gtk_event_controller_motion_new();
    GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());

    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(focus_clicked_search), self);
    gtk_widget_add_controller(GTK_WIDGET(self), click);
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(find_resting_pointer), self);
    gtk_widget_add_controller(GTK_WIDGET(self), motion);
    gtk_menu_button_set_create_popup_func(self->menu_button, list_recent_projects, self, NULL);
    /* F10 is one of the commands' keys. */
    gtk_window_set_handle_menubar_accel(GTK_WINDOW(self), FALSE);
}

/* A Wayland compositor lets a new window hang over the edge, with its buttons out of reach. */
static bool fits_every_monitor(GtkWindow *window)
{
    GListModel *monitors = gdk_display_get_monitors(gtk_widget_get_display(GTK_WIDGET(window)));
    int width;
    int height;

    gtk_window_get_default_size(window, &width, &height);
    for (guint i = 0; i < g_list_model_get_n_items(monitors); i++) {
        g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);
        GdkRectangle screen;

        gdk_monitor_get_geometry(monitor, &screen);
        if (screen.width < width + PANEL_ROOM || screen.height < height + PANEL_ROOM)
            return false;
    }
    return true;
}

static void restore_size(SpWindow *self)
{
    g_autoptr(GVariant) size = sp_recall_get(self->recall, SP_RECALL_WINDOW, "size", "(iib)");
    int width;
    int height;
    gboolean maximized;

    if (size == NULL) {
        if (!fits_every_monitor(GTK_WINDOW(self)))
            gtk_window_maximize(GTK_WINDOW(self));
        return;
    }
    g_variant_get(size, "(iib)", &width, &height, &maximized);
    gtk_window_set_default_size(GTK_WINDOW(self), CLAMP(width, 1, G_MAXINT16),
                                CLAMP(height, 1, G_MAXINT16));
    if (maximized)
        gtk_window_maximize(GTK_WINDOW(self));
}

SpWindow *sp_window_new(SpApplication *application)
{
    SpWindow *self = g_object_new(SP_TYPE_WINDOW, "application", application, NULL);

    self->recall = sp_application_recall(application);
    self->preferences = sp_application_preferences(application);
    g_signal_connect_object(self->preferences, "notify", G_CALLBACK(sp_commands_update), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    restore_size(self);
    sp_commands_install(self);
    sp_dropping_install(self);
    refresh(self);
    return self;
}

bool sp_window_is_open(SpWindow *window)
{
    return gtk_window_get_application(GTK_WINDOW(window)) != NULL;
}

SpWorkspace *sp_window_workspace(SpWindow *window)
{
    return window->workspace;
}

SpRecall *sp_window_recall(SpWindow *window)
{
    return window->recall;
}

SpPreferences *sp_window_preferences(SpWindow *window)
{
    return window->preferences;
}

void sp_window_show_main_menu(SpWindow *window)
{
    gtk_menu_button_popup(window->menu_button);
}

void sp_window_clear_recent_projects(SpWindow *window)
{
    sp_recall_clear_recent_projects(window->recall);
    refresh(window);
}

SpSetupButton *sp_window_setup_button(SpWindow *window)
{
    return window->setup_button;
}

SpContext *sp_window_context(SpWindow *window)
{
    return window->workspace != NULL ? sp_workspace_context(window->workspace) : NULL;
}

SpCanvas *sp_window_canvas(SpWindow *window)
{
    return window->workspace != NULL ? sp_tabs_canvas(sp_workspace_tabs(window->workspace)) : NULL;
}

SpLevelView *sp_window_level_view(SpWindow *window)
{
    SpCanvas *canvas = sp_window_canvas(window);

    return canvas != NULL ? sp_canvas_view(canvas) : NULL;
}

void sp_window_show_created(SpFile *file, void *window)
{
    sp_workspace_show_created(sp_window_workspace(window), file);
}
