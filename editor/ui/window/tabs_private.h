/* What the tabs' own files share. */
#pragma once

#include "ui/window/tabs.h"

/* Kept on each AdwTabPage. By name, as a file can leave the project before its tab does. */
typedef struct {
    char *path;           /* of a file, or as from sp_zone_path */
    char *id;             /* of a Def; "" for other files */
    const SpFile *file;   /* only compared, to notice that it has moved; NULL for a zone */
    const SpFile *member; /* of a zone: a level that was last seen in it; only compared */
} SpTabSubject;

struct _SpTabs {
    AdwBin parent;
    GtkStack *stack;
    AdwTabView *view;
    SpContext *context;
    SpRecall *recall;
    char *latest_level;  /* a path, or NULL */
    GSList *vacancies;   /* tabs that may yet come back, the latest first */
    GHashTable *choices; /* by path: what was selected in a level whose file has left */
};

/* tabs.c */
SpTabSubject *sp_tab_subject(AdwTabPage *page); /* NULL for no page */
SpCanvas *sp_tab_canvas(AdwTabPage *page);      /* NULL unless it is a level's */
SpFile *sp_tabs_find_file(SpTabs *self, const char *path);
void sp_tabs_announce(SpTabs *self);
bool sp_tabs_show(SpTabs *self, const char *path, const char *id);

/* NULL unless the path is that of a zone which has levels. */
char *sp_tabs_find_zone(SpTabs *self, const char *path);

/* Opens it if need be. NULL with no error if nothing has that path. */
AdwTabPage *sp_tabs_obtain_page(SpTabs *self, const char *path, const char *id, GError **error);

/* tabs_following.c */
void sp_tabs_follow_document(const SpChange *change, void *data);
void sp_tabs_forget_vacancies(SpTabs *self);

/* Marks what is unsaved, and closes the tabs of files that have gone. */
void sp_tabs_refresh_pages(SpTabs *self);

/* tabs_recall.c */
void sp_tabs_remember_view(SpTabs *self, AdwTabPage *page);
void sp_tabs_recall_view(SpTabs *self, SpCanvas *canvas, const char *path);
