/* Writes and reads one draft. */
#include "editor/document/draft.h"

#include "files/pack.h"
#include "format/writer.h"

#define GROUP "Draft"

enum {
    PLAIN_VERSION = 1,
    VERSION = 2 /* of a draft with a kit, which an older editor would call damaged */
};

static char *base_of_file(const MsLevelFile *file)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, file->text);
}

char *ms_draft_base_of(MsDocument *document)
{
    const MsLevelFile *file = ms_document_get_file(document);
    if (!file || ms_document_has_conflict(document))
        return NULL;
    return base_of_file(file);
}

/* The kit is there even without edits, so that the level reads whatever becomes of the file. */
static void write_kit(GKeyFile *draft, MsKitDocument *document, const MsKit *kit)
{
    g_autofree char *text = ms_kit_write(kit);
    g_key_file_set_string(draft, GROUP, "Kit", text);
    if (!ms_kit_document_is_modified(document))
        return;
    g_auto(GStrv) names = ms_kit_document_dup_saved_names(document);
    g_autofree char *base = ms_kit_document_dup_base(document);
    g_key_file_set_string_list(draft, GROUP, "KitNames", (const char *const *)names,
                               g_strv_length(names));
    if (base)
        g_key_file_set_string(draft, GROUP, "KitBase", base);
}

char *ms_draft_write(MsDocument *document)
{
    g_autoptr(GKeyFile) draft = g_key_file_new();
    const char *path = ms_document_get_path(document);
    g_autofree char *uri = path ? g_filename_to_uri(path, NULL, NULL) : NULL;
    const MsLevel *level = ms_document_get_edits(document);
    g_autofree char *text = ms_level_write(level);
    g_autofree char *base = ms_draft_base_of(document);
    g_key_file_set_integer(draft, GROUP, "Version", level->kit ? VERSION : PLAIN_VERSION);
    if (base)
        g_key_file_set_string(draft, GROUP, "Base", base);
    if (uri)
        g_key_file_set_string(draft, GROUP, "File", uri);
    if (level->kit_path)
        write_kit(draft, ms_document_get_kit(document), level->kit);
    /* Last, so that a draft which is cut short anywhere cannot pass for a whole one. */
    g_key_file_set_string(draft, GROUP, "Level", text);
    return g_key_file_to_data(draft, NULL, NULL);
}

static GBytes *get_text(GKeyFile *keys, const char *key)
{
    char *text = g_key_file_get_string(keys, GROUP, key, NULL);
    return text ? g_bytes_new_take(text, strlen(text)) : NULL;
}

static MsKit *read_kit(const char *path, gpointer keys)
{
    g_autoptr(GBytes) text = get_text(keys, "Kit");
    g_autoptr(MsKitFile) file = text ? ms_kit_file_parse(text, path) : NULL;
    return file ? ms_kit_ref(file->kit) : NULL;
}

static bool names_fit(const MsDraft *draft)
{
    const MsLevel *level = draft->level;
    return !draft->kit_names ||
           (level->kit_path && (int)g_strv_length(draft->kit_names) == level->kit->thing_count);
}

/* A level names its kit by a relative path, so it must be read as if it lay at its file's place. */
static void read_level(MsDraft *draft)
{
    g_autoptr(GBytes) text = get_text(draft->keys, "Level");
    if (!text)
        return;
    g_autoptr(MsLevelFile) file =
        ms_level_file_parse_at(text, draft->level_path, &(MsKitSupply){read_kit, draft->keys});
    ms_level_free(draft->level);
    draft->level = g_steal_pointer(&file->level);
    if (draft->level && !names_fit(draft))
        g_clear_pointer(&draft->level, ms_level_free);
}

MsDraft *ms_draft_load(const char *path)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, NULL);
    if (g_key_file_get_integer(keys, GROUP, "Version", NULL) > VERSION)
        return NULL;

    g_autofree char *uri = g_key_file_get_string(keys, GROUP, "File", NULL);
    MsDraft *draft = g_new(MsDraft, 1);
    *draft = (MsDraft){
        .path = g_strdup(path),
        .level_path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL,
        .base = g_key_file_get_string(keys, GROUP, "Base", NULL),
        .kit_names = g_key_file_get_string_list(keys, GROUP, "KitNames", NULL, NULL),
        .kit_base = g_key_file_get_string(keys, GROUP, "KitBase", NULL),
        .keys = g_key_file_ref(keys),
    };
    read_level(draft);
    return draft;
}

/* NULL unless exactly one level of the folder is the file that the edits rest on. */
static char *find_base(const MsDraft *draft, const char *folder)
{
    g_autoptr(GPtrArray) entries = ms_pack_list(folder, NULL);
    const char *found = NULL;
    for (guint i = 0; i < entries->len; i++) {
        const MsPackEntry *entry = entries->pdata[i];
        g_autoptr(MsLevelFile) file = ms_level_file_load(entry->path, NULL);
        g_autofree char *base = file ? base_of_file(file) : NULL;
        if (g_strcmp0(base, draft->base) != 0)
            continue;
        if (found)
            return NULL;
        found = entry->path;
    }
    return g_strdup(found);
}

void ms_draft_follow_move(MsDraft *draft, const char *pack)
{
    if (!draft->level_path || !draft->base || g_file_test(draft->level_path, G_FILE_TEST_EXISTS))
        return;
    g_autofree char *folder = g_path_get_dirname(draft->level_path);
    g_autofree char *within = pack ? g_strconcat(pack, G_DIR_SEPARATOR_S, NULL) : NULL;
    bool in_pack = within && g_str_has_prefix(draft->level_path, within);
    char *path = find_base(draft, in_pack ? pack : folder);
    if (!path)
        return;
    g_free(draft->level_path);
    draft->level_path = path;
    if (g_key_file_has_key(draft->keys, GROUP, "Kit", NULL) || !draft->level->kit_path)
        read_level(draft);
}

void ms_draft_free(MsDraft *draft)
{
    g_free(draft->path);
    g_free(draft->level_path);
    g_free(draft->base);
    ms_level_free(draft->level);
    g_strfreev(draft->kit_names);
    g_free(draft->kit_base);
    g_key_file_unref(draft->keys);
    g_free(draft);
}
