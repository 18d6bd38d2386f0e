/* The commands of the Animations page, and the questions that they ask. */
#include "ui/animations/studio.h"

#include "base/files.h"
#include "base/words.h"
#include "document/sheets/tileset_steps.h"
#include "ui/refactor/dialogs.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/prompt.h"

#include <math.h>

#define TALLEST_STRIP 128 /* pixels */
#define USUAL_FRAME 16

/* Those that the built-in movements play by themselves. */
static const char *const conventional_names[] = { "idle", "walk", "run", "jump", "fall", NULL };

static GtkWindow *window_of(SpStudio *self)
{
    return GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
}

static bool name_animation(SpPrompt *prompt, SpStudio *self, bool duplicate, GError **error)
{
    g_autofree char *name = sp_prompt_text(prompt, _("Name"));

    if (!sp_animation_check_name(self->place, name, error))
        return false;
    sp_studio_do(self, duplicate ? _("Duplicate animation") : _("Add animation"),
                 duplicate ? sp_edit_duplicate_animation(self->place, name)
                           : sp_edit_add_animation(self->place, name));
    self->place.name = g_intern_string(name);
    self->place.frame = 0;
    return true;
}

static bool accept_new(SpPrompt *prompt, void *data, GError **error)
{
    return name_animation(prompt, data, false, error);
}

static bool accept_duplicate(SpPrompt *prompt, void *data, GError **error)
{
    return name_animation(prompt, data, true, error);
}

static void take_offer(SpPrompt *prompt, GtkButton *button)
{
    sp_prompt_set_text(prompt, _("Name"), gtk_button_get_label(button));
}

/* The page outlasts the prompt, which is modal: changes from outside wait for it too. */
static void ask_name(SpStudio *self, const char *title, SpPromptFunction accept)
{
    const SpType *type = sp_animation_place_type(self->place);
    SpPrompt *prompt =
        sp_prompt_new(window_of(self), title, _("Add"),
                      _("Built-in movements play idle, walk, run, jump and fall by themselves. "
                        "Handlers can play any name."),
                      accept, self);
    GtkWidget *offers = g_object_new(GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
    const char *first = NULL;

    for (const char *const *name = conventional_names; type && *name; name++) {
        if (sp_type_find_animation(type, *name))
            continue;

        GtkWidget *button = gtk_button_new_with_label(*name);
        g_signal_connect_swapped(button, "clicked", G_CALLBACK(take_offer), prompt);
        gtk_box_append(GTK_BOX(offers), button);
        first = first ? first : *name;
    }
    sp_prompt_add_text(prompt, _("Name"), first ? first : "");
    sp_prompt_add_widget(prompt, offers);
    gtk_window_present(GTK_WINDOW(prompt));
}

static void add(SpStudio *self)
{
    ask_name(self, _("New Animation"), accept_new);
}

static void duplicate(SpStudio *self)
{
    ask_name(self, _("Duplicate Animation"), accept_duplicate);
}

static void rename_chosen(SpStudio *self)
{
    if (sp_animation_place_find(self->place))
        sp_refactor_dialog_rename_animation(GTK_WIDGET(self), self->context->document,
                                            sp_animation_place_type(self->place), self->place.name);
}

static void remove_chosen(SpStudio *self)
{
    sp_studio_do(self, _("Remove animation"), sp_edit_remove_animation(self->place));
}

static void override(SpStudio *self)
{
    sp_studio_do(self, _("Override animation"), sp_edit_override_animation(self->place));
}

static SpPoint guess_frame_size(const SpSurface *image, const char *path)
{
    if (image->height <= TALLEST_STRIP && image->width % image->height == 0 &&
        (image->height <= 2 * USUAL_FRAME || image->width > 2 * image->height))
        return (SpPoint){ image->height, image->height };

    SpSheetCut cut = sp_sheet_guess(image->pixels, image->width, image->height, path, USUAL_FRAME);
    return (SpPoint){ MIN(cut.tile_width, image->width), MIN(cut.tile_height, image->height) };
}

static void on_image_chosen(GtkWindow *window, const char *full_path)
{
    SpStudio *self = g_object_get_data(G_OBJECT(window), "sp-choosing-studio");
    g_autofree char *resolved = sp_path_resolve(full_path);
    g_autofree char *folder = g_path_get_dirname(resolved);
    g_autofree char *name = g_path_get_basename(resolved);
    g_autoptr(GError) error = NULL;
    /* It is read where it is, so that what is no image is never copied. */
    g_autoptr(SpImages) there = sp_images_new(folder);
    const SpSurface *image = sp_images_get(there, name, &error);
    g_autofree char *path =
        image ? sp_adopt_image(sp_project_folder(self->place.project), full_path, &error) : NULL;

    if (path)
        sp_studio_do(self, _("Set image"),
                     sp_edit_set_animation_image(self->place, path, guess_frame_size(image, name)));
    else
        sp_control_show_error(GTK_WIDGET(self), _("Cannot Use the Image"), error);
}

static void choose_image(SpStudio *self)
{
    static const char *const endings[] = { "png", "jpg", "jpeg", NULL };

    g_object_set_data(G_OBJECT(window_of(self)), "sp-choosing-studio", self);
    sp_choose_file(window_of(self), _("Choose the Sprite Sheet"), _("Images"), endings,
                   on_image_chosen);
}

static void import_sheet(SpStudio *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.import-animations", "(ss)",
                               self->place.file->path, self->place.id);
}

static void remove_frame(SpStudio *self)
{
    sp_studio_do(self, _("Remove frame"), sp_edit_remove_frame(self->place));
}

static void move_frame(SpStudio *self, guint index)
{
    sp_studio_do(self, _("Move frame"), sp_edit_move_frame(self->place, index));
    self->place.frame = index;
}

static void move_frame_earlier(SpStudio *self)
{
    move_frame(self, MAX(self->place.frame, 1) - 1);
}

static void move_frame_later(SpStudio *self)
{
    move_frame(self, self->place.frame + 1);
}

static bool accept_area(SpPrompt *prompt, void *data, GError **error)
{
    SpStudio *self = data;
    g_autofree char *name = sp_prompt_text(prompt, _("Name"));
    SpBox box = sp_animation_place_box(self->place);

    if (!sp_animation_check_area_name(self->place, name, error))
        return false;
    /* Inside the box, so that both can be seen and taken. */
    box = sp_box_grown(box, -floor(fmin(box.width, box.height) / 6));
    box.width = fmax(box.width, 1);
    box.height = fmax(box.height, 1);
    sp_studio_do(self, _("Add area"),
                 sp_edit_set_area(self->place, name, box, sp_prompt_choice(prompt, _("On")) == 1));
    self->shape = (SpSpritePart){ SP_SPRITE_AREA, g_intern_string(name) };
    gtk_stack_set_visible_child_name(self->panels, "areas");
    return true;
}

static void add_area(SpStudio *self)
{
    const char *const reaches[] = { _("All frames"), _("This frame"), NULL };
    SpPrompt *prompt = sp_prompt_new(
        window_of(self), _("New Area"), _("Add"),
        _("An area called sword sends overlap_sword when it meets another object’s area."),
        accept_area, self);

    sp_prompt_add_text(prompt, _("Name"),
                       sp_animation_place_area(self->place, "body") ? "" : "body");
    sp_prompt_add_choice(prompt, _("On"), reaches, gtk_check_button_get_active(self->frame_only));
    gtk_window_present(GTK_WINDOW(prompt));
}

static void remove_area(SpStudio *self)
{
    sp_studio_do(self, _("Remove area"), sp_edit_remove_area(self->place, self->shape.area));
}

typedef enum {
    NEEDS_DEF,
    NEEDS_ANIMATION,
    NEEDS_OWN,
    NEEDS_FRAMES,
    NEEDS_EARLIER_FRAME,
    NEEDS_LATER_FRAME,
    NEEDS_AREA,
} Need;

static const struct {
    const char *name;
    void (*run)(SpStudio *self);
    Need need;
} actions[] = {
    { "animation.add", add, NEEDS_DEF },
    { "animation.import", import_sheet, NEEDS_DEF },
    { "animation.duplicate", duplicate, NEEDS_ANIMATION },
    { "animation.rename", rename_chosen, NEEDS_ANIMATION },
    { "animation.remove", remove_chosen, NEEDS_OWN },
    { "animation.override", override, NEEDS_ANIMATION },
    { "animation.choose-image", choose_image, NEEDS_ANIMATION },
    { "animation.remove-frame", remove_frame, NEEDS_FRAMES },
    { "animation.frame-earlier", move_frame_earlier, NEEDS_EARLIER_FRAME },
    { "animation.frame-later", move_frame_later, NEEDS_LATER_FRAME },
    { "animation.add-area", add_area, NEEDS_ANIMATION },
    { "animation.remove-area", remove_area, NEEDS_AREA },
};

static void activate(GtkWidget *widget, const char *name, GVariant *unused)
{
    SpStudio *self = SP_STUDIO(widget);

    sp_document_finish_input(self->context->document);
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++) {
        if (g_str_equal(actions[i].name, name))
            actions[i].run(self);
    }
}

void sp_studio_install_actions(GtkWidgetClass *class)
{
    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_class_install_action(class, actions[i].name, NULL, activate);
}

void sp_studio_update_actions(SpStudio *self)
{
    const SpType *type = sp_animation_place_type(self->place);
    const SpAnimation *animation = sp_animation_place_find(self->place);
    const bool met[] = {
        [NEEDS_DEF] = type != NULL,
        [NEEDS_ANIMATION] = animation != NULL,
        [NEEDS_OWN] = animation && animation->owner == type,
        [NEEDS_FRAMES] = animation && animation->frame_count > 1,
        [NEEDS_EARLIER_FRAME] = animation && self->place.frame > 0,
        [NEEDS_LATER_FRAME] = animation && self->place.frame + 1 < animation->frame_count,
        [NEEDS_AREA] = sp_animation_place_area(self->place, self->shape.area) != NULL,
    };

    for (guint i = 0; i < G_N_ELEMENTS(actions); i++)
        gtk_widget_action_set_enabled(GTK_WIDGET(self), actions[i].name,
                                      self->editable && met[actions[i].need]);
}
