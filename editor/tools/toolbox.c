/* What the toolbox holds: the view, the tool, what is in hand, and the overlay. */
#include "tools/toolbox_state.h"

#include "base/words.h"
#include "tools/tiles/pieces.h"
#include "tools/tiles/tile_tools.h"

typedef struct {
    SpToolboxNews news;
    const char *message;
} Announcement;

static void call_watcher(SpWatcher watcher, void *event)
{
    const Announcement *announcement = event;
    ((SpToolboxFunction)watcher.function)(announcement->news, announcement->message, watcher.data);
}

void sp_toolbox_announce(SpToolbox *toolbox, SpToolboxNews news, const char *message)
{
    sp_watchers_notify(&toolbox->watchers, call_watcher, &(Announcement){ news, message });
}

static void announce_settings(SpToolbox *toolbox)
{
    sp_toolbox_announce(toolbox, SP_TOOLBOX_SETTINGS, NULL);
    sp_toolbox_announce(toolbox, SP_TOOLBOX_OVERLAY, NULL);
}

static void on_change(const SpChange *change, void *toolbox)
{
    g_datalist_clear(sp_toolbox_cache(toolbox));
    sp_toolbox_drop_ended_gesture(toolbox);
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
        sp_document_unwatch(sp_level_view_document(toolbox->view), on_change, toolbox);
    g_clear_pointer(&toolbox->view, sp_level_view_unref);
    if (view != NULL) {
        toolbox->view = sp_level_view_ref(view);
        sp_document_watch(sp_level_view_document(toolbox->view), on_change, toolbox);
    }
    sp_tile_memory_leave_level(&toolbox->tile_memory);
    g_datalist_clear(&toolbox->cache);
    toolbox->step = 0;
    toolbox->hovering = false;
    sp_toolbox_announce(toolbox, SP_TOOLBOX_OVERLAY, NULL);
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
        toolbox->resumed = toolbox->tool->info.unlisted ? &sp_select_tool : toolbox->tool;
    toolbox->tool = &sp_paste_tool;
    announce_settings(toolbox);
}

bool sp_toolbox_drop_fragment(SpToolbox *toolbox)
{
    if (toolbox->tool != &sp_paste_tool)
        return false;
    sp_toolbox_use_tool(toolbox, toolbox->resumed);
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

void sp_toolbox_say(SpToolbox *toolbox, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(_(format), arguments);
    va_end(arguments);
    sp_toolbox_announce(toolbox, SP_TOOLBOX_MESSAGE, message);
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
