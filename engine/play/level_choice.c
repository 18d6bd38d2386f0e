#include "play/level_choice.h"

#include "model/hint.h"

SpFile *sp_choose_level(SpProject *project, const char *name, GError **error)
{
    SpSuggestion suggestion = { .wanted = name };
    SpFile *level = sp_project_find_level(project, name);

    if (level != NULL)
        return level;
    for (const char *const *other = sp_catalog_level_names(sp_project_catalog(project, NULL));
         *other != NULL; other++)
        sp_suggestion_offer(&suggestion, *other);

    g_autofree char *hint = sp_hint_text(&suggestion);
    sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "there is no level \"%s\"%s", name, hint);
    return NULL;
}

SpFile *sp_choose_start_level(SpProject *project, GError **error)
{
    const SpFile *game_file = sp_project_game_file(project);

    if (game_file != NULL && game_file->error != NULL) {
        g_propagate_error(error, g_error_copy(game_file->error));
        return NULL;
    }
    SpFile *level = sp_project_start_level(project);
    if (level != NULL)
        return level;

    const SpGame *game = sp_catalog_game(sp_project_catalog(project, NULL));
    SpSource source = { SP_GAME_PATH, game->root != NULL ? game->root->line : 0 };
    if (game->start[0] == '\0')
        sp_fail(error, SP_ERROR_INPUT, source, "the game has no level yet; add one in levels/");
    else
        sp_fail(error, SP_ERROR_INPUT, source,
                "the game starts in \"%s\", but there is no levels/%s.itm", game->start,
                game->start);
    return NULL;
}
