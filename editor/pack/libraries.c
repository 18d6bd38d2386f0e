#include "pack/libraries.h"

#include "base/files.h"
#include "base/system.h"

#include <string.h>

#define RUNTIME "setpiece-run"
#define GLIBC_NAMES "^(ld-.*|lib(c|m|mvec|dl|rt|pthread|resolv|util|anl)\\.so\\..*)$"
#define GLIBC_VERSION "GLIBC_2."

/* A binary with packed relocations asks for this in place of the version that brought them. */
#define PACKED_RELOCATIONS "GLIBC_ABI_DT_RELR"
#define PACKED_RELOCATIONS_SINCE 36

char *sp_pack_find_runtime(GError **error)
{
    static const char *const places[] = { RUNTIME, "../../engine/runtime/" RUNTIME };
    g_autofree char *folder = sp_system_program_folder();

    for (guint i = 0; folder != NULL && i < G_N_ELEMENTS(places); i++) {
        g_autofree char *path = g_canonicalize_filename(places[i], folder);
        if (g_file_test(path, G_FILE_TEST_IS_EXECUTABLE))
            return g_steal_pointer(&path);
    }
    sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ folder, 0 },
            RUNTIME " is not in this folder; install or build it beside the other programs");
    return NULL;
}

static void free_library(void *data)
{
    SpLibrary *library = data;

    g_free(library->name);
    g_free(library->path);
    g_free(library);
}

static int compare_libraries(const void *a, const void *b)
{
    return strcmp((*(SpLibrary *const *)a)->name, (*(SpLibrary *const *)b)->name);
}

/* What ldd would print. */
static char *ask_loader(const char *runtime, GError **error)
{
    const char *arguments[] = { runtime, NULL };
    g_auto(GStrv) environment = g_environ_setenv(g_environ_unsetenv(g_get_environ(), "LD_PRELOAD"),
                                                 "LD_TRACE_LOADED_OBJECTS", "1", TRUE);
    g_autofree char *report = NULL;
    int status = 0;

    if (g_spawn_sync(NULL, (char **)arguments, environment, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                     &report, NULL, &status, NULL) &&
        g_spawn_check_wait_status(status, NULL))
        return g_steal_pointer(&report);
    sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ runtime, 0 },
            "cannot list its libraries; packing needs Linux with glibc");
    return NULL;
}

GPtrArray *sp_pack_list_libraries(const char *runtime, GError **error)
{
    g_autofree char *report = ask_loader(runtime, error);
    if (report == NULL)
        return NULL;

    g_autoptr(GPtrArray) libraries = g_ptr_array_new_with_free_func(free_library);
    g_autoptr(GRegex) line = g_regex_new("^\\t([^ /]+) => (?:not found|(.+) \\(0x[0-9a-f]+\\))$",
                                         G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    for (g_regex_match(line, report, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *name = g_match_info_fetch(match, 1);
        g_autofree char *path = g_match_info_fetch(match, 2);

        if (path == NULL || path[0] == '\0') {
            sp_fail(error, SP_ERROR_SYSTEM, (SpSource){ runtime, 0 },
                    "it needs %s, which is not installed", name);
            return NULL;
        }
        if (g_regex_match_simple(GLIBC_NAMES, name, G_REGEX_RAW, 0))
            continue;
        SpLibrary *library = g_new(SpLibrary, 1);
        *library = (SpLibrary){ g_steal_pointer(&name), sp_path_resolve(path) };
        g_ptr_array_add(libraries, library);
    }
    g_ptr_array_sort(libraries, compare_libraries);
    return g_steal_pointer(&libraries);
}

/* Lua and SDL decide how the game behaves, and no driver needs them. Drivers and plug-ins reach
 * nearly all of the rest: Mesa needs libxml2 and zstd, and window decorations need GLib. */
char *sp_library_place(const SpLibrary *library)
{
    if (g_str_has_prefix(library->name, "libSDL2") || g_str_has_prefix(library->name, "liblua"))
        return g_build_filename("lib", library->name, NULL);
    /* A folder each, since the loader can be given only whole folders. */
    return g_build_filename("spare", library->name, library->name, NULL);
}

static bool mentions(GBytes *binary, const char *text)
{
    return memmem(g_bytes_get_data(binary, NULL), g_bytes_get_size(binary), text, strlen(text)) !=
           NULL;
}

/* The versions that a binary asks for are among its strings. */
guint sp_binary_least_glibc(GBytes *binary)
{
    gsize size = 0;
    const char *at = g_bytes_get_data(binary, &size);
    const char *end = at + size;
    guint least = mentions(binary, PACKED_RELOCATIONS) ? PACKED_RELOCATIONS_SINCE : 0;

    while ((at = memmem(at, (size_t)(end - at), GLIBC_VERSION, strlen(GLIBC_VERSION))) != NULL) {
        guint version = 0;

        for (at += strlen(GLIBC_VERSION); at < end && g_ascii_isdigit(*at); at++)
            version = version * 10 + (guint)g_ascii_digit_value(*at);
        least = MAX(least, version);
    }
    return least;
}

bool sp_library_wraps_sdl3(const SpLibrary *library, GBytes *binary)
{
    return g_str_has_prefix(library->name, "libSDL2-") && mentions(binary, "libSDL3.so");
}
