/* The parts of an animation, as things that forms edit. */
#pragma once

#include "document/defs/animation_edits.h"
#include "ui/forms/sources/source.h"

SpFormSource *sp_animation_source_new(SpDocument *document, SpAnimationPlace place,
                                      SpAnimationLevel level);

/* `area` is interned, or NULL for no rows. */
SpFormSource *sp_area_source_new(SpDocument *document, SpAnimationPlace place, const char *area,
                                 bool frame_only);

/* The size of the tiles of the Def at `place`. */
SpFormSource *sp_def_tiles_source_new(SpDocument *document, SpAnimationPlace place);
