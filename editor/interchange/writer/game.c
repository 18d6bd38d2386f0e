/* The Game Def of a new project, and the one setting that an import changes in an old one. */
#include "base/files.h"
#include "format/xml.h"
#include "interchange/writer/parts.h"

#include <inttypes.h>
#include <string.h>

#define ROOM_TO_SPAWN 1024 /* objects beyond those that are placed */

/* Group 1 is the value of the root's max_objects or, if it has none, the end of its attributes. */
#define LIMIT_PATTERN                                                                              \
    "\\A(?:[^<]++|<!--.*?-->|<\\?.*?\\?>|<![^>]*+>)*+<game"                                        \
    "(?:\\s++(?!max_objects[\\s=])[^\\s=>]++\\s*+=\\s*+(?:\"[^\"]*+\"|'[^']*+'))*+"                \
    "(?|\\s++max_objects\\s*+=\\s*+[\"']([^\"']*+)|())"

static const SpProperty *limit_row(void)
{
    return sp_table_find(sp_game_table(), "max_objects");
}

void sp_writer_choose_limit(SpWriter *writer, SpImportResult *result)
{
    int64_t highest = (int64_t)limit_row()->maximum;
    for (guint i = 0; i < writer->draft->levels->len; i++) {
        const SpDraftLevel *level = writer->draft->levels->pdata[i];
        result->most_objects = MAX(result->most_objects, level->objects->len);
        if (level->objects->len >= highest)
            sp_draft_note(writer->draft, SP_NOWHERE,
                          "a level of %" PRId64 " objects or more cannot be played", highest);
    }
    result->max_objects = MIN(result->most_objects + ROOM_TO_SPAWN, highest);
}

void sp_writer_add_game(SpWriter *writer, int64_t limit)
{
    const SpPlannedLevel *first = writer->levels->pdata[0];
    g_autoptr(SpElement) game = sp_writer_new_root("game", NULL);
    const char *title = writer->draft->title != NULL ? writer->draft->title : first->source->name;
    sp_element_set(game, "title", sp_xml_check_text(title, NULL) ? title : first->name);
    sp_element_set(game, "start", first->name);
    if (limit > sp_property_default(limit_row()).integer)
        sp_element_set(game, limit_row()->name,
                       sp_draft_text(writer->draft, "%" G_GINT64_FORMAT, limit));

    /* builtin.pickup and builtin.hud use it, so they work as soon as they are placed. */
    SpElement *score = sp_element_add(game, "var");
    sp_element_set(score, "name", "score");
    sp_element_set(score, "type", "int");
    sp_new_files_add(writer->files, SP_GAME_PATH, sp_xml_write(game));
}

/* False if the text is in no encoding that has ASCII's bytes. */
static bool splice_limit(GString *text, const char *number)
{
    g_autoptr(GRegex) pattern = g_regex_new(LIMIT_PATTERN, G_REGEX_RAW | G_REGEX_DOTALL, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    int end = 0;
    if (!g_regex_match(pattern, text->str, 0, &match) ||
        !g_match_info_fetch_pos(match, 1, &start, &end))
        return false;

    g_autofree char *attribute = g_strdup_printf(" max_objects=\"%s\"", number);
    g_string_erase(text, start, end - start);
    g_string_insert(text, start, start == end ? attribute : number);
    return true;
}

static GBytes *convert(const char *data, gsize size, const char *to, const char *from)
{
    char *converted = g_convert(data, (gssize)size, to, from, NULL, &size, NULL);
    return converted != NULL ? g_bytes_new_take(converted, size) : NULL;
}

/* Every other byte stays. NULL if that cannot be done. */
static GBytes *with_limit(GBytes *file, const char *number)
{
    gsize size;
    const char *data = g_bytes_get_data(file, &size);
    const char *wide = NULL;
    if (size >= 2 && (data[0] == '\xff' || data[1] == '\0'))
        wide = "UTF-16LE";
    else if (size >= 2 && (data[0] == '\xfe' || data[0] == '\0'))
        wide = "UTF-16BE";

    g_autoptr(GBytes) narrow =
        wide != NULL ? convert(data, size, "UTF-8", wide) : g_bytes_ref(file);
    if (narrow == NULL)
        return NULL;
    data = g_bytes_get_data(narrow, &size);
    g_autoptr(GString) text = g_string_new_len(data, (gssize)size);
    if (!splice_limit(text, number))
        return NULL;
    return wide != NULL ? convert(text->str, text->len, wide, "UTF-8")
                        : g_bytes_new(text->str, text->len);
}

bool sp_writer_raise_limit(SpWriter *writer, int64_t limit, GError **error)
{
    const char *number = sp_draft_text(writer->draft, "%" G_GINT64_FORMAT, limit);
    g_autofree char *path = sp_path_inside(sp_project_folder(writer->project), SP_GAME_PATH, error);
    g_autoptr(GBytes) before = path != NULL ? sp_read_file(path, error) : NULL;
    g_autoptr(SpElement) game = before != NULL ? sp_xml_parse(before, path, error) : NULL;
    if (game == NULL)
        return false;

    sp_element_set(game, limit_row()->name, number);
    g_autoptr(GBytes) after = with_limit(before, number);
    if (after == NULL)
        after = sp_xml_write(game);
    sp_new_files_replace(writer->files, SP_GAME_PATH, before, after);
    return true;
}
