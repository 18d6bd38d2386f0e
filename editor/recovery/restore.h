/* Bringing back the edits that editors of a project left behind. The project's folder is never
 * written, and nothing that cannot be brought back is deleted. */
#pragma once

#include "recovery/recorder.h"

#include "base/words.h"

#define SP_RESTORE_STEP _("Recover edits")

typedef struct {
    guint files;       /* how many were changed, all in one step */
    GPtrArray *notes;  /* sentences of plain text, on all that did not simply come back */
    char *kept_folder; /* where what they speak of was put, or NULL */
} SpRestored;

/* For a document that was just opened, and its recorder. */
SpRestored sp_restore(SpDocument *document, SpRecorder *recorder, const char *store);
void sp_restored_clear(SpRestored *restored);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpRestored, sp_restored_clear)
