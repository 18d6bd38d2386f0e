#include "document/sheets/tile_edits.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

/* -1 if it is no such element, or the reader would pass it over. */
static int64_t number_of(const SpElement *element, const char *name)
{
    const char *text = sp_element_is(element, name) ? sp_element_get(element, "number") : NULL;
    SpValue value;

    return text != NULL && sp_value_parse(&sp_tile_table().rows[0], text, &value, NULL)
               ? value.integer
               : -1;
}

static void set_integer(SpElement *element, const char *name, int64_t value)
{
    g_autofree char *text = g_strdup_printf("%" G_GINT64_FORMAT, value);

    sp_element_set(element, name, text);
}

/* A new one goes after the last of a lower number, or else first. */
static SpElement *obtain_tile(SpElement *root, guint number)
{
    guint place = 0;

    for (guint i = 0; i < root->children->len; i++) {
        int64_t other = number_of(root->children->pdata[i], "tile");

        if (other == number)
            return root->children->pdata[i];
        if (other >= 0 && other < number)
            place = i + 1;
    }

    SpElement *tile = sp_element_new("tile");
    set_integer(tile, "number", number);
    g_ptr_array_insert(root->children, (int)place, tile);
    return tile;
}

static void drop_if_bare(SpElement *root, SpElement *tile)
{
    if (tile->attributes.count == 1 && tile->children->len == 0)
        sp_element_remove(root, tile);
}

void sp_tiles_set_attribute(SpElement *root, guint number, const char *name, const char *text)
{
    SpElement *tile = obtain_tile(root, number);

    sp_element_set(tile, name, text);
    drop_if_bare(root, tile);
}

void sp_tiles_set_collision(SpElement *root, guint number, SpTileCollision collision,
                            const char *heights)
{
    static const char *const names[] = {
        [SP_TILE_SOLID] = "solid",
        [SP_TILE_PLATFORM] = "platform",
        [SP_TILE_SLOPE] = "slope",
    };
    SpElement *tile = obtain_tile(root, number);
    bool has_heights = collision == SP_TILE_SLOPE && heights != NULL && *heights != '\0';

    sp_element_set(tile, "collision", names[collision]);
    sp_element_set(tile, "heights", has_heights ? heights : NULL);
    drop_if_bare(root, tile);
}

char *sp_heights_straight(const SpTileset *tileset, double left, double right)
{
    char first[G_ASCII_DTOSTR_BUF_SIZE];
    char last[G_ASCII_DTOSTR_BUF_SIZE];

    g_ascii_formatd(first, sizeof first, "%g", left * (double)tileset->tile_height);
    g_ascii_formatd(last, sizeof last, "%g", right * (double)tileset->tile_height);
    return g_strconcat(first, " ", last, NULL);
}

char *sp_heights_format(const int *heights, guint count)
{
    GString *text = g_string_new(NULL);

    /* A file needs two, even for a tile of one column. */
    for (guint i = 0; i < MAX(count, 2); i++)
        g_string_append_printf(text, i > 0 ? " %d" : "%d", heights[MIN(i, count - 1)]);
    return g_string_free(text, FALSE);
}

void sp_heights_draw(const SpTileset *tileset, int *heights, SpPoint from, SpPoint to)
{
    double last_column = (double)tileset->tile_width - 1;
    int first = (int)CLAMP(from.x, 0, last_column);
    int last = (int)CLAMP(to.x, 0, last_column);

    for (int column = MIN(first, last); column <= MAX(first, last); column++) {
        double share = first == last ? 1 : (double)(column - first) / (last - first);
        double height = round(from.y + (to.y - from.y) * share);

        heights[column] = (int)CLAMP(height, 0, (double)tileset->tile_height);
    }
}

/* Where the tile keeps that frame among its children, or NULL. */
static void **find_frame(SpElement *tile, guint index)
{
    for (guint i = 0; i < tile->children->len; i++) {
        if (number_of(tile->children->pdata[i], "frame") >= 0 && index-- == 0)
            return &tile->children->pdata[i];
    }
    return NULL;
}

void sp_tiles_add_frame(SpElement *root, guint number, SpTileFrame frame)
{
    SpElement *element = sp_element_add(obtain_tile(root, number), "frame");

    set_integer(element, "number", frame.number);
    set_integer(element, "ticks", frame.ticks);
}

void sp_tiles_remove_frame(SpElement *root, guint number, guint index)
{
    SpElement *tile = obtain_tile(root, number);
    void **frame = find_frame(tile, index);

    if (frame != NULL)
        sp_element_remove(tile, *frame);
    drop_if_bare(root, tile);
}

void sp_tiles_swap_frames(SpElement *root, guint number, guint first, guint second)
{
    SpElement *tile = obtain_tile(root, number);
    void **one = find_frame(tile, first);
    void **other = find_frame(tile, second);

    if (one != NULL && other != NULL) {
        void *held = *one;

        *one = *other;
        *other = held;
    }
    drop_if_bare(root, tile);
}

void sp_tiles_set_ticks(SpElement *root, guint number, guint index, int64_t ticks)
{
    SpElement *tile = obtain_tile(root, number);
    void **frame = find_frame(tile, index);

    if (frame != NULL)
        set_integer(*frame, "ticks", ticks);
    drop_if_bare(root, tile);
}

void sp_tiles_set_tag(SpElement *root, guint number, const char *tag, bool present)
{
    SpElement *tile = obtain_tile(root, number);
    const char *cursor = sp_element_get(tile, "tags");
    g_autoptr(GString) others = g_string_new(NULL);
    bool had = false;
    const char *word;
    size_t length;

    while (cursor != NULL && sp_names_next(&cursor, &word, &length)) {
        if (strncmp(word, tag, length) == 0 && tag[length] == '\0')
            had = true;
        else
            g_string_append_printf(others, " %.*s", (int)length, word);
    }
    if (present)
        g_string_append_printf(others, " %s", tag);
    if (had != present)
        sp_element_set(tile, "tags", others->len > 0 ? others->str + 1 : NULL);
    drop_if_bare(root, tile);
}

GPtrArray *sp_tileset_list_tags(const SpTileset *tileset)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    GPtrArray *tags = g_ptr_array_new();
    GHashTableIter each;
    void *tile;

    g_hash_table_iter_init(&each, tileset->tiles);
    while (g_hash_table_iter_next(&each, NULL, &tile)) {
        const char *cursor = ((const SpTile *)tile)->tags;
        const char *word;
        size_t length;

        while (sp_names_next(&cursor, &word, &length)) {
            g_autofree char *copy = g_strndup(word, length);
            void *tag = (void *)g_intern_string(copy);

            if (g_hash_table_add(seen, tag))
                g_ptr_array_add(tags, tag);
        }
    }
    g_ptr_array_sort(tags, sp_compare_texts);
    return tags;
}
