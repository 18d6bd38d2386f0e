#include "model/checks/checker.h"

#include "base/files.h"
#include "base/image_header.h"
#include "base/sound_header.h"
#include "base/words.h"
#include "builtin/builtin.h"
#include "model/catalog_build.h"
#include "model/fonts/font.h"
#include "model/hint.h"
#include "model/menu_items.h"

#include <string.h>

/* A hint searches every name, so a project with countless faults gets hints for the first only. */
#define MOST_HINTS 200

SpChecker sp_checker_make(SpProject *project, const SpCatalog *catalog, SpProblems *problems)
{
    return (SpChecker){
        .project = project,
        .catalog = catalog,
        .problems = problems,
        .file_faults = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .type_faults = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .image_sizes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
        .hints_left = MOST_HINTS,
    };
}

void sp_checker_clear(SpChecker *checker)
{
    g_hash_table_unref(checker->file_faults);
    g_hash_table_unref(checker->type_faults);
    g_hash_table_unref(checker->image_sizes);
}

SpProblem *sp_checker_classify(SpProblem *problem, SpProblemKind kind, const char *missing)
{
    if (problem != NULL) {
        problem->kind = kind;
        problem->missing = g_strdup(missing);
    }
    return problem;
}

void sp_checker_blame_value(SpChecker *checker, guint start, const char *name)
{
    for (guint i = start; i < checker->problems->len; i++) {
        SpProblem *problem = checker->problems->pdata[i];

        problem->property = g_intern_string(name);
        if (problem->kind == SP_PROBLEM_OTHER)
            problem->kind = SP_PROBLEM_WRONG_VALUE;
    }
}

bool sp_checker_lacks_game(const SpChecker *checker)
{
    return sp_catalog_find_damage(checker->catalog, SP_FILE_GAME, "") != NULL;
}

static bool take_hint(SpChecker *checker)
{
    if (checker->hints_left == 0)
        return false;
    checker->hints_left--;
    return true;
}

/* Why the catalog has no Def, tileset or level of this name. */
static char *explain_missing(SpChecker *checker, SpFileKind kind, const char *noun,
                             const char *name)
{
    const GPtrArray *files = sp_project_files(checker->project);
    guint searched = take_hint(checker) ? files->len : 0;
    SpSuggestion suggestion = { .wanted = name };

    for (guint i = 0; i < searched; i++) {
        const SpFile *file = files->pdata[i];
        if (file->kind != kind)
            continue;
        if (strcmp(file->name, name) != 0)
            sp_suggestion_offer(&suggestion, file->name);
        else if (file->error != NULL)
            return g_strdup_printf(_("the %s \"%s\" cannot be used until %s can be read"), noun,
                                   name, file->path);
        else if (kind == SP_FILE_DEF)
            return g_strdup_printf(_("the %s \"%s\" is in %s, which only its own zone or level "
                                     "sees; move it to objects/"),
                                   noun, name, file->path);
    }

    g_autofree char *hint = sp_hint_text(&suggestion);
    /* Translators: a kind of thing, such as "level"; its name; and perhaps "; did you mean ...?".
     */
    return g_strdup_printf(_("there is no %s \"%s\"%s"), noun, name, hint);
}

static void report_missing(SpChecker *checker, SpFileKind kind, const char *noun, const char *name,
                           SpSource source)
{
    g_autofree char *cause = explain_missing(checker, kind, noun, name);
    sp_checker_classify(
        sp_problems_add(checker->problems, SP_SEVERITY_ERROR, source, "%s", cause),
        kind == SP_FILE_LEVEL ? SP_PROBLEM_MISSING_LEVEL : SP_PROBLEM_MISSING_TILESET, name);
}

const SpType *sp_checker_find_type(SpChecker *checker, const char *id, SpSource source)
{
    const SpType *type = sp_catalog_find_type(checker->catalog, id);
    if (type != NULL || sp_catalog_find_damage(checker->catalog, SP_FILE_DEF, id) != NULL)
        return type;

    char *fault = g_hash_table_lookup(checker->type_faults, id);
    if (fault == NULL) {
        fault = explain_missing(checker, SP_FILE_DEF, _("Def"), id);
        g_hash_table_insert(checker->type_faults, g_strdup(id), fault);
    }
    sp_checker_classify(sp_problems_add(checker->problems, SP_SEVERITY_ERROR, source, "%s", fault),
                        SP_PROBLEM_MISSING_DEF, id);
    return NULL;
}

void sp_checker_tileset(SpChecker *checker, const char *id, SpSource source)
{
    if (sp_catalog_find_tileset(checker->catalog, id) == NULL &&
        sp_catalog_find_damage(checker->catalog, SP_FILE_TILESET, id) == NULL)
        report_missing(checker, SP_FILE_TILESET, _("tileset"), id, source);
}

/* Its text still shows, in the built-in font. */
static void check_font(SpChecker *checker, const char *id, SpSource source)
{
    if (sp_catalog_find_font(checker->catalog, id) != NULL ||
        sp_catalog_find_damage(checker->catalog, SP_FILE_FONT, id) != NULL)
        return;

    g_autofree char *cause = explain_missing(checker, SP_FILE_FONT, _("font"), id);
    sp_problems_add(checker->problems, SP_SEVERITY_WARNING, source, "%s", cause);
}

static char *find_file_fault(const SpProject *project, const char *path)
{
    if (g_str_has_prefix(path, SP_BUILTIN_PREFIX)) {
        g_autoptr(GBytes) contents = sp_builtin_read(path);
        return contents != NULL ? g_strdup("")
                                : g_strdup_printf(_("the engine has no \"%s\""), path);
    }

    g_autoptr(GError) error = NULL;
    g_autofree char *full = sp_path_inside(sp_project_folder(project), path, &error);
    if (full == NULL)
        return g_strdup(sp_error_cause(error));
    if (!sp_sound_file_check(full, &error))
        return g_strdup_printf(_("\"%s\" cannot be played: %s"), path, sp_error_cause(error));
    if (g_file_test(full, G_FILE_TEST_IS_REGULAR))
        return sp_image_file_check(full, &error)
                   ? g_strdup("")
                   : g_strdup_printf(_("\"%s\" cannot be shown: %s"), path, sp_error_cause(error));
    return g_strdup_printf(_("there is no file \"%s\"; a path starts at the project's folder, and "
                             "uses /"),
                           path);
}

static void check_file(SpChecker *checker, const SpProperty *property, const char *path,
                       SpSource source)
{
    char *fault = g_hash_table_lookup(checker->file_faults, path);
    if (fault == NULL) {
        fault = find_file_fault(checker->project, path);
        g_hash_table_insert(checker->file_faults, g_strdup(path), fault);
    }

    /* The engine needs its own files, but only a script knows what a variable's is for. */
    bool is_variable = (property->flags & SP_PROPERTY_VARIABLE) != 0;
    if (fault[0] != '\0')
        sp_checker_classify(sp_problems_add(checker->problems,
                                            is_variable ? SP_SEVERITY_WARNING : SP_SEVERITY_ERROR,
                                            source, "%s", fault),
                            SP_PROBLEM_MISSING_FILE, path);
}

/* "level#id". A level's name may hold a # too, so each one is tried. */
static bool is_in_named_level(const SpChecker *checker, const char *link)
{
    for (const char *mark = strchr(link, '#'); mark != NULL; mark = strchr(mark + 1, '#')) {
        g_autofree char *name = g_strndup(link, (size_t)(mark - link));
        const SpFile *file = sp_project_find_level(checker->project, name);

        /* One that is not read yet gets the benefit of the doubt. */
        if (file != NULL && (file->level == NULL || sp_level_find(file->level, mark + 1) != NULL))
            return true;
    }
    return false;
}

static void check_link(SpChecker *checker, const SpProperty *property, const char *id,
                       SpSource source)
{
    if (id[0] == '\0' || checker->level == NULL || sp_level_find(checker->level, id) != NULL ||
        is_in_named_level(checker, id))
        return;
    sp_checker_classify(
        sp_problems_add(
            checker->problems, SP_SEVERITY_ERROR, source,
            strchr(id, '#') != NULL
                ? N_("%s=\"%s\" names no object of any level; choose another, or clear it")
                : N_("%s=\"%s\" names no object of this level; choose another, or clear it"),
            property->name, id),
        SP_PROBLEM_DANGLING_LINK, id);
}

static void check_animation(SpChecker *checker, const SpType *type, const char *name,
                            SpSource source)
{
    if (type == NULL || sp_catalog_lacks_ancestor(checker->catalog, type) ||
        sp_type_find_animation(type, name) != NULL)
        return;

    SpSuggestion suggestion = { .wanted = name };
    for (guint i = 0; i < type->animations->len; i++) {
        const SpAnimation *animation = type->animations->pdata[i];
        sp_suggestion_offer(&suggestion, animation->name);
    }

    g_autofree char *hint = sp_hint_text(&suggestion);
    sp_problems_add(checker->problems, SP_SEVERITY_WARNING, source, "%s has no animation \"%s\"%s",
                    type->id, name, hint);
}

static void check_categories(SpChecker *checker, const char *names, SpSource source)
{
    const SpGame *game = sp_catalog_game(checker->catalog);
    const char *start;
    size_t length;

    if (sp_checker_lacks_game(checker))
        return;
    while (sp_names_next(&names, &start, &length)) {
        if (sp_game_find_category(game, start, length) >= 0)
            continue;

        g_autofree char *name = g_strndup(start, length);
        SpSuggestion suggestion = { .wanted = name };
        for (guint i = 0; i < game->category_count; i++)
            sp_suggestion_offer(&suggestion, game->categories[i]);

        g_autofree char *hint = sp_hint_text(&suggestion);
        sp_problems_add(checker->problems, SP_SEVERITY_WARNING, source,
                        "the category \"%s\" is not declared by a <category> in %s%s", name,
                        SP_GAME_PATH, hint);
    }
}

static void check_tile(SpChecker *checker, const char *tile, SpSource source)
{
    size_t length;
    guint number;

    if (sp_tile_name_split(tile, &length, &number)) {
        g_autofree char *tileset = g_strndup(tile, length);
        sp_checker_tileset(checker, tileset, source);
    }
}

static void check_menu_items(SpChecker *checker, const char *items, SpSource source)
{
    g_autoptr(GPtrArray) missing = sp_menu_missing_levels(checker->project, items);

    for (guint i = 0; i < missing->len; i++) {
        g_autofree char *cause =
            explain_missing(checker, SP_FILE_LEVEL, _("level"), missing->pdata[i]);
        sp_problems_add(checker->problems, SP_SEVERITY_WARNING, source,
                        "a menu's item leads nowhere: %s", cause);
    }
}

void sp_checker_value(SpChecker *checker, const SpType *type, const SpProperty *property,
                      SpValue value, SpSource source)
{
    if (sp_value_type_holds_text(property->type) && value.text[0] == '\0')
        return;

    guint start = checker->problems->len;
    switch (property->type) {
    case SP_VALUE_OBJECT:
        check_link(checker, property, value.reference.id, source);
        break;
    case SP_VALUE_TYPE:
        sp_checker_find_type(checker, value.text, source);
        break;
    case SP_VALUE_LEVEL:
        if (sp_project_find_level(checker->project, value.text) == NULL)
            report_missing(checker, SP_FILE_LEVEL, _("level"), value.text, source);
        break;
    case SP_VALUE_TEXT:
        if (sp_is_menu_items(type, property))
            check_menu_items(checker, value.text, source);
        break;
    case SP_VALUE_FILE:
        check_file(checker, property, value.text, source);
        break;
    case SP_VALUE_ANIMATION:
        check_animation(checker, type, value.text, source);
        break;
    case SP_VALUE_FONT:
        check_font(checker, value.text, source);
        break;
    case SP_VALUE_TILE:
        check_tile(checker, value.text, source);
        break;
    case SP_VALUE_NAMES:
        if (strcmp(property->name, "category") == 0 || strcmp(property->name, "affects") == 0)
            check_categories(checker, value.text, source);
        break;
    default:
        break;
    }
    sp_checker_blame_value(checker, start, property->name);
}

void sp_checker_settings(SpChecker *checker, SpTable table, const SpAttributes *attributes,
                         SpSource source)
{
    for (guint i = 0; i < attributes->count; i++) {
        const SpProperty *row = sp_table_find(table, attributes->items[i].name);
        SpValue value;

        if (row != NULL && sp_value_parse(row, attributes->items[i].text, &value, NULL))
            sp_checker_value(checker, NULL, row, value, source);
    }
}
