#include "ui/defs/family.h"

#include "base/words.h"
#include "document/defs/def_steps.h"
#include "media/paint_level.h"
#include "ui/forms/labels.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/surface_view.h"

#define PICTURE_SIZE 32
#define INDENT 26
#define DEEPEST_INDENT 12

struct _SpDefFamily {
    GtkBox parent;
    SpContext *context;
    SpFile *file;
    const char *id; /* interned */
    GtkListBox *near, *others;
    GtkWidget *others_heading;
    guint pending_refresh;
};

G_DEFINE_FINAL_TYPE(SpDefFamily, sp_def_family, GTK_TYPE_BOX)

typedef struct {
    const SpFile *file;
    const SpType *type;
    GPtrArray *heirs; /* of Member */
} Member;

static void free_member(void *member)
{
    g_ptr_array_unref(((Member *)member)->heirs);
    g_free(member);
}

/* Every Def of every scope. Each scope has types of its own, so they are matched by element. */
static GPtrArray *gather(SpProject *project)
{
    const GPtrArray *files = sp_project_files(project);
    GPtrArray *members = g_ptr_array_new_with_free_func(free_member);
    g_autoptr(GHashTable) by_element = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < files->len; i++) {
        const SpFile *file = files->pdata[i];
        g_autoptr(GPtrArray) ids = file->kind == SP_FILE_DEF ? sp_def_list_ids(file) : NULL;

        for (guint j = 0; ids && j < ids->len; j++) {
            const SpType *type = sp_def_find_type(project, file, ids->pdata[j]);

            if (!type)
                continue;
            Member *member = g_memdup2(&(Member){ file, type, g_ptr_array_new() }, sizeof *member);
            g_ptr_array_add(members, member);
            g_hash_table_insert(by_element, (void *)type->element, member);
        }
    }
    for (guint i = 0; i < members->len; i++) {
        const SpType *prototype = ((Member *)members->pdata[i])->type->prototype;
        Member *parent = prototype ? g_hash_table_lookup(by_element, prototype->element) : NULL;

        if (parent)
            g_ptr_array_add(parent->heirs, members->pdata[i]);
    }
    return members;
}

static GtkWidget *new_picture(SpDefFamily *self, const Member *member)
{
    const SpCatalog *catalog =
        sp_project_file_catalog(sp_context_project(self->context), member->file);
    SpSurfaceView *view = sp_surface_view_new();

    sp_surface_view_set_surface(
        view, sp_paint_type_picture(self->context->images, catalog, member->type, NULL));
    g_object_set(view, "width-request", PICTURE_SIZE, "height-request", PICTURE_SIZE, "valign",
                 GTK_ALIGN_CENTER, NULL);
    return GTK_WIDGET(view);
}

static void add_rows(SpDefFamily *self, GtkListBox *list, const Member *member, int depth)
{
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
    const SpType *type = member->type;

    if (depth > 0) {
        GtkWidget *branch = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);

        g_object_set(branch, "margin-start", (MIN(depth, DEEPEST_INDENT) * INDENT) - 10, "valign",
                     GTK_ALIGN_START, NULL);
        gtk_widget_add_css_class(branch, "branch");
        gtk_box_append(box, branch);
    }
    gtk_box_append(box, new_picture(self, member));
    gtk_box_append(box, sp_control_new_row_label(type->id));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label",
                                     type->builtin ? _("Built in") : member->file->path,
                                     "ellipsize", PANGO_ELLIPSIZE_START, NULL));
    gtk_widget_add_css_class(gtk_widget_get_last_child(GTK_WIDGET(box)), "note");
    sp_widget_set_style(row, "current", member->file == self->file && type->id == self->id);
    gtk_widget_set_tooltip_text(row, type->help[0] ? _(type->help) : NULL);
    sp_control_name(row, type->id);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "(ss)", member->file->path, type->id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "win.open-def-at");
    gtk_list_box_append(list, row);
    for (guint i = 0; i < member->heirs->len; i++)
        add_rows(self, list, member->heirs->pdata[i], depth + 1);
}

static bool has_own_defs(const Member *member)
{
    bool found = !member->type->builtin;

    for (guint i = 0; !found && i < member->heirs->len; i++)
        found = has_own_defs(member->heirs->pdata[i]);
    return found;
}

static void refresh(void *data)
{
    SpDefFamily *self = data;
    SpProject *project = sp_context_project(self->context);
    g_autoptr(GPtrArray) members = gather(project);
    const SpType *founder = sp_def_find_type(project, self->file, self->id);

    self->pending_refresh = 0;
    while (founder && founder->prototype)
        founder = founder->prototype;
    sp_control_clear_list(self->near);
    sp_control_clear_list(self->others);
    for (guint i = 0; i < members->len; i++) {
        const Member *member = members->pdata[i];

        if (founder && member->type->element == founder->element)
            add_rows(self, self->near, member, 0);
        else if (!member->type->prototype && has_own_defs(member))
            add_rows(self, self->others, member, 0);
    }

    bool has_others = gtk_list_box_get_row_at_index(self->others, 0) != NULL;
    gtk_widget_set_visible(GTK_WIDGET(self->others), has_others);
    gtk_widget_set_visible(self->others_heading, has_others);
}

static void queue_refresh(SpDefFamily *self)
{
    if (self->context && !self->pending_refresh && gtk_widget_get_mapped(GTK_WIDGET(self)))
        self->pending_refresh = g_idle_add_once(refresh, self);
}

static void document_changed(const SpChange *change, void *data)
{
    if (sp_change_stales_catalog(change))
        queue_refresh(data);
}

static void dispose(GObject *object)
{
    SpDefFamily *self = SP_DEF_FAMILY(object);

    if (self->context)
        sp_document_unwatch(self->context->document, document_changed, self);
    g_clear_handle_id(&self->pending_refresh, g_source_remove);
    g_clear_pointer(&self->context, sp_context_unref);
    G_OBJECT_CLASS(sp_def_family_parent_class)->dispose(object);
}

static void sp_def_family_class_init(SpDefFamilyClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
}

static GtkListBox *add_list(SpDefFamily *self, GtkWidget *heading)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "margin-bottom", 14, NULL);

    gtk_widget_add_css_class(list, "boxed-list");
    sp_control_name(list, gtk_label_get_text(GTK_LABEL(heading)));
    gtk_box_append(GTK_BOX(self), heading);
    gtk_box_append(GTK_BOX(self), list);
    return GTK_LIST_BOX(list);
}

static void sp_def_family_init(SpDefFamily *self)
{
    self->others_heading = sp_line_label_new(_("Other Families"), "heading");
    self->near = add_list(self, sp_line_label_new(_("This Family"), "heading"));
    self->others = add_list(self, self->others_heading);
    gtk_widget_add_css_class(GTK_WIDGET(self), "family");
    g_signal_connect_after(self, "map", G_CALLBACK(queue_refresh), NULL);
}

GtkWidget *sp_def_family_new(SpContext *context, SpFile *file, const char *id)
{
    SpDefFamily *self = g_object_new(SP_TYPE_DEF_FAMILY, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 8, NULL);

    self->context = sp_context_ref(context);
    self->file = file;
    self->id = g_intern_string(id);
    sp_document_watch(context->document, document_changed, self);
    sp_context_follow_images(context, G_CALLBACK(queue_refresh), self);
    return GTK_WIDGET(self);
}
