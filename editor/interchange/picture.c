#include "interchange/picture.h"

#include "base/room.h"
#include "base/words.h"
#include "media/image_faults.h"
#include "media/paint_level.h"

#include <inttypes.h>

#define MAX_PIXELS ((int64_t)1 << 28) /* a gigabyte */

bool sp_export_png(SpExportSource source, const char *path, bool tiles_only, GError **error)
{
    const SpLevelSettings *settings = &source.level->settings;
    int64_t width = settings->width * settings->tile_width;
    int64_t height = settings->height * settings->tile_height;
    if (width * height > MAX_PIXELS)
        return sp_fail(error, SP_ERROR_INPUT, (SpSource){ source.level_path, 0 },
                       "the picture would be %" PRId64 " by %" PRId64 " pixels; at most %" PRId64
                       " pixels in all can be rendered",
                       width, height, MAX_PIXELS);
    /* The encoder takes a copy, and then packs it. */
    if (!sp_require_room((size_t)(width * height) * 3 * sizeof(SpColor), _("the picture"),
                         (SpSource){ source.level_path, 0 }, error))
        return false;

    g_autoptr(SpSurface) surface = sp_surface_new((int)width, (int)height);
    g_autoptr(SpImages) images = sp_images_new(source.project_folder);
    SpPainter painter = sp_painter_make(surface, images);
    sp_paint_level(&painter, source.level, source.catalog,
                   (SpLevelPaintOptions){ .tiles_only = tiles_only });

    g_autoptr(GList) faults = sp_images_list_faults(images);
    if (faults != NULL) {
        g_propagate_error(error, g_error_copy(faults->data));
        return false;
    }
    return sp_surface_save_png(surface, path, error);
}
