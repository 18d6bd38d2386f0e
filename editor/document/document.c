#include "document/document.h"

#include "document/disk.h"
#include "document/edition.h"
#include "document/edits/edit_class.h"
#include "document/revisions.h"
#include "document/watchers.h"
#include "format/project_files.h"

typedef struct {
    char *name;
    GPtrArray *edits; /* of SpEdit, in the order they were made */
} Step;

struct SpDocument {
    SpProject *project;
    SpRevisions *revisions;
    SpWatchers watchers;
    GPtrArray *steps; /* of Step, oldest first */
    guint done;       /* how many of them are in effect */
    Step *open;       /* or NULL */
    guint open_number;
    bool finishing;
    guint64 edition;
};

static void step_free(void *data)
{
    Step *step = data;
    g_free(step->name);
    g_ptr_array_unref(step->edits);
    g_free(step);
}

SpDocument *sp_document_open(const char *path, SpFile **level, GError **error)
{
    SpProject *project = sp_project_open(path, level, error);
    if (project == NULL)
        return NULL;
    SpDocument *document = g_rc_box_new0(SpDocument);
    sp_project_keep_level_bytes(project);
    document->project = project;
    document->revisions = sp_revisions_new();
    document->steps = g_ptr_array_new_with_free_func(step_free);
    return document;
}

SpDocument *sp_document_ref(SpDocument *document)
{
    return g_rc_box_acquire(document);
}

static void document_clear(void *data)
{
    SpDocument *document = data;
    g_clear_pointer(&document->open, step_free);
    g_ptr_array_unref(document->steps);
    sp_watchers_clear(&document->watchers);
    sp_revisions_free(document->revisions);
    sp_project_free(document->project);
}

void sp_document_unref(SpDocument *document)
{
    g_rc_box_release_full(document, document_clear);
}

SpProject *sp_document_project(const SpDocument *document)
{
    return document->project;
}

void sp_document_watch(SpDocument *document, SpChangeFunction function, void *data)
{
    sp_watchers_add(&document->watchers, (SpWatcherFunction)function, data);
}

void sp_document_unwatch(SpDocument *document, SpChangeFunction function, void *data)
{
    sp_watchers_remove(&document->watchers, (SpWatcherFunction)function, data);
}

static void call_watcher(SpWatcher watcher, void *change)
{
    ((SpChangeFunction)watcher.function)(change, watcher.data);
}

guint64 sp_document_edition(const SpDocument *document)
{
    return document->edition;
}

static void announce(SpDocument *document, SpChange change)
{
    if (change.kind != SP_CHANGE_CELLS && change.kind != SP_CHANGE_HISTORY &&
        change.kind != SP_CHANGE_FINISHING)
        document->edition++;
    sp_watchers_notify(&document->watchers, call_watcher, &change);
}

static void announce_history(SpDocument *document)
{
    announce(document, (SpChange){ .kind = SP_CHANGE_HISTORY });
}

static SpChange swap(SpDocument *document, SpEdit *edit)
{
    const char *path = edit->file->path;
    edit->revision = sp_revisions_swap(document->revisions, path, edit->revision);
    SpChange change = edit->class->swap(edit, document->project);
    if (edit->file->path != path) {
        /* The file has moved, and the next swap starts from its new path. */
        guint64 replaced =
            sp_revisions_swap(document->revisions, edit->file->path, edit->other_revision);
        edit->other_revision = edit->revision;
        edit->revision = replaced;
        sp_revisions_note_move(document->revisions, path, edit->file->path);
    }
    change.file = edit->file;
    return change;
}

static void take_back(SpDocument *document, const Step *step)
{
    for (guint i = step->edits->len; i-- > 0;)
        announce(document, swap(document, step->edits->pdata[i]));
}

guint sp_document_begin(SpDocument *document, const char *name)
{
    sp_document_cancel(document);
    document->open = g_new0(Step, 1);
    document->open->name = g_strdup(name);
    document->open->edits = g_ptr_array_new_with_free_func((GDestroyNotify)sp_edit_free);
    return ++document->open_number;
}

bool sp_document_is_open(const SpDocument *document, guint step)
{
    return document->open != NULL && document->open_number == step;
}

void sp_document_rename_step(SpDocument *document, const char *name)
{
    g_return_if_fail(document->open != NULL);
    g_free(document->open->name);
    document->open->name = g_strdup(name);
}

static SpEdit *last_edit(const Step *step)
{
    return step->edits->len > 0 ? step->edits->pdata[step->edits->len - 1] : NULL;
}

static bool absorb(SpEdit *edit, SpEdit *later)
{
    return edit != NULL && edit->class == later->class && edit->file == later->file &&
           edit->class->absorb != NULL && edit->class->absorb(edit, later);
}

void sp_document_apply(SpDocument *document, SpEdit *edit)
{
    if (edit == NULL)
        return;
    g_return_if_fail(document->open != NULL);

    edit->revision = sp_revisions_next(document->revisions);
    edit->other_revision = edit->revision;
    SpChange change = swap(document, edit);
    if (absorb(last_edit(document->open), edit))
        sp_edit_free(edit);
    else
        g_ptr_array_add(document->open->edits, edit);
    announce(document, change);
}

/* Merging can leave an edit that ends where it began. */
static void drop_void_edits(SpDocument *document, Step *step)
{
    for (SpEdit *edit = last_edit(step); edit != NULL; edit = last_edit(step)) {
        if (edit->class->is_void == NULL || !edit->class->is_void(edit))
            return;
        sp_revisions_swap(document->revisions, edit->file->path, edit->revision);
        g_ptr_array_remove_index(step->edits, step->edits->len - 1);
    }
}

void sp_document_commit(SpDocument *document)
{
    Step *step = g_steal_pointer(&document->open);
    if (step == NULL)
        return;
    drop_void_edits(document, step);
    if (step->edits->len == 0) {
        step_free(step);
    } else {
        g_ptr_array_set_size(document->steps, (int)document->done);
        g_ptr_array_add(document->steps, step);
        document->done++;
    }
    announce_history(document);
}

void sp_document_cancel(SpDocument *document)
{
    Step *step = g_steal_pointer(&document->open);
    if (step == NULL)
        return;
    take_back(document, step);
    announce_history(document);
    step_free(step);
}

void sp_document_do(SpDocument *document, const char *name, SpEdit *edit)
{
    if (edit == NULL)
        return;
    sp_document_begin(document, name);
    sp_document_apply(document, edit);
    sp_document_commit(document);
}

static const char *step_name(const SpDocument *document, guint index)
{
    const Step *step = document->steps->pdata[index];
    return step->name;
}

const char *sp_document_undo_name(const SpDocument *document)
{
    return document->done > 0 ? step_name(document, document->done - 1) : NULL;
}

const char *sp_document_redo_name(const SpDocument *document)
{
    return document->done < document->steps->len ? step_name(document, document->done) : NULL;
}

void sp_document_finish_input(SpDocument *document)
{
    if (document->finishing)
        return;
    document->finishing = true;
    announce(document, (SpChange){ .kind = SP_CHANGE_FINISHING });
    document->finishing = false;
}

/* The open step goes first, since the edits that fields hand in are made against what they see. */
static void settle(SpDocument *document)
{
    sp_document_cancel(document);
    sp_document_finish_input(document);
}

void sp_document_undo(SpDocument *document)
{
    settle(document);
    if (document->done == 0)
        return;
    take_back(document, document->steps->pdata[--document->done]);
    announce_history(document);
}

void sp_document_redo(SpDocument *document)
{
    settle(document);
    if (document->done == document->steps->len)
        return;
    const Step *step = document->steps->pdata[document->done++];
    for (guint i = 0; i < step->edits->len; i++)
        announce(document, swap(document, step->edits->pdata[i]));
    announce_history(document);
}

bool sp_document_is_unsaved(const SpDocument *document, const SpFile *file)
{
    return sp_revisions_is_unsaved(document->revisions, file != NULL ? file->path : NULL);
}

bool sp_document_save(SpDocument *document, GError **error)
{
    settle(document);
    bool saved = sp_revisions_save(document->revisions, document->project, error);
    announce_history(document);
    return saved;
}

GStrv sp_document_edited_paths(const SpDocument *document)
{
    return sp_revisions_paths(document->revisions);
}

bool sp_document_is_in_step(const SpDocument *document)
{
    return document->open != NULL;
}

bool sp_document_path_is_unsaved(const SpDocument *document, const char *path)
{
    return sp_revisions_is_unsaved(document->revisions, path);
}

void sp_document_note_disk(SpDocument *document, const char *path, GBytes *bytes, bool matches)
{
    sp_project_set_known_bytes(document->project, path, bytes);
    sp_revisions_note_disk(document->revisions, path, matches);
}

void sp_document_adopt_files(SpDocument *document, const GPtrArray *files)
{
    SpFile *named = NULL;
    for (guint i = 0; i < files->len; i++) {
        SpFile *file = files->pdata[i];
        sp_project_add_file(document->project, file);
        /* Watchers may take a change of a replay to concern nothing else. */
        if (named == NULL || file->kind != SP_FILE_REPLAY)
            named = file;
    }
    if (named != NULL)
        announce(document, (SpChange){ .kind = SP_CHANGE_FILES, .file = named });
}
