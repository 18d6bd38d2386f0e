#include "runtime/saving.h"

#include "base/terminal.h"
#include "runtime/slot_folder.h"
#include "scene/font.h"
#include "world/saves/progress.h"

#include <stdio.h>

/* Microseconds. A game that saves in every frame must not keep the disk busy. */
#define WRITE_INTERVAL (G_USEC_PER_SEC / 2)
#define NOTICE_TIME ((int64_t)8 * G_USEC_PER_SEC)

#define MAX_NOTICES 3
#define BANNER_COLOR 0xf0301018
#define TEXT_COLOR 0xffff9080
#define PADDING 3

struct SpSaving {
    SpSlotFolder *folder;
    int64_t next_write;

    const SpWorld *heard; /* only compared */
    uint64_t complaints;

    GPtrArray *notices;
    bool has_news;
    int64_t notices_end;
};

static void tell(const char *sentence, const GError *error, void *data)
{
    SpSaving *saving = data;

    saving->has_news = true;
    if (g_ptr_array_find_with_equal_func(saving->notices, sentence, g_str_equal, NULL))
        return;
    if (saving->notices->len == MAX_NOTICES)
        g_ptr_array_remove_index(saving->notices, 0);
    g_ptr_array_add(saving->notices, g_strdup(sentence));

    SpSource source = error != NULL ? sp_error_source(error) : SP_NOWHERE;
    g_autoptr(GString) line = g_string_new(source.path != NULL ? source.path : "setpiece-run");
    if (source.line > 0)
        g_string_append_printf(line, ":%d", source.line);
    g_string_append_printf(line, ": warning: %s", error != NULL ? sp_error_cause(error) : sentence);
    sp_print_line(stderr, line->str);
}

SpSaving *sp_saving_new(SpProject *project, SpEntry *entry)
{
    SpSaving *saving = g_new0(SpSaving, 1);
    const char *title = sp_catalog_game(sp_project_catalog(project, NULL))->title;
    g_autofree char *path = g_canonicalize_filename(sp_project_folder(project), NULL);
    g_autofree char *folder_name = g_path_get_basename(path);

    saving->notices = g_ptr_array_new_with_free_func(g_free);
    saving->folder = sp_slot_folder_new(title[0] != '\0' ? title : folder_name, tell, saving);
    g_clear_pointer(&entry->slots, sp_element_unref);
    entry->slots = sp_slot_folder_read(saving->folder);
    return saving;
}

void sp_saving_free(SpSaving *saving)
{
    sp_slot_folder_free(saving->folder);
    g_ptr_array_unref(saving->notices);
    g_free(saving);
}

void sp_saving_listen(SpSaving *saving, const SpWorld *world)
{
    if (saving == NULL)
        return;
    if (world->progress->complaints > (world == saving->heard ? saving->complaints : 0))
        tell(world->progress->complaint, NULL, saving);
    saving->heard = world;
    saving->complaints = world->progress->complaints;
}

bool sp_saving_advance(SpSaving *saving, const SpWorld *world)
{
    if (saving == NULL)
        return false;

    int64_t now = g_get_monotonic_time();
    sp_saving_listen(saving, world);
    if (now >= saving->next_write && sp_slot_folder_is_behind(saving->folder, world)) {
        sp_slot_folder_write(saving->folder, world);
        saving->next_write = g_get_monotonic_time() + WRITE_INTERVAL;
    }
    if (saving->has_news) {
        saving->has_news = false;
        saving->notices_end = now + NOTICE_TIME;
        return true;
    }
    if (saving->notices->len == 0 || now < saving->notices_end)
        return false;
    g_ptr_array_set_size(saving->notices, 0);
    return true;
}

bool sp_saving_is_busy(const SpSaving *saving, const SpWorld *world)
{
    return saving != NULL &&
           (saving->notices->len > 0 || sp_slot_folder_is_behind(saving->folder, world));
}

void sp_saving_finish(SpSaving *saving, const SpWorld *world)
{
    if (saving == NULL)
        return;
    sp_saving_listen(saving, world);
    sp_slot_folder_write(saving->folder, world);
}

void sp_saving_paint(const SpSaving *saving, SpSurface *picture, SpImages *images)
{
    SpPainter painter = sp_painter_make(picture, images);
    int scale = MAX(MIN(picture->width / 320, picture->height / 240), 1);
    double padding = PADDING * scale;
    double top = 0;

    for (guint i = 0; saving != NULL && i < saving->notices->len; i++) {
        g_autofree char *text =
            sp_font_wrap(saving->notices->pdata[i], " ", (picture->width - 2 * padding) / scale);
        double height = sp_font_measure(text).y * scale + 2 * padding;

        sp_paint_command(&painter,
                         &(SpDrawCommand){ SP_DRAW_RECTANGLE,
                                           BANNER_COLOR,
                                           { 0, top },
                                           .shape = { { picture->width, height }, true } });
        sp_paint_command(&painter, &(SpDrawCommand){ SP_DRAW_TEXT,
                                                     TEXT_COLOR,
                                                     { picture->width / 2.0, top + padding },
                                                     .text = { text, SP_ALIGN_CENTER, scale } });
        top += height;
    }
}
