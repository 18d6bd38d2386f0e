/* Changes to a Def's animations. Changing an inherited one first declares it again in the Def. Each
 * edit is NULL if the animation is gone, the Def is builtin, or nothing would change. */
#pragma once

#include "document/defs/def_edits.h"

/* Names an animation in a way that outlasts the catalog. The texts are interned. */
typedef struct {
    SpProject *project;
    SpFile *file;
    const char *id;
    const char *name; /* NULL for none */
    guint frame;      /* for edits of one frame; past the end means the last */
} SpAnimationPlace;

/* Where a setting or an area is written. */
typedef enum {
    SP_ANIMATION_SHARED, /* the <animations> around it */
    SP_ANIMATION_OWN,
    SP_ANIMATION_FRAME,
} SpAnimationLevel;

/* Each is NULL if it is gone, and stale after any edit. */
const SpType *sp_animation_place_type(SpAnimationPlace place);
const SpAnimation *sp_animation_place_find(SpAnimationPlace place);
const SpFrame *sp_animation_place_frame(SpAnimationPlace place);
const SpArea *sp_animation_place_area(SpAnimationPlace place, const char *name);
const SpElement *sp_animation_place_element(SpAnimationPlace place, SpAnimationLevel level);

/* A setting of sp_animations_table as the animation has it: its own, shared, or the default. */
SpValue sp_animation_place_setting(SpAnimationPlace place, const char *name);

/* The object's box while the animation plays. */
SpBox sp_animation_place_box(SpAnimationPlace place);

/* Whether a new animation, or a new area of this frame, may have the name. */
bool sp_animation_check_name(SpAnimationPlace place, const char *name, GError **error);
bool sp_animation_check_area_name(SpAnimationPlace place, const char *name, GError **error);

/* The new one uses the same sheet as the one at `place`, if there is one. */
SpEdit *sp_edit_add_animation(SpAnimationPlace place, const char *name);
SpEdit *sp_edit_duplicate_animation(SpAnimationPlace place, const char *name);
SpEdit *sp_edit_override_animation(SpAnimationPlace place);
SpEdit *sp_edit_remove_animation(SpAnimationPlace place); /* an inherited one shows again */

/* NULL text unsets. The sheet's settings of an animation that is alone are kept as shared ones, for
 * those that will follow. Frames on the grid keep their cells when `size` or `pad` changes. */
SpEdit *sp_edit_set_animation(SpAnimationPlace place, SpAnimationLevel level, const char *name,
                              const char *text);

/* The first image also gives frames of `frame_size`, which stand on the bottom of the box. */
SpEdit *sp_edit_set_animation_image(SpAnimationPlace place, const char *path, SpPoint frame_size);

/* Keeps the first `kept` frames, and follows them with frames at `corners`, pixels of the image. A
 * replaced frame leaves its timing and areas to the one that takes its turn. */
SpEdit *sp_edit_set_frames(SpAnimationPlace place, guint kept, const SpPoint *corners, guint count);
SpEdit *sp_edit_remove_frame(SpAnimationPlace place); /* never the only one */
SpEdit *sp_edit_move_frame(SpAnimationPlace place, guint index);

/* Moves the animation's box if it has one, else the Def's. A new size goes to all of them. */
SpEdit *sp_edit_set_animation_box(SpAnimationPlace place, SpBox box);

/* The level whose area of this name is in force; SP_ANIMATION_OWN if there is none. */
SpAnimationLevel sp_animation_area_level(SpAnimationPlace place, const char *name);

/* Adds the area, or changes it where it is declared; or else for this frame alone. */
SpEdit *sp_edit_set_area(SpAnimationPlace place, const char *name, SpBox box, bool frame_only);
SpEdit *sp_edit_rename_area(SpAnimationPlace place, const char *name, const char *new_name);
SpEdit *sp_edit_remove_area(SpAnimationPlace place, const char *name); /* the one in force */
