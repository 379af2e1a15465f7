/* The index of an exported folder. */
#include "export/index.h"

#include <stdlib.h>

#include "core/text.h"
#include "files/contents.h"
#include "files/errors.h"
#include "files/kind.h"
#include "format/json.h"
#include "format/printer.h"

enum {
    INDEX_VERSION = 1
};

char *ms_index_level_file(const char *id)
{
    return g_strconcat(MS_EXPORT_LEVELS "/", id, ".json", NULL);
}

char *ms_index_digest(GBytes *contents)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, contents);
}

static void print_levels(MsPrinter *printer, const MsExportPack *pack)
{
    ms_print_open(printer, "levels", '[', MS_LAYOUT_LINES);
    for (guint i = 0; i < pack->levels->len; i++) {
        const MsExportLevel *entry = pack->levels->pdata[i];
        g_autofree char *file = ms_index_level_file(entry->id);
        ms_print_open(printer, NULL, '{', MS_LAYOUT_INLINE);
        ms_print_text(printer, "id", entry->id);
        ms_print_text(printer, "file", file);
        if (entry->episode)
            ms_print_text(printer, "episode", entry->episode);
        ms_print_close(printer, '}');
    }
    ms_print_close(printer, ']');
}

static gboolean print_file(gpointer path, gpointer contents, gpointer printer)
{
    g_autofree char *digest = ms_index_digest(contents);
    ms_print_text(printer, path, digest);
    return FALSE;
}

GBytes *ms_index_write(const MsExportPack *pack, GTree *files)
{
    MsPrinter printer = {0};
    ms_print_open(&printer, NULL, '{', MS_LAYOUT_LINES);
    ms_print_text(&printer, "kind", "index");
    ms_print_number(&printer, "version", INDEX_VERSION);
    ms_print_text(&printer, "name", pack->name);
    print_levels(&printer, pack);
    ms_print_open(&printer, "files", '{', MS_LAYOUT_LINES);
    g_tree_foreach(files, print_file, &printer);
    ms_print_close(&printer, '}');
    ms_print_close(&printer, '}');
    char *text = ms_print_finish(&printer);
    return g_bytes_new_with_free_func(text, strlen(text), free, text);
}

static bool has_our_version(const MsSource *source)
{
    const MsJson *node = ms_json_member(source->root, "version");
    int64_t version = 0;
    return ms_json_is(node, MS_JSON_NUMBER) &&
           ms_syntax_whole_number(source->text + node->span.start, &version) &&
           version == INDEX_VERSION;
}

static bool read_digests(GBytes *text, GHashTable *digests)
{
    g_auto(MsFindings) faults = {0};
    MsSource *source = ms_source_new(g_bytes_get_data(text, NULL), g_bytes_get_size(text));
    source->root = ms_syntax_scan(source->text, source->length, &faults, &(int){0});
    const MsJson *files = ms_json_member(source->root, "files");
    bool is_ours = ms_json_is_word(ms_json_member(source->root, "kind"), "index") &&
                   has_our_version(source) && ms_json_is(files, MS_JSON_OBJECT);
    for (const MsJson *file = is_ours ? files->child : NULL; file; file = file->next)
        if (file->text)
            g_hash_table_insert(digests, g_strdup(file->key), g_strdup(file->text));
    ms_source_free(source);
    return is_ours;
}

GHashTable *ms_index_load_digests(const char *path, GError **error)
{
    g_autoptr(GHashTable) digests = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (!g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
        return g_steal_pointer(&digests);
    g_autoptr(GBytes) text = ms_file_read_start(path, MS_MAX_RECORDS_SIZE, error);
    if (text && read_digests(text, digests))
        return g_steal_pointer(&digests);
    if (text)
        ms_file_fail(error, MS_ACCESS_WRITE, path, G_IO_ERROR_EXISTS,
                     _("it is damaged, or this release of Matchsmith did not write it; choose "
                       "another folder, or empty this one"));
    return NULL;
}
