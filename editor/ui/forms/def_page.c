#include "ui/forms/def_page.h"

#include "base/words.h"
#include "document/defs/def_steps.h"
#include "media/paint_level.h"
#include "ui/animations/animations_page.h"
#include "ui/animations/tiles_page.h"
#include "ui/code/handlers_page.h"
#include "ui/defs/def_menu.h"
#include "ui/defs/family.h"
#include "ui/defs/variable_list.h"
#include "ui/forms/def_properties.h"
#include "ui/forms/labels.h"
#include "ui/forms/page.h"
#include "ui/forms/sources/sources.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/surface_view.h"

#define PORTRAIT_SIZE 40

struct _SpDefPage {
    AdwBin parent;
    SpFormSource *def; /* finds the type, as it is now */
    SpContext *context;
    SpFormPage page;
    SpSurfaceView *portrait;
    const char *id;     /* interned */
    guint place, count; /* among the Defs of its file, by which it is known after a rename */
    GtkWidget *open_prototype, *derive, *menu;
    GtkStack *sections; /* of bins, each filled when it is first shown */
    guint pending_update;
};

G_DEFINE_FINAL_TYPE(SpDefPage, sp_def_page, ADW_TYPE_BIN)

typedef struct {
    const char *name, *title;
    /* What it makes follows the document by itself. `id` is interned. */
    GtkWidget *(*create)(SpContext *context, SpFile *file, const char *id);
    bool fills; /* takes the whole width and height, instead of a column that scrolls */
} Section;

static const Section sections[] = {
    { "properties", N_("Properties"), sp_def_properties_new },
    { "variables", N_("Variables"), sp_def_variables_new },

    { "animations", N_("Animations"), sp_animations_page_new, .fills = true },
    { "tiles", N_("Tiles"), sp_tiles_page_new, .fills = true },

    { "handlers", N_("Handlers"), sp_handlers_page_new, .fills = true },
    { "family", N_("Family"), sp_def_family_new },
};

static void fill_section(SpDefPage *self)
{
    AdwBin *bin = self->def ? ADW_BIN(gtk_stack_get_visible_child(self->sections)) : NULL;

    if (!bin || adw_bin_get_child(bin))
        return;

    const Section *section = g_object_get_data(G_OBJECT(bin), "section");
    GtkWidget *content = section->create(self->context, self->def->file, self->id);
    if (!section->fills)
        gtk_widget_add_css_class(content, "def-section");
    adw_bin_set_child(bin, section->fills ? content : sp_form_page_scroll(content));
}

static char *describe_fault(SpDefPage *self, const SpType *type)
{
    if (type)
        return type->fault ? sp_problem_format(type->fault) : NULL;

    const GPtrArray *files = sp_project_files(sp_document_project(self->def->document));
    if (g_ptr_array_find((GPtrArray *)files, self->def->file, NULL) && self->def->file->error)
        return g_strdup(self->def->file->error->message);
    return g_strdup(_("This Def is not in the project, or another file has taken its id."));
}

static void update(SpDefPage *self)
{
    if (!self->def)
        return;

    SpFormScope scope = sp_form_source_scope(self->def);
    const SpType *type = scope.type;
    g_autofree char *fault = describe_fault(self, type);

    sp_label_show_text(self->page.fault, fault);
    gtk_widget_set_visible(self->open_prototype, type && type->prototype);
    gtk_widget_set_visible(self->derive, type != NULL);
    gtk_stack_page_set_visible(
        gtk_stack_get_page(self->sections, gtk_stack_get_child_by_name(self->sections, "tiles")),
        type && sp_tiles_page_suits(type));
    gtk_widget_set_visible(self->menu, type && !type->builtin);
    if (type && !type->builtin)
        sp_label_show_text(self->page.subtitle, type->path);
    sp_surface_view_set_surface(
        self->portrait,
        type ? sp_paint_type_picture(self->context->images, scope.catalog, type, NULL) : NULL);
    fill_section(self);
}

static void update_when_idle(gpointer data)
{
    SpDefPage *self = data;

    self->pending_update = 0;
    update(self);
}

static void on_change(const SpChange *change, void *data)
{
    SpDefPage *self = data;

    if ((change->kind == SP_CHANGE_CATALOG || change->kind == SP_CHANGE_FILES) &&
        !self->pending_update && gtk_widget_get_mapped(data))
        self->pending_update = g_idle_add_once(update_when_idle, self);
}

static void on_open_prototype(SpDefPage *self)
{
    const SpType *type = sp_form_source_scope(self->def).type;

    if (type && type->prototype)
        gtk_widget_activate_action(GTK_WIDGET(self), "win.open-def-at", "(ss)",
                                   type->prototype->path, type->prototype->id);
}

static void on_derive(SpDefPage *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.derive-def", "(ss)", self->def->file->path,
                               self->id);
}

static GtkWidget *add_button(SpDefPage *self, const char *label, const char *tooltip,
                             GCallback clicked)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip,
                                     "valign", GTK_ALIGN_CENTER, NULL);

    g_signal_connect_swapped(button, "clicked", clicked, self);
    gtk_box_append(self->page.head, button);
    return button;
}

static void fill_menu(GtkMenuButton *button, void *data)
{
    SpDefPage *self = data;
    g_autoptr(GMenuModel) menu = sp_def_menu_new(self->def->file, self->id);

    gtk_menu_button_set_menu_model(button, menu);
}

static void build_head(SpDefPage *self, bool builtin)
{
    self->portrait = sp_surface_view_new();
    gtk_widget_set_size_request(GTK_WIDGET(self->portrait), PORTRAIT_SIZE + 8, PORTRAIT_SIZE + 8);
    gtk_widget_add_css_class(GTK_WIDGET(self->portrait), "portrait");
    gtk_box_prepend(self->page.head, GTK_WIDGET(self->portrait));

    self->open_prototype =
        add_button(self, _("Open Prototype"), _("Open the Def that this one inherits from"),
                   G_CALLBACK(on_open_prototype));
    self->derive = add_button(self, _("Derive…"), _("Make a new Def that inherits from this one"),
                              G_CALLBACK(on_derive));
    self->menu = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "valign",
                              GTK_ALIGN_CENTER, "tooltip-text", _("Manage this Def"), NULL);
    sp_control_name(self->menu, _("Manage this Def"));
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->menu), fill_menu, self, NULL);
    gtk_box_append(self->page.head, self->menu);
    if (builtin) {
        gtk_widget_add_css_class(self->derive, "suggested-action");
        gtk_box_append(
            self->page.column,
            sp_wrapping_label_new(_("This Def comes with Setpiece and cannot be changed. "
                                    "Derive your own from it to set its values."),
                                  "notice"));
    }
}

static void build_sections(SpDefPage *self)
{
    self->sections = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE,
                                  "vexpand", TRUE, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(sections); i++) {
        GtkWidget *bin = adw_bin_new();

        g_object_set_data(G_OBJECT(bin), "section", (gpointer)&sections[i]);
        gtk_stack_add_titled(self->sections, bin, sections[i].name, _(sections[i].title));
    }
    g_signal_connect_swapped(self->sections, "notify::visible-child", G_CALLBACK(fill_section),
                             self);
    gtk_box_append(self->page.column,
                   g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->sections, NULL));
}

GtkWidget *sp_def_page_show_section(SpDefPage *self, const char *name)
{
    gtk_stack_set_visible_child_name(self->sections, name);
    fill_section(self);
    return adw_bin_get_child(ADW_BIN(gtk_stack_get_visible_child(self->sections)));
}

const char *sp_def_page_section(SpDefPage *self)
{
    return gtk_stack_get_visible_child_name(self->sections);
}

static void build(SpDefPage *self, SpFile *file, const char *id)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);

    self->id = g_intern_string(id);
    self->def = sp_def_source_new(self->context->document, file, id);
    self->page =
        sp_form_page_build_head(ADW_BIN(self), id, file->builtin ? _("Built in") : file->path);
    build_head(self, file->builtin);
    build_sections(self);
    gtk_widget_add_css_class(GTK_WIDGET(self->page.column), "def-head");
    gtk_box_append(GTK_BOX(box), sp_form_page_clamp(GTK_WIDGET(self->page.column)));
    gtk_box_append(GTK_BOX(box), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->sections));
    adw_bin_set_child(ADW_BIN(self), sp_control_scroll_if_narrow(box));
}

const char *sp_def_page_follow(SpDefPage *self)
{
    SpFile *file = self->def->file;
    g_autoptr(GPtrArray) ids = sp_def_list_ids(file);
    guint place = self->place;

    if (!g_ptr_array_find(ids, self->id, &place)) {
        if (self->place > 0 && ids->len != self->count)
            return NULL;

        const char *section = g_intern_string(sp_def_page_section(self));
        place = self->place;
        if (gtk_widget_get_focus_child(GTK_WIDGET(self)))
            gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
        g_clear_pointer(&self->def, sp_form_source_free);
        adw_bin_set_child(ADW_BIN(self), NULL);
        build(self, file, ids->pdata[place]);
        sp_def_page_show_section(self, section);
        update(self);
    }
    self->place = place;
    self->count = ids->len;
    return self->id;
}

GtkWidget *sp_def_page_new(SpContext *context, SpFile *file, const char *id)
{
    SpDefPage *self = g_object_new(SP_TYPE_DEF_PAGE, NULL);

    self->context = sp_context_ref(context);
    build(self, file, id);
    sp_def_page_follow(self);
    sp_document_watch(context->document, on_change, self);
    sp_context_follow_images(context, G_CALLBACK(update), self);
    return GTK_WIDGET(self);
}

static void map(GtkWidget *widget)
{
    update(SP_DEF_PAGE(widget));
    GTK_WIDGET_CLASS(sp_def_page_parent_class)->map(widget);
}

static void dispose(GObject *object)
{
    SpDefPage *self = SP_DEF_PAGE(object);

    if (self->def)
        sp_document_unwatch(self->def->document, on_change, self);
    g_clear_handle_id(&self->pending_update, g_source_remove);
    g_clear_pointer(&self->def, sp_form_source_free);
    g_clear_pointer(&self->context, sp_context_unref);
    G_OBJECT_CLASS(sp_def_page_parent_class)->dispose(object);
}

static void sp_def_page_class_init(SpDefPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->map = map;
}

static void sp_def_page_init(SpDefPage *self)
{
}
