/* Finds the levels of a pack that play the same as an earlier one. */
#include "analysis/duplicates.h"

#include <glib/gstdio.h>

#include "core/fingerprint.h"
#include "core/text.h"

struct MsDuplicates {
    GHashTable *first_paths; /* by MsDigest */
};

static guint hash_digest(gconstpointer digest)
{
    return (guint)((const MsDigest *)digest)->first;
}

static gboolean digests_equal(gconstpointer a, gconstpointer b)
{
    return ms_digest_equal(*(const MsDigest *)a, *(const MsDigest *)b);
}

MsDuplicates *ms_duplicates_new(void)
{
    MsDuplicates *duplicates = g_new(MsDuplicates, 1);
    duplicates->first_paths = g_hash_table_new_full(hash_digest, digests_equal, g_free, g_free);
    return duplicates;
}

void ms_duplicates_free(MsDuplicates *duplicates)
{
    if (duplicates)
        g_hash_table_unref(duplicates->first_paths);
    g_free(duplicates);
}

static bool takes_part(const MsLevel *level)
{
    return !(level->ignored & ms_code_bit(MS_CODE_DUPLICATE_LEVEL));
}

void ms_duplicates_add(MsDuplicates *duplicates, const MsLevel *level, const char *path)
{
    MsDigest fingerprint = ms_level_fingerprint(level);
    if (takes_part(level) && !g_hash_table_contains(duplicates->first_paths, &fingerprint))
        g_hash_table_insert(duplicates->first_paths, g_memdup2(&fingerprint, sizeof fingerprint),
                            g_strdup(path));
}

static bool same_file(const char *path, const char *other_path)
{
    GStatBuf file, other;
    return g_str_equal(path, other_path) ||
           (g_stat(path, &file) == 0 && g_stat(other_path, &other) == 0 &&
            file.st_dev == other.st_dev && file.st_ino == other.st_ino);
}

void ms_duplicates_check(const MsDuplicates *duplicates, const MsLevel *level, const char *path,
                         MsFindings *findings)
{
    MsDigest fingerprint = ms_level_fingerprint(level);
    const char *first = g_hash_table_lookup(duplicates->first_paths, &fingerprint);
    if (!first || !takes_part(level) || same_file(path, first))
        return;
    g_autofree char *name = g_utf8_make_valid(first, -1);
    ms_findings_add(findings, MS_CODE_DUPLICATE_LEVEL, "", _("this level plays the same as %s"),
                    name);
}
