/* The dialog that makes a tileset from an image, whose grid it shows as the numbers change. */
#pragma once

#include "ui/context.h"

#include <adwaita.h>

#define SP_TYPE_NEW_TILESET (sp_new_tileset_get_type())
G_DECLARE_FINAL_TYPE(SpNewTileset, sp_new_tileset, SP, NEW_TILESET, AdwWindow)

/* `image_path` is a full path. If that is no image, says so instead. `created` gets `parent`. */
void sp_new_tileset_present(GtkWindow *parent, SpContext *context, const char *image_path,
                            SpCreatedFunction created);
