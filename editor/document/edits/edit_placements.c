/* Adding and removing placements, in one pass over each layer however many there are. */
#include "document/edits/edit_class.h"

typedef struct {
    SpPlacement *placement;
    SpLayer *layer;
    guint index; /* in the layer, while all of the edit's placements are in */
} Slot;

typedef struct {
    SpEdit edit;
    GArray *slots;         /* of Slot; those of one layer are adjacent, by ascending index */
    bool holds_placements; /* they are out of the level */
} PlacementsEdit;

static void put_in(const Slot *slots, guint count)
{
    GPtrArray *placements = slots->layer->placements;
    guint from = placements->len;
    g_ptr_array_set_size(placements, (int)(from + count));
    for (guint to = placements->len - 1; count > 0; to--) {
        const Slot *slot = &slots[count - 1];
        if (slot->index != to) {
            placements->pdata[to] = placements->pdata[--from];
            continue;
        }
        placements->pdata[to] = slot->placement;
        slot->placement->layer = slot->layer;
        count--;
    }
}

static void take_out(const Slot *slots, guint count)
{
    GPtrArray *placements = slots->layer->placements;
    guint taken = 0;
    for (guint from = slots->index; from < placements->len; from++) {
        if (taken < count && slots[taken].index == from)
            slots[taken++].placement->layer = NULL;
        else
            placements->pdata[from - taken] = placements->pdata[from];
    }
    for (guint i = 0; i < count; i++)
        g_ptr_array_steal_index_fast(placements, placements->len - 1);
}

static void update_index(SpLevel *level, const GArray *slots)
{
    for (guint i = 0; i < slots->len; i++) {
        SpPlacement *placement = g_array_index(slots, Slot, i).placement;
        if (placement->layer != NULL) {
            g_hash_table_replace(level->by_id, placement->id, placement);
            level->placement_count++;
        } else {
            g_hash_table_remove(level->by_id, placement->id);
            level->placement_count--;
        }
    }

    /* Where an id is used twice, only the whole level can tell which placement is the first. */
    if (level->placement_count != g_hash_table_size(level->by_id))
        sp_level_index_ids(level);
}

static SpChange swap_presence(SpEdit *edit, SpProject *project)
{
    PlacementsEdit *presence = (PlacementsEdit *)edit;
    const Slot *slots = &g_array_index(presence->slots, Slot, 0);
    for (guint start = 0, end = 0; start < presence->slots->len; start = end) {
        while (end < presence->slots->len && slots[end].layer == slots[start].layer)
            end++;
        if (presence->holds_placements)
            put_in(slots + start, end - start);
        else
            take_out(slots + start, end - start);
    }
    presence->holds_placements = !presence->holds_placements;
    update_index(edit->file->level, presence->slots);
    return (SpChange){ .kind = SP_CHANGE_PLACEMENTS };
}

static void clear_presence(SpEdit *edit)
{
    PlacementsEdit *presence = (PlacementsEdit *)edit;
    for (guint i = 0; presence->holds_placements && i < presence->slots->len; i++)
        sp_placement_free(g_array_index(presence->slots, Slot, i).placement);
    g_array_unref(presence->slots);
}

static bool has_no_placements(const SpEdit *edit)
{
    return ((const PlacementsEdit *)edit)->slots->len == 0;
}

static const SpEditClass placements_class = { swap_presence, clear_presence, NULL,
                                              has_no_placements };

static PlacementsEdit *placements_edit_new(SpFile *file, guint count)
{
    PlacementsEdit *edit = sp_edit_new(&placements_class, sizeof *edit, file);
    edit->slots = g_array_sized_new(false, false, sizeof(Slot), count);
    return edit;
}

static int compare_slots(const void *a, const void *b)
{
    guint first = ((const Slot *)a)->index;
    guint second = ((const Slot *)b)->index;
    return (first > second) - (first < second);
}

SpEdit *sp_edit_add_placements(SpFile *file, SpLayer *layer, const GPtrArray *placements)
{
    PlacementsEdit *edit = placements_edit_new(file, placements->len);
    edit->holds_placements = true;
    for (guint i = 0; i < placements->len; i++) {
        SpPlacement *placement = placements->pdata[i];
        Slot slot = { placement, layer, (guint)sp_layer_index_for_id(layer, placement->id) };
        slot.index = MIN(slot.index, layer->placements->len);
        g_array_append_val(edit->slots, slot);
    }

    /* Each is pushed along by those that go in ahead of it. */
    g_array_sort(edit->slots, compare_slots);
    for (guint i = 0; i < edit->slots->len; i++)
        g_array_index(edit->slots, Slot, i).index += i;
    return sp_edit_unless_void(&edit->edit);
}

SpEdit *sp_edit_remove_placements(SpFile *file, const GPtrArray *placements)
{
    g_autoptr(GHashTable) wanted = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < placements->len; i++)
        g_hash_table_add(wanted, placements->pdata[i]);

    PlacementsEdit *edit = placements_edit_new(file, placements->len);
    g_autoptr(GPtrArray) layers = sp_level_list_layers(file->level);
    for (guint i = 0; i < layers->len; i++) {
        SpLayer *layer = layers->pdata[i];
        for (guint j = 0; layer->kind == SP_LAYER_OBJECTS && j < layer->placements->len; j++) {
            Slot slot = { layer->placements->pdata[j], layer, j };
            if (g_hash_table_contains(wanted, slot.placement))
                g_array_append_val(edit->slots, slot);
        }
    }
    return sp_edit_unless_void(&edit->edit);
}
