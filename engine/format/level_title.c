#include "format/level_title.h"

#include "base/system.h"
#include "format/sax.h"

/* In bytes. Long comments may come before the root's tag. */
#define FIRST_READ 2048
#define LONGEST_READ (8 << 20)
#define GROWTH 16

static bool take_title(void *data, const char *name, const SpAttributes *attributes, int line,
                       GError **error)
{
    const char *title = sp_attributes_get(attributes, "title");

    *(char **)data = g_strdup(title != NULL ? title : "");
    return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "the rest is not needed");
}

static bool ignore_close(void *data, GError **error)
{
    return true;
}

static void ignore_node(void *data, SpNodeKind kind, const char *name, const char *text, int line)
{
}

/* NULL if the root's tag is not found. */
static char *find_title(int descriptor, const char *path)
{
    static const SpSaxHandler handler = { take_title, ignore_close, ignore_node };
    char *title = NULL;

    for (size_t size = FIRST_READ; title == NULL && size <= LONGEST_READ; size *= GROWTH) {
        g_autofree char *start = g_malloc(size);
        gssize length =
            sp_system_seek(descriptor, 0) ? sp_system_read(descriptor, start, size) : -1;
        if (length <= 0)
            break;

        g_autoptr(GBytes) bytes = g_bytes_new_static(start, (size_t)length);
        g_autoptr(GError) stop = NULL;
        sp_sax_parse(bytes, path, &handler, &title, &stop);
        if ((size_t)length < size)
            break;
    }
    return title;
}

static char *read_title(const char *path)
{
    int descriptor =
        sp_system_status(path).kind == SP_PATH_FILE ? sp_system_open(path, SP_OPEN_TO_READ) : -1;
    if (descriptor < 0)
        return g_strdup("");

    char *title = find_title(descriptor, path);
    (void)sp_system_close(descriptor);
    return title != NULL ? title : g_strdup("");
}

static const char *title_of(const SpProject *project, SpFile *file)
{
    if (file->level != NULL)
        return file->level->settings.title;
    if (file->unread_title == NULL) {
        g_autofree char *path = g_build_filename(sp_project_folder(project), file->path, NULL);
        file->unread_title = read_title(path);
    }
    return file->unread_title;
}

GHashTable *sp_project_level_titles(const SpProject *project, GHashTable *previous)
{
    const GPtrArray *files = sp_project_files(project);
    g_autoptr(GHashTable) titles = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    bool is_same = previous != NULL;

    for (guint i = 0; i < files->len; i++) {
        SpFile *file = files->pdata[i];
        const char *title = file->kind == SP_FILE_LEVEL ? title_of(project, file) : "";

        if (title[0] == '\0')
            continue;
        g_hash_table_insert(titles, g_strdup(file->name), g_strdup(title));
        is_same = is_same && g_strcmp0(g_hash_table_lookup(previous, file->name), title) == 0;
    }
    is_same = is_same && g_hash_table_size(previous) == g_hash_table_size(titles);
    return g_hash_table_ref(is_same ? previous : titles);
}
