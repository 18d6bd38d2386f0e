/* A script can put a path together from pieces, so the names that a game uses cannot be listed.
 * A picture or a sound is therefore left out only if the game never says its path's first word. */
#include "pack/game_files.h"

#include "base/files.h"
#include "base/text.h"
#include "pack/draft.h"

#include <string.h>

typedef struct {
    const SpProject *project;
    GString *text;       /* of all the files that are played, with / for \ and " for ' */
    GHashTable *entered; /* the resolved folders on the way here, since links can form a circle */
    GPtrArray *paths;
    guint left_out;
} Walk;

bool sp_pack_needs_file(const SpFile *file)
{
    return !file->builtin && file->kind != SP_FILE_PREFAB && file->kind != SP_FILE_REPLAY;
}

static char *plain_form(char *text)
{
    return g_strdelimit(g_strdelimit(text, "\\", '/'), "'", '"');
}

static GString *gather_text(const SpProject *project)
{
    const GPtrArray *files = sp_project_files(project);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < files->len; i++) {
        const SpFile *file = files->pdata[i];
        if (!sp_pack_needs_file(file))
            continue;

        gsize size = 0;
        const char *data = g_bytes_get_data(sp_project_known_bytes(project, file->path), &size);
        /* Without its zeros, UTF-16 reads as ASCII. */
        for (gsize at = 0; at < size; at++) {
            if (data[at] != '\0')
                g_string_append_c(text, data[at]);
        }
    }
    plain_form(text->str);
    return text;
}

/* Whether a string or an attribute starts with the path, and goes on with `following`. */
static bool is_quoted(const Walk *walk, const char *path, const char *following)
{
    static const char *const openings[] = { "\"", "\"./" };

    for (guint i = 0; i < G_N_ELEMENTS(openings); i++) {
        g_autoptr(GString) wanted = g_string_new(openings[i]);

        g_string_append_printf(wanted, "%s%s", path, following);
        if (strstr(walk->text->str, plain_form(wanted->str)) != NULL)
            return true;
        if (g_string_replace(wanted, "&", "&amp;", 0) > 0 &&
            strstr(walk->text->str, wanted->str) != NULL)
            return true;
    }
    return false;
}

static bool says_first_word(const Walk *walk, const char *name)
{
    gsize length = 0;

    while (g_ascii_isalpha(name[length]))
        length++;
    g_autofree char *word = g_strndup(name, length);
    return g_str_equal(name, "images") || g_str_equal(name, "sounds") ||
           strstr(walk->text->str, word) != NULL;
}

static bool is_picture_or_sound(const char *name)
{
    static const char *const endings[] = { ".png", ".jpg",  ".jpeg", ".wav",  ".ogg", ".oga",
                                           ".mp3", ".opus", ".flac", ".aiff", ".aif", ".voc",
                                           ".mod", ".xm",   ".it",   ".s3m",  ".mid", ".midi" };

    for (guint i = 0; i < G_N_ELEMENTS(endings); i++) {
        if (sp_path_has_ending(name, endings[i]))
            return true;
    }
    return false;
}

static bool is_credit(const char *name)
{
    return g_regex_match_simple("^(licen[cs]e|copying|credits)([-_][^.]*)?(\\.txt|\\.md)?$", name,
                                G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void visit_file(Walk *walk, const char *path, const char *name, bool is_used)
{
    const SpFile *file = sp_project_find_path(walk->project, path);

    if (file != NULL && sp_pack_needs_file(file))
        return;
    bool is_asset = name[0] != '.' && is_picture_or_sound(name);
    bool is_at_top = g_str_equal(path, name);
    if (((is_used || is_at_top) && is_credit(name)) ||
        (is_used && (is_asset || is_quoted(walk, path, "\""))))
        g_ptr_array_add(walk->paths, g_strdup(path));
    else
        walk->left_out += is_asset;
}

static void visit(Walk *walk, const char *path, const char *name, bool is_used)
{
    g_autofree char *full = sp_path_inside(sp_project_folder(walk->project), path, NULL);

    /* The engine reads nothing through a link that leads out of the project. */
    if (full == NULL)
        return;
    if (g_file_test(full, G_FILE_TEST_IS_REGULAR)) {
        visit_file(walk, path, name, is_used);
        return;
    }
    if ((name[0] == '.' && !is_quoted(walk, path, "/")) || sp_folder_is_pack(full))
        return;

    g_autofree char *resolved = sp_path_resolve(full);
    if (g_hash_table_contains(walk->entered, resolved))
        return;
    g_autoptr(GDir) listing = g_dir_open(full, 0, NULL);
    g_hash_table_add(walk->entered, resolved);
    for (const char *next = NULL; listing != NULL && (next = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *inner = g_build_filename(path, next, NULL);
        visit(walk, inner, next, is_used);
    }
    g_hash_table_remove(walk->entered, resolved);
}

GPtrArray *sp_pack_list_assets(const SpProject *project, SpProblems *notes)
{
    g_autoptr(GString) text = gather_text(project);
    g_autoptr(GHashTable) entered = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GDir) listing = g_dir_open(sp_project_folder(project), 0, NULL);
    Walk walk = { project, text, entered, g_ptr_array_new_with_free_func(g_free) };

    g_hash_table_add(entered, (char *)sp_project_folder(project));
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        walk.left_out = 0;
        visit(&walk, name, name, says_first_word(&walk, name));
        if (walk.left_out > 0)
            sp_problems_add(notes, SP_SEVERITY_NOTE, (SpSource){ name, 0 },
                            "this is left out, since nothing in the game names it");
    }
    g_ptr_array_sort(walk.paths, sp_compare_texts);
    return walk.paths;
}
