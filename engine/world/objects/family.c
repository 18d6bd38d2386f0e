#include "world/objects/family.h"

SpObject *sp_family_parent(const SpWorld *world, const SpObject *object)
{
    return sp_world_object(world, object->properties.parent.handle);
}

static void leave_parent(SpWorld *world, SpObject *child)
{
    SpObject *parent = sp_family_parent(world, child);
    if (child->previous_sibling != NULL)
        child->previous_sibling->next_sibling = child->next_sibling;
    else if (parent != NULL)
        parent->first_child = child->next_sibling;
    if (child->next_sibling != NULL)
        child->next_sibling->previous_sibling = child->previous_sibling;
    child->next_sibling = NULL;
    child->previous_sibling = NULL;
    child->properties.parent = (SpReference){ .id = "" };
}

static bool descends_from(SpWorld *world, const SpObject *object, const SpObject *ancestor)
{
    if (ancestor->first_child == NULL)
        return object == ancestor;
    for (; object != NULL; object = sp_family_parent(world, object)) {
        sp_budget_spend(&world->budget, 1);
        if (object == ancestor)
            return true;
    }
    return false;
}

bool sp_family_set_parent(SpWorld *world, SpObject *child, SpObject *parent)
{
    if (descends_from(world, parent, child))
        return false;
    leave_parent(world, child);
    if (parent == NULL || parent->properties.killed || child->properties.killed)
        return true;

    child->properties.parent.handle = parent->handle;
    child->next_sibling = parent->first_child;
    if (child->next_sibling != NULL)
        child->next_sibling->previous_sibling = child;
    parent->first_child = child;
    return true;
}

guint sp_family_find_children(SpWorld *world, const SpObject *parent)
{
    guint first = world->found.count;
    for (SpObject *child = parent->first_child; child != NULL; child = child->next_sibling)
        sp_list_push(world, &world->found, child);
    sp_budget_spend(&world->budget, (int64_t)(world->found.count - first) * 8);
    sp_list_sort(&world->found, first, sp_compare_ages);
    return first;
}
