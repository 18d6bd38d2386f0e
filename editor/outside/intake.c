#include "outside/intake.h"

#include "base/words.h"
#include "document/contents.h"
#include "document/disk.h"
#include "document/edits.h"
#include "format/project_files.h"

typedef struct {
    guint count;
    char *first; /* a path */
} Tally;

typedef struct {
    SpDocument *document;
    SpIntake *intake;
    GStrv edited;        /* the paths that the history knows */
    GPtrArray *arrivals; /* of SpFile: those that it does not */
    Tally reloaded, merged, damaged;
} Work;

static void count(Tally *tally, const char *path)
{
    if (tally->count++ == 0)
        tally->first = g_strdup(path);
}

static char *name_files(const Tally *tally)
{
    return tally->count == 1
               ? g_utf8_make_valid(tally->first, -1)
               : g_strdup_printf(P_("%u file", "%u files", tally->count), tally->count);
}

static void free_question(void *data)
{
    SpQuestion *question = data;

    sp_finding_free(question->finding);
    g_ptr_array_unref(question->details);
    g_free(question);
}

/* Takes the finding. */
static SpQuestion *ask(Work *work, SpQuestionKind kind, SpFinding **finding, const GError *reason)
{
    SpQuestion *question = g_new(SpQuestion, 1);

    *question =
        (SpQuestion){ kind, g_steal_pointer(finding), g_ptr_array_new_with_free_func(g_free) };
    if (reason != NULL)
        g_ptr_array_add(question->details, g_strdup(reason->message));
    g_ptr_array_add(work->intake->questions, question);
    return question;
}

static SpFile *find_ours(SpDocument *document, const SpFinding *finding)
{
    return sp_project_find_path(sp_document_project(document), finding->path);
}

static void take_theirs(SpDocument *document, SpFinding *finding)
{
    SpFile *file = find_ours(document, finding);

    if (finding->draft != NULL)
        sp_document_replace_contents(document, file, g_steal_pointer(&finding->draft));
    else if (file != NULL)
        sp_document_apply(document, sp_edit_remove_file(file));
    sp_document_note_disk(document, finding->path, finding->bytes, true);
}

static SpMerge *merge_with_ours(const SpFile *file, const SpFinding *finding, GError **error)
{
    g_autoptr(GBytes) ours = sp_file_serialize(file);

    return sp_merge(finding->path, finding->base, ours, finding->bytes, error);
}

static bool take_merged(SpDocument *document, SpFinding *finding, const SpMerge *merge,
                        SpMergeSide side, GError **error)
{
    g_autoptr(GBytes) merged = sp_merge_resolved(merge, side);
    if (g_bytes_equal(merged, finding->bytes)) {
        take_theirs(document, finding);
        return true;
    }

    SpFile *draft = sp_draft_parse(finding->path, merged);
    if (draft->error != NULL) {
        g_propagate_error(error, g_steal_pointer(&draft->error));
        sp_file_free(draft);
        return false;
    }
    sp_document_replace_contents(document, find_ours(document, finding), draft);
    sp_document_note_disk(document, finding->path, finding->bytes, false);
    return true;
}

static void merge_or_ask(Work *work, const SpFile *file, SpFinding **finding)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SpMerge) merge = merge_with_ours(file, *finding, &error);
    const GPtrArray *conflicts = merge != NULL ? sp_merge_conflicts(merge) : NULL;

    if (conflicts != NULL && conflicts->len > 0) {
        SpQuestion *question = ask(work, SP_QUESTION_CONFLICTS, finding, NULL);
        for (guint i = 0; i < conflicts->len; i++) {
            const SpConflict *conflict = conflicts->pdata[i];
            g_ptr_array_add(question->details,
                            g_strdup_printf(_("%s\nMine: %s\nTheirs: %s"), conflict->place,
                                            conflict->ours, conflict->theirs));
        }
    } else if (merge != NULL &&
               take_merged(work->document, *finding, merge, SP_MERGE_OURS, &error)) {
        count(&work->merged, (*finding)->path);
    } else {
        ask(work, SP_QUESTION_WHOLE, finding, error);
    }
}

static bool is_arriving(const Work *work, const SpFile *draft)
{
    for (guint i = 0; i < work->arrivals->len; i++) {
        const SpFile *other = work->arrivals->pdata[i];
        if (other->kind == draft->kind && g_str_equal(other->name, draft->name) &&
            g_ascii_strcasecmp(other->path, draft->path) == 0)
            return true;
    }
    return false;
}

static void reload(Work *work, const SpFile *file, SpFinding *finding)
{
    bool is_damaged = finding->draft != NULL && finding->draft->error != NULL;

    count(is_damaged ? &work->damaged : &work->reloaded, finding->path);
    if (file != NULL || finding->draft == NULL ||
        g_strv_contains((const char *const *)work->edited, finding->path)) {
        take_theirs(work->document, finding);
    } else if (!is_arriving(work, finding->draft)) {
        sp_project_set_known_bytes(sp_document_project(work->document), finding->path,
                                   finding->bytes);
        g_ptr_array_add(work->arrivals, g_steal_pointer(&finding->draft));
    }
}

/* Takes the finding if it raises a question. */
static void consider(Work *work, SpFinding **slot)
{
    SpFinding *finding = *slot;
    const SpFile *file = find_ours(work->document, finding);

    /* Of two names that differ only in the case of their endings, a project holds one. */
    if (file != NULL && !g_str_equal(file->path, finding->path))
        return;
    if (sp_project_known_bytes(sp_document_project(work->document), finding->path) != finding->base)
        work->intake->outdated = true;
    else if (!sp_document_path_is_unsaved(work->document, finding->path) ||
             (file != NULL ? file->error != NULL : finding->draft == NULL))
        reload(work, file, finding);
    else if (file == NULL)
        ask(work, SP_QUESTION_REMOVED, slot, NULL);
    else if (finding->draft == NULL)
        ask(work, SP_QUESTION_GONE, slot, NULL);
    else if (finding->draft->error != NULL)
        ask(work, SP_QUESTION_UNREADABLE, slot, finding->draft->error);
    else
        merge_or_ask(work, file, slot);
}

/* `format` has a %s for the files. */
static void add_sentence(GString *text, const char *format, Tally *tally)
{
    g_autofree char *files = name_files(tally);

    if (tally->count > 0 && text->len > 0)
        g_string_append_c(text, ' ');
    if (tally->count > 0)
        g_string_append_printf(text, format, files);
    g_clear_pointer(&tally->first, g_free);
}

static char *summarize(Work *work)
{
    GString *text = g_string_new(NULL);

    add_sentence(text, _("Took in outside changes to %s."), &work->reloaded);
    add_sentence(text, _("Merged outside changes to %s with yours."), &work->merged);
    add_sentence(text, _("Cannot read %s; see Problems."), &work->damaged);
    return g_string_free(text, text->len == 0);
}

SpIntake *sp_intake_new(SpDocument *document, SpRescan *rescan)
{
    SpIntake *intake = g_new0(SpIntake, 1);
    gsize total = 0;
    g_autofree SpFinding **findings =
        (SpFinding **)g_ptr_array_steal(sp_rescan_findings(rescan), &total);

    intake->questions = g_ptr_array_new_with_free_func(free_question);
    if (total == 0)
        return intake;

    g_auto(GStrv) edited = sp_document_edited_paths(document);
    g_autoptr(GPtrArray) arrivals = g_ptr_array_new();
    Work work = { document, intake, edited, arrivals };

    sp_document_begin(document, _("Take in outside changes"));
    for (gsize i = 0; i < total; i++) {
        consider(&work, &findings[i]);
        g_clear_pointer(&findings[i], sp_finding_free);
    }
    sp_document_adopt_files(document, arrivals);
    sp_document_commit(document);
    intake->summary = summarize(&work);
    return intake;
}

void sp_intake_free(SpIntake *intake)
{
    if (intake == NULL)
        return;
    g_ptr_array_unref(intake->questions);
    g_free(intake->summary);
    g_free(intake);
}

void sp_intake_answer(SpIntake *intake, SpDocument *document, SpMergeSide side)
{
    const SpQuestion *question = intake->questions->pdata[0];
    SpFinding *finding = question->finding;

    sp_document_begin(document, side == SP_MERGE_OURS ? _("Keep mine") : _("Take theirs"));
    const SpFile *file = find_ours(document, finding);
    g_autoptr(SpMerge) merge =
        question->kind == SP_QUESTION_CONFLICTS && file != NULL && file->error == NULL
            ? merge_with_ours(file, finding, NULL)
            : NULL;

    /* If that fails, the file stays as it is, and the next rescan asks again. */
    if (merge != NULL)
        take_merged(document, finding, merge, side, NULL);
    else if (side == SP_MERGE_THEIRS)
        take_theirs(document, finding);
    else
        sp_document_note_disk(document, finding->path, finding->bytes, false);
    sp_document_commit(document);
    g_ptr_array_remove_index(intake->questions, 0);
}

bool sp_question_repeats(const SpQuestion *question, const SpQuestion *earlier)
{
    GBytes *a = question->finding->bytes;
    GBytes *b = earlier->finding->bytes;

    return g_str_equal(question->finding->path, earlier->finding->path) &&
           (a == NULL || b == NULL ? a == b : g_bytes_equal(a, b));
}
