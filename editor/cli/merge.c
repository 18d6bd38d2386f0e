#include "cli/command.h"

#include "base/files.h"
#include "base/words.h"
#include "merge/merge.h"

#include <stdio.h>

static void add_options(GOptionContext *context, SpCommandOptions *options)
{
    const GOptionEntry entries[] = {
        { "name", 0, 0, G_OPTION_ARG_FILENAME, (void *)&options->name,
          _("What to call the file in messages; git's %P"), "PATH" },
        { "ours", 0, 0, G_OPTION_ARG_NONE, &options->ours, _("Settle every conflict for OURS"),
          NULL },
        { "theirs", 0, 0, G_OPTION_ARG_NONE, &options->theirs,
          _("Settle every conflict for THEIRS"), NULL },
        G_OPTION_ENTRY_NULL,
    };
    g_option_context_add_main_entries(context, entries, NULL);
}

static void print_conflicts(const GPtrArray *conflicts, const char *name, const char *severity)
{
    for (guint i = 0; i < conflicts->len; i++) {
        const SpConflict *conflict = conflicts->pdata[i];
        fprintf(stderr, "%s: %s: ", name, severity);
        fprintf(stderr, _("conflict in %s\n    ours:   %s\n    theirs: %s\n"), conflict->place,
                conflict->ours, conflict->theirs);
    }
}

static bool write_result(const char *path, GBytes *result, GError **error)
{
    return sp_write_file(path, g_bytes_get_data(result, NULL), g_bytes_get_size(result), error);
}

/* Without `marked`, git shows OURS as a conflict with no markers, which looks as if it were merged.
 */
static SpExitStatus give_up(const char *name, const char *path, GBytes *marked, GError **error)
{
    if (marked == NULL)
        fprintf(stderr, "%s: note: %s\n", name,
                _("nothing was merged, so the file has none of their changes; repair the "
                  "version that is named above, and merge again"));
    else if (write_result(path, marked, error))
        fprintf(
            stderr, "%s: note: %s\n", name,
            _("the lines that they changed stand beside ours, between <<<<<<< and "
              ">>>>>>>; settle those, or repair the version that is named above and merge again"));
    return SP_EXIT_FAILURE;
}

static SpExitStatus run(char **operands, const SpCommandOptions *options, GError **error)
{
    if (options->ours && options->theirs) {
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "give only one of --ours and --theirs");
        return SP_EXIT_USAGE;
    }

    const char *name = options->name != NULL ? options->name : operands[1];
    g_autoptr(GBytes) base = sp_read_file(operands[0], error);
    g_autoptr(GBytes) ours = base != NULL ? sp_read_file(operands[1], error) : NULL;
    g_autoptr(GBytes) theirs = ours != NULL ? sp_read_file(operands[2], error) : NULL;
    if (theirs == NULL)
        return SP_EXIT_FAILURE;

    bool settles = options->ours || options->theirs;
    g_autoptr(GError) failure = NULL;
    g_autoptr(SpMerge) merge = sp_merge(name, base, ours, theirs, &failure);
    if (merge == NULL) {
        g_autoptr(GBytes) marked = settles ? NULL : sp_merge_mark_unreadable(base, ours, theirs);
        sp_error_print(failure);
        return give_up(name, operands[1], marked, error);
    }

    g_autoptr(GBytes) result =
        settles ? sp_merge_resolved(merge, options->ours ? SP_MERGE_OURS : SP_MERGE_THEIRS)
                : sp_merge_marked(merge);
    if (!write_result(operands[1], result, error))
        return SP_EXIT_FAILURE;

    const GPtrArray *conflicts = sp_merge_conflicts(merge);
    print_conflicts(conflicts, name, settles ? "warning" : "error");
    if (settles || conflicts->len == 0)
        return SP_EXIT_SUCCESS;
    fprintf(stderr, "%s: note: %s\n", name,
            _("all else is merged; keep the lines that you want between each <<<<<<< and "
              ">>>>>>>, and delete the markers"));
    return SP_EXIT_FAILURE;
}

const SpCommand sp_merge_command = {
    .name = "merge",
    .operands = "BASE OURS THEIRS",
    .summary = N_("Merge two versions of a file, as git's merge driver"),
    .details =
        N_("Adds to OURS the changes from BASE to THEIRS: cell by cell, and property by property.\n"
           "Conflicts are listed and left between git's markers, and the exit status is then 1.\n"
           "For git to use it, run this once:\n\n"
           "  git config merge.setpiece.driver \"setpiece-cli merge --name %P %O %A %B\""),
    .add_options = add_options,
    .run = run,
};
