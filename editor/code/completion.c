#include "code/completion.h"

#include "base/words.h"
#include "code/api.h"
#include "code/event_list.h"

#include <string.h>

typedef struct {
    const SpCatalog *catalog;
    const SpType *type;
    const char *typed;
    GArray *found;
} Search;

static void offer(Search *search, const char *name, const char *parameters, const char *help)
{
    if (!g_str_has_prefix(name, search->typed))
        return;
    for (guint i = 0; i < search->found->len; i++) {
        if (g_str_equal(g_array_index(search->found, SpCompletion, i).name, name))
            return;
    }

    SpCompletion completion = { g_strdup(name), parameters, g_strdup(help != NULL ? _(help) : ""),
                                (int)g_utf8_strlen(search->typed, -1) };
    g_array_append_val(search->found, completion);
}

/* Returns whether the API has such an owner. */
static bool offer_api(Search *search, const char *owner)
{
    const SpApiEntry *entry;
    bool known = false;

    for (guint i = 0; (entry = sp_api_entry(i)) != NULL; i++) {
        if (g_str_equal(entry->owner, owner)) {
            offer(search, entry->name, entry->parameters, entry->help);
            known = true;
        }
    }
    return known;
}

static void offer_variables(Search *search, const GPtrArray *variables)
{
    for (guint i = 0; i < variables->len; i++) {
        const SpProperty *variable = variables->pdata[i];

        offer(search, variable->name, NULL, variable->help);
    }
}

static void offer_fields(Search *search, const char *owner)
{
    static const char *const others[] = { "data.", "math.",      "string.", "table.",
                                          "utf8.", "coroutine.", ".",       NULL };
    SpTable table = sp_property_table();

    if (g_str_equal(owner, "vars.")) {
        offer_variables(search, sp_catalog_game(search->catalog)->variables);
        return;
    }
    if (g_ascii_isdigit(*owner) || g_strv_contains(others, owner) ||
        (!g_str_equal(owner, "o.") && offer_api(search, owner)))
        return;
    if (search->type != NULL && g_str_equal(owner, "self."))
        offer_variables(search, search->type->variables);
    for (guint i = 0; i < table.count; i++)
        offer(search, table.rows[i].name, NULL, table.rows[i].help);
    offer_api(search, "o.");
}

static void offer_events(Search *search)
{
    g_autoptr(GArray) events = sp_event_list_new(search->catalog, search->type);

    for (guint i = 0; i < events->len; i++) {
        const SpListedEvent *event = &g_array_index(events, SpListedEvent, i);

        offer(search, event->name, NULL, event->help);
    }
}

static void offer_defs(Search *search)
{
    const GPtrArray *types = sp_catalog_types(search->catalog);

    for (guint i = 0; i < types->len; i++) {
        const SpType *type = types->pdata[i];

        offer(search, type->id, NULL, type->help);
    }
}

static void offer_animations(Search *search)
{
    for (guint i = 0; search->type != NULL && i < search->type->animations->len; i++) {
        const SpAnimation *animation = search->type->animations->pdata[i];

        offer(search, animation->name, NULL, _("An animation"));
    }
}

static void offer_levels(Search *search)
{
    for (const char *const *name = sp_catalog_level_names(search->catalog); *name != NULL; name++)
        offer(search, *name, NULL, _("A level"));
}

static void offer_actions(Search *search)
{
    const SpGame *game = sp_catalog_game(search->catalog);

    for (guint i = 0; i < (guint)game->action_count; i++)
        offer(search, game->actions[i].name, NULL, _("An action"));
}

/* `before` is what leads up to the opening quote. */
static void offer_strings(Search *search, const char *before)
{
    static const struct {
        const char *pattern;
        void (*offer)(Search *search);
    } uses[] = {
        { "\\b(send|broadcast|handles)[( ]*$", offer_events },
        { "\\b(spawn|objects|is|become|stop_all|place|type *[=~]=)[( ]*$", offer_defs },
        { "(:play|\\.sprite|\\.animation *[=~]?=)[( ]*$", offer_animations },
        { "\\b(held|pressed|released)[( ]*$", offer_actions },
        { "\\bgame\\.go[( ]*$", offer_levels },
    };

    for (guint i = 0; i < G_N_ELEMENTS(uses); i++) {
        if (g_regex_match_simple(uses[i].pattern, before, 0, 0))
            uses[i].offer(search);
    }
}

static const char *find_word_start(const char *line, const char *end)
{
    while (end > line && (g_ascii_isalnum(end[-1]) || end[-1] == '_'))
        end--;
    return end;
}

static void offer_names(Search *search, const char *line)
{
    const char *word = find_word_start(line, line + strlen(line));
    bool after_join = word - line >= 2 && g_str_has_prefix(word - 2, "..");

    search->typed = word;
    if (word > line && word[-1] == ':') {
        offer_api(search, "o:");
        if (!g_str_has_prefix(find_word_start(line, word - 1), "self:"))
            offer_api(search, "thread:");
    } else if (word > line && word[-1] == '.' && !after_join) {
        const char *start = find_word_start(line, word - 1);
        g_autofree char *owner = g_strndup(start, (size_t)(word - start));

        offer_fields(search, word - line >= 2 && strchr(")]", word[-2]) != NULL ? "o." : owner);
    } else if (!after_join || *word != '\0') {
        offer_api(search, "");
    }
}

static void clear_completion(void *data)
{
    SpCompletion *completion = data;

    g_free(completion->name);
    g_free(completion->help);
}

GArray *sp_complete(const SpCatalog *catalog, const SpType *type, const char *line)
{
    Search search = { catalog, type, "", g_array_new(FALSE, FALSE, sizeof(SpCompletion)) };
    const char *quote = NULL;

    g_array_set_clear_func(search.found, clear_completion);
    for (const char *at = line; *at != '\0'; at++) {
        if (quote == NULL && g_str_has_prefix(at, "--"))
            return search.found;
        if (quote == NULL && (*at == '"' || *at == '\''))
            quote = at;
        else if (quote != NULL && *at == *quote)
            quote = NULL;
        else if (quote != NULL && at[0] == '\\' && at[1] != '\0')
            at++;
    }
    if (quote != NULL) {
        g_autofree char *before = g_strndup(line, (size_t)(quote - line));

        search.typed = quote + 1;
        offer_strings(&search, before);
    } else if (!g_str_has_suffix(line, "\"") && !g_str_has_suffix(line, "'")) {
        offer_names(&search, line);
    }
    return search.found;
}
