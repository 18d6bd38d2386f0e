/* What was read from another editor's files, in this engine's terms but with no name, id or path
 * settled yet. Each source format has a reader that fills a draft, and one writer turns any draft
 * into a project's files. The draft owns all its parts. */
#pragma once

#include "model/levels/level.h"
#include "model/problem.h"
#include "model/project.h"

typedef struct {
    const char *name; /* of its file, without folder or ending */
    const char *ending;
    GBytes *bytes; /* a PNG or JPEG file */
    int width, height;
} SpDraftImage;

/* A file other than an image, such as a sound, that is copied into the project. */
typedef struct {
    const char *name; /* without folder or ending */
    const char *ending;
    GBytes *bytes;
} SpDraftFile;

/* A value that becomes a variable, or that declares one and is its default. Every list of these
 * may be NULL. */
typedef struct {
    const char *name; /* as the source spells it */
    SpValueType type;
    /* As our files hold it, or NULL for no value. For a link, the `id` of an object, which is
     * sought in the same level first; for a level, the `name` of one of the draft's. */
    const char *text;
    const char *choices; /* of an enum or flags: words from sp_draft_word, parted by spaces */
    bool is_readers_own; /* and so distinct from a user's of the same name */
    SpSource source;
    const char *help, *minimum, *maximum; /* each may be NULL */
    const SpDraftFile *file;              /* if set, the value is the path of its copy */
    const SpDraftImage *image;            /* likewise */
} SpDraftValue;

/* A tile's <frame> has this in place of `ticks`, whose length depends on the project. */
#define SP_DRAFT_MILLISECONDS "milliseconds"

typedef struct {
    SpElement *element;        /* a finished <tile>, with its `tags`, but for image and values */
    const SpDraftImage *image; /* its own, or NULL */
    GPtrArray *values;         /* of SpDraftValue; the tileset gets a variable for each name */
} SpDraftTile;

typedef struct {
    const char *name;
    SpAttributes *settings;
    const SpDraftImage *image; /* NULL if every tile has its own */
    GPtrArray *tiles;          /* of SpDraftTile */
    SpElement *terrains;       /* holds finished <terrain-set> elements; may be NULL */
    const SpElement *whole;    /* a finished <tileset> that stands for all but `name`; or NULL */
    GPtrArray *variables;      /* of SpDraftValue: tile variables that have defaults */
    GPtrArray *custom;         /* of SpDraftValue: kept as <property> */
    /* Its id in the level's origin; "" if an export made it up, and then it is written only if
     * something shows its tiles; otherwise NULL. */
    const char *origin_id;
} SpDraftTileset;

/* A Def that the source declares. It is written even if nothing places it, and it gains a variable
 * for each value of its objects that it does not declare. All but `name` may be left zero. */
typedef struct SpDraftDef {
    const char *name;
    const struct SpDraftDef *prototype;
    const char *help;
    SpAttributes *properties;      /* defaults of built-in ones */
    const SpDraftTileset *tileset; /* of the tile that it shows */
    guint tile;
    const SpDraftImage *image; /* or else a picture: the part `source` of this, */
    SpRectangle source;
    SpPoint origin;       /* with this pixel of the part at the object's position */
    GPtrArray *variables; /* of SpDraftValue; one that a prototype has only changes its default */
} SpDraftDef;

typedef struct {
    const char *id;         /* by which links name it; may be NULL */
    const char *class_name; /* if it has no `def`: a Def is made up from all objects of this name */
    SpPoint position;
    SpAttributes *properties;      /* built-in ones */
    const SpDraftTileset *tileset; /* of the tile that it shows, or NULL */
    guint tile;
    GPtrArray *values;     /* of SpDraftValue */
    const SpDraftDef *def; /* if set, all of the above hold only what differs from it */
    SpPlacement *whole;    /* a finished one that stands for all but `id` and a tile; or NULL */
} SpDraftObject;

/* The project that a level was exported from. */
typedef struct {
    SpProject *project; /* the documents that came along; images and sounds are in its folder */
    const char *level;  /* the name that it had */
    const char *zone;   /* with its slash, or "" */
} SpDraftOrigin;

typedef struct {
    SpLayerKind kind;
    SpAttributes *settings;
    SpGrid *grid;              /* its sheets count the level's tilesets, from 1 */
    const SpDraftImage *image; /* or NULL */
    GPtrArray *objects;        /* of SpDraftObject */
    GPtrArray *children;       /* of SpDraftLayer, bottom first */
    GPtrArray *custom;         /* of SpDraftValue: kept as <property> */
    GPtrArray *kept; /* of finished <property> elements, which follow those; may be NULL */
} SpDraftLayer;

typedef struct {
    const char *name;
    int width, height;
    SpAttributes *settings; /* all others, such as world_x and world_y */
    GPtrArray *layers;      /* of SpDraftLayer, bottom first */
    GPtrArray *objects;     /* of SpDraftObject: those of all layers */
    GPtrArray *custom;      /* of SpDraftValue: kept as <property> */
    const char *zone;       /* a new folder for it; NULL for the draft's */
    GPtrArray *tilesets;    /* some of the draft's, for its grids to count; NULL for all of them */
    GPtrArray *kept;        /* as of a layer */
    const SpDraftOrigin *origin; /* or NULL */
    bool leads_on;               /* a win goes to the level that follows it in the draft */
} SpDraftLevel;

typedef struct {
    GPtrArray *levels;   /* of SpDraftLevel */
    GPtrArray *tilesets; /* of SpDraftTileset */
    GPtrArray *declared; /* of SpDraftDef */
    const char *title;   /* of a new game; NULL for the first level's name */
    const char *zone;    /* a new folder for the levels, or NULL */
    GPtrArray *defs; /* of finished <object-def> elements, for the classes that their ids name */
    /* The file at a path that a finished element names; NULL for any other text. */
    GBytes *(*read_asset)(const char *path);
    SpProblems *notes;
    GHashTable *said; /* the causes of the notes */
    /* Told how much is done, from 0 to 1; returns false to stop. May be NULL. */
    bool (*watch)(void *watcher, double fraction);
    void *watcher;
    const char *path;                     /* of the file that is imported; borrowed */
    size_t spelled_cells, spelled_pieces; /* that run lengths have stood for */
    GArray *parts;
} SpDraft;

SpDraft *sp_draft_new(void);
void sp_draft_free(SpDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpDraft, sp_draft_free)

/* Frees `part` with the draft, and returns it. */
void *sp_draft_keep(SpDraft *draft, void *part, GDestroyNotify free_part);

/* Parts that last as long as the draft. */
#define sp_draft_make(draft, Type) ((Type *)sp_draft_keep(draft, g_new0(Type, 1), g_free))
const char *sp_draft_text(SpDraft *draft, const char *format, ...) G_GNUC_PRINTF(2, 3);
GPtrArray *sp_draft_list(SpDraft *draft);
SpAttributes *sp_draft_attributes(SpDraft *draft);
GHashTable *sp_draft_table(SpDraft *draft);      /* with addresses or numbers for keys */
GHashTable *sp_draft_text_table(SpDraft *draft); /* with texts for keys */
SpElement *sp_draft_keep_element(SpDraft *draft, SpElement *element);
SpDraftLayer *sp_draft_layer(SpDraft *draft, SpLayerKind kind); /* empty, and without a grid */

/* Leaves in `own`, an object's built-in properties, what it must say to overrule its Def's. */
void sp_draft_keep_differences(SpAttributes *own, const SpAttributes *defaults);

/* Fails if `bytes` are no image that the engine reads. Pixels of the colour `transparent`, unless
 * that is NULL, are cleared. `path` gives the name. */
const SpDraftImage *sp_draft_image(SpDraft *draft, const char *path, GBytes *bytes,
                                   const SpColor *transparent, GError **error);

/* Says what was left out. The same words are listed only once, at their first place. */
void sp_draft_note(SpDraft *draft, SpSource source, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The same for what is worth knowing, but no loss. */
void sp_draft_remark(SpDraft *draft, SpSource source, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* A reader calls this now and then, with how much of its work is done, from 0 to 1. It fails if
 * the import was cancelled, or memory is running out. */
bool sp_draft_progress(SpDraft *draft, double fraction, GError **error);

/* NULL, and a note at `source`, if the file at `path` cannot be read or may be private. */
const SpDraftFile *sp_draft_file(SpDraft *draft, const char *path, SpSource source);

/* A choice or a tag: `text` with _ for its spaces, and never empty. */
const char *sp_draft_word(SpDraft *draft, const char *text);

/* A value as our files write it. */
const char *sp_draft_format(SpDraft *draft, SpValueType type, SpValue value);

/* The path that is `written` in the file at `origin`, with either kind of slash. If nothing is
 * there, it is the file that Windows would find, whose name differs only in case; or, for another
 * computer's absolute path, the one beside `origin` that has the longest end of that path. */
const char *sp_draft_path(SpDraft *draft, const char *origin, const char *written);

/* A file's name without its folder and ending. */
const char *sp_draft_stem(SpDraft *draft, const char *path);
