/* Warnings about where the pieces of a board stand, and whether it can be played. */
#pragma once

#include "model/checks/checker.h"
#include "model/levels/walls.h"

/* What the placements seen so far have shown. It starts as all zero. */
typedef struct {
    bool playable;
    GHashTable *cells; /* a cell's number to its pieces that have collision layers; or NULL */
} SpBoardCheck;

void sp_board_check_clear(SpBoardCheck *check);

/* For each placement of a board, in the order of spawning. */
void sp_board_check_add(SpBoardCheck *check, SpChecker *checker, const SpWalls *walls,
                        const SpPlacement *placement, const char *path);
void sp_board_check_finish(const SpBoardCheck *check, SpChecker *checker, const char *path);
