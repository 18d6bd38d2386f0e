#include "tools/toolbox.h"

#include "base/words.h"
#include "document/watchers.h"
#include "tools/cell_moves.h"
#include "tools/pieces.h"
#include "tools/selection_keys.h"
#include "tools/tile_memory.h"
#include "tools/tile_tools.h"
#include "tools/tool.h"

#include <math.h>

#define CLICK_SLIP 4 /* screen pixels */

struct SpToolbox {
    SpWatchers watchers;
    SpLevelView *view;
    const SpTool *tool;
    const char *type; /* interned */
    SpStamp *stamp;
    bool holds_type;
    SpToolOptions options;
    SpTileMemory tile_memory;
    GData *storage;

    SpLevel *fragment;     /* what the paste tool carries, unless that is a prefab */
    const char *prefab;    /* interned */
    const SpTool *resumed; /* the tool before it */

    SpPointer pointer; /* the latest */
    bool hovering;
    const SpTool *runner; /* of the gesture: the chosen tool, or one that stands in for it */
    void *gesture;        /* the runner's; NULL between gestures */
    SpButton button;
    guint step;
    bool in_tool; /* the tool is running, so its gesture must not be freed */

    GData *cache;
    SpOverlay overlay;
    const SpTileset *ghost_sheets[SP_MAX_SHEETS + 1];
};

typedef struct {
    SpToolboxNews news;
    const char *message;
} Announcement;

static void call_watcher(SpWatcher watcher, void *event)
{
    const Announcement *announcement = event;
    ((SpToolboxFunction)watcher.function)(announcement->news, announcement->message, watcher.data);
}

static void announce(SpToolbox *toolbox, SpToolboxNews news, const char *message)
{
    sp_watchers_notify(&toolbox->watchers, call_watcher, &(Announcement){ news, message });
}

static void announce_settings(SpToolbox *toolbox)
{
    announce(toolbox, SP_TOOLBOX_SETTINGS, NULL);
    announce(toolbox, SP_TOOLBOX_OVERLAY, NULL);
}

static SpDocument *document_of(const SpToolbox *toolbox)
{
    return sp_level_view_document(toolbox->view);
}

static bool step_is_open(const SpToolbox *toolbox)
{
    return toolbox->view != NULL && sp_document_is_open(document_of(toolbox), toolbox->step);
}

/* Whoever closes the step ends the gesture: a release, Esc, an undo, a save or another edit. */
static void drop_ended_gesture(SpToolbox *toolbox)
{
    if (toolbox->gesture == NULL || toolbox->in_tool || step_is_open(toolbox))
        return;
    toolbox->runner->free_gesture(g_steal_pointer(&toolbox->gesture));
    announce(toolbox, SP_TOOLBOX_OVERLAY, NULL);
}

static void on_change(const SpChange *change, void *toolbox)
{
    g_datalist_clear(sp_toolbox_cache(toolbox));
    drop_ended_gesture(toolbox);
}

SpToolbox *sp_toolbox_new(void)
{
    SpToolbox *toolbox = g_rc_box_new0(SpToolbox);
    toolbox->tool = &sp_select_tool;
    toolbox->options = SP_DEFAULT_TOOL_OPTIONS;
    toolbox->runner = toolbox->tool;
    toolbox->pointer.zoom = 1;
    toolbox->overlay.ghosts = g_array_new(false, false, sizeof(SpDrawCommand));
    toolbox->overlay.marks = g_array_new(false, false, sizeof(SpMark));
    toolbox->overlay.figures = g_array_new(false, false, sizeof(SpFigure));
    return toolbox;
}

SpToolbox *sp_toolbox_ref(SpToolbox *toolbox)
{
    return g_rc_box_acquire(toolbox);
}

static void toolbox_clear(void *data)
{
    SpToolbox *toolbox = data;
    sp_watchers_clear(&toolbox->watchers);
    sp_toolbox_set_view(toolbox, NULL);
    sp_tile_memory_clear(&toolbox->tile_memory);
    g_clear_pointer(&toolbox->stamp, sp_stamp_free);
    sp_level_free(toolbox->fragment);
    g_datalist_clear(&toolbox->storage);
    g_array_unref(toolbox->overlay.ghosts);
    g_array_unref(toolbox->overlay.marks);
    g_array_unref(toolbox->overlay.figures);
}

void sp_toolbox_unref(SpToolbox *toolbox)
{
    g_rc_box_release_full(toolbox, toolbox_clear);
}

void sp_toolbox_watch(SpToolbox *toolbox, SpToolboxFunction function, void *data)
{
    sp_watchers_add(&toolbox->watchers, (SpWatcherFunction)function, data);
}

void sp_toolbox_unwatch(SpToolbox *toolbox, SpToolboxFunction function, void *data)
{
    sp_watchers_remove(&toolbox->watchers, (SpWatcherFunction)function, data);
}

SpLevelView *sp_toolbox_view(const SpToolbox *toolbox)
{
    return toolbox->view;
}

SpFile *sp_toolbox_file(const SpToolbox *toolbox)
{
    return sp_level_view_file(toolbox->view);
}

void sp_toolbox_set_view(SpToolbox *toolbox, SpLevelView *view)
{
    if (view == toolbox->view)
        return;
    sp_toolbox_cancel(toolbox);
    if (toolbox->view != NULL)
        sp_document_unwatch(document_of(toolbox), on_change, toolbox);
    g_clear_pointer(&toolbox->view, sp_level_view_unref);
    if (view != NULL) {
        toolbox->view = sp_level_view_ref(view);
        sp_document_watch(document_of(toolbox), on_change, toolbox);
    }
    sp_tile_memory_leave_level(&toolbox->tile_memory);
    g_datalist_clear(&toolbox->cache);
    toolbox->step = 0;
    toolbox->hovering = false;
    announce(toolbox, SP_TOOLBOX_OVERLAY, NULL);
}

const SpToolInfo *sp_toolbox_tool(const SpToolbox *toolbox)
{
    return &toolbox->tool->info;
}

void sp_toolbox_use_tool(SpToolbox *toolbox, const SpTool *tool)
{
    if (tool == toolbox->tool)
        return;
    sp_toolbox_cancel(toolbox);
    toolbox->tool = tool;
    if (tool == &sp_place_tool || tool == &sp_stamp_tool || tool == &sp_terrain_tool)
        toolbox->holds_type = tool == &sp_place_tool;
    announce_settings(toolbox);
}

bool sp_toolbox_set_tool(SpToolbox *toolbox, const char *name)
{
    const SpTool *tool = sp_tool_find(name);
    if (tool != NULL)
        sp_toolbox_use_tool(toolbox, tool);
    return tool != NULL;
}

void sp_toolbox_arm_type(SpToolbox *toolbox, const char *id)
{
    sp_toolbox_cancel(toolbox);
    toolbox->type = g_intern_string(id);
    toolbox->holds_type = id != NULL;

    bool paints = toolbox->tool == &sp_fill_tool || toolbox->tool == &sp_shape_tool;
    if (id != NULL && !(paints && sp_pieces_brush(toolbox) != NULL))
        toolbox->tool = &sp_place_tool;
    announce_settings(toolbox);
}

void sp_toolbox_keep_type(SpToolbox *toolbox, const char *id)
{
    toolbox->type = g_intern_string(id);
    announce_settings(toolbox);
}

bool sp_toolbox_holds_type(const SpToolbox *toolbox)
{
    return toolbox->holds_type;
}

void sp_toolbox_keep_stamp(SpToolbox *toolbox, SpStamp *stamp)
{
    g_clear_pointer(&toolbox->stamp, sp_stamp_free);
    toolbox->stamp = stamp;
    if (stamp != NULL && toolbox->tool != &sp_place_tool)
        toolbox->holds_type = false;
    announce_settings(toolbox);
}

void sp_toolbox_arm_stamp(SpToolbox *toolbox, SpStamp *stamp)
{
    sp_toolbox_cancel(toolbox);
    if (stamp != NULL && toolbox->tool->info.subject != SP_TOOL_FOR_STAMP)
        toolbox->tool = &sp_stamp_tool;
    sp_toolbox_keep_stamp(toolbox, stamp);
}

const char *sp_toolbox_type(const SpToolbox *toolbox)
{
    return toolbox->type;
}

const SpStamp *sp_toolbox_stamp(const SpToolbox *toolbox)
{
    return toolbox->stamp;
}

void sp_toolbox_arm_fragment(SpToolbox *toolbox, SpLevel *fragment, const char *prefab)
{
    sp_toolbox_cancel(toolbox);
    sp_level_free(toolbox->fragment);
    toolbox->fragment = fragment;
    toolbox->prefab = g_intern_string(prefab);
    if (toolbox->tool != &sp_paste_tool)
        toolbox->resumed = toolbox->tool;
    toolbox->tool = &sp_paste_tool;
    announce_settings(toolbox);
}

bool sp_toolbox_drop_fragment(SpToolbox *toolbox)
{
    if (toolbox->tool != &sp_paste_tool)
        return false;
    sp_toolbox_set_tool(toolbox, toolbox->resumed->info.name);
    g_clear_pointer(&toolbox->fragment, sp_level_free);
    return true;
}

const SpLevel *sp_toolbox_fragment(const SpToolbox *toolbox)
{
    return toolbox->fragment;
}

const char *sp_toolbox_prefab(const SpToolbox *toolbox)
{
    return toolbox->tool == &sp_paste_tool ? toolbox->prefab : NULL;
}

SpToolOptions sp_toolbox_options(const SpToolbox *toolbox)
{
    return toolbox->options;
}

void sp_toolbox_set_options(SpToolbox *toolbox, SpToolOptions options)
{
    toolbox->options = options;
    announce_settings(toolbox);
}

bool sp_toolbox_snapping(const SpToolbox *toolbox)
{
    return toolbox->options.snapping;
}

void sp_toolbox_set_snapping(SpToolbox *toolbox, bool snapping)
{
    toolbox->options.snapping = snapping;
    announce_settings(toolbox);
}

bool sp_toolbox_snaps(const SpToolbox *toolbox, SpPointer pointer)
{
    return toolbox->options.snapping != ((pointer.modifiers & SP_MODIFIER_CONTROL) != 0);
}

bool sp_pointer_has_left(SpPointer pointer, SpPoint start)
{
    return hypot(pointer.position.x - start.x, pointer.position.y - start.y) * pointer.zoom >=
           CLICK_SLIP;
}

void sp_toolbox_apply(SpToolbox *toolbox, SpEdit *edit)
{
    if (step_is_open(toolbox))
        sp_document_apply(document_of(toolbox), edit);
    else
        sp_edit_free(edit);
}

void sp_toolbox_name_step(SpToolbox *toolbox, const char *name)
{
    if (step_is_open(toolbox))
        sp_document_rename_step(document_of(toolbox), name);
}

void sp_toolbox_say(SpToolbox *toolbox, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(_(format), arguments);
    va_end(arguments);
    announce(toolbox, SP_TOOLBOX_MESSAGE, message);
}

static void track(SpToolbox *toolbox, SpPointer pointer)
{
    toolbox->pointer = pointer;
    sp_toolbox_set_zoom(toolbox, pointer.zoom);
    toolbox->hovering = true;
}

void sp_toolbox_press(SpToolbox *toolbox, SpPointer pointer)
{
    if (toolbox->view == NULL)
        return;
    if (toolbox->gesture != NULL) {
        /* The other button cancels. The same one means that its release was lost. */
        sp_toolbox_cancel(toolbox);
        if (pointer.button != toolbox->button)
            return;
    }
    track(toolbox, pointer);
    sp_document_finish_input(document_of(toolbox));
    toolbox->button = pointer.button;
    toolbox->runner = sp_tool_for_press(toolbox, toolbox->tool, pointer.button, pointer.modifiers);
    toolbox->step = sp_document_begin(document_of(toolbox), _(toolbox->runner->step_name));

    toolbox->in_tool = true;
    toolbox->gesture = toolbox->runner->press(toolbox, toolbox->pointer);
    toolbox->in_tool = false;
    if (toolbox->gesture == NULL)
        sp_toolbox_cancel(toolbox);
    drop_ended_gesture(toolbox);
    announce(toolbox, SP_TOOLBOX_OVERLAY, NULL);
}

static void continue_gesture(SpToolbox *toolbox, void (*function)(SpToolbox *, void *, SpPointer))
{
    if (toolbox->gesture == NULL || function == NULL)
        return;
    toolbox->in_tool = true;
    function(toolbox, toolbox->gesture, toolbox->pointer);
    toolbox->in_tool = false;
    drop_ended_gesture(toolbox);
}

void sp_toolbox_move(SpToolbox *toolbox, SpPointer pointer)
{
    track(toolbox, pointer);
    continue_gesture(toolbox, toolbox->runner->drag);
    announce(toolbox, SP_TOOLBOX_OVERLAY, NULL);
}

void sp_toolbox_release(SpToolbox *toolbox, SpPointer pointer)
{
    if (toolbox->gesture == NULL || pointer.button != toolbox->button)
        return;
    track(toolbox, pointer);
    continue_gesture(toolbox, toolbox->runner->drag);
    continue_gesture(toolbox, toolbox->runner->release);
    if (!step_is_open(toolbox))
        return;
    sp_document_commit(document_of(toolbox));
    if (toolbox->runner->finish != NULL)
        toolbox->runner->finish(toolbox);
}

void sp_toolbox_leave(SpToolbox *toolbox)
{
    toolbox->hovering = false;
    announce(toolbox, SP_TOOLBOX_OVERLAY, NULL);
}

bool sp_toolbox_key(SpToolbox *toolbox, SpToolKey key, unsigned modifiers)
{
    if (toolbox->view == NULL)
        return false;
    bool cancelled = toolbox->gesture != NULL;
    sp_toolbox_cancel(toolbox);
    if (key == SP_TOOL_KEY_ESCAPE && (sp_toolbox_drop_fragment(toolbox) || cancelled))
        return true;
    sp_document_finish_input(document_of(toolbox));
    return sp_cell_selection_handle_key(toolbox, key, modifiers) ||
           sp_selection_handle_key(toolbox, key, modifiers) || cancelled;
}

bool sp_toolbox_in_gesture(const SpToolbox *toolbox)
{
    return toolbox->gesture != NULL;
}

void sp_toolbox_cancel(SpToolbox *toolbox)
{
    if (step_is_open(toolbox))
        sp_document_cancel(document_of(toolbox));
}

GData **sp_toolbox_cache(SpToolbox *toolbox)
{
    return &toolbox->cache;
}

const SpTileset **sp_toolbox_ghost_sheets(SpToolbox *toolbox)
{
    return toolbox->ghost_sheets;
}

SpTileMemory *sp_toolbox_tile_memory(SpToolbox *toolbox)
{
    return &toolbox->tile_memory;
}

void *sp_toolbox_storage(SpToolbox *toolbox, const char *key, size_t size, GDestroyNotify free)
{
    void *block = g_datalist_get_data(&toolbox->storage, key);
    if (block == NULL) {
        block = g_malloc0(size);
        g_datalist_set_data_full(&toolbox->storage, key, block, free);
    }
    return block;
}

bool sp_toolbox_pointer(const SpToolbox *toolbox, SpPointer *pointer)
{
    *pointer = toolbox->pointer;
    return toolbox->hovering || toolbox->gesture != NULL;
}

void sp_toolbox_set_zoom(SpToolbox *toolbox, double zoom)
{
    toolbox->pointer.zoom = zoom > 0 ? zoom : 1;
}

void sp_toolbox_set_screens(SpToolbox *toolbox, SpLiveScreens screens)
{
    toolbox->overlay.screens = screens;
}

const SpOverlay *sp_toolbox_overlay(SpToolbox *toolbox, SpBox visible)
{
    SpOverlay *overlay = &toolbox->overlay;
    g_array_set_size(overlay->ghosts, 0);
    g_array_set_size(overlay->marks, 0);
    g_array_set_size(overlay->figures, 0);
    overlay->visible = visible;
    overlay->zoom = toolbox->pointer.zoom;
    overlay->cursor = SP_CURSOR_DEFAULT;
    if (toolbox->view == NULL)
        return overlay;

    /* Whoever asks about no area wants only the cursor. */
    if (visible.width > 0)
        sp_annotate(toolbox, overlay);
    if (toolbox->gesture != NULL)
        toolbox->runner->preview(toolbox, toolbox->gesture, toolbox->pointer, overlay);
    else if (toolbox->hovering)
        sp_tool_for_press(toolbox, toolbox->tool, SP_BUTTON_PRIMARY, 0)
            ->preview(toolbox, NULL, toolbox->pointer, overlay);
    return overlay;
}
