/* The things that forms edit. */
#pragma once

#include "ui/forms/sources/source.h"

typedef struct SpPlaytest SpPlaytest;

/* What all of `placements` (SpPlacement, in the level of `file`) have in common. */
SpFormSource *sp_placement_source_new(SpDocument *document, SpFile *file,
                                      const GPtrArray *placements, SpPlacementState state);

/* The live object that is being watched now. `playtest` must outlive it. */
SpFormSource *sp_live_source_new(SpPlaytest *playtest);

/* A Def's variables and defaults; and its prototype and help. */
SpFormSource *sp_def_source_new(SpDocument *document, SpFile *file, const char *id);
SpFormSource *sp_def_identity_source_new(SpDocument *document, SpFile *file, const char *id);

/* The settings of a level, the Game Def or a tileset; and those of a layer. */
SpFormSource *sp_file_source_new(SpDocument *document, SpFile *file);
SpFormSource *sp_layer_source_new(SpDocument *document, SpFile *file, SpLayer *layer);

/* A variable or an action of the game, as in document/game_members.h. */
SpFormSource *sp_game_member_source_new(SpDocument *document, const char *element,
                                        const char *name);
