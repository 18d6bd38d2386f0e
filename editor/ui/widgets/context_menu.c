#include "ui/widgets/context_menu.h"

#define OPENER_KEY "sp-context-opener"

/* What the Menu key does while the focus is in a widget. */
typedef struct {
    bool (*open)(void *data, GtkWidget *focus);
    void *data; /* owned */
} Opener;

typedef struct {
    void (*function)(void *data);
    void *data;
} Deed;

typedef struct {
    GtkBox *box;
    GtkWidget *popover; /* made on first use */
    SpContextMenuFunction function;
    void *data;
} Menu;

/* `spot` is in the box; NULL stands for the whole row. */
static bool open_menu(Menu *menu, GtkWidget *inner, const GdkRectangle *spot)
{
    GtkWidget *row = inner != NULL ? gtk_widget_get_ancestor(inner, GTK_TYPE_LIST_BOX_ROW) : NULL;
    graphene_rect_t bounds;

    if (row == NULL || !gtk_widget_compute_bounds(row, GTK_WIDGET(menu->box), &bounds))
        return false;
    g_autoptr(GMenuModel) model = menu->function(GTK_LIST_BOX_ROW(row), menu->data);
    if (model == NULL)
        return false;

    if (menu->popover == NULL) {
        menu->popover = g_object_new(GTK_TYPE_POPOVER_MENU, "has-arrow", FALSE, "halign",
                                     GTK_ALIGN_START, NULL);
        gtk_box_append(menu->box, menu->popover);
    }
    GdkRectangle whole = { (int)bounds.origin.x, (int)bounds.origin.y, (int)bounds.size.width,
                           (int)bounds.size.height };
    gtk_popover_menu_set_menu_model(GTK_POPOVER_MENU(menu->popover), model);
    gtk_popover_set_pointing_to(GTK_POPOVER(menu->popover), spot != NULL ? spot : &whole);
    gtk_popover_popup(GTK_POPOVER(menu->popover));
    return true;
}

/* A menu that opened on the press would get the release, which upsets GTK 4.8. */
static void released(GtkGesture *click, int presses, double x, double y, Menu *menu)
{
    GtkWidget *inner = gtk_widget_pick(GTK_WIDGET(menu->box), x, y, GTK_PICK_DEFAULT);

    if (open_menu(menu, inner, &(GdkRectangle){ (int)x, (int)y, 1, 1 }))
        gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
}

static bool open_at_row(void *menu, GtkWidget *focus)
{
    return open_menu(menu, focus, NULL);
}

static void free_opener(void *opener)
{
    g_free(((Opener *)opener)->data);
    g_free(opener);
}

static void attach(GtkWidget *widget, Opener opener, GCallback on_release)
{
    GtkGesture *click = gtk_gesture_click_new();

    g_object_set_data_full(G_OBJECT(widget), OPENER_KEY, g_memdup2(&opener, sizeof opener),
                           free_opener);
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
    g_signal_connect(click, "released", on_release, opener.data);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
}

void sp_context_menu_attach(GtkBox *box, SpContextMenuFunction function, void *data)
{
    Menu *menu = g_new(Menu, 1);

    *menu = (Menu){ box, NULL, function, data };
    attach(GTK_WIDGET(box), (Opener){ open_at_row, menu }, G_CALLBACK(released));
}

static bool do_deed(void *data, GtkWidget *focus)
{
    const Deed *deed = data;

    deed->function(deed->data);
    return true;
}

static void released_on_deed(GtkGesture *click, int presses, double x, double y, Deed *deed)
{
    do_deed(deed, NULL);
}

void sp_context_menu_attach_deed(GtkWidget *widget, void (*function)(void *data), void *data)
{
    Deed *deed = g_new(Deed, 1);

    *deed = (Deed){ function, data };
    attach(widget, (Opener){ do_deed, deed }, G_CALLBACK(released_on_deed));
}

bool sp_context_menu_open_at_focus(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    for (GtkWidget *around = focus; around != NULL; around = gtk_widget_get_parent(around)) {
        const Opener *opener = g_object_get_data(G_OBJECT(around), OPENER_KEY);

        if (opener != NULL)
            return opener->open(opener->data, focus);
    }
    return false;
}
