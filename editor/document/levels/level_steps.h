/* Adding, copying and deleting levels. Each is one step, and takes along the
 * Defs that only that level sees. A refusal changes nothing. Names are whole: "forest/1".
 */
#pragma once

#include "document/document.h"

/* "forest" of "forest/1", or "" outside any zone; and "1" of it. */
char *sp_levels_zone_of(const char *name);
const char *sp_levels_short_name(const char *name);

/* An unused name that counts on from `previous`, since levels are played in name order: "cave"
 * gives "cave2", and "forest/09" gives "forest/10". */
char *sp_levels_next_name(const SpProject *project, const char *previous);

/* Takes `level`, even when it fails. */
SpFile *sp_levels_add(SpDocument *document, const char *name, SpLevel *level, GError **error);
SpFile *sp_levels_duplicate(SpDocument *document, SpFile *file, const char *name, GError **error);

/* Files, and the path that each is to get. */
typedef struct {
    GPtrArray *files;
    GPtrArray *paths;
} SpTransfer;

void sp_transfer_clear(SpTransfer *transfer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SpTransfer, sp_transfer_clear)

/* These check a new name, and give what would move. Renaming is a plan of editor/refactor. */
bool sp_levels_list_moves(SpDocument *document, SpFile *file, const char *name,
                          SpTransfer *transfer, GError **error);
bool sp_levels_list_zone_moves(SpDocument *document, const char *zone, const char *name,
                               SpTransfer *transfer, GError **error);

/* The level that a value leads to: its whole text, or the start of a "level#id". Otherwise NULL. */
char *sp_level_link_target(const SpProperty *property, const char *text);

/* Whether a file may take this path. One on the disk is in the way, unless a save deletes it. */
bool sp_levels_check_path(SpDocument *document, const char *path, GError **error);

void sp_levels_delete(SpDocument *document, SpFile *file);

/* The id of a zone's Def that the level uses, and would not see under `name`; or NULL. */
const char *sp_levels_def_left_behind(SpProject *project, SpFile *file, const char *name);

/* Whether a file may be called `name`, which may have folders. */
bool sp_levels_check_name(const char *name, GError **error);
