#include "ui/forms/sources/references.h"

#include "base/files.h"
#include "base/text.h"
#include "base/words.h"
#include "format/project_files.h"
#include "model/fonts/font.h"

#include <string.h>

/* Symbolic links can make a folder endless. */
#define DEEPEST_FOLDER 8

static bool names_categories(const SpProperty *property)
{
    return property->type == SP_VALUE_NAMES &&
           (g_str_equal(property->name, "category") || g_str_equal(property->name, "affects"));
}

bool sp_references_is_list(const SpProperty *property)
{
    return property->type == SP_VALUE_FLAGS || names_categories(property);
}

bool sp_references_can_offer(const SpProperty *property)
{
    switch (property->type) {
    case SP_VALUE_OBJECT:
    case SP_VALUE_TYPE:
    case SP_VALUE_LEVEL:
    case SP_VALUE_FILE:
    case SP_VALUE_ANIMATION:
    case SP_VALUE_FONT:
        return true;
    default:
        return sp_references_is_list(property);
    }
}

static void free_offer(gpointer data)
{
    SpOffer *offer = data;

    g_free(offer->value);
    g_free(offer->detail);
    g_free(offer->opens);
    g_free(offer);
}

static void add_offer(GPtrArray *offers, const char *value, const char *detail)
{
    SpOffer *offer = g_new(SpOffer, 1);

    *offer = (SpOffer){ g_strdup(value), g_strdup(detail) };
    g_ptr_array_add(offers, offer);
}

static void add_opener(GPtrArray *offers, const char *title, const char *detail, const char *opens)
{
    add_offer(offers, title, detail);
    ((SpOffer *)offers->pdata[offers->len - 1])->opens = g_strdup(opens);
}

static void offer_names(GPtrArray *offers, const char *const *names)
{
    for (; names && *names; names++)
        add_offer(offers, *names, NULL);
}

static void offer_placements(GPtrArray *offers, const SpLevel *level, const char *prefix)
{
    g_autoptr(GPtrArray) placements = sp_level_list_placements(level);

    for (guint i = 0; i < placements->len; i++) {
        const SpPlacement *placement = placements->pdata[i];
        const char *label = sp_attributes_get(&placement->values, "label");
        g_autofree char *detail =
            g_strdup_printf(_("%s%s%s at %.0f, %.0f"), label ? label : "", label ? ": " : "",
                            placement->type, placement->position.x, placement->position.y);
        g_autofree char *value = g_strconcat(prefix, placement->id, NULL);

        add_offer(offers, value, detail);
    }
}

/* A parent is always in the same level. */
static bool may_lead_far(const SpProperty *property)
{
    return property->type == SP_VALUE_OBJECT && (property->flags & SP_PROPERTY_VARIABLE) != 0;
}

GPtrArray *sp_references_open(SpFormSource *source, const char *opens)
{
    GPtrArray *offers = g_ptr_array_new_with_free_func(free_offer);
    SpProject *project = sp_document_project(source->document);
    SpFormScope scope = sp_form_source_scope(source);
    SpFile *file = sp_project_find_level(project, opens);

    if (file != NULL && sp_project_load_level(project, file, NULL) != NULL) {
        g_autofree char *prefix = g_strconcat(opens, "#", NULL);
        offer_placements(offers, file->level, prefix);
    }
    for (const char *const *name = sp_catalog_level_names(scope.catalog); !opens[0] && *name;
         name++) {
        file = sp_project_find_level(project, *name);
        if (file != NULL && (scope.level == NULL || file->level != scope.level))
            add_opener(offers, *name, NULL, *name);
    }
    return offers;
}

/* The project's own Defs come ahead of the library's. */
static void offer_types(GPtrArray *offers, const SpCatalog *catalog)
{
    const GPtrArray *types = sp_catalog_types(catalog);

    for (int builtin = 0; builtin <= 1; builtin++) {
        for (guint i = 0; i < types->len; i++) {
            const SpType *type = types->pdata[i];

            if (type->builtin == (bool)builtin)
                add_offer(offers, type->id, _(type->help));
        }
    }
}

static void offer_fonts(GPtrArray *offers, const SpCatalog *catalog)
{
    const GPtrArray *fonts = sp_catalog_fonts(catalog);

    for (guint i = 0; i < fonts->len; i++) {
        const SpFont *font = fonts->pdata[i];

        add_offer(offers, font->id, font->image);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): bounded by DEEPEST_FOLDER */
static void offer_assets(GPtrArray *offers, const char *project, const char *folder, int depth)
{
    g_autofree char *full = g_build_filename(project, folder, NULL);
    g_autoptr(GDir) directory = depth < DEEPEST_FOLDER ? g_dir_open(full, 0, NULL) : NULL;
    const char *name;

    while (directory && (name = g_dir_read_name(directory))) {
        if (name[0] == '.' || !g_utf8_validate(name, -1, NULL))
            continue;

        g_autofree char *relative = g_strconcat(folder, "/", name, NULL);
        g_autofree char *path = g_build_filename(full, name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            offer_assets(offers, project, relative, depth + 1);
        else
            add_offer(offers, relative, NULL);
    }
}

static int compare_offers(gconstpointer a, gconstpointer b)
{
    return sp_name_compare_naturally((*(SpOffer *const *)a)->value, (*(SpOffer *const *)b)->value);
}

static void offer_files(GPtrArray *offers, const SpProject *project, const SpProperty *property)
{
    if (!g_str_equal(property->name, "music"))
        offer_assets(offers, sp_project_folder(project), "images", 0);
    if (!g_str_equal(property->name, "image"))
        offer_assets(offers, sp_project_folder(project), "sounds", 0);
    g_ptr_array_sort(offers, compare_offers);
}

GPtrArray *sp_references_offer(SpFormSource *source, const SpProperty *property)
{
    GPtrArray *offers = g_ptr_array_new_with_free_func(free_offer);
    SpFormScope scope = sp_form_source_scope(source);
    const SpGame *game = sp_catalog_game(scope.catalog);

    if (may_lead_far(property) &&
        g_strv_length((char **)sp_catalog_level_names(scope.catalog)) > (scope.level ? 1 : 0))
        add_opener(offers, scope.level ? _("In Another Level") : _("In a Level"), NULL, "");
    if (property->type == SP_VALUE_OBJECT && scope.level) {
        offer_placements(offers, scope.level, "");
    } else if (property->type == SP_VALUE_TYPE) {
        offer_types(offers, scope.catalog);
    } else if (property->type == SP_VALUE_LEVEL) {
        offer_names(offers, sp_catalog_level_names(scope.catalog));
    } else if (property->type == SP_VALUE_FONT) {
        offer_fonts(offers, scope.catalog);
    } else if (property->type == SP_VALUE_FILE) {
        offer_files(offers, sp_document_project(source->document), property);
    } else if (property->type == SP_VALUE_FLAGS) {
        offer_names(offers, property->choices);
    } else if (property->type == SP_VALUE_ANIMATION && scope.type) {
        for (guint i = 0; i < scope.type->animations->len; i++)
            add_offer(offers, ((SpAnimation *)scope.type->animations->pdata[i])->name, NULL);
    } else if (names_categories(property)) {
        for (guint i = 0; i < game->category_count; i++)
            add_offer(offers, game->categories[i], NULL);
    }
    return offers;
}

static bool check_offered(SpFormSource *source, const SpProperty *property, const char *noun,
                          const char *name, GError **error)
{
    g_autoptr(GPtrArray) offers = sp_references_offer(source, property);
    SpSuggestion suggestion = { .wanted = name };

    for (guint i = 0; i < offers->len; i++) {
        const SpOffer *offer = offers->pdata[i];

        if (offer->opens != NULL)
            continue;
        if (g_str_equal(offer->value, name))
            return true;
        sp_suggestion_offer(&suggestion, offer->value);
    }
    if (suggestion.best)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "there is no %s \"%s\"; did you mean \"%s\"?", noun, name, suggestion.best);
    return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "there is no %s \"%s\"; pick from the list",
                   noun, name);
}

static bool check_categories(SpFormSource *source, const SpProperty *property, const char *text,
                             GError **error)
{
    const SpGame *game = sp_catalog_game(sp_form_source_scope(source).catalog);
    const char *name;
    size_t length;

    while (sp_names_next(&text, &name, &length)) {
        g_autofree char *word = g_strndup(name, length);

        if (sp_game_find_category(game, name, length) < 0)
            return check_offered(source, property, _("category"), word, error);
    }
    return true;
}

static bool check_far_link(SpFormSource *source, const char *link, GError **error)
{
    SpProject *project = sp_document_project(source->document);
    const char *id = strrchr(link, '#') + 1;
    g_autofree char *name = g_strndup(link, (size_t)(id - 1 - link));
    SpFile *file = sp_project_find_level(project, name);

    if (file == NULL)
        return check_offered(source, &(SpProperty){ .name = "level", .type = SP_VALUE_LEVEL },
                             _("level"), name, error);
    if (sp_project_load_level(project, file, error) == NULL)
        return false;
    return sp_level_find(file->level, id) != NULL ||
           sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                   "the level %s has no object \"%s\"; pick from the list", name, id);
}

/* A file may be named before it is made, so only its place is checked. */
static bool check_path(const SpFormSource *source, const char *text, GError **error)
{
    if (g_str_has_prefix(text, "builtin:"))
        return true;

    g_autofree char *path =
        sp_path_inside(sp_project_folder(sp_document_project(source->document)), text, error);
    return path != NULL;
}

bool sp_references_check(SpFormSource *source, const SpProperty *property, const char *text,
                         GError **error)
{
    SpFormScope scope = sp_form_source_scope(source);

    if (!text[0])
        return true;

    /* Outside a level, which objects there will be is not known. */
    switch (property->type) {
    case SP_VALUE_OBJECT:
        if (may_lead_far(property) && strchr(text, '#') != NULL)
            return check_far_link(source, text, error);
        return !scope.level || check_offered(source, property, _("object"), text, error);
    case SP_VALUE_TYPE:
        return check_offered(source, property, _("Def"), text, error);
    case SP_VALUE_LEVEL:
        return check_offered(source, property, _("level"), text, error);
    case SP_VALUE_ANIMATION:
        return !scope.type || check_offered(source, property, _("animation"), text, error);
    case SP_VALUE_FONT:
        return check_offered(source, property, _("font"), text, error);
    case SP_VALUE_FILE:
        return check_path(source, text, error);
    default:
        return !names_categories(property) || check_categories(source, property, text, error);
    }
}
