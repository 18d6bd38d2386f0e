#include "play/replays/replay_file.h"

#include "base/text.h"
#include "model/hint.h"
#include "model/reader.h"
#include "play/slot_file.h"
#include "world/objects/values.h"

#include <inttypes.h>
#include <string.h>

#define LINE_WIDTH 80
#define INDENT "    "
#define SPACES " \t\r\n"

static const SpProperty position_property = { .name = "position", .type = SP_VALUE_POINT };

static bool read_number(const SpReader *reader, const SpElement *element, const char *name,
                        guint64 least, guint64 most, guint64 *number)
{
    const char *text = sp_element_get(element, name);
    g_autofree char *bare = g_strstrip(g_strdup(text != NULL ? text : ""));

    if (g_ascii_string_to_unsigned(bare, 10, least, most, number, NULL))
        return true;
    sp_reader_error(reader, element,
                    "%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not \"%s\"", name,
                    least, most, bare);
    return false;
}

static void check_level(const SpReader *reader, const SpFile *file, const char *name,
                        SpProject *project)
{
    SpSuggestion suggestion = { .wanted = name };

    if (name == NULL) {
        sp_reader_error(reader, file->root, "the replay names no level; add level=\"NAME\"");
        return;
    }
    if (sp_project_find_level(project, name) != NULL)
        return;
    for (const char *const *other = sp_catalog_level_names(sp_project_catalog(project, NULL));
         *other != NULL; other++)
        sp_suggestion_offer(&suggestion, *other);
    g_autofree char *hint = sp_hint_text(&suggestion);
    sp_reader_error(reader, file->root, "the replay's level \"%s\" does not exist%s", name, hint);
}

static void read_variables(const SpReader *reader, const SpElement *element, const SpGame *game,
                           SpEntry *entry)
{
    for (guint i = 0; i < element->attributes.count; i++) {
        const SpAttribute *saved = &element->attributes.items[i];
        const SpProperty *variable = sp_game_find_variable(game, saved->name);
        SpValue value;

        /* A script may have taken a number beyond its range. */
        if (variable == NULL)
            sp_reader_warn(reader, element, "the game has no variable \"%s\", so it is not set",
                           saved->name);
        else if (!sp_value_type_holds_text(variable->type) &&
                 !sp_variable_parse_unbounded(variable, saved->text, &value))
            sp_reader_value(reader, element, variable, saved->text, &value);
    }
    sp_attributes_set_all(&entry->variables, &element->attributes);
}

static void read_start(const SpReader *reader, const SpElement *root, const SpGame *game,
                       SpReplay *replay)
{
    const char *position = sp_element_get(root, "position");
    guint64 seed = 0;
    SpValue value;

    if (sp_element_get(root, "seed") != NULL)
        read_number(reader, root, "seed", 0, G_MAXUINT64, &seed);
    replay->seed = seed;
    replay->entry.entrance = g_strdup(sp_element_get(root, "entrance"));
    if (position != NULL && sp_reader_value(reader, root, &position_property, position, &value)) {
        replay->entry.has_position = true;
        replay->entry.position = value.point;
    }
    SP_FOR_CHILDREN (child, root, "vars")
        read_variables(reader, child, game, &replay->entry);
    sp_entry_read_saves(reader, root, &replay->entry);
}

static void read_outcome(const SpReader *reader, const SpElement *root, SpOutcome *outcome)
{
    const char *name = sp_element_get(root, "result");
    guint64 frame = 0;

    read_number(reader, root, "frame", 0, SP_REPLAY_MAX_FRAMES, &frame);
    outcome->frame = (int64_t)frame;
    for (SpResult result = 0; result <= SP_RESULT_ERROR; result++) {
        if (g_strcmp0(name, sp_result_name(result)) == 0) {
            outcome->result = result;
            return;
        }
    }
    sp_reader_error(reader, root, "result must be won, lost, left, playing or error, not \"%s\"",
                    name != NULL ? name : "");
}

/* The child of that name, or NULL. A second one is reported. */
static const SpElement *find_only(const SpReader *reader, const SpElement *root, const char *name)
{
    guint cursor = 0;
    const SpElement *first = sp_children_next(root, name, &cursor);
    const SpElement *second = first != NULL ? sp_children_next(root, name, &cursor) : NULL;

    if (second != NULL)
        sp_reader_doubled(reader, second, name, first);
    return first;
}

static void read_keys(const SpReader *reader, const SpElement *element, const SpGame *game,
                      SpReplay *replay)
{
    g_autofree char *text = sp_element_text(element);
    g_autoptr(GError) error = NULL;
    GArray *keys = sp_keys_parse(text, game, reader->path, &error);

    if (keys == NULL) {
        int line = element->line > 0 ? element->line + sp_error_source(error).line - 1 : 0;
        sp_problems_add(reader->problems, SP_SEVERITY_ERROR, (SpSource){ reader->path, line }, "%s",
                        sp_error_cause(error));
        return;
    }
    g_array_unref(replay->keys);
    replay->keys = keys;
}

static void read_path(const SpReader *reader, const SpElement *element, SpReplay *replay)
{
    g_autofree char *text = sp_element_text(element);
    g_auto(GStrv) words = g_strsplit_set(text, SPACES, -1);
    guint64 interval = 0;

    if (!read_number(reader, element, "every", 1, SP_REPLAY_MAX_FRAMES, &interval))
        return;
    replay->interval = (int64_t)interval;
    for (char **word = words; *word != NULL; word++) {
        SpCheckpoint checkpoint = { .has_player = !g_str_equal(*word, "-") };
        SpValue value = { .point = { 0, 0 } };

        if (**word == '\0')
            continue;
        if (checkpoint.has_player &&
            !sp_reader_value(reader, element, &position_property, *word, &value))
            return;
        checkpoint.position = value.point;
        g_array_append_val(replay->checkpoints, checkpoint);
    }
}

static void check_length(const SpReader *reader, const SpElement *root, const SpReplay *replay)
{
    SpOutcome outcome = replay->outcome;
    int64_t frames = 0;

    for (guint i = 0; i < replay->keys->len; i++)
        frames += g_array_index(replay->keys, SpKeyRun, i).frames;
    if (frames > SP_REPLAY_MAX_FRAMES)
        sp_reader_error(reader, root, "a replay holds at most %" PRId64 " frames of keys",
                        SP_REPLAY_MAX_FRAMES);
    else if (frames < outcome.frame ||
             (frames > outcome.frame && outcome.result == SP_RESULT_PLAYING))
        sp_reader_error(reader, root,
                        "the replay ends at frame %" PRId64 ", but its keys last for %" PRId64,
                        outcome.frame, frames);
}

SpReplay *sp_replay_read(SpProject *project, const SpFile *file, SpProblems *problems)
{
    if (file->error != NULL) {
        sp_problems_add_error(problems, file->error, (SpSource){ file->path, 0 });
        return NULL;
    }

    g_autoptr(GPtrArray) found = sp_problems_new();
    g_autoptr(SpReplay) replay = sp_replay_new(sp_file_replay_level(file), 0, NULL);
    const SpGame *game = sp_catalog_game(sp_project_catalog(project, NULL));
    const SpReader reader = { file->path, found };
    const SpElement *keys = find_only(&reader, file->root, "keys");
    const SpElement *path = find_only(&reader, file->root, "path");

    replay->path = g_strdup(file->path);
    replay->line = file->root->line;
    replay->outcome.level = g_intern_string(sp_element_get(file->root, "last_level"));
    check_level(&reader, file, replay->level, project);
    if (sp_replay_spans_levels(replay) && g_strcmp0(replay->outcome.level, replay->level) != 0)
        check_level(&reader, file, replay->outcome.level, project);
    read_start(&reader, file->root, game, replay);
    read_outcome(&reader, file->root, &replay->outcome);
    if (keys != NULL)
        read_keys(&reader, keys, game, replay);
    if (path != NULL)
        read_path(&reader, path, replay);
    if (sp_problems_first_error(found) == NULL)
        check_length(&reader, file->root, replay);

    for (guint i = 0; problems != NULL && i < found->len; i++)
        g_ptr_array_add(problems, sp_problem_ref(found->pdata[i]));
    return sp_problems_first_error(found) == NULL ? g_steal_pointer(&replay) : NULL;
}

static SpElement *ensure_child(SpElement *root, const char *name)
{
    SpElement *child = sp_element_find(root, name, NULL, NULL);

    return child != NULL ? child : sp_element_add(root, name);
}

/* Breaks the text into short lines at its spaces. */
static void set_words(SpElement *element, const char *words)
{
    g_autoptr(GString) text = g_string_new(NULL);
    size_t column = LINE_WIDTH;

    while (*words != '\0') {
        size_t length = strcspn(words, " ");
        bool fits = column + 1 + length <= LINE_WIDTH;

        g_string_append(text, fits ? " " : "\n" INDENT);
        g_string_append_len(text, words, (gssize)length);
        column = (fits ? column + 1 : strlen(INDENT)) + length;
        words += length + strspn(words + length, " ");
    }
    g_string_append(text, "\n  ");
    sp_element_set_text(element, text->str);
}

static void set_number(SpElement *element, const char *name, guint64 number)
{
    g_autofree char *text = g_strdup_printf("%" G_GUINT64_FORMAT, number);

    sp_element_set(element, name, text);
}

static char *format_position(SpPoint position)
{
    return sp_value_format(&position_property, (SpValue){ .point = position });
}

static void write_path(SpElement *element, const SpReplay *replay)
{
    g_autoptr(GString) words = g_string_new(NULL);

    for (guint i = 0; i < replay->checkpoints->len; i++) {
        SpCheckpoint checkpoint = g_array_index(replay->checkpoints, SpCheckpoint, i);
        g_autofree char *position = format_position(checkpoint.position);

        g_string_append_printf(words, "%s ", checkpoint.has_player ? position : "-");
    }
    set_number(element, "every", (guint64)replay->interval);
    set_words(element, words->str);
}

static void write_variables(SpElement *root, const SpAttributes *variables)
{
    for (guint i = 0; i < root->children->len; i++) {
        SpElement *child = root->children->pdata[i];
        if (sp_element_is(child, "vars"))
            sp_attributes_clear(&child->attributes);
    }
    if (variables->count > 0)
        sp_attributes_set_all(&ensure_child(root, "vars")->attributes, variables);
}

SpElement *sp_replay_write(const SpReplay *replay, const SpGame *game, const SpElement *old)
{
    SpElement *root = old != NULL ? sp_element_copy(old) : sp_element_new("replay");
    const SpEntry *entry = &replay->entry;
    g_autofree char *position = entry->has_position ? format_position(entry->position) : NULL;
    g_autofree char *keys = sp_keys_format(replay->keys, game);

    set_number(root, "format", SP_FORMAT_VERSION);
    sp_element_set(root, "level", replay->level);
    set_number(root, "seed", replay->seed);
    sp_element_set(root, "entrance", entry->entrance);
    sp_element_set(root, "position", position);
    sp_element_set(root, "last_level", replay->outcome.level);
    sp_element_set(root, "result", sp_result_name(replay->outcome.result));
    set_number(root, "frame", (guint64)replay->outcome.frame);
    write_variables(root, &entry->variables);
    set_words(ensure_child(root, "keys"), keys);
    write_path(ensure_child(root, "path"), replay);
    sp_entry_write_saves(entry, root);
    return root;
}
