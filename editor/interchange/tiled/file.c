#include "interchange/tiled/file.h"

#include "interchange/tiled/map.h"
#include "interchange/tiled/object.h"
#include "interchange/tiled/types.h"
#include "interchange/tiled/world.h"

static void read_document(const SpTiledDocument *document)
{
    const SpElement *root = document->root;
    sp_tiled_read_types(document->import, document->path);
    if (sp_element_is(root, "map"))
        sp_tiled_read_map(document, NULL);
    else if (sp_element_is(root, "world"))
        sp_tiled_read_world(document);
    else
        sp_tiled_fail(document, root, "this is no Tiled map or world, but a \"%s\"", root->name);
    sp_tiled_join_classes(document->import);
}

bool sp_tiled_read_file(SpDraft *draft, const char *path, GError **error)
{
    SpTiledImport import = {
        .draft = draft,
        .share = 1,
        .images = sp_draft_text_table(draft),
        .files = sp_draft_text_table(draft),
        .tilesets = sp_draft_text_table(draft),
        .templates = sp_draft_text_table(draft),
        .types = sp_draft_text_table(draft),
        .classes = sp_draft_text_table(draft),
    };
    const SpTiledDocument *document = sp_tiled_open(&import, path, NULL);
    if (document != NULL)
        read_document(document);
    if (import.error == NULL)
        return true;
    g_propagate_error(error, import.error);
    return false;
}
