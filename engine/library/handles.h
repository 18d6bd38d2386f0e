/* What lies behind the public header's handles. */
#pragma once

#include "library/setpiece.h"
#include "play/session.h"

/* Counted, so that it outlives its runs whichever the caller frees first. */
struct SetpieceProject {
    SpProject *project;
    SpFile *opened_by; /* a level, or NULL */
    GStrv level_names;
    SetpiecePrint print;
    void *print_data;
};

struct SetpieceRun {
    SetpieceProject *project;
    SpSession *session;
    GHashTable *texts; /* a set of those handed out since the state last changed */

    /* A counted block whose address stands for this stay in this level. Snapshots hold it too, so
     * no later stay can get the same. */
    void *visit;
};

/* Takes `fault`, and gives it to the caller if that wants it. Returns false. */
bool sp_error_hand_over(SetpieceError **error, GError *fault);
