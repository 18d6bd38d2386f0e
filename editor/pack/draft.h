/* A pack that is being written. It lies in a hidden folder until it is whole. */
#pragma once

#include "base/error.h"

/* All that a pack puts at the top of its folder. Anything else there is the user's, and stays. */
#define SP_PACK_MARK ".setpiece-pack"
#define SP_PACK_GAME "game"
#define SP_PACK_RUNTIME "runtime"
#define SP_PACK_LICENCES "licences"
#define SP_PACK_README "README.txt"
#define SP_PACK_LAUNCHER "play"

typedef struct SpPackDraft SpPackDraft;

bool sp_folder_is_pack(const char *folder);

/* Fails unless the folder is missing, empty or a pack. */
bool sp_pack_draft_may_replace(const char *folder, GError **error);

SpPackDraft *sp_pack_draft_new(const char *folder, GError **error);
void sp_pack_draft_free(SpPackDraft *draft); /* removes whatever was not committed */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpPackDraft, sp_pack_draft_free)

/* `path` starts at the pack's folder. */
bool sp_pack_draft_add(SpPackDraft *draft, const char *path, GBytes *bytes, GError **error);
bool sp_pack_draft_add_text(SpPackDraft *draft, const char *path, const char *text, GError **error);
bool sp_pack_draft_copy(SpPackDraft *draft, const char *path, const char *source, GError **error);
bool sp_pack_draft_allow_running(SpPackDraft *draft, const char *path, GError **error);

bool sp_pack_draft_commit(SpPackDraft *draft, GError **error);
