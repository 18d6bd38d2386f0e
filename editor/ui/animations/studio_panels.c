/* The forms beside the sprite: the animation's, the frame's, the areas' and the shared settings. */
#include "ui/animations/studio.h"

#include "base/words.h"
#include "ui/animations/sources.h"
#include "ui/forms/labels.h"
#include "ui/widgets/controls.h"

#define PANEL_WIDTH 284

static void on_area_selected(SpStudio *self, GtkListBoxRow *row)
{
    if (self->updating || !row)
        return;
    self->shape = (SpSpritePart){ SP_SPRITE_AREA, g_object_get_data(G_OBJECT(row), "name") };
    sp_studio_refresh(self);
}

static const char *describe_reach(SpStudio *self, const char *area)
{
    const char *const reaches[] = {
        [SP_ANIMATION_SHARED] = _("shared by the animations"),
        [SP_ANIMATION_OWN] = _("on all frames"),
        [SP_ANIMATION_FRAME] = _("on this frame"),
    };

    return reaches[sp_animation_area_level(self->place, area)];
}

/* An area that has been renamed stays the chosen one. */
static void follow_rename(SpStudio *self, const SpFrame *frame)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->areas);
    guint index = row ? (guint)gtk_list_box_row_get_index(row) : G_MAXUINT;

    if (self->shape.area && !sp_animation_place_area(self->place, self->shape.area))
        self->shape = frame && index < frame->area_count
                          ? (SpSpritePart){ SP_SPRITE_AREA, frame->areas[index].name }
                          : (SpSpritePart){ SP_SPRITE_BOX };
}

static void update_areas(SpStudio *self)
{
    const SpFrame *frame = sp_animation_place_frame(self->place);
    guint count = frame ? frame->area_count : 0;
    g_autoptr(GString) listed = g_string_new(NULL);

    follow_rename(self, frame);
    for (guint i = 0; i < count; i++)
        g_string_append_printf(listed, "%s\n%s\n", frame->areas[i].name,
                               describe_reach(self, frame->areas[i].name));
    if (g_strcmp0(listed->str, self->listed_areas) != 0) {
        g_free(self->listed_areas);
        self->listed_areas = g_strdup(listed->str);
        sp_control_clear_list(self->areas);
        for (guint i = 0; i < count; i++) {
            const char *name = frame->areas[i].name;

            gtk_list_box_append(self->areas,
                                sp_studio_list_row_new(name, describe_reach(self, name)));
        }
    }
    gtk_list_box_unselect_all(self->areas);
    for (guint i = 0; i < count; i++) {
        if (frame->areas[i].name == self->shape.area)
            gtk_list_box_select_row(self->areas,
                                    gtk_list_box_get_row_at_index(self->areas, (int)i));
    }
}

static void bind(SpStudio *self, SpForm *form, SpAnimationLevel level)
{
    sp_form_set_source(form, sp_animation_source_new(self->context->document, self->place, level));
}

static void bind_area(SpStudio *self)
{
    self->bound_area = self->shape.area;
    sp_form_set_source(self->area_form,
                       sp_area_source_new(self->context->document, self->place, self->shape.area,
                                          gtk_check_button_get_active(self->frame_only)));
}

void sp_studio_update_panels(SpStudio *self)
{
    bool other_animation = self->bound.name != self->place.name;
    bool other_frame = other_animation || self->bound.frame != self->place.frame;

    update_areas(self);
    self->bound = self->place;
    if (other_animation) {
        bind(self, self->own_form, SP_ANIMATION_OWN);
        bind(self, self->shared_form, SP_ANIMATION_SHARED);
    }
    if (other_frame)
        bind(self, self->frame_form, SP_ANIMATION_FRAME);
    if (other_frame || self->bound_area != self->shape.area)
        bind_area(self);
}

static GtkBox *add_panel(SpStudio *self, const char *name, const char *title, const char *help)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    if (help)
        gtk_box_append(GTK_BOX(box), sp_wrapping_label_new(help, "help"));
    gtk_stack_add_titled(self->panels, sp_studio_scroll(box), name, title);
    return GTK_BOX(box);
}

static SpForm *add_form(GtkBox *panel)
{
    SpForm *form = sp_form_new(SP_FORM_NARROW);

    gtk_box_append(panel, GTK_WIDGET(form));
    return form;
}

static void build_areas(SpStudio *self, GtkBox *panel)
{
    GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));

    self->frame_only =
        g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("This frame only"), "hexpand", TRUE,
                     "tooltip-text", _("Changes to an area leave the other frames as they are"),
                     "sensitive", self->editable, NULL);
    self->areas = GTK_LIST_BOX(gtk_list_box_new());
    sp_control_name(GTK_WIDGET(self->areas), _("Area list"));
    g_signal_connect_swapped(self->frame_only, "toggled", G_CALLBACK(bind_area), self);
    g_signal_connect_object(self->areas, "row-selected", G_CALLBACK(on_area_selected), self,
                            G_CONNECT_SWAPPED);
    gtk_box_append(bar, GTK_WIDGET(self->frame_only));
    gtk_box_append(bar,
                   sp_studio_button_new("sp-plus-symbolic", _("Add area"), "animation.add-area"));
    gtk_box_append(bar, sp_studio_button_new("user-trash-symbolic", _("Remove area"),
                                             "animation.remove-area"));
    gtk_widget_add_css_class(GTK_WIDGET(bar), "studio-bar");
    gtk_box_append(panel, GTK_WIDGET(bar));
    gtk_box_append(panel, GTK_WIDGET(self->areas));
    self->area_form = add_form(panel);
}

GtkWidget *sp_studio_build_panels(SpStudio *self)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                               "width-request", PANEL_WIDTH, NULL);

    self->panels = GTK_STACK(gtk_stack_new());
    self->own_form = add_form(add_panel(self, "settings", _("Settings"), NULL));
    self->frame_form = add_form(add_panel(
        self, "frame", _("Frame"), _("For the frame chosen above the sprite, and no other.")));
    build_areas(self, add_panel(self, "areas", _("Areas"),
                                _("Named parts, such as a sword, that send events on overlap.")));
    self->shared_form =
        add_form(add_panel(self, "shared", _("Shared"),
                           _("For this animation and its fellows, unless they set their own.")));
    gtk_box_append(box, g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->panels, NULL));
    gtk_box_append(box, GTK_WIDGET(self->panels));
    return GTK_WIDGET(box);
}
