/* One look at a project's folder: the files that are no longer as the document knows them. */
#pragma once

#include "document/document.h"

typedef struct {
    char *path;
    GBytes *base;  /* the known bytes when the rescan began, or NULL */
    GBytes *bytes; /* what the file holds now; NULL if it is gone or cannot be opened */
    SpFile *draft; /* with the contents or an `error`; NULL if it is gone */
} SpFinding;

void sp_finding_free(SpFinding *finding);

typedef struct SpRescan SpRescan;

/* Files whose size, times and inode are as `earlier` found them will not be read. It may be NULL,
 * and is not kept. */
SpRescan *sp_rescan_new(SpDocument *document, const SpRescan *earlier);
void sp_rescan_free(SpRescan *rescan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpRescan, sp_rescan_free)

/* Reads and parses. It does not touch the document, so any thread may do it. While the project's
 * folder itself is away, nothing is found. */
void sp_rescan_run(SpRescan *rescan);

/* Of SpFinding, owned; those that are gone come first. The caller may take them out. */
GPtrArray *sp_rescan_findings(SpRescan *rescan);

/* Whether some file is gone, empty or unreadable, as it is halfway through many a save. */
bool sp_rescan_looks_unfinished(const SpRescan *rescan);

guint sp_rescan_files_read(const SpRescan *rescan);
