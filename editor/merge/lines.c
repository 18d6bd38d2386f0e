#include "merge/lines.h"

#include "base/words.h"
#include "merge/diff.h"

#include <string.h>

typedef struct {
    SpPass *pass;
    const char *place, *noun;
    GPtrArray *const *texts;
    GArray *result;
} Merger;

typedef struct {
    int first[SP_VERSIONS], end[SP_VERSIONS];
} Region;

static int length_of(const Region *region, SpVersion version)
{
    return region->end[version] - region->first[version];
}

static bool same_in(const Merger *merger, const Region *region, SpVersion a, SpVersion b)
{
    if (length_of(region, a) != length_of(region, b))
        return false;
    for (int i = 0; i < length_of(region, a); i++) {
        if (!g_str_equal(merger->texts[a]->pdata[region->first[a] + i],
                         merger->texts[b]->pdata[region->first[b] + i]))
            return false;
    }
    return true;
}

static void take(const Merger *merger, const Region *region, SpVersion version)
{
    SpStretch stretch = { version, region->first[version], region->end[version] };
    g_array_append_val(merger->result, stretch);
}

static bool take_if_agreed(const Merger *merger, const Region *region)
{
    if (same_in(merger, region, SP_BASE, SP_OURS))
        take(merger, region, SP_THEIRS);
    else if (same_in(merger, region, SP_BASE, SP_THEIRS) ||
             same_in(merger, region, SP_OURS, SP_THEIRS))
        take(merger, region, SP_OURS);
    else
        return false;
    return true;
}

static bool take_one_by_one(const Merger *merger, const Region *region)
{
    int length = length_of(region, SP_BASE);
    guint taken = merger->result->len;

    if (length_of(region, SP_OURS) != length || length_of(region, SP_THEIRS) != length)
        return false;
    for (int i = 0; i < length; i++) {
        Region one;
        for (int version = 0; version < SP_VERSIONS; version++) {
            one.first[version] = region->first[version] + i;
            one.end[version] = one.first[version] + 1;
        }
        if (!take_if_agreed(merger, &one)) {
            g_array_set_size(merger->result, taken);
            return false;
        }
    }
    return true;
}

static char *show(const Merger *merger, const Region *region, SpVersion side)
{
    return length_of(region, side) == 0
               ? g_strdup(_("deleted"))
               : sp_join_lines(merger->texts[side], region->first[side], region->end[side]);
}

static void merge_region(const Merger *merger, const Region *region)
{
    if (take_if_agreed(merger, region) || take_one_by_one(merger, region))
        return;

    g_autofree char *member = g_strdup_printf("%s %d", merger->noun, region->first[SP_OURS] + 1);
    g_autofree char *place = sp_place_join(merger->place, member);
    g_autofree char *ours = show(merger, region, SP_OURS);
    g_autofree char *theirs = show(merger, region, SP_THEIRS);
    take(merger, region, sp_pass_conflict(merger->pass, place, ours, theirs));
}

GArray *sp_merge_sequences(SpPass *pass, const char *place, const char *noun,
                           GPtrArray *const texts[SP_VERSIONS])
{
    Merger merger = { pass, place, noun, texts, g_array_new(FALSE, FALSE, sizeof(SpStretch)) };
    g_autofree int *ours = sp_diff(texts[SP_BASE], texts[SP_OURS]);
    g_autofree int *theirs = sp_diff(texts[SP_BASE], texts[SP_THEIRS]);
    Region region = { 0 };

    for (int i = 0; i < (int)texts[SP_BASE]->len; i++) {
        if (ours[i] < 0 || theirs[i] < 0)
            continue;
        const int common[SP_VERSIONS] = { i, ours[i], theirs[i] };
        memcpy(region.end, common, sizeof common);
        merge_region(&merger, &region);
        SpStretch kept = { SP_BASE, i, i + 1 };
        g_array_append_val(merger.result, kept);
        for (int version = 0; version < SP_VERSIONS; version++)
            region.first[version] = common[version] + 1;
    }
    for (int version = 0; version < SP_VERSIONS; version++)
        region.end[version] = (int)texts[version]->len;
    merge_region(&merger, &region);
    return merger.result;
}

char *sp_merge_lines(SpPass *pass, const char *place, const char *const texts[SP_VERSIONS])
{
    GPtrArray *lines[SP_VERSIONS];
    GString *merged = g_string_new(NULL);

    for (int i = 0; i < SP_VERSIONS; i++)
        lines[i] = sp_split_lines(texts[i], strlen(texts[i]));
    g_autoptr(GArray) stretches = sp_merge_sequences(pass, place, _("line"), lines);
    for (guint i = 0; i < stretches->len; i++) {
        SpStretch stretch = g_array_index(stretches, SpStretch, i);
        for (int line = stretch.first; line < stretch.end; line++)
            g_string_append(merged, lines[stretch.version]->pdata[line]);
    }
    for (int i = 0; i < SP_VERSIONS; i++)
        g_ptr_array_unref(lines[i]);
    return g_string_free(merged, FALSE);
}
