/* A project in memory: its files, by the conventions of its folder. Reading and writing them is the
 * job of format/. */
#pragma once

#include "model/catalog.h"
#include "model/levels/level.h"

typedef enum {
    SP_FILE_GAME,
    SP_FILE_DEF,
    SP_FILE_TILESET,
    SP_FILE_LEVEL,
    SP_FILE_SCRIPT,
    SP_FILE_PREFAB,
    SP_FILE_REPLAY,
    SP_FILE_FONT,
} SpFileKind;

typedef struct {
    SpFileKind kind;
    char *path;      /* from the project's folder, with "/"; "builtin:..." for the engine's own */
    char *name;      /* "ant", "moss", "forest/1" */
    char *scope;     /* of a Def: "" for the game, "forest/" for a zone, "forest/1" for a level */
    bool builtin;    /* never edited or written */
    SpElement *root; /* of the Game Def, a Def, a tileset, a font or a replay */
    SpLevel *level;  /* of a prefab, or of a level once it is asked for */
    char *text;      /* of a script */
    GError *error;   /* why it cannot be read; such a file has no contents and is never written */
    char *unread_title; /* see format/level_title.h */
} SpFile;

typedef struct SpProject SpProject;

/* With no contents yet. NULL if the conventions give that path no meaning. */
SpFile *sp_file_new(const char *path);
void sp_file_free(SpFile *file);

/* Whether a level, or a Def of the given scope, can use this file. */
bool sp_file_is_seen_from(const SpFile *file, const char *scope);

/* The name of the level that a replay plays; NULL if it gives none, or the file is no replay. */
const char *sp_file_replay_level(const SpFile *file);

/* With no `level`, whether it is a replay at all. */
bool sp_file_is_replay_of(const SpFile *file, const SpFile *level);

SpProject *sp_project_new(const char *folder); /* with no files */
void sp_project_free(SpProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpProject, sp_project_free)

const char *sp_project_folder(const SpProject *project); /* absolute, with links resolved */

/* Of SpFile, in natural order of path. */
const GPtrArray *sp_project_files(const SpProject *project);
SpFile *sp_project_find_path(const SpProject *project, const char *path);
SpFile *sp_project_find_level(const SpProject *project, const char *name);
SpFile *sp_project_game_file(const SpProject *project);

/* The level that the game starts in: the Game Def's `start`, else the first. NULL if missing. */
SpFile *sp_project_start_level(SpProject *project);

/* The project takes the file, and gives it back on removal. */
void sp_project_add_file(SpProject *project, SpFile *file);
void sp_project_remove_file(SpProject *project, SpFile *file);

/* The bytes that a path held when this project last read or wrote it, by which another program's
 * change is noticed and merged. NULL if it has not been read, or was not there. Those of levels are
 * large, so they are kept only after sp_project_keep_level_bytes. */
GBytes *sp_project_known_bytes(const SpProject *project, const char *path);
void sp_project_set_known_bytes(SpProject *project, const char *path, GBytes *bytes);
void sp_project_keep_level_bytes(SpProject *project);

/* What a level sees; with NULL, what the whole game sees. It is cached, and borrowed until a file
 * is added or removed or sp_project_invalidate is called. */
const SpCatalog *sp_project_catalog(SpProject *project, const char *level_name);

/* Call after replacing a file's `root` or `text`. */
void sp_project_invalidate(SpProject *project);
