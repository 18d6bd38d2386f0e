#include "base/system.h"
#include "format/level_file.h"
#include "format/markup.h"
#include "format/placement_xml.h"
#include "format/tiles_xml.h"

#define LEAST_TO_RELEASE (1 << 20) /* bytes of a layer's text */

/* An empty layer has both its tags too, so that filling it only adds lines. */
static void write_layer(GString *out, const SpLevel *level, const SpLayer *layer, int depth)
{
    const char *name = sp_layer_kind_name(layer->kind);

    sp_markup_nodes(out, layer->kept.before, depth);
    if (layer->kind == SP_LAYER_IMAGE && layer->kept.inside == NULL) {
        sp_markup_indent(out, depth);
        g_string_append_printf(out, "<%s", name);
        sp_markup_attributes(out, &layer->attributes);
        g_string_append(out, "/>\n");
        return;
    }

    sp_markup_open(out, name, &layer->attributes, depth);
    if (layer->kind == SP_LAYER_TILES)
        sp_tiles_write(out, level, layer, depth + 1);
    for (guint i = 0; layer->placements != NULL && i < layer->placements->len; i++)
        sp_placement_write(out, layer->placements->pdata[i], depth + 1);
    for (guint i = 0; layer->children != NULL && i < layer->children->len; i++)
        write_layer(out, level, layer->children->pdata[i], depth + 1);
    sp_markup_nodes(out, layer->kept.inside, depth + 1);
    sp_markup_close(out, name, depth);
}

static GString *begin(const SpLevel *level)
{
    GString *out = sp_markup_begin(level->kept.before);

    sp_markup_open(out, "layout", &level->attributes, 0);
    return out;
}

static GBytes *finish(GString *out, const SpLevel *level)
{
    sp_markup_nodes(out, level->kept.inside, 1);
    sp_markup_close(out, "layout", 0);
    sp_markup_nodes(out, level->after, 0);
    return g_string_free_to_bytes(out);
}

GBytes *sp_level_serialize(const SpLevel *level)
{
    GString *out = begin(level);

    for (guint i = 0; i < level->layers->len; i++)
        write_layer(out, level, level->layers->pdata[i], 1);
    return finish(out, level);
}

GBytes *sp_level_serialize_and_free(SpLevel *level)
{
    GString *out = begin(level);

    for (guint i = 0; i < level->layers->len; i++) {
        gsize start = out->len;
        write_layer(out, level, level->layers->pdata[i], 1);
        sp_layer_free(g_steal_pointer(&level->layers->pdata[i]));
        if (out->len - start >= LEAST_TO_RELEASE)
            sp_system_return_freed_memory();
    }

    GBytes *bytes = finish(out, level);
    sp_level_free(level);
    return bytes;
}
