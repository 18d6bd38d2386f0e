#include "refactor/walk.h"

#include "base/text.h"
#include "base/words.h"
#include "document/edits/edit_script.h"
#include "document/edits/edit_states.h"
#include "model/reader.h"

const SpProperty sp_type_property = { .name = "type", .type = SP_VALUE_TYPE };
const SpProperty sp_level_property = { .name = "level", .type = SP_VALUE_LEVEL };
const SpProperty sp_zone_property = { .name = "zone", .type = SP_VALUE_STRING };
const SpProperty sp_action_property = { .name = "action", .type = SP_VALUE_STRING };

static char *visit_value(const SpSite *site, const SpProperty *property, const char *text)
{
    if (property == NULL || text == NULL || site->visitor->value == NULL)
        return NULL;
    g_autofree char *bare = g_strstrip(g_strdup(text));
    char *changed = site->visitor->value(site, property, bare);

    if (changed != NULL)
        sp_site_change(site, "%s “%s” becomes “%s”", property->name, bare, changed);
    return changed;
}

static void visit_attribute(const SpSite *site, const SpProperty *property,
                            SpAttributes *attributes, const char *name)
{
    g_autofree char *changed = visit_value(site, property, sp_attributes_get(attributes, name));

    if (changed != NULL)
        sp_attributes_set(attributes, name, changed);
}

static void visit_values(const SpSite *site, SpAttributes *values)
{
    for (guint i = 0; i < values->count; i++) {
        const char *name = values->items[i].name;
        visit_attribute(site, sp_site_find_property(site, name), values, name);
    }
    if (site->visitor->values != NULL)
        site->visitor->values(site, values);
}

static void visit_handler(const SpSite *site, const SpElement *handler)
{
    for (guint i = 0; i < handler->children->len; i++) {
        SpElement *node = handler->children->pdata[i];
        SpSite inner = *site;
        inner.line = MAX(node->line, handler->line);

        char *code = node->kind == SP_NODE_TEXT ? sp_walk_lua(&inner, node->text) : NULL;
        if (code != NULL) {
            g_free(node->text);
            node->text = code;
        }
    }
}

static void visit_holder(const SpSite *site, SpElement *element, const SpProperty *setting)
{
    visit_attribute(site, setting, &element->attributes, setting->name);
    for (guint i = 0; i < element->children->len; i++) {
        SpElement *child = element->children->pdata[i];
        const char *name = sp_element_get(child, "name");
        SpSite inner = sp_site_at(site, child);

        if (sp_element_is(child, "var") && name != NULL)
            visit_attribute(&inner, sp_site_find_property(site, name), &child->attributes,
                            "default");
        else if (sp_element_is(child, "defaults") && !site->is_game)
            visit_values(&inner, &child->attributes);
        else if (sp_element_is(child, "on"))
            visit_handler(&inner, child);
    }
    if (site->visitor->holder != NULL)
        site->visitor->holder(site, element);
}

/* The placement as the visitor leaves it. */
static SpPlacement *visit_placement(const SpSite *site, const SpPlacement *placement)
{
    SpPlacement *version = sp_placement_copy(placement);
    g_autofree char *type = visit_value(site, &sp_type_property, placement->type);

    if (type != NULL)
        version->type = g_intern_string(type);
    visit_values(site, &version->values);
    if (version->reset != NULL) {
        g_autoptr(SpElement) maybe_shared = version->reset;
        g_autofree char *owner = g_strdup_printf(_("%s, when reset"), site->owner);
        SpSite inner = *site;

        inner.owner = owner;
        inner.is_reset = true;
        version->reset = sp_element_copy(maybe_shared);
        visit_values(&inner, &version->reset->attributes);
    }
    return version;
}

static void visit_level(SpSite site)
{
    SpFile *file = site.file;
    g_autoptr(GPtrArray) placements = sp_level_list_placements(file->level);
    g_autoptr(GPtrArray) changed = g_ptr_array_new();
    g_autoptr(GPtrArray) removed = g_ptr_array_new();
    GPtrArray *versions = g_ptr_array_new_with_free_func((GDestroyNotify)sp_placement_free);

    site.owner = _("the level");
    site.line = file->level->line;
    g_autofree char *next =
        visit_value(&site, sp_table_find(sp_level_table(), "next"), file->level->settings.next);
    if (next != NULL)
        g_ptr_array_add(site.plan->edits, sp_edit_set_level_setting(file, "next", next));

    for (guint i = 0; i < placements->len; i++) {
        SpPlacement *placement = placements->pdata[i];
        char x[SP_NUMBER_TEXT_SIZE], y[SP_NUMBER_TEXT_SIZE];
        g_autofree char *owner = g_strdup_printf(_("%s at %s,%s"), placement->type,
                                                 sp_number_format(placement->position.x, x),
                                                 sp_number_format(placement->position.y, y));
        SpSite inner = site;

        inner.owner = owner;
        inner.line = placement->line;
        inner.type = sp_site_find_type(&site, placement->type);
        if (inner.type == NULL && g_strcmp0(placement->type, site.visitor->word) == 0 &&
            file->kind == SP_FILE_PREFAB)
            sp_site_mention(&inner, "several zones have a Def of this name");
        if (site.visitor->removes != NULL && site.visitor->removes(&inner)) {
            g_ptr_array_add(removed, placement);
            continue;
        }

        SpPlacement *version = visit_placement(&inner, placement);
        if (sp_placement_same_state(version, placement)) {
            sp_placement_free(version);
        } else {
            g_ptr_array_add(changed, placement);
            g_ptr_array_add(versions, version);
        }
    }
    g_ptr_array_add(site.plan->edits, sp_edit_set_states(file, changed, versions));
    if (removed->len > 0)
        g_ptr_array_add(site.plan->edits, sp_edit_remove_placements(file, removed));
}

static void visit_script(SpSite site)
{
    site.line = 1;
    g_autofree char *code = sp_walk_lua(&site, site.file->text);

    if (code != NULL)
        g_ptr_array_add(site.plan->edits, sp_edit_set_script(site.file, code));
}

static void visit_game(SpSite site)
{
    site.owner = _("the game");
    site.is_game = true;
    site.line = site.file->root->line;
    visit_holder(&site, sp_plan_root(site.plan, site.file),
                 sp_table_find(sp_game_table(), "start"));
}

static void visit_variables(const SpSite *site, const SpElement *parent)
{
    SP_FOR_CHILDREN (child, parent, "vars") {
        SpSite inner = sp_site_at(site, child);
        visit_values(&inner, (SpAttributes *)&child->attributes);
    }
}

/* What a save remembers of one level's placements. */
static void visit_saved_level(const SpSite *site, SpElement *element)
{
    const char *name = sp_element_get(element, "name");
    const SpFile *file = name != NULL ? sp_project_find_level(site->plan->project, name) : NULL;
    SpSite inner = sp_site_at(site, element);

    visit_attribute(&inner, &sp_level_property, &element->attributes, "name");
    if (file == NULL || file->level == NULL)
        return;
    SP_FOR_CHILDREN (record, element, "object") {
        const char *id = sp_element_get(record, "id");
        const char *became = sp_element_get(record, "type");
        const SpPlacement *placement = id != NULL ? sp_level_find(file->level, id) : NULL;
        if (placement == NULL)
            continue;

        inner = sp_site_at(site, record);
        inner.is_game = false;
        inner.type = sp_catalog_find_type(sp_project_catalog(site->plan->project, file->name),
                                          became != NULL ? became : placement->type);
        visit_variables(&inner, record);
        visit_attribute(&inner, &sp_type_property, (SpAttributes *)&record->attributes, "type");
    }
}

/* A replay's <progress>, and each <save> of its <slots>. */
static void visit_saves(const SpSite *site, const SpElement *parent)
{
    for (guint i = 0; i < parent->children->len; i++) {
        SpElement *child = parent->children->pdata[i];
        SpSite inner = sp_site_at(site, child);

        if (sp_element_is(child, "slots") || sp_element_is(child, "slot"))
            visit_saves(site, child);
        if (!sp_element_is(child, "progress") && !sp_element_is(child, "save"))
            continue;
        visit_attribute(&inner, &sp_level_property, &child->attributes, "level");
        visit_variables(site, child);
        SP_FOR_CHILDREN (level, child, "level")
            visit_saved_level(site, (SpElement *)level);
    }
}

static void visit_replay(SpSite site)
{
    SpElement *root = sp_plan_root(site.plan, site.file);

    site.owner = _("the replay");
    site.line = root->line;
    visit_attribute(&site, &sp_level_property, &root->attributes, "level");
    visit_attribute(&site, &sp_level_property, &root->attributes, "last_level");
    site.is_game = true;
    visit_variables(&site, root);
    visit_saves(&site, root);
}

/* Only a plan about its own variables has business with more than its values. */
static void visit_tileset(SpSite site)
{
    SpVisitor only_values = *site.visitor;
    SpElement *root = sp_plan_root(site.plan, site.file);

    only_values.is_field = false;
    only_values.holder = NULL;
    only_values.values = NULL;
    if (site.file != site.plan->tileset)
        site.visitor = &only_values;
    site.owner = site.file->name;
    site.line = root->line;
    visit_holder(&site, root, sp_table_find(sp_tileset_table(), "image"));
    for (guint i = 0; i < root->children->len; i++) {
        SpElement *child = root->children->pdata[i];
        const char *number = sp_element_get(child, "number");
        if (!sp_element_is(child, "tile") || number == NULL)
            continue;
        g_autofree char *owner = g_strdup_printf(_("tile %s"), number);
        SpSite inner = sp_site_at(&site, child);

        inner.owner = owner;
        visit_values(&inner, &child->attributes);
    }
}

static bool has_tile_variables(const SpFile *file)
{
    return file->kind == SP_FILE_TILESET && file->root != NULL &&
           sp_children_count(file->root, "var") > 0;
}

void sp_walk_project(SpPlan *plan, const SpVisitor *visitor)
{
    const GPtrArray *files = sp_project_files(plan->project);

    if (plan->refusal != NULL)
        return;
    for (guint i = 0; i < plan->types->len; i++) {
        const SpType *type = plan->types->pdata[i];
        SpSite site = { plan,     visitor, sp_plan_file_of(plan, type), type->element->line,
                        type->id, type };
        visit_holder(&site, sp_plan_def(plan, type), sp_table_find(sp_def_table(), "prototype"));
    }
    for (guint i = 0; i < files->len; i++) {
        SpSite site = { plan, visitor, files->pdata[i] };

        if (site.file->builtin)
            continue;
        if (site.file->level != NULL)
            visit_level(site);
        else if (site.file->text != NULL)
            visit_script(site);
        else if (site.file->kind == SP_FILE_GAME && site.file->root != NULL)
            visit_game(site);
        else if (site.file->kind == SP_FILE_REPLAY && site.file->root != NULL)
            visit_replay(site);
        else if (has_tile_variables(site.file))
            visit_tileset(site);
    }
}
