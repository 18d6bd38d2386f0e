/* The image of a new Def: chosen or dropped, with the size of its frames and a look at both. */
#pragma once

#include "document/defs/def_steps.h"

#include <adwaita.h>

#define SP_TYPE_ART_PICKER (sp_art_picker_get_type())
G_DECLARE_FINAL_TYPE(SpArtPicker, sp_art_picker, SP, ART_PICKER, GtkBox)

/* Signal "browse": the user wants to choose an image. */
SpArtPicker *sp_art_picker_new(void);

/* `path` is a full one. A file that is no image changes nothing. */
bool sp_art_picker_set_image(SpArtPicker *self, const char *path, GError **error);

/* Its path is NULL if there is no image, and is borrowed. */
SpDefArt sp_art_picker_art(SpArtPicker *self);
