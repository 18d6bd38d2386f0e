#include "world/board/board.h"

#include "world/world.h"

#define WORD_BITS 64

static size_t cell_count(const SpBoard *board)
{
    return (size_t)board->width * (size_t)board->height;
}

static size_t due_size(const SpBoard *board)
{
    return (cell_count(board) + WORD_BITS - 1) / WORD_BITS * sizeof(uint64_t);
}

static void make_cells(SpWorld *world)
{
    const SpLevelSettings *settings = &world->stage->level->settings;
    SpBoard *board = world->board;

    board->width = (int)settings->width;
    board->height = (int)settings->height;
    board->bottoms = sp_world_allocate(world, cell_count(board) * sizeof(SpObject *));
    board->due = sp_world_allocate(world, due_size(board));
    if (board->bottoms == NULL || board->due == NULL)
        board->width = board->height = 0;
}

void sp_board_init(SpWorld *world)
{
    world->board = sp_world_allocate(world, sizeof *world->board);
    world->board->key = -1;
    make_cells(world);
}

static void make_due(SpBoard *board, const SpObject *object)
{
    int cell = sp_board_cell(board, object->piece.spot);
    board->due[cell / WORD_BITS] |= (uint64_t)1 << (cell % WORD_BITS);
}

static void unstack(SpBoard *board, SpObject *object)
{
    SpPiece *piece = &object->piece;

    if (!piece->stacked)
        return;
    if (piece->above != NULL)
        piece->above->piece.below = piece->below;
    if (piece->below != NULL)
        piece->below->piece.above = piece->above;
    else
        board->bottoms[sp_board_cell(board, piece->spot)] = piece->above;
    piece->above = piece->below = NULL;
    piece->stacked = false;
}

/* Above its equals, unless that would leave more than `level` below it. */
static void stack_up_to(SpWorld *world, SpObject *object, SpSpot spot, guint level)
{
    SpBoard *board = world->board;
    SpPiece *piece = &object->piece;
    SpObject **link = &board->bottoms[sp_board_cell(board, spot)];

    piece->stacked = true;
    piece->spot = spot;
    object->properties.x = spot.x;
    object->properties.y = spot.y;
    piece->density = object->properties.density;
    for (; level > 0 && *link != NULL && (*link)->piece.density >= piece->density;
         link = &(*link)->piece.above, level--) {
        /* Placements are stacked even after a stop, and must not then take quadratic time. */
        if (!sp_budget_spend(&world->budget, 1) && world->budget.stop != SP_STOP_ENDED)
            break;
        piece->below = *link;
    }
    piece->above = *link;
    if (piece->above != NULL)
        piece->above->piece.below = object;
    *link = object;
    if (sp_marks_any(piece->marks))
        make_due(board, object);
}

static void stack(SpWorld *world, SpObject *object, SpSpot spot)
{
    stack_up_to(world, object, spot, G_MAXUINT);
}

void sp_board_lift(SpWorld *world, SpObject *object)
{
    unstack(world->board, object);
}

void sp_board_insert(SpWorld *world, SpObject *object, SpSpot spot, guint level)
{
    stack_up_to(world, object, spot, level);
}

void sp_board_resize(SpWorld *world)
{
    SpBoard *board = world->board;
    SpBoard old = *board;

    if (old.width == world->stage->level->settings.width &&
        old.height == world->stage->level->settings.height)
        return;
    make_cells(world);
    for (size_t cell = 0; cell < cell_count(&old); cell++) {
        for (SpObject *object = old.bottoms[cell], *next = NULL; object != NULL; object = next) {
            next = object->piece.above;
            object->piece.stacked = false;
            object->piece.above = object->piece.below = NULL;
            if (sp_board_has(board, object->piece.spot))
                stack(world, object, object->piece.spot);
        }
    }
    sp_world_release(world, old.bottoms, cell_count(&old) * sizeof(SpObject *));
    sp_world_release(world, old.due, due_size(&old));
    for (SpObject *object = world->oldest; object != NULL; object = object->younger) {
        if (!object->piece.stacked)
            sp_board_update(world, object);
    }
}

bool sp_board_refuses(const SpWorld *world, SpSpot spot, int64_t plane)
{
    if (!sp_board_has(world->board, spot))
        return true;
    for (guint i = 0; i < world->tile_layer_count; i++) {
        const SpWorldTiles *tiles = &world->tiles[i];
        SpCell cell = tiles->plane == plane ? sp_grid_get(&tiles->grid, spot.x, spot.y) : 0;
        const SpTileset *tileset = cell != 0 ? world->sheets[sp_cell_sheet(cell)] : NULL;
        const SpTile *tile =
            tileset != NULL ? sp_tileset_tile(tileset, sp_cell_number(cell)) : NULL;
        if (tile != NULL && tile->collision == SP_TILE_SOLID)
            return true;
    }
    return false;
}

bool sp_roster_takes(SpRoster roster, const SpObject *object)
{
    static const SpEvent events[] = {
        [SP_ROSTER_BEGIN_TURN] = SP_EVENT_BEGIN_TURN,
        [SP_ROSTER_END_TURN] = SP_EVENT_END_TURN,
        [SP_ROSTER_CLEANUP] = SP_EVENT_CLEANUP,
        [SP_ROSTER_DRAW] = SP_EVENT_DRAW,
    };

    if (object->properties.killed)
        return false;
    if (roster == SP_ROSTER_KEY)
        return object->properties.input;
    if (roster == SP_ROSTER_PLAYERS)
        return object->properties.player > 0;
    return object->behaviour->handlers[events[roster]] != NULL;
}

static void update_rosters(SpBoard *board, SpObject *object)
{
    guint8 rosters = 0;

    for (SpRoster roster = 0; roster < SP_ROSTER_COUNT; roster++)
        rosters |= sp_roster_takes(roster, object) << roster;
    board->rosters_stale |= rosters != object->piece.rosters;
    object->piece.rosters = rosters;
}

const SpObjectList *sp_board_roster(SpWorld *world, SpRoster roster)
{
    SpBoard *board = world->board;

    if (!board->rosters_stale)
        return &board->rosters[roster];
    board->rosters_stale = false;
    for (SpRoster each = 0; each < SP_ROSTER_COUNT; each++)
        board->rosters[each].count = 0;
    for (SpObject *object = world->youngest; object != NULL; object = object->older) {
        for (SpRoster each = 0; object->piece.rosters >> each != 0; each++) {
            if ((object->piece.rosters >> each & 1) != 0)
                sp_list_push(world, &board->rosters[each], object);
        }
    }
    sp_budget_spend(&world->budget, world->living_count);
    return &board->rosters[roster];
}

static void note_untidy(SpWorld *world, SpObject *object)
{
    const SpProperties *properties = &object->properties;

    if (object->piece.untidy ||
        (properties->distance == 0 && !properties->done && !properties->key_cleared))
        return;
    SpHandle *entry = sp_vector_push(world, &world->board->to_tidy, sizeof *entry);
    if (entry != NULL)
        *entry = object->handle;
    object->piece.untidy = true;
}

void sp_board_note_animating(SpWorld *world, SpObject *object)
{
    SpHandle *entry = object->piece.listed
                          ? NULL
                          : sp_vector_push(world, &world->board->animating, sizeof *entry);

    if (entry != NULL) {
        *entry = object->handle;
        object->piece.listed = true;
    }
}

void sp_board_update(SpWorld *world, SpObject *object)
{
    SpBoard *board = world->board;
    SpPiece *piece = &object->piece;
    const SpProperties *properties = &object->properties;

    update_rosters(board, object);
    piece->obstacle = properties->height > 0 || properties->shovable != 0;
    piece->compatible = properties->compatible;
    if (properties->killed) {
        sp_board_set_marks(world, object, (SpMarks){ 0 });
        if (piece->stacked)
            make_due(board, object);
        return;
    }

    SpSpot spot = sp_object_spot(object);
    bool belongs = sp_board_takes(properties) && !object->is_camera && sp_board_has(board, spot);
    if (!belongs || properties->x != piece->spot.x || properties->y != piece->spot.y ||
        properties->density != piece->density)
        unstack(board, object);
    if (!belongs)
        sp_board_set_marks(world, object, (SpMarks){ 0 });
    else if (!piece->stacked)
        stack(world, object, spot);

    board->any_arrivals |= properties->arrivals;
    board->any_departures |= properties->departures;
    note_untidy(world, object);
}

void sp_board_put(SpWorld *world, SpObject *object, SpSpot spot)
{
    unstack(world->board, object);
    stack(world, object, spot);
    note_untidy(world, object);
}

void sp_board_remove(SpWorld *world, SpObject *object)
{
    sp_board_set_marks(world, object, (SpMarks){ 0 });
    unstack(world->board, object);
    world->board->rosters_stale |= object->piece.rosters != 0;
}

guint sp_board_find(SpWorld *world, SpSpot spot)
{
    guint first = world->found.count;

    for (SpObject *object = sp_board_bottom(world->board, spot); object != NULL;
         object = object->piece.above)
        sp_list_push(world, &world->found, object);
    sp_budget_spend(&world->budget, 1 + world->found.count - first);
    return first;
}

void sp_board_set_marks(SpWorld *world, SpObject *object, SpMarks marks)
{
    world->board->marked_count += sp_marks_any(marks) - sp_marks_any(object->piece.marks);
    object->piece.marks = marks;
    if (sp_marks_any(marks))
        make_due(world->board, object);
}

void sp_board_add_marks(SpWorld *world, SpObject *object, SpMarks marks)
{
    if (!object->properties.killed && object->piece.stacked)
        sp_board_set_marks(world, object, sp_marks_joined(object->piece.marks, marks));
}
