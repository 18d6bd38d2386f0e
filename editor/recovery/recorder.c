#include "recovery/recorder.h"

#include "document/disk.h"
#include "recovery/capture.h"

/* Milliseconds from a change to its capture. Later changes do not put it off, so a long gesture is
 * recorded as it goes. */
#define DELAY 150

typedef enum {
    UNCHANGED,
    CHANGED_CELLS,
    CHANGED_MORE,
} Staleness;

struct SpRecorder {
    SpDocument *document;
    SpScribe *scribe;
    GHashTable *captures;  /* path to its latest SpCapture */
    GHashTable *staleness; /* path to Staleness, since then */
    GHashTable *typed;     /* SpFile to GBytes; the file may have been freed */
    guint timer;
};

static GHashTable *new_capture_table(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)sp_capture_unref);
}

static Staleness staleness_of(const SpRecorder *recorder, const char *path)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(recorder->staleness, path));
}

/* NULL if there is nothing to record: the file cannot be read, or was added and deleted again. */
static SpCapture *capture_path(const SpRecorder *recorder, const char *path)
{
    SpProject *project = sp_document_project(recorder->document);
    const SpFile *file = sp_project_find_path(project, path);
    GBytes *base = sp_project_known_bytes(project, path);
    SpCapture *previous = g_hash_table_lookup(recorder->captures, path);
    Staleness staleness = staleness_of(recorder, path);

    if (file == NULL || !g_str_equal(file->path, path))
        return base != NULL ? sp_capture_text(path, base, NULL) : NULL;
    if (file->level == NULL && file->root == NULL && file->text == NULL)
        return NULL;
    /* Text is cheap to capture again, and the last may have been only typed. */
    if (previous != NULL && previous->text == NULL && previous->base == base &&
        staleness == UNCHANGED)
        return sp_capture_ref(previous);
    return sp_capture_file(file, base, previous, staleness == CHANGED_CELLS);
}

static void capture_typed(const SpRecorder *recorder, GHashTable *captures)
{
    SpProject *project = sp_document_project(recorder->document);
    const GPtrArray *files = sp_project_files(project);

    for (guint i = 0; g_hash_table_size(recorder->typed) > 0 && i < files->len; i++) {
        const SpFile *file = files->pdata[i];
        GBytes *typed = g_hash_table_lookup(recorder->typed, file);
        if (typed == NULL)
            continue;
        SpCapture *capture =
            sp_capture_text(file->path, sp_project_known_bytes(project, file->path), typed);
        g_hash_table_replace(captures, capture->path, capture);
    }
}

static void submit(SpRecorder *recorder, GPtrArray *superseded)
{
    g_auto(GStrv) paths = sp_document_edited_paths(recorder->document);
    GHashTable *captures = new_capture_table();

    g_clear_handle_id(&recorder->timer, g_source_remove);
    for (char **path = paths; *path != NULL; path++) {
        bool unsaved = sp_document_path_is_unsaved(recorder->document, *path);
        SpCapture *capture = unsaved ? capture_path(recorder, *path) : NULL;
        if (capture != NULL)
            g_hash_table_replace(captures, capture->path, capture);
    }
    capture_typed(recorder, captures);
    g_hash_table_unref(recorder->captures);
    g_hash_table_remove_all(recorder->staleness);
    recorder->captures = captures;

    GPtrArray *state = g_ptr_array_new_with_free_func((GDestroyNotify)sp_capture_unref);
    g_autoptr(GList) list = g_hash_table_get_values(captures);
    for (const GList *link = list; link != NULL; link = link->next)
        g_ptr_array_add(state, sp_capture_ref(link->data));
    sp_scribe_submit(recorder->scribe, state, superseded);
}

static void submit_after_delay(void *data)
{
    SpRecorder *recorder = data;

    recorder->timer = 0;
    submit(recorder, NULL);
}

static void note_change(SpRecorder *recorder, const SpFile *file, Staleness staleness)
{
    if (file != NULL && staleness_of(recorder, file->path) < staleness)
        g_hash_table_insert(recorder->staleness, g_strdup(file->path), GINT_TO_POINTER(staleness));
    if (recorder->timer == 0)
        recorder->timer = g_timeout_add_once(DELAY, submit_after_delay, recorder);
}

static void document_changed(const SpChange *change, void *data)
{
    if (change->kind != SP_CHANGE_FINISHING)
        note_change(data, change->file,
                    change->kind == SP_CHANGE_CELLS ? CHANGED_CELLS : CHANGED_MORE);
}

SpRecorder *sp_recorder_new(SpDocument *document, const char *store, SpRecordingFailed failed,
                            void *data)
{
    SpRecorder *recorder = g_new(SpRecorder, 1);

    *recorder = (SpRecorder){
        .document = sp_document_ref(document),
        .scribe =
            sp_scribe_new(store, sp_project_folder(sp_document_project(document)), failed, data),
        .captures = new_capture_table(),
        .staleness = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .typed = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_bytes_unref),
    };
    sp_document_watch(document, document_changed, recorder);
    return recorder;
}

void sp_recorder_free(SpRecorder *recorder)
{
    g_clear_handle_id(&recorder->timer, g_source_remove);
    sp_scribe_free(recorder->scribe);
    g_hash_table_unref(recorder->typed);
    g_hash_table_unref(recorder->staleness);
    g_hash_table_unref(recorder->captures);
    sp_document_unwatch(recorder->document, document_changed, recorder);
    sp_document_unref(recorder->document);
    g_free(recorder);
}

void sp_recorder_discard(SpRecorder *recorder)
{
    sp_scribe_submit(recorder->scribe, g_ptr_array_new(), NULL);
    sp_recorder_free(recorder);
}

void sp_recorder_set_typed(SpRecorder *recorder, const SpFile *file, GBytes *contents)
{
    if (contents != NULL)
        g_hash_table_insert(recorder->typed, (void *)file, g_bytes_ref(contents));
    else if (!g_hash_table_remove(recorder->typed, file))
        return;
    note_change(recorder, NULL, UNCHANGED);
}

void sp_recorder_supersede(SpRecorder *recorder, GPtrArray *claims)
{
    submit(recorder, claims);
}

void sp_recorder_flush(SpRecorder *recorder)
{
    submit(recorder, NULL);
    sp_scribe_wait(recorder->scribe);
}

bool sp_recorder_save(SpRecorder *recorder, GError **error)
{
    sp_document_cancel(recorder->document);
    sp_document_finish_input(recorder->document);
    sp_recorder_flush(recorder);
    bool saved = sp_document_save(recorder->document, error);
    sp_recorder_flush(recorder);
    return saved;
}
