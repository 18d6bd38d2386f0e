#include "ui/find/thumbnail.h"

#include "media/paint_level.h"
#include "model/fonts/font.h"
#include "ui/forms/sources/references.h"
#include "ui/widgets/pixels.h"

#define WIDTH 48
#define HEIGHT 32
#define LEVEL_SHRINK 3 /* a level's first screen, or so, fits */

typedef struct {
    SpContext *context;
    const char *path, *type; /* interned */
    SpSurface *picture;
} Thumbnail;

static SpSurface *paint_level(SpImages *images, const SpLevel *level, const SpCatalog *catalog)
{
    SpSurface *picture = sp_surface_new(WIDTH, HEIGHT);
    SpPainter painter = sp_painter_make(picture, images);

    painter.shrink = LEVEL_SHRINK;
    sp_paint_level(&painter, level, catalog, (SpLevelPaintOptions){ 0 });
    return picture;
}

/* NULL if there is nothing to show. */
static const SpSurface *find_picture(Thumbnail *thumbnail)
{
    SpProject *project = sp_context_project(thumbnail->context);
    SpImages *images = thumbnail->context->images;
    const SpFile *file = sp_project_find_path(project, thumbnail->path);

    if (thumbnail->picture != NULL || file == NULL)
        return thumbnail->picture;

    const SpCatalog *catalog = sp_project_file_catalog(project, file);
    if (thumbnail->type != NULL) {
        const SpType *type = sp_catalog_find_type(catalog, thumbnail->type);

        if (type != NULL)
            thumbnail->picture = sp_paint_type_picture(images, catalog, type, NULL);
    } else if (file->level != NULL) {
        thumbnail->picture = paint_level(images, file->level, catalog);
    } else if (file->kind == SP_FILE_FONT) {
        const SpFont *font = sp_catalog_find_font(catalog, file->name);

        return font != NULL ? sp_images_get(images, font->image, NULL) : NULL;
    } else if (file->kind == SP_FILE_TILESET) {
        const SpTileset *tileset = sp_catalog_find_tileset(catalog, file->name);
        const char *image;
        SpRectangle first_tile;

        if (tileset != NULL && sp_tileset_picture(tileset, 0, 0, &image, &first_tile))
            return sp_images_get(images, image, NULL);
    }
    return thumbnail->picture;
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, gpointer data)
{
    const SpSurface *picture = find_picture(data);

    if (picture != NULL)
        sp_pixels_draw_fitted(cairo, picture, sp_pixels_whole(picture),
                              (SpBox){ 0, 0, width, height });
}

static void free_thumbnail(gpointer data)
{
    Thumbnail *thumbnail = data;

    g_clear_pointer(&thumbnail->picture, sp_surface_free);
    sp_context_unref(thumbnail->context);
    g_free(thumbnail);
}

GtkWidget *sp_thumbnail_new(SpContext *context, const SpDestination *destination)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", WIDTH, "content-height", HEIGHT,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    Thumbnail *thumbnail = g_new(Thumbnail, 1);

    *thumbnail = (Thumbnail){ sp_context_ref(context), destination->path, destination->type };
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, thumbnail, free_thumbnail);
    return area;
}
