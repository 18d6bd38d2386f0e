#include "model/defs/properties.h"

#include "base/words.h"
#include "model/values/table_rows.h"

#include <string.h>

#define SP_RECORD SpProperties

#define RESERVED .flags = SP_PROPERTY_RESERVED
#define ADVANCED .flags = SP_PROPERTY_ADVANCED
#define RESERVED_ADVANCED .flags = (SP_PROPERTY_RESERVED | SP_PROPERTY_ADVANCED)

#define TURNS .flags = SP_PROPERTY_TURNS, .group = N_("Turns")
#define TURNS_ADVANCED .flags = (SP_PROPERTY_TURNS | SP_PROPERTY_ADVANCED), .group = N_("Turns")

#define AMOUNT SP_RANGE(0, 1e9)
#define COORDINATE SP_RANGE(-SP_MAX_COORDINATE, SP_MAX_COORDINATE)
#define VELOCITY SP_RANGE(-SP_MAX_SPEED, SP_MAX_SPEED)
#define SPEED SP_RANGE(0, SP_MAX_SPEED)
#define ANY_NUMBER SP_RANGE(-INFINITY, INFINITY)
#define ANY_RANK SP_RANGE(-1e9, 1e9)

#define PIXELS .unit = N_("pixels")
#define FRAMES .unit = N_("frames")
#define PER_FRAME .unit = N_("pixels/frame")
#define PER_FRAME_SQUARED .unit = N_("pixels/frame²")

#define FLOOR (1U << SP_MOVEMENT_FLOOR)
#define PATH (1U << SP_MOVEMENT_PATH)
#define PLATFORMER (1U << SP_MOVEMENT_PLATFORMER)
#define TOPDOWN (1U << SP_MOVEMENT_TOPDOWN)

/* The rows of a group stand together, in the order that forms show them. */
static const SpProperty rows[] = {
    SP_ROW(label, STRING, "", RESERVED, .group = N_("General"),
           .help = N_("A name for people to read. Scripts can find the object by it.")),
    SP_ROW(x, NUMBER, "0", RESERVED, COORDINATE, PIXELS, .group = N_("General"),
           .help = N_("Distance from the level's left edge.")),
    SP_ROW(y, NUMBER, "0", RESERVED, COORDINATE, PIXELS, .group = N_("General"),
           .help = N_("Distance down from the level's top edge.")),
    SP_ROW(box, BOX, "0 0 16 16", RESERVED, PIXELS, .group = N_("General"),
           .help = N_("The space it takes up: left, top, width and height, from its position.")),
    SP_ROW(hitpoints, NUMBER, "1", RESERVED, ANY_NUMBER, .group = N_("General"),
           .help = N_("Its health. It dies when a script takes this below 1.")),
    SP_ROW(timer, INT, "0", RESERVED_ADVANCED, SP_RANGE(0, 1e9), FRAMES, .group = N_("General"),
           .help = N_("Sends it the timer event after every so many active frames; 0 never does.")),
    SP_ROW(parent, OBJECT, "", RESERVED_ADVANCED, .group = N_("General"),
           .help = N_("The object that it belongs to.")),
    SP_ROW(destroy_children, BOOL, "false", RESERVED_ADVANCED, .group = N_("General"),
           .help = N_("Destroying or resetting it also destroys the objects that belong to it.")),
    SP_ROW(spatial, BOOL, "true", RESERVED_ADVANCED, .group = N_("General"),
           .help = N_("Turn off for pure logic, which is never drawn or touched and always runs.")),
    SP_ROW(saved, BOOL, "true", RESERVED_ADVANCED, .group = N_("General"),
           .help = N_("Turn off for what only scripts make, such as shots: no level stores it.")),
    SP_ROW(killed, BOOL, "false", .group = N_("General"),
           .flags = SP_PROPERTY_RESERVED | SP_PROPERTY_READ_ONLY | SP_PROPERTY_ADVANCED,
           .help = N_("True from its destruction until its removal at the end of the frame.")),

    SP_ROW(visible, BOOL, "true", RESERVED, .group = N_("Look"),
           .help = N_("Whether it is drawn. An invisible object still moves and collides.")),
    SP_ROW(drawing, ENUM, "sprite", RESERVED, SP_CHOICES("sprite", "tiles", "text", "none"),
           .group = N_("Look"),
           .help = N_("What it shows: its animation, its own tiles, or its text.")),
    SP_ROW(animation, ANIMATION, "", RESERVED, .group = N_("Look"),
           .help = N_("The animation that plays. If unset, idle, or else the first.")),
    SP_ROW(flip_x, BOOL, "false", RESERVED, .group = N_("Look"),
           .help = N_("Faces left: mirrors its picture and areas about the middle of its box.")),
    SP_ROW(flip_y, BOOL, "false", RESERVED, .group = N_("Look"),
           .help = N_("Upside down: mirrors its picture and areas about the middle of its box.")),
    SP_ROW(priority, INT, "0", RESERVED, ANY_RANK, .group = N_("Look"),
           .help = N_("Higher numbers are drawn in front of lower ones, and move after them.")),
    SP_ROW(opacity, NUMBER, "1", ADVANCED, SP_RANGE(0, 1), .group = N_("Look"),
           .help = N_("From 0, unseen, to 1, which hides what lies behind.")),
    SP_ROW(tint, COLOR, "#ffffff", ADVANCED, .group = N_("Look"),
           .help = N_("Multiplies its colors. White leaves them as they are.")),
    SP_ROW(rotation, NUMBER, "0", RESERVED_ADVANCED, ANY_NUMBER, .unit = N_("degrees"),
           .group = N_("Look"),
           .help = N_("Turns its picture clockwise about its position. Its box stays.")),
    SP_ROW(scale_x, NUMBER, "1", RESERVED_ADVANCED, ANY_NUMBER, .group = N_("Look"),
           .help = N_("Stretches its picture sideways; 2 doubles the width. Its box stays.")),
    SP_ROW(scale_y, NUMBER, "1", RESERVED_ADVANCED, ANY_NUMBER, .group = N_("Look"),
           .help = N_("Stretches its picture up and down; 2 doubles the height. Its box stays.")),
    SP_ROW(fill, ENUM, "none", RESERVED_ADVANCED,
           SP_CHOICES("none", "stretch", "repeat", "nine_slice"), .group = N_("Look"),
           .help =
               N_("How its picture covers its box. With none, the picture keeps its own size.")),
    SP_ROW(tile, TILE, "", ADVANCED, .group = N_("Look"),
           .help = N_("A tile to show in place of an animation: a tileset and a number.")),
    SP_ROW(text, TEXT, "", ADVANCED, .group = N_("Look"),
           .help = N_("The words that it shows when drawing is text.")),
    SP_ROW(text_align, ENUM, "left", ADVANCED, SP_CHOICES("left", "center", "right"),
           .group = N_("Look"), .help = N_("How the lines of its text line up.")),
    SP_ROW(text_shadow, COLOR, "#00000000", ADVANCED, .group = N_("Look"),
           .help = N_("The colour of a shadow that keeps its text readable on any background.")),
    SP_ROW(text_wrap, BOOL, "false", ADVANCED, .group = N_("Look"),
           .help = N_("Breaks its text into lines no wider than its box.")),
    SP_ROW(font, FONT, "", ADVANCED, .group = N_("Look"),
           .help = N_(
               "The font of its text, and of what its scripts draw. If unset, the built-in one.")),
    SP_ROW(screen_space, BOOL, "false", ADVANCED, .group = N_("Look"),
           .help = N_("Draws it at its position on the screen, whatever the camera does.")),

    SP_ROW(movement, ENUM, "none", RESERVED,
           SP_CHOICES("none", "free", "floor", "path", "platformer", "topdown"),
           .group = N_("Movement"),
           .help =
               N_("How it moves with no script: free drifts, floor walks along the ground, path "
                  "follows points, and platformer and topdown obey a player's keys.")),
    SP_ROW(player, INT, "0", RESERVED, SP_RANGE(0, SP_MAX_PLAYERS), .group = N_("Movement"),
           .help = N_("Which player it is, from 1 to 4, with that player's keys; 0 for none.")),
    SP_ROW(controlled, BOOL, "true", ADVANCED, .movements = PLATFORMER | TOPDOWN,
           .group = N_("Movement"),
           .help = N_("Turn off to ignore the keys, as during a cutscene.")),
    SP_ROW(run_speed, NUMBER, "2", SPEED, PER_FRAME, .movements = PLATFORMER | TOPDOWN,
           .group = N_("Movement"), .help = N_("Its top speed while a direction is held.")),
    SP_ROW(run_acceleration, NUMBER, "0.25", SPEED, PER_FRAME_SQUARED,
           .movements = PLATFORMER | TOPDOWN, .group = N_("Movement"),
           .help = N_("How quickly it gets up to speed and stops. Low values feel like ice.")),
    SP_ROW(jump_height, NUMBER, "56", SP_RANGE(0, 1e6), PIXELS, .movements = PLATFORMER,
           .group = N_("Movement"),
           .help =
               N_("How high it jumps while the key stays down. Letting go cuts the jump short.")),
    SP_ROW(ledge_grace, INT, "6", ADVANCED, SP_RANGE(0, 600), FRAMES, .movements = PLATFORMER,
           .group = N_("Movement"),
           .help = N_("How long it can still jump after running off a ledge.")),
    SP_ROW(jump_buffer, INT, "6", ADVANCED, SP_RANGE(0, 600), FRAMES, .movements = PLATFORMER,
           .group = N_("Movement"),
           .help = N_("How long before landing a press of jump still counts.")),
    SP_ROW(gravity, NUMBER, "0.3", VELOCITY, PER_FRAME_SQUARED, .movements = FLOOR | PLATFORMER,
           .group = N_("Movement"),
           .help = N_("The downward speed that it gains each frame in the air.")),
    SP_ROW(max_fall_speed, NUMBER, "6", ADVANCED, SPEED, PER_FRAME, .movements = FLOOR | PLATFORMER,
           .group = N_("Movement"), .help = N_("The fastest that gravity makes it fall.")),
    SP_ROW(walk_speed, NUMBER, "0", SPEED, PER_FRAME, .movements = FLOOR, .group = N_("Movement"),
           .help = N_("When it stands still, it sets off at this speed the way it faces.")),
    SP_ROW(turn_at_edges, BOOL, "true", .movements = FLOOR, .group = N_("Movement"),
           .help = N_("Turns back at the end of a ledge instead of walking off.")),
    SP_ROW(stay_inside, BOOL, "false", .movements = FLOOR | PLATFORMER | TOPDOWN,
           .group = N_("Movement"),
           .help = N_("The level's sides stop it, as do its top and bottom if it has no gravity.")),
    SP_ROW(auto_animate, BOOL, "false", ADVANCED, .movements = FLOOR | PLATFORMER | TOPDOWN,
           .group = N_("Movement"),
           .help =
               N_("Faces the way it goes, and plays idle, run or walk, jump and fall to match.")),
    SP_ROW(path, POINTS, "", PIXELS, .movements = PATH, .group = N_("Movement"),
           .help = N_("The points that it visits, measured from where it spawned.")),
    SP_ROW(path_speed, NUMBER, "1", SPEED, PER_FRAME, .movements = PATH, .group = N_("Movement"),
           .help = N_("How fast it travels along its path.")),
    SP_ROW(path_mode, ENUM, "back_and_forth", SP_CHOICES("back_and_forth", "loop", "once"),
           .movements = PATH, .group = N_("Movement"),
           .help = N_("At the end of its path it turns back, heads for the start, or stops.")),
    SP_ROW(vx, NUMBER, "0", RESERVED_ADVANCED, VELOCITY, PER_FRAME, .group = N_("Movement"),
           .help = N_("Its speed to the right; negative is to the left.")),
    SP_ROW(vy, NUMBER, "0", RESERVED_ADVANCED, VELOCITY, PER_FRAME, .group = N_("Movement"),
           .help = N_("Its speed downward; negative is upward.")),
    SP_ROW(ax, NUMBER, "0", RESERVED_ADVANCED, VELOCITY, PER_FRAME_SQUARED, .group = N_("Movement"),
           .help = N_("Added to vx each frame, before it moves.")),
    SP_ROW(ay, NUMBER, "0", RESERVED_ADVANCED, VELOCITY, PER_FRAME_SQUARED, .group = N_("Movement"),
           .help = N_("Added to vy each frame, before it moves.")),

    SP_ROW(collision, ENUM, "none", RESERVED, SP_CHOICES("none", "solid", "platform", "tiles"),
           .group = N_("Collision"),
           .help =
               N_("How it stops others: from every side, from above only, or by its own tiles.")),
    SP_ROW(category, NAMES, "", RESERVED, .group = N_("Collision"),
           .help = N_("What kinds of thing it is, such as player or nme, for others to affect.")),
    SP_ROW(affects, NAMES, "", RESERVED, .group = N_("Collision"),
           .help =
               N_("The categories of object that get the interact event while they overlap it.")),
    SP_ROW(projectile, BOOL, "false", RESERVED_ADVANCED, .group = N_("Collision"),
           .help =
               N_("Checks every pixel of its way, so that it hits things however fast it flies.")),
    SP_ROW(solid_dimensions, NAMES, "common", RESERVED_ADVANCED, .group = N_("Collision"),
           .help = N_("Two objects block each other only if they share a name here.")),
    SP_ROW(plane, INT, "1", RESERVED_ADVANCED, ANY_RANK, .group = N_("Collision"),
           .help =
               N_("The plane of its own tiles. They stop movers whose solid_plane is the same.")),
    SP_ROW(solid_plane, INT, "1", RESERVED_ADVANCED, ANY_RANK, .group = N_("Collision"),
           .help = N_("It is stopped by the tile layers and tiled objects of this plane.")),

    SP_ROW(out_of_range, ENUM, "freeze", RESERVED,
           SP_CHOICES("freeze", "stay_active", "reset", "destroy"), .group = N_("Activity"),
           .help =
               N_("What happens far from the screen: it waits, carries on, returns to its reset "
                  "state, or is destroyed.")),
    SP_ROW(persistent, BOOL, "false", .group = N_("Activity"),
           .help = N_(
               "Its placement keeps its variables, or stays destroyed, across visits and saves.")),
    SP_ROW(respawns, BOOL, "false", .group = N_("Activity"),
           .help = N_("Death only suspends it, and it comes back when it resets.")),
    SP_ROW(runs_paused, BOOL, "false", ADVANCED, .group = N_("Activity"),
           .help = N_("It moves and gets events while the game is paused, as a menu must.")),
    SP_ROW(range_margin, NUMBER, "160", RESERVED_ADVANCED, COORDINATE, PIXELS,
           .group = N_("Activity"),
           .help = N_("How far beyond the screen's edges it still counts as in range.")),
    SP_ROW(ticked, ENUM, "always", RESERVED_ADVANCED, SP_CHOICES("always", "never", "on_sight"),
           .group = N_("Activity"),
           .help =
               N_("When it moves and runs its scripts. With never it is still drawn and touched; "
                  "with on_sight it sleeps until it first shows on a screen.")),
    SP_ROW(tick_priority, INT, "0", RESERVED_ADVANCED, ANY_RANK, .group = N_("Activity"),
           .help = N_("Lower numbers move earlier in each frame, whatever their priority.")),

    SP_ROW(input, BOOL, "false", TURNS, .help = N_("Whether it gets the key event.")),
    SP_ROW(height, INT, "0", TURNS, AMOUNT,
           .help =
               N_("Above 0, movers hit it, and only those that climb as high get into its cell.")),
    SP_ROW(climb, INT, "0", TURNS, AMOUNT,
           .help = N_("The greatest height that it can step on to.")),
    SP_ROW(weight, INT, "0", TURNS, AMOUNT, .help = N_("The strength that it takes to move it.")),
    SP_ROW(strength, INT, "0", TURNS, AMOUNT,
           .help = N_("The weight that it can move in all: its own, and that of what it shoves.")),
    SP_ROW(shovable, HEADINGS, "", TURNS, .help = N_("The directions in which it can be shoved.")),
    SP_ROW(density, INT, "0", TURNS, ANY_RANK,
           .help = N_("Within a cell, denser objects lie under lighter ones.")),
    SP_ROW(dir, ENUM, "e", TURNS, .choices = sp_heading_names,
           .help = N_("The way that it faces: that of its last move, even one that failed.")),
    SP_ROW(hardness, SIDES, "0", TURNS,
           .help = N_("How well each side stands up to sharpness: one number, or e, n, w and s.")),
    SP_ROW(sharpness, SIDES, "0", TURNS,
           .help = N_("A side destroys what it meets if that is less hard than this.")),
    SP_ROW(shape, SHAPES, "flat", TURNS,
           .help = N_("Where two sides that meet both slope the same way, the mover slides past.")),
    SP_ROW(arrivals, WATCH, "", TURNS,
           .help = N_("The nearby cells that it watches for objects that move in or are created.")),
    SP_ROW(departures, WATCH, "", TURNS,
           .help = N_("The nearby cells that it watches for objects that leave or are destroyed.")),
    SP_ROW(volume, INT, "0", TURNS_ADVANCED, AMOUNT,
           .help = N_(
               "A mover gets between two cells only if the three volumes sum to at most 10000.")),
    SP_ROW(collision_layers, INT, "0", TURNS_ADVANCED, SP_RANGE(0, 255),
           .help = N_("Eight bits. Two objects that share one cannot share a cell.")),
    SP_ROW(image, INT, "0", TURNS_ADVANCED, AMOUNT,
           .help = N_("The frame of its animation that it shows, counting from 0.")),
    SP_ROW(inertia, INT, "0", TURNS_ADVANCED, AMOUNT,
           .help = N_("The strength that was left over from its last move.")),
    SP_ROW(distance, INT, "0", TURNS_ADVANCED, AMOUNT,
           .help = N_("How many cells it has covered in this turn, across plus down.")),
    SP_ROW(busy, BOOL, "false", TURNS_ADVANCED,
           .help = N_("The turn waits for its one-shot animation, and then goes on.")),
    SP_ROW(stealthy, BOOL, "false", TURNS_ADVANCED,
           .help = N_("Watchers do not notice its moves.")),
    SP_ROW(visual_only, BOOL, "false", TURNS_ADVANCED,
           .help = N_("It is only seen: it hits nothing, and nothing hits it.")),
    SP_ROW(bizarro, BOOL, "false", TURNS_ADVANCED,
           .help =
               N_("It is in a second, unseen world, out of the way of everything in this one.")),
    SP_ROW(compatible, BOOL, "false", TURNS_ADVANCED,
           .help = N_("It follows the older rules of the original Hero Mesh.")),
    SP_ROW(done, BOOL, "false", TURNS_ADVANCED,
           .help = N_("Free for scripts to use; cleared at the end of each turn.")),
    SP_ROW(key_cleared, BOOL, "false", TURNS_ADVANCED,
           .help = N_("A second flag for scripts; cleared at the end of each turn.")),
};

SpTable sp_property_table(void)
{
    return SP_TABLE_OF(rows);
}

bool sp_variable_name_check(const char *name, GError **error)
{
    static const char *const taken[] = { "id", "type", "order", "data", NULL };
    static const char *const keywords[] = {
        "and",      "break",  "do",   "else", "elseif", "end",   "false", "for",
        "function", "goto",   "if",   "in",   "local",  "nil",   "not",   "or",
        "repeat",   "return", "then", "true", "until",  "while", NULL,
    };
    const SpProperty *property = sp_table_find(sp_property_table(), name);
    const char *reason = NULL;

    if (!g_ascii_islower(name[0]) ||
        name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")] != '\0')
        reason = _("start with a lower-case letter, and use only a to z, digits and _");
    else if (g_strv_contains(taken, name))
        reason = _("every object already has that; choose another name");
    else if (g_strv_contains(keywords, name))
        reason = _("that is a word of Lua; choose another name");
    else if (property != NULL && (property->flags & SP_PROPERTY_RESERVED) != 0)
        reason = _("that is a built-in property; set it in <defaults>, or choose another name");

    if (reason == NULL)
        return true;
    return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "a variable cannot be called \"%s\": %s",
                   name, reason);
}

SpBox sp_properties_mirror(const SpProperties *properties, SpBox relative)
{
    SpBox box = properties->box;

    if (properties->flip_x)
        relative.left = box.left + sp_box_right(box) - sp_box_right(relative);
    if (properties->flip_y)
        relative.top = box.top + sp_box_bottom(box) - sp_box_bottom(relative);
    return relative;
}
