/* A level as plain, editable data. Settings and values stay text, with parsed copies of what is
 * read often, and whatever else the file held is kept where it stood. */
#pragma once

#include "model/defs/type.h"
#include "model/element.h"
#include "model/tiles/grid.h"

typedef struct SpLayer SpLayer;

/* Comments and unknown elements. Each array is of SpElement, or NULL. */
typedef struct {
    GPtrArray *before; /* just ahead of the owner */
    GPtrArray *inside; /* in it, after its last known child */
} SpKept;

SpKept sp_kept_copy(const SpKept *kept);
void sp_kept_clear(SpKept *kept);

/* Of a placement's `order`, either way: whole numbers up to here are exact as doubles too. */
#define SP_MAX_ORDER 1000000000000000

typedef struct {
    char *id;
    const char *type; /* interned */
    SpPoint position;
    int64_t order;
    SpAttributes values; /* every attribute but id, type, x, y and order */
    SpElement *reset;    /* its <reset>, whose attributes are the values; or NULL */
    /* How the file wrote x, y and order, where the writer would do otherwise: "1.50", or "" if
     * left out. It is written again as long as it gives the present value. */
    SpAttributes spelling;
    SpKept kept;
    SpLayer *layer; /* NULL while it is in no level */
    int line;
} SpPlacement;

typedef enum {
    SP_LAYER_TILES,   /* <tiles> */
    SP_LAYER_OBJECTS, /* <objects> */
    SP_LAYER_IMAGE,   /* <image> */
    SP_LAYER_GROUP,   /* <group> */
} SpLayerKind;

typedef enum {
    SP_SORT_AGE, /* "age" */
    SP_SORT_Y,   /* "y" */
} SpLayerSort;

typedef struct {
    const char *name;
    bool visible;        /* in the game */
    bool hidden, locked; /* in the editor only */
    double opacity;
    SpColor tint;
    SpPoint offset;   /* drawing only */
    SpPoint parallax; /* 1,1 moves with the level and 0,0 with the screen */
    int64_t priority, plane;
    SpLayerSort sort;
    const char *image;
    bool repeat_x, repeat_y;
} SpLayerSettings;

struct SpLayer {
    SpLayerKind kind;
    SpAttributes attributes;
    SpLayerSettings settings; /* parsed from them, and borrowing their texts */
    SpLayer *parent;          /* a group, or NULL at the top */
    GPtrArray *children;      /* of a group: SpLayer, bottom first */
    SpGrid *grid;             /* of a tile layer */
    GPtrArray *placements;    /* of an object layer: SpPlacement, in file order */
    /* Of a tile layer: its <use> elements, and what stood among its rows, for the writer. */
    SpElement *tile_notes;
    SpKept kept;
    int line;
};

typedef enum {
    SP_MODE_REALTIME,
    SP_MODE_TURNS,
} SpMode;

typedef struct {
    SpMode mode;
    int64_t width, height, tile_width, tile_height;
    const char *title, *author;
    const char *next; /* a level's name, or "" */
    SpColor background;
    const char *music;
    int64_t world_x, world_y;
} SpLevelSettings;

typedef struct {
    SpAttributes attributes;  /* of <layout> */
    SpLevelSettings settings; /* parsed from them, and borrowing their texts */
    GPtrArray *layers;        /* of SpLayer: the top of the tree, bottom first */
    SpSheetNames sheets;
    GHashTable *by_id; /* the first placement of each id */
    guint placement_count;
    SpKept kept;
    GPtrArray *after; /* comments after </layout>, or NULL */
    int line;
} SpLevel;

SpTable sp_level_table(void);
SpTable sp_layer_table(SpLayerKind kind);

SpLevel *sp_level_new(int width, int height); /* with no layers */
SpLevel *sp_level_copy(const SpLevel *level); /* shares only tile chunks */
void sp_level_free(SpLevel *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpLevel, sp_level_free)

/* Parses `attributes` into `settings` again, after a change to them. Grids are left as they are.
 * A wrong value takes its default, and gives an error that has no place yet. */
bool sp_level_refresh(SpLevel *level, GError **error);
bool sp_layer_refresh(SpLayer *layer, GError **error);

SpLayer *sp_layer_new(const SpLevel *level, SpLayerKind kind, const char *name);
SpLayer *sp_layer_copy(const SpLayer *layer); /* with its members and their ids; in no level */
void sp_layer_free(SpLayer *layer);

const char *sp_layer_kind_name(SpLayerKind kind); /* its element in a file */

/* `parent` is a group or NULL, and `index` -1 means on top. The level takes the layer, and gives it
 * back on removal, with the index that it had. */
void sp_level_insert_layer(SpLevel *level, SpLayer *parent, int index, SpLayer *layer);
int sp_level_remove_layer(SpLevel *level, SpLayer *layer);

/* Every layer in file order, each group ahead of its members. The array does not own them. */
GPtrArray *sp_level_list_layers(const SpLevel *level);

/* Whether `inner`, which may be NULL, is `outer` or lies in it. */
bool sp_layer_is_within(const SpLayer *inner, const SpLayer *outer);

/* A layer's settings with those of the groups around it folded in. */
SpLayerSettings sp_layer_effective_settings(const SpLayer *layer);

SpPlacement *sp_placement_new(const char *id, const char *type, SpPoint position);
SpPlacement *sp_placement_copy(const SpPlacement *placement);
void sp_placement_free(SpPlacement *placement);

/* Whether their types, positions, values and reset states are the same. */
bool sp_placement_same_state(const SpPlacement *a, const SpPlacement *b);

/* As for layers; `index` -1 means last. */
void sp_level_insert_placement(SpLevel *level, SpLayer *layer, int index, SpPlacement *placement);
int sp_level_remove_placement(SpLevel *level, SpPlacement *placement);
SpPlacement *sp_level_find(const SpLevel *level, const char *id);

/* Fills `by_id` and `placement_count` afresh, after ids or layers' arrays were changed directly. */
void sp_level_index_ids(SpLevel *level);

/* Every placement in the order of spawning. The array does not own them. */
GPtrArray *sp_level_list_placements(const SpLevel *level);

/* For a new placement: a random id that the level lacks; an `order` above all others; and its
 * index in the layer, derived from its id so that two branches seldom add at the same line. */
char *sp_level_new_id(const SpLevel *level);
int64_t sp_level_next_order(const SpLevel *level);
int sp_layer_index_for_id(const SpLayer *layer, const char *id);

/* The built-in properties that a placement spawns with. Wrong values are passed over. */
SpProperties sp_placement_properties(const SpPlacement *placement, const SpType *type);
