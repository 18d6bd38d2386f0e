/* Links each type to its prototype, and builds them in an order that inheritance allows. */
#include "base/room.h"
#include "model/catalog_build.h"
#include "model/defs/type_build.h"
#include "model/hint.h"

/* A hint searches every Def, so a project with countless faults gets hints for the first only. */
#define MOST_HINTS 100

/* An heir that declares a variable copies all the others, so a chain's cost grows with its square.
 */
#define MOST_INHERITED_VARIABLES 1024

typedef enum {
    UNSEEN,
    WAITING, /* in the chain that is being followed */
    BUILT,
} Progress;

typedef struct {
    const SpCatalog *catalog;
    GPtrArray *memory;
    SpProblems *problems;
    Progress *progress; /* by each type's index */
} Builder;

static SpReader reader_for(const Builder *builder, const SpType *type)
{
    return (SpReader){ type->path, builder->problems, builder->memory };
}

static void link_prototype(const Builder *builder, SpType *type)
{
    const char *text = sp_element_get(type->element, "prototype");
    SpValue id;

    if (text == NULL || !sp_value_parse(sp_def_table().rows, text, &id, NULL) || id.text[0] == '\0')
        return;
    type->prototype = sp_catalog_find_type(builder->catalog, id.text);
    if (type->prototype != NULL)
        return;

    const SpProblem *damage = sp_catalog_find_damage(builder->catalog, SP_FILE_DEF, id.text);
    if (damage != NULL) {
        type->fault = damage;
        return;
    }

    const GPtrArray *types = sp_catalog_types(builder->catalog);
    SpSuggestion suggestion = { .wanted = id.text };
    for (guint i = 0; builder->problems->len < MOST_HINTS && i < types->len; i++) {
        const SpType *other = types->pdata[i];
        if (other != type)
            sp_suggestion_offer(&suggestion, other->id);
    }

    SpReader reader = reader_for(builder, type);
    g_autofree char *hint = sp_hint_text(&suggestion);
    const SpProblem *problem = sp_reader_error(
        &reader, type->element, "the prototype \"%s\" of %s is not a Def that it can see%s",
        id.text, type->id, hint);
    if (type->fault == NULL)
        type->fault = problem;
}

/* The chain's end, from `start` on, is a cycle. Its members are left with no prototype. */
static void break_cycle(const Builder *builder, const GPtrArray *chain, const SpType *start)
{
    g_autoptr(GString) members = g_string_new(NULL);
    guint first = 0;

    g_ptr_array_find((GPtrArray *)chain, start, &first);
    for (guint i = first; i < chain->len; i++) {
        const SpType *member = chain->pdata[i];
        g_string_append_printf(members, "%s -> ", member->id);
    }

    SpReader reader = reader_for(builder, start);
    const SpProblem *problem =
        sp_reader_error(&reader, start->element,
                        "prototypes form a cycle: %s%s; give one of them another prototype",
                        members->str, start->id);
    for (guint i = first; i < chain->len; i++) {
        SpType *member = chain->pdata[i];
        member->prototype = NULL;
        member->fault = problem;
    }
}

/* A Def that would inherit too much is left with no prototype. */
static void limit_inheritance(const SpReader *reader, SpType *type)
{
    const SpType *prototype = type->prototype;
    if (prototype == NULL)
        return;

    bool is_too_much = prototype->variables->len > MOST_INHERITED_VARIABLES;
    if (!is_too_much && sp_has_room(0))
        return;
    if (prototype->fault != NULL)
        type->fault = prototype->fault;
    else if (is_too_much)
        type->fault =
            sp_reader_error(reader, type->element,
                            "%s would inherit %u variables, but a Def can inherit at most %d",
                            type->id, prototype->variables->len, MOST_INHERITED_VARIABLES);
    else
        type->fault = sp_reader_error(reader, type->element,
                                      "there is not enough memory for what %s inherits", type->id);
    type->prototype = NULL;
}

bool sp_catalog_lacks_ancestor(const SpCatalog *catalog, const SpType *type)
{
    if (type->fault == NULL)
        return false;
    while (type->prototype != NULL)
        type = type->prototype;

    const char *id = sp_element_get(type->element, "prototype");
    return id != NULL && sp_catalog_find_damage(catalog, SP_FILE_DEF, id) != NULL;
}

static void build_with_prototypes(const Builder *builder, SpType *type)
{
    g_autoptr(GPtrArray) chain = g_ptr_array_new();

    for (; type != NULL && builder->progress[type->index] == UNSEEN;
         type = (SpType *)type->prototype) {
        builder->progress[type->index] = WAITING;
        link_prototype(builder, type);
        g_ptr_array_add(chain, type);
    }
    if (type != NULL && builder->progress[type->index] == WAITING)
        break_cycle(builder, chain, type);

    for (guint i = chain->len; i-- > 0;) {
        SpType *next = chain->pdata[i];
        SpReader reader = reader_for(builder, next);

        limit_inheritance(&reader, next);
        guint known = builder->problems->len;
        sp_type_build(next, &reader, builder->catalog);
        /* Its fault is inherited, and any others may only follow from that. */
        if (builder->problems->len > known && sp_catalog_lacks_ancestor(builder->catalog, next))
            g_ptr_array_set_size(builder->problems, (int)known);
        builder->progress[next->index] = BUILT;
    }
}

void sp_catalog_build_types(const SpCatalog *catalog, GPtrArray *memory, SpProblems *problems)
{
    const GPtrArray *types = sp_catalog_types(catalog);
    g_autofree Progress *progress = g_new0(Progress, types->len);
    Builder builder = { catalog, memory, problems, progress };

    for (guint i = 0; i < types->len; i++)
        build_with_prototypes(&builder, types->pdata[i]);
}
