#include "find/destinations.h"

#include "base/words.h"
#include "format/project_files.h"
#include "model/file_types.h"

#include <string.h>

#define NO_MATCH (-1)
#define LETTER_SCORE 10
#define NEIGHBOUR_SCORE 40 /* a letter right after the one before */
#define WORD_START_SCORE 30
#define WHOLE_TEXT_SCORE 200
#define TITLE_WEIGHT 3

static void free_destination(void *data)
{
    SpDestination *destination = data;

    g_free(destination->title);
    g_free(destination->detail);
    g_free(destination->id);
    g_free(destination);
}

GPtrArray *sp_destinations_new(void)
{
    return g_ptr_array_new_with_free_func(free_destination);
}

SpDestination *sp_destinations_add(GPtrArray *destinations, SpDestinationKind kind,
                                   const char *title, const char *detail, const char *id)
{
    SpDestination *destination = g_new(SpDestination, 1);

    *destination = (SpDestination){ kind, g_utf8_make_valid(title, -1),
                                    g_utf8_make_valid(detail, -1), g_strdup(id) };
    g_ptr_array_add(destinations, destination);
    return destination;
}

static SpDestination *add_file(GPtrArray *destinations, SpDestinationKind kind, const SpFile *file,
                               const char *id)
{
    SpDestination *destination =
        sp_destinations_add(destinations, kind, id, file->builtin ? _("built in") : file->path, id);

    destination->path = g_intern_string(file->path);
    return destination;
}

static void add_types(GPtrArray *destinations, SpProject *project, const SpFile *file)
{
    g_autoptr(GPtrArray) types = sp_file_list_types(project, file);

    for (guint i = 0; i < types->len; i++) {
        const SpType *type = types->pdata[i];

        add_file(destinations, SP_DESTINATION_DEF, file, type->id)->type = type->id;
    }
}

void sp_destinations_add_files(GPtrArray *destinations, SpProject *project)
{
    const GPtrArray *files = sp_project_files(project);

    for (guint i = 0; i < files->len; i++) {
        const SpFile *file = files->pdata[i];

        if (file->kind == SP_FILE_LEVEL)
            add_file(destinations, SP_DESTINATION_LEVEL, file, file->name);
        else if (file->kind == SP_FILE_TILESET)
            add_file(destinations, SP_DESTINATION_TILESET, file, file->name);
        else if (file->kind == SP_FILE_FONT)
            add_file(destinations, SP_DESTINATION_FONT, file, file->name);
        else if (file->kind == SP_FILE_DEF)
            add_types(destinations, project, file);
    }
}

void sp_destinations_add_objects(GPtrArray *destinations, SpProject *project, SpFile *level)
{
    if (sp_project_load_level(project, level, NULL) == NULL)
        return;

    g_autoptr(GPtrArray) placements = sp_level_list_placements(level->level);
    const char *path = g_intern_string(level->path);

    for (guint i = 0; i < placements->len; i++) {
        const SpPlacement *placement = placements->pdata[i];
        const char *label = sp_attributes_get(&placement->values, "label");
        g_autofree char *detail =
            g_strdup_printf(_("%s %s in %s"), placement->type, placement->id, level->name);
        SpDestination *destination = sp_destinations_add(
            destinations, SP_DESTINATION_OBJECT,
            label != NULL && label[0] != '\0' ? label : placement->type, detail, placement->id);

        destination->path = path;
        destination->type = placement->type;
    }
}

static bool same_letter(const char *a, const char *b)
{
    if ((*a | *b) & 0x80)
        return g_unichar_tolower(g_utf8_get_char(a)) == g_unichar_tolower(g_utf8_get_char(b));
    return g_ascii_tolower(*a) == g_ascii_tolower(*b);
}

/* Takes each letter of `word` where it first comes, from `start` on. */
static int score_from(const char *text, const char *start, const char *word)
{
    const char *expected = NULL;
    int score = 0;

    for (const char *at = start; *at != '\0' && *word != '\0'; at = g_utf8_next_char(at)) {
        if (!same_letter(at, word))
            continue;
        score += LETTER_SCORE;
        if (at == expected)
            score += NEIGHBOUR_SCORE;
        else if (at == text || g_ascii_ispunct(at[-1]) || at[-1] == ' ')
            score += WORD_START_SCORE;
        expected = g_utf8_next_char(at);
        word = g_utf8_next_char(word);
    }
    return *word == '\0' ? score : NO_MATCH;
}

static int score_word(const char *text, const char *word)
{
    int best = NO_MATCH;

    for (const char *start = text; *start != '\0'; start = g_utf8_next_char(start)) {
        if (!same_letter(start, word))
            continue;

        int score = score_from(text, start, word);
        if (score == NO_MATCH)
            break;
        best = MAX(best, score);
    }
    return g_ascii_strcasecmp(text, word) == 0 ? best + WHOLE_TEXT_SCORE : best;
}

static int score_words(const SpDestination *destination, char **words)
{
    int total = 0;

    for (char **word = words; *word != NULL; word++) {
        if (**word == '\0')
            continue;

        int in_title = score_word(destination->title, *word);
        int in_detail = score_word(destination->detail, *word);
        if (in_title == NO_MATCH && in_detail == NO_MATCH)
            return NO_MATCH;
        total += MAX(in_title * TITLE_WEIGHT, in_detail);
    }
    return total;
}

static bool is_builtin(const SpDestination *destination)
{
    return destination->kind == SP_DESTINATION_DEF && g_str_has_prefix(destination->id, "builtin.");
}

static int compare_destinations(const void *first, const void *second)
{
    const SpDestination *a = *(SpDestination *const *)first;
    const SpDestination *b = *(SpDestination *const *)second;

    if (a->score != b->score)
        return b->score - a->score;
    if (is_builtin(a) != is_builtin(b))
        return is_builtin(a) - is_builtin(b);
    if (a->kind != b->kind)
        return (int)a->kind - (int)b->kind;
    return a->score > 0 ? (int)strlen(a->title) - (int)strlen(b->title) : 0;
}

GPtrArray *sp_destinations_rank(const GPtrArray *destinations, const char *query)
{
    g_auto(GStrv) words = g_strsplit(query, " ", -1);
    GPtrArray *ranked = g_ptr_array_new();

    for (guint i = 0; i < destinations->len; i++) {
        SpDestination *destination = destinations->pdata[i];

        destination->score = score_words(destination, words);
        if (destination->score > 0 ||
            (destination->score == 0 && destination->kind != SP_DESTINATION_OBJECT))
            g_ptr_array_add(ranked, destination);
    }
    g_ptr_array_sort(ranked, compare_destinations);
    return ranked;
}
