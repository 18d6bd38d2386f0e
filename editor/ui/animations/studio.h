/* What the parts of the Animations page share. Each part shows the state that is kept here. */
#pragma once

#include "tools/sprites/frame_picking.h"
#include "tools/sprites/sprite_drag.h"
#include "ui/context.h"
#include "ui/forms/form.h"
#include "ui/tileset/sheet_view.h"

#define SP_TYPE_STUDIO (sp_studio_get_type())
G_DECLARE_FINAL_TYPE(SpStudio, sp_studio, SP, STUDIO, AdwBin)

struct _SpStudio {
    AdwBin parent;
    SpContext *context;
    SpAnimationPlace place; /* the chosen animation and frame */
    SpSpritePart shape;     /* the chosen one on the sprite */
    bool editable;
    bool updating; /* widgets are being set, so their signals are not the user's */
    guint pending_update;
    GtkStack *body;
    GtkWidget *inherited_bar, *inherited_label, *image_label;

    GtkListBox *list;
    char *listed; /* what the rows say, to tell when they must be made again */
    int list_index;

    SpSheetView *sheet;
    SpFramePick pick;
    bool picking;
    int hovered_cell;

    SpSheetView *sprite;
    SpSpriteDrag drag;
    GtkBox *strip;

    GtkWidget *preview, *pause;
    guint preview_frame, preview_timer;

    GtkStack *panels;
    SpForm *own_form, *shared_form, *frame_form, *area_form;
    SpAnimationPlace bound; /* what the forms are about */
    const char *bound_area;
    GtkListBox *areas;
    char *listed_areas;
    GtkCheckButton *frame_only;
};

/* Shows the state again, soon. */
void sp_studio_refresh(SpStudio *self);
void sp_studio_do(SpStudio *self, const char *step, SpEdit *edit);

/* The chosen animation's image; NULL if it has none, or it cannot be read. */
const SpSurface *sp_studio_image(SpStudio *self, GError **error);

/* Where its pixels lie on the sprite. */
SpBox sp_studio_frame_box(const SpFrame *frame);

/* One frame, as large as fits. */
void sp_studio_draw_frame(SpStudio *self, cairo_t *cairo, guint frame, SpBox room);

GtkWidget *sp_studio_button_new(const char *icon, const char *name, const char *action);
GtkWidget *sp_studio_scroll(GtkWidget *child);
GtkWidget *sp_studio_list_row_new(const char *name, const char *note);

/* Each part is built once, and updated after any change. */
GtkWidget *sp_studio_build_list(SpStudio *self);
void sp_studio_update_list(SpStudio *self); /* also keeps the choice on one that exists */
GtkWidget *sp_studio_build_sheet(SpStudio *self);
void sp_studio_update_sheet(SpStudio *self);
GtkWidget *sp_studio_build_sprite(SpStudio *self);
void sp_studio_update_sprite(SpStudio *self);
GtkWidget *sp_studio_build_strip(SpStudio *self);
void sp_studio_update_strip(SpStudio *self);
GtkWidget *sp_studio_build_preview(SpStudio *self);
void sp_studio_update_preview(SpStudio *self);
GtkWidget *sp_studio_build_panels(SpStudio *self);
void sp_studio_update_panels(SpStudio *self);

void sp_studio_install_actions(GtkWidgetClass *class);
void sp_studio_update_actions(SpStudio *self);
