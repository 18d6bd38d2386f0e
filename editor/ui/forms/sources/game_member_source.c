#include "ui/forms/sources/sources.h"

#include "base/words.h"
#include "document/defs/game_members.h"
#include "model/values/variable.h"

typedef struct {
    SpFormSource base;
    const char *element, *name; /* interned */
} MemberSource;

static bool is_action(const MemberSource *self)
{
    return g_str_equal(self->element, "action");
}

static void list(SpFormSource *source, GPtrArray *properties)
{
    SpTable table = is_action((MemberSource *)source) ? sp_action_table() : sp_variable_table();

    for (guint i = 0; i < table.count; i++) {
        if ((table.rows[i].flags & (SP_PROPERTY_REQUIRED | SP_PROPERTY_ADVANCED)) == 0)
            g_ptr_array_add(properties, (gpointer)&table.rows[i]);
    }
}

static SpFormValue get(SpFormSource *source, const SpProperty *property)
{
    const MemberSource *self = (MemberSource *)source;
    const SpGame *game = sp_catalog_game(sp_form_source_scope(source).catalog);
    const SpElement *member = sp_element_find(game->root, self->element, "name", self->name);
    const char *text = member != NULL ? sp_element_get(member, property->name) : NULL;
    int action = is_action(self) ? sp_game_find_action(game, self->name) : -1;

    if (text != NULL)
        return (SpFormValue){ .text = g_strdup(text), .own = true, .revertible = true };
    text =
        action >= 0 ? sp_field_get(property, &game->actions[action]).text : property->default_text;
    return (SpFormValue){ g_strdup(text), g_strdup(_("The default")) };
}

static bool set(SpFormSource *source, const SpProperty *property, const char *text,
                const char *step, GError **error)
{
    const MemberSource *self = (MemberSource *)source;

    return sp_game_members_set(source->document, self->element, self->name, property->name, text,
                               error);
}

SpFormSource *sp_game_member_source_new(SpDocument *document, const char *element, const char *name)
{
    static const SpFormSourceClass class = { list, get, set };
    MemberSource *self = sp_form_source_new(&class, sizeof *self, document,
                                            sp_project_game_file(sp_document_project(document)));

    self->base.typed_only = true;
    self->element = g_intern_string(element);
    self->name = g_intern_string(name);
    return &self->base;
}
