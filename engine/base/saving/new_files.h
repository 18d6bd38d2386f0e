/* Files that are added to a folder all together or not at all, and never over one that exists. */
#pragma once

#include "base/error.h"

typedef struct SpNewFiles SpNewFiles;

SpNewFiles *sp_new_files_new(const char *folder); /* which need not exist */
void sp_new_files_free(SpNewFiles *files);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpNewFiles, sp_new_files_free)

/* Paths are from the folder. Takes `bytes`. */
void sp_new_files_add(SpNewFiles *files, const char *path, GBytes *bytes);

/* Has an existing file, which must still hold `before`, change together with the new ones. */
void sp_new_files_replace(SpNewFiles *files, const char *path, GBytes *before, GBytes *after);

/* Whether the path or one below it was added, or anything is there on disk. */
bool sp_new_files_is_taken(const SpNewFiles *files, const char *path);

/* The paths that were added, in order. The list borrows them. */
GList *sp_new_files_list(const SpNewFiles *files);

/* Whether these very bytes were added at the path, or are there on disk. */
bool sp_new_files_holds(const SpNewFiles *files, const char *path, GBytes *bytes);

/* Call once. It is one batch (base/saving/file_batch.h), so a failure leaves nothing behind. */
bool sp_new_files_write(SpNewFiles *files, GError **error);

/* Removes the added files after all. */
void sp_new_files_take_back(SpNewFiles *files);
