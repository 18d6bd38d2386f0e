/* What the painters of each kind of command share. Coordinates stay floating-point until they are
 * clipped, so none overflows, and no loop runs outside the clip. */
#pragma once

#include "media/paint.h"

/* The side of one of the surface's pixels, in the level's pixels. */
static inline double sp_raster_pixel_size(const SpPainter *painter)
{
    return (double)(1 << painter->shrink);
}

/* From the level's pixels to the surface's, and back. */
SpPoint sp_raster_locate(const SpPainter *painter, SpPoint position);
SpBox sp_raster_view(const SpPainter *painter); /* what the clip shows */

/* The whole pixels that a box of the level covers: at least one, unless the box is empty. */
SpBox sp_raster_cover(const SpPainter *painter, SpBox box);

/* These take the surface's pixels, and premultiplied colours. */
SpRectangle sp_raster_clip(const SpPainter *painter, SpBox box); /* all zero if none is left */
void sp_raster_fill(const SpPainter *painter, SpBox box, uint32_t pixel);
void sp_raster_blit(const SpPainter *painter, const SpTexture *texture, int x, int y,
                    uint32_t tint);
void sp_raster_placeholder(const SpPainter *painter, SpBox box, uint32_t tint);

/* One for each kind. The painter's clip lies inside its surface, and the position is finite. */
void sp_raster_sprite(const SpPainter *painter, const SpDrawCommand *command);
void sp_raster_backdrop(const SpPainter *painter, const SpDrawCommand *command);
void sp_raster_tiles(const SpPainter *painter, const SpDrawCommand *command);
void sp_raster_text(const SpPainter *painter, const SpDrawCommand *command);
void sp_raster_rectangle(const SpPainter *painter, const SpDrawCommand *command);
void sp_raster_ellipse(const SpPainter *painter, const SpDrawCommand *command);
void sp_raster_line(const SpPainter *painter, const SpDrawCommand *command);
