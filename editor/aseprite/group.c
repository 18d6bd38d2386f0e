#include "aseprite/group.h"

#include "document/defs/animation_draft.h"

/* What only says where an animation's pictures are. */
static const char *const sheet_settings[] = { "image",          "size",   "pad",
                                              "origin",         "at",     "frames",
                                              "columns",        "offset", SP_ASEPRITE_LINK,
                                              SP_ASEPRITE_SUMS, NULL };

static void carry_shared(SpElement *animation, const SpElement *group)
{
    g_autoptr(GPtrArray) areas = sp_element_list(group, "area");

    for (guint i = 0; i < group->attributes.count; i++) {
        const SpAttribute *shared = &group->attributes.items[i];

        if (sp_element_get(animation, shared->name) == NULL)
            sp_element_set(animation, shared->name, shared->text);
    }
    for (guint i = 0; i < areas->len; i++) {
        const char *name = sp_element_get(areas->pdata[i], "name");

        if (name != NULL && sp_element_find(animation, "area", "name", name) == NULL)
            g_ptr_array_add(animation->children, sp_element_copy(areas->pdata[i]));
    }
}

/* The Def's own animation of this name, moved into the group with all but its pictures; or NULL. */
static SpElement *adopt(const SpAsepriteUpdate *update, const char *name)
{
    g_autoptr(GPtrArray) groups = sp_element_list(update->def, "animations");

    for (guint i = 0; i < groups->len; i++) {
        SpElement *group = groups->pdata[i];
        SpElement *animation = sp_element_find(group, "animation", "name", name);

        if (animation == NULL)
            continue;
        if (group != update->group) {
            carry_shared(animation, group);
            g_ptr_array_add(update->group->children, sp_element_ref(animation));
            sp_element_remove(group, animation);
            if (sp_element_find(group, "animation", NULL, NULL) == NULL)
                sp_element_remove(update->def, group);
        }
        for (const char *const *setting = sheet_settings; *setting != NULL; setting++)
            sp_element_set(animation, *setting, NULL);
        return animation;
    }
    return NULL;
}

static void add_animation(const SpAsepriteUpdate *update, const char *tag)
{
    SpElement *animation = adopt(update, tag);

    if (animation == NULL) {
        animation = sp_element_add(update->group, "animation");
        sp_element_set(animation, "name", tag);
    }
    sp_element_set(animation, SP_ASEPRITE_TAG, tag);
}

static const SpAsepriteTag *find_tag(const SpAsepriteSheet *sheet, const char *name)
{
    for (guint i = 0; i < sheet->tags->len; i++) {
        const SpAsepriteTag *tag = &g_array_index(sheet->tags, SpAsepriteTag, i);

        if (g_str_equal(tag->name, name))
            return tag;
    }
    return NULL;
}

/* Returns the tags of last time. */
static GStrv add_new_tags(const SpAsepriteUpdate *update, SpElement *seen)
{
    const char *text = sp_element_get(seen, "names");
    GStrv earlier = g_strsplit(text != NULL ? text : "", " ", -1);
    g_autoptr(GString) names = g_string_new(NULL);

    for (guint i = 0; i < update->sheet->tags->len; i++) {
        const char *name = g_array_index(update->sheet->tags, SpAsepriteTag, i).name;

        g_string_append_printf(names, "%s%s", i > 0 ? " " : "", name);
        if (!g_strv_contains((const char *const *)earlier, name) &&
            sp_element_find(update->group, "animation", SP_ASEPRITE_TAG, name) == NULL)
            add_animation(update, name);
    }
    sp_element_set(seen, "names", names->str);
    return earlier;
}

static void lose_tag(const SpAsepriteUpdate *update, SpElement *animation, const char *tag)
{
    SpSource source = { update->sheet->path, 0 };

    if (sp_aseprite_animation_has_more(animation)) {
        sp_problems_add(update->notes, SP_SEVERITY_NOTE, source,
                        "the tag “%s” is gone; its animation stays for what was added to it, but "
                        "may show the wrong frames",
                        tag);
        return;
    }
    sp_problems_add(update->notes, SP_SEVERITY_NOTE, source,
                    "the tag “%s” is gone, and so is its animation", tag);
    sp_element_remove(update->group, animation);
}

static void update_point(SpElement *group, SpAsepriteSums *sums, const char *name, SpPoint point)
{
    g_autofree char *text = g_strdup_printf("%d,%d", (int)point.x, (int)point.y);

    if (sp_aseprite_sums_note(sums, name, text))
        sp_element_set(group, name, text);
}

void sp_aseprite_update_group(const SpAsepriteUpdate *update, SpAsepriteSums *sums)
{
    const SpAsepriteSheet *sheet = update->sheet;
    SpElement *seen = sp_element_find(update->group, SP_ASEPRITE_SEEN, NULL, NULL);
    g_auto(GStrv) earlier = seen != NULL ? add_new_tags(update, seen) : g_new0(char *, 1);
    g_autoptr(GPtrArray) animations = sp_element_list(update->group, "animation");

    update_point(update->group, sums, "size", sheet->size);
    if (sheet->pivots->len > 0)
        update_point(update->group, sums, "origin",
                     g_array_index(sheet->pivots, SpAsepriteKey, 0).pivot);
    for (guint i = 0; i < animations->len; i++) {
        const char *name = sp_element_get(animations->pdata[i], SP_ASEPRITE_TAG);
        const SpAsepriteTag *tag = name != NULL ? find_tag(sheet, name) : NULL;

        if (tag != NULL)
            sp_aseprite_update_animation(update, animations->pdata[i], tag);
        else if (name != NULL && g_strv_contains((const char *const *)earlier, name))
            lose_tag(update, animations->pdata[i], name);
    }
}
