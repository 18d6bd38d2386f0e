/* What the parts of the reader share. The first fault is kept, and reading goes on with harmless
 * values until somebody looks. */
#pragma once

#include "aseprite/sheet.h"
#include "interchange/first_error.h"
#include "interchange/json.h"

#define SP_ASEPRITE_MOST_FRAMES 65535 /* as in Aseprite itself */
#define SP_ASEPRITE_FARTHEST 1000000  /* pixels */

typedef struct {
    const char *path; /* as it was given, for messages */
    const SpJson *json;
    SpAsepriteSheet *sheet;
    GError *error;
} SpAsepriteReading;

SpSource sp_aseprite_source(const SpAsepriteReading *reading, const JsonObject *object);
#define sp_aseprite_refuse(reading, object, ...)                                                   \
    sp_fail_first(&(reading)->error, sp_aseprite_source(reading, object), __VA_ARGS__)

/* These take a NULL `object`, and give NULL for a member that is missing or of another kind. */
JsonObject *sp_aseprite_object(JsonObject *object, const char *name);
const char *sp_aseprite_text(JsonObject *object, const char *name);

/* The objects of a list, borrowed; none if it is missing. */
GPtrArray *sp_aseprite_list(SpAsepriteReading *reading, JsonObject *object, const char *name);

/* A whole number, in quotes or not, that must be there. */
int sp_aseprite_number(SpAsepriteReading *reading, JsonObject *object, const char *name, int least,
                       int most);
SpRectangle sp_aseprite_rectangle(SpAsepriteReading *reading, JsonObject *object, const char *name);

/* `title` as one word in lower case that is not yet in the set `taken`, which gets a copy. */
char *sp_aseprite_claim_word(GHashTable *taken, const char *title, const char *fallback);

/* Orders and numbers the frames by their names, and refuses split layers and mixed sprites. */
void sp_aseprite_number_frames(SpAsepriteReading *reading);

void sp_aseprite_read_tags(SpAsepriteReading *reading, JsonObject *meta);
void sp_aseprite_read_slices(SpAsepriteReading *reading, JsonObject *meta);
