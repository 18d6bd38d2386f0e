#include "document/edits/edit_states.h"

#include "document/edits/edit_class.h"

#include <string.h>

typedef struct {
    SpEdit edit;
    SpPlacement **placements;
    GPtrArray *versions; /* of SpPlacement, in no level */
} StatesEdit;

GPtrArray *sp_placements_copy(const GPtrArray *placements)
{
    GPtrArray *copies = g_ptr_array_new_full(placements->len, (GDestroyNotify)sp_placement_free);
    for (guint i = 0; i < placements->len; i++)
        g_ptr_array_add(copies, sp_placement_copy(placements->pdata[i]));
    return copies;
}

static SpChange swap_states(SpEdit *edit, SpProject *project)
{
    const StatesEdit *stored = (StatesEdit *)edit;
    for (guint i = 0; i < stored->versions->len; i++) {
        SpPlacement *live = stored->placements[i];
        SpPlacement *other = stored->versions->pdata[i];
        SP_SWAP(const char *, live->type, other->type);
        SP_SWAP(SpPoint, live->position, other->position);
        SP_SWAP(int64_t, live->order, other->order);
        SP_SWAP(SpAttributes, live->values, other->values);
        SP_SWAP(SpElement *, live->reset, other->reset);
    }
    return (SpChange){ .kind = SP_CHANGE_PLACEMENTS };
}

static void clear_states(SpEdit *edit)
{
    StatesEdit *stored = (StatesEdit *)edit;
    g_free(stored->placements);
    g_ptr_array_unref(stored->versions);
}

static bool absorb_states(SpEdit *edit, SpEdit *later)
{
    const StatesEdit *first = (StatesEdit *)edit;
    const StatesEdit *second = (StatesEdit *)later;
    guint count = first->versions->len;
    return count == second->versions->len &&
           memcmp(first->placements, second->placements, count * sizeof(void *)) == 0;
}

static bool states_are_void(const SpEdit *edit)
{
    const StatesEdit *stored = (const StatesEdit *)edit;
    for (guint i = 0; i < stored->versions->len; i++) {
        const SpPlacement *version = stored->versions->pdata[i];
        if (version->order != stored->placements[i]->order ||
            !sp_placement_same_state(version, stored->placements[i]))
            return false;
    }
    return true;
}

SpEdit *sp_edit_set_states(SpFile *file, const GPtrArray *placements, GPtrArray *versions)
{
    static const SpEditClass class = { swap_states, clear_states, absorb_states, states_are_void };
    g_assert(placements->len == versions->len);
    StatesEdit *edit = sp_edit_new(&class, sizeof *edit, file);
    edit->placements = g_memdup2(placements->pdata, placements->len * sizeof(void *));
    edit->versions = versions;
    return sp_edit_unless_void(&edit->edit);
}

SpEdit *sp_edit_restate_placements(SpFile *file, const GPtrArray *versions)
{
    g_autoptr(GPtrArray) placements = g_ptr_array_new();
    GPtrArray *copies = g_ptr_array_new_with_free_func((GDestroyNotify)sp_placement_free);
    for (guint i = 0; i < versions->len; i++) {
        const SpPlacement *version = versions->pdata[i];
        SpPlacement *live = sp_level_find(file->level, version->id);
        if (live == NULL || sp_placement_same_state(live, version))
            continue;
        SpPlacement *copy = sp_placement_copy(version);
        copy->order = live->order;
        g_ptr_array_add(placements, live);
        g_ptr_array_add(copies, copy);
    }
    return sp_edit_set_states(file, placements, copies);
}
