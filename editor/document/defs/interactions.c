#include "document/defs/interactions.h"

#include "base/words.h"
#include "document/edits.h"
#include "document/file_catalog.h"

static uint64_t bits_of(const SpGame *game, const char *list)
{
    uint64_t bits = 0;
    const char *name;
    size_t length;

    while (sp_names_next(&list, &name, &length)) {
        int category = sp_game_find_category(game, name, length);
        bits |= category >= 0 ? (uint64_t)1 << category : 0;
    }
    return bits;
}

GArray *sp_interactions_list(SpProject *project)
{
    GArray *found = g_array_new(false, false, sizeof(SpInteractor));
    const GPtrArray *files = sp_project_files(project);
    g_autoptr(GHashTable) catalogs = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < files->len; i++) {
        const SpFile *file = files->pdata[i];
        const SpCatalog *catalog = file->kind == SP_FILE_DEF && !file->builtin
                                       ? sp_project_file_catalog(project, file)
                                       : NULL;
        if (catalog == NULL || !g_hash_table_add(catalogs, (void *)catalog))
            continue;

        /* Each Def is taken from the catalog of its own scope, so it is listed once. */
        const SpGame *game = sp_catalog_game(catalog);
        const GPtrArray *types = sp_catalog_types(catalog);
        for (guint j = 0; j < types->len; j++) {
            const SpType *type = types->pdata[j];
            const SpFile *home = type->builtin ? NULL : sp_project_find_path(project, type->path);
            SpInteractor each = { type, bits_of(game, type->defaults.category),
                                  bits_of(game, type->defaults.affects) };
            if (home != NULL && sp_project_file_catalog(project, home) == catalog)
                g_array_append_val(found, each);
        }
    }
    return found;
}

/* Names that the game does not declare stay as they are. */
static char *changed_list(const SpGame *game, const char *list, guint category, bool affected)
{
    GString *text = g_string_new(NULL);
    const char *name;
    size_t length;

    while (sp_names_next(&list, &name, &length)) {
        if (sp_game_find_category(game, name, length) != (int)category)
            g_string_append_printf(text, "%.*s ", (int)length, name);
    }
    g_string_append(text, affected ? game->categories[category] : "");
    return g_strchomp(g_string_free(text, FALSE));
}

static guint depth_of(const SpType *type)
{
    guint depth = 0;
    for (; type->prototype != NULL; type = type->prototype)
        depth++;
    return depth;
}

static const SpType *find_def(SpProject *project, const char *path, const char *id)
{
    const SpFile *file = sp_project_find_path(project, path);
    return file != NULL ? sp_catalog_find_type(sp_project_file_catalog(project, file), id) : NULL;
}

static void set_one(SpDocument *document, const SpType *type, guint category, bool affected)
{
    SpProject *project = sp_document_project(document);
    const SpGame *game = sp_catalog_game(sp_project_catalog(project, NULL));
    if ((bits_of(game, type->defaults.affects) >> category & 1) == affected)
        return;

    g_autofree char *list = changed_list(game, type->defaults.affects, category, affected);
    const char *inherited = type->prototype != NULL ? type->prototype->defaults.affects : "";
    g_auto(GStrv) own_names = g_strsplit(list, " ", -1);
    uint64_t bits = bits_of(game, list);
    bool inherits = bits == bits_of(game, inherited) &&
                    g_strv_length(own_names) == (guint)__builtin_popcountll(bits);
    sp_document_apply(document,
                      sp_edit_set_default(project, type, "affects", inherits ? NULL : list));
}

void sp_interactions_set(SpDocument *document, const GPtrArray *paths, const GPtrArray *ids,
                         guint category, bool affected)
{
    SpProject *project = sp_document_project(document);

    /* Prototypes first, so that their heirs may need no change. Each edit stales the types. */
    sp_document_begin(document, _("Change Interaction"));
    for (guint depth = 0, done = 0; done < ids->len; depth++) {
        for (guint i = 0; i < ids->len; i++) {
            const SpType *type = find_def(project, paths->pdata[i], ids->pdata[i]);
            if ((type != NULL ? depth_of(type) : 0) != depth)
                continue;
            done++;
            if (type != NULL)
                set_one(document, type, category, affected);
        }
    }
    sp_document_commit(document);
}
