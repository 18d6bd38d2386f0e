/* Asks for a name, a prototype and an image, and adds that Object Def in one undo step. */
#pragma once

#include "ui/context.h"

#include <adwaita.h>

/* A `prototype`, and an image by its full path, are already chosen unless NULL. `created` gets
 * `parent`, and is not called if the user cancels. The dialog goes when `parent` does. */
void sp_new_def_dialog_present(GtkWindow *parent, SpContext *context, const char *prototype,
                               const char *image_path, SpCreatedFunction created);
