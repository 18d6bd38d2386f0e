/* Making Object Defs. Each is one step; a name that cannot be had is refused with the reason. */
#pragma once

#include "document/defs/def_edits.h"

typedef struct {
    const char *path; /* a full one; an image outside the project is copied into images/ */
    int frame_width, frame_height;
    SpRectangle box; /* within the frame */
} SpDefArt;

/* Whether a Def with a file of its own may have this name. */
bool sp_def_check_name(const SpProject *project, const char *name, GError **error);

/* `prototype` and `art` may be NULL. With art it gets an `idle` animation of the first frame. */
SpFile *sp_def_create(SpDocument *document, const char *name, const char *prototype,
                      const SpDefArt *art, GError **error);

/* These return the new Def's id, interned, or NULL. A copy goes beside its original, and `file`
 * then becomes the one that holds it. It is made of `contents`, or of the original if that is NULL.
 */
const char *sp_def_duplicate(SpDocument *document, SpFile **file, const char *id, const char *name,
                             const SpElement *contents, GError **error);
const char *sp_def_add_nested(SpDocument *document, SpFile *file, const char *id, const char *name,
                              GError **error);

/* The interned ids of a file's Def and of all that are nested in it, each before its own. */
GPtrArray *sp_def_list_ids(const SpFile *file);

/* The size of the frames of a sprite sheet, at a guess. */
SpRectangle sp_def_guess_frame(const uint32_t *pixels, int width, int height,
                               const char *file_name);

/* The least rectangle around what shows in the first frame; the frame, if nothing does. */
SpRectangle sp_def_fit_box(const uint32_t *pixels, int width, int height, int frame_width,
                           int frame_height);
