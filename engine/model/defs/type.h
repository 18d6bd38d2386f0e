/* An Object Def with everything that it inherits worked out. Immutable; its catalog owns it. */
#pragma once

#include "model/defs/properties.h"
#include "model/element.h"
#include "model/problem.h"
#include "model/tiles/grid.h"
#include "model/tiles/tileset.h"

/* The animation that stands in for art, and marks in the editor an object that shows nothing. */
#define SP_PLACEHOLDER "placeholder"

typedef struct SpType SpType;

typedef struct {
    const char *name; /* interned */
    SpBox box;        /* relative to the object */
} SpArea;

typedef struct {
    SpRectangle source; /* in the animation's image */
    int64_t ticks;
    const SpArea *areas; /* the shared ones, the animation's and the frame's own, by name */
    guint area_count;
    SpPoint offset; /* of its pixels from where the origin would put them, as for a trimmed frame */
} SpFrame;

/* Settings come from the <animation>, else from the <animations> around it. Frames run to the right
 * from `at`, `pad` apart, wrapping after `columns`, unless <frame> children list them. */
typedef struct {
    const char *name;  /* interned */
    const char *image; /* "" if it only has timing and areas */
    SpPoint origin;    /* the pixel of a frame that lies at the object's position */
    bool loop;
    const SpFrame *frames; /* at least one */
    guint frame_count;
    bool has_box, has_vx, has_vy, has_ax, has_ay;
    SpBox box;
    double vx, vy, ax, ay;
    const SpType *owner; /* the Def that declares it */
    const SpElement *element;
} SpAnimation;

typedef struct SpHandler {
    const char *event; /* interned */
    const char *code;
    SpSource source;                   /* of the code's first character */
    const SpType *owner;               /* the Def that declares it */
    const struct SpHandler *inherited; /* what proto() runs, or NULL */
    const SpElement *element;
} SpHandler;

/* A Def's <tiles width="3" height="1">, with <use> and <row> as in a level. Its top left lies at
 * the top left of the object's box. */
typedef struct {
    SpGrid *grid;
    int64_t tile_width, tile_height;
    const SpTileset *sheets[SP_MAX_SHEETS + 1]; /* NULL where missing */
    const SpType *owner;                        /* the Def that declares them */
} SpTypeTiles;

struct SpType {
    const char *id;   /* interned; "ant.acid" if nested */
    guint index;      /* in its catalog */
    const char *path; /* of its file */
    const SpElement *element;
    const SpType *prototype;
    const char *help; /* its own, or else inherited; "" if none */
    bool builtin;
    /* The first error in it or a prototype, or NULL. It can be shown and edited, but not spawned.
     */
    const SpProblem *fault;

    /* Unless a Def sets `animation`, that is "idle" if it has one, else the first of the nearest
     * Def that declares any. A property that a variable hides keeps the table's default. */
    SpProperties defaults;
    GPtrArray *variables;       /* of SpProperty, inherited ones first */
    SpValue *variable_defaults; /* by each variable's offset */
    GPtrArray *animations;      /* of SpAnimation, inherited ones included */
    GPtrArray *handlers;        /* of SpHandler, one an event, inherited ones included */
    const SpTypeTiles *tiles;   /* its own or inherited, or NULL */

    GHashTable *variables_by_name, *animations_by_name, *handlers_by_event;
    bool sets_animation;         /* it or a prototype has `animation` in its <defaults> */
    const char *first_animation; /* of the nearest Def with any but a placeholder, or NULL */
};

/* The attributes of the elements of a Def, for forms, schemas and the manual. <defaults> takes the
 * property table and the Def's variables, and <var> is in model/values/variable.h. */
SpTable sp_def_table(void);
SpTable sp_handler_table(void);    /* <on> */
SpTable sp_animations_table(void); /* what the animations inside share */
SpTable sp_animation_table(void);
SpTable sp_frame_table(void);
SpTable sp_area_table(void);
SpTable sp_type_tiles_table(void);

/* Its variable of this name, else the built-in property, else NULL. */
const SpProperty *sp_type_find_property(const SpType *type, const char *name);
SpValue sp_type_default(const SpType *type, const SpProperty *property);

/* The Def whose <defaults> or <var> gives that default; NULL for the table's. */
const SpType *sp_type_default_owner(const SpType *type, const SpProperty *property);

const SpAnimation *sp_type_find_animation(const SpType *type, const char *name);
const SpHandler *sp_type_find_handler(const SpType *type, const char *event);

/* True for the Def of this id and its heirs. */
bool sp_type_is(const SpType *type, const char *id);

/* Lays the values of a placement or a reset state over `properties` and `variables` (which may be
 * NULL). Unknown names are passed over, and wrong values are as in sp_table_apply. */
bool sp_type_apply(const SpType *type, const SpAttributes *values, SpProperties *properties,
                   SpValue *variables, GError **error);

/* Reports that a file sets `name`, which the type lacks, and suggests the nearest that it has. */
void sp_type_warn_unknown(const SpType *type, const char *name, SpSource source,
                          SpProblems *problems);
