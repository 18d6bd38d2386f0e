#include "turns/draw_threads.h"

#include "world/board/board.h"
#include "world/objects/threads.h"
#include "world/view/output.h"

void sp_turns_run_draw_threads(SpWorld *world)
{
    SpOutput *output = &world->output;

    if (sp_world_stopped(world))
        return;
    const SpObjectList *drawers = sp_board_roster(world, SP_ROSTER_DRAW);
    if (drawers->count == 0 && output->commands.count == 0)
        return;

    sp_output_begin_scene(world);
    sp_output_begin_screen(world, 0);
    output->scene.screens[0].origin = (SpPoint){ 0, 0 };
    for (guint i = drawers->count; i > 0 && !sp_world_stopped(world); i--) {
        SpObject *object = sp_list_at(drawers, i - 1);

        object->piece.first_drawn = output->commands.count;
        if (object->properties.spatial && !object->properties.bizarro)
            sp_threads_run_draw(world, object);
        object->piece.drawn_count = output->commands.count - object->piece.first_drawn;
    }
    sp_output_end_scene(world);
}

const SpDrawCommand *sp_turns_drawn_by(const SpWorld *world, const SpObject *object, guint *count)
{
    const SpPiece *piece = &object->piece;
    const SpVector *commands = &world->output.commands;

    /* A failed turn has not drawn, and may have left the numbers behind. */
    bool drew = sp_roster_takes(SP_ROSTER_DRAW, object) && piece->drawn_count > 0 &&
                piece->first_drawn + piece->drawn_count <= commands->count;
    *count = drew ? piece->drawn_count : 0;
    return drew ? &sp_vector_at(commands, SpDrawCommand, piece->first_drawn) : NULL;
}
