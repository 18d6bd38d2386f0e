#include "runtime/display.h"

#include "base/words.h"
#include "media/subsystem.h"

#include <SDL.h>
#include <math.h>

#define DESKTOP_SHARE 0.85 /* the most that a new window takes, each way */

struct SpDisplay {
    int width, height;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
};

SpRectangle sp_display_fit(int width, int height, int window_width, int window_height)
{
    double scale = fmin((double)window_width / width, (double)window_height / height);

    if (scale >= 1)
        scale = floor(scale);
    width = (int)lround(width * scale);
    height = (int)lround(height * scale);
    return (SpRectangle){ (window_width - width) / 2, (window_height - height) / 2, width, height };
}

static SpRectangle first_size(const SpDisplaySettings *settings)
{
    int scale = MAX(settings->scale, 1);
    SDL_Rect desktop;

    if (settings->scale > 0 || SDL_GetDisplayUsableBounds(0, &desktop) != 0)
        return (SpRectangle){ 0, 0, settings->width * scale, settings->height * scale };
    return sp_display_fit(settings->width, settings->height, (int)(desktop.w * DESKTOP_SHARE),
                          (int)(desktop.h * DESKTOP_SHARE));
}

/* Alpha is left out: premultiplied pixels are already what they would be over black. */
static bool create_texture(SpDisplay *display)
{
    g_clear_pointer(&display->texture, SDL_DestroyTexture);
    display->texture =
        SDL_CreateTexture(display->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                          display->width, display->height);
    if (display->texture != NULL)
        SDL_SetTextureScaleMode(display->texture, SDL_ScaleModeNearest);
    return display->texture != NULL;
}

static bool create_window(SpDisplay *display, const SpDisplaySettings *settings)
{
    SpRectangle size = first_size(settings);

    /* Otherwise SDL drops a click that it reads together with the window's gain of the focus. */
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    display->window = SDL_CreateWindow(
        settings->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    if (display->window == NULL)
        return false;
    display->renderer = SDL_CreateRenderer(display->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (display->renderer == NULL)
        display->renderer = SDL_CreateRenderer(display->window, -1, SDL_RENDERER_SOFTWARE);
    if (display->renderer == NULL || !create_texture(display))
        return false;

    SDL_StopTextInput(); /* or an input method would take the keys */
    SDL_ShowWindow(display->window);
    if (settings->fullscreen)
        sp_display_toggle_fullscreen(display);
    return true;
}

static SpDisplay *fail_to_open(const char *cause, GError **error)
{
    sp_fail(error, SP_ERROR_SYSTEM, SP_NOWHERE,
            "cannot open a window (%s); --headless runs without one", cause);
    return NULL;
}

/* With no desktop, SDL falls back on a driver that shows nothing, and the game would never end. */
static bool is_unseen_by_accident(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();

    return SDL_getenv("SDL_VIDEODRIVER") == NULL &&
           (g_strcmp0(driver, "offscreen") == 0 || g_strcmp0(driver, "dummy") == 0);
}

SpDisplay *sp_display_open(const SpDisplaySettings *settings, GError **error)
{
    if (!sp_subsystem_start(SDL_INIT_VIDEO))
        return fail_to_open(SDL_GetError(), error);

    g_autoptr(SpDisplay) display = g_new0(SpDisplay, 1);
    display->width = settings->width;
    display->height = settings->height;
    if (is_unseen_by_accident())
        return fail_to_open(_("there is no display"), error);
    if (!create_window(display, settings))
        return fail_to_open(SDL_GetError(), error);
    return g_steal_pointer(&display);
}

void sp_display_close(SpDisplay *display)
{
    g_clear_pointer(&display->texture, SDL_DestroyTexture);
    g_clear_pointer(&display->renderer, SDL_DestroyRenderer);
    g_clear_pointer(&display->window, SDL_DestroyWindow);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    g_free(display);
}

void sp_display_set_picture(SpDisplay *display, const SpSurface *picture)
{
    if (picture->width != display->width || picture->height != display->height) {
        display->width = picture->width;
        display->height = picture->height;
        create_texture(display);
    }
    SDL_UpdateTexture(display->texture, NULL, picture->pixels,
                      picture->width * (int)sizeof *picture->pixels);
}

SpRectangle sp_display_size(const SpDisplay *display)
{
    SpRectangle size = { 0 };

    SDL_GetRendererOutputSize(display->renderer, &size.width, &size.height);
    return (SpRectangle){ 0, 0, MAX(size.width, 1), MAX(size.height, 1) };
}

void sp_display_present(SpDisplay *display)
{
    SpRectangle size = sp_display_size(display);
    SpRectangle place = sp_display_fit(display->width, display->height, size.width, size.height);

    SDL_SetRenderDrawColor(display->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(display->renderer);
    SDL_RenderCopy(display->renderer, display->texture, NULL,
                   &(SDL_Rect){ place.x, place.y, place.width, place.height });
    SDL_RenderPresent(display->renderer);
}

bool sp_display_is_synced(const SpDisplay *display)
{
    SDL_RendererInfo info;

    return SDL_GetRendererInfo(display->renderer, &info) == 0 &&
           (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0;
}

int sp_display_refresh_rate(const SpDisplay *display)
{
    SDL_DisplayMode mode;
    int monitor = SDL_GetWindowDisplayIndex(display->window);

    return monitor >= 0 && SDL_GetDesktopDisplayMode(monitor, &mode) == 0 ? mode.refresh_rate : 0;
}

void sp_display_toggle_fullscreen(SpDisplay *display)
{
    bool was_full = (SDL_GetWindowFlags(display->window) & SDL_WINDOW_FULLSCREEN) != 0;

    SDL_SetWindowFullscreen(display->window, was_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_ShowCursor(was_full ? SDL_ENABLE : SDL_DISABLE);
}

void sp_display_want_cursor(SpDisplay *display, bool wanted)
{
    bool full = (SDL_GetWindowFlags(display->window) & SDL_WINDOW_FULLSCREEN) != 0;

    SDL_ShowCursor(wanted || !full ? SDL_ENABLE : SDL_DISABLE);
}

bool sp_display_find_mouse(const SpDisplay *display, SpPoint *position)
{
    int x = 0;
    int y = 0;

    SDL_GetMouseState(&x, &y);
    *position = sp_display_to_picture(display, x, y);
    return SDL_GetMouseFocus() == display->window;
}

SpPoint sp_display_to_picture(const SpDisplay *display, int x, int y)
{
    SpRectangle window = { 0 };
    SpRectangle output = { 0 };

    /* On a dense screen the pointer counts in larger units than the renderer. */
    SDL_GetWindowSize(display->window, &window.width, &window.height);
    SDL_GetRendererOutputSize(display->renderer, &output.width, &output.height);
    double density = (double)output.width / MAX(window.width, 1);
    SpRectangle place =
        sp_display_fit(display->width, display->height, output.width, output.height);
    double scale = (double)MAX(place.width, 1) / display->width;
    return (SpPoint){ (x * density - place.x) / scale, (y * density - place.y) / scale };
}
