/* Draws a tile, and what a tileset says about it, into a box on the screen. */
#pragma once

#include "media/images.h"
#include "model/tiles/tileset.h"

#include <gtk/gtk.h>

/* Its own picture, whether or not it is animated. */
void sp_draw_tile(cairo_t *cairo, SpImages *images, const SpTileset *tileset, guint number,
                  SpBox box);

/* A slope is `count` columns of `heights`, of which `top` reaches the top of the box. */
void sp_draw_collision(cairo_t *cairo, SpTileCollision collision, const int *heights, int count,
                       int top, SpBox box);
GdkRGBA sp_collision_color(SpTileCollision collision);

/* The part of a tile that a spot stands for, filled with a share of `color`. */
void sp_draw_spot(cairo_t *cairo, SpTerrainKind kind, SpTerrainSpot spot, SpColor color,
                  double opacity, SpBox box);

/* A few letters on a dark ground, at the bottom left. Left out if the box is too small. */
void sp_draw_badge(cairo_t *cairo, const char *text, SpBox box);
