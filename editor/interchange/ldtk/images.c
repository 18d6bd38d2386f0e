#include "interchange/ldtk/images.h"

#include "base/files.h"
#include "base/words.h"

#include <math.h>
#include <string.h>

#define LARGEST_SHAPE 256             /* pixels; a larger one is stretched */
#define LARGEST_BACKGROUND (1U << 26) /* pixels in all */
#define LEAST_FILL 0.25               /* so that a shape can be seen without LDtk's icon on it */

static bool is_aseprite(const char *path)
{
    return sp_path_has_ending(path, ".aseprite") || sp_path_has_ending(path, ".ase");
}

const SpDraftImage *sp_ldtk_read_image(SpLdtk *ldtk, JsonObject *owner, const char *written,
                                       const char *outcome)
{
    const char *path = sp_ldtk_path(ldtk, written);
    if (is_aseprite(path))
        path = sp_draft_text(ldtk->draft, "%.*s.png", (int)(strrchr(path, '.') - path), path);
    const char *key = sp_draft_text(ldtk->draft, "file %s", path);
    const SpDraftImage *image = g_hash_table_lookup(ldtk->made, key);
    if (image != NULL)
        return image;

    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = sp_read_file(path, &error);
    image = bytes != NULL ? sp_draft_image(ldtk->draft, path, bytes, NULL, &error) : NULL;
    g_hash_table_insert(ldtk->made, (char *)key, (void *)image);
    if (image == NULL && is_aseprite(written))
        sp_ldtk_note(ldtk, owner, "%s is an Aseprite file with no PNG of its name beside it; %s",
                     written, outcome);
    else if (image == NULL)
        sp_ldtk_note(ldtk, owner, "the image %s: %s; %s", written, sp_error_cause(error), outcome);
    else if (is_aseprite(written))
        sp_ldtk_remark(ldtk, owner, "the PNG beside %s is used in its place", written);
    return image;
}

const SpDraftImage *sp_ldtk_encode_image(SpLdtk *ldtk, const char *name, const SpSurface *surface)
{
    GBytes *bytes = ldtk->error == NULL ? sp_surface_encode_png(surface, &ldtk->error) : NULL;
    if (bytes == NULL)
        return NULL;
    SpDraftImage *image = sp_draft_make(ldtk->draft, SpDraftImage);
    sp_draft_keep(ldtk->draft, bytes, (GDestroyNotify)g_bytes_unref);
    *image = (SpDraftImage){ name, ".png", bytes, surface->width, surface->height };
    return image;
}

void sp_ldtk_fill(SpSurface *surface, SpRectangle area, uint32_t pixel)
{
    for (int y = area.y; y < MIN(area.y + area.height, surface->height); y++) {
        for (int x = area.x; x < MIN(area.x + area.width, surface->width); x++)
            sp_surface_row(surface, y)[x] = pixel;
    }
}

static bool is_in_shape(const SpSurface *surface, bool is_round, int x, int y)
{
    double across = (2.0 * x + 1) / surface->width - 1;
    double down = (2.0 * y + 1) / surface->height - 1;
    return is_round ? across * across + down * down <= 1 : fabs(across) < 1 && fabs(down) < 1;
}

static void draw_outlined(SpSurface *surface, bool is_round, double fill)
{
    uint32_t inner = (uint32_t)lround(fill * 255) * 0x01010101U;
    for (int y = 0; y < surface->height; y++) {
        for (int x = 0; x < surface->width; x++) {
            bool is_inner = is_in_shape(surface, is_round, x - 1, y) &&
                            is_in_shape(surface, is_round, x + 1, y) &&
                            is_in_shape(surface, is_round, x, y - 1) &&
                            is_in_shape(surface, is_round, x, y + 1);
            if (is_in_shape(surface, is_round, x, y))
                sp_surface_row(surface, y)[x] = is_inner ? inner : SP_WHITE;
        }
    }
}

static void draw_cross(SpSurface *surface)
{
    int steps = MAX(surface->width, surface->height);
    for (int i = 0; i < steps; i++) {
        uint32_t *row = sp_surface_row(surface, i * surface->height / steps);
        int x = i * surface->width / steps;
        row[x] = row[surface->width - 1 - x] = SP_WHITE;
    }
}

const SpDraftImage *sp_ldtk_draw_shape(SpLdtk *ldtk, JsonObject *entity, int width, int height)
{
    g_autoptr(SpSurface) surface =
        sp_surface_new(CLAMP(width, 3, LARGEST_SHAPE), CLAMP(height, 3, LARGEST_SHAPE));
    double fill = sp_ldtk_number(ldtk, entity, "fillOpacity", 1);
    fill = sp_ldtk_flag(ldtk, entity, "hollow", false) ? 0 : CLAMP(fill, LEAST_FILL, 1);
    if (sp_ldtk_is(ldtk, entity, "renderMode", "Cross"))
        draw_cross(surface);
    else
        draw_outlined(surface, sp_ldtk_is(ldtk, entity, "renderMode", "Ellipse"), fill);
    return sp_ldtk_encode_image(ldtk, sp_ldtk_text(ldtk, entity, "identifier", "entity"), surface);
}

static void resample(SpSurface *target, const SpSurface *source, SpPoint corner, SpPoint scale)
{
    for (int y = 0; y < target->height; y++) {
        double row = corner.y + (y + 0.5) / scale.y;
        const uint32_t *from = sp_surface_row(source, (int)CLAMP(row, 0, source->height - 1));
        for (int x = 0; x < target->width; x++) {
            double column = corner.x + (x + 0.5) / scale.x;
            sp_surface_row(target, y)[x] = from[(int)CLAMP(column, 0, source->width - 1)];
        }
    }
}

/* An image layer has no crop or scale of its own, so the image is made to fit. */
static const SpDraftImage *fit(SpLdtk *ldtk, JsonObject *place, const SpDraftImage *image)
{
    SpPoint scale = sp_ldtk_pair(ldtk, place, "scale", 0);
    SpPoint corner = sp_ldtk_pair(ldtk, place, "cropRect", 0);
    SpPoint size = sp_ldtk_pair(ldtk, place, "cropRect", 2);
    double width = round(size.x * scale.x);
    double height = round(size.y * scale.y);
    if (scale.x == 1 && scale.y == 1 && width == image->width && height == image->height)
        return image;
    if (fmin(width, height) < 1 || fmax(width, height) > SP_MAX_IMAGE_SIDE ||
        width * height > LARGEST_BACKGROUND) {
        sp_ldtk_note(ldtk, place, "a background of %.0f by %.0f pixels is left unscaled", width,
                     height);
        return image;
    }

    const char *name = sp_draft_text(ldtk->draft, "%s_%.0fx%.0f", image->name, width, height);
    const char *key = sp_draft_text(ldtk->draft, "fitted %p %s %a %a %a %a", (void *)image, name,
                                    corner.x, corner.y, scale.x, scale.y);
    if (!g_hash_table_contains(ldtk->made, key)) {
        g_autoptr(SpSurface) source = sp_surface_decode(image->bytes, name, NULL);
        g_autoptr(SpSurface) target = sp_surface_new((int)width, (int)height);
        if (source == NULL)
            return image;
        resample(target, source, corner, scale);
        g_hash_table_insert(ldtk->made, (char *)key,
                            (void *)sp_ldtk_encode_image(ldtk, name, target));
    }
    return g_hash_table_lookup(ldtk->made, key);
}

void sp_ldtk_read_background(SpLdtk *ldtk, JsonObject *level, SpDraftLayer *layer)
{
    JsonObject *place = sp_ldtk_object(ldtk, level, "__bgPos");
    layer->image = sp_ldtk_read_image(ldtk, level, sp_ldtk_text(ldtk, level, "bgRelPath", ""),
                                      _("the background is left empty"));
    if (layer->image == NULL)
        return;
    if (sp_ldtk_is(ldtk, level, "bgPos", "Repeat")) {
        sp_attributes_set(layer->settings, "repeat_x", "true");
        sp_attributes_set(layer->settings, "repeat_y", "true");
    } else if (place != NULL) {
        sp_ldtk_set_point(ldtk, layer->settings, "offset",
                          sp_ldtk_pair(ldtk, place, "topLeftPx", 0), 0);
        layer->image = fit(ldtk, place, layer->image);
    }
}
