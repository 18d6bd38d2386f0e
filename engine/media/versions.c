#include "media/versions.h"

#include <SDL.h>
#include <SDL_image.h>
#include <SDL_mixer.h>
#include <glib.h>

static void add_line(GString *text, const char *name, const SDL_version *version)
{
    g_string_append_printf(text, "%s %d.%d.%d\n", name, version->major, version->minor,
                           version->patch);
}

char *sp_media_versions(void)
{
    GString *text = g_string_new(NULL);
    SDL_version core;

    SDL_GetVersion(&core);
    add_line(text, "SDL", &core);
    add_line(text, "SDL_image", IMG_Linked_Version());
    add_line(text, "SDL_mixer", Mix_Linked_Version());
    return g_string_free(text, FALSE);
}
