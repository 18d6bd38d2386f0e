/* Renaming an animation in the Def that first declares it and in its heirs. */
#include "base/words.h"
#include "refactor/refactor.h"
#include "refactor/walk.h"

#include <string.h>

#define USUAL "idle" /* what a Def starts in, unless it says otherwise */

typedef struct {
    const SpType *root;
    const char *old_name, *name;
    const char *old_event, *event;
    bool needs_default; /* some Def starts in it only because of its name */
} Rename;

static char *rename_value(const SpSite *site, const SpProperty *property, const char *text)
{
    const Rename *rename = site->visitor->data;
    bool is_it = property->type == SP_VALUE_ANIMATION && g_str_equal(text, rename->old_name) &&
                 sp_type_descends_from(site->type, rename->root);

    return is_it ? g_strdup(rename->name) : NULL;
}

static void rename_elements(const SpSite *site, const SpElement *parent)
{
    const Rename *rename = site->visitor->data;

    for (guint i = 0; i < parent->children->len; i++) {
        SpElement *child = parent->children->pdata[i];
        SpSite inner = sp_site_at(site, child);

        if (sp_element_is(child, "animations")) {
            rename_elements(site, child);
        } else if (sp_element_is(child, "animation") &&
                   g_strcmp0(sp_element_get(child, "name"), rename->old_name) == 0) {
            sp_site_change(&inner, "the animation “%s” becomes “%s”", rename->old_name,
                           rename->name);
            sp_element_set(child, "name", rename->name);
        } else if (sp_element_is(child, "on") &&
                   g_strcmp0(sp_element_get(child, "event"), rename->old_event) == 0) {
            if (sp_type_find_handler(site->type, rename->event) != NULL)
                sp_plan_refuse(site->plan, "%s already handles %s", site->owner, rename->event);
            sp_site_change(&inner, "the handler %s becomes %s", rename->old_event, rename->event);
            sp_element_set(child, "event", rename->event);
        }
    }
}

static void rename_in_def(const SpSite *site, SpElement *def)
{
    Rename *rename = site->visitor->data;
    const SpType *type = site->type;

    if (!sp_type_descends_from(type, rename->root))
        return;
    if (sp_type_find_animation(type, rename->name) != NULL)
        sp_plan_refuse(site->plan, "%s already has an animation “%s”", type->id, rename->name);
    if (!type->sets_animation && g_strcmp0(type->first_animation, rename->old_name) != 0 &&
        g_str_equal(rename->old_name, USUAL))
        rename->needs_default = true;
    else if (!type->sets_animation && g_str_equal(rename->name, USUAL) &&
             !g_str_equal(type->defaults.animation, rename->old_name))
        sp_site_mention(site, "it will start in “%s” instead of “%s”", USUAL,
                        type->defaults.animation);
    rename_elements(site, def);
}

/* Prototypes serve other Defs too, so they stay as they are. */
static void list_prototypes(SpPlan *plan, const Rename *rename)
{
    g_autofree char *quoted = g_strdup_printf("\"%s\"", rename->old_name);
    SpSource source = { rename->root->path, rename->root->element->line };

    for (const SpType *type = rename->root->prototype; type != NULL; type = type->prototype) {
        for (guint i = 0; i < type->handlers->len; i++) {
            const SpHandler *handler = type->handlers->pdata[i];
            if (handler->owner == type && (g_str_equal(handler->event, rename->old_event) ||
                                           (type->builtin && strstr(handler->code, quoted))))
                sp_plan_note(plan->mentions, source, "its prototype %s looks for “%s” by name",
                             type->id, rename->old_name);
        }
    }
}

static void keep_start(SpPlan *plan, const Rename *rename)
{
    SpElement *def = sp_plan_def(plan, rename->root);
    SpElement *defaults = sp_def_ensure_defaults(def);

    if (sp_element_get(defaults, "animation") != NULL)
        return;
    sp_element_set(defaults, "animation", rename->name);
    sp_plan_note(plan->changes, (SpSource){ rename->root->path, def->line },
                 "%s: animation is set to “%s”, so that it starts as before", rename->root->id,
                 rename->name);
}

static const SpType *find_first_owner(const SpType *type, const char *name)
{
    const SpType *owner = NULL;

    for (; type != NULL && !type->builtin; type = type->prototype) {
        const SpAnimation *animation = sp_type_find_animation(type, name);
        if (animation != NULL && animation->owner == type)
            owner = type;
    }
    return owner;
}

static char *end_event(const char *animation)
{
    g_autofree char *event = g_strdup_printf("end_%s_anim", animation);

    return g_ascii_strdown(event, -1);
}

SpPlan *sp_plan_rename_animation(SpDocument *document, const SpType *type, const char *animation,
                                 const char *name, GError **error)
{
    SpPlan *plan = sp_plan_new(document, _("Rename animation"));
    g_autofree char *old_event = end_event(animation);
    g_autofree char *event = end_event(name);
    Rename rename = { find_first_owner(type, animation), animation, name, old_event, event };

    if (rename.root == NULL)
        sp_plan_refuse(plan, "%s has no animation “%s” that can be changed", type->id, animation);
    if (rename.root == NULL || g_str_equal(animation, name) || !sp_plan_check_word(plan, name))
        return sp_plan_finish(plan, error);
    if (strpbrk(name, G_CSET_A_2_Z) != NULL)
        sp_plan_refuse(plan, "use lower case, as the name becomes part of an event's");
    sp_walk_project(plan, &(SpVisitor){ .word = animation,
                                        .data = &rename,
                                        .value = rename_value,
                                        .holder = rename_in_def });
    sp_walk_project(plan, &(SpVisitor){ .word = old_event });
    list_prototypes(plan, &rename);
    if (rename.needs_default)
        keep_start(plan, &rename);
    return sp_plan_finish(plan, error);
}
