/* Making a font. */
#pragma once

#include "document/document.h"
#include "document/sheets/font_sheet.h"

/* One step. The font is named after the image at the full path `image_path`, whose pixels are
 * `sheet`. An image outside the project is copied into images/; undoing leaves the copy. */
SpFile *sp_fonts_create(SpDocument *document, const char *image_path, SpFontSheet sheet,
                        GError **error);
