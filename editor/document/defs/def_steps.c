#include "document/defs/def_steps.h"

#include "base/words.h"
#include "document/sheets/tileset_steps.h"
#include "model/reader.h"

#define LONGEST_NAME 100
#define LARGEST_LONE_SPRITE 48
#define USUAL_FRAME 16

static bool check_spelling(const char *name, GError **error)
{
    if (!g_regex_match_simple("^[A-Za-z][A-Za-z0-9_-]*\\z", name, 0, 0))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "start with a letter, and use only a to z, digits, _ and -");
    if (strlen(name) > LONGEST_NAME)
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "use at most %d characters",
                       LONGEST_NAME);
    return true;
}

bool sp_def_check_name(const SpProject *project, const char *name, GError **error)
{
    const GPtrArray *files = sp_project_files(project);

    if (!check_spelling(name, error))
        return false;
    if (g_str_equal(name, "builtin"))
        return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                       "that name belongs to the Defs that come with Setpiece");

    /* Some file systems do not tell the cases apart. */
    for (guint i = 0; i < files->len; i++) {
        const SpFile *file = files->pdata[i];

        if (file->kind == SP_FILE_DEF && g_ascii_strcasecmp(file->name, name) == 0)
            return sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "that name is taken by %s",
                           file->path);
    }
    return true;
}

/* The heir of a Def that only some levels see goes beside it. */
static char *folder_for(const SpProject *project, const char *prototype)
{
    const GPtrArray *files = sp_project_files(project);
    g_autofree char *outermost = prototype ? g_strndup(prototype, strcspn(prototype, ".")) : NULL;

    for (guint i = 0; i < files->len; i++) {
        const SpFile *file = files->pdata[i];

        if (file->kind == SP_FILE_DEF && g_strcmp0(file->name, outermost) == 0 && file->scope[0])
            return g_path_get_dirname(file->path);
    }
    return g_strdup("objects");
}

/* Takes `root`. */
static SpFile *add_file(SpDocument *document, const char *folder, const char *name, SpElement *root)
{
    g_autofree char *path = g_strdup_printf("%s/%s.xml", folder, name);
    g_autofree char *step = g_strdup_printf(_("New Def %s"), name);
    SpFile *file = sp_file_new(path);

    file->root = root;
    sp_element_set(root, "format", G_STRINGIFY(SP_FORMAT_VERSION));
    sp_element_set(root, "id", name);
    sp_document_do(document, step, sp_edit_add_file(file));
    return file;
}

static void add_art(SpElement *def, const char *image, const SpDefArt *art)
{
    g_autofree char *size = g_strdup_printf("%d,%d", art->frame_width, art->frame_height);
    g_autofree char *box =
        g_strdup_printf("%d %d %d %d", art->box.x, art->box.y, art->box.width, art->box.height);
    SpElement *animations = sp_element_add(def, "animations");

    sp_element_set(sp_element_add(def, "defaults"), "box", box);
    sp_element_set(animations, "image", image);
    sp_element_set(animations, "size", size);
    sp_element_set(sp_element_add(animations, "animation"), "name", "idle");
}

SpFile *sp_def_create(SpDocument *document, const char *name, const char *prototype,
                      const SpDefArt *art, GError **error)
{
    SpProject *project = sp_document_project(document);

    if (!sp_def_check_name(project, name, error))
        return NULL;
    g_autofree char *image =
        art != NULL ? sp_adopt_image(sp_project_folder(project), art->path, error) : NULL;
    if (art != NULL && image == NULL)
        return NULL;

    g_autofree char *folder = folder_for(project, prototype);
    SpElement *root = sp_element_new("object-def");
    sp_element_set(root, "format", G_STRINGIFY(SP_FORMAT_VERSION));
    sp_element_set(root, "id", name);
    sp_element_set(root, "prototype", prototype);
    if (art != NULL)
        add_art(root, image, art);
    return add_file(document, folder, name, root);
}

/* `original` may be NULL. */
static const char *nest(SpDocument *document, SpFile *file, const char *parent, const char *name,
                        const SpElement *original, GError **error)
{
    g_auto(SpDefDraft) draft = sp_def_draft_begin(file, parent);
    g_autofree char *id = g_strconcat(parent, ".", name, NULL);
    g_autofree char *step = g_strdup_printf(_("New Def %s"), id);

    if (!check_spelling(name, error))
        return NULL;
    if (draft.element == NULL || sp_def_find_element(file, id) != NULL) {
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE,
                draft.element == NULL ? N_("%s cannot be added") : N_("there is already a Def %s"),
                id);
        return NULL;
    }
    SpElement *def = original != NULL ? sp_element_copy(original) : sp_element_new("object-def");
    sp_element_set(def, "id", name);
    g_ptr_array_add(draft.element->children, def);
    sp_document_do(document, step, sp_def_draft_finish(&draft));
    return g_intern_string(id);
}

const char *sp_def_add_nested(SpDocument *document, SpFile *file, const char *id, const char *name,
                              GError **error)
{
    return nest(document, file, id, name, NULL, error);
}

const char *sp_def_duplicate(SpDocument *document, SpFile **file, const char *id, const char *name,
                             const SpElement *contents, GError **error)
{
    const SpElement *original = sp_def_find_element(*file, id);

    if (original == NULL || (*file)->builtin) {
        sp_fail(error, SP_ERROR_INPUT, SP_NOWHERE, "%s cannot be copied", id);
        return NULL;
    }
    if (contents == NULL)
        contents = original;
    if (original != (*file)->root) {
        g_autofree char *parent = g_strndup(id, (gsize)(strrchr(id, '.') - id));

        return nest(document, *file, parent, name, contents, error);
    }
    if (!sp_def_check_name(sp_document_project(document), name, error))
        return NULL;
    g_autofree char *folder = g_path_get_dirname((*file)->path);
    *file = add_file(document, folder, name, sp_element_copy(contents));
    return g_intern_string(name);
}

static void list_ids(const SpElement *def, const char *id, GPtrArray *ids)
{
    g_ptr_array_add(ids, (void *)g_intern_string(id));
    if (def == NULL)
        return;
    SP_FOR_CHILDREN (child, def, "object-def") {
        const char *name = sp_element_get(child, "id");
        g_autofree char *whole = g_strconcat(id, ".", name, NULL);

        if (name != NULL)
            list_ids(child, whole, ids);
    }
}

GPtrArray *sp_def_list_ids(const SpFile *file)
{
    GPtrArray *ids = g_ptr_array_new();

    list_ids(file->root, file->name, ids);
    return ids;
}

SpRectangle sp_def_guess_frame(const uint32_t *pixels, int width, int height, const char *file_name)
{
    int side = MIN(width, height);
    bool named = g_regex_match_simple("\\dx\\d", file_name, G_REGEX_RAW, 0);

    if (!named && width > height && width % side == 0)
        return (SpRectangle){ 0, 0, side, side };
    if (!named && MAX(width, height) <= LARGEST_LONE_SPRITE)
        return (SpRectangle){ 0, 0, width, height };

    SpSheetCut cut = sp_sheet_guess(pixels, width, height, file_name, USUAL_FRAME);
    return (SpRectangle){ 0, 0, cut.tile_width, cut.tile_height };
}

SpRectangle sp_def_fit_box(const uint32_t *pixels, int width, int height, int frame_width,
                           int frame_height)
{
    int left = frame_width;
    int top = frame_height;
    int right = 0;
    int bottom = 0;

    for (int y = 0; y < MIN(height, frame_height); y++) {
        for (int x = 0; x < MIN(width, frame_width); x++) {
            if (pixels[((size_t)y * (size_t)width) + (size_t)x] >> 24 == 0)
                continue;
            left = MIN(left, x);
            top = MIN(top, y);
            right = MAX(right, x + 1);
            bottom = y + 1;
        }
    }
    if (right == 0)
        return (SpRectangle){ 0, 0, frame_width, frame_height };
    return (SpRectangle){ left, top, right - left, bottom - top };
}
