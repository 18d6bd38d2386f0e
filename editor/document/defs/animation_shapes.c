/* Edits of the box and the named areas. */
#include "document/defs/animation_draft.h"

/* The model refuses an animation whose box has another size than the Def's. */
static void resize_boxes(SpElement *element, SpBox like)
{
    SpBox box = sp_animation_setting(NULL, element, "box").box;

    if (sp_element_get(element, "box") && (box.width != like.width || box.height != like.height))
        sp_animation_write(element, "box",
                           (SpValue){ .box = { box.left, box.top, like.width, like.height } });
    for (guint i = 0; i < element->children->len; i++) {
        if (sp_element_is(element->children->pdata[i], "animation"))
            resize_boxes(element->children->pdata[i], like);
    }
}

static void set_def_box(SpElement *def, SpBox box)
{
    SpElement *defaults = sp_element_find(def, "defaults", NULL, NULL);
    g_autoptr(GPtrArray) groups = sp_element_list(def, "animations");

    sp_animation_write(defaults ? defaults : sp_element_add(def, "defaults"), "box",
                       (SpValue){ .box = box });
    for (guint i = 0; i < groups->len; i++)
        resize_boxes(groups->pdata[i], box);
}

SpEdit *sp_edit_set_animation_box(SpAnimationPlace place, SpBox box)
{
    const SpAnimation *animation = sp_animation_place_find(place);
    SpAnimationDraft draft;

    if (animation && !animation->has_box) {
        SpDefDraft def = sp_def_draft_begin(place.file, place.id);

        if (def.element)
            set_def_box(def.element, box);
        return sp_def_draft_finish(&def);
    }
    if (!sp_animation_draft_begin(&draft, place))
        return NULL;

    SpBox usual = sp_animation_place_type(place)->defaults.box;
    sp_animation_write(draft.element, "box", (SpValue){ .box = box });
    if (usual.width != box.width || usual.height != box.height)
        set_def_box(draft.def.element, (SpBox){ usual.left, usual.top, box.width, box.height });
    return sp_def_draft_finish(&draft.def);
}

SpEdit *sp_edit_set_area(SpAnimationPlace place, const char *name, SpBox box, bool frame_only)
{
    SpAnimationLevel level = frame_only ? SP_ANIMATION_FRAME : sp_animation_area_level(place, name);
    SpAnimationDraft draft;

    if (!sp_animation_draft_begin(&draft, place))
        return NULL;

    SpElement *holder = sp_animation_draft_element(&draft, level);
    SpElement *area = sp_element_find(holder, "area", "name", name);
    if (!area) {
        area = sp_element_add(holder, "area");
        sp_element_set(area, "name", name);
    }
    sp_animation_write(area, "box", (SpValue){ .box = box });
    return sp_def_draft_finish(&draft.def);
}

static void rename_areas(SpElement *element, const char *name, const char *new_name)
{
    if (sp_element_is(element, "area") && g_strcmp0(sp_element_get(element, "name"), name) == 0)
        sp_element_set(element, "name", new_name);
    for (guint i = 0; i < element->children->len; i++)
        rename_areas(element->children->pdata[i], name, new_name);
}

SpEdit *sp_edit_rename_area(SpAnimationPlace place, const char *name, const char *new_name)
{
    SpAnimationDraft draft;

    if (!sp_animation_draft_begin(&draft, place))
        return NULL;
    rename_areas(sp_element_find(draft.group, "area", "name", name) ? draft.group : draft.element,
                 name, new_name);
    return sp_def_draft_finish(&draft.def);
}

SpEdit *sp_edit_remove_area(SpAnimationPlace place, const char *name)
{
    SpAnimationLevel level = sp_animation_area_level(place, name);
    SpAnimationDraft draft;

    if (!sp_animation_place_area(place, name) || !sp_animation_draft_begin(&draft, place))
        return NULL;

    SpElement *holder = sp_animation_draft_element(&draft, level);
    SpElement *area = sp_element_find(holder, "area", "name", name);
    if (area)
        sp_element_remove(holder, area);
    if (level == SP_ANIMATION_FRAME)
        sp_animation_draft_fold(&draft);
    return sp_def_draft_finish(&draft.def);
}
