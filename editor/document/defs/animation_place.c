/* Finding an animation and its parts. */
#include "document/defs/animation_draft.h"

#include "document/names.h"

GPtrArray *sp_element_list(const SpElement *parent, const char *name)
{
    GPtrArray *list = g_ptr_array_new();

    for (guint i = 0; i < parent->children->len; i++) {
        if (sp_element_is(parent->children->pdata[i], name))
            g_ptr_array_add(list, parent->children->pdata[i]);
    }
    return list;
}

SpValue sp_animation_setting(const SpElement *group, const SpElement *element, const char *name)
{
    const SpProperty *row = sp_table_find(sp_animations_table(), name);
    const SpElement *holders[] = { element, group };

    for (guint i = 0; i < G_N_ELEMENTS(holders); i++) {
        const char *text = holders[i] ? sp_element_get(holders[i], name) : NULL;
        SpValue value;

        if (text && sp_value_parse(row, text, &value, NULL) &&
            (!g_str_equal(name, "size") || (value.point.x >= 1 && value.point.y >= 1)))
            return value;
    }
    return sp_property_default(row);
}

void sp_animation_write(SpElement *element, const char *name, SpValue value)
{
    g_autofree char *text = sp_value_format(sp_table_find(sp_animations_table(), name), value);

    sp_element_set(element, name, text);
}

SpPoint sp_animation_step(const SpElement *group, const SpElement *element)
{
    SpPoint size = sp_animation_setting(group, element, "size").point;
    double pad = (double)sp_animation_setting(group, element, "pad").integer;

    return (SpPoint){ size.x + pad, size.y + pad };
}

const SpType *sp_animation_place_type(SpAnimationPlace place)
{
    if (!g_ptr_array_find((GPtrArray *)sp_project_files(place.project), place.file, NULL))
        return NULL;
    return sp_def_find_type(place.project, place.file, place.id);
}

const SpAnimation *sp_animation_place_find(SpAnimationPlace place)
{
    const SpType *type = place.name ? sp_animation_place_type(place) : NULL;

    return type ? sp_type_find_animation(type, place.name) : NULL;
}

const SpFrame *sp_animation_place_frame(SpAnimationPlace place)
{
    const SpAnimation *animation = sp_animation_place_find(place);

    return animation ? &animation->frames[MIN(place.frame, animation->frame_count - 1)] : NULL;
}

const SpArea *sp_animation_place_area(SpAnimationPlace place, const char *name)
{
    const SpFrame *frame = sp_animation_place_frame(place);

    for (guint i = 0; frame && i < frame->area_count; i++) {
        if (g_strcmp0(frame->areas[i].name, name) == 0)
            return &frame->areas[i];
    }
    return NULL;
}

const SpElement *sp_animation_place_element(SpAnimationPlace place, SpAnimationLevel level)
{
    const SpAnimation *animation = sp_animation_place_find(place);

    if (!animation || level == SP_ANIMATION_OWN)
        return animation ? animation->element : NULL;
    if (level == SP_ANIMATION_FRAME) {
        g_autoptr(GPtrArray) frames = sp_element_list(animation->element, "frame");

        return frames->len > 0 ? frames->pdata[MIN(place.frame, frames->len - 1)] : NULL;
    }

    g_autoptr(GPtrArray) groups = sp_element_list(animation->owner->element, "animations");
    for (guint i = 0; i < groups->len; i++) {
        SpElement *group = groups->pdata[i];

        if (g_ptr_array_find(group->children, animation->element, NULL))
            return group;
    }
    return NULL;
}

SpValue sp_animation_place_setting(SpAnimationPlace place, const char *name)
{
    return sp_animation_setting(sp_animation_place_element(place, SP_ANIMATION_SHARED),
                                sp_animation_place_element(place, SP_ANIMATION_OWN), name);
}

SpBox sp_animation_place_box(SpAnimationPlace place)
{
    const SpType *type = sp_animation_place_type(place);
    const SpAnimation *animation = sp_animation_place_find(place);

    if (animation && animation->has_box)
        return animation->box;
    return type ? type->defaults.box : (SpBox){ 0 };
}

SpAnimationLevel sp_animation_area_level(SpAnimationPlace place, const char *name)
{
    for (int level = SP_ANIMATION_FRAME; level >= SP_ANIMATION_SHARED; level--) {
        const SpElement *holder = sp_animation_place_element(place, (SpAnimationLevel)level);

        if (holder && sp_element_find(holder, "area", "name", name))
            return (SpAnimationLevel)level;
    }
    return SP_ANIMATION_OWN;
}

/* These names become parts of the names of events. */
static bool check_word(const char *name, GError **error)
{
    if (name[0] == '\0' || !sp_text_is_printable(name) || strpbrk(name, " \t"))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "a name is one word, such as “walk” or “big_sword”");
    return true;
}

bool sp_animation_check_name(SpAnimationPlace place, const char *name, GError **error)
{
    const SpType *type = sp_animation_place_type(place);
    const SpAnimation *taken = type ? sp_type_find_animation(type, name) : NULL;

    if (taken && taken->owner == type)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "there is already an animation named “%s”", name);
    return check_word(name, error);
}

bool sp_animation_check_area_name(SpAnimationPlace place, const char *name, GError **error)
{
    if (sp_animation_place_area(place, name))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "there is already an area named “%s”",
                       name);
    return check_word(name, error);
}
