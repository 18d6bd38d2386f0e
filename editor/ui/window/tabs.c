#include "ui/window/tabs.h"

#include "base/words.h"
#include "document/levels/opening_level.h"
#include "format/project_files.h"
#include "format/read_ahead.h"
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

/* Kept on each AdwTabPage. By name, as a file can leave the project before its tab does. */
typedef struct {
    char *path;           /* of a file, or as from sp_zone_path */
    char *id;             /* of a Def; "" for other files */
    const SpFile *file;   /* only compared, to notice that it has moved; NULL for a zone */
    const SpFile *member; /* of a zone: a level that was last seen in it; only compared */
} Subject;

/* A tab whose file has left in the present step. Another file may yet take its path, as when a
 * file is damaged or mended, and the tab then comes back. */
typedef struct {
    char *path, *id;
    int position;
    bool selected;
    const SpFile *member; /* as in Subject */
} Vacancy;

struct _SpTabs {
    AdwBin parent;
    GtkStack *stack;
    AdwTabView *view;
    SpContext *context;
    SpRecall *recall;
    char *latest_level;  /* a path, or NULL */
    GSList *vacancies;   /* of Vacancy, the latest first */
    GHashTable *choices; /* by path: what was selected in a level whose file has left */
};

G_DEFINE_FINAL_TYPE(SpTabs, sp_tabs, ADW_TYPE_BIN)

static void free_subject(void *data)
{
    Subject *subject = data;

    g_free(subject->path);
    g_free(subject->id);
    g_free(subject);
}

static void free_vacancy(void *data)
{
    Vacancy *vacancy = data;

    g_free(vacancy->path);
    g_free(vacancy->id);
    g_free(vacancy);
}

static Subject *subject_of(AdwTabPage *page)
{
    return page != NULL ? g_object_get_data(G_OBJECT(adw_tab_page_get_child(page)), "sp-subject")
                        : NULL;
}

static SpCanvas *canvas_of(AdwTabPage *page)
{
    GtkWidget *child = page != NULL ? adw_tab_page_get_child(page) : NULL;

    return SP_IS_LEVEL_PAGE(child) ? sp_level_page_canvas(SP_LEVEL_PAGE(child)) : NULL;
}

static SpFile *find_file(SpTabs *self, const char *path)
{
    return sp_project_find_path(sp_context_project(self->context), path);
}

/* NULL unless the path is that of a zone which has levels. */
static char *find_zone(SpTabs *self, const char *path)
{
    g_autofree char *zone = sp_zone_of_path(path);
    g_autoptr(GPtrArray) levels =
        zone != NULL ? sp_zone_list_levels(sp_context_project(self->context), zone) : NULL;

    return levels != NULL && levels->len > 0 ? g_steal_pointer(&zone) : NULL;
}

static const char *topic(SpTabs *self)
{
    return sp_project_folder(sp_context_project(self->context));
}

static void remember_view(SpTabs *self, AdwTabPage *page)
{
    SpCanvas *canvas = canvas_of(page);
    SpPoint center;

    if (canvas != NULL && sp_canvas_center(canvas, &center))
        sp_recall_set(self->recall, topic(self), subject_of(page)->path,
                      g_variant_new("(ddd)", center.x, center.y, sp_canvas_zoom(canvas)));
}

static void announce(SpTabs *self)
{
    g_signal_emit_by_name(self, "changed");
}

static GtkWidget *new_level_page(SpTabs *self, SpFile *file)
{
    GtkWidget *page = sp_level_page_new(self->context, file);
    g_autoptr(GVariant) view = sp_recall_get(self->recall, topic(self), file->path, "(ddd)");

    if (view != NULL) {
        SpPoint center;
        double zoom;

        g_variant_get(view, "(ddd)", &center.x, &center.y, &zoom);
        sp_canvas_look_at(sp_level_page_canvas(SP_LEVEL_PAGE(page)), center, zoom);
    }

    GVariant *choices = g_hash_table_lookup(self->choices, file->path);
    if (choices != NULL)
        sp_level_view_restore_choices(sp_canvas_view(sp_level_page_canvas(SP_LEVEL_PAGE(page))),
                                      choices);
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

static void vacate(SpTabs *self, AdwTabPage *page, int position)
{
    Vacancy *vacancy = g_new(Vacancy, 1);

    *vacancy = (Vacancy){ g_strdup(subject_of(page)->path), g_strdup(subject_of(page)->id),
                          position, adw_tab_page_get_selected(page), subject_of(page)->member };
    self->vacancies = g_slist_prepend(self->vacancies, vacancy);
    if (canvas_of(page) != NULL)
        g_hash_table_insert(self->choices, g_strdup(vacancy->path),
                            sp_level_view_describe_choices(sp_canvas_view(canvas_of(page))));
    adw_tab_view_close_page(self->view, page);
}

/* Marks what is unsaved, and closes the tabs of files that have gone. */
static void refresh_pages(SpTabs *self)
{
    for (int i = adw_tab_view_get_n_pages(self->view) - 1; i >= 0; i--) {
        AdwTabPage *page = adw_tab_view_get_nth_page(self->view, i);
        Subject *subject = subject_of(page);
        const SpFile *file = find_file(self, subject->path);
        g_autofree char *zone = find_zone(self, subject->path);

        if (zone != NULL) {
            g_autoptr(GPtrArray) levels =
                sp_zone_list_levels(sp_context_project(self->context), zone);

            subject->member = levels->pdata[0];
            adw_tab_page_set_title(page, *zone != '\0' ? zone : _("Levels"));
            continue;
        }
        if (file == NULL) {
            vacate(self, page, i);
            continue;
        }
        const char *name = *subject->id != '\0' ? subject->id : file->name;
        g_autofree char *title =
            g_strconcat(sp_document_is_unsaved(self->context->document, file) ? "• " : "",
                        file->kind == SP_FILE_GAME ? _("Game Settings") : name, NULL);
        adw_tab_page_set_title(page, title);
    }
}

/* NULL with no error if nothing has that path. */
static AdwTabPage *obtain_page(SpTabs *self, const char *path, const char *id, GError **error)
{
    for (int i = 0; i < adw_tab_view_get_n_pages(self->view); i++) {
        AdwTabPage *page = adw_tab_view_get_nth_page(self->view, i);

        if (g_str_equal(subject_of(page)->path, path) && g_str_equal(subject_of(page)->id, id))
            return page;
    }

    SpFile *file = find_file(self, path);
    g_autofree char *zone = find_zone(self, path);
    GtkWidget *child = NULL;
    if (file != NULL)
        child = new_page(self, file, id, error);
    else if (zone != NULL)
        child = sp_zone_view_new(self->context, zone);
    if (child == NULL)
        return NULL;
    Subject *subject = g_new(Subject, 1);
    *subject = (Subject){ g_strdup(path), g_strdup(id), file };
    g_object_set_data_full(G_OBJECT(child), "sp-subject", subject, free_subject);

    AdwTabPage *page = adw_tab_view_append(self->view, child);
    g_autoptr(GIcon) icon =
        g_themed_icon_new(file != NULL ? sp_file_kind_icon(file->kind) : "sp-zone-symbolic");
    adw_tab_page_set_icon(page, icon);
    refresh_pages(self);
    return page;
}

static bool show(SpTabs *self, const char *path, const char *id)
{
    g_autoptr(GError) error = NULL;

    sp_document_finish_input(self->context->document);
    AdwTabPage *page = obtain_page(self, path, id, &error);
    if (error != NULL)
        sp_control_show_error(GTK_WIDGET(self), _("Cannot Open the File"), error);
    if (page == NULL)
        return false;
    adw_tab_view_set_selected_page(self->view, page);
    if (canvas_of(page) != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(canvas_of(page)));
    else if (SP_IS_ZONE_VIEW(adw_tab_page_get_child(page)))
        gtk_widget_grab_focus(adw_tab_page_get_child(page));
    return true;
}

bool sp_tabs_open_file(SpTabs *tabs, const char *path)
{
    const SpFile *file = find_file(tabs, path);

    return show(tabs, path, file != NULL && file->kind == SP_FILE_DEF ? file->name : "");
}

void sp_tabs_open_def(SpTabs *tabs, const char *id)
{
    const SpFile *level = sp_tabs_latest_level(tabs);
    const SpType *type = sp_catalog_find_type(
        sp_project_catalog(sp_context_project(tabs->context), level != NULL ? level->name : NULL),
        id);
    SpFile *file = type != NULL ? find_file(tabs, type->path) : NULL;

    if (file != NULL)
        show(tabs, file->path, type->id);
}

void sp_tabs_open_def_at(SpTabs *tabs, const char *path, const char *id)
{
    show(tabs, path, id);
}

void sp_tabs_show_unfocused(SpTabs *tabs, const SpFile *level)
{
    AdwTabPage *page = obtain_page(tabs, level->path, "", NULL);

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
    const Subject *next = subject_of(adw_tab_view_get_nth_page(tabs->view, position));
    show(tabs, next->path, next->id);
}

static void selection_changed(SpTabs *self)
{
    AdwTabPage *page = adw_tab_view_get_selected_page(self->view);

    if (canvas_of(page) != NULL) {
        g_free(self->latest_level);
        self->latest_level = g_strdup(subject_of(page)->path);
    }
    gtk_stack_set_visible_child_name(self->stack, page != NULL ? "tabs" : "empty");
    announce(self);
}

static gboolean closing_page(SpTabs *self, AdwTabPage *page)
{
    remember_view(self, page);
    return GDK_EVENT_PROPAGATE;
}

static void follow_move(SpTabs *self, const SpFile *file)
{
    for (int i = 0; i < adw_tab_view_get_n_pages(self->view); i++) {
        AdwTabPage *page = adw_tab_view_get_nth_page(self->view, i);
        Subject *subject = subject_of(page);

        if (subject->file != file || g_str_equal(subject->path, file->path))
            continue;
        if (g_strcmp0(self->latest_level, subject->path) == 0) {
            g_free(self->latest_level);
            self->latest_level = g_strdup(file->path);
        }
        g_free(subject->path);
        subject->path = g_strdup(file->path);
        if (page == adw_tab_view_get_selected_page(self->view))
            announce(self);
    }
}

/* A tab that is dragged out of the window goes back to its bar. */
static AdwTabView *keep_page(SpTabs *self)
{
    return self->view;
}

static void follow_defs(SpTabs *self)
{
    for (int i = adw_tab_view_get_n_pages(self->view) - 1; i >= 0; i--) {
        AdwTabPage *page = adw_tab_view_get_nth_page(self->view, i);
        GtkWidget *child = adw_tab_page_get_child(page);
        Subject *subject = subject_of(page);

        if (!SP_IS_DEF_PAGE(child) || find_file(self, subject->path) != subject->file)
            continue;
        const char *id = sp_def_page_follow(SP_DEF_PAGE(child));
        if (id == NULL) {
            adw_tab_view_close_page(self->view, page);
        } else {
            g_free(subject->id);
            subject->id = g_strdup(id);
        }
    }
}

/* A renamed zone is wherever its last level has gone. */
static char *path_to_reopen(SpTabs *self, const Vacancy *vacancy)
{
    GPtrArray *files = (GPtrArray *)sp_project_files(sp_context_project(self->context));
    g_autofree char *zone = find_zone(self, vacancy->path);

    if (zone != NULL || vacancy->member == NULL || !g_ptr_array_find(files, vacancy->member, NULL))
        return g_strdup(vacancy->path);

    g_autofree char *folder = g_path_get_dirname(vacancy->member->path);
    return g_strconcat(folder, "/", NULL);
}

static void fill_vacancies(SpTabs *self)
{
    GSList *vacancies = g_steal_pointer(&self->vacancies);

    for (const GSList *link = vacancies; link != NULL; link = link->next) {
        const Vacancy *vacancy = link->data;
        g_autofree char *path = path_to_reopen(self, vacancy);
        AdwTabPage *page = obtain_page(self, path, vacancy->id, NULL);

        if (page == NULL)
            continue;
        adw_tab_view_reorder_page(self->view, page,
                                  MIN(vacancy->position, adw_tab_view_get_n_pages(self->view) - 1));
        if (vacancy->selected)
            adw_tab_view_set_selected_page(self->view, page);
    }
    g_slist_free_full(vacancies, free_vacancy);
}

static void document_changed(const SpChange *change, void *data)
{
    if (change->kind == SP_CHANGE_FILES)
        follow_move(data, change->file);
    if (change->kind == SP_CHANGE_HISTORY) {
        fill_vacancies(data);
        follow_defs(data);
    }
    if (change->kind == SP_CHANGE_HISTORY || change->kind == SP_CHANGE_FILES)
        refresh_pages(data);
}

void sp_tabs_remember(SpTabs *tabs)
{
    AdwTabPage *current = adw_tab_view_get_selected_page(tabs->view);
    GVariantBuilder list;

    g_variant_builder_init(&list, G_VARIANT_TYPE("a(ssb)"));
    for (int i = 0; i < adw_tab_view_get_n_pages(tabs->view); i++) {
        AdwTabPage *page = adw_tab_view_get_nth_page(tabs->view, i);

        g_variant_builder_add(&list, "(ssb)", subject_of(page)->path, subject_of(page)->id,
                              page == current);
        remember_view(tabs, page);
    }
    sp_recall_set(tabs->recall, topic(tabs), "tabs", g_variant_builder_end(&list));
}

void sp_tabs_read_ahead(SpProject *project, SpRecall *recall)
{
    g_autoptr(GVariant) list = sp_recall_get(recall, sp_project_folder(project), "tabs", "a(ssb)");
    gsize count = list != NULL ? g_variant_n_children(list) : 0;
    const SpFile *start = count == 0 ? sp_project_start_level(project) : NULL;

    if (start != NULL)
        sp_project_read_ahead(project, start);
    for (gsize i = 0; i < count; i++) {
        const char *path;

        g_variant_get_child(list, i, "(&s&sb)", &path, NULL, NULL);
        const SpFile *file = sp_project_find_path(project, path);
        if (file != NULL)
            sp_project_read_ahead(project, file);
    }
}

void sp_tabs_restore(SpTabs *tabs)
{
    g_autoptr(GVariant) list = sp_recall_get(tabs->recall, topic(tabs), "tabs", "a(ssb)");

    for (gsize i = 0; list != NULL && i < g_variant_n_children(list); i++) {
        const char *path;
        const char *id;
        gboolean current;

        g_variant_get_child(list, i, "(&s&sb)", &path, &id, &current);
        if (obtain_page(tabs, path, id, NULL) != NULL && current)
            show(tabs, path, id);
    }

    if (adw_tab_view_get_n_pages(tabs->view) > 0)
        return;

    const SpFile *level = sp_project_opening_level(sp_context_project(tabs->context));
    if (level != NULL && obtain_page(tabs, level->path, "", NULL) != NULL)
        show(tabs, level->path, "");
}

static void dispose(GObject *object)
{
    SpTabs *self = SP_TABS(object);

    if (self->context != NULL) {
        sp_document_unwatch(self->context->document, document_changed, self);
        g_signal_handlers_disconnect_by_data(self->view, self);
    }
    g_clear_pointer(&self->context, sp_context_unref);
    g_clear_pointer(&self->latest_level, g_free);
    g_clear_slist(&self->vacancies, free_vacancy);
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
    sp_document_watch(context->document, document_changed, self);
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

AdwTabView *sp_tabs_view(SpTabs *tabs)
{
    return tabs->view;
}

void sp_tabs_show_in_bar(SpTabs *tabs, AdwTabBar *bar)
{
    adw_tab_bar_set_view(bar, tabs->view);
    refuse_foreign_tabs(GTK_WIDGET(bar));
}

const char *sp_tabs_current_path(SpTabs *tabs)
{
    const Subject *subject = subject_of(adw_tab_view_get_selected_page(tabs->view));

    return subject != NULL ? subject->path : NULL;
}

SpCanvas *sp_tabs_canvas(SpTabs *tabs)
{
    return canvas_of(adw_tab_view_get_selected_page(tabs->view));
}

SpFile *sp_tabs_latest_level(SpTabs *tabs)
{
    SpFile *file = tabs->latest_level != NULL ? find_file(tabs, tabs->latest_level) : NULL;

    return file != NULL ? file : sp_project_start_level(sp_context_project(tabs->context));
}
