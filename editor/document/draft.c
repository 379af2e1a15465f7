/* Writes and reads one draft. */
#include "editor/document/draft.h"

#include "files/pack.h"
#include "format/writer.h"

#define GROUP "Draft"

enum {
    VERSION = 1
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

char *ms_draft_write(MsDocument *document)
{
    g_autoptr(GKeyFile) draft = g_key_file_new();
    const char *path = ms_document_get_path(document);
    g_autofree char *uri = path ? g_filename_to_uri(path, NULL, NULL) : NULL;
    g_autofree char *text = ms_level_write(ms_document_get_level(document));
    g_autofree char *base = ms_draft_base_of(document);
    g_key_file_set_integer(draft, GROUP, "Version", VERSION);
    if (base)
        g_key_file_set_string(draft, GROUP, "Base", base);
    if (uri)
        g_key_file_set_string(draft, GROUP, "File", uri);
    /* Last, so that a draft which is cut short anywhere cannot pass for a whole one. */
    g_key_file_set_string(draft, GROUP, "Level", text);
    return g_key_file_to_data(draft, NULL, NULL);
}

static MsLevel *read_level(GKeyFile *keys)
{
    g_autofree char *text = g_key_file_get_string(keys, GROUP, "Level", NULL);
    if (!text)
        return NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(MsLevelFile) file = ms_level_file_parse(bytes);
    return g_steal_pointer(&file->level);
}

MsDraft *ms_draft_load(const char *path)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_key_file_load_from_file(keys, path, G_KEY_FILE_NONE, NULL);
    if (g_key_file_get_integer(keys, GROUP, "Version", NULL) > VERSION)
        return NULL;

    g_autofree char *uri = g_key_file_get_string(keys, GROUP, "File", NULL);
    MsDraft *draft = g_new(MsDraft, 1);
    *draft = (MsDraft){g_strdup(path), uri ? g_filename_from_uri(uri, NULL, NULL) : NULL,
                       g_key_file_get_string(keys, GROUP, "Base", NULL), read_level(keys)};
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
}

void ms_draft_free(MsDraft *draft)
{
    g_free(draft->path);
    g_free(draft->level_path);
    g_free(draft->base);
    ms_level_free(draft->level);
    g_free(draft);
}
