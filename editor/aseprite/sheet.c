#include "aseprite/reading.h"

#include "base/files.h"
#include "document/defs/def_steps.h"
#include "interchange/text_file.h"
#include "media/surface.h"

#include <gio/gio.h>
#include <math.h>
#include <string.h>

#define OPENING_SIZE 4096
#define OPENING_PATTERN "\"frames\"\\s*:\\s*[\\[{]|\"app\"\\s*:\\s*\"[^\"]*(aseprite|libresprite)"
#define USUAL_DURATION 100   /* milliseconds */
#define MOST_ELEMENTS 200000 /* frames and areas that a Def would get */

bool sp_aseprite_is_sheet(const char *path)
{
    if (!sp_path_has_ending(path, ".json") || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return false;

    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, NULL);
    g_autoptr(GBytes) opening =
        stream != NULL ? g_input_stream_read_bytes(G_INPUT_STREAM(stream), OPENING_SIZE, NULL, NULL)
                       : NULL;
    g_autofree char *text = opening != NULL ? sp_text_file_decode(opening, path, NULL) : NULL;
    return text != NULL && g_regex_match_simple(OPENING_PATTERN, text, 0, 0);
}

static void read_frame(SpAsepriteReading *reading, JsonObject *object, const char *name)
{
    SpAsepriteSheet *sheet = reading->sheet;
    JsonObject *canvas = sp_aseprite_object(object, "sourceSize");
    JsonNode *rotated = sp_json_member(object, "rotated");
    SpAsepriteFrame frame = { sp_aseprite_rectangle(reading, object, "frame"),
                              .milliseconds = USUAL_DURATION,
                              .name = g_strdup(name != NULL ? name : "") };

    if (rotated != NULL && JSON_NODE_HOLDS_VALUE(rotated) && json_node_get_boolean(rotated))
        sp_aseprite_refuse(reading, object,
                           "the frame “%s” is rotated; pack the sheet without rotation",
                           frame.name);
    if (sp_json_member(object, "duration") != NULL)
        frame.milliseconds = sp_aseprite_number(reading, object, "duration", 0, 1000000);
    if (sp_json_member(object, "spriteSourceSize") != NULL) {
        SpRectangle kept = sp_aseprite_rectangle(reading, object, "spriteSourceSize");

        /* Inner padding makes the frame larger than what was kept, alike on all sides. */
        frame.corner.x = kept.x - floor(MAX(frame.source.width - kept.width, 0) / 2.0);
        frame.corner.y = kept.y - floor(MAX(frame.source.height - kept.height, 0) / 2.0);
    }
    if (sheet->frames->len == 0 && canvas != NULL) {
        sheet->size.x = sp_aseprite_number(reading, canvas, "w", 1, SP_ASEPRITE_FARTHEST);
        sheet->size.y = sp_aseprite_number(reading, canvas, "h", 1, SP_ASEPRITE_FARTHEST);
    } else if (sheet->frames->len == 0) {
        sheet->size = (SpPoint){ MAX(frame.source.width, 1), MAX(frame.source.height, 1) };
    }
    g_array_append_val(sheet->frames, frame);
}

static void read_frames(SpAsepriteReading *reading, JsonObject *root)
{
    JsonObject *hash = sp_aseprite_object(root, "frames");
    g_autoptr(GList) names = hash != NULL ? json_object_get_members(hash) : NULL;
    g_autoptr(GPtrArray) array = hash == NULL ? sp_aseprite_list(reading, root, "frames") : NULL;

    for (const GList *name = names; name != NULL; name = name->next)
        read_frame(reading, sp_aseprite_object(hash, name->data), name->data);
    for (guint i = 0; array != NULL && i < array->len; i++)
        read_frame(reading, array->pdata[i], sp_aseprite_text(array->pdata[i], "filename"));

    guint count = reading->sheet->frames->len;
    if (count == 0 || count > SP_ASEPRITE_MOST_FRAMES)
        sp_aseprite_refuse(reading, root,
                           "a sprite sheet lists from 1 to %d \"frames\", and this lists %u; in "
                           "Aseprite, use Export Sprite Sheet with JSON Data",
                           SP_ASEPRITE_MOST_FRAMES, count);
}

/* Aseprite writes the image's bare name, a relative path, or a full one of the artist's computer.
 * If the image is nowhere, this is where it would best be put. */
static char *find_image(const char *path, const char *named)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *stem =
        g_strndup(path, strlen(path) - (sp_path_has_ending(path, ".json") ? 5 : 0));
    g_autofree char *namesake = g_strconcat(stem, ".png", NULL);

    if (named == NULL || *named == '\0')
        return g_steal_pointer(&namesake);

    g_autofree char *forward = g_strdelimit(g_strdup(named), "\\", '/');
    g_autofree char *name = g_path_get_basename(forward);
    g_autofree char *as_named = g_canonicalize_filename(forward, folder);
    g_autofree char *beside = g_canonicalize_filename(name, folder);
    bool is_full = g_path_is_absolute(forward);
    const char *places[] = { is_full ? beside : as_named, is_full ? as_named : beside, namesake };

    for (guint i = 0; i < G_N_ELEMENTS(places); i++) {
        if (g_file_test(places[i], G_FILE_TEST_IS_REGULAR))
            return g_strdup(places[i]);
    }
    return g_steal_pointer(&beside);
}

static void check_against_image(SpAsepriteReading *reading, JsonObject *meta,
                                const SpSurface *image)
{
    JsonObject *size = sp_aseprite_object(meta, "size");
    GArray *frames = reading->sheet->frames;
    int width = size != NULL ? sp_aseprite_number(reading, size, "w", 0, G_MAXINT) : image->width;
    int height = size != NULL ? sp_aseprite_number(reading, size, "h", 0, G_MAXINT) : image->height;

    if (width != image->width || height != image->height)
        sp_aseprite_refuse(reading, size,
                           "this describes an image of %d × %d, but that is %d × %d; export both "
                           "files again",
                           width, height, image->width, image->height);
    for (guint i = 0; i < frames->len; i++) {
        SpAsepriteFrame *frame = &g_array_index(frames, SpAsepriteFrame, i);
        SpRectangle source = frame->source;

        /* A frame needs a size, and what lies outside the image is transparent. */
        if (source.width == 0 || source.height == 0)
            frame->source = (SpRectangle){ image->width, 0, 1, 1 };
        else if (source.x < 0 || source.y < 0 || source.x + source.width > image->width ||
                 source.y + source.height > image->height)
            sp_aseprite_refuse(reading, NULL,
                               "the frame “%s” lies outside the image; export both files again",
                               frame->name);
    }
}

static SpRectangle find_figure(const SpAsepriteFrame *frame, const SpSurface *image)
{
    SpRectangle source = frame->source;
    SpRectangle figure = { 0, 0, 1, 1 };

    if (source.x < image->width)
        figure = sp_def_fit_box(sp_surface_row(image, source.y) + source.x, image->width,
                                source.height, source.width, source.height);
    figure.x += (int)frame->corner.x;
    figure.y += (int)frame->corner.y;
    return figure;
}

static void read_image(SpAsepriteReading *reading, JsonObject *meta)
{
    SpAsepriteSheet *sheet = reading->sheet;

    sheet->image_path = find_image(sheet->path, sp_aseprite_text(meta, "image"));
    if (!sp_path_exists(sheet->image_path)) {
        g_autofree char *name = g_filename_display_basename(sheet->image_path);

        sp_aseprite_refuse(reading, meta, "the image %s is missing; put it beside this file", name);
        return;
    }
    sheet->image = sp_read_file(sheet->image_path, &reading->error);
    g_autoptr(SpSurface) image =
        sheet->image != NULL ? sp_surface_decode(sheet->image, sheet->image_path, &reading->error)
                             : NULL;
    if (image != NULL)
        check_against_image(reading, meta, image);
    if (image != NULL && reading->error == NULL)
        sheet->figure = find_figure(&g_array_index(sheet->frames, SpAsepriteFrame, 0), image);
}

static void check_extent(SpAsepriteReading *reading)
{
    const SpAsepriteSheet *sheet = reading->sheet;
    guint64 played = 0;

    for (guint i = 0; i < sheet->tags->len; i++)
        played += g_array_index(sheet->tags, SpAsepriteTag, i).frames->len;
    if (played * (1 + sheet->slices->len) > MOST_ELEMENTS)
        sp_aseprite_refuse(reading, NULL,
                           "the tags and slices come to more than %d frames and areas; split the "
                           "sprite",
                           MOST_ELEMENTS);
}

static void read_sheet(SpAsepriteReading *reading)
{
    JsonNode *node = reading->json->root;
    JsonObject *root = JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
    JsonObject *meta = sp_aseprite_object(root, "meta");

    read_frames(reading, root);
    if (reading->error != NULL)
        return;
    sp_aseprite_number_frames(reading);
    sp_aseprite_read_tags(reading, meta);
    sp_aseprite_read_slices(reading, meta);
    check_extent(reading);
    if (reading->error == NULL)
        read_image(reading, meta);
}

static void clear_frame(void *frame)
{
    g_free(((SpAsepriteFrame *)frame)->name);
}

static void clear_tag(void *data)
{
    SpAsepriteTag *tag = data;

    g_free(tag->name);
    g_array_unref(tag->frames);
}

static void clear_slice(void *data)
{
    SpAsepriteSlice *slice = data;

    g_free(slice->name);
    g_array_unref(slice->keys);
}

static GArray *new_array(guint item_size, GDestroyNotify clear)
{
    GArray *array = g_array_new(FALSE, FALSE, item_size);

    g_array_set_clear_func(array, clear);
    return array;
}

SpAsepriteSheet *sp_aseprite_read(const char *path, char **image_path, GError **error)
{
    g_autoptr(GBytes) bytes = sp_read_file(path, error);
    g_autoptr(SpJson) json = bytes != NULL ? sp_json_parse(bytes, path, error) : NULL;

    if (json == NULL)
        return NULL;

    g_autoptr(SpAsepriteSheet) sheet = g_new(SpAsepriteSheet, 1);
    *sheet = (SpAsepriteSheet){
        .path = sp_path_resolve(path),
        .frames = new_array(sizeof(SpAsepriteFrame), clear_frame),
        .tags = new_array(sizeof(SpAsepriteTag), clear_tag),
        .slices = new_array(sizeof(SpAsepriteSlice), clear_slice),
        .pivots = new_array(sizeof(SpAsepriteKey), NULL),
        .notes = sp_problems_new(),
    };
    SpAsepriteReading reading = { path, json, sheet };
    read_sheet(&reading);
    if (image_path != NULL)
        *image_path = g_strdup(sheet->image_path);
    if (reading.error == NULL)
        return g_steal_pointer(&sheet);
    g_propagate_error(error, reading.error);
    return NULL;
}

void sp_aseprite_sheet_free(SpAsepriteSheet *sheet)
{
    g_free(sheet->path);
    g_free(sheet->image_path);
    g_clear_pointer(&sheet->image, g_bytes_unref);
    g_array_unref(sheet->frames);
    g_array_unref(sheet->tags);
    g_array_unref(sheet->slices);
    g_array_unref(sheet->pivots);
    g_ptr_array_unref(sheet->notes);
    g_free(sheet);
}
