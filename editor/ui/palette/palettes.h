/* The object palette and the tile palette, one at a time. It turns to whichever the tool needs. */
#pragma once

#include "ui/context.h"

#include <adwaita.h>

#define SP_TYPE_PALETTES (sp_palettes_get_type())
G_DECLARE_FINAL_TYPE(SpPalettes, sp_palettes, SP, PALETTES, AdwBin)

GtkWidget *sp_palettes_new(SpContext *context);

/* Call when the toolbox gets another view, as each level may see other Defs. */
void sp_palettes_refresh(SpPalettes *palettes);

/* Shows the palette that offers a tileset's tiles, or a Def. */
void sp_palettes_turn_to(SpPalettes *palettes, const SpFile *file);
