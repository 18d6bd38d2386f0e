/* An LDtk project's JSON, and its members. The first fault is kept and later ones are passed over,
 * so a reader takes many values in a row and asks once whether all went well. Every `object` may be
 * NULL, and then has no members. A member that is null counts as absent. */
#pragma once

#include "interchange/draft.h"
#include "interchange/first_error.h"
#include "interchange/json.h"

#define SP_LDTK_LARGEST_GRID 4096 /* pixels */
#define SP_LDTK_FARTHEST 1e8      /* pixels, so that sums of a few still fit an int */

typedef struct {
    const char *path;
    SpJson *json;
    JsonObject *root;
} SpLdtkFile;

typedef struct {
    SpDraft *draft;
    GError *error;
    SpLdtkFile project;
    SpLdtkFile level; /* the separate level that is being read, or all zero */
    JsonObject *definitions;
    GHashTable *tilesets, *entities; /* by uid */
    GHashTable *made;                /* images and generated tilesets, by a key that says which */
} SpLdtk;

bool sp_ldtk_open(SpLdtk *ldtk, const char *path, SpLdtkFile *file);
void sp_ldtk_close(SpLdtkFile *file);

/* All paths start at the project's folder, also those in separate levels. */
const char *sp_ldtk_path(SpLdtk *ldtk, const char *written);

SpSource sp_ldtk_source(const SpLdtk *ldtk, const JsonObject *object);
#define sp_ldtk_fail(ldtk, object, ...)                                                            \
    sp_fail_first(&(ldtk)->error, sp_ldtk_source(ldtk, object), __VA_ARGS__)

#define sp_ldtk_note(ldtk, object, ...)                                                            \
    sp_draft_note((ldtk)->draft, sp_ldtk_source(ldtk, object), __VA_ARGS__)
#define sp_ldtk_remark(ldtk, object, ...)                                                          \
    sp_draft_remark((ldtk)->draft, sp_ldtk_source(ldtk, object), __VA_ARGS__)

/* Each gives NULL if the member is absent or wrong. */
JsonObject *sp_ldtk_object(SpLdtk *ldtk, JsonObject *object, const char *name);
JsonArray *sp_ldtk_array(SpLdtk *ldtk, JsonObject *object, const char *name);

/* The length of a list; 0 if there is none. */
guint sp_ldtk_count(SpLdtk *ldtk, JsonObject *object, const char *name);

/* An item of a list, or NULL past its end. The second wants an object, and stops after a fault. */
JsonNode *sp_ldtk_node_at(SpLdtk *ldtk, JsonObject *object, const char *name, guint index);
JsonObject *sp_ldtk_object_at(SpLdtk *ldtk, JsonObject *object, const char *name, guint index);

#define SP_LDTK_FOR_EACH(item, ldtk, object, name)                                                 \
    for (guint item##_index = 0; ((item) = sp_ldtk_object_at(ldtk, object, name, item##_index));   \
         item##_index++)

/* The item of a list of definitions that has this uid, or NULL. */
JsonObject *sp_ldtk_find(SpLdtk *ldtk, JsonObject *object, const char *name, int uid);

/* A number that must lie in a range. A `fallback` of NAN means that it must be there; after a
 * fault the result is still in the range. */
typedef struct {
    double fallback, minimum, maximum;
} SpLdtkRange;

/* For a `node` that is, or lies in, the member `name` of `owner`. Texts last as the draft does. */
double sp_ldtk_as_number(SpLdtk *ldtk, JsonObject *owner, const char *name, JsonNode *node,
                         SpLdtkRange range);
const char *sp_ldtk_as_text(SpLdtk *ldtk, JsonObject *owner, const char *name, JsonNode *node);

/* Each gives `fallback` if the member is absent or wrong. */
double sp_ldtk_number(SpLdtk *ldtk, JsonObject *object, const char *name, double fallback);
int sp_ldtk_integer(SpLdtk *ldtk, JsonObject *object, const char *name, int fallback);
bool sp_ldtk_flag(SpLdtk *ldtk, JsonObject *object, const char *name, bool fallback);
const char *sp_ldtk_text(SpLdtk *ldtk, JsonObject *object, const char *name, const char *fallback);
SpColor sp_ldtk_color(SpLdtk *ldtk, JsonObject *object, const char *name, SpColor fallback);

int sp_ldtk_bounded(SpLdtk *ldtk, JsonObject *object, const char *name, SpLdtkRange range);

/* Two numbers of a list, from `index` on, which must be there. */
SpPoint sp_ldtk_pair(SpLdtk *ldtk, JsonObject *object, const char *name, guint index);

bool sp_ldtk_is(SpLdtk *ldtk, JsonObject *object, const char *name, const char *word);

/* Set an attribute, unless the value is the `usual` one. */
void sp_ldtk_set_number(SpLdtk *ldtk, SpAttributes *attributes, const char *name, double number,
                        double usual);
void sp_ldtk_set_point(SpLdtk *ldtk, SpAttributes *attributes, const char *name, SpPoint point,
                       double usual);
