#include "play/board/board_loops.h"

#include "play/board/likeness.h"
#include "scene/look.h"

#include <math.h>

static void add_frame(uint64_t *digest, const char *image, SpRectangle source)
{
    uint64_t place = (uint64_t)source.x << 32 | (uint32_t)source.y;

    *digest =
        ((*digest ^ place ^ (uint64_t)g_str_hash(image) << 16) * 0x100000001b3U) ^ (*digest >> 29);
    *digest += *digest == 0;
}

static void add_tile(uint64_t *digest, const SpTileset *tileset, guint number, int64_t clock)
{
    const SpTile *tile = tileset != NULL ? sp_tileset_tile(tileset, number) : NULL;
    const char *image = NULL;
    SpRectangle source;

    if (tile != NULL && tile->frame_count > 1 &&
        sp_tileset_picture(tileset, number, clock, &image, &source))
        add_frame(digest, image, source);
}

static void add_grid(uint64_t *digest, const SpGrid *grid, const SpTileset *const *sheets,
                     int64_t clock)
{
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            SpCell cell = sp_grid_get(grid, x, y);
            if (cell != 0)
                add_tile(digest, sheets[sp_cell_sheet(cell)], sp_cell_number(cell), clock);
        }
    }
}

static void add_object(uint64_t *digest, const SpWorld *world, const SpObject *object,
                       int64_t clock)
{
    SpLikeness likeness = sp_likeness_of(object, NULL);
    SpDrawCommand command;

    if (!sp_likeness_command(&likeness, world, clock, INFINITY, &command))
        return;
    if (command.kind == SP_DRAW_TILES) {
        add_grid(digest, command.tiles.grid, command.tiles.sheets, clock);
    } else if (command.kind == SP_DRAW_SPRITE && object->properties.tile[0] != '\0') {
        guint number = 0;
        const SpTileset *tileset =
            sp_look_find_tile(world->stage->catalog, object->properties.tile, &number);
        add_tile(digest, tileset, number, clock);
    } else if (command.kind == SP_DRAW_SPRITE && sp_likeness_loops(&likeness)) {
        add_frame(digest, command.sprite.image, command.sprite.source);
    }
}

uint64_t sp_board_loops(const SpWorld *world, int64_t clock)
{
    uint64_t digest = 0;

    for (const SpObject *object = world->oldest; object != NULL; object = object->younger) {
        if (!object->is_camera)
            add_object(&digest, world, object, clock);
    }
    for (guint i = 0; i < world->tile_layer_count; i++)
        add_grid(&digest, &world->tiles[i].grid, world->sheets, clock);
    return digest;
}
