/* Finds the files of a project. */
#pragma once

#include "model/project.h"

/* The SpFiles under `folder`, which has its links resolved, with no contents yet. The caller owns
 * them and the array. Hidden files are passed over. Symbolic links are followed, but a file that
 * several paths lead to is listed once, by its own path if it has one. */
GPtrArray *sp_scan_project(const char *folder);

/* Whether a folder of this name, at the top of a project, is searched for them. */
bool sp_scan_enters(const char *name);

/* The set of the resolved paths of all folders where a change could alter those files. */
GHashTable *sp_scan_folders(const char *folder);

/* Whether a Game Def lies directly in it. */
bool sp_folder_is_project(const char *folder);
