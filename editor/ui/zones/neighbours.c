#include "ui/zones/neighbours.h"

#include "document/levels/level_steps.h"
#include "ui/canvas/desk.h"
#include "ui/zones/glimpses.h"
#include "zones/places.h"

#define SLICE (8 * G_TIME_SPAN_MILLISECOND)
#define PALENESS 0.55F

struct SpNeighbours {
    SpContext *context;
    GtkWidget *widget;
    SpGlimpses *glimpses;
    char *zone; /* whose levels are being read */
    guint reading;
};

/* The canvas is drawn again only at the end, as a frame costs more than a slice. */
static gboolean read_some(void *data)
{
    SpNeighbours *self = data;
    gint64 deadline = g_get_monotonic_time() + SLICE;

    while (sp_zone_read_next(sp_context_project(self->context), self->zone)) {
        if (g_get_monotonic_time() >= deadline)
            return G_SOURCE_CONTINUE;
    }
    self->reading = 0;
    gtk_widget_queue_draw(self->widget);
    return G_SOURCE_REMOVE;
}

static void read_zone_later(SpNeighbours *self, const SpFile *file)
{
    if (self->reading != 0 || !sp_level_has_place(file->level))
        return;
    g_free(self->zone);
    self->zone = sp_levels_zone_of(file->name);
    if (sp_zone_find_unread(sp_context_project(self->context), self->zone) != NULL)
        self->reading = g_idle_add_full(SP_GLIMPSE_PRIORITY, read_some, self, NULL);
}

static void draw_neighbour(SpNeighbours *self, cairo_t *cairo, const SpViewport *viewport,
                           const SpNeighbour *neighbour)
{
    SpBox box = sp_desk_on_screen(viewport, neighbour->box);

    sp_glimpses_draw(self->glimpses, cairo, viewport, neighbour->file, neighbour->box);
    sp_desk_fill(cairo, box, sp_desk_color(PALENESS));
    cairo_set_source_rgba(cairo, 0.5, 0.5, 0.52, 0.7);
    cairo_set_line_width(cairo, 1);
    cairo_rectangle(cairo, box.left + 0.5, box.top + 0.5, box.width - 1, box.height - 1);
    cairo_stroke(cairo);
    sp_glimpses_name(self->glimpses, cairo, viewport, neighbour->file, neighbour->box);
}

void sp_neighbours_draw(SpNeighbours *neighbours, cairo_t *cairo, const SpViewport *viewport,
                        const SpFile *file)
{
    g_autoptr(GArray) all = sp_level_list_neighbours(sp_context_project(neighbours->context), file);

    read_zone_later(neighbours, file);
    sp_glimpses_begin(neighbours->glimpses);
    for (guint i = 0; i < all->len; i++) {
        const SpNeighbour *neighbour = &g_array_index(all, SpNeighbour, i);

        if (sp_box_overlaps(neighbour->box, sp_viewport_visible(viewport)))
            draw_neighbour(neighbours, cairo, viewport, neighbour);
    }
}

void sp_neighbours_rest(SpNeighbours *neighbours)
{
    g_clear_handle_id(&neighbours->reading, g_source_remove);
    sp_glimpses_clear(neighbours->glimpses);
}

SpNeighbours *sp_neighbours_new(SpContext *context, GtkWidget *widget)
{
    SpNeighbours *self = g_new0(SpNeighbours, 1);

    self->context = context;
    self->widget = widget;
    self->glimpses = sp_glimpses_new(context, widget);
    return self;
}

void sp_neighbours_free(SpNeighbours *neighbours)
{
    sp_neighbours_rest(neighbours);
    sp_glimpses_free(neighbours->glimpses);
    g_free(neighbours->zone);
    g_free(neighbours);
}
