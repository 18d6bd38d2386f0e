#include "ui/animations/animations_page.h"

#include "base/words.h"
#include "ui/animations/studio.h"
#include "ui/forms/labels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pixels.h"

#define LIST_WIDTH 124
#define SHEET_HEIGHT 150

G_DEFINE_FINAL_TYPE(SpStudio, sp_studio, ADW_TYPE_BIN)

const SpSurface *sp_studio_image(SpStudio *self, GError **error)
{
    const SpAnimation *animation = sp_animation_place_find(self->place);

    if (!animation || !animation->image[0])
        return NULL;
    return sp_images_get(self->context->images, animation->image, error);
}

SpBox sp_studio_frame_box(const SpFrame *frame)
{
    return (SpBox){ frame->offset.x, frame->offset.y, frame->source.width, frame->source.height };
}

void sp_studio_draw_frame(SpStudio *self, cairo_t *cairo, guint frame, SpBox room)
{
    const SpAnimation *animation = sp_animation_place_find(self->place);
    const SpSurface *image = sp_studio_image(self, NULL);

    if (!image || frame >= animation->frame_count)
        return;

    /* All frames are fitted together, so that trimmed ones keep their scale and their places. */
    SpBox all = sp_studio_frame_box(&animation->frames[0]);
    for (guint i = 1; i < animation->frame_count; i++)
        all = sp_box_union(all, sp_studio_frame_box(&animation->frames[i]));

    SpBox fitted = sp_pixels_fit((SpPoint){ all.width, all.height }, room);
    SpBox own = sp_studio_frame_box(&animation->frames[frame]);
    double scale = fitted.width / all.width;
    sp_pixels_draw(cairo, image, animation->frames[frame].source,
                   (SpBox){ fitted.left + (own.left - all.left) * scale,
                            fitted.top + (own.top - all.top) * scale, own.width * scale,
                            own.height * scale });
}

GtkWidget *sp_studio_button_new(const char *icon, const char *name, const char *action)
{
    return sp_control_dress(
        g_object_new(GTK_TYPE_BUTTON, "action-name", action, "valign", GTK_ALIGN_CENTER, NULL),
        icon, name);
}

GtkWidget *sp_studio_scroll(GtkWidget *child)
{
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                        TRUE, "child", child, NULL);
}

static void update(SpStudio *self)
{
    self->updating = true;
    sp_studio_update_list(self);

    const SpAnimation *animation = sp_animation_place_find(self->place);
    bool inherited = animation && animation->owner != sp_animation_place_type(self->place);
    g_autofree char *origin =
        inherited ? g_strdup_printf(_("From %s"), animation->owner->id) : NULL;

    if (animation)
        self->place.frame = MIN(self->place.frame, animation->frame_count - 1);
    gtk_stack_set_visible_child_name(self->body, animation ? "work" : "empty");
    gtk_widget_set_visible(self->inherited_bar, inherited);
    sp_label_show_text(self->inherited_label, origin);
    sp_studio_update_sheet(self);
    sp_studio_update_sprite(self);
    sp_studio_update_strip(self);
    sp_studio_update_preview(self);
    sp_studio_update_panels(self);
    sp_studio_update_actions(self);
    self->updating = false;
}

static void update_when_idle(gpointer data)
{
    SpStudio *self = data;

    self->pending_update = 0;
    update(self);
}

void sp_studio_refresh(SpStudio *self)
{
    if (!self->pending_update && gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->pending_update = g_idle_add_once(update_when_idle, self);
}

void sp_studio_do(SpStudio *self, const char *step, SpEdit *edit)
{
    sp_document_do(self->context->document, step, edit);
    sp_studio_refresh(self);
}

static void on_change(const SpChange *change, void *data)
{
    SpStudio *self = data;

    if (!sp_change_stales_catalog(change))
        return;
    /* An undo in mid-gesture may have taken away what is being dragged. */
    self->picking = false;
    self->drag = (SpSpriteDrag){ 0 };
    sp_studio_refresh(self);
}

static GtkWidget *build_inherited_bar(SpStudio *self)
{
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

    self->inherited_label = sp_control_new_row_label("");
    gtk_box_append(GTK_BOX(bar), self->inherited_label);
    gtk_box_append(GTK_BOX(bar),
                   g_object_new(GTK_TYPE_BUTTON, "label", _("Override"), "action-name",
                                "animation.override", "tooltip-text",
                                _("Give this Def its own copy, as any change to it does"), NULL));
    gtk_widget_add_css_class(bar, "studio-bar");
    gtk_widget_add_css_class(bar, "inherited");
    return bar;
}

static GtkWidget *build_work(SpStudio *self)
{
    GtkBox *work = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    GtkBox *lower = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    GtkBox *side =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", FALSE, NULL);
    GtkWidget *sheet = sp_studio_build_sheet(self);

    gtk_widget_set_size_request(sheet, -1, SHEET_HEIGHT);
    gtk_box_append(lower, sp_studio_build_strip(self));
    gtk_box_append(lower, sp_studio_build_sprite(self));
    gtk_box_append(work,
                   g_object_new(GTK_TYPE_PANED, "orientation", GTK_ORIENTATION_VERTICAL,
                                "start-child", sheet, "end-child", lower, "shrink-start-child",
                                FALSE, "shrink-end-child", FALSE, "hexpand", TRUE, NULL));
    gtk_box_append(work, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    self->inherited_bar = build_inherited_bar(self);
    gtk_box_append(side, self->inherited_bar);
    gtk_box_append(side, sp_studio_build_panels(self));
    gtk_box_append(work, GTK_WIDGET(side));
    return GTK_WIDGET(work);
}

GtkWidget *sp_animations_page_new(SpContext *context, SpFile *file, const char *id)
{
    SpStudio *self = g_object_new(SP_TYPE_STUDIO, NULL);
    GtkBox *columns = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    GtkBox *left = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                "width-request", LIST_WIDTH, "hexpand", FALSE, NULL);

    self->context = sp_context_ref(context);
    self->place = (SpAnimationPlace){ sp_context_project(context), file, g_intern_string(id) };
    self->shape.kind = SP_SPRITE_BOX;
    self->editable = !file->builtin;
    self->body = g_object_new(GTK_TYPE_STACK, "hexpand", TRUE, NULL);
    gtk_stack_add_named(
        self->body,
        sp_control_new_hint(_("No animations yet. Add one with the + button, choose "
                              "its image, and pick its frames. Or import them from Aseprite.")),
        "empty");
    gtk_stack_add_named(self->body, build_work(self), "work");
    gtk_box_append(left, sp_studio_build_list(self));
    gtk_box_append(left, sp_studio_build_preview(self));
    gtk_box_append(columns, GTK_WIDGET(left));
    gtk_box_append(columns, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(columns, GTK_WIDGET(self->body));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(columns));
    sp_document_watch(context->document, on_change, self);
    sp_context_follow_images(context, G_CALLBACK(sp_studio_refresh), self);
    return GTK_WIDGET(self);
}

static void map(GtkWidget *widget)
{
    update(SP_STUDIO(widget));
    GTK_WIDGET_CLASS(sp_studio_parent_class)->map(widget);
}

static void dispose(GObject *object)
{
    SpStudio *self = SP_STUDIO(object);

    self->updating = true;
    if (self->context)
        sp_document_unwatch(self->context->document, on_change, self);
    G_OBJECT_CLASS(sp_studio_parent_class)->dispose(object);
    g_clear_handle_id(&self->pending_update, g_source_remove);
    g_clear_handle_id(&self->preview_timer, g_source_remove);
    g_clear_pointer(&self->listed, g_free);
    g_clear_pointer(&self->listed_areas, g_free);
    g_clear_pointer(&self->context, sp_context_unref);
}

static void sp_studio_class_init(SpStudioClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->map = map;
    sp_studio_install_actions(GTK_WIDGET_CLASS(class));
}

static void sp_studio_init(SpStudio *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "studio");
}
