#include "pack/notices.h"

#include "base/files.h"
#include "pack/libraries.h"

#include <string.h>

#define COMMON "/usr/share/common-licenses"
#define INDEX SP_PACK_LICENCES "/README.txt"

#define PREFACE                                                                                    \
    "runtime/setpiece-run is part of Setpiece, whose licence is in setpiece.txt.\n\n"              \
    "The libraries below are unchanged copies from %s.\n"                                          \
    "You may replace them with your own builds. Where a notice refers to\n" COMMON                 \
    ", that text is in common-licenses here.\n\n"                                                  \
    "On that system, \"apt-get source NAME=VERSION\" fetches a library's source code.\n"           \
    "Debian keeps past versions at https://snapshot.debian.org/package/NAME/.\n"

typedef struct {
    SpPackDraft *draft;
    SpProblems *notes;
    GHashTable *owners;  /* a file's resolved path to its package, as in "zlib1g:amd64" */
    GHashTable *sources; /* such a package to "NAME=VERSION" */
    GHashTable *written; /* paths in the pack */
} Notices;

static GHashTable *new_text_table(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

/* Its lines, or none where there is no dpkg. It fails if any one question has no answer, so its
 * status says nothing. */
static GStrv ask_dpkg(GStrvBuilder *command)
{
    g_auto(GStrv) arguments = g_strv_builder_end(command);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LC_ALL", "C", TRUE);
    g_autofree char *output = NULL;

    (void)g_spawn_sync(NULL, arguments, environment,
                       G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &output, NULL,
                       NULL, NULL);
    return g_strsplit(output != NULL ? output : "", "\n", -1);
}

static GHashTable *find_owners(const GPtrArray *libraries)
{
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    GHashTable *owners = new_text_table();

    g_strv_builder_add_many(command, "dpkg-query", "--search", NULL);
    for (guint i = 0; i < libraries->len; i++) {
        const SpLibrary *library = libraries->pdata[i];

        g_strv_builder_add(command, library->path);
        /* A package may have put it into /lib, which is a link to /usr/lib. */
        if (g_str_has_prefix(library->path, "/usr/"))
            g_strv_builder_add(command, library->path + strlen("/usr"));
    }

    g_auto(GStrv) lines = ask_dpkg(command);
    for (char **line = lines; *line != NULL; line++) {
        const char *colon = strstr(*line, ": /");

        if (colon != NULL && !g_str_has_prefix(*line, "diversion ") &&
            !g_str_has_prefix(*line, "local diversion "))
            g_hash_table_insert(owners, sp_path_resolve(colon + strlen(": ")),
                                g_strndup(*line, MIN(strcspn(*line, ","), (gsize)(colon - *line))));
    }
    return owners;
}

static GHashTable *find_sources(GHashTable *owners)
{
    g_autoptr(GStrvBuilder) command = g_strv_builder_new();
    g_autoptr(GList) packages = g_hash_table_get_values(owners);
    GHashTable *sources = new_text_table();

    g_strv_builder_add_many(command, "dpkg-query", "--show", "--showformat",
                            "${binary:Package} ${source:Package}=${source:Version}\\n", NULL);
    for (const GList *package = packages; package != NULL; package = package->next)
        g_strv_builder_add(command, package->data);

    g_auto(GStrv) lines = ask_dpkg(command);
    for (char **line = lines; *line != NULL; line++) {
        const char *space = strchr(*line, ' ');

        if (space != NULL)
            g_hash_table_insert(sources, g_strndup(*line, (gsize)(space - *line)),
                                g_strdup(space + 1));
    }
    return sources;
}

/* Notices also write "GPL-2.0" for the file GPL-2, and end a sentence after the name. */
static char *find_common_licence(const char *name)
{
    g_autoptr(GString) path = g_string_new(COMMON "/");

    g_string_append(path, name);
    while (!g_file_test(path->str, G_FILE_TEST_IS_REGULAR)) {
        if (!g_str_has_suffix(path->str, ".") && !g_str_has_suffix(path->str, ".0"))
            return NULL;
        g_string_truncate(path, path->len - 1);
    }
    return g_strdup(path->str);
}

static bool add_common_licence(Notices *notices, const char *name, const char *notice_path,
                               GError **error)
{
    g_autofree char *source = find_common_licence(name);

    if (source == NULL) {
        sp_problems_add(notices->notes, SP_SEVERITY_WARNING, (SpSource){ notice_path, 0 },
                        "this notice refers to " COMMON "/%s, which is missing; add that licence "
                        "before you give the game to others",
                        name);
        return true;
    }
    g_autofree char *path =
        g_strconcat(SP_PACK_LICENCES "/common-licenses", source + strlen(COMMON), NULL);
    return !g_hash_table_add(notices->written, g_strdup(path)) ||
           sp_pack_draft_copy(notices->draft, path, source, error);
}

/* A reference is one name, or several as in "{GPL-2,GPL-3}". */
static bool follow_references(Notices *notices, GBytes *notice, const char *notice_path,
                              GError **error)
{
    g_autofree char *text = g_strndup(g_bytes_get_data(notice, NULL), g_bytes_get_size(notice));
    g_autoptr(GRegex) reference = g_regex_new(
        COMMON "/(?|([A-Za-z][A-Za-z0-9.-]*)|\\{([A-Za-z0-9.,-]+)\\})", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    for (g_regex_match(reference, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *list = g_match_info_fetch(match, 1);
        g_auto(GStrv) names = g_strsplit(list, ",", -1);

        for (char **name = names; *name != NULL; name++) {
            if (!add_common_licence(notices, *name, notice_path, error))
                return false;
        }
    }
    return true;
}

static GBytes *read_notice(const char *package_name)
{
    g_autofree char *path = g_build_filename("/usr/share/doc", package_name, "copyright", NULL);
    g_autoptr(GBytes) notice = sp_read_file(path, NULL);

    return notice != NULL && g_bytes_get_size(notice) > 0 ? g_steal_pointer(&notice) : NULL;
}

/* Adds the library to `index`, and to `lacking` if it has no notice. */
static bool add_library(Notices *notices, const SpLibrary *library, GString *index,
                        GString *lacking, GError **error)
{
    const char *package = g_hash_table_lookup(notices->owners, library->path);
    const char *source = package != NULL ? g_hash_table_lookup(notices->sources, package) : NULL;
    g_autofree char *name = source != NULL ? g_strndup(package, strcspn(package, ":")) : NULL;
    g_autoptr(GBytes) notice = name != NULL ? read_notice(name) : NULL;

    g_string_append_printf(index, "\n%s\n    source: %s\n", library->name,
                           source != NULL ? source : "unknown");
    if (notice == NULL) {
        g_string_append(index, "    notice: not found\n");
        g_string_append_printf(lacking, "%s%s", lacking->len > 0 ? ", " : "", library->name);
        return true;
    }

    g_autofree char *path = g_strdup_printf(SP_PACK_LICENCES "/%s.txt", name);
    g_string_append_printf(index, "    notice: %s.txt\n", name);
    return !g_hash_table_add(notices->written, g_strdup(path)) ||
           (sp_pack_draft_add(notices->draft, path, notice, error) &&
            follow_references(notices, notice, path, error));
}

bool sp_pack_add_notices(SpPackDraft *draft, const GPtrArray *libraries, SpProblems *notes,
                         GError **error)
{
    g_autoptr(GHashTable) owners = find_owners(libraries);
    g_autoptr(GHashTable) sources = find_sources(owners);
    g_autoptr(GHashTable) written = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *system = g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME);
    g_autoptr(GString) index = g_string_new(NULL);
    g_autoptr(GString) lacking = g_string_new(NULL);
    Notices notices = { draft, notes, owners, sources, written };

    g_string_printf(index, PREFACE, system != NULL ? system : "a Linux system");
    for (guint i = 0; i < libraries->len; i++) {
        if (!add_library(&notices, libraries->pdata[i], index, lacking, error))
            return false;
    }
    if (lacking->len > 0)
        sp_problems_add(notes, SP_SEVERITY_WARNING, (SpSource){ INDEX, 0 },
                        "no licence notice was found for %s; add what is missing before you give "
                        "the game to others, or pack with the libraries of Debian or Ubuntu",
                        lacking->str);
    return sp_pack_draft_add_text(draft, INDEX, index->str, error);
}
