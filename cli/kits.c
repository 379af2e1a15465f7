/* The kit files of a run. */
#include "kits.h"

#include <stdlib.h>

#include "art/art.h"
#include "files/paths.h"

struct Kits {
    GPtrArray *results;
    GHashTable *real_paths;
    GStringChunk *names; /* that the results point to */
};

static void free_result(gpointer result)
{
    result_clear(result);
    g_free(result);
}

Kits *kits_new(void)
{
    Kits *kits = g_new(Kits, 1);
    kits->results = g_ptr_array_new_with_free_func(free_result);
    kits->real_paths = g_hash_table_new(g_str_hash, g_str_equal);
    kits->names = g_string_chunk_new(256);
    return kits;
}

void kits_free(Kits *kits)
{
    g_hash_table_unref(kits->real_paths);
    g_ptr_array_unref(kits->results);
    g_string_chunk_free(kits->names);
    g_free(kits);
}

static Result *add(Kits *kits, MsKitFile *file, const char *path, const char *id)
{
    Result *result = g_new(Result, 1);
    *result = (Result){
        .path = g_string_chunk_insert(kits->names, path),
        .id = g_string_chunk_insert(kits->names, id),
        .kit_file = ms_kit_file_ref(file),
        .text = file->text,
        .source = file->source,
    };
    for (int i = 0; i < file->findings.count; i++) {
        const MsFinding *fault = &file->findings.items[i];
        MsFinding *copy = ms_findings_add(&result->findings, fault->code, "", "%s", fault->message);
        copy->line = fault->line;
        copy->column = fault->column;
    }
    g_hash_table_insert(kits->real_paths, file->path, result);
    g_ptr_array_add(kits->results, result);
    return result;
}

static bool is_new(const Kits *kits, const MsKitFile *file)
{
    return file && !g_hash_table_contains(kits->real_paths, file->path);
}

Result *kits_add(Kits *kits, const char *path, const char *id, GError **error)
{
    g_autoptr(MsKitFile) file = ms_kit_file_load(path, error);
    return is_new(kits, file) ? add(kits, file, path, id) : NULL;
}

/* The kit's path is shown relative to the working folder where the level's path is relative too. */
Result *kits_add_of_level(Kits *kits, const char *level_path, const MsLevelFile *file)
{
    if (!is_new(kits, file->kit_file))
        return NULL;
    g_autofree char *here = ms_path_real(".");
    g_autofree char *path = g_path_is_absolute(level_path) ? g_strdup(file->kit_path)
                                                           : ms_path_between(here, file->kit_path);
    g_autofree char *id = g_path_get_basename(path);
    if (g_str_has_suffix(id, ".json"))
        *strrchr(id, '.') = '\0';
    return add(kits, file->kit_file, path, id);
}

const Result *kits_find(const Kits *kits, const char *real_path)
{
    return real_path ? g_hash_table_lookup(kits->real_paths, real_path) : NULL;
}

Result *kits_get(const Kits *kits, int index)
{
    return index < (int)kits->results->len ? kits->results->pdata[index] : NULL;
}

static int compare_places(const void *left, const void *right)
{
    const MsFinding *a = left, *b = right;
    return a->line != b->line ? a->line - b->line : a->column - b->column;
}

void kit_check_art(const MsKit *kit, const MsSource *source, MsFindings *findings)
{
    int first = findings->count;
    g_autoptr(GHashTable) checked = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < kit->art_count; i++) {
        const MsArtFile *file = &kit->art[i];
        MsArtFault fault = g_hash_table_add(checked, file->path)
                               ? ms_art_check_file(kit, file->path)
                               : MS_ART_FINE;
        if (fault == MS_ART_FINE)
            continue;
        g_autofree char *message = ms_art_explain_fault(fault, file->path);
        ms_source_locate_art(source, file,
                             ms_findings_add(findings, MS_CODE_MISSING_ART, "", "%s", message));
    }
    if (findings->count > first)
        qsort(findings->items + first, findings->count - first, sizeof(MsFinding), compare_places);
}
