/* Reads a Def's <on> elements. */
#include "base/words.h"
#include "model/defs/type_build.h"
#include "model/values/table_rows.h"

#include <string.h>

#define SP_RECORD SpHandler
static const SpProperty rows[] = {
    SP_ROW(event, STRING, "", .flags = SP_PROPERTY_REQUIRED, .group = N_("Handler"),
           .help = N_("The event that runs it, in lower case. Your own events start with #.")),
};

SpTable sp_handler_table(void)
{
    return SP_TABLE_OF(rows);
}

static bool check_event_name(const SpReader *reader, const SpElement *element, const char *event)
{
    g_autofree char *right = g_strdelimit(g_strstrip(g_ascii_strdown(event, -1)), " \t\n\r", '_');

    if (strcmp(right, event) == 0)
        return true;
    sp_reader_error(reader, element,
                    "an event's name is one word in lower case; write \"%s\" for \"%s\"", right,
                    event);
    return false;
}

static int count_line_breaks(const char *text)
{
    int count = 0;

    for (; *text != '\0'; text++)
        count += *text == '\n';
    return count;
}

/* Blank lines stand in for an XML comment within the code, so that Lua counts lines as the file
 * does. */
static void read_code(SpHandler *handler, const SpReader *reader, const SpElement *element)
{
    GString *code = g_string_new(NULL);
    int line = 0; /* at the end of `code` */
    bool after_gap = false;

    handler->source = sp_reader_source(reader, element);
    for (guint i = 0; i < element->children->len; i++) {
        const SpElement *child = element->children->pdata[i];
        if (child->kind != SP_NODE_TEXT) {
            after_gap = true;
            continue;
        }

        if (code->len == 0) {
            handler->source.line = MAX(child->line, element->line);
            line = handler->source.line;
        }
        for (; after_gap && line < child->line; line++)
            g_string_append_c(code, '\n');
        g_string_append(code, child->text);
        line += count_line_breaks(child->text);
        after_gap = false;
    }
    handler->code = sp_reader_keep(reader, g_string_free(code, FALSE));
}

void sp_type_read_handlers(SpType *type, const SpReader *reader)
{
    SP_FOR_CHILDREN (element, type->element, "on") {
        SpHandler *handler = sp_reader_allocate(reader, 1, sizeof(SpHandler));
        if (!sp_reader_settings(reader, element, sp_handler_table(), handler) ||
            !check_event_name(reader, element, handler->event))
            continue;

        const SpHandler *old = sp_type_find_handler(type, handler->event);
        if (old != NULL && old->owner == type) {
            sp_reader_doubled(reader, element, handler->event, old->element);
            continue;
        }

        handler->event = g_intern_string(handler->event);
        handler->owner = type;
        handler->inherited = old;
        handler->element = element;
        read_code(handler, reader, element);
        sp_type_override(type->handlers, type->handlers_by_event, handler->event, handler);
    }
}
