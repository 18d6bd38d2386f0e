/* Renaming, copying, moving, nesting and deleting Defs. */
#include "refactor/refactor.h"

#include "base/words.h"
#include "document/levels/level_steps.h"
#include "document/names.h"
#include "refactor/walk.h"

#include <string.h>

typedef struct {
    const SpType *type;
    const char *id;            /* the one that it gets */
    const SpFile *destination; /* only its scope counts */
    bool remove_placements;
} Subject;

/* Whether `type`, which may be NULL, is `outer` or nested in it. */
static bool is_within(const SpType *type, const SpType *outer)
{
    size_t length = strlen(outer->id);

    return type != NULL && g_str_equal(type->path, outer->path) &&
           strncmp(type->id, outer->id, length) == 0 &&
           (type->id[length] == '\0' || type->id[length] == '.');
}

static bool is_nested(const SpPlan *plan, const SpType *type)
{
    return sp_plan_file_of(plan, type)->root != type->element;
}

static const char *short_id(const SpPlan *plan, const SpType *type)
{
    return is_nested(plan, type) ? sp_element_get(type->element, "id") : type->id;
}

static bool check_own(SpPlan *plan, const SpType *type)
{
    if (type->builtin)
        return sp_plan_refuse(plan, "“%s” is built in, and cannot be changed", type->id);
    return plan->refusal == NULL;
}

static bool refers_to(const SpSite *site, const SpProperty *property, const char *text)
{
    const Subject *subject = site->visitor->data;

    return property->type == SP_VALUE_TYPE &&
           is_within(sp_site_find_type(site, text), subject->type);
}

static bool is_inside_subject(const SpSite *site)
{
    const Subject *subject = site->visitor->data;

    return site->file->kind == SP_FILE_DEF && site->code == NULL &&
           is_within(site->type, subject->type);
}

static char *follow(const SpSite *site, const SpProperty *property, const char *text)
{
    const Subject *subject = site->visitor->data;

    if (!refers_to(site, property, text))
        return NULL;
    if (!is_inside_subject(site) && site->file->kind != SP_FILE_PREFAB &&
        sp_file_is_seen_from(sp_plan_file_of(site->plan, subject->type), sp_site_scope(site)) &&
        !sp_file_is_seen_from(subject->destination, sp_site_scope(site))) {
        if (site->file->kind == SP_FILE_LEVEL || g_str_equal(property->name, "prototype"))
            sp_plan_refuse(site->plan, "%s uses “%s”, and would not see it there", site->file->path,
                           text);
        sp_site_mention(site, "%s “%s” is not seen everywhere any more", property->name, text);
    }
    if (g_str_equal(subject->id, subject->type->id))
        return NULL;
    return g_strconcat(subject->id, text + strlen(subject->type->id), NULL);
}

/* Refuses if a level could see two Defs of one id, or a Def would lose sight of its prototype. */
static void check_destination(SpPlan *plan, const Subject *subject)
{
    for (guint i = 0; i < plan->types->len; i++) {
        const SpType *other = plan->types->pdata[i];
        const SpFile *file = sp_plan_file_of(plan, other);
        const SpType *prototype = other->prototype;

        if (is_within(other, subject->type)) {
            if (prototype != NULL && !prototype->builtin && !is_within(prototype, subject->type) &&
                !sp_file_is_seen_from(sp_plan_file_of(plan, prototype),
                                      subject->destination->scope))
                sp_plan_refuse(plan, "“%s” would not see its prototype “%s” there", other->id,
                               prototype->id);
        } else if (g_str_equal(other->id, subject->id) &&
                   (sp_file_is_seen_from(file, subject->destination->scope) ||
                    sp_file_is_seen_from(subject->destination, file->scope))) {
            sp_plan_refuse(plan, "there is already a Def “%s”, in %s", other->id, other->path);
        }
    }
}

/* Makes all that names the Def follow it. Returns its changeable element, or NULL if refused. */
static SpElement *relocate(SpPlan *plan, const SpType *type, const char *id,
                           const SpFile *destination)
{
    Subject subject = { type, id, destination };
    bool is_seen_alike = g_str_equal(id, type->id) &&
                         sp_file_is_seen_from(destination, sp_plan_file_of(plan, type)->scope);

    check_destination(plan, &subject);
    sp_walk_project(
        plan,
        &(SpVisitor){ .word = is_seen_alike ? NULL : type->id, .data = &subject, .value = follow });
    if (plan->refusal != NULL)
        return NULL;
    if (!g_str_equal(id, type->id))
        sp_plan_note(plan->changes, (SpSource){ type->path, type->element->line },
                     "the Def “%s” becomes “%s”", type->id, id);
    return sp_plan_def(plan, type);
}

static void check_path(SpPlan *plan, const char *path)
{
    if (plan->refusal == NULL)
        sp_levels_check_path(plan->document, path, &plan->refusal);
}

static bool remove_descendant(SpElement *element, SpElement *wanted)
{
    for (guint i = 0; i < element->children->len; i++) {
        if (element->children->pdata[i] == wanted) {
            sp_element_remove(element, wanted);
            return true;
        }
        if (remove_descendant(element->children->pdata[i], wanted))
            return true;
    }
    return false;
}

/* Takes the Def out of its parent, or its file out of the project. */
static void detach(SpPlan *plan, const SpType *type, SpElement *def)
{
    SpFile *file = sp_plan_file_of(plan, type);

    if (is_nested(plan, type)) {
        remove_descendant(sp_plan_root(plan, file), def);
        return;
    }
    sp_plan_note(plan->changes, (SpSource){ file->path, 0 }, "the file is deleted");
    g_hash_table_remove(plan->roots, file);
    g_ptr_array_add(plan->edits, sp_edit_remove_file(file));
}

static char *sibling_id(const SpPlan *plan, const SpType *type, const char *name)
{
    int prefix = (int)(strlen(type->id) - strlen(short_id(plan, type)));

    return g_strdup_printf("%.*s%s", prefix, type->id, name);
}

SpElement *sp_refactor_copy_def(SpDocument *document, const SpType *type, const char *name)
{
    g_autoptr(SpPlan) plan = sp_plan_new(document, _("Duplicate Def"));
    g_autofree char *id = sibling_id(plan, type, name);
    Subject subject = { type, id, sp_plan_file_of(plan, type) };

    /* Only this Def's part of the plan is used, so an unreadable file is no obstacle. */
    g_clear_error(&plan->refusal);
    sp_walk_project(plan, &(SpVisitor){ .word = type->id, .data = &subject, .value = follow });
    return sp_element_copy(sp_plan_def(plan, type));
}

static void rename_def(SpPlan *plan, const SpType *type, const char *name)
{
    SpFile *file = sp_plan_file_of(plan, type);
    g_autofree char *id = sibling_id(plan, type, name);
    g_autofree char *folder = g_path_get_dirname(file->path);
    g_autofree char *path = g_strdup_printf("%s/%s.xml", folder, name);

    if (g_str_equal(id, "builtin"))
        sp_plan_refuse(plan, "the name “builtin” is kept for the engine's Defs");
    SpElement *def = relocate(plan, type, id, file);
    if (def == NULL)
        return;
    if (sp_element_get(def, "id") != NULL)
        sp_element_set(def, "id", name);
    if (!is_nested(plan, type)) {
        check_path(plan, path);
        sp_plan_move_file(plan, file, path);
    }
}

SpPlan *sp_plan_rename_def(SpDocument *document, const SpType *type, const char *name,
                           GError **error)
{
    SpPlan *plan = sp_plan_new(document, _("Rename Def"));

    if (check_own(plan, type) && !g_str_equal(short_id(plan, type), name) &&
        sp_plan_check_word(plan, name))
        rename_def(plan, type, name);
    return sp_plan_finish(plan, error);
}

/* Takes `destination`, a file with no contents. */
static void move_def(SpPlan *plan, const SpType *type, SpFile *destination)
{
    SpElement *def = relocate(plan, type, destination->name, destination);

    check_path(plan, destination->path);
    if (plan->refusal == NULL && is_nested(plan, type)) {
        destination->root = sp_element_new("object-def");
        sp_element_set(destination->root, "format", G_STRINGIFY(SP_FORMAT_VERSION));
        sp_attributes_set_all(&destination->root->attributes, &def->attributes);
        g_ptr_array_extend_and_steal(destination->root->children, sp_nodes_copy(def->children));
        sp_plan_note(plan->changes, (SpSource){ destination->path, 0 }, "the file is made");
        g_ptr_array_add(plan->edits, sp_edit_add_file(destination));
        plan->new_path = g_intern_string(destination->path);
        plan->new_id = g_intern_string(destination->name);
        detach(plan, type, def);
        return;
    }
    if (plan->refusal == NULL)
        sp_plan_move_file(plan, sp_plan_file_of(plan, type), destination->path);
    sp_file_free(destination);
}

SpPlan *sp_plan_move_def(SpDocument *document, const SpType *type, const char *folder,
                         GError **error)
{
    SpPlan *plan = sp_plan_new(document, _("Move Def"));

    if (!check_own(plan, type))
        return sp_plan_finish(plan, error);
    g_autofree char *name = g_strconcat(short_id(plan, type), ".xml", NULL);
    g_autofree char *path = g_build_path("/", folder, name, NULL);
    SpFile *destination = sp_file_new(path);

    if (destination == NULL || destination->kind != SP_FILE_DEF || destination->builtin ||
        strstr(path, "//") != NULL || strchr(path, '\\') != NULL || !sp_text_is_printable(path))
        sp_plan_refuse(plan,
                       "“%s” is no folder for Defs; use one like objects/enemies or "
                       "levels/forest/objects",
                       folder);
    else if (!g_str_equal(path, type->path) || is_nested(plan, type))
        move_def(plan, type, g_steal_pointer(&destination));
    sp_file_free(destination);
    return sp_plan_finish(plan, error);
}

static void add_nodes(SpElement *element, const GPtrArray *nodes)
{
    if (nodes != NULL)
        g_ptr_array_extend_and_steal(element->children, sp_nodes_copy(nodes));
}

static void nest_def(SpPlan *plan, const SpType *type, const SpType *parent)
{
    g_autofree char *id = g_strconcat(parent->id, ".", short_id(plan, type), NULL);
    SpElement *def =
        g_str_equal(id, type->id) ? NULL : relocate(plan, type, id, sp_plan_file_of(plan, parent));

    if (def == NULL)
        return;
    SpElement *nested = sp_element_add(sp_plan_def(plan, parent), "object-def");
    sp_element_set(nested, "id", short_id(plan, type));
    sp_attributes_set_all(&nested->attributes, &def->attributes);
    sp_element_set(nested, "id", short_id(plan, type));
    sp_element_set(nested, "format", NULL);
    add_nodes(nested, def->before);
    add_nodes(nested, def->children);
    add_nodes(nested, def->after);
    sp_plan_note(plan->changes, (SpSource){ parent->path, 0 }, "“%s” takes in “%s”", parent->id,
                 type->id);
    plan->new_path = g_intern_string(parent->path);
    plan->new_id = g_intern_string(id);
    detach(plan, type, def);
}

SpPlan *sp_plan_nest_def(SpDocument *document, const SpType *type, const SpType *parent,
                         GError **error)
{
    SpPlan *plan = sp_plan_new(document, _("Nest Def"));

    if (is_within(parent, type))
        sp_plan_refuse(plan, "a Def cannot be nested in itself");
    if (check_own(plan, type) && check_own(plan, parent))
        nest_def(plan, type, parent);
    return sp_plan_finish(plan, error);
}

static char *list_use(const SpSite *site, const SpProperty *property, const char *text)
{
    const Subject *subject = site->visitor->data;
    bool goes_too = site->file->root == subject->type->element || is_inside_subject(site);

    if (!goes_too && refers_to(site, property, text))
        sp_site_mention(site, "its %s “%s” will be missing", property->name, text);
    return NULL;
}

static bool removes_placement(const SpSite *site)
{
    const Subject *subject = site->visitor->data;

    if (!subject->remove_placements || !is_within(site->type, subject->type))
        return false;
    sp_site_change(site, "it is removed");
    return true;
}

SpPlan *sp_plan_delete_def(SpDocument *document, const SpType *type, bool remove_placements,
                           GError **error)
{
    SpPlan *plan = sp_plan_new(document, _("Delete Def"));
    Subject subject = { .type = type, .remove_placements = remove_placements };

    if (!check_own(plan, type))
        return sp_plan_finish(plan, error);
    sp_walk_project(plan, &(SpVisitor){ .word = type->id,
                                        .data = &subject,
                                        .value = list_use,
                                        .removes = removes_placement });
    for (guint i = 0; i < plan->types->len; i++) {
        const SpType *inner = plan->types->pdata[i];
        if (is_within(inner, type))
            sp_plan_note(plan->changes, (SpSource){ inner->path, inner->element->line },
                         "the Def “%s” is deleted", inner->id);
    }
    detach(plan, type, sp_plan_def(plan, type));
    return sp_plan_finish(plan, error);
}
