#include "interchange/private_files.h"

#include "base/files.h"
#include "base/words.h"

#include <string.h>

/* How far above a map its pictures, its sounds and its Tiled project may branch off. */
#define MOST_STEPS_UP 3

static bool holds_tiled_project(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

    for (const char *name; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        if (sp_path_has_ending(name, ".tiled-project"))
            return true;
    }
    return false;
}

static bool is_map_or_media(const char *path)
{
    return g_regex_match_simple(
        "\\.(png|jpe?g|gif|bmp|ase|aseprite|wav|ogg|oga|opus|flac|mp3|tm[xj]|"
        "ts[xj])\\z",
        path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

const char *sp_private_file_reason(const char *imported, const char *path)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return NULL;

    /* A link is judged by what it leads to. */
    g_autofree char *file = sp_path_resolve(path);
    g_autofree char *beside = g_path_get_dirname(imported);
    g_autofree char *folder = sp_path_resolve(beside);
    g_autofree char *home = sp_path_resolve(g_get_home_dir());

    /* The home folder, and those around it, hold far more than one game. */
    for (int steps = 0;
         steps <= MOST_STEPS_UP && (steps == 0 || sp_path_below(folder, home) == NULL); steps++) {
        const char *rest = sp_path_below(folder, file);
        if (rest != NULL && (rest[0] == '.' || strstr(rest, "/.") != NULL))
            return _("it is hidden, and may be private; copy it into the project yourself");
        bool is_the_games =
            (steps == 0 && (sp_path_below(folder, home) == NULL)) || holds_tiled_project(folder);
        if (rest != NULL && (is_the_games || is_map_or_media(file)))
            return NULL;

        g_autofree char *inner = folder;
        folder = g_path_get_dirname(inner);
    }
    return _("it lies outside the map's own folders, and may be private; copy it into the project "
             "yourself");
}
