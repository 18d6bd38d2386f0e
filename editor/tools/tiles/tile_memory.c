#include "tools/tiles/tile_memory.h"

void sp_tile_memory_leave_level(SpTileMemory *memory)
{
    memory->has_last_cell = false;
    g_clear_pointer(&memory->ghost, sp_grid_free);
    g_clear_pointer(&memory->lift, sp_lift_free);
}

void sp_tile_memory_clear(SpTileMemory *memory)
{
    sp_tile_memory_leave_level(memory);
    for (int i = 0; i < SP_STAMP_SLOTS; i++)
        g_clear_pointer(&memory->slots[i], sp_stamp_free);
}
