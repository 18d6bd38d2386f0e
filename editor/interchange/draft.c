#include "interchange/draft.h"

#include "base/files.h"
#include "base/room.h"
#include "base/words.h"
#include "interchange/private_files.h"
#include "media/surface.h"

#include <string.h>

typedef struct {
    void *pointer;
    GDestroyNotify free;
} Part;

SpDraft *sp_draft_new(void)
{
    SpDraft *draft = g_new0(SpDraft, 1);
    draft->parts = g_array_new(false, false, sizeof(Part));
    draft->levels = sp_draft_list(draft);
    draft->defs = sp_draft_list(draft);
    draft->tilesets = sp_draft_list(draft);
    draft->declared = sp_draft_list(draft);
    draft->said = sp_draft_text_table(draft);
    draft->notes = sp_draft_keep(draft, sp_problems_new(), (GDestroyNotify)g_ptr_array_unref);
    return draft;
}

void sp_draft_free(SpDraft *draft)
{
    for (guint i = draft->parts->len; i-- > 0;) {
        Part part = g_array_index(draft->parts, Part, i);
        part.free(part.pointer);
    }
    g_array_unref(draft->parts);
    g_free(draft);
}

void *sp_draft_keep(SpDraft *draft, void *part, GDestroyNotify free_part)
{
    Part kept = { part, free_part };
    if (part != NULL)
        g_array_append_val(draft->parts, kept);
    return part;
}

const char *sp_draft_text(SpDraft *draft, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return sp_draft_keep(draft, text, g_free);
}

GPtrArray *sp_draft_list(SpDraft *draft)
{
    return sp_draft_keep(draft, g_ptr_array_new(), (GDestroyNotify)g_ptr_array_unref);
}

SpAttributes *sp_draft_attributes(SpDraft *draft)
{
    return sp_draft_keep(draft, sp_draft_make(draft, SpAttributes),
                         (GDestroyNotify)sp_attributes_clear);
}

GHashTable *sp_draft_table(SpDraft *draft)
{
    return sp_draft_keep(draft, g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref);
}

GHashTable *sp_draft_text_table(SpDraft *draft)
{
    return sp_draft_keep(draft, g_hash_table_new(g_str_hash, g_str_equal),
                         (GDestroyNotify)g_hash_table_unref);
}

SpElement *sp_draft_keep_element(SpDraft *draft, SpElement *element)
{
    return sp_draft_keep(draft, element, (GDestroyNotify)sp_element_unref);
}

SpDraftLayer *sp_draft_layer(SpDraft *draft, SpLayerKind kind)
{
    SpDraftLayer *layer = sp_draft_make(draft, SpDraftLayer);
    *layer = (SpDraftLayer){ .kind = kind,
                             .settings = sp_draft_attributes(draft),
                             .objects = sp_draft_list(draft),
                             .children = sp_draft_list(draft) };
    return layer;
}

void sp_draft_keep_differences(SpAttributes *own, const SpAttributes *defaults)
{
    for (guint i = 0; i < defaults->count; i++) {
        const SpAttribute *usual = &defaults->items[i];
        const char *text = sp_attributes_get(own, usual->name);
        if (text == NULL)
            sp_attributes_set(own, usual->name,
                              sp_table_find(sp_property_table(), usual->name)->default_text);
        else if (g_str_equal(text, usual->text))
            sp_attributes_set(own, usual->name, NULL);
    }
}

const char *sp_draft_format(SpDraft *draft, SpValueType type, SpValue value)
{
    return sp_draft_keep(draft, sp_value_format(&(SpProperty){ .type = type }, value), g_free);
}

const char *sp_draft_stem(SpDraft *draft, const char *path)
{
    char *name = sp_draft_keep(draft, g_filename_display_basename(path), g_free);
    char *dot = strrchr(name, '.');
    if (dot != NULL && dot != name)
        *dot = '\0';
    return name;
}

static GBytes *clear_color(SpSurface *surface, SpColor color, GError **error)
{
    size_t count = (size_t)surface->width * (size_t)surface->height;
    for (size_t i = 0; i < count; i++) {
        if (surface->pixels[i] == color)
            surface->pixels[i] = 0;
    }
    return sp_surface_encode_png(surface, error);
}

const SpDraftImage *sp_draft_image(SpDraft *draft, const char *path, GBytes *bytes,
                                   const SpColor *transparent, GError **error)
{
    g_autoptr(SpSurface) surface = sp_surface_decode(bytes, path, error);
    if (surface == NULL)
        return NULL;
    GBytes *file =
        transparent != NULL ? clear_color(surface, *transparent, error) : g_bytes_ref(bytes);
    if (file == NULL)
        return NULL;

    const guint8 *start = g_bytes_get_data(file, NULL);
    SpDraftImage *image = sp_draft_make(draft, SpDraftImage);
    image->name = sp_draft_stem(draft, path);
    image->ending = start[0] == 0xff ? ".jpg" : ".png"; /* only a JPEG starts with that byte */
    image->bytes = sp_draft_keep(draft, file, (GDestroyNotify)g_bytes_unref);
    image->width = surface->width;
    image->height = surface->height;
    return image;
}

const SpDraftFile *sp_draft_file(SpDraft *draft, const char *path, SpSource source)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_filename_display_basename(path);

    const char *obstacle =
        sp_private_file_reason(draft->path != NULL ? draft->path : source.path, path);
    if (obstacle != NULL) {
        sp_draft_note(draft, source, "\"%s\" is not copied: %s", name, obstacle);
        return NULL;
    }
    GBytes *bytes = g_file_test(path, G_FILE_TEST_EXISTS) ? sp_read_file(path, &error) : NULL;
    if (bytes == NULL) {
        sp_draft_note(draft, source, "\"%s\" is not copied: %s", name,
                      error != NULL ? sp_error_cause(error) : _("there is no such file"));
        return NULL;
    }
    SpDraftFile *file = sp_draft_make(draft, SpDraftFile);
    file->name = sp_draft_stem(draft, path);
    file->ending = sp_draft_text(draft, "%s", name + strlen(file->name));
    file->bytes = sp_draft_keep(draft, bytes, (GDestroyNotify)g_bytes_unref);
    return file;
}

const char *sp_draft_word(SpDraft *draft, const char *text)
{
    char *word = g_strstrip(sp_draft_keep(draft, g_strdup(text), g_free));
    return word[0] != '\0' ? g_strdelimit(word, " \t\n\v\f\r", '_') : "_";
}

G_GNUC_PRINTF(4, 0)
static void say_once(SpDraft *draft, SpSeverity severity, SpSource source, const char *format,
                     va_list arguments)
{
    g_autofree char *cause = g_strdup_vprintf(_(format), arguments);
    if (!g_hash_table_contains(draft->said, cause))
        g_hash_table_add(draft->said,
                         sp_problems_add(draft->notes, severity, source, "%s", cause)->cause);
}

void sp_draft_note(SpDraft *draft, SpSource source, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say_once(draft, SP_SEVERITY_WARNING, source, format, arguments);
    va_end(arguments);
}

void sp_draft_remark(SpDraft *draft, SpSource source, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say_once(draft, SP_SEVERITY_NOTE, source, format, arguments);
    va_end(arguments);
}

bool sp_draft_progress(SpDraft *draft, double fraction, GError **error)
{
    if (!sp_require_room(0, _("this import"), (SpSource){ draft->path, 0 }, error))
        return false;
    return draft->watch == NULL || draft->watch(draft->watcher, fraction) ||
           sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "the import was cancelled");
}
