#include "engine/game.h"

#include "format/project_files.h"
#include "play/replays/keys.h"
#include "world/objects/values.h"

#include <string.h>

typedef struct {
    SpProject *project;
    SpSession *session;
    GString *output, *ground;
    GError *error;
} Game;

static Game current;

static void close_session(void)
{
    g_clear_pointer(&current.session, sp_session_free);
    g_clear_pointer(&current.project, sp_project_free);
    g_clear_error(&current.error);
}

static void end_game(void *unused)
{
    close_session();
    g_string_free(current.output, TRUE);
    g_string_free(current.ground, TRUE);
    current = (Game){ 0 };
}

static void begin_game(void)
{
    if (current.output != NULL)
        return;
    current.output = g_string_new(NULL);
    current.ground = g_string_new(NULL);
    g_test_queue_destroy(end_game, NULL);
    sp_test_write("game.xml", "<game format='1'/>");
}

#define FORMAT(...) sp_test_keep(g_strdup_printf(__VA_ARGS__))

void game(const char *attributes, const char *children)
{
    begin_game();
    sp_test_write("game.xml", FORMAT("<game format='1' %s>%s</game>", attributes, children));
}

void heir(const char *id, const char *prototype, const char *children)
{
    const char *link = prototype != NULL ? FORMAT(" prototype='%s'", prototype) : "";
    sp_test_write(FORMAT("objects/%s.xml", id),
                  FORMAT("<object-def format='1' id='%s'%s>\n%s</object-def>", id, link, children));
}

void def(const char *id, const char *children)
{
    heir(id, NULL, children);
}

void ground(const char *picture)
{
    static const char signs[] = "#=/\\ab";
    static const char *const cells[] = { "t0", "t1", "t2", "t2h", "t3", "t4" };
    int row = 0;

    begin_game();
    sp_test_write("tilesets/test.xml", "<tileset format='1' id='test' image='test.png'>"
                                       "<tile number='0' collision='solid'/>"
                                       "<tile number='1' collision='platform'/>"
                                       "<tile number='2' collision='slope' heights='0 16'/>"
                                       "<tile number='3' collision='slope' heights='0 8'/>"
                                       "<tile number='4' collision='slope' heights='8 16'/>"
                                       "</tileset>");
    g_string_assign(current.ground, "<tiles name='ground'><use tileset='test' as='t'/><row y='0'>");
    for (const char *sign = picture; *sign != '\0'; sign++) {
        const char *known = strchr(signs, *sign);
        if (*sign == '|')
            g_string_append_printf(current.ground, "</row><row y='%d'>", ++row);
        else
            g_string_append_printf(current.ground, "%s ", known ? cells[known - signs] : "-");
    }
    g_string_append(current.ground, "</row></tiles>");
}

void write_level(const char *name, const char *attributes, const char *layers)
{
    sp_test_write(FORMAT("levels/%s.itm", name),
                  FORMAT("<layout format='1' %s>%s</layout>", attributes, layers));
}

static void collect_line(const char *line, void *unused)
{
    g_string_append_printf(current.output, "%s%s", current.output->len > 0 ? "|" : "", line);
}

bool try_start(const char *name, SpSessionOptions options)
{
    begin_game();
    close_session();
    current.project = sp_project_open(sp_test_path(""), NULL, &current.error);
    g_assert_no_error(current.error);

    SpFile *level = sp_project_find_level(current.project, name);
    g_assert_nonnull(level);
    options.print = collect_line;
    current.session = sp_session_new(current.project, level, &options, &current.error);
    return current.session != NULL && sp_session_start(current.session, &current.error);
}

bool try_play(const char *placements)
{
    begin_game();
    write_level("1", "width='400' height='40'",
                FORMAT("%s<objects name='main'>%s</objects>", current.ground->str, placements));
    return try_start("1", (SpSessionOptions){ .one_level = true });
}

void play(const char *placements)
{
    try_play(placements);
    g_assert_no_error(current.error);
}

bool try_step(const char *keys)
{
    g_clear_error(&current.error);
    g_autoptr(GArray) runs = sp_keys_parse(keys, sp_session_game(session()), NULL, &current.error);
    g_assert_no_error(current.error);

    for (guint i = 0; i < runs->len; i++) {
        SpKeyRun run = g_array_index(runs, SpKeyRun, i);
        for (int64_t frame = 0; frame < run.frames; frame++) {
            if (!sp_session_step(session(), run.input, &current.error))
                return false;
        }
    }
    return true;
}

void step(const char *keys)
{
    try_step(keys);
    g_assert_no_error(current.error);
}

const char *last_error(void)
{
    g_assert_nonnull(current.error);
    return current.error->message;
}

SpSession *session(void)
{
    g_assert_nonnull(current.session);
    return current.session;
}

SpWorld *world(void)
{
    return sp_session_world(session());
}

SpObject *object(const char *id)
{
    const SpStage *stage = world()->stage;
    const SpStagePlacement *placed = sp_stage_find_placement(stage, id);
    g_assert_nonnull(placed);

    SpObject *found = sp_world_object(world(), world()->placed[placed - stage->placements]);
    return found != NULL && !found->properties.killed ? found : NULL;
}

const char *value(const char *id, const char *name)
{
    const SpObject *owner = id != NULL ? object(id) : NULL;
    g_assert_true(id == NULL || owner != NULL);

    const SpProperty *property = owner != NULL ? sp_type_find_property(owner->type, name)
                                               : sp_game_find_variable(world()->stage->game, name);
    g_assert_nonnull(property);
    return sp_test_keep(sp_value_format(property, owner != NULL
                                                      ? sp_object_get(owner, property)
                                                      : world()->variables[property->offset]));
}

double number(const char *id, const char *name)
{
    return g_ascii_strtod(value(id, name), NULL);
}

const char *printed(void)
{
    const char *text = sp_test_keep(g_strdelimit(g_strdup(current.output->str), "\t", ' '));
    g_string_truncate(current.output, 0);
    return text;
}

bool shows_text(const char *text)
{
    const SpScreen *screen = &sp_session_scene(session())->screens[0];
    for (guint i = 0; i < screen->command_count; i++) {
        const SpDrawCommand *command = &screen->commands[i];
        if (command->kind == SP_DRAW_TEXT && strcmp(command->text.text, text) == 0)
            return true;
    }
    return false;
}
