/* What the edits of animations share: a copy of the Def's tree, open at one animation. */
#pragma once

#include "document/defs/animation_edits.h"

typedef struct {
    SpDefDraft def;
    const SpAnimation *animation; /* as it was */
    SpElement *group, *element;
    guint frame;
} SpAnimationDraft;

/* Brings an inherited animation into the Def. After true, end with sp_def_draft_finish. */
bool sp_animation_draft_begin(SpAnimationDraft *draft, SpAnimationPlace place);

/* For SP_ANIMATION_FRAME this lists the frames, so call sp_animation_draft_fold afterwards. */
SpElement *sp_animation_draft_element(SpAnimationDraft *draft, SpAnimationLevel level);

/* Writes listed frames as a run, if they are one and have nothing of their own. */
void sp_animation_draft_fold(SpAnimationDraft *draft);

/* The children called `name`, borrowed. */
GPtrArray *sp_element_list(const SpElement *parent, const char *name);

/* A setting of sp_animations_table, from `element` (which may be NULL), else from `group`. */
SpValue sp_animation_setting(const SpElement *group, const SpElement *element, const char *name);
void sp_animation_write(SpElement *element, const char *name, SpValue value);

/* From one cell of the sheet to the next, in pixels. */
SpPoint sp_animation_step(const SpElement *group, const SpElement *element);
