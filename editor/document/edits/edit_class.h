/* What a kind of edit provides. An edit holds the state that the project is not in, and owns
 * whatever is out of the project, so nothing is copied and addresses stay as they were. */
#pragma once

#include "document/edits.h"

typedef struct {
    /* Trades the stored state for the live one, so this is do, undo and redo. */
    SpChange (*swap)(SpEdit *edit, SpProject *project);

    /* Frees what the edit holds, but not the edit. */
    void (*clear)(SpEdit *edit);

    /* Optional. `later` is of the same class and file, and was applied just after `edit`. True if
     * undoing `edit` now undoes both. */
    bool (*absorb)(SpEdit *edit, SpEdit *later);

    /* Optional. Whether the stored state equals the live one, as after a drag there and back. */
    bool (*is_void)(const SpEdit *edit);
} SpEditClass;

struct SpEdit {
    const SpEditClass *class;
    SpFile *file;
    guint64 revision;       /* of the file, in the stored state; the document's business */
    guint64 other_revision; /* likewise, of the other path, if the edit moves the file */
};

/* `size` is that of a struct that starts with an SpEdit; the rest is zero. */
void *sp_edit_new(const SpEditClass *class, size_t size, SpFile *file);

/* The edit, unless it is void: then it is freed, and the result is NULL. */
SpEdit *sp_edit_unless_void(SpEdit *edit);

#define SP_SWAP(Type, a, b)                                                                        \
    do {                                                                                           \
        Type swapped = (a);                                                                        \
        (a) = (b);                                                                                 \
        (b) = swapped;                                                                             \
    } while (0)
