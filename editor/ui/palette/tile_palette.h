/* A choice of tileset above its sheet of tiles. */
#pragma once

#include "ui/context.h"

#include <adwaita.h>

#define SP_TYPE_TILE_PALETTE (sp_tile_palette_get_type())
G_DECLARE_FINAL_TYPE(SpTilePalette, sp_tile_palette, SP, TILE_PALETTE, AdwBin)

/* The caller keeps `context`, and the catalog on show, alive. */
GtkWidget *sp_tile_palette_new(SpContext *context);
void sp_tile_palette_show(SpTilePalette *palette, const SpCatalog *catalog);
void sp_tile_palette_choose(SpTilePalette *self, const char *id); /* a tileset */

/* Turns to the tileset of the toolbox's stamp, as after picking one from the level. */
void sp_tile_palette_mark_armed(SpTilePalette *palette);
