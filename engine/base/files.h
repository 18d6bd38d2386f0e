/* Reading and writing whole files, with errors that name the path and the cause. */
#pragma once

#include "base/error.h"

GBytes *sp_read_file(const char *path, GError **error);

/* Makes missing folders, writes beside the file, syncs, then renames: the file is always whole,
 * old or new. A symbolic link is followed and stays a link, and permissions are kept. */
bool sp_write_file(const char *path, const void *data, gsize size, GError **error);

/* The steps of a batch (base/saving/file_batch.h), which return 0 or an errno code. The first makes
 * missing folders and a file that must be new, with the owner and permissions of `like` unless that
 * is NULL or missing. A failure leaves no file. */
int sp_write_draft_file(const char *path, GBytes *bytes, const char *like);
int sp_sync_draft_file(const char *path);

/* A write past `ulimit -f` raises a signal that ends the program, so it must never be tried. */
bool sp_exceeds_size_limit(gsize size);

bool sp_path_exists(const char *path); /* a link that leads nowhere counts too */

/* Adds copies of the path and the folders above it that do not exist, outermost first. */
void sp_path_list_missing(const char *path, GPtrArray *missing);

/* The full path of `relative` in the project at `folder`. Fails if it is absolute or leads out of
 * the folder, by ".." or through a symbolic link. The file need not exist. */
char *sp_path_inside(const char *folder, const char *relative, GError **error);

/* The absolute form of `path` with every symbolic link followed, also where its end is missing. */
char *sp_path_resolve(const char *path);

/* What follows `folder` in `path`: "" if they are equal, NULL if it lies elsewhere. It compares
 * only the texts. */
const char *sp_path_below(const char *folder, const char *path);

/* How a file starts that Git LFS has not fetched. */
#define SP_LFS_POINTER "version https://git-lfs"

/* `ending` has its dot. Case does not matter: some systems and programs write it in capitals. */
bool sp_path_has_ending(const char *path, const char *ending);
