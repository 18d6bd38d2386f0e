#include "base/files.h"

#include "base/system.h"

#include <errno.h>
#include <string.h>

#define MAX_LINKS 40

static bool fail_with_code(GError **error, const char *path, const char *action, int code)
{
    return sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ path, 0 }, "cannot %s the file: %s", action,
                   g_strerror(code));
}

/* The functions here that return an int return 0 or an errno code. */
static int write_all(int descriptor, const char *data, gsize size)
{
    while (size > 0) {
        gssize count = sp_system_write(descriptor, data, size);
        if (count < 0 && errno != EINTR)
            return errno;
        if (count > 0) {
            data += count;
            size -= (gsize)count;
        }
    }
    return 0;
}

static int close_after(int descriptor, int code)
{
    return !sp_system_close(descriptor) && code == 0 ? errno : code;
}

/* Pipes and devices cannot be replaced, only written to. */
static int write_stream(const char *path, const void *data, gsize size)
{
    int descriptor = sp_system_open(path, SP_OPEN_TO_APPEND);
    if (descriptor < 0)
        return errno;
    return close_after(descriptor, write_all(descriptor, data, size));
}

bool sp_exceeds_size_limit(gsize size)
{
    return size > sp_system_file_size_limit();
}

/* Makes the folder too. `draft` gets the new file's path, also on failure. */
static int open_draft(const char *folder, gsize size, char **draft, int *descriptor)
{
    *draft = g_build_filename(folder, ".setpiece-XXXXXX", NULL);
    if (sp_exceeds_size_limit(size))
        return EFBIG;
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return errno;
    *descriptor = sp_system_create_unique(*draft);
    return *descriptor < 0 ? errno : 0;
}

static int sync_and_close(int descriptor, int code)
{
    if (code == 0 && !sp_system_sync(descriptor))
        code = errno;
    return close_after(descriptor, code);
}

int sp_write_draft_file(const char *path, GBytes *bytes, const char *like)
{
    g_autofree char *folder = g_path_get_dirname(path);
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);

    if (sp_exceeds_size_limit(size))
        return EFBIG;
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return errno;
    int descriptor = sp_system_open(path, SP_OPEN_TO_CREATE);
    if (descriptor < 0)
        return errno;

    if (like != NULL)
        sp_system_copy_permissions(descriptor, like);
    int code = write_all(descriptor, data, size);
    sp_system_start_sync(descriptor);
    code = close_after(descriptor, code);
    if (code != 0)
        (void)sp_system_remove_file(path);
    return code;
}

int sp_sync_draft_file(const char *path)
{
    int descriptor = sp_system_open(path, SP_OPEN_TO_READ);
    return descriptor < 0 ? errno : sync_and_close(descriptor, 0);
}

static int replace_file(const char *path, bool exists, const void *data, gsize size)
{
    g_autofree char *target = sp_path_resolve(path);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *draft = NULL;
    int descriptor = -1;

    if (exists && !sp_system_may_write(target))
        return errno;
    int code = open_draft(folder, size, &draft, &descriptor);
    if (code != 0)
        return code;

    if (exists)
        sp_system_copy_permissions(descriptor, target);
    code = sync_and_close(descriptor, write_all(descriptor, data, size));
    if (code == 0 && !sp_system_rename(draft, target))
        code = errno;

    if (code == 0)
        sp_system_sync_folder(folder);
    else
        (void)sp_system_remove_file(draft);
    return code;
}

bool sp_write_file(const char *path, const void *data, gsize size, GError **error)
{
    SpPathKind kind = sp_system_status(path).kind;
    int code = 0;

    if (kind == SP_PATH_MISSING)
        code = errno == ENOENT ? replace_file(path, false, data, size) : errno;
    else if (kind == SP_PATH_FILE && !sp_system_names_open_stream(path))
        code = replace_file(path, true, data, size);
    else
        code = write_stream(path, data, size);
    return code == 0 || fail_with_code(error, path, "write", code);
}

bool sp_path_exists(const char *path)
{
    return sp_system_link_status(path).kind != SP_PATH_MISSING;
}

void sp_path_list_missing(const char *path, GPtrArray *missing)
{
    if (sp_path_exists(path))
        return;
    g_autofree char *parent = g_path_get_dirname(path);
    if (!g_str_equal(parent, path))
        sp_path_list_missing(parent, missing);
    g_ptr_array_add(missing, g_strdup(path));
}

static char *resolve(const char *path, int *links_left)
{
    char *real = sp_system_real_path(path);
    if (real != NULL)
        return real;

    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    if (g_str_equal(parent, path))
        return g_canonicalize_filename(path, NULL);

    g_autofree char *folder = resolve(parent, links_left);
    g_autofree char *joined = g_canonicalize_filename(name, folder);
    g_autofree char *link = g_file_read_link(joined, NULL);
    if (link == NULL || --*links_left < 0)
        return g_steal_pointer(&joined);

    g_autofree char *target =
        g_path_is_absolute(link) ? g_strdup(link) : g_build_filename(folder, link, NULL);
    return resolve(target, links_left);
}

char *sp_path_resolve(const char *path)
{
    int links_left = MAX_LINKS;
    return resolve(path, &links_left);
}

const char *sp_path_below(const char *folder, const char *path)
{
    if (!g_str_has_prefix(path, folder))
        return NULL;
    const char *rest = path + strlen(folder);
    if (G_IS_DIR_SEPARATOR(*rest))
        return rest + 1;
    return *rest == '\0' || g_str_has_suffix(folder, G_DIR_SEPARATOR_S) ? rest : NULL;
}

char *sp_path_inside(const char *folder, const char *relative, GError **error)
{
    if (g_path_is_absolute(relative)) {
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                "\"%s\" is an absolute path; give one from the project's folder", relative);
        return NULL;
    }

    g_autofree char *path = g_build_filename(folder, relative, NULL);
    g_autofree char *real_folder = sp_path_resolve(folder);
    g_autofree char *real_path = sp_path_resolve(path);
    if (sp_path_below(real_folder, real_path) == NULL) {
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                "\"%s\" leads out of the project's folder; copy the file into the project",
                relative);
        return NULL;
    }
    return g_steal_pointer(&path);
}

bool sp_path_has_ending(const char *path, const char *ending)
{
    size_t length = strlen(path);
    return length >= strlen(ending) &&
           g_ascii_strcasecmp(path + length - strlen(ending), ending) == 0;
}
