#include "realtime/frame.h"

#include "realtime/phases.h"
#include "world/objects/lifecycle.h"
#include "world/pause.h"
#include "world/view/cameras.h"
#include "world/view/drawing.h"
#include "world/view/output.h"
#include "world/world.h"

void sp_realtime_start(SpWorld *world)
{
    sp_cameras_follow(world, true);
    sp_world_send_inits(world);
    if (sp_world_stopped(world))
        return;
    sp_cameras_follow(world, true);
    sp_judge_activity(world);
    sp_remove_killed(world);
    sp_draw_world(world, false);
}

void sp_realtime_step(SpWorld *world, SpInput input)
{
    if (world->frame > 0)
        sp_output_clear_sounds(world);
    sp_pause_begin_frame(world, input);

    sp_run_movement_phase(world);
    sp_run_separation(world);
    sp_run_interaction_phase(world);
    sp_run_removal_phase(world);
    sp_cameras_advance(world);
    sp_judge_activity(world);
    sp_draw_world(world, true);
}

void sp_realtime_refresh(SpWorld *world)
{
    sp_end_overlaps_with_killed(world);
    sp_remove_killed(world);
    sp_judge_activity(world);
    sp_draw_world(world, world->frame > 0);
}
