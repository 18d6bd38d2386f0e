#include "format/tiles_xml.h"
#include "model/tiles/rows.h"

typedef struct {
    int y, line;
    gsize start;     /* of its cells in the reader's text */
    SpElement *note; /* borrowed from `row_notes`, or NULL */
} Row;

struct SpTilesReader {
    SpRowReader *cells;
    SpElement *notes;        /* the layer's */
    GPtrArray *row_notes;    /* they join the notes after the last <use> */
    GArray *rows;            /* of Row: those that are not in the grid yet */
    GString *text;           /* the cells of those rows, with a zero byte between rows */
    SpLevelAmounts *amounts; /* of the whole level */
    size_t earlier_blocks;   /* those of other layers */
    bool waits;              /* a row could not be read yet */
};

SpTilesReader *sp_tiles_reader_new(SpLevel *level, SpLayer *layer, SpLevelAmounts *amounts)
{
    SpTilesReader *reader = g_new(SpTilesReader, 1);

    layer->tile_notes = sp_element_new("tiles");
    *reader = (SpTilesReader){
        .cells = sp_row_reader_new(layer->grid, &level->sheets),
        .notes = layer->tile_notes,
        .row_notes = sp_nodes_new(),
        .rows = g_array_new(FALSE, FALSE, sizeof(Row)),
        .text = g_string_new(NULL),
        .amounts = amounts,
        .earlier_blocks = amounts->blocks,
    };
    return reader;
}

void sp_tiles_reader_free(SpTilesReader *reader)
{
    sp_row_reader_free(reader->cells);
    g_clear_pointer(&reader->row_notes, g_ptr_array_unref);
    g_array_unref(reader->rows);
    g_string_free(reader->text, TRUE);
    g_free(reader);
}

bool sp_tiles_reader_add_use(SpTilesReader *reader, GPtrArray *before, SpElement *use,
                             GError **error)
{
    if (before != NULL)
        g_ptr_array_extend_and_steal(reader->notes->children, before);
    g_ptr_array_add(reader->notes->children, use);
    return sp_row_reader_use(reader->cells, use, error);
}

static SpElement *note_for_last_row(SpTilesReader *reader)
{
    Row *row = &g_array_index(reader->rows, Row, reader->rows->len - 1);

    if (row->note == NULL) {
        g_autofree char *y = g_strdup_printf("%d", row->y);
        row->note = sp_element_new("row");
        sp_element_set(row->note, "y", y);
        g_ptr_array_add(reader->row_notes, row->note);
    }
    return row->note;
}

/* Returns the row that failed, or NULL. */
static const Row *read_rows(SpTilesReader *reader, GError **error)
{
    for (guint i = 0; i < reader->rows->len; i++) {
        const Row *row = &g_array_index(reader->rows, Row, i);
        bool is_read =
            sp_level_amounts_check(*reader->amounts, error) &&
            sp_row_reader_row(reader->cells, row->y, reader->text->str + row->start, error);

        reader->amounts->blocks = reader->earlier_blocks + sp_row_reader_blocks(reader->cells);
        if (!is_read || !sp_level_amounts_check(*reader->amounts, error))
            return row;
    }
    g_array_set_size(reader->rows, 0);
    g_string_truncate(reader->text, 0);
    return NULL;
}

bool sp_tiles_reader_open_row(SpTilesReader *reader, GPtrArray *before,
                              const SpAttributes *attributes, int line, GError **error)
{
    bool has_notes = before != NULL || attributes->count > 1;

    if (before != NULL)
        g_ptr_array_extend_and_steal(reader->row_notes, before);
    /* Text is not kept longer than need be. But a <use> may follow the rows that need it, so after
     * a failure all wait for the layer's end. */
    if (!reader->waits)
        reader->waits = read_rows(reader, NULL) != NULL;
    g_string_append_c(reader->text, '\0');
    Row row = { .line = line, .start = reader->text->len };
    if (!sp_row_parse_y(sp_attributes_get(attributes, "y"), &row.y, error))
        return false;
    g_array_append_val(reader->rows, row);

    for (guint i = 0; has_notes && i < attributes->count; i++)
        sp_element_set(note_for_last_row(reader), attributes->items[i].name,
                       attributes->items[i].text);
    return true;
}

void sp_tiles_reader_add_cells(SpTilesReader *reader, const char *text)
{
    g_string_append(reader->text, text);
}

void sp_tiles_reader_add_to_row(SpTilesReader *reader, SpElement *node)
{
    g_ptr_array_add(note_for_last_row(reader)->children, node);
}

bool sp_tiles_reader_finish(SpTilesReader *reader, const char *path, GError **error)
{
    g_ptr_array_extend_and_steal(reader->notes->children, g_steal_pointer(&reader->row_notes));
    const Row *wrong = read_rows(reader, error);
    return wrong == NULL || sp_error_locate(error, (SpSource){ path, wrong->line });
}
