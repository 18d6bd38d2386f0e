/* Each screen's camera. Screens count from 0 here. */
#pragma once

#include "world/state.h"

/* Takes the placed cameras, and spawns one for each screen that has none. */
void sp_cameras_init(SpWorld *world);

/* The same after an edit. A camera that the engine spawned stays while its screen needs it. */
void sp_cameras_choose_again(SpWorld *world);

/* Moves each camera that follows a player. With `centre`, it takes up no slack. */
void sp_cameras_follow(SpWorld *world, bool centre);

/* The same once a frame, when slides and shakes go on too. */
void sp_cameras_advance(SpWorld *world);

/* How far the picture is from the camera in this frame. It depends on nothing but the frame and the
 * camera's `shake`, and nothing but drawing depends on it. */
SpPoint sp_camera_shake(const SpWorld *world, guint screen);

/* NULL if the camera has become a type that lacks the variable, or declares it otherwise. */
const SpProperty *sp_camera_setting(const SpObject *camera, const char *name, SpValueType type);

guint sp_screen_count(const SpWorld *world);

/* The screen's part of the picture, and the part of the level that it shows. */
SpRectangle sp_screen_area(const SpWorld *world, guint screen);
SpBox sp_screen_view(const SpWorld *world, guint screen);
