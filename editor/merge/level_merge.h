/* The steps of a level's merge, in their order, and the state that they share. */
#pragma once

#include "merge/order.h"
#include "model/levels/level.h"

typedef struct SpLayerMatch SpLayerMatch;

struct SpLayerMatch {
    SpMember member; /* its list is the match of its group, or the merge's `top` */
    const SpLayer *versions[SP_VERSIONS];
    GPtrArray *members[SP_VERSIONS]; /* the matches of its layers or placements in each version */
    const char *change; /* what the side that kept it did to it, if the other deleted it; or NULL */
    bool restored;      /* one side deleted it, and lost the conflict */
    SpLayer *merged;
};

typedef struct {
    SpMember member; /* its list is the match of its layer */
    const SpPlacement *versions[SP_VERSIONS];
    SpPlacement *merged;
} SpPlacementMatch;

typedef struct {
    SpPass *pass;
    bool has_base;

    /* Copies that number their sheets alike, and lie in one frame that holds them all. */
    SpLevel *levels[SP_VERSIONS];
    SpRectangle bounds[SP_VERSIONS];  /* what each covers of that frame */
    SpRectangle painted[SP_VERSIONS]; /* around the tiles that each side added */

    SpLayerMatch top;      /* stands for the level, as the group of all */
    GPtrArray *layers;     /* of SpLayerMatch, owned */
    GHashTable *by_layer;  /* from a layer of any version to its match */
    GPtrArray *placements; /* of SpPlacementMatch, owned */
    SpLevel *merged;
} SpLevelMerge;

/* level_shift.c: what `side` covers, in the cells of `base`. A resize may have moved any edge. */
SpRectangle sp_level_find_bounds(const SpLevel *base, const SpLevel *side);

/* level_frame.c */
void sp_level_merge_align(SpLevelMerge *merge);
void sp_level_merge_crop(SpLevelMerge *merge); /* gives `merged` its final size */

/* layer_match.c */
void sp_level_merge_match_layers(SpLevelMerge *merge);
void sp_layer_match_init(SpLayerMatch *match);
void sp_layer_match_clear(SpLayerMatch *match);
SpLayerMatch *sp_layer_match_of(SpLevelMerge *merge, const SpLayer *layer); /* NULL gives `top` */
char *sp_layer_match_describe(const SpLayerMatch *match);

/* The side that still has it, if just one does and the base had it; otherwise SP_BASE. */
SpVersion sp_layer_match_keeper(const SpLayerMatch *match);

/* placement_match.c: the first also notes changes to deleted layers. */
void sp_level_merge_match_placements(SpLevelMerge *merge);
SpLayerMatch *sp_placement_match_layer(SpLevelMerge *merge, const SpPlacementMatch *match,
                                       SpVersion version);
bool sp_placement_equal(const SpPlacement *a, const SpPlacement *b); /* but for id and layer */

/* The reader numbers objects that have no id, so one inserted by hand renumbers those below. */
bool sp_placement_has_counted_id(const SpPlacement *placement);

/* layer_tree.c: which layers stay, and in which groups. */
void sp_level_merge_settle_layers(SpLevelMerge *merge);

/* placements.c: fills the merged layers. */
void sp_level_merge_placements(SpLevelMerge *merge);

/* cells.c: fills the grid and the notes of a merged tile layer. */
void sp_level_merge_cells(SpLevelMerge *merge, SpLayerMatch *match, const char *place);

typedef struct {
    guint64 before;  /* tiles in the old grid */
    guint64 kept;    /* those of them that the new one has too */
    guint64 painted; /* tiles of the new one that the old one lacks */
} SpCellTally;

SpCellTally sp_cells_compare(const SpGrid *old, const SpGrid *new); /* of one size */

/* kept.c: comments and unknown elements. A version may be NULL. */
SpKept sp_merge_kept(SpPass *pass, const char *place, const SpKept *const versions[SP_VERSIONS]);
bool sp_kept_equal(const SpKept *a, const SpKept *b);

/* kept.c: the <use>s and row notes of a tile layer. Sheets that are `needed` get a <use>. */
void sp_merge_tile_notes(SpLevelMerge *merge, SpLayerMatch *match, const char *place,
                         const bool needed[SP_MAX_SHEETS + 1]);
