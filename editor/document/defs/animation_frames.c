/* Edits of an animation's frames. They list the frames, change the list, and fold it again. */
#include "document/defs/animation_draft.h"

static GPtrArray *list_frames(SpAnimationDraft *draft)
{
    bool listed = sp_element_find(draft->element, "frame", NULL, NULL);

    for (guint i = 0; !listed && i < draft->animation->frame_count; i++)
        sp_element_add(draft->element, "frame");

    GPtrArray *frames = sp_element_list(draft->element, "frame");
    for (guint i = 0; i < frames->len; i++) {
        SpRectangle source = draft->animation->frames[i].source;

        if (!sp_element_get(frames->pdata[i], "at"))
            sp_animation_write(frames->pdata[i], "at",
                               (SpValue){ .point = { source.x, source.y } });
    }
    sp_element_set(draft->element, "frames", NULL);
    return frames;
}

SpElement *sp_animation_draft_element(SpAnimationDraft *draft, SpAnimationLevel level)
{
    if (level != SP_ANIMATION_FRAME)
        return level == SP_ANIMATION_OWN ? draft->element : draft->group;

    g_autoptr(GPtrArray) frames = list_frames(draft);
    return frames->pdata[draft->frame];
}

static SpPoint corner_of(const SpElement *frame)
{
    return sp_animation_setting(NULL, frame, "at").point;
}

/* Whether the frames are a plain run, and after how many it wraps. */
static bool is_run(const GPtrArray *frames, SpPoint step, guint *columns)
{
    SpPoint first = corner_of(frames->pdata[0]);

    *columns = 1;
    while (*columns < frames->len && corner_of(frames->pdata[*columns]).y == first.y)
        ++*columns;
    for (guint i = 0; i < frames->len; i++) {
        const SpElement *frame = frames->pdata[i];
        guint column = i % *columns, row = i / *columns;

        if (frame->attributes.count != 1 || !sp_element_get(frame, "at") ||
            frame->children->len > 0 || corner_of(frame).x != first.x + column * step.x ||
            corner_of(frame).y != first.y + row * step.y)
            return false;
    }
    return true;
}

static void write_count(SpAnimationDraft *draft, const char *name, guint count)
{
    sp_element_set(draft->element, name, NULL);
    if (sp_animation_setting(draft->group, NULL, name).integer != count)
        sp_animation_write(draft->element, name, (SpValue){ .integer = count });
}

void sp_animation_draft_fold(SpAnimationDraft *draft)
{
    g_autoptr(GPtrArray) frames = sp_element_list(draft->element, "frame");
    guint columns;

    if (frames->len == 0 || frames->len > sp_table_find(sp_animations_table(), "frames")->maximum ||
        !is_run(frames, sp_animation_step(draft->group, draft->element), &columns))
        return;
    sp_element_set(draft->element, "at", sp_element_get(frames->pdata[0], "at"));
    write_count(draft, "frames", frames->len);
    write_count(draft, "columns", columns < frames->len ? columns : 0);
    for (guint i = 0; i < frames->len; i++)
        sp_element_remove(draft->element, frames->pdata[i]);
}

static SpEdit *finish(SpAnimationDraft *draft)
{
    sp_animation_draft_fold(draft);
    return sp_def_draft_finish(&draft->def);
}

SpEdit *sp_edit_set_frames(SpAnimationPlace place, guint kept, const SpPoint *corners, guint count)
{
    SpAnimationDraft draft;

    if (count == 0 || !sp_animation_draft_begin(&draft, place))
        return NULL;

    g_autoptr(GPtrArray) frames = list_frames(&draft);
    kept = MIN(kept, frames->len);
    for (guint i = 0; i < count; i++) {
        SpElement *frame = kept + i < frames->len ? frames->pdata[kept + i]
                                                  : sp_element_add(draft.element, "frame");

        sp_animation_write(frame, "at", (SpValue){ .point = corners[i] });
        sp_element_set(frame, "size", NULL);
        sp_element_set(frame, "offset", NULL);
    }
    for (guint i = kept + count; i < frames->len; i++)
        sp_element_remove(draft.element, frames->pdata[i]);
    return finish(&draft);
}

static bool begin_with_several(SpAnimationDraft *draft, SpAnimationPlace place)
{
    const SpAnimation *animation = sp_animation_place_find(place);

    return animation && animation->frame_count > 1 && sp_animation_draft_begin(draft, place);
}

SpEdit *sp_edit_remove_frame(SpAnimationPlace place)
{
    SpAnimationDraft draft;

    if (!begin_with_several(&draft, place))
        return NULL;
    sp_element_remove(draft.element, sp_animation_draft_element(&draft, SP_ANIMATION_FRAME));
    return finish(&draft);
}

SpEdit *sp_edit_move_frame(SpAnimationPlace place, guint index)
{
    SpAnimationDraft draft;
    guint from, to;

    if (!begin_with_several(&draft, place))
        return NULL;

    g_autoptr(GPtrArray) frames = list_frames(&draft);
    GPtrArray *children = draft.element->children;
    g_ptr_array_find(children, frames->pdata[draft.frame], &from);
    g_ptr_array_find(children, frames->pdata[MIN(index, frames->len - 1)], &to);
    g_ptr_array_insert(children, (int)to, g_ptr_array_steal_index(children, from));
    return finish(&draft);
}
