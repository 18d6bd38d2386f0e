#include "ui/forms/sources/sources.h"

#include "base/text.h"
#include "base/words.h"
#include "document/edition.h"
#include "document/levels/ancestry.h"
#include "ui/forms/sources/references.h"

#define ID_CHUNK_SIZE 4096

typedef struct {
    SpFormSource base;
    SpPlacementState state;
    /* A broken file can give two placements one id, so an id alone cannot tell them apart. An
     * address is followed only once the level is known to hold it. */
    GPtrArray *addresses;
    GPtrArray *ids;
    GStringChunk *id_texts;

    /* Worked out once for an edition of the document, since every row of a form asks. */
    guint64 edition;
    GPtrArray *present;    /* those that are still in the level */
    GPtrArray *examples;   /* the first of each type among them */
    GHashTable *set_names; /* the interned names that any of them sets, as placed or for a reset */
} PlacementSource;

static GHashTable *set_of_placements(const SpLevel *level)
{
    g_autoptr(GPtrArray) all = sp_level_list_placements(level);
    GHashTable *set = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < all->len; i++)
        g_hash_table_add(set, all->pdata[i]);
    return set;
}

static void find_present(PlacementSource *self)
{
    const SpLevel *level = self->base.file->level;
    g_autoptr(GHashTable) in_level = NULL;

    g_ptr_array_set_size(self->present, 0);
    for (guint i = 0; level && i < self->ids->len; i++) {
        SpPlacement *address = self->addresses->pdata[i];
        SpPlacement *first = sp_level_find(level, self->ids->pdata[i]);

        if (first && first != address && !in_level)
            in_level = set_of_placements(level);
        if (first == address || (first && g_hash_table_contains(in_level, address)))
            g_ptr_array_add(self->present, address);
    }
}

static void add_names(GHashTable *names, const SpAttributes *values)
{
    for (guint i = 0; i < values->count; i++)
        g_hash_table_add(names, (gpointer)values->items[i].name);
}

static void sum_up(PlacementSource *self)
{
    g_autoptr(GHashTable) types = g_hash_table_new(NULL, NULL);
    const char *last_type = NULL;

    self->edition = sp_document_edition(self->base.document);
    g_ptr_array_set_size(self->examples, 0);
    g_hash_table_remove_all(self->set_names);
    for (guint i = 0; i < self->present->len; i++) {
        SpPlacement *placement = self->present->pdata[i];

        if (placement->type != last_type && g_hash_table_add(types, (gpointer)placement->type))
            g_ptr_array_add(self->examples, placement);
        last_type = placement->type;
        add_names(self->set_names, &placement->values);
        if (placement->reset)
            add_names(self->set_names, &placement->reset->attributes);
    }
}

static const PlacementSource *up_to_date(SpFormSource *source)
{
    PlacementSource *self = (PlacementSource *)source;

    if (self->edition != sp_document_edition(source->document)) {
        find_present(self);
        sum_up(self);
    }
    return self;
}

static const SpCatalog *catalog_of(SpFormSource *source)
{
    return sp_project_file_catalog(sp_document_project(source->document), source->file);
}

static const SpType *common_type(SpFormSource *source)
{
    const GPtrArray *examples = up_to_date(source)->examples;
    const SpPlacement *only = examples->len == 1 ? examples->pdata[0] : NULL;

    return only ? sp_catalog_find_type(catalog_of(source), only->type) : NULL;
}

static void list(SpFormSource *source, GPtrArray *properties)
{
    const GPtrArray *placements = up_to_date(source)->examples;
    const SpCatalog *catalog = catalog_of(source);
    SpTable table = sp_property_table();

    for (guint i = 0; i < placements->len; i++) {
        const SpPlacement *placement = placements->pdata[i];
        const SpType *type = sp_catalog_find_type(catalog, placement->type);

        if (!type) {
            /* Without its Def, only its place is certain. */
            g_ptr_array_set_size(properties, 0);
            g_ptr_array_add(properties, (gpointer)sp_table_find(table, "x"));
            g_ptr_array_add(properties, (gpointer)sp_table_find(table, "y"));
            return;
        }
        if (i == 0)
            sp_form_list_type(type, properties);
        for (guint j = properties->len; j-- > 0;) {
            const SpProperty *property = properties->pdata[j];

            if (!sp_form_accept_the_same(property, sp_type_find_property(type, property->name)))
                g_ptr_array_remove_index(properties, j);
        }
    }
}

static SpFormValue placed_value(const SpCatalog *catalog, const SpPlacement *placement,
                                const SpProperty *property)
{
    const char *text = sp_attributes_get(&placement->values, property->name);
    bool is_x = g_str_equal(property->name, "x");

    if (is_x || g_str_equal(property->name, "y")) {
        char buffer[SP_NUMBER_TEXT_SIZE];

        sp_number_format(is_x ? placement->position.x : placement->position.y, buffer);
        return (SpFormValue){ .text = g_strdup(buffer), .own = true };
    }
    if (text)
        return (SpFormValue){ g_strdup(text), g_strdup(_("Set on this object")), true, true };

    const SpType *type = sp_catalog_find_type(catalog, placement->type);
    return type ? sp_form_value_from_type(type, property) : (SpFormValue){ 0 };
}

static const char *reset_text(const SpPlacement *placement, const char *name)
{
    return placement->reset ? sp_element_get(placement->reset, name) : NULL;
}

static SpFormValue reset_value(const SpCatalog *catalog, const SpPlacement *placement,
                               const SpProperty *property)
{
    g_auto(SpFormValue) placed = placed_value(catalog, placement, property);
    const char *text = reset_text(placement, property->name);

    if (!text)
        return (SpFormValue){ g_steal_pointer(&placed.text), g_strdup(_("As placed")) };

    char *origin =
        g_strdup_printf(_("Set for a reset; placed with \"%s\""), placed.text ? placed.text : "");
    /* Only what differs is marked, though a stored state sets more. */
    return (SpFormValue){ g_strdup(text), origin, g_strcmp0(text, placed.text) != 0, true };
}

/* Whether the second, after the first, can tell nothing new. Once values are known to differ, it
 * matters only whether each is set. */
static bool adds_nothing(const SpPlacement *first, const SpPlacement *second, const char *name,
                         bool differ)
{
    const char *first_text = sp_attributes_get(&first->values, name);
    const char *second_text = sp_attributes_get(&second->values, name);

    return first->type == second->type && !reset_text(first, name) && !reset_text(second, name) &&
           (differ ? !first_text == !second_text : g_strcmp0(first_text, second_text) == 0);
}

static SpFormValue get(SpFormSource *source, const SpProperty *property)
{
    const PlacementSource *self = up_to_date(source);
    const char *name = g_intern_string(property->name);
    bool is_place = g_str_equal(name, "x") || g_str_equal(name, "y");
    bool is_set = g_hash_table_contains(self->set_names, name);
    const GPtrArray *placements = is_place || is_set ? self->present : self->examples;
    const SpCatalog *catalog = catalog_of(source);
    bool reset = self->state == SP_STATE_RESET;
    SpFormValue all = { 0 };

    for (guint i = 0; i < placements->len; i++) {
        if (i > 0 && is_place && !is_set && !all.text)
            break;
        if (i > 0 && !is_place &&
            adds_nothing(placements->pdata[i - 1], placements->pdata[i], name, !all.text))
            continue;

        SpFormValue one = reset ? reset_value(catalog, placements->pdata[i], property)
                                : placed_value(catalog, placements->pdata[i], property);

        if (i == 0) {
            all = one;
            continue;
        }
        if (g_strcmp0(all.text, one.text) != 0)
            g_clear_pointer(&all.text, g_free);
        if (g_strcmp0(all.origin, one.origin) != 0)
            g_clear_pointer(&all.origin, g_free);
        all.own |= one.own;
        all.revertible |= one.revertible;
        sp_form_value_clear(&one);
    }
    return all;
}

static bool set(SpFormSource *source, const SpProperty *property, const char *text,
                const char *step, GError **error)
{
    g_autoptr(GPtrArray) placements = g_ptr_array_copy(up_to_date(source)->present, NULL, NULL);
    SpPlacementState state = ((PlacementSource *)source)->state;
    g_autofree char *name =
        state == SP_STATE_RESET ? g_strdup_printf(_("%s for Reset"), step) : g_strdup(step);

    if (text && g_str_equal(property->name, "parent") &&
        !sp_check_parent(source->file->level, placements, text, error))
        return false;
    sp_form_source_do(source, name,
                      sp_edit_set_value(source->file, placements, state, property->name, text));
    return true;
}

static void clear(SpFormSource *source)
{
    PlacementSource *self = (PlacementSource *)source;

    g_ptr_array_unref(self->addresses);
    g_ptr_array_unref(self->ids);
    g_string_chunk_free(self->id_texts);
    g_ptr_array_unref(self->present);
    g_ptr_array_unref(self->examples);
    g_hash_table_unref(self->set_names);
}

SpFormSource *sp_placement_source_new(SpDocument *document, SpFile *file,
                                      const GPtrArray *placements, SpPlacementState state)
{
    static const SpFormSourceClass class = { list, get, set, common_type, clear };
    PlacementSource *self = sp_form_source_new(&class, sizeof *self, document, file);

    self->state = state;
    self->addresses = g_ptr_array_new();
    self->ids = g_ptr_array_new();
    self->id_texts = g_string_chunk_new(ID_CHUNK_SIZE);
    for (guint i = 0; i < placements->len; i++) {
        SpPlacement *placement = placements->pdata[i];

        g_ptr_array_add(self->addresses, placement);
        g_ptr_array_add(self->ids, g_string_chunk_insert(self->id_texts, placement->id));
    }
    self->present = g_ptr_array_copy(self->addresses, NULL, NULL);
    self->examples = g_ptr_array_new();
    self->set_names = g_hash_table_new(NULL, NULL);
    sum_up(self);
    return &self->base;
}
