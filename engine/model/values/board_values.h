/* The values that only turn levels use. Each is packed into one integer. */
#pragma once

#include "model/values/value.h"

/* Anticlockwise from the east, so that adding 2 is a left turn. */
typedef enum {
    SP_EAST,
    SP_NORTH_EAST,
    SP_NORTH,
    SP_NORTH_WEST,
    SP_WEST,
    SP_SOUTH_WEST,
    SP_SOUTH,
    SP_SOUTH_EAST,
    SP_HEADING_COUNT,
} SpHeading;

extern const char *const sp_heading_names[SP_HEADING_COUNT + 1];

/* Also takes left, right, up and down. */
bool sp_heading_parse(const char *name, SpHeading *heading);

/* By so many eighths of a circle, to the left. */
static inline SpHeading sp_heading_turned(SpHeading heading, int eighths)
{
    return (SpHeading)(((int)heading + eighths + SP_HEADING_COUNT) % SP_HEADING_COUNT);
}

static inline bool sp_heading_is_diagonal(SpHeading heading)
{
    return heading % 2 == 1;
}

typedef struct {
    int x, y;
} SpSpot;

static inline SpSpot sp_spot_towards(SpSpot spot, SpHeading heading)
{
    static const SpSpot steps[] = { { 1, 0 },  { 1, -1 }, { 0, -1 }, { -1, -1 },
                                    { -1, 0 }, { -1, 1 }, { 0, 1 },  { 1, 1 } };
    return (SpSpot){ spot.x + steps[heading].x, spot.y + steps[heading].y };
}

static inline bool sp_spot_equal(SpSpot a, SpSpot b)
{
    return a.x == b.x && a.y == b.y;
}

/* SP_VALUE_SIDES and SP_VALUE_SHAPES: 16 bits for each of the sides e, n, w and s. */
#define SP_SIDE_COUNT 4
#define SP_MAX_SIDE_VALUE 65535

typedef enum {
    SP_SIDE_FLAT,
    SP_SIDE_LEFT,
    SP_SIDE_RIGHT,
    SP_SIDE_ROUND, /* both of the above */
} SpSideShape;

static inline int sp_side_value(int64_t sides, int side)
{
    return (int)((uint64_t)sides >> (16 * side) & SP_MAX_SIDE_VALUE);
}

static inline int sp_side_facing(int64_t sides, SpHeading heading)
{
    return sp_side_value(sides, (int)heading / 2);
}

static inline int64_t sp_sides_with(int64_t sides, int side, int value)
{
    uint64_t others = (uint64_t)sides & ~((uint64_t)SP_MAX_SIDE_VALUE << (16 * side));
    return (int64_t)(others | (uint64_t)value << (16 * side));
}

bool sp_sides_are_alike(int64_t sides);

/* SP_VALUE_HEADINGS: bit n stands for heading n. */
#define SP_ALL_HEADINGS 0xff

/* SP_VALUE_WATCH: a bit for each cell within SP_WATCH_REACH of the watcher. */
#define SP_WATCH_REACH 2
#define SP_WATCH_SPAN (2 * SP_WATCH_REACH + 1)
#define SP_WATCH_CELLS (SP_WATCH_SPAN * SP_WATCH_SPAN)

static inline int sp_watch_bit(SpSpot offset)
{
    return SP_WATCH_SPAN * (offset.y + SP_WATCH_REACH) + (SP_WATCH_REACH - offset.x);
}

static inline SpSpot sp_watch_offset(int bit)
{
    return (SpSpot){ SP_WATCH_REACH - bit % SP_WATCH_SPAN, bit / SP_WATCH_SPAN - SP_WATCH_REACH };
}

/* For these four types. Parsing returns NULL, or what is wrong and what would be right. */
const char *sp_board_value_parse(SpValueType type, const char *text, int64_t *packed);
void sp_board_value_format(SpValueType type, int64_t packed, GString *text);
