/* Keeps the world's lists and indexes in step with an object's activity and place. */
#pragma once

#include "world/state.h"

/* Call after anything that may change where an object is or whether it can be touched. A sleeping
 * object wakes, so that its activity is judged again. */
void sp_presence_update(SpWorld *world, SpObject *object);

/* The same, but quicker, when only its position has changed. */
void sp_presence_move(SpWorld *world, SpObject *object);

/* Puts the awake list in order, oldest first. */
void sp_presence_sort_awake(SpWorld *world);

void sp_presence_set_activity(SpWorld *world, SpObject *object, SpActivity activity);

/* Its box together with its named areas and its tiles, in the level's coordinates. */
SpBox sp_presence_extent(const SpObject *object);

/* Takes the frozen and dormant objects off the awake list, into the index of sleepers. */
void sp_presence_send_to_sleep(SpWorld *world);

/* Wakes the sleepers that a screen showing `view` may make active. */
void sp_presence_wake_near(SpWorld *world, SpBox view);
