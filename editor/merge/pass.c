#include "merge/pass.h"

#include "base/words.h"

#define MOST_CHARACTERS 160

static void free_conflict(void *data)
{
    SpConflict *conflict = data;

    g_free(conflict->place);
    g_free(conflict->ours);
    g_free(conflict->theirs);
    g_free(conflict);
}

SpPass sp_pass_new(SpVersion favoured)
{
    return (SpPass){ favoured, g_ptr_array_new_with_free_func(free_conflict) };
}

void sp_pass_clear(SpPass *pass)
{
    g_clear_pointer(&pass->conflicts, g_ptr_array_unref);
}

/* Control characters go too, as they would command a terminal. */
static char *one_line(const char *text)
{
    g_autofree char *valid = g_strstrip(g_utf8_make_valid(text, -1));
    GString *line = g_string_new(NULL);
    const char *cursor = valid;

    for (int count = 0; *cursor != '\0' && count < MOST_CHARACTERS; count++) {
        gunichar character = g_utf8_get_char(cursor);
        if (character != ' ' && !g_unichar_iscntrl(character))
            g_string_append_unichar(line, character);
        else if (!g_str_has_suffix(line->str, " "))
            g_string_append_c(line, ' ');
        cursor = g_utf8_next_char(cursor);
    }
    if (*cursor != '\0')
        g_string_append(line, "...");
    return g_string_free(line, FALSE);
}

SpVersion sp_pass_conflict(SpPass *pass, const char *place, const char *ours, const char *theirs)
{
    SpConflict *conflict = g_new(SpConflict, 1);

    *conflict = (SpConflict){ one_line(*place != '\0' ? place : _("the file")), one_line(ours),
                              one_line(theirs) };
    g_ptr_array_add(pass->conflicts, conflict);
    return pass->favoured;
}

SpVersion sp_pass_conflict_deleted(SpPass *pass, const char *place, SpVersion keeper,
                                   const char *change)
{
    return keeper == SP_OURS ? sp_pass_conflict(pass, place, change, _("deleted"))
                             : sp_pass_conflict(pass, place, _("deleted"), change);
}

char *sp_place_join(const char *outer, const char *inner)
{
    return g_strconcat(outer, *outer != '\0' ? ": " : "", inner, NULL);
}

static char *show_value(const char *text)
{
    return text != NULL ? g_strconcat("\"", text, "\"", NULL) : g_strdup(_("unset"));
}

static const char *merge_attribute(SpPass *pass, const char *place, const char *name,
                                   const SpAttributes *const versions[SP_VERSIONS])
{
    const char *texts[SP_VERSIONS];

    for (int i = 0; i < SP_VERSIONS; i++)
        texts[i] = versions[i] != NULL ? sp_attributes_get(versions[i], name) : NULL;
    if (g_strcmp0(texts[SP_OURS], texts[SP_BASE]) == 0)
        return texts[SP_THEIRS];
    if (g_strcmp0(texts[SP_THEIRS], texts[SP_BASE]) == 0 ||
        g_strcmp0(texts[SP_THEIRS], texts[SP_OURS]) == 0)
        return texts[SP_OURS];

    g_autofree char *where = sp_place_join(place, name);
    g_autofree char *ours = show_value(texts[SP_OURS]);
    g_autofree char *theirs = show_value(texts[SP_THEIRS]);
    return texts[sp_pass_conflict(pass, where, ours, theirs)];
}

SpAttributes sp_merge_attributes(SpPass *pass, const char *place,
                                 const SpAttributes *const versions[SP_VERSIONS])
{
    g_auto(SpAttributes) all = { 0 };
    SpAttributes merged = { 0 };

    for (int i = 0; i < SP_VERSIONS; i++) {
        if (versions[i] != NULL)
            sp_attributes_set_all(&all, versions[i]);
    }
    for (guint i = 0; i < all.count; i++) {
        const char *name = all.items[i].name;
        sp_attributes_set(&merged, name, merge_attribute(pass, place, name, versions));
    }
    return merged;
}
