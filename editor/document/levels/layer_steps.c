#include "document/levels/layer_steps.h"

#include "base/words.h"
#include "document/edits.h"
#include "document/levels/copies.h"
#include "document/names.h"

/* A layer and where it stands. */
typedef struct {
    SpDocument *document;
    SpFile *file;
    SpLayer *layer; /* NULL if there is none, and then the rest is the top of the level */
    SpLayer *group;
    const GPtrArray *siblings;
    int index; /* among them, from the bottom */
} Place;

static Place place_of(const SpLevelView *view, SpLayer *layer)
{
    Place place = { sp_level_view_document(view), sp_level_view_file(view), layer };
    place.group = layer != NULL ? layer->parent : NULL;

    GPtrArray *siblings = place.group != NULL ? place.group->children : place.file->level->layers;
    guint index = 0;
    place.siblings = siblings;
    place.index = g_ptr_array_find(siblings, layer, &index) ? (int)index : (int)siblings->len - 1;
    return place;
}

static Place current_place(const SpLevelView *view)
{
    return place_of(view, sp_level_view_layer(view));
}

/* The place is found after the step begins, since that takes back any gesture. */
static Place begin(SpLevelView *view, const char *step)
{
    sp_document_cancel(sp_level_view_document(view));
    sp_document_finish_input(sp_level_view_document(view));
    sp_document_begin(sp_level_view_document(view), step);
    return current_place(view);
}

static void finish(SpLevelView *view, SpLayer *current)
{
    sp_level_view_set_layer(view, current);
    sp_document_commit(sp_level_view_document(view));
}

static char *unused_name(const SpLevel *level, const char *stem)
{
    g_autoptr(GPtrArray) layers = sp_level_list_layers(level);
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    char *name = g_strdup(stem);

    for (guint i = 0; i < layers->len; i++)
        g_hash_table_add(taken, (void *)((SpLayer *)layers->pdata[i])->settings.name);
    for (int number = 2; g_hash_table_contains(taken, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", stem, number);
    }
    return name;
}

static SpLayer *add_above(Place place, SpLayerKind kind)
{
    g_autofree char *name = unused_name(place.file->level, sp_layer_kind_name(kind));
    SpLayer *layer = sp_layer_new(place.file->level, kind, name);

    sp_document_apply(place.document,
                      sp_edit_add_layer(place.file, place.group, place.index + 1, layer));
    return layer;
}

SpLayer *sp_layers_add(SpLevelView *view, SpLayerKind kind)
{
    Place place = begin(view, kind == SP_LAYER_GROUP ? _("Add group") : _("Add layer"));

    /* A picture is nearly always a backdrop, and would hide whatever it was put above. */
    if (kind == SP_LAYER_IMAGE && (place.layer == NULL || place.layer->kind != SP_LAYER_IMAGE)) {
        place.group = NULL;
        place.index = -1;
        for (const GPtrArray *top = place.file->level->layers;
             place.index + 1 < (int)top->len &&
             ((SpLayer *)top->pdata[place.index + 1])->kind == SP_LAYER_IMAGE;)
            place.index++;
    }
    SpLayer *layer = add_above(place, kind);
    finish(view, layer);
    return layer;
}

void sp_layers_duplicate(SpLevelView *view)
{
    Place place = begin(view, _("Duplicate layer"));
    SpLayer *copy = sp_layer_copy(place.layer);
    g_autofree char *stem = g_strconcat(place.layer->settings.name, " copy", NULL);
    g_autofree char *name = unused_name(place.file->level, stem);

    sp_attributes_set(&copy->attributes, "name", name);
    sp_layer_refresh(copy, NULL);
    sp_copy_renew_layer(sp_level_view_catalog(view), place.file->level, copy);
    sp_document_apply(place.document,
                      sp_edit_add_layer(place.file, place.group, place.index + 1, copy));
    finish(view, copy);
}

void sp_layers_group(SpLevelView *view)
{
    Place place = begin(view, _("Group layer"));
    SpLayer *group = add_above(place, SP_LAYER_GROUP);

    sp_document_apply(place.document, sp_edit_move_layer(place.file, place.layer, group, 0));
    finish(view, group);
}

/* Gives a member the settings that it has with those of its group folded in. */
static void inherit_settings(Place place, SpLayer *member)
{
    SpLayer group = { .settings = member->parent->settings };
    SpLayer alone = { .settings = member->settings, .parent = &group };
    SpLayerSettings folded = sp_layer_effective_settings(&alone);
    SpTable table = sp_layer_table(SP_LAYER_GROUP);

    for (guint i = 0; i < table.count; i++) {
        const SpProperty *row = &table.rows[i];
        /* The folded name is borrowed from attributes that an edit replaces. */
        if (sp_value_type_holds_text(row->type))
            continue;
        SpValue value = sp_field_get(row, &folded);
        if (sp_value_equal(row->type, value, sp_field_get(row, &member->settings)))
            continue;
        g_autofree char *text = sp_value_format(row, value);
        sp_document_apply(place.document,
                          sp_edit_set_layer_setting(place.file, member, row->name, text));
    }
}

bool sp_layers_can_ungroup(const SpLevelView *view)
{
    const SpLayer *layer = sp_level_view_layer(view);
    return layer != NULL && (layer->kind == SP_LAYER_GROUP || layer->parent != NULL);
}

void sp_layers_ungroup(SpLevelView *view)
{
    Place place = begin(view, _("Ungroup layers"));
    bool dissolving = place.layer->kind == SP_LAYER_GROUP;
    Place group = dissolving ? place : place_of(view, place.group);
    g_autoptr(GPtrArray) leaving = g_ptr_array_new();
    SpLayer *current = NULL;

    if (dissolving)
        g_ptr_array_extend(leaving, place.layer->children, NULL, NULL);
    else
        g_ptr_array_add(leaving, place.layer);
    for (guint i = 0; i < leaving->len; i++) {
        current = leaving->pdata[i];
        inherit_settings(place, current);
        sp_document_apply(place.document, sp_edit_move_layer(place.file, current, group.group,
                                                             group.index + 1 + (int)i));
    }
    if (group.layer->children->len == 0)
        sp_document_apply(place.document, sp_edit_remove_layer(place.file, group.layer));
    finish(view, current != NULL ? current : sp_level_view_layer(view));
}

static SpLayer *neighbour(Place place, int direction)
{
    int index = place.index + direction;
    return index >= 0 && index < (int)place.siblings->len ? place.siblings->pdata[index] : NULL;
}

bool sp_layers_can_merge_down(const SpLevelView *view)
{
    Place place = current_place(view);
    const SpLayer *below = place.layer != NULL ? neighbour(place, -1) : NULL;

    return below != NULL && below->kind == place.layer->kind &&
           (below->kind == SP_LAYER_TILES || below->kind == SP_LAYER_OBJECTS) &&
           !sp_layer_effective_settings(below).locked;
}

static void overlay_cells(SpGrid *lower, const SpGrid *upper)
{
    for (int y = 0; y < upper->height; y++) {
        for (int x = 0, length; x < upper->width; x += length) {
            SpCell cell = sp_grid_get(upper, x, y);
            length = sp_grid_run_length(upper, x, y);
            if (cell != 0)
                sp_grid_set_run(lower, x, y, length, cell);
        }
    }
}

void sp_layers_merge_down(SpLevelView *view)
{
    Place place = begin(view, _("Merge layer down"));
    SpLayer *below = neighbour(place, -1);
    SpLayer *merged = sp_layer_copy(below);

    if (merged->kind == SP_LAYER_TILES)
        overlay_cells(merged->grid, place.layer->grid);
    /* Appended, so that objects of equal `order` still spawn as they did. */
    for (guint i = 0; merged->kind == SP_LAYER_OBJECTS && i < place.layer->placements->len; i++) {
        SpPlacement *placement = sp_placement_copy(place.layer->placements->pdata[i]);
        placement->layer = merged;
        g_ptr_array_add(merged->placements, placement);
    }
    sp_document_apply(place.document, sp_edit_remove_layer(place.file, place.layer));
    sp_document_apply(place.document, sp_edit_remove_layer(place.file, below));
    sp_document_apply(place.document,
                      sp_edit_add_layer(place.file, place.group, place.index - 1, merged));
    finish(view, merged);
}

bool sp_layers_can_shift(const SpLevelView *view, int direction)
{
    Place place = current_place(view);
    return place.layer != NULL && (place.group != NULL || neighbour(place, direction) != NULL);
}

static SpEdit *move_beside(const SpLevelView *view, SpLayer *layer, SpLayer *target, bool above)
{
    Place from = place_of(view, layer);
    Place to = place_of(view, target);
    int index = to.index + above - (from.group == to.group && from.index < to.index);

    return sp_edit_move_layer(from.file, layer, to.group, index);
}

void sp_layers_shift(SpLevelView *view, int direction)
{
    bool up = direction > 0;
    Place place = begin(view, up ? _("Raise layer") : _("Lower layer"));
    SpLayer *next = neighbour(place, direction);

    if (next != NULL && next->kind == SP_LAYER_GROUP)
        sp_document_apply(place.document,
                          sp_edit_move_layer(place.file, place.layer, next, up ? 0 : -1));
    else
        sp_document_apply(place.document,
                          move_beside(view, place.layer, next != NULL ? next : place.group, up));
    finish(view, place.layer);
}

void sp_layers_drop(SpLevelView *view, SpLayer *layer, SpLayerDrop drop, SpLayer *target)
{
    if (sp_layer_is_within(target, layer))
        return;
    Place place = begin(view, _("Move layer"));
    sp_document_apply(place.document,
                      drop == SP_DROP_INTO
                          ? sp_edit_move_layer(place.file, layer, target, -1)
                          : move_beside(view, layer, target, drop == SP_DROP_ABOVE));
    finish(view, layer);
}

static bool is_hiding(const char *flag)
{
    return g_str_equal(flag, "hidden");
}

static bool has_flag(const SpLayer *layer, const char *flag)
{
    return is_hiding(flag) ? layer->settings.hidden : layer->settings.locked;
}

static void set_flag(Place place, SpLayer *layer, const char *flag, bool on)
{
    if (has_flag(layer, flag) != on)
        sp_document_apply(place.document,
                          sp_edit_set_layer_setting(place.file, layer, flag, on ? "true" : NULL));
}

void sp_layers_isolate(SpLevelView *view, const char *flag)
{
    Place place = begin(view, is_hiding(flag) ? _("Hide other layers") : _("Lock other layers"));
    g_autoptr(GPtrArray) layers = sp_level_list_layers(place.file->level);
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    bool isolated = true;

    /* The members of another group follow that group. */
    for (guint i = 0; i < layers->len; i++) {
        SpLayer *layer = layers->pdata[i];
        if (sp_layer_is_within(place.layer, layer)) {
            isolated = isolated && !has_flag(layer, flag);
            set_flag(place, layer, flag, false);
        } else if (layer->parent == NULL || (layer->parent != place.layer &&
                                             sp_layer_is_within(place.layer, layer->parent))) {
            isolated = isolated && has_flag(layer, flag);
            g_ptr_array_add(others, layer);
        }
    }
    if (isolated)
        sp_document_rename_step(place.document, is_hiding(flag) ? _("Show other layers")
                                                                : _("Unlock other layers"));
    for (guint i = 0; i < others->len; i++)
        set_flag(place, others->pdata[i], flag, !isolated);
    finish(view, place.layer);
}

void sp_layers_toggle(SpLevelView *view, SpLayer *layer, const char *flag)
{
    const char *const steps[2][2] = { { _("Lock layer"), _("Unlock layer") },
                                      { _("Hide layer"), _("Show layer") } };
    bool on = has_flag(layer, flag);
    Place place = begin(view, steps[is_hiding(flag)][on]);

    set_flag(place, layer, flag, !on);
    finish(view, place.layer);
}

bool sp_layers_rename(SpLevelView *view, SpLayer *layer, const char *name, GError **error)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(name));

    if (*trimmed == '\0')
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "a layer needs a name");
    if (!sp_text_is_printable(trimmed))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "a name can hold only printable characters");
    sp_document_do(sp_level_view_document(view), _("Rename layer"),
                   sp_edit_set_layer_setting(sp_level_view_file(view), layer, "name", trimmed));
    return true;
}

/* Bottom first, each group after its members: the list's order, reversed. */
static void collect_upwards(const GPtrArray *siblings, GPtrArray *layers)
{
    for (guint i = 0; i < siblings->len; i++) {
        SpLayer *layer = siblings->pdata[i];
        if (layer->kind == SP_LAYER_GROUP)
            collect_upwards(layer->children, layers);
        g_ptr_array_add(layers, layer);
    }
}

void sp_layers_choose_next(SpLevelView *view, int direction)
{
    g_autoptr(GPtrArray) layers = g_ptr_array_new();
    guint index = 0;

    sp_document_finish_input(sp_level_view_document(view));
    collect_upwards(sp_level_view_file(view)->level->layers, layers);
    if (g_ptr_array_find(layers, sp_level_view_layer(view), &index))
        sp_level_view_set_layer(
            view, layers->pdata[(index + (direction > 0 ? 1 : layers->len - 1)) % layers->len]);
}
