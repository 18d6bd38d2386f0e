/* One animation, from one tag. Its aspects are the pictures, the timing, looping, and each area. */
#include "aseprite/group.h"

#include "document/defs/animation_draft.h"

#include <math.h>
#include <string.h>

#define AREA_PREFIX "area."

/* A value for each frame of the tag. */
typedef struct {
    const char *area; /* whose boxes they are; NULL for the ticks */
    GPtrArray *texts; /* NULL where the area is absent */
    bool is_uniform, is_news;
} Track;

typedef struct {
    const SpAsepriteUpdate *update;
    const SpAsepriteTag *tag;
    SpElement *element;
    SpAsepriteSums sums;
} Job;

static const SpAsepriteFrame *frame_at(const Job *job, guint index)
{
    return &g_array_index(job->update->sheet->frames, SpAsepriteFrame,
                          g_array_index(job->tag->frames, guint, index));
}

/* An animation has one origin, so where the pivot wanders, all else moves the other way. */
static SpPoint drift_of(const Job *job, const SpAsepriteFrame *frame)
{
    const GArray *pivots = job->update->sheet->pivots;
    const SpAsepriteKey *key = sp_aseprite_key_at(pivots, frame->number);

    if (key == NULL)
        return (SpPoint){ 0, 0 };
    SpPoint first = g_array_index(pivots, SpAsepriteKey, 0).pivot;
    return (SpPoint){ key->pivot.x - first.x, key->pivot.y - first.y };
}

static SpPoint offset_of(const Job *job, const SpAsepriteFrame *frame)
{
    SpPoint drift = drift_of(job, frame);

    return (SpPoint){ frame->corner.x - drift.x, frame->corner.y - drift.y };
}

static char *box_text(const Job *job, const SpAsepriteSlice *slice, const SpAsepriteFrame *frame,
                      SpPoint origin)
{
    const SpAsepriteKey *key = sp_aseprite_key_at(slice->keys, frame->number);
    SpPoint drift = drift_of(job, frame);

    if (key == NULL || key->box.width == 0 || key->box.height == 0)
        return NULL;
    SpBox box = { key->box.x - drift.x - origin.x, key->box.y - drift.y - origin.y, key->box.width,
                  key->box.height };
    return sp_value_format(sp_table_find(sp_area_table(), "box"), (SpValue){ .box = box });
}

/* With no `slice`, the ticks. */
static Track make_track(const Job *job, const SpAsepriteSlice *slice, SpPoint origin)
{
    Track track = { slice != NULL ? slice->name : NULL, g_ptr_array_new_with_free_func(g_free),
                    .is_uniform = true };

    for (guint i = 0; i < job->tag->frames->len; i++) {
        const SpAsepriteFrame *frame = frame_at(job, i);
        long ticks = lround(frame->milliseconds * (double)job->update->frame_rate / 1000);

        g_ptr_array_add(track.texts, slice != NULL ? box_text(job, slice, frame, origin)
                                                   : g_strdup_printf("%ld", MAX(ticks, 1)));
        track.is_uniform &= g_strcmp0(track.texts->pdata[0], track.texts->pdata[i]) == 0;
    }
    return track;
}

static void clear_track(void *track)
{
    g_ptr_array_unref(((Track *)track)->texts);
}

/* The sum is of Aseprite's own numbers, so moving the origin in Setpiece is no news. */
static void add_track(Job *job, GArray *tracks, const SpAsepriteSlice *slice)
{
    const GArray *pivots = job->update->sheet->pivots;
    SpPoint pivot =
        pivots->len > 0 ? g_array_index(pivots, SpAsepriteKey, 0).pivot : (SpPoint){ 0 };
    Track theirs = make_track(job, slice, pivot);
    g_autoptr(GPtrArray) texts = theirs.texts;
    g_autoptr(GString) whole = g_string_new(NULL);
    g_autofree char *aspect = slice != NULL ? g_strconcat(AREA_PREFIX, slice->name, NULL) : NULL;

    if (theirs.is_uniform && texts->pdata[0] == NULL)
        return;
    for (guint i = 0; i < (theirs.is_uniform ? 1 : texts->len); i++)
        g_string_append_printf(whole, "%s;",
                               texts->pdata[i] != NULL ? (char *)texts->pdata[i] : "");

    Track track = make_track(
        job, slice, sp_animation_setting(job->update->group, job->element, "origin").point);
    track.is_news = sp_aseprite_sums_note(&job->sums, slice != NULL ? aspect : "ticks", whole->str);
    g_array_append_val(tracks, track);
}

static bool note_pictures(Job *job)
{
    SpPoint canvas = job->update->sheet->size;
    g_autoptr(GString) whole = g_string_new(NULL);

    g_string_printf(whole, "%d %d", (int)canvas.x, (int)canvas.y);
    for (guint i = 0; i < job->tag->frames->len; i++) {
        SpRectangle source = frame_at(job, i)->source;
        SpPoint offset = offset_of(job, frame_at(job, i));

        g_string_append_printf(whole, ";%d %d %d %d %d %d", source.x, source.y, source.width,
                               source.height, (int)offset.x, (int)offset.y);
    }
    return sp_aseprite_sums_note(&job->sums, "frames", whole->str);
}

/* Leaves out what the frame would have anyway. */
static void write_point(const Job *job, SpElement *frame, const char *name, SpPoint point)
{
    SpPoint usual = sp_animation_setting(job->update->group, job->element, name).point;

    if (usual.x == point.x && usual.y == point.y)
        sp_element_set(frame, name, NULL);
    else
        sp_animation_write(frame, name, (SpValue){ .point = point });
}

/* Frames that are listed already stay, with whatever else they hold. */
static void write_pictures(const Job *job)
{
    static const char *const replaced[] = { "at", "frames", "columns", "size", "offset" };
    g_autoptr(GPtrArray) frames = sp_element_list(job->element, "frame");

    for (guint i = 0; i < G_N_ELEMENTS(replaced); i++)
        sp_element_set(job->element, replaced[i], NULL);
    for (guint i = job->tag->frames->len; i < frames->len; i++)
        sp_element_remove(job->element, frames->pdata[i]);
    for (guint i = 0; i < job->tag->frames->len; i++) {
        SpElement *frame =
            i < frames->len ? frames->pdata[i] : sp_element_add(job->element, "frame");
        SpRectangle source = frame_at(job, i)->source;

        sp_animation_write(frame, "at", (SpValue){ .point = { source.x, source.y } });
        write_point(job, frame, "size", (SpPoint){ source.width, source.height });
        write_point(job, frame, "offset", offset_of(job, frame_at(job, i)));
    }
}

/* NULL text takes it away. */
static void write_value(SpElement *holder, const char *area_name, const char *text)
{
    if (area_name == NULL) {
        sp_element_set(holder, "ticks", text);
        return;
    }

    SpElement *area = sp_element_find(holder, "area", "name", area_name);
    if (text == NULL) {
        if (area != NULL)
            sp_element_remove(holder, area);
        return;
    }
    if (area == NULL)
        area = sp_element_add(holder, "area");
    sp_element_set(area, "name", area_name);
    sp_element_set(area, "box", text);
}

/* A track with no texts is taken away. */
static void write_track(const Job *job, const Track *track)
{
    g_autoptr(GPtrArray) frames = sp_element_list(job->element, "frame");
    bool is_shared = track->texts != NULL && track->is_uniform;
    bool is_listed = track->texts != NULL && !track->is_uniform;

    write_value(job->element, track->area, is_shared ? track->texts->pdata[0] : NULL);
    for (guint i = 0; i < frames->len; i++)
        write_value(frames->pdata[i], track->area, is_listed ? track->texts->pdata[i] : NULL);
}

static bool remove_lost_areas(const Job *job)
{
    bool has_removed = false;

    for (guint i = 0; i < job->sums.old.count; i++) {
        const char *aspect = job->sums.old.items[i].name;

        if (!g_str_has_prefix(aspect, AREA_PREFIX) || sp_attributes_get(&job->sums.new, aspect))
            continue;
        write_track(job, &(Track){ .area = aspect + strlen(AREA_PREFIX) });
        has_removed = true;
    }
    return has_removed;
}

/* Every tag repeats unless the artist says otherwise, so at first that overrules nothing. */
static void update_loop(Job *job)
{
    bool is_first = job->sums.old.count == 0;

    if (sp_aseprite_sums_note(&job->sums, "loop", job->tag->loop ? "true" : "false") &&
        !(is_first && job->tag->loop))
        sp_element_set(job->element, "loop", job->tag->loop ? NULL : "false");
}

void sp_aseprite_update_animation(const SpAsepriteUpdate *update, SpElement *animation,
                                  const SpAsepriteTag *tag)
{
    const GArray *slices = update->sheet->slices;
    Job job = { update, tag, animation, sp_aseprite_sums_read(animation) };
    g_autoptr(GArray) tracks = g_array_new(FALSE, FALSE, sizeof(Track));
    g_autoptr(GPtrArray) listed = sp_element_list(animation, "frame");
    bool has_new_pictures = note_pictures(&job);
    bool needs_frames = has_new_pictures;

    g_array_set_clear_func(tracks, clear_track);
    update_loop(&job);
    add_track(&job, tracks, NULL);
    for (guint i = 0; i < slices->len; i++)
        add_track(&job, tracks, &g_array_index(slices, SpAsepriteSlice, i));
    for (guint i = 0; i < tracks->len; i++) {
        const Track *track = &g_array_index(tracks, Track, i);

        needs_frames |= track->is_news && !track->is_uniform;
    }

    /* Values for each frame fit only Aseprite's own list of frames. */
    bool is_reshaped = needs_frames && listed->len != tag->frames->len;
    bool has_changed = remove_lost_areas(&job) || needs_frames;
    if (has_new_pictures || is_reshaped)
        write_pictures(&job);
    for (guint i = 0; i < tracks->len; i++) {
        const Track *track = &g_array_index(tracks, Track, i);

        if (track->is_news || (is_reshaped && !track->is_uniform))
            write_track(&job, track);
        has_changed |= track->is_news;
    }
    if (has_changed)
        sp_animation_draft_fold(
            &(SpAnimationDraft){ .group = update->group, .element = animation });
    sp_aseprite_sums_write(&job.sums, animation);
    sp_aseprite_sums_clear(&job.sums);
}

static bool has_more(const SpElement *element, const SpAsepriteSums *sums)
{
    static const char *const imported[] = { "name",           "at",     "size",
                                            "offset",         "frames", "columns",
                                            "ticks",          "loop",   SP_ASEPRITE_TAG,
                                            SP_ASEPRITE_SUMS, NULL };

    if (sp_element_is(element, "area")) {
        g_autofree char *aspect = g_strconcat(AREA_PREFIX, sp_element_get(element, "name"), NULL);

        return sp_attributes_get(&sums->old, aspect) == NULL;
    }
    if (!sp_element_is(element, "animation") && !sp_element_is(element, "frame"))
        return element->kind != SP_NODE_TEXT;
    for (guint i = 0; i < element->attributes.count; i++) {
        if (!g_strv_contains(imported, element->attributes.items[i].name))
            return true;
    }
    for (guint i = 0; i < element->children->len; i++) {
        if (has_more(element->children->pdata[i], sums))
            return true;
    }
    return false;
}

bool sp_aseprite_animation_has_more(const SpElement *animation)
{
    g_auto(SpAsepriteSums) sums = sp_aseprite_sums_read(animation);

    return has_more(animation, &sums);
}
