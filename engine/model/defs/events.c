#include "model/defs/events.h"

#include "base/words.h"

static const SpEventInfo events[SP_EVENT_COUNT] = {
    [SP_EVENT_INIT] = { "init", N_("The level starts, and every placement exists."), "" },
    [SP_EVENT_POSTINIT] = { "postinit", N_("Every object has had its init."),
                            N_("arg3: the bitwise OR of all numeric init results") },
    [SP_EVENT_CREATE] = { "create", N_("A script has spawned it."), N_("from: the spawner") },
    [SP_EVENT_MOVE] = { "move", N_("Its main thread, started at spawn and after each reset."), "",
                        true },
    [SP_EVENT_PROCESS] = { "process", N_("Once a frame, after its movement and threads."), "" },
    [SP_EVENT_TIMER] = { "timer", N_("After every `timer` active frames."), "" },
    [SP_EVENT_END_ANIM] = { "end_anim", N_("Any animation has finished a pass."),
                            N_("arg1: the animation's name") },
    [SP_EVENT_END_PATH] = { "end_path", N_("It has reached either end of its path."), "" },
    [SP_EVENT_TOUCH] = { "touch",
                         N_("A moving player overlaps it or is stopped by it, at each pixel."),
                         N_("from: the player") },
    [SP_EVENT_PROJECTILE_TOUCH] = { "projectile_touch", N_("The same for a projectile."),
                                    N_("from: the projectile") },
    [SP_EVENT_BLOCKED] = { "blocked", N_("Something has stopped its movement."),
                           N_("from: the object, or nil for a tile; arg1: left, right, up or "
                              "down") },
    [SP_EVENT_CRUSHED] = { "crushed",
                           N_("A solid pushes it against something that does not yield."),
                           N_("from: the solid; arg1: the direction of the push") },
    [SP_EVENT_SEPARATED] = { "separated", N_("It overlapped another solid, and they were parted."),
                             N_("from: the other solid") },
    [SP_EVENT_STUCK] = { "stuck", N_("It overlaps another solid, with no room to part them."),
                         N_("from: the other solid") },
    [SP_EVENT_LEAP] = { "leap", N_("Its platformer movement has started a jump."), "" },
    [SP_EVENT_ENTER] = { "enter", N_("An object that affects it has begun to overlap it."),
                         N_("from: that object") },
    [SP_EVENT_INTERACT] = { "interact", N_("An object that affects it overlaps it, once a frame."),
                            N_("from: that object") },
    [SP_EVENT_LEAVE] = { "leave", N_("That object has moved off it or been destroyed."),
                         N_("from: that object, or nil if it was removed while this one was "
                            "frozen") },
    [SP_EVENT_DIE] = { "die", N_("It is below 1 hitpoint, or has fallen out of the level."), "" },
    [SP_EVENT_DESTROY] = { "destroy",
                           N_("It is about to be destroyed. A nonzero result refuses a script's "
                              "destroy()."),
                           N_("from: the cause; arg3 in a turn level: 1 cut by a mover, 2 cut as "
                              "it moved, 3 to make room") },
    [SP_EVENT_OUT_OF_RANGE] = { "out_of_range", N_("It has left the activity range."), "", true },
    [SP_EVENT_RESET] = { "reset", N_("It has been put back in its reset state."), "" },
    [SP_EVENT_RESTART] = { "restart",
                           N_("A player has been put back at the checkpoint or the start."),
                           N_("from: the player") },
    [SP_EVENT_WON] = { "won", N_("The level has been won; sent to all before it is left."), "" },
    [SP_EVENT_DRAW] = { "draw", N_("Its drawing thread, resumed once a screen in each frame."), "",
                        true },
    [SP_EVENT_DEBUG_PLACE] = { "debug_place", N_("A designer has placed it."), "" },
    [SP_EVENT_DEBUG_DRAW] = { "debug_draw", N_("Draws its preview while a designer places it."),
                              "" },

    [SP_EVENT_KEY] = { "key", N_("A key has been pressed, and it has `input` or asked a quiz."),
                       N_("arg1: the action; arg2: what the object before returned") },
    [SP_EVENT_BEGIN_TURN] = { "begin_turn", N_("The key has been handled, and the turn begins."),
                              N_("from: the player; arg1, arg2: its cell") },
    [SP_EVENT_HIT] = { "hit",
                       N_("It is moving into something that has a height. The result steers the "
                          "move."),
                       N_("from: that object; arg1, arg2: its cell; arg3: the hit flags") },
    [SP_EVENT_HITBY] = { "hitby", N_("Something is moving into it. The result steers the move."),
                         N_("from: the mover; arg1, arg2: its cell; arg3: the hit flags") },
    [SP_EVENT_MOVING] = { "moving", N_("It is about to change cell. A nonzero result refuses."),
                          N_("from: the cause; arg1, arg2: the new cell; arg3: 0 move, 1 shove, 2 "
                             "slide, 3 move_to, 4 jump_to") },
    [SP_EVENT_COLLIDE] = { "collide", N_("Its collision layers clash with those in its new cell."),
                           N_("from: the cause; arg1, arg2: that cell; arg3: the layers") },
    [SP_EVENT_COLLIDEBY] = { "collideby",
                             N_("Something that shares a collision layer wants its cell."),
                             N_("from: that object, or nil for a spawn; arg1, arg2: its cell; "
                                "arg3: its type") },
    [SP_EVENT_SUNK] = { "sunk", N_("It has come to lie under something."), "" },
    [SP_EVENT_FLOATED] = { "floated", N_("Something has come to lie under it."),
                           N_("from: that object; arg3: its result of sunk") },
    [SP_EVENT_JUMPED] = { "jumped", N_("jump_to has moved it."), N_("arg1, arg2: its old cell") },
    [SP_EVENT_MOVED] = { "moved", N_("It has moved or been shoved, earlier in this turn."), "" },
    [SP_EVENT_DEPARTED] = { "departed", N_("Something has left a cell of its `departures`."),
                            N_("arg1: those cells, as bits") },
    [SP_EVENT_ARRIVED] = { "arrived", N_("Something has entered a cell of its `arrivals`."),
                           N_("arg1: those cells, as bits") },
    [SP_EVENT_CREATED] = { "created", N_("Something has been spawned in a cell of its `arrivals`."),
                           N_("from: that object; arg1, arg2: its cell; arg3: its result of "
                              "create") },
    [SP_EVENT_DESTROYED] = { "destroyed",
                             N_("Something has been destroyed in a cell of its `departures`."),
                             N_("from: that object; arg1, arg2: its cell; arg3: the reason") },
    [SP_EVENT_LASTIMAGE] = { "lastimage", N_("Its one-shot animation has ended."), "" },
    [SP_EVENT_END_TURN] = { "end_turn",
                            N_("Everything has come to rest. A nonzero result asks for another "
                               "round."),
                            N_("arg1: the end phases before this one; arg3: the OR of the results "
                               "so far") },
    [SP_EVENT_CLEANUP] = { "cleanup",
                           N_("The turn is over. Nothing may move, spawn, be destroyed or "
                              "animate."),
                           "" },
};

const SpEventInfo *sp_event_info(SpEvent event)
{
    return &events[event];
}

const char *sp_area_event_prefix(SpAreaEvent event)
{
    static const char *const prefixes[] = {
        [SP_AREA_ENTER] = "enter_",
        [SP_AREA_OVERLAP] = "overlap_",
        [SP_AREA_LEAVE] = "leave_",
    };
    return prefixes[event];
}
