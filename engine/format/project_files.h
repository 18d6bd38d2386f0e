/* A project's files, to and from its folder. */
#pragma once

#include "model/project.h"

/* `path` is a project's folder, its game.xml or one of its levels; in the last case `level`, unless
 * NULL, gets that file, and otherwise NULL. Reads all but the levels, and adds the builtin Defs.
 * Fails only if there is no project: a file that cannot be read is listed with its `error`. */
SpProject *sp_project_open(const char *path, SpFile **level, GError **error);

/* The file's level, read on first use. */
SpLevel *sp_project_load_level(SpProject *project, SpFile *file, GError **error);

/* Gives `file` the contents that `bytes` hold, or fails and leaves it as it was. */
bool sp_file_parse(SpFile *file, GBytes *bytes, GError **error);

/* The canonical form of a file that has contents. */
GBytes *sp_file_serialize(const SpFile *file);

/* Writes that form, as a batch of one (base/saving/file_batch.h). Another program's change is
 * noticed only if the file has known bytes. */
bool sp_project_write_file(SpProject *project, const SpFile *file, GError **error);
