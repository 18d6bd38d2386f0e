#include "ui/play/setup_sources.h"

#include "base/words.h"

typedef struct {
    SpFormSource base;
    SpSetupOwner owner;
} SetupSource;

static SpFormSource *new_source(const SpFormSourceClass *class, SpDocument *document, SpFile *file,
                                SpSetupOwner owner)
{
    SetupSource *self = sp_form_source_new(class, sizeof *self, document, file);

    self->base.live = true;
    self->base.typed_only = true;
    self->owner = owner;
    return &self->base;
}

static SpFormValue own_value(const char *text)
{
    return (SpFormValue){ .text = g_strdup(text), .own = true, .revertible = true };
}

static const SpGame *game_of(SpFormSource *source)
{
    return sp_catalog_game(sp_form_source_scope(source).catalog);
}

static void list_variables(SpFormSource *source, GPtrArray *properties)
{
    g_ptr_array_extend(properties, game_of(source)->variables, NULL, NULL);
}

static SpFormValue get_variable(SpFormSource *source, const SpProperty *property)
{
    const SpGame *game = game_of(source);
    /* The caller's row may come from before the last edit. */
    const SpProperty *variable = sp_game_find_variable(game, property->name);
    if (variable == NULL)
        return (SpFormValue){ 0 };

    const char *text = sp_play_setup_value(((SetupSource *)source)->owner.setup, game, variable);
    if (text != NULL)
        return own_value(text);
    return (SpFormValue){ sp_value_format(variable, game->variable_defaults[variable->offset]),
                          g_strdup(_("The default")) };
}

static bool set_variable(SpFormSource *source, const SpProperty *property, const char *text,
                         const char *step, GError **error)
{
    SpSetupOwner owner = ((SetupSource *)source)->owner;

    sp_attributes_set(&owner.setup->entry.variables, property->name, text);
    owner.changed(owner.data);
    return true;
}

SpFormSource *sp_setup_variables_source_new(SpDocument *document, SpSetupOwner owner)
{
    static const SpFormSourceClass class = { list_variables, get_variable, set_variable };

    return new_source(&class, document, sp_project_game_file(sp_document_project(document)), owner);
}

static void list_entrance(SpFormSource *source, GPtrArray *properties)
{
    static const SpProperty entrance = {
        .name = "entrance",
        .type = SP_VALUE_OBJECT,
        .default_text = "",
        .group = "",
        .help = N_("The object of this level that the players start at."),
    };

    g_ptr_array_add(properties, (void *)&entrance);
}

static SpFormValue get_entrance(SpFormSource *source, const SpProperty *property)
{
    const char *id = sp_play_setup_entrance(((SetupSource *)source)->owner.setup, source->file);

    return id != NULL ? own_value(id)
                      : (SpFormValue){ g_strdup(""), g_strdup(_("Where they are placed")) };
}

static bool set_entrance(SpFormSource *source, const SpProperty *property, const char *text,
                         const char *step, GError **error)
{
    SpSetupOwner owner = ((SetupSource *)source)->owner;
    const char *id = g_strcmp0(text, "") != 0 ? text : NULL;

    if (id != NULL && sp_level_find(source->file->level, id) == NULL)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "pick an object of this level; to start in another, open that one");
    sp_attributes_set(&owner.setup->entrances, source->file->name, id);
    owner.changed(owner.data);
    return true;
}

SpFormSource *sp_setup_entrance_source_new(SpDocument *document, SpFile *level, SpSetupOwner owner)
{
    static const SpFormSourceClass class = { list_entrance, get_entrance, set_entrance };

    return new_source(&class, document, level, owner);
}
