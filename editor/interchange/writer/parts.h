/* What the parts of the writer share. Texts last as long as the draft. */
#pragma once

#include "base/saving/new_files.h"
#include "interchange/draft.h"
#include "interchange/import.h"
#include "model/project.h"

typedef struct {
    const SpDraftLevel *source;
    const char *name, *path;
    const char *next;    /* NULL if the order of names does */
    GHashTable *targets; /* a source's id to the placement's id that links to it mean */
} SpPlannedLevel;

typedef struct {
    SpDraft *draft;
    SpNewFiles *files;
    SpProject *project;    /* as it was before the import; NULL if there is none yet */
    GStrv reserved;        /* as in SpImportOptions */
    GPtrArray *levels;     /* of SpPlannedLevel */
    GHashTable *homes;     /* a source's id to the first SpPlannedLevel that has it */
    GHashTable *names;     /* SpDraftImage or SpDraftFile to its path, SpDraftTileset to its id */
    GHashTable *ids;       /* SpDraftObject to its placement's id */
    GHashTable *types;     /* SpDraftObject to the id of its Def */
    GHashTable *variables; /* a list of SpDraftValue to the SpWriterVariable of each */
    GHashTable *shared;    /* the paths of files that are used, but were not added for that */
} SpWriter;

/* A name that is safe as a file's and an id, as close to `wanted` as can be. */
const char *sp_writer_safe_name(SpWriter *writer, const char *wanted, const char *fallback);

/* A name that a variable may have, in snake_case. */
const char *sp_writer_variable_name(SpWriter *writer, const char *wanted);

/* "name" for the first attempt, then "name_2" and so on. */
const char *sp_writer_numbered(SpWriter *writer, const char *name, guint attempt);

/* Whether a file of this kind can go at `path`, with no namesake elsewhere in the project. */
bool sp_writer_is_free(const SpWriter *writer, SpFileKind kind, const char *name, const char *path);

/* With its `format`, and `id` unless that is NULL. */
SpElement *sp_writer_new_root(const char *name, const char *id);

/* Adds the file if its place is free. Returns whether these bytes are there now. */
bool sp_writer_share(SpWriter *writer, SpFileKind kind, const char *name, const char *path,
                     GBytes *bytes);

/* A finished element under another id. Its images and sounds are added. */
GBytes *sp_writer_serialize_whole(SpWriter *writer, const SpElement *root, const char *id);

/* The id that the draft's finished Def of this name gets; NULL if it has none. */
const char *sp_writer_whole_def(SpWriter *writer, const char *name);

/* Each adds the file on first use, unless the project has it. */
const char *sp_writer_asset_path(SpWriter *writer, const char *stem, const char *ending,
                                 GBytes *bytes);
const char *sp_writer_image_path(SpWriter *writer, const SpDraftImage *image);
const char *sp_writer_file_path(SpWriter *writer, const SpDraftFile *file);
const char *sp_writer_tileset_id(SpWriter *writer, const SpDraftTileset *tileset);

/* A value for the `tile` property; NULL if `tileset` is. */
const char *sp_writer_tile_name(SpWriter *writer, const SpDraftTileset *tileset, guint tile);

/* The text, which may be NULL, without the characters that XML cannot hold. */
const char *sp_writer_clean(SpWriter *writer, const char *text);

/* Cleans its attributes first. */
GBytes *sp_writer_serialize(SpWriter *writer, SpElement *root);

/* If not, a note says why. */
bool sp_writer_accepts(SpWriter *writer, const SpProperty *property, const char *text,
                       SpSource source);

/* Sets those of `settings`, which may be NULL, that the table accepts. */
void sp_writer_set_settings(SpWriter *writer, SpAttributes *attributes, SpTable table,
                            const SpAttributes *settings);

/* With links and files resolved; NULL for no value. `level` is NULL outside of levels. */
const char *sp_writer_value_text(SpWriter *writer, const SpPlannedLevel *level,
                                 const SpDraftValue *value);

/* A <property> for each value, or NULL if there are none. */
GPtrArray *sp_writer_custom_nodes(SpWriter *writer, const SpPlannedLevel *level,
                                  const GPtrArray *custom);

/* Fills `levels`, `homes` and `ids`. */
void sp_writer_plan_levels(SpWriter *writer);

/* Finds or adds a Def for each class, and fills `types`. */
void sp_writer_add_defs(SpWriter *writer);

bool sp_writer_add_level(SpWriter *writer, const SpPlannedLevel *plan, GError **error);

/* If the level has an origin, adds the documents that came along, and names its tilesets. */
void sp_writer_add_origin(SpWriter *writer, const SpPlannedLevel *plan);
bool sp_writer_add_origin_game(SpWriter *writer); /* false if none came along */

/* Takes `bytes`, and adds the files of the level's origin that they name. */
void sp_writer_add_level_file(SpWriter *writer, const SpPlannedLevel *plan, GBytes *bytes);

/* Raises the result's `most_objects` and `max_objects`. */
void sp_writer_choose_limit(SpWriter *writer, SpImportResult *result);

/* The first is for a new project. The second changes max_objects along with the new files. */
void sp_writer_add_game(SpWriter *writer, int64_t limit);
bool sp_writer_raise_limit(SpWriter *writer, int64_t limit, GError **error);
