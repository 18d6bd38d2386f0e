/* Making a tileset, and finding what would miss one. */
#pragma once

#include "document/document.h"
#include "document/sheets/sheet.h"

/* A tileset's tree with no tiles described yet. */
SpElement *sp_tileset_root_new(const char *name, const char *image, SpSheetCut cut);

/* A name that no tileset has, after the image's. */
char *sp_tileset_name_for(const SpProject *project, const char *image_path);

/* The path by which the project in `folder` knows an image, which is first copied into images/ if
 * it lies outside. */
char *sp_adopt_image(const char *folder, const char *image_path, GError **error);

/* One step. `image_path` is a full path. An image outside the project is copied into images/,
 * under another name if a different file has its own; undoing leaves the copy. `solid` is NULL, or
 * the numbers of its solid tiles, as guint and in order. A project's only level takes the size
 * of the tiles, if it is still blank. */
SpFile *sp_tileset_create(SpDocument *document, const char *name, const char *image_path,
                          SpSheetCut cut, const GArray *solid, GError **error);

/* Of SpFile: the levels, prefabs and Defs that have tiles of it. Loads every readable level. */
GPtrArray *sp_tileset_users(SpProject *project, const char *name);
