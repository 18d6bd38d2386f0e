#include "play/project_check.h"

#include "base/files.h"
#include "base/sound_header.h"
#include "format/project_files.h"
#include "model/checks/check.h"
#include "model/defs/events.h"
#include "model/hint.h"
#include "play/replays/replay_file.h"
#include "script/script.h"

#include <string.h>

typedef struct {
    SpProject *project;
    SpProblems *problems;
    GHashTable *catalogs; /* already checked */
    GHashTable *codes;    /* likewise; several catalogs may hold one handler */
} Check;

static bool is_named_after_something(const char *event)
{
    for (SpAreaEvent kind = 0; kind < SP_AREA_EVENT_COUNT; kind++) {
        if (g_str_has_prefix(event, sp_area_event_prefix(kind)))
            return true;
    }
    return g_str_has_prefix(event, "end_") && g_str_has_suffix(event, "_anim");
}

static void check_event_name(const SpHandler *handler, SpProblems *problems)
{
    if (handler->event[0] == '#' || is_named_after_something(handler->event))
        return;

    SpSuggestion suggestion = { .wanted = handler->event };
    for (SpEvent event = 0; event < SP_EVENT_COUNT; event++) {
        if (strcmp(handler->event, sp_event_info(event)->name) == 0)
            return;
        sp_suggestion_offer(&suggestion, sp_event_info(event)->name);
    }
    g_autofree char *hint = sp_hint_text(&suggestion);
    sp_problems_add(problems, SP_SEVERITY_WARNING, handler->source,
                    "the engine sends no \"%s\", and a game's own events start with \"#\"%s",
                    handler->event, hint);
}

/* Most sounds are named only in Lua. A missing one is passed over, as the call may be a comment. */
static void check_sounds_in_code(Check *check, const char *code, SpSource source)
{
    if (strstr(code, "sound.") == NULL)
        return;

    g_autoptr(GRegex) call =
        g_regex_new("\\bsound\\.(?:play|music)[ (]*[\"']([^\"']+)", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int counted = 0;

    for (g_regex_match(call, code, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *path = g_match_info_fetch(match, 1);
        g_autofree char *full = sp_path_inside(sp_project_folder(check->project), path, NULL);
        g_autoptr(GError) error = NULL;
        int start = 0;

        g_match_info_fetch_pos(match, 0, &start, NULL);
        for (; counted < start; counted++)
            source.line += code[counted] == '\n';
        if (full != NULL && !sp_sound_file_check(full, &error))
            sp_problems_add(check->problems, SP_SEVERITY_WARNING, source,
                            "\"%s\" cannot be played: %s", path, sp_error_cause(error));
    }
}

static void check_script(Check *check, const SpFile *file)
{
    SpSource source = { file->path, 1 };

    sp_script_check_syntax(file->text, source, check->problems);
    check_sounds_in_code(check, file->text, source);
}

static void check_handlers(Check *check, const SpType *type)
{
    for (guint i = 0; !type->builtin && i < type->handlers->len; i++) {
        const SpHandler *handler = g_ptr_array_index(type->handlers, i);
        if (handler->owner == type &&
            g_hash_table_add(check->codes,
                             g_strconcat(type->path, " ", type->id, " ", handler->event, NULL))) {
            check_event_name(handler, check->problems);
            sp_script_check_handler(handler, check->problems);
            check_sounds_in_code(check, handler->code, handler->source);
        }
    }
}

static void check_catalog(Check *check, const char *level_name)
{
    const SpCatalog *catalog = sp_project_catalog(check->project, level_name);
    if (!g_hash_table_add(check->catalogs, (void *)catalog))
        return;

    const SpProblems *found = sp_catalog_problems(catalog);
    for (guint i = 0; i < found->len; i++) {
        const SpProblem *problem = g_ptr_array_index(found, i);
        sp_problems_add(check->problems, problem->severity,
                        (SpSource){ problem->path, problem->line }, "%s", problem->cause);
    }
    sp_check_references(check->project, catalog, check->problems);

    const GPtrArray *types = sp_catalog_types(catalog);
    for (guint i = 0; i < types->len; i++)
        check_handlers(check, g_ptr_array_index(types, i));
}

static void check_level(Check *check, SpFile *file)
{
    g_autoptr(GError) error = NULL;

    check_catalog(check, file->name);
    if (sp_project_load_level(check->project, file, &error) != NULL)
        sp_check_level(check->project, file, check->problems);
    else
        sp_problems_add_error(check->problems, error, (SpSource){ file->path, 0 });
}

static bool sees_all_defs(const SpCatalog *catalog, const GPtrArray *placements)
{
    for (guint i = 0; i < placements->len; i++) {
        const SpPlacement *placement = placements->pdata[i];
        if (sp_catalog_find_type(catalog, placement->type) == NULL)
            return false;
    }
    return true;
}

/* A prefab may use a zone's own Defs, so it is checked as if it were a level that sees them. */
static void check_prefab(Check *check, const SpFile *file)
{
    if (file->error != NULL) {
        sp_problems_add_error(check->problems, file->error, (SpSource){ file->path, 0 });
        return;
    }

    g_autoptr(GPtrArray) placements = sp_level_list_placements(file->level);
    const char *const *names = sp_catalog_level_names(sp_project_catalog(check->project, NULL));
    SpFile as_level = *file;

    while (*names != NULL && !sees_all_defs(sp_project_catalog(check->project, *names), placements))
        names++;
    as_level.name = (char *)*names;
    sp_check_level(check->project, &as_level, check->problems);
}

/* Its keys and variables are the Game Def's, so without that they cannot be judged. */
static void check_replay(Check *check, const SpFile *file)
{
    const SpFile *game = sp_project_game_file(check->project);

    if (file->error != NULL || game == NULL || game->error == NULL)
        sp_replay_free(sp_replay_read(check->project, file, check->problems));
}

static int compare_problems(const void *first, const void *second)
{
    const SpProblem *a = *(SpProblem *const *)first;
    const SpProblem *b = *(SpProblem *const *)second;
    int order = sp_name_compare_naturally(a->path ? a->path : "", b->path ? b->path : "");
    if (order == 0)
        order = (a->line > b->line) - (a->line < b->line);
    if (order == 0)
        order = strcmp(a->cause, b->cause);
    return order != 0 ? order : g_strcmp0(a->placement, b->placement);
}

/* Sorts them, and drops repeats. */
static void tidy(SpProblems *problems)
{
    guint kept = 0;

    g_ptr_array_sort(problems, compare_problems);
    for (guint i = 0; i < problems->len; i++) {
        if (kept > 0 && compare_problems(&problems->pdata[kept - 1], &problems->pdata[i]) == 0)
            continue;
        void *unique = problems->pdata[i];
        problems->pdata[i] = problems->pdata[kept];
        problems->pdata[kept++] = unique;
    }
    g_ptr_array_set_size(problems, (int)kept);
}

/* With `level`, only what that level sees. */
static SpProblems *check_files(SpProject *project, const SpFile *level, bool with_levels)
{
    g_autoptr(GHashTable) catalogs = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) codes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Check check = { project, sp_problems_new(), catalogs, codes };
    const GPtrArray *files = sp_project_files(project);

    /* A link may lead into a level that comes later. */
    for (guint i = 0; i < files->len && with_levels && level == NULL; i++) {
        SpFile *file = g_ptr_array_index(files, i);
        if (file->kind == SP_FILE_LEVEL)
            sp_project_load_level(project, file, NULL);
    }
    check_catalog(&check, level != NULL ? level->name : NULL);
    for (guint i = 0; i < files->len; i++) {
        SpFile *file = g_ptr_array_index(files, i);
        if (file->kind == SP_FILE_LEVEL && with_levels && (level == NULL || file == level))
            check_level(&check, file);
        else if (file->kind == SP_FILE_DEF && level == NULL)
            check_catalog(&check, file->scope);
        else if (file->kind == SP_FILE_PREFAB && level == NULL)
            check_prefab(&check, file);
        else if (sp_file_is_replay_of(file, level))
            check_replay(&check, file);
        else if (file->kind == SP_FILE_SCRIPT && file->text != NULL)
            check_script(&check, file);
    }
    tidy(check.problems);
    return check.problems;
}

SpProblems *sp_project_check(SpProject *project, SpFile *level)
{
    return check_files(project, level, true);
}

SpProblems *sp_project_check_shared(SpProject *project)
{
    return check_files(project, NULL, false);
}
