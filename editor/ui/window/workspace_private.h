/* What the workspace's own files share. */
#pragma once

#include "ui/layers/layers_pane.h"
#include "ui/level/tool_bar.h"
#include "ui/minimap/minimap.h"
#include "ui/objects/objects_pane.h"
#include "ui/window/workspace.h"

/* In pixels, but for the last. */
typedef struct {
    int left_width, right_width, tree_height, layers_height;
    double play_share; /* of the middle's width */
} SpPaneSizes;

struct _SpWorkspace {
    GtkWidget parent;
    GtkPaned *left_split;
    GtkPaned *right_split;
    GtkPaned *play_split;
    GtkPaned *left_column;
    GtkPaned *right_column;
    GtkBox *middle;
    AdwTabBar *tab_bar;
    SpToolBar *tool_bar;
    GtkStack *level_pages; /* Layers and the pages beside it; add one with gtk_stack_add_titled */
    SpLayersPane *layers;
    SpObjectsPane *objects;

    GtkWidget *tree;
    GtkWidget *palettes;
    GtkWidget *inspector;
    GtkWidget *play_pane;
    GtkWidget *bottom_panel;
    SpMinimap *minimap;
    SpTabs *tabs;

    SpContext *context;
    SpRecall *recall;
    SpPreferences *preferences;
    SpCanvas *canvas; /* of the current tab, with a reference; or NULL */
    SpPaneSizes sizes;
    bool sizes_applied;
    bool play_pane_opening; /* it has yet to be given its width */
};

/* workspace_sizes.c */
void sp_workspace_recall_sizes(SpWorkspace *workspace);
void sp_workspace_apply_sizes(SpWorkspace *workspace, int width, int height);
void sp_workspace_measure_sizes(SpWorkspace *workspace); /* of the panes that are showing */
void sp_workspace_remember_sizes(SpWorkspace *workspace);
