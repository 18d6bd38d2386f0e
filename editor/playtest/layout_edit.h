/* What scripts have made of a level's placements, as edits of the document. */
#pragma once

#include "document/edits/edit_states.h"

/* One step that takes over a saved layout: a copy of the file's level in which placements have
 * changed, and new ones may stand in one layer. Returns how many of both there are. */
guint sp_document_take_layout(SpDocument *document, const char *step, SpFile *file,
                              const SpLevel *layout);
