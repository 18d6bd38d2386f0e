#include "ui/window/tabs_private.h"

#include "base/words.h"
#include "format/project_files.h"
#include "ui/code/lua_editor.h"
#include "ui/font/font_page.h"
#include "ui/forms/def_page.h"
#include "ui/forms/settings_page.h"
#include "ui/level/level_page.h"
#include "ui/outside/damaged_page.h"
#include "ui/tileset/tileset_page.h"
#include "ui/widgets/controls.h"
#include "ui/zones/zone_view.h"
#include "zones/places.h"

G_DEFINE_FINAL_TYPE(SpTabs, sp_tabs, ADW_TYPE_BIN)

static void free_subject(void *data)
{
    SpTabSubject *subject = data;

    g_free(subject->path);
    g_free(subject->id);
    g_free(subject);
}

SpTabSubject *sp_tab_subject(AdwTabPage *page)
{
    return page != NULL ? g_object_get_data(G_OBJECT(adw_tab_page_get_child(page)), "sp-subject")
                        : NULL;
}

SpCanvas *sp_tab_canvas(AdwTabPage *page)
{
    GtkWidget *child = page != NULL ? adw_tab_page_get_child(page) : NULL;

    return SP_IS_LEVEL_PAGE(child) ? sp_level_page_canvas(SP_LEVEL_PAGE(child)) : NULL;
}

SpFile *sp_tabs_find_file(SpTabs *self, const char *path)
{
    return sp_project_find_path(sp_context_project(self->context), path);
}

char *sp_tabs_find_zone(SpTabs *self, const char *path)
{
    g_autofree char *zone = sp_zone_of_path(path);
    g_autoptr(GPtrArray) levels =
        zone != NULL ? sp_zone_list_levels(sp_context_project(self->context), zone) : NULL;

    return levels != NULL && levels->len > 0 ? g_steal_pointer(&zone) : NULL;
}

void sp_tabs_announce(SpTabs *self)
{
    g_signal_emit_by_name(self, "changed");
}

static GtkWidget *new_level_page(SpTabs *self, SpFile *file)
{
    GtkWidget *page = sp_level_page_new(self->context, file);
    SpCanvas *canvas = sp_level_page_canvas(SP_LEVEL_PAGE(page));
    GVariant *choices = g_hash_table_lookup(self->choices, file->path);

    sp_tabs_recall_view(self, canvas, file->path);
    if (choices != NULL)
        sp_level_view_restore_choices(sp_canvas_view(canvas), choices);
    g_hash_table_remove(self->choices, file->path);
    return page;
}

static GtkWidget *new_page(SpTabs *self, SpFile *file, const char *id, GError **error)
{
    if (file->kind == SP_FILE_LEVEL &&
        sp_project_load_level(sp_context_project(self->context), file, NULL) != NULL)
        return new_level_page(self, file);
    if (file->error != NULL)
        return sp_damaged_page_new(file);
    if (file->kind == SP_FILE_PREFAB) {
        sp_fail(error, SP_ERROR_INPUT, (SpSource){ file->path },
                "to change a prefab, stamp it into a level and save it from there");
        return NULL;
    }
    if (file->kind == SP_FILE_REPLAY) {
        sp_fail(error, SP_ERROR_INPUT, (SpSource){ file->path },
                "a replay has no tab; click it in the project tree to see it in the play pane");
        return NULL;
    }
    if (file->kind == SP_FILE_SCRIPT)
        return sp_lua_editor_new(self->context, (SpCodePlace){ file });
    if (file->kind == SP_FILE_FONT)
        return sp_font_page_new(self->context, file);
    if (file->kind == SP_FILE_TILESET)
        return sp_tileset_page_new(self->context, file);
    if (file->kind != SP_FILE_DEF)
        return sp_settings_page_new(self->context->document, file);

    return sp_def_page_new(self->context, file, id);
}

AdwTabPage *sp_tabs_obtain_page(SpTabs *self, const char *path, const char *id, GError **error)
{
    for (int i = 0; i < adw_tab_view_get_n_pages(self->view); i++) {
        AdwTabPage *page = adw_tab_view_get_nth_page(self->view, i);

        if (g_str_equal(sp_tab_subject(page)->path, path) &&
            g_str_equal(sp_tab_subject(page)->id, id))
            return page;
    }

    SpFile *file = sp_tabs_find_file(self, path);
    g_autofree char *zone = sp_tabs_find_zone(self, path);
    GtkWidget *child = NULL;
    if (file != NULL)
        child = new_page(self, file, id, error);
    else if (zone != NULL)
        child = sp_zone_view_new(self->context, zone);
    if (child == NULL)
        return NULL;
    SpTabSubject *subject = g_new(SpTabSubject, 1);
    *subject = (SpTabSubject){ g_strdup(path), g_strdup(id), file };
    g_object_set_data_full(G_OBJECT(child), "sp-subject", subject, free_subject);

    AdwTabPage *page = adw_tab_view_append(self->view, child);
    g_autoptr(GIcon) icon =
        g_themed_icon_new(file != NULL ? sp_file_kind_icon(file->kind) : "sp-zone-symbolic");
    adw_tab_page_set_icon(page, icon);
    sp_tabs_refresh_pages(self);
    return page;
}

bool sp_tabs_show(SpTabs *self, const char *path, const char *id)
{
    g_autoptr(GError) error = NULL;

    sp_document_finish_input(self->context->document);
    AdwTabPage *page = sp_tabs_obtain_page(self, path, id, &error);
    if (error != NULL)
        sp_control_show_error(GTK_WIDGET(self), _("Cannot Open the File"), error);
    if (page == NULL)
        return false;
    adw_tab_view_set_selected_page(self->view, page);
    if (sp_tab_canvas(page) != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(sp_tab_canvas(page)));
    else if (SP_IS_ZONE_VIEW(adw_tab_page_get_child(page)))
        gtk_widget_grab_focus(adw_tab_page_get_child(page));
    return true;
}

bool sp_tabs_open_file(SpTabs *tabs, const char *path)
{
    const SpFile *file = sp_tabs_find_file(tabs, path);

    return sp_tabs_show(tabs, path, file != NULL && file->kind == SP_FILE_DEF ? file->name : "");
}

void sp_tabs_open_def(SpTabs *tabs, const char *id)
{
    const SpFile *level = sp_tabs_latest_level(tabs);
    const SpType *type = sp_catalog_find_type(
        sp_project_catalog(sp_context_project(tabs->context), level != NULL ? level->name : NULL),
        id);
    SpFile *file = type != NULL ? sp_tabs_find_file(tabs, type->path) : NULL;

    if (file != NULL)
        sp_tabs_show(tabs, file->path, type->id);
}

void sp_tabs_open_def_at(SpTabs *tabs, const char *path, const char *id)
{
    sp_tabs_show(tabs, path, id);
}

void sp_tabs_show_unfocused(SpTabs *tabs, const SpFile *level)
{
    AdwTabPage *page = sp_tabs_obtain_page(tabs, level->path, "", NULL);

    if (page != NULL)
        adw_tab_view_set_selected_page(tabs->view, page);
}

void sp_tabs_close_current(SpTabs *tabs)
{
    AdwTabPage *page = adw_tab_view_get_selected_page(tabs->view);

    sp_document_finish_input(tabs->context->document);
    if (page != NULL)
        adw_tab_view_close_page(tabs->view, page);
}

void sp_tabs_show_next(SpTabs *tabs, int direction)
{
    AdwTabPage *page = adw_tab_view_get_selected_page(tabs->view);
    int count = adw_tab_view_get_n_pages(tabs->view);

    if (page == NULL)
        return;
    int position = (adw_tab_view_get_page_position(tabs->view, page) + direction + count) % count;
    const SpTabSubject *next = sp_tab_subject(adw_tab_view_get_nth_page(tabs->view, position));
    sp_tabs_show(tabs, next->path, next->id);
}

static void selection_changed(SpTabs *self)
{
    AdwTabPage *page = adw_tab_view_get_selected_page(self->view);

    if (sp_tab_canvas(page) != NULL) {
        g_free(self->latest_level);
        self->latest_level = g_strdup(sp_tab_subject(page)->path);
    }
    gtk_stack_set_visible_child_name(self->stack, page != NULL ? "tabs" : "empty");
    sp_tabs_announce(self);
}

static gboolean closing_page(SpTabs *self, AdwTabPage *page)
{
    sp_tabs_remember_view(self, page);
    return GDK_EVENT_PROPAGATE;
}

/* A tab that is dragged out of the window goes back to its bar. */
static AdwTabView *keep_page(SpTabs *self)
{
    return self->view;
}

static void dispose(GObject *object)
{
    SpTabs *self = SP_TABS(object);

    if (self->context != NULL) {
        sp_document_unwatch(self->context->document, sp_tabs_follow_document, self);
        g_signal_handlers_disconnect_by_data(self->view, self);
    }
    g_clear_pointer(&self->context, sp_context_unref);
    g_clear_pointer(&self->latest_level, g_free);
    sp_tabs_forget_vacancies(self);
    g_clear_pointer(&self->choices, g_hash_table_unref);
    G_OBJECT_CLASS(sp_tabs_parent_class)->dispose(object);
}

static void sp_tabs_class_init(SpTabsClass *class)
{
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_template_from_resource(widget, "/setpiece/ui/window/tabs.ui");
    gtk_widget_class_bind_template_child(widget, SpTabs, stack);
    gtk_widget_class_bind_template_child(widget, SpTabs, view);
    gtk_widget_class_bind_template_callback(widget, selection_changed);
    gtk_widget_class_bind_template_callback(widget, closing_page);
    gtk_widget_class_bind_template_callback(widget, keep_page);
    g_signal_new("changed", SP_TYPE_TABS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void sp_tabs_init(SpTabs *self)
{
    self->choices =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_variant_unref);
    gtk_widget_init_template(GTK_WIDGET(self));
    /* Text fields need these. */
    adw_tab_view_remove_shortcuts(self->view, ADW_TAB_VIEW_SHORTCUT_CONTROL_HOME |
                                                  ADW_TAB_VIEW_SHORTCUT_CONTROL_END |
                                                  ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_HOME |
                                                  ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_END);
}

SpTabs *sp_tabs_new(SpContext *context, SpRecall *recall)
{
    SpTabs *self = g_object_new(SP_TYPE_TABS, NULL);

    self->context = sp_context_ref(context);
    self->recall = recall;
    sp_document_watch(context->document, sp_tabs_follow_document, self);
    return self;
}

static gboolean is_own_tab(GtkDropTarget *target, GdkDrop *drop)
{
    GdkDrag *drag = gdk_drop_get_drag(drop);

    return drag != NULL && gdk_drag_get_surface(drag) == gdk_drop_get_surface(drop) &&
           gdk_content_formats_match(gtk_drop_target_get_formats(target),
                                     gdk_drop_get_formats(drop));
}

/* A bar takes the tabs of any window and has no setting against it, but a page belongs to its own
 * project. So the bar's drop targets for tabs are found and told. */
static void refuse_foreign_tabs(GtkWidget *widget)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);

    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        GdkContentFormats *formats = GTK_IS_DROP_TARGET(controller)
                                         ? gtk_drop_target_get_formats(GTK_DROP_TARGET(controller))
                                         : NULL;

        if (formats != NULL && gdk_content_formats_contain_gtype(formats, ADW_TYPE_TAB_PAGE))
            g_signal_connect(controller, "accept", G_CALLBACK(is_own_tab), NULL);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        refuse_foreign_tabs(child);
}

void sp_tabs_show_in_bar(SpTabs *tabs, AdwTabBar *bar)
{
    adw_tab_bar_set_view(bar, tabs->view);
    refuse_foreign_tabs(GTK_WIDGET(bar));
}

const char *sp_tabs_current_path(SpTabs *tabs)
{
    const SpTabSubject *subject = sp_tab_subject(adw_tab_view_get_selected_page(tabs->view));

    return subject != NULL ? subject->path : NULL;
}

GtkWidget *sp_tabs_current_page(SpTabs *tabs)
{
    AdwTabPage *page = adw_tab_view_get_selected_page(tabs->view);

    return page != NULL ? adw_tab_page_get_child(page) : NULL;
}

SpCanvas *sp_tabs_canvas(SpTabs *tabs)
{
    return sp_tab_canvas(adw_tab_view_get_selected_page(tabs->view));
}

SpFile *sp_tabs_latest_level(SpTabs *tabs)
{
    SpFile *file = tabs->latest_level != NULL ? sp_tabs_find_file(tabs, tabs->latest_level) : NULL;

    return file != NULL ? file : sp_project_start_level(sp_context_project(tabs->context));
}
