/* A project's images, each decoded once. Nothing outside its folder is read. */
#pragma once

#include "media/raster/texture.h"

typedef struct SpImages SpImages;

SpImages *sp_images_new(const char *project_folder);
void sp_images_free(SpImages *images);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SpImages, sp_images_free)

/* `path` is an asset's path or a "builtin:" one. A failure is remembered too. */
const SpSurface *sp_images_get(SpImages *images, const char *path, GError **error);

/* Makes the next request read the file again; NULL forgets all. */
void sp_images_forget(SpImages *images, const char *path);

/* Reads the file again now. If it cannot be read, returns false and keeps what it had. */
bool sp_images_reload(SpImages *images, const char *path);

/* The one listener, or NULL, hears of each path just before sp_images_get reads its file. */
typedef void (*SpImagesListener)(const char *path, void *data);
void sp_images_set_listener(SpImages *images, SpImagesListener listener, void *data);

/* A part of an image that `images` holds, made smaller by 2^shrink each way. What lies outside the
 * image is transparent; false if all of it does. The texture lasts until the next
 * sp_images_forget or sp_images_trim. */
bool sp_images_get_part(SpImages *images, const SpSurface *image, SpRectangle part, int shrink,
                        SpTexture *texture);

/* Drops the smaller copies, if they have come to take much memory. */
void sp_images_trim(SpImages *images);
