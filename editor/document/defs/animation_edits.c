/* Adding and removing animations, and their settings. */
#include "document/defs/animation_draft.h"

#include <math.h>

static const char *const sheet_settings[] = { "image", "size", "pad", "origin", NULL };

/* A group of the Def that shares just what `inherited` does. */
static SpElement *adopt_group(SpElement *def, const SpElement *inherited)
{
    g_autoptr(GPtrArray) groups = sp_element_list(def, "animations");
    g_autoptr(GPtrArray) areas = sp_element_list(inherited, "area");

    for (guint i = 0; areas->len == 0 && i < groups->len; i++) {
        SpElement *group = groups->pdata[i];

        if (sp_attributes_equal(&group->attributes, &inherited->attributes) &&
            !sp_element_find(group, "area", NULL, NULL))
            return group;
    }

    SpElement *group = sp_element_add(def, "animations");
    sp_attributes_set_all(&group->attributes, &inherited->attributes);
    for (guint i = 0; i < areas->len; i++)
        g_ptr_array_add(group->children, sp_element_copy(areas->pdata[i]));
    return group;
}

/* The group in which the animation at `place` stands, or would stand if it were the Def's own. */
static SpElement *open_group(SpDefDraft *def, SpAnimationPlace place)
{
    const SpType *type = sp_animation_place_type(place);
    const SpElement *group = sp_animation_place_element(place, SP_ANIMATION_SHARED);
    SpElement *own = group ? sp_element_find_counterpart(type->element, def->element, group)
                           : sp_element_find(def->element, "animations", NULL, NULL);

    if (own)
        return own;
    return group ? adopt_group(def->element, group) : sp_element_add(def->element, "animations");
}

static SpElement *add_copy(SpElement *group, const SpElement *animation)
{
    SpElement *copy = sp_element_copy(animation);

    g_ptr_array_add(group->children, copy);
    return copy;
}

static bool begin_def(SpDefDraft *def, SpAnimationPlace place)
{
    if (!sp_animation_place_type(place))
        return false;
    *def = sp_def_draft_begin(place.file, place.id);
    if (!def->element)
        sp_def_draft_clear(def);
    return def->element != NULL;
}

/* A Def starts with the first animation that it declares, which overriding must not change. */
static void keep_starting_animation(SpElement *def, const SpType *type, const char *overridden)
{
    const char *starting = type->defaults.animation;
    SpElement *defaults = sp_element_find(def, "defaults", NULL, NULL);

    if (!type->sets_animation && !g_str_equal(starting, "idle") &&
        !g_str_equal(starting, overridden) && !g_str_has_prefix(overridden, SP_PLACEHOLDER) &&
        sp_type_find_animation(type, starting)->owner != type)
        sp_element_set(defaults ? defaults : sp_element_add(def, "defaults"), "animation",
                       starting);
}

bool sp_animation_draft_begin(SpAnimationDraft *draft, SpAnimationPlace place)
{
    const SpType *type = sp_animation_place_type(place);
    const SpAnimation *animation = sp_animation_place_find(place);

    if (!animation || !begin_def(&draft->def, place))
        return false;
    draft->animation = animation;
    draft->frame = MIN(place.frame, animation->frame_count - 1);
    draft->group = open_group(&draft->def, place);
    if (animation->owner == type) {
        draft->element =
            sp_element_find_counterpart(type->element, draft->def.element, animation->element);
    } else {
        draft->element = add_copy(draft->group, animation->element);
        keep_starting_animation(draft->def.element, type, animation->name);
    }
    return true;
}

SpEdit *sp_edit_add_animation(SpAnimationPlace place, const char *name)
{
    const SpElement *model = sp_animation_place_element(place, SP_ANIMATION_OWN);
    SpDefDraft def;

    if (!begin_def(&def, place))
        return NULL;

    SpElement *element = sp_element_add(open_group(&def, place), "animation");
    sp_element_set(element, "name", name);
    for (const char *const *setting = sheet_settings; model && *setting; setting++)
        sp_element_set(element, *setting, sp_element_get(model, *setting));
    return sp_def_draft_finish(&def);
}

SpEdit *sp_edit_duplicate_animation(SpAnimationPlace place, const char *name)
{
    const SpElement *model = sp_animation_place_element(place, SP_ANIMATION_OWN);
    SpDefDraft def;

    if (!model || !begin_def(&def, place))
        return NULL;
    sp_element_set(add_copy(open_group(&def, place), model), "name", name);
    return sp_def_draft_finish(&def);
}

SpEdit *sp_edit_override_animation(SpAnimationPlace place)
{
    SpAnimationDraft draft;

    return sp_animation_draft_begin(&draft, place) ? sp_def_draft_finish(&draft.def) : NULL;
}

SpEdit *sp_edit_remove_animation(SpAnimationPlace place)
{
    const SpType *type = sp_animation_place_type(place);
    const SpAnimation *animation = sp_animation_place_find(place);
    SpAnimationDraft draft;

    if (!animation || animation->owner != type || !sp_animation_draft_begin(&draft, place))
        return NULL;
    sp_element_remove(draft.group, draft.element);
    if (!sp_element_find(draft.group, "animation", NULL, NULL))
        sp_element_remove(draft.def.element, draft.group);

    SpElement *defaults = sp_element_find(draft.def.element, "defaults", "animation", place.name);
    if (defaults && !(type->prototype && sp_type_find_animation(type->prototype, place.name)))
        sp_element_set(defaults, "animation", NULL);
    return sp_def_draft_finish(&draft.def);
}

/* A corner further from the grid than a margin belongs to a packed sheet, and stays. */
static void keep_cell(SpElement *element, SpPoint old_step, SpPoint step, double margin)
{
    SpPoint at = sp_animation_setting(NULL, element, "at").point;
    SpPoint rest = { fmod(at.x, old_step.x), fmod(at.y, old_step.y) };
    SpPoint moved = { floor(at.x / old_step.x) * step.x + rest.x,
                      floor(at.y / old_step.y) * step.y + rest.y };

    if (rest.x <= margin && rest.y <= margin && (moved.x != at.x || moved.y != at.y))
        sp_animation_write(element, "at", (SpValue){ .point = moved });
}

static void keep_cells(const SpElement *old_group, SpElement *group)
{
    g_autoptr(GPtrArray) before = sp_element_list(old_group, "animation");
    g_autoptr(GPtrArray) after = sp_element_list(group, "animation");

    for (guint i = 0; i < after->len; i++) {
        g_autoptr(GPtrArray) frames = sp_element_list(after->pdata[i], "frame");
        SpPoint old_step = sp_animation_step(old_group, before->pdata[i]);
        SpPoint step = sp_animation_step(group, after->pdata[i]);
        double margin = (double)sp_animation_setting(old_group, before->pdata[i], "pad").integer;

        keep_cell(after->pdata[i], old_step, step, margin);
        for (guint j = 0; j < frames->len; j++)
            keep_cell(frames->pdata[j], old_step, step, margin);
    }
}

static SpElement *find_holder(SpAnimationDraft *draft, SpAnimationLevel level, const char *name)
{
    g_autoptr(GPtrArray) members = sp_element_list(draft->group, "animation");

    if (level == SP_ANIMATION_OWN && members->len == 1 && g_strv_contains(sheet_settings, name) &&
        !sp_element_get(draft->element, name))
        return draft->group;
    return sp_animation_draft_element(draft, level);
}

SpEdit *sp_edit_set_animation(SpAnimationPlace place, SpAnimationLevel level, const char *name,
                              const char *text)
{
    SpAnimationDraft draft;

    if (!sp_animation_draft_begin(&draft, place))
        return NULL;

    g_autoptr(SpElement) old_group = sp_element_copy(draft.group);
    sp_element_set(find_holder(&draft, level, name), name, text);
    if (level == SP_ANIMATION_FRAME)
        sp_animation_draft_fold(&draft);
    else if (g_str_equal(name, "size") || g_str_equal(name, "pad"))
        keep_cells(old_group, draft.group);
    return sp_def_draft_finish(&draft.def);
}

static void offer_setting(SpAnimationDraft *draft, const char *name, SpPoint point)
{
    if (!sp_element_get(draft->element, name) && !sp_element_get(draft->group, name))
        sp_animation_write(find_holder(draft, SP_ANIMATION_OWN, name), name,
                           (SpValue){ .point = point });
}

SpEdit *sp_edit_set_animation_image(SpAnimationPlace place, const char *path, SpPoint frame_size)
{
    SpBox box = sp_animation_place_box(place);
    SpAnimationDraft draft;

    if (!sp_animation_draft_begin(&draft, place))
        return NULL;
    sp_element_set(find_holder(&draft, SP_ANIMATION_OWN, "image"), "image", path);
    if (draft.animation->image[0] == '\0') {
        offer_setting(&draft, "size", frame_size);

        SpPoint size = sp_animation_setting(draft.group, draft.element, "size").point;
        offer_setting(&draft, "origin",
                      (SpPoint){ floor((size.x - box.width) / 2 - box.left),
                                 floor(size.y - sp_box_bottom(box)) });
    }
    return sp_def_draft_finish(&draft.def);
}
