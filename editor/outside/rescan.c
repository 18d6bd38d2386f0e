#include "outside/rescan.h"

#include "base/files.h"
#include "base/reading.h"
#include "document/contents.h"
#include "document/disk.h"
#include "format/file_bytes.h"
#include "format/scan.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

/* A second write within one tick of the file system's clock would leave the times as they are. */
#define FINE_TICK (20 * G_TIME_SPAN_MILLISECOND)
#define COARSE_TICK (2 * G_TIME_SPAN_SECOND)

typedef struct {
    gint64 inode, size, modified, changed; /* times in microseconds */
} Stamp;

/* What the document takes a path to hold. */
typedef struct {
    GBytes *known;
    char *fault; /* why its file cannot be read, or NULL */
    bool present, unsaved;
    bool unread;  /* a level that nobody has asked for yet */
    bool stamped; /* with `stamp`, the file is as all the above expect */
    Stamp stamp;
} Expectation;

struct SpRescan {
    char *folder;
    GHashTable *expected; /* of Expectation, by path */
    GPtrArray *findings;
    guint files_read;
};

void sp_finding_free(SpFinding *finding)
{
    g_free(finding->path);
    g_bytes_unref(finding->base);
    g_bytes_unref(finding->bytes);
    g_clear_pointer(&finding->draft, sp_file_free);
    g_free(finding);
}

static void free_expectation(void *data)
{
    Expectation *expectation = data;

    g_bytes_unref(expectation->known);
    g_free(expectation->fault);
    g_free(expectation);
}

static void expect(SpRescan *rescan, SpDocument *document, const char *path, const SpFile *file,
                   const SpRescan *earlier)
{
    GBytes *known = sp_project_known_bytes(sp_document_project(document), path);
    const Expectation *old = earlier != NULL ? g_hash_table_lookup(earlier->expected, path) : NULL;
    Expectation *now = g_new0(Expectation, 1);

    now->known = known != NULL ? g_bytes_ref(known) : NULL;
    now->present = file != NULL;
    now->unsaved = sp_document_path_is_unsaved(document, path);
    if (file != NULL && file->error != NULL)
        now->fault = g_strdup(file->error->message);
    else if (file != NULL)
        now->unread = file->kind == SP_FILE_LEVEL && file->level == NULL;
    if (old != NULL && old->known == known && now->present == old->present &&
        g_strcmp0(old->fault, now->fault) == 0 && (now->fault == NULL || !now->unsaved)) {
        now->stamped = old->stamped;
        now->stamp = old->stamp;
    }
    g_hash_table_insert(rescan->expected, g_strdup(path), now);
}

SpRescan *sp_rescan_new(SpDocument *document, const SpRescan *earlier)
{
    const SpProject *project = sp_document_project(document);
    const GPtrArray *files = sp_project_files(project);
    g_auto(GStrv) edited = sp_document_edited_paths(document);
    SpRescan *rescan = g_new0(SpRescan, 1);

    rescan->folder = g_strdup(sp_project_folder(project));
    rescan->expected = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_expectation);
    rescan->findings = g_ptr_array_new_with_free_func((GDestroyNotify)sp_finding_free);
    for (guint i = 0; i < files->len; i++) {
        const SpFile *file = files->pdata[i];
        if (!file->builtin)
            expect(rescan, document, file->path, file, earlier);
    }
    for (char **path = edited; *path != NULL; path++) {
        if (!g_hash_table_contains(rescan->expected, *path) &&
            sp_document_path_is_unsaved(document, *path))
            expect(rescan, document, *path, NULL, earlier);
    }
    return rescan;
}

void sp_rescan_free(SpRescan *rescan)
{
    if (rescan == NULL)
        return;
    g_ptr_array_unref(rescan->findings);
    g_hash_table_unref(rescan->expected);
    g_free(rescan->folder);
    g_free(rescan);
}

static gint64 microseconds(struct timespec time)
{
    return time.tv_sec * G_TIME_SPAN_SECOND + time.tv_nsec / 1000;
}

/* Returns whether the stamp can be relied on to change with the file. */
static bool take_stamp(const char *path, Stamp *stamp)
{
    struct stat status;

    if (stat(path, &status) != 0)
        return false;
    *stamp = (Stamp){ (gint64)status.st_ino, status.st_size, microseconds(status.st_mtim),
                      microseconds(status.st_ctim) };
    gint64 age = g_get_real_time() - stamp->changed;
    return ABS(age) > (status.st_ctim.tv_nsec != 0 ? FINE_TICK : COARSE_TICK);
}

static void add_finding(SpRescan *rescan, const char *path, GBytes *bytes, SpFile *draft)
{
    const Expectation *expectation = g_hash_table_lookup(rescan->expected, path);
    SpFinding *finding = g_new0(SpFinding, 1);

    finding->path = g_strdup(path);
    if (expectation != NULL && expectation->known != NULL)
        finding->base = g_bytes_ref(expectation->known);
    finding->bytes = bytes != NULL ? g_bytes_ref(bytes) : NULL;
    finding->draft = draft;
    g_ptr_array_add(rescan->findings, finding);
}

static GBytes *read_bytes(const SpRescan *rescan, const char *path, GError **error)
{
    SpFile *file = sp_file_new(path);
    GBytes *bytes = sp_file_read_bytes(rescan->folder, file, error);

    sp_file_free(file);
    return bytes;
}

static SpFile *make_draft(const char *path, GBytes *bytes, const GError *failure)
{
    if (bytes != NULL)
        return sp_draft_parse(path, bytes);

    SpFile *draft = sp_file_new(path);
    sp_fail(&draft->error, SP_ERROR_SYSTEM, (SpSource){ path, 0 }, "%s", sp_error_cause(failure));
    return draft;
}

static bool are_equal(GBytes *a, GBytes *b)
{
    return a == NULL || b == NULL ? a == b : g_bytes_equal(a, b);
}

/* Levels are large, so they are compared without being held a second time. */
static bool is_unchanged_level(const SpRescan *rescan, const char *path,
                               const Expectation *expectation)
{
    g_autofree char *full = g_build_filename(rescan->folder, path, NULL);

    return expectation != NULL && expectation->known != NULL && expectation->fault == NULL &&
           sp_path_has_ending(path, ".itm") && sp_file_holds(full, expectation->known);
}

/* Returns whether the file is as expected. */
static bool read_file(SpRescan *rescan, const char *path, const Expectation *expectation)
{
    rescan->files_read++;
    if (is_unchanged_level(rescan, path, expectation))
        return true;

    g_autoptr(GError) failure = NULL;
    g_autoptr(GBytes) bytes = read_bytes(rescan, path, &failure);
    bool same = expectation != NULL && are_equal(bytes, expectation->known);

    if (same && expectation->fault == NULL)
        return true;

    /* An undo can bring back a damaged version, which no save could write. */
    SpFile *draft = make_draft(path, bytes, failure);
    if (same && draft->error != NULL && !expectation->unsaved) {
        sp_file_free(draft);
        return true;
    }
    add_finding(rescan, path, bytes, draft);
    return false;
}

static void look_at(SpRescan *rescan, const char *path)
{
    Expectation *expectation = g_hash_table_lookup(rescan->expected, path);
    g_autofree char *full = g_build_filename(rescan->folder, path, NULL);
    Stamp stamp = { 0 };
    bool reliable = take_stamp(full, &stamp);

    if (expectation == NULL) {
        read_file(rescan, path, NULL);
    } else if (!expectation->unread &&
               (!expectation->stamped || memcmp(&stamp, &expectation->stamp, sizeof stamp) != 0)) {
        expectation->stamped = read_file(rescan, path, expectation) && reliable;
        expectation->stamp = stamp;
    }
}

/* For a path that the scan did not list. */
static void look_for(SpRescan *rescan, const char *path, const Expectation *expectation)
{
    g_autofree char *full = g_build_filename(rescan->folder, path, NULL);
    struct stat status;
    bool is_gone =
        lstat(full, &status) != 0 ? errno == ENOENT || errno == ENOTDIR : S_ISDIR(status.st_mode);

    /* A project is never without its Game Def: a missing one is a damaged one. */
    if (!is_gone || g_ascii_strcasecmp(path, SP_GAME_PATH) == 0)
        look_at(rescan, path);
    else if (expectation->known != NULL || !expectation->unsaved)
        add_finding(rescan, path, NULL, NULL);
}

static int compare_findings(const void *first, const void *second)
{
    const SpFinding *a = *(SpFinding *const *)first;
    const SpFinding *b = *(SpFinding *const *)second;
    int order = (a->draft != NULL) - (b->draft != NULL);

    return order != 0 ? order : strcmp(a->path, b->path);
}

void sp_rescan_run(SpRescan *rescan)
{
    if (!g_file_test(rescan->folder, G_FILE_TEST_IS_DIR))
        return;

    g_autoptr(GPtrArray) listed = sp_scan_project(rescan->folder);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    GHashTableIter iterator;
    void *path;
    void *expectation;

    g_ptr_array_set_free_func(listed, (GDestroyNotify)sp_file_free);
    for (guint i = 0; i < listed->len; i++) {
        SpFile *file = listed->pdata[i];
        g_hash_table_add(seen, file->path);
        look_at(rescan, file->path);
    }
    g_hash_table_iter_init(&iterator, rescan->expected);
    while (g_hash_table_iter_next(&iterator, &path, &expectation)) {
        if (!g_hash_table_contains(seen, path))
            look_for(rescan, path, expectation);
    }
    g_ptr_array_sort(rescan->findings, compare_findings);
}

GPtrArray *sp_rescan_findings(SpRescan *rescan)
{
    return rescan->findings;
}

bool sp_rescan_looks_unfinished(const SpRescan *rescan)
{
    for (guint i = 0; i < rescan->findings->len; i++) {
        const SpFinding *finding = rescan->findings->pdata[i];
        if (finding->bytes == NULL || finding->draft->error != NULL ||
            g_bytes_get_size(finding->bytes) == 0)
            return true;
    }
    return false;
}

guint sp_rescan_files_read(const SpRescan *rescan)
{
    return rescan->files_read;
}
