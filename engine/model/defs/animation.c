/* Reads a Def's <animations>. */
#include "base/words.h"
#include "model/defs/type_build.h"
#include "model/values/table_rows.h"

#include <string.h>

#define MOST_FRAMES 4096

/* A frame starts from its animation's settings, and that from the shared ones. */
typedef struct {
    const char *name, *image;
    SpPoint size, origin, at, offset;
    int64_t pad, frames, columns, ticks;
    bool loop;
    SpBox box;
    double vx, vy, ax, ay;
} Settings;

typedef struct {
    const SpArea *items;
    guint count;
} Areas;

#define VELOCITY SP_RANGE(-SP_MAX_SPEED, SP_MAX_SPEED)

/* The name comes first and a frame's settings last, so that each table is a run of these rows. */
#define FRAME_ROWS 4
#define SP_RECORD Settings
static const SpProperty animation_rows[] = {
    SP_ROW(name, STRING, "", .flags = SP_PROPERTY_REQUIRED, .group = N_("Animation"),
           .help = N_("What scripts and the animation property call it.")),
    SP_ROW(image, FILE, "", .group = N_("Animation"),
           .help = N_("The sheet that holds the frames.")),
    SP_ROW(origin, POINT, "0,0", .unit = N_("pixels"), .group = N_("Animation"),
           .help = N_("The pixel of a frame that lies at the object's position.")),
    SP_ROW(loop, BOOL, "true", .group = N_("Animation"),
           .help = N_("Starts again after the last frame, instead of staying on it.")),
    SP_ROW(box, BOX, "0 0 0 0", .unit = N_("pixels"), .flags = SP_PROPERTY_ADVANCED,
           .group = N_("Motion"),
           .help = N_("Moves the object's box while this plays. The size must stay the same.")),
    SP_ROW(vx, NUMBER, "0", VELOCITY, .unit = N_("pixels/frame"), .flags = SP_PROPERTY_ADVANCED,
           .group = N_("Motion"), .help = N_("If set, the object's speed the way it faces.")),
    SP_ROW(vy, NUMBER, "0", VELOCITY, .unit = N_("pixels/frame"), .flags = SP_PROPERTY_ADVANCED,
           .group = N_("Motion"), .help = N_("If set, the object's speed downward.")),
    SP_ROW(ax, NUMBER, "0", VELOCITY, .unit = N_("pixels/frame²"), .flags = SP_PROPERTY_ADVANCED,
           .group = N_("Motion"),
           .help = N_("If set, the object's acceleration the way it faces.")),
    SP_ROW(ay, NUMBER, "0", VELOCITY, .unit = N_("pixels/frame²"), .flags = SP_PROPERTY_ADVANCED,
           .group = N_("Motion"), .help = N_("If set, the object's acceleration downward.")),
    SP_ROW(frames, INT, "1", SP_RANGE(1, MOST_FRAMES), .group = N_("Frames"),
           .help = N_("How many frames run to the right from the first.")),
    SP_ROW(columns, INT, "0", SP_RANGE(0, MOST_FRAMES), .group = N_("Frames"),
           .help = N_("Frames go on in the next row after this many; 0 keeps them in one row.")),
    SP_ROW(pad, INT, "0", SP_RANGE(0, 16384), .unit = N_("pixels"), .group = N_("Frames"),
           .help = N_("The gap between one frame and the next.")),
    SP_ROW(at, POINT, "0,0", .unit = N_("pixels"), .group = N_("Frames"),
           .help = N_("Where the frame, or the first of them, has its top left in the image.")),
    SP_ROW(size, POINT, "16,16", .unit = N_("pixels"), .group = N_("Frames"),
           .help = N_("The width and height of a frame.")),
    SP_ROW(ticks, INT, "6", SP_RANGE(1, 1e9), .unit = N_("frames"), .group = N_("Frames"),
           .help = N_("How long a frame shows.")),
    SP_ROW(offset, POINT, "0,0", .unit = N_("pixels"), .flags = SP_PROPERTY_ADVANCED,
           .group = N_("Frames"),
           .help =
               N_("Draws a frame this far right and down, as when its empty border is cut off.")),
};
#undef SP_RECORD

#define SP_RECORD SpArea
static const SpProperty area_rows[] = {
    SP_ROW(name, STRING, "", .flags = SP_PROPERTY_REQUIRED, .group = N_("Area"),
           .help = N_("Names its events: an area called sword sends overlap_sword.")),
    SP_ROW(box, BOX, "0 0 0 0", .unit = N_("pixels"), .flags = SP_PROPERTY_REQUIRED,
           .group = N_("Area"),
           .help = N_("Its left, top, width and height, from the object's position.")),
};

SpTable sp_animation_table(void)
{
    return SP_TABLE_OF(animation_rows);
}

SpTable sp_animations_table(void)
{
    return (SpTable){ animation_rows + 1, G_N_ELEMENTS(animation_rows) - 1 };
}

SpTable sp_frame_table(void)
{
    return (SpTable){ animation_rows + G_N_ELEMENTS(animation_rows) - FRAME_ROWS, FRAME_ROWS };
}

SpTable sp_area_table(void)
{
    return SP_TABLE_OF(area_rows);
}

/* The areas of `parent` laid over those around it, by name. */
static Areas read_areas(const SpReader *reader, const SpElement *parent, Areas outer)
{
    guint own = sp_children_count(parent, "area");
    if (own == 0)
        return outer;

    SpArea *items = sp_reader_allocate(reader, outer.count + own, sizeof(SpArea));
    guint count = outer.count;
    for (guint i = 0; i < count; i++)
        items[i] = outer.items[i];

    SP_FOR_CHILDREN (element, parent, "area") {
        SpArea area;
        if (!sp_reader_settings(reader, element, sp_area_table(), &area))
            continue;
        area.name = g_intern_string(area.name);

        guint index = 0;
        while (index < count && items[index].name != area.name)
            index++;
        items[index] = area;
        count = MAX(count, index + 1);
    }
    return (Areas){ items, count };
}

static bool apply_settings(const SpReader *reader, const SpElement *element, SpTable table,
                           Settings *settings)
{
    SpPoint outer_size = settings->size;
    bool complete = sp_reader_apply(reader, element, table, settings);

    if (settings->size.x < 1 || settings->size.y < 1) {
        sp_reader_error(reader, element, "size needs a width and a height of at least 1");
        settings->size = outer_size;
    }
    return complete;
}

/* The settings of the frame that lies `index` steps from the first. */
static Settings step_to_frame(Settings settings, guint index)
{
    int64_t column = settings.columns > 0 ? index % settings.columns : index;
    int64_t row = settings.columns > 0 ? index / settings.columns : 0;

    settings.at.x += (double)column * (settings.size.x + (double)settings.pad);
    settings.at.y += (double)row * (settings.size.y + (double)settings.pad);
    return settings;
}

static SpFrame make_frame(const Settings *settings, Areas areas)
{
    SpRectangle source = {
        (int)MIN(settings->at.x, SP_MAX_COORDINATE),
        (int)MIN(settings->at.y, SP_MAX_COORDINATE),
        (int)settings->size.x,
        (int)settings->size.y,
    };
    return (SpFrame){ source, settings->ticks, areas.items, areas.count, settings->offset };
}

static void read_frames(SpAnimation *animation, const SpReader *reader, const SpElement *element,
                        const Settings *settings, Areas areas)
{
    guint listed = sp_children_count(element, "frame");
    guint count = listed > 0 ? listed : (guint)settings->frames;
    SpFrame *frames = sp_reader_allocate(reader, count, sizeof(SpFrame));
    guint cursor = 0;

    for (guint i = 0; i < count; i++) {
        const SpElement *child = sp_children_next(element, "frame", &cursor);
        Settings own = step_to_frame(*settings, i);

        if (child != NULL)
            apply_settings(reader, child, sp_frame_table(), &own);
        frames[i] = make_frame(&own, child != NULL ? read_areas(reader, child, areas) : areas);
    }
    animation->frames = frames;
    animation->frame_count = count;
}

static bool either_sets(const SpElement *group, const SpElement *element, const char *name)
{
    return sp_element_get(element, name) != NULL || sp_element_get(group, name) != NULL;
}

static SpAnimation *make_animation(const SpReader *reader, const SpElement *group,
                                   const SpElement *element, const Settings *settings)
{
    SpAnimation *animation = sp_reader_allocate(reader, 1, sizeof(SpAnimation));

    *animation = (SpAnimation){
        .name = g_intern_string(settings->name),
        .image = settings->image,
        .origin = settings->origin,
        .loop = settings->loop,
        .has_box = either_sets(group, element, "box"),
        .has_vx = either_sets(group, element, "vx"),
        .has_vy = either_sets(group, element, "vy"),
        .has_ax = either_sets(group, element, "ax"),
        .has_ay = either_sets(group, element, "ay"),
        .box = settings->box,
        .vx = settings->vx,
        .vy = settings->vy,
        .ax = settings->ax,
        .ay = settings->ay,
        .element = element,
    };
    return animation;
}

static void read_group(SpType *type, const SpReader *reader, const SpElement *group,
                       const char **first)
{
    Settings shared;
    sp_table_fill_defaults(sp_animation_table(), &shared);
    apply_settings(reader, group, sp_animations_table(), &shared);
    Areas shared_areas = read_areas(reader, group, (Areas){ NULL, 0 });

    SP_FOR_CHILDREN (element, group, "animation") {
        Settings settings = shared;
        if (!apply_settings(reader, element, sp_animation_table(), &settings))
            continue;

        const SpAnimation *old = sp_type_find_animation(type, settings.name);
        if (old != NULL && old->owner == type) {
            sp_reader_doubled(reader, element, settings.name, old->element);
            continue;
        }

        SpAnimation *animation = make_animation(reader, group, element, &settings);
        animation->owner = type;
        read_frames(animation, reader, element, &settings,
                    read_areas(reader, element, shared_areas));
        sp_type_override(type->animations, type->animations_by_name, animation->name, animation);
        if (*first == NULL && !g_str_has_prefix(animation->name, SP_PLACEHOLDER))
            *first = animation->name;
    }
}

/* A box of another size could put the object inside a wall as the animation starts. */
static void check_boxes(const SpType *type, const SpReader *reader)
{
    SpBox box = type->defaults.box;
    bool changed = type->prototype == NULL || box.width != type->prototype->defaults.box.width ||
                   box.height != type->prototype->defaults.box.height;

    if (!changed && sp_children_count(type->element, "animations") == 0)
        return;
    for (guint i = 0; i < type->animations->len; i++) {
        const SpAnimation *animation = type->animations->pdata[i];
        if (!animation->has_box ||
            (animation->box.width == box.width && animation->box.height == box.height))
            continue;

        if (animation->owner == type)
            sp_reader_error(reader, animation->element,
                            "the box of the animation \"%s\" has another size than the Def's box; "
                            "an animation can only move the box, so use an <area> for other shapes",
                            animation->name);
        else if (changed)
            sp_reader_warn(reader, type->element,
                           "the box of the animation \"%s\", inherited from %s, has another size "
                           "than this Def's box; declare the animation again here",
                           animation->name, animation->owner->id);
    }
}

static const char *default_animation(const SpType *type)
{
    if (sp_type_find_animation(type, "idle") != NULL)
        return "idle";
    if (type->first_animation != NULL)
        return type->first_animation;
    return sp_type_find_animation(type, SP_PLACEHOLDER) != NULL ? SP_PLACEHOLDER : "";
}

void sp_type_read_animations(SpType *type, const SpReader *reader)
{
    const char *first = NULL;

    SP_FOR_CHILDREN (group, type->element, "animations")
        read_group(type, reader, group, &first);
    if (first != NULL)
        type->first_animation = first;
    if (!type->sets_animation)
        type->defaults.animation = default_animation(type);
    check_boxes(type, reader);
}
