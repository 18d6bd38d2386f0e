/* What a batch is asked to do, compared with the disk before anything is written. Private to
 * file_batch.c. */
#pragma once

#include "base/error.h"

typedef struct {
    char *path, *moved_from;
    GBytes *before, *after;
    char *link; /* if set, the new file is a symbolic link with this text, which reads as `after` */
    /* The check sets the rest. */
    char *target;    /* `path` with links followed; NULL if there is nothing to do */
    GBytes *present; /* what is overwritten or deleted; NULL for a link that is deleted */
} SpFileChange;

/* Turns each move of a link into a new link and a write to what it leads to. One that leads out of
 * the folder becomes a copy. */
void sp_file_batch_keep_moved_links(const char *folder, GPtrArray *changes);

/* `changes` are of SpFileChange, deletions first. */
bool sp_file_batch_check(const char *folder, GPtrArray *changes, GError **error);

bool sp_file_batch_check_writable(const char *folder, const char *path, GError **error);

/* The path from `folder` of the entry that `path` names, a link itself if it is one. NULL if a
 * batch may not touch it. */
char *sp_file_batch_locate(const char *folder, const char *path);
