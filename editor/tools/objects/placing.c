#include "tools/objects/placing.h"

#include "base/words.h"
#include "document/edits/edit_states.h"
#include "play/scratch.h"
#include "tools/target.h"
#include "tools/tool.h"

#define PREVIEW_KEY "place-preview"
#define ERROR_COLOR 0xffe01b24

typedef struct {
    const SpType *type;
    SpLayer *layer;
    const GArray *positions;
    const SpAttributes *values;
} Order;

const SpType *sp_placing_type(const SpToolbox *toolbox)
{
    const char *id = sp_toolbox_type(toolbox);
    if (id == NULL)
        return NULL;
    return sp_catalog_find_type(sp_level_view_catalog(sp_toolbox_view(toolbox)), id);
}

bool sp_placing_is_scripted(const SpType *type)
{
    return sp_type_find_handler(type, "debug_place") != NULL;
}

/* One that is not saved itself may still leave others behind. */
bool sp_placing_is_possible(const SpType *type)
{
    return type->defaults.saved || sp_placing_is_scripted(type);
}

/* Why the armed Def cannot be placed, or NULL. */
static char *find_objection(const SpToolbox *toolbox)
{
    const char *id = sp_toolbox_type(toolbox);
    const SpType *type = sp_placing_type(toolbox);
    if (id == NULL)
        return g_strdup(_("Choose an object in the palette first"));
    if (type == NULL)
        return g_strdup_printf(_("This level sees no Def called “%s”"), id);
    if (!sp_placing_is_possible(type))
        return g_strdup_printf(_("“%s” cannot be placed: its “saved” property is off, so a level "
                                 "never stores it"),
                               id);
    return NULL;
}

static SpScratchLevel scratch_level(const SpToolbox *toolbox)
{
    const SpFile *file = sp_toolbox_file(toolbox);
    return (SpScratchLevel){ file->level, sp_level_view_catalog(sp_toolbox_view(toolbox)),
                             file->name, file->path };
}

SpLayer *sp_placing_claim_layer(SpToolbox *toolbox)
{
    g_autofree char *objection = find_objection(toolbox);
    if (objection == NULL)
        return sp_target_claim(toolbox, SP_LAYER_OBJECTS);
    sp_toolbox_say(toolbox, "%s", objection);
    return NULL;
}

/* All in one edit, so that a long row costs one pass over the level. */
static void place_plainly(SpToolbox *toolbox, const Order *order, GPtrArray *added)
{
    SpFile *file = sp_toolbox_file(toolbox);
    g_autoptr(GHashTable) ids = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int64_t first = sp_level_next_order(file->level);
    while (added->len < order->positions->len) {
        char *id = sp_level_new_id(file->level);
        if (!g_hash_table_add(ids, id))
            continue;
        SpPlacement *placement = sp_placement_new(
            id, order->type->id, g_array_index(order->positions, SpPoint, added->len));
        placement->order = MIN(first + added->len, SP_MAX_ORDER);
        sp_attributes_set_all(&placement->values, order->values);
        g_ptr_array_add(added, placement);
    }
    sp_toolbox_apply(toolbox, sp_edit_add_placements(file, order->layer, added));
}

/* One at a time, so that each handler sees those before it. */
static bool place_by_script(SpToolbox *toolbox, const Order *order, GPtrArray *added,
                            GError **error)
{
    SpFile *file = sp_toolbox_file(toolbox);
    SpScratchLevel level = scratch_level(toolbox);
    for (guint i = 0; i < order->positions->len; i++) {
        g_auto(SpPlaced) placed = { 0 };
        if (!sp_scratch_place(&level, order->type, g_array_index(order->positions, SpPoint, i),
                              &placed, error))
            return false;
        SpPlacement *first = placed.added->len > 0 ? placed.added->pdata[0] : NULL;
        if (first != NULL && first->type == order->type->id)
            sp_attributes_set_all(&first->values, order->values);

        g_ptr_array_set_free_func(placed.added, NULL);
        g_ptr_array_extend(added, placed.added, NULL, NULL);
        sp_toolbox_apply(toolbox, sp_edit_add_placements(file, order->layer, placed.added));
        sp_toolbox_apply(toolbox, sp_edit_restate_placements(file, placed.changed));
    }
    return true;
}

GPtrArray *sp_placing_add(SpToolbox *toolbox, SpLayer *layer, const GArray *positions,
                          const SpAttributes *values)
{
    Order order = { sp_placing_type(toolbox), layer, positions, values };
    g_autoptr(GPtrArray) added = g_ptr_array_new();
    g_autoptr(GError) error = NULL;

    if (!sp_placing_is_scripted(order.type)) {
        place_plainly(toolbox, &order, added);
    } else if (!place_by_script(toolbox, &order, added, &error)) {
        sp_toolbox_cancel(toolbox);
        sp_toolbox_say(toolbox, "Nothing was placed: %s", error->message);
        return NULL;
    }
    return g_steal_pointer(&added);
}

static void free_preview(void *data)
{
    SpPlacingPreview *preview = data;
    g_clear_pointer(&preview->commands, g_array_unref);
    g_clear_error(&preview->error);
    g_free(preview);
}

const SpPlacingPreview *sp_placing_preview(SpToolbox *toolbox, SpPoint position)
{
    const SpType *type = sp_placing_type(toolbox);
    GData **cache = sp_toolbox_cache(toolbox);
    SpPlacingPreview *preview = g_datalist_get_data(cache, PREVIEW_KEY);
    if (preview != NULL && preview->type == type && preview->position.x == position.x &&
        preview->position.y == position.y)
        return preview;

    SpScratchLevel level = scratch_level(toolbox);
    preview = g_new(SpPlacingPreview, 1);
    *preview = (SpPlacingPreview){ type, position };
    preview->commands = sp_scratch_preview(&level, type, position, &preview->error);
    g_datalist_set_data_full(cache, PREVIEW_KEY, preview, free_preview);
    return preview;
}

void sp_placing_add_ghost(const SpPlacingPreview *preview, const SpLayer *layer, SpPoint distance,
                          SpOverlay *overlay)
{
    for (guint i = 0; preview->commands != NULL && i < preview->commands->len; i++) {
        SpDrawCommand command = g_array_index(preview->commands, SpDrawCommand, i);
        command.position.x += distance.x;
        command.position.y += distance.y;
        sp_overlay_add_ghost(overlay, command, layer);
    }
}

void sp_placing_add_error(const SpPlacingPreview *preview, SpBox box, SpOverlay *overlay)
{
    if (preview->error != NULL)
        sp_overlay_add_figure(overlay, (SpFigure){ SP_FIGURE_LABEL,
                                                   ERROR_COLOR,
                                                   { box.left, box.top },
                                                   .text = preview->error->message });
}
