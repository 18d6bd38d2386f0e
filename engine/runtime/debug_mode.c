#include "runtime/debug_mode.h"

#include "play/designer.h"
#include "world/view/cameras.h"

#include <math.h>

#define TOGGLE_KEY SDLK_F2
#define FAST_STEPS 4
#define SCROLL_EDGE 10 /* pixels of the picture */
#define SCROLL_SPEED 4 /* pixels a frame */

static SpWorld *world_of(const SpDebugMode *mode)
{
    return sp_session_world(mode->run->session);
}

static void G_GNUC_PRINTF(2, 3) say(SpDebugMode *mode, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_vsnprintf(mode->view.message, sizeof mode->view.message, format, arguments);
    va_end(arguments);
    mode->view.failed = false;
}

static void report(SpDebugMode *mode, const GError *error)
{
    sp_error_print(error);
    say(mode, "%s", sp_error_cause(error));
    mode->view.failed = true;
}

/* The box stands on the bottom of the cursor's cell, and in its middle if it fits. */
static SpPoint snapped(const SpLevelSettings *level, SpBox box, SpPoint cursor)
{
    double width = (double)level->tile_width;
    double height = (double)level->tile_height;
    return (SpPoint){ floor(cursor.x / width) * width + floor(MAX(width - box.width, 0) / 2) -
                          box.left,
                      (floor(cursor.y / height) + 1) * height - sp_box_bottom(box) };
}

/* Keeps the view, and then the cursor, inside the level, and works out the place under it. */
static void update(SpDebugMode *mode)
{
    const SpWorld *world = world_of(mode);
    SpDebugView *view = &mode->view;
    SpPoint size = sp_stage_size(world->stage);
    SpRectangle area = sp_screen_area(world, 0);

    view->origin.x = MAX(0, MIN(view->origin.x, size.x - area.width));
    view->origin.y = MAX(0, MIN(view->origin.y, size.y - area.height));
    if (mode->follows_pointer)
        mode->cursor =
            (SpPoint){ view->origin.x + mode->pointer.x, view->origin.y + mode->pointer.y };
    mode->cursor.x = floor(CLAMP(mode->cursor.x, 0, size.x - 1));
    mode->cursor.y = floor(CLAMP(mode->cursor.y, 0, size.y - 1));
    view->position = view->snapping ? snapped(&world->stage->level->settings,
                                              view->type->defaults.box, mode->cursor)
                                    : mode->cursor;
    mode->stale = true;
}

static void move_cursor(SpDebugMode *mode, int dx, int dy, bool fast)
{
    const SpLevelSettings *level = &world_of(mode)->stage->level->settings;
    SpRectangle area = sp_screen_area(world_of(mode), 0);
    SpDebugView *view = &mode->view;
    double steps = fast ? FAST_STEPS : 1;

    mode->follows_pointer = false;
    mode->cursor.x += dx * steps * (view->snapping ? (double)level->tile_width : 1);
    mode->cursor.y += dy * steps * (view->snapping ? (double)level->tile_height : 1);

    /* The cursor stays in the middle half of the screen. */
    SpPoint cursor = mode->cursor;
    view->origin.x =
        floor(CLAMP(view->origin.x, cursor.x - area.width * 0.75, cursor.x - area.width * 0.25));
    view->origin.y =
        floor(CLAMP(view->origin.y, cursor.y - area.height * 0.75, cursor.y - area.height * 0.25));
}

/* The game's own types come first. The array does not own them. */
static GPtrArray *list_types(const SpDebugMode *mode)
{
    const GPtrArray *all = sp_catalog_types(world_of(mode)->stage->catalog);
    GPtrArray *types = g_ptr_array_new();
    int own_count = 0;

    for (guint i = 0; i < all->len; i++) {
        SpType *type = all->pdata[i];
        if (type->defaults.saved && type->fault == NULL)
            g_ptr_array_insert(types, type->builtin ? -1 : own_count++, type);
    }
    return types;
}

/* By id, since each level has a catalog of its own. The builtin types keep the list from being
 * empty. */
static void choose_type(SpDebugMode *mode, int step)
{
    g_autoptr(GPtrArray) types = list_types(mode);
    int count = (int)types->len;
    int index = 0;

    g_assert(count > 0);
    for (int i = 0; i < count; i++) {
        if (((const SpType *)types->pdata[i])->id == mode->view.type_id)
            index = i;
    }
    mode->view.type = types->pdata[(index + step + count) % count];
    mode->view.type_id = mode->view.type->id;
    say(mode, "%s", "");
}

static void enter(SpDebugMode *mode)
{
    SpBox screen = sp_screen_view(world_of(mode), 0);

    if (mode->view.type_id == NULL)
        mode->view.snapping = true;
    mode->active = true;
    mode->follows_pointer = false;
    mode->view.origin = (SpPoint){ floor(screen.left + 0.5), floor(screen.top + 0.5) };
    mode->cursor = (SpPoint){ screen.left + screen.width / 2, screen.top + screen.height / 2 };
    choose_type(mode, 0);
}

static void tell_count(SpDebugMode *mode, const char *verb, int count, const GError *error)
{
    if (error != NULL)
        report(mode, error);
    else if (count == 0)
        say(mode, "%s nothing", verb);
    else
        say(mode, "%s %d object%s", verb, count, count == 1 ? "" : "s");
    if (count > 0) {
        mode->view.unsaved = true;
        mode->warned = SP_DEPARTURE_NONE;
    }
}

static void place(SpDebugMode *mode)
{
    g_autoptr(GError) error = NULL;
    int count = sp_designer_place(sp_session_designer(mode->run->session), mode->view.type,
                                  mode->view.position, &error);
    tell_count(mode, "Placed", count, error);
}

static void take_back(SpDebugMode *mode)
{
    g_autoptr(GError) error = NULL;
    int count = sp_designer_take_back(sp_session_designer(mode->run->session), &error);
    tell_count(mode, "Took back", count, error);
}

static void save(SpDebugMode *mode)
{
    g_autoptr(GError) error = NULL;

    if (!sp_designer_save(sp_session_designer(mode->run->session), SP_LAYOUT_RESET_FIRST, &error)) {
        report(mode, error);
        return;
    }
    say(mode, "Saved %s", world_of(mode)->stage->path);
    mode->view.unsaved = false;
}

/* These repeat while they are held. */
static bool handle_steering_key(SpDebugMode *mode, SDL_Keycode key, bool shift)
{
    int dx = (key == SDLK_RIGHT) - (key == SDLK_LEFT);
    int dy = (key == SDLK_DOWN) - (key == SDLK_UP);

    if (dx != 0 || dy != 0)
        move_cursor(mode, dx, dy, shift);
    else if (key == SDLK_TAB)
        choose_type(mode, shift ? -1 : 1);
    else
        return false;
    return true;
}

static bool handle_key(SpDebugMode *mode, const SDL_KeyboardEvent *event)
{
    SDL_Keycode key = event->keysym.sym;

    /* Where the layout has no Latin letters, a key's place stands in. */
    if (key > 127 && event->keysym.scancode <= SDL_SCANCODE_Z)
        key = SDLK_a + (int)(event->keysym.scancode - SDL_SCANCODE_A);
    if (key == SDLK_F11 || (event->keysym.mod & KMOD_ALT) != 0)
        return false;
    if (handle_steering_key(mode, key, (event->keysym.mod & KMOD_SHIFT) != 0) || event->repeat)
        return true;

    if (key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_SPACE)
        place(mode);
    else if (key == SDLK_DELETE || key == SDLK_BACKSPACE)
        take_back(mode);
    else if (key == SDLK_g)
        mode->view.snapping = !mode->view.snapping;
    else if (key == SDLK_h)
        mode->view.keys_hidden = !mode->view.keys_hidden;
    else if (key == SDLK_s)
        save(mode);
    else if (key == TOGGLE_KEY || key == SDLK_ESCAPE)
        mode->active = false;
    return true;
}

static void point_at(SpDebugMode *mode, int x, int y)
{
    mode->pointer = sp_display_to_picture(mode->display, x, y);
    mode->follows_pointer = true;
    update(mode);
}

static bool handle_while_active(SpDebugMode *mode, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
        return handle_key(mode, &event->key);
    case SDL_MOUSEMOTION:
        point_at(mode, event->motion.x, event->motion.y);
        return true;
    case SDL_MOUSEBUTTONDOWN:
        point_at(mode, event->button.x, event->button.y);
        if (event->button.button == SDL_BUTTON_LEFT)
            place(mode);
        else if (event->button.button == SDL_BUTTON_RIGHT)
            take_back(mode);
        return true;
    case SDL_MOUSEWHEEL:
        choose_type(mode, (event->wheel.y < 0) - (event->wheel.y > 0));
        return true;
    case SDL_WINDOWEVENT:
        mode->follows_pointer &= event->window.event != SDL_WINDOWEVENT_LEAVE;
        return false;
    default:
        return false;
    }
}

bool sp_debug_mode_handle(SpDebugMode *mode, const SDL_Event *event)
{
    bool toggles =
        event->type == SDL_KEYDOWN && event->key.keysym.sym == TOGGLE_KEY && !event->key.repeat;

    if (!mode->active && toggles && mode->run->options->debug)
        enter(mode);
    else if (!mode->active || !handle_while_active(mode, event))
        return false;
    update(mode);
    return true;
}

bool sp_debug_mode_may_depart(SpDebugMode *mode, SpDeparture departure)
{
    if (!mode->view.unsaved || mode->warned == departure) {
        mode->view.unsaved = false;
        return true;
    }
    if (!mode->active)
        enter(mode);
    say(mode, "Not saved yet. S saves; %s drops your changes.",
        departure == SP_DEPARTURE_QUIT ? "quitting again" : "the level is over, and playing on");
    mode->view.failed = true;
    mode->warned = departure;
    update(mode);
    return false;
}

static int scroll_direction(double pointer, int size)
{
    return (pointer >= size - SCROLL_EDGE) - (pointer < SCROLL_EDGE);
}

void sp_debug_mode_advance(SpDebugMode *mode, int frames)
{
    SpRectangle area = sp_screen_area(world_of(mode), 0);
    int dx = scroll_direction(mode->pointer.x, area.width) * frames;
    int dy = scroll_direction(mode->pointer.y, area.height) * frames;

    if (!mode->follows_pointer || (dx == 0 && dy == 0))
        return;
    mode->view.origin.x += dx * SCROLL_SPEED;
    mode->view.origin.y += dy * SCROLL_SPEED;
    update(mode);
}
