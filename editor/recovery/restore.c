#include "recovery/restore.h"

#include "base/files.h"
#include "base/words.h"
#include "document/contents.h"
#include "document/edits.h"
#include "format/project_files.h"
#include "merge/merge.h"
#include "recovery/record.h"

typedef struct {
    SpDocument *document;
    SpProject *project;
    const char *store;
    SpRestored *result;
    GHashTable *changed; /* paths */
    bool must_stay;      /* the record in hand, as something in it could not be put aside */
} Restoring;

static G_GNUC_PRINTF(2, 3) void note(Restoring *restoring, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(restoring->result->notes, g_utf8_make_valid(text, -1));
}

static char *name_kept_folder(const Restoring *restoring)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%F-%H%M%S");
    g_autofree char *project = g_path_get_basename(sp_project_folder(restoring->project));

    return g_strdup_printf("%s/kept/%s-%s", restoring->store, project, time);
}

/* Never over another kept file. */
static void keep_aside(Restoring *restoring, const char *name, GBytes *bytes)
{
    g_autoptr(GError) error = NULL;

    if (restoring->result->kept_folder == NULL)
        restoring->result->kept_folder = name_kept_folder(restoring);
    const char *folder = restoring->result->kept_folder;
    g_autofree char *path = g_build_filename(folder, name, NULL);
    for (int copy = 2; g_file_test(path, G_FILE_TEST_EXISTS); copy++) {
        g_free(path);
        path = g_strdup_printf("%s/%d/%s", folder, copy, name);
    }
    if (!sp_store_make_folder(folder, &error) ||
        !sp_write_file(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &error)) {
        restoring->must_stay = true;
        note(restoring, _("%s could not be put aside (%s), so its recovery file stays in %s."),
             name, sp_error_cause(error), restoring->store);
    }
}

static bool are_same(GBytes *a, GBytes *b)
{
    return a == NULL || b == NULL ? a == b : g_bytes_equal(a, b);
}

/* What is at the path now, with the edits of earlier records. */
static GBytes *present_bytes(const Restoring *restoring, SpFile *file)
{
    if (file == NULL)
        return NULL;
    if (sp_document_is_unsaved(restoring->document, file))
        return sp_file_serialize(file);
    if (file->kind == SP_FILE_LEVEL)
        sp_project_load_level(restoring->project, file, NULL);
    GBytes *known = sp_project_known_bytes(restoring->project, file->path);
    return known != NULL ? g_bytes_ref(known) : NULL;
}

static void give_up(Restoring *restoring, const SpRecordedFile *recorded, const GError *error)
{
    note(restoring, _("%s was left as it is: %s. The unsaved version was put aside."),
         recorded->path, sp_error_cause(error));
    keep_aside(restoring, recorded->path, recorded->contents);
}

static void take(Restoring *restoring, SpFile *file, const SpRecordedFile *recorded, GBytes *bytes)
{
    SpFile *draft = sp_draft_parse(recorded->path, bytes);

    if (draft->error != NULL) {
        give_up(restoring, recorded, draft->error);
        sp_file_free(draft);
        return;
    }
    sp_document_replace_contents(restoring->document, file, draft);
    g_hash_table_add(restoring->changed, g_strdup(recorded->path));
}

static void merge_into(Restoring *restoring, SpFile *file, const SpRecordedFile *recorded,
                       GBytes *present)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SpMerge) merge =
        sp_merge(recorded->path, recorded->base, recorded->contents, present, &error);
    if (merge == NULL) {
        give_up(restoring, recorded, error);
        return;
    }

    const GPtrArray *conflicts = sp_merge_conflicts(merge);
    if (conflicts->len > 0) {
        g_autoptr(GBytes) marked = sp_merge_marked(merge);
        g_autofree char *more = g_strdup_printf(
            P_(", and %u more", ", and %u more", conflicts->len - 1), conflicts->len - 1);

        note(
            restoring,
            _("%s has changed meanwhile where it was edited (%s%s). The recovered edits are shown, "
              "and a copy with both versions was put aside."),
            recorded->path, ((const SpConflict *)conflicts->pdata[0])->place,
            conflicts->len > 1 ? more : "");
        keep_aside(restoring, recorded->path, marked);
    }
    g_autoptr(GBytes) merged = sp_merge_resolved(merge, SP_MERGE_OURS);
    if (!g_bytes_equal(merged, present))
        take(restoring, file, recorded, merged);
}

static void restore_deletion(Restoring *restoring, SpFile *file, bool is_unchanged)
{
    if (!is_unchanged) {
        note(restoring, _("%s was deleted or moved, but has changed since, so it stays."),
             file->path);
        return;
    }
    g_hash_table_add(restoring->changed, g_strdup(file->path));
    sp_document_apply(restoring->document, sp_edit_remove_file(file));
}

static void restore_file(Restoring *restoring, const SpRecordedFile *recorded)
{
    SpFile *file = sp_project_find_path(restoring->project, recorded->path);
    g_autoptr(GBytes) present = present_bytes(restoring, file);
    bool is_unchanged = present != NULL && are_same(present, recorded->base);

    if (recorded->contents == NULL) {
        if (file != NULL)
            restore_deletion(restoring, file, is_unchanged);
    } else if (are_same(recorded->contents, present) ||
               are_same(recorded->contents, recorded->base)) {
        return;
    } else if (file == NULL) {
        if (recorded->base != NULL)
            note(restoring, _("%s was deleted meanwhile, and is back with its edits."),
                 recorded->path);
        take(restoring, NULL, recorded, recorded->contents);
    } else if (file->error != NULL && !is_unchanged) {
        give_up(restoring, recorded, file->error);
    } else {
        merge_into(restoring, file, recorded, present);
    }
}

static void restore_record(Restoring *restoring, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_path_get_basename(path);
    g_autoptr(GBytes) bytes = sp_read_file(path, &error);

    if (bytes == NULL) {
        note(restoring, _("The recovery file %s was not used: %s."), path, sp_error_cause(error));
        restoring->must_stay = true;
        return;
    }

    g_autoptr(SpRecord) record = sp_record_parse(bytes, path, &error);
    bool is_ours =
        record != NULL && g_str_equal(record->folder, sp_project_folder(restoring->project));
    for (guint i = 0; is_ours && i < record->files->len; i++)
        restore_file(restoring, record->files->pdata[i]);
    if (is_ours && !record->damaged)
        return;

    if (record == NULL)
        note(restoring, _("A recovery file was put aside unused: %s."), sp_error_cause(error));
    else if (!is_ours)
        note(restoring, _("A recovery file of another project, %s, was put aside."),
             record->folder);
    else
        note(restoring, _("A recovery file is cut short or damaged, so some edits may be missing. "
                          "What is whole was recovered, and the file was put aside."));
    keep_aside(restoring, name, bytes);
}

SpRestored sp_restore(SpDocument *document, SpRecorder *recorder, const char *store)
{
    SpRestored result = { .notes = g_ptr_array_new_with_free_func(g_free) };
    g_autoptr(GHashTable) changed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Restoring restoring = { document, sp_document_project(document), store, &result, changed };
    g_autoptr(GPtrArray) claims =
        sp_store_claim_abandoned(store, sp_project_folder(restoring.project));

    if (claims->len == 0)
        return result;
    sp_document_begin(document, SP_RESTORE_STEP);
    for (guint i = 0; i < claims->len;) {
        restoring.must_stay = false;
        restore_record(&restoring, ((const SpClaim *)claims->pdata[i])->path);
        if (restoring.must_stay)
            g_ptr_array_remove_index(claims, i);
        else
            i++;
    }
    sp_document_commit(document);
    sp_recorder_supersede(recorder, g_steal_pointer(&claims));
    result.files = sp_document_is_unsaved(document, NULL) ? g_hash_table_size(changed) : 0;
    return result;
}

void sp_restored_clear(SpRestored *restored)
{
    g_clear_pointer(&restored->notes, g_ptr_array_unref);
    g_clear_pointer(&restored->kept_folder, g_free);
}
