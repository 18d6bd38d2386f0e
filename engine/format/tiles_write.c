#include "format/markup.h"
#include "format/tiles_xml.h"
#include "model/tiles/rows.h"

/* Indexes into a layer's notes: the nodes from `first` up to `end` stood ahead of `row`. */
typedef struct {
    guint first, end;
    const SpElement *row;
} RowNotes;

static void write_range(GString *out, const GPtrArray *notes, guint first, guint end, int depth)
{
    for (guint i = first; i < end; i++)
        sp_markup_node(out, notes->pdata[i], depth);
}

/* The index that follows the last <use>. */
static guint end_of_uses(const GPtrArray *notes)
{
    guint end = notes->len;
    while (end > 0 && !sp_element_is(notes->pdata[end - 1], "use"))
        end--;
    return end;
}

/* One for each row. What stood ahead of rows that a resize has cut off goes to `orphans`. */
static RowNotes *sort_notes(const GPtrArray *notes, int height, GString *orphans, int depth)
{
    RowNotes *sorted = g_new0(RowNotes, height);

    for (guint first = end_of_uses(notes), i = first; i < notes->len; i++) {
        const SpElement *row = notes->pdata[i];
        int y = 0;
        if (!sp_element_is(row, "row"))
            continue;
        if (sp_row_parse_y(sp_element_get(row, "y"), &y, NULL) && y < height)
            sorted[y] = (RowNotes){ first, i, row };
        else
            write_range(orphans, notes, first, i, depth);
        first = i + 1;
    }
    return sorted;
}

/* An empty row is left out, unless it has a note. */
static void write_row(GString *out, SpRowWriter *writer, const SpGrid *grid, int y,
                      const SpElement *note, int depth)
{
    gsize line_start = out->len;

    sp_markup_indent(out, depth);
    g_string_append(out, "<row");
    if (note != NULL)
        sp_markup_attributes(out, &note->attributes);
    else
        g_string_append_printf(out, " y=\"%d\"", y);
    g_string_append_c(out, '>');

    gsize cells_start = out->len;
    sp_row_writer_format(writer, grid, y, out);
    if (note == NULL && out->len == cells_start) {
        g_string_truncate(out, line_start);
        return;
    }
    if (note != NULL)
        sp_markup_nodes_inline(out, note->children);
    g_string_append(out, "</row>\n");
}

static int compare_names(const void *a, const void *b, void *sheets)
{
    const char *const *names = ((const SpSheetNames *)sheets)->names;
    return g_strcmp0(names[*(const guint *)a], names[*(const guint *)b]);
}

/* For the tilesets that were painted since the file was read, by name. */
static void insert_new_uses(GString *out, gsize position, const SpRowWriter *writer,
                            const SpSheetNames *sheets, int depth)
{
    g_autoptr(GArray) added = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GString) lines = g_string_new(NULL);

    for (guint sheet = 1; sheet <= sheets->count; sheet++) {
        if (writer->used[sheet] && !writer->declared[sheet])
            g_array_append_val(added, sheet);
    }
    g_array_sort_with_data(added, compare_names, (void *)sheets);
    for (guint i = 0; i < added->len; i++) {
        guint sheet = g_array_index(added, guint, i);
        sp_markup_indent(lines, depth);
        g_string_append(lines, "<use");
        sp_markup_attribute(lines, "tileset", sheets->names[sheet]);
        sp_markup_attribute(lines, "as", writer->aliases[sheet]);
        g_string_append(lines, "/>\n");
    }
    g_string_insert(out, (gssize)position, lines->str);
}

void sp_tiles_write(GString *out, const SpLevel *level, const SpLayer *layer, int depth)
{
    g_autoptr(GPtrArray) notes =
        layer->tile_notes != NULL ? g_ptr_array_ref(layer->tile_notes->children) : sp_nodes_new();
    g_autoptr(GString) orphans = g_string_new(NULL);
    g_autofree RowNotes *by_row = sort_notes(notes, layer->grid->height, orphans, depth);
    SpRowWriter writer;

    write_range(out, notes, 0, end_of_uses(notes), depth);
    gsize after_uses = out->len;
    sp_row_writer_init(&writer, layer->tile_notes, &level->sheets);
    for (int y = 0; y < layer->grid->height; y++) {
        write_range(out, notes, by_row[y].first, by_row[y].end, depth);
        write_row(out, &writer, layer->grid, y, by_row[y].row, depth);
    }
    g_string_append(out, orphans->str);
    insert_new_uses(out, after_uses, &writer, &level->sheets, depth);
}
