/* Which tabs were open, and where each level was looked at, from one run to the next. */
#include "ui/window/tabs_private.h"

#include "document/levels/opening_level.h"
#include "format/project_files.h"
#include "format/read_ahead.h"

static const char *topic(SpTabs *self)
{
    return sp_project_folder(sp_context_project(self->context));
}

void sp_tabs_remember_view(SpTabs *self, AdwTabPage *page)
{
    SpCanvas *canvas = sp_tab_canvas(page);
    SpPoint center;

    if (canvas != NULL && sp_canvas_center(canvas, &center))
        sp_recall_set(self->recall, topic(self), sp_tab_subject(page)->path,
                      g_variant_new("(ddd)", center.x, center.y, sp_canvas_zoom(canvas)));
}

void sp_tabs_recall_view(SpTabs *self, SpCanvas *canvas, const char *path)
{
    g_autoptr(GVariant) view = sp_recall_get(self->recall, topic(self), path, "(ddd)");
    SpPoint center;
    double zoom;

    if (view == NULL)
        return;
    g_variant_get(view, "(ddd)", &center.x, &center.y, &zoom);
    sp_canvas_look_at(canvas, center, zoom);
}

void sp_tabs_remember(SpTabs *tabs)
{
    AdwTabPage *current = adw_tab_view_get_selected_page(tabs->view);
    GVariantBuilder list;

    g_variant_builder_init(&list, G_VARIANT_TYPE("a(ssb)"));
    for (int i = 0; i < adw_tab_view_get_n_pages(tabs->view); i++) {
        AdwTabPage *page = adw_tab_view_get_nth_page(tabs->view, i);

        g_variant_builder_add(&list, "(ssb)", sp_tab_subject(page)->path, sp_tab_subject(page)->id,
                              page == current);
        sp_tabs_remember_view(tabs, page);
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
        if (sp_tabs_obtain_page(tabs, path, id, NULL) != NULL && current)
            sp_tabs_show(tabs, path, id);
    }

    if (adw_tab_view_get_n_pages(tabs->view) > 0)
        return;

    const SpFile *level = sp_project_opening_level(sp_context_project(tabs->context));
    if (level != NULL && sp_tabs_obtain_page(tabs, level->path, "", NULL) != NULL)
        sp_tabs_show(tabs, level->path, "");
}
