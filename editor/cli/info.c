#include "cli/command.h"

#include "base/words.h"

#include <inttypes.h>
#include <stdio.h>

static SpExitStatus run(char **operands, const SpCommandOptions *options, GError **error)
{
    SpFile *file = NULL;
    g_autoptr(SpProject) project = sp_command_open_level(operands[0], &file, error);
    if (project == NULL)
        return SP_EXIT_FAILURE;

    guint tile_layers = 0;
    uint64_t cells = 0;
    g_autoptr(GPtrArray) layers = sp_level_list_layers(file->level);
    for (guint i = 0; i < layers->len; i++) {
        const SpLayer *layer = layers->pdata[i];
        if (layer->kind == SP_LAYER_TILES) {
            tile_layers++;
            cells += sp_grid_count(layer->grid);
        }
    }

    printf("{\"width\": %" PRId64 ", \"height\": %" PRId64 ", \"tile_layers\": %u, "
           "\"cells\": %" PRIu64 ", \"objects\": %u}\n",
           file->level->settings.width, file->level->settings.height, tile_layers, cells,
           file->level->placement_count);
    return SP_EXIT_SUCCESS;
}

const SpCommand sp_info_command = {
    .name = "info",
    .operands = "LEVEL",
    .summary = N_("Print a level's size and counts as JSON"),
    .details =
        N_("Prints a level's width and height in tiles, and how many tile_layers, non-empty\n"
           "cells and objects it has, as JSON."),
    .run = run,
};
