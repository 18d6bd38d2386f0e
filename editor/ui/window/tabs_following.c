/* Keeps the tabs on their files as those are renamed, deleted, damaged and mended. */
#include "ui/window/tabs_private.h"

#include "base/words.h"
#include "ui/forms/def_page.h"
#include "zones/places.h"

/* A tab whose file has left in the present step. Another file may yet take its path, as when a
 * file is damaged or mended, and the tab then comes back. */
typedef struct {
    char *path, *id;
    int position;
    bool selected;
    const SpFile *member; /* as in SpTabSubject */
} Vacancy;

static void free_vacancy(void *data)
{
    Vacancy *vacancy = data;

    g_free(vacancy->path);
    g_free(vacancy->id);
    g_free(vacancy);
}

void sp_tabs_forget_vacancies(SpTabs *self)
{
    g_clear_slist(&self->vacancies, free_vacancy);
}

static void vacate(SpTabs *self, AdwTabPage *page, int position)
{
    Vacancy *vacancy = g_new(Vacancy, 1);

    *vacancy = (Vacancy){ g_strdup(sp_tab_subject(page)->path), g_strdup(sp_tab_subject(page)->id),
                          position, adw_tab_page_get_selected(page), sp_tab_subject(page)->member };
    self->vacancies = g_slist_prepend(self->vacancies, vacancy);
    if (sp_tab_canvas(page) != NULL)
        g_hash_table_insert(self->choices, g_strdup(vacancy->path),
                            sp_level_view_describe_choices(sp_canvas_view(sp_tab_canvas(page))));
    adw_tab_view_close_page(self->view, page);
}

void sp_tabs_refresh_pages(SpTabs *self)
{
    for (int i = adw_tab_view_get_n_pages(self->view) - 1; i >= 0; i--) {
        AdwTabPage *page = adw_tab_view_get_nth_page(self->view, i);
        SpTabSubject *subject = sp_tab_subject(page);
        const SpFile *file = sp_tabs_find_file(self, subject->path);
        g_autofree char *zone = sp_tabs_find_zone(self, subject->path);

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

static void follow_move(SpTabs *self, const SpFile *file)
{
    for (int i = 0; i < adw_tab_view_get_n_pages(self->view); i++) {
        AdwTabPage *page = adw_tab_view_get_nth_page(self->view, i);
        SpTabSubject *subject = sp_tab_subject(page);

        if (subject->file != file || g_str_equal(subject->path, file->path))
            continue;
        if (g_strcmp0(self->latest_level, subject->path) == 0) {
            g_free(self->latest_level);
            self->latest_level = g_strdup(file->path);
        }
        g_free(subject->path);
        subject->path = g_strdup(file->path);
        if (page == adw_tab_view_get_selected_page(self->view))
            sp_tabs_announce(self);
    }
}

static void follow_defs(SpTabs *self)
{
    for (int i = adw_tab_view_get_n_pages(self->view) - 1; i >= 0; i--) {
        AdwTabPage *page = adw_tab_view_get_nth_page(self->view, i);
        GtkWidget *child = adw_tab_page_get_child(page);
        SpTabSubject *subject = sp_tab_subject(page);

        if (!SP_IS_DEF_PAGE(child) || sp_tabs_find_file(self, subject->path) != subject->file)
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
    g_autofree char *zone = sp_tabs_find_zone(self, vacancy->path);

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
        AdwTabPage *page = sp_tabs_obtain_page(self, path, vacancy->id, NULL);

        if (page == NULL)
            continue;
        adw_tab_view_reorder_page(self->view, page,
                                  MIN(vacancy->position, adw_tab_view_get_n_pages(self->view) - 1));
        if (vacancy->selected)
            adw_tab_view_set_selected_page(self->view, page);
    }
    g_slist_free_full(vacancies, free_vacancy);
}

void sp_tabs_follow_document(const SpChange *change, void *data)
{
    if (change->kind == SP_CHANGE_FILES)
        follow_move(data, change->file);
    if (change->kind == SP_CHANGE_HISTORY) {
        fill_vacancies(data);
        follow_defs(data);
    }
    if (change->kind == SP_CHANGE_HISTORY || change->kind == SP_CHANGE_FILES)
        sp_tabs_refresh_pages(data);
}
