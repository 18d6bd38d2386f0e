#include "ui/animations/sources.h"

#include "base/words.h"
#include "document/defs/def_tiles.h"

typedef struct {
    SpFormSource base;
    SpAnimationPlace place;
    SpAnimationLevel level;
    const char *area;
    bool frame_only;
} Source;

static void list_settings(SpFormSource *source, GPtrArray *properties)
{
    /* The rows that are used most come first. */
    static const char *const leading[] = { "size", "ticks", NULL };
    static const char *const of_a_run[] = { "frames", "columns", "at", NULL };
    Source *self = (Source *)source;
    SpTable table = self->level == SP_ANIMATION_FRAME ? sp_frame_table() : sp_animations_table();
    bool listed = self->level == SP_ANIMATION_OWN &&
                  sp_animation_place_element(self->place, SP_ANIMATION_FRAME);
    int lead = 0;

    for (guint i = 0; sp_animation_place_find(self->place) && i < table.count; i++) {
        const SpProperty *row = &table.rows[i];

        if (!listed || !g_strv_contains(of_a_run, row->name))
            g_ptr_array_insert(properties, g_strv_contains(leading, row->name) ? lead++ : -1,
                               (gpointer)row);
    }
}

static SpFormValue get_setting(SpFormSource *source, const SpProperty *property)
{
    const char *const origins[] = { _("Shared"), _("Set for this animation"),
                                    _("Set for this frame") };
    Source *self = (Source *)source;
    const SpAnimation *animation = sp_animation_place_find(self->place);

    if (!animation)
        return (SpFormValue){ 0 };

    bool inherited = animation->owner != sp_animation_place_type(self->place);
    if (self->level == SP_ANIMATION_FRAME && g_str_equal(property->name, "at")) {
        SpRectangle corner = sp_animation_place_frame(self->place)->source;

        return (SpFormValue){ .text = g_strdup_printf("%d,%d", corner.x, corner.y) };
    }
    for (int level = (int)self->level; level >= SP_ANIMATION_SHARED; level--) {
        const SpElement *holder = sp_animation_place_element(self->place, (SpAnimationLevel)level);
        const char *text = holder ? sp_element_get(holder, property->name) : NULL;
        bool own = !inherited && level == (int)self->level;

        if (text)
            return (SpFormValue){ g_strdup(text),
                                  inherited ? g_strdup_printf(_("From %s"), animation->owner->id)
                                            : g_strdup(origins[level]),
                                  own, own };
    }
    if (property->type == SP_VALUE_BOX) {
        SpValue usual = { .box = sp_animation_place_type(self->place)->defaults.box };

        return (SpFormValue){ sp_value_format(property, usual), g_strdup(_("The Def’s box")) };
    }
    return (SpFormValue){ g_strdup(property->default_text), g_strdup(_("The default")) };
}

static bool check_setting(Source *self, const SpProperty *property, const char *text,
                          GError **error)
{
    const SpType *type = sp_animation_place_type(self->place);
    SpValue value;

    if (!sp_animation_place_find(self->place))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "the animation is gone");
    if (!text)
        return true;
    if (!sp_value_parse(property, text, &value, error))
        return false;
    if (g_str_equal(property->name, "size") && (value.point.x < 1 || value.point.y < 1))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "a frame needs a width and a height of at least 1");
    if (property->type == SP_VALUE_BOX && (value.box.width != type->defaults.box.width ||
                                           value.box.height != type->defaults.box.height))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "it must have the size of the Def’s box; use an area for other shapes");
    return true;
}

static bool set_setting(SpFormSource *source, const SpProperty *property, const char *text,
                        const char *step, GError **error)
{
    Source *self = (Source *)source;

    if (!check_setting(self, property, text, error))
        return false;
    sp_document_do(source->document, step,
                   sp_edit_set_animation(self->place, self->level, property->name, text));
    return true;
}

static void list_area(SpFormSource *source, GPtrArray *properties)
{
    Source *self = (Source *)source;
    SpTable table = sp_area_table();

    for (guint i = 0; sp_animation_place_area(self->place, self->area) && i < table.count; i++)
        g_ptr_array_add(properties, (gpointer)&table.rows[i]);
}

static SpFormValue get_area(SpFormSource *source, const SpProperty *property)
{
    Source *self = (Source *)source;
    const SpArea *area = sp_animation_place_area(self->place, self->area);

    return (SpFormValue){ area ? sp_value_format(property, sp_field_get(property, area)) : NULL };
}

static bool set_area(SpFormSource *source, const SpProperty *property, const char *text,
                     const char *step, GError **error)
{
    Source *self = (Source *)source;
    SpValue value;

    if (!text || !sp_animation_place_area(self->place, self->area))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "the area is gone");
    if (!sp_value_parse(property, text, &value, error))
        return false;
    if (property->type == SP_VALUE_BOX) {
        sp_document_do(source->document, _("Set area"),
                       sp_edit_set_area(self->place, self->area, value.box, self->frame_only));
    } else if (!g_str_equal(text, self->area)) {
        if (!sp_animation_check_area_name(self->place, text, error))
            return false;
        sp_document_do(source->document, _("Rename area"),
                       sp_edit_rename_area(self->place, self->area, text));
    }
    return true;
}

SpFormSource *sp_animation_source_new(SpDocument *document, SpAnimationPlace place,
                                      SpAnimationLevel level)
{
    static const SpFormSourceClass class = { list_settings, get_setting, set_setting };
    Source *self = sp_form_source_new(&class, sizeof *self, document, place.file);

    self->place = place;
    self->level = level;
    return &self->base;
}

SpFormSource *sp_area_source_new(SpDocument *document, SpAnimationPlace place, const char *area,
                                 bool frame_only)
{
    static const SpFormSourceClass class = { list_area, get_area, set_area };
    Source *self = sp_form_source_new(&class, sizeof *self, document, place.file);

    self->place = place;
    self->area = area;
    self->frame_only = frame_only;
    return &self->base;
}

static void list_tiles(SpFormSource *source, GPtrArray *properties)
{
    SpTable table = sp_type_tiles_table();

    for (guint i = 0; sp_animation_place_type(((Source *)source)->place) && i < table.count; i++)
        g_ptr_array_add(properties, (gpointer)&table.rows[i]);
}

static SpFormValue get_tiles(SpFormSource *source, const SpProperty *property)
{
    const SpType *type = sp_animation_place_type(((Source *)source)->place);

    if (!type)
        return (SpFormValue){ 0 };

    const SpType *owner = type->tiles ? type->tiles->owner : NULL;
    return (SpFormValue){
        .text = g_strdup_printf("%d", sp_def_tiles_setting(type, property->name)),
        .origin = owner && owner != type ? g_strdup_printf(_("From %s"), owner->id) : NULL,
        .own = owner == type && sp_element_get(sp_def_tiles_element(type), property->name),
    };
}

static bool set_tiles(SpFormSource *source, const SpProperty *property, const char *text,
                      const char *step, GError **error)
{
    const SpType *type = sp_animation_place_type(((Source *)source)->place);
    g_auto(SpDefCells) cells = { 0 };
    SpValue value;

    if (!type)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "the Def is gone");
    if (!sp_value_parse(property, text ? text : property->default_text, &value, error) ||
        !sp_def_cells_read(&cells, type, error))
        return false;
    sp_document_do(
        source->document, step,
        sp_edit_set_def_tiles(source->file, type, &cells, property->name, (int)value.integer));
    return true;
}

SpFormSource *sp_def_tiles_source_new(SpDocument *document, SpAnimationPlace place)
{
    static const SpFormSourceClass class = { list_tiles, get_tiles, set_tiles };
    Source *self = sp_form_source_new(&class, sizeof *self, document, place.file);

    self->place = place;
    return &self->base;
}
