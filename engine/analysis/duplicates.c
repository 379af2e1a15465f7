/* Finds the levels of a pack that play the same as an earlier one. */
#include "analysis/duplicates.h"

#include <glib/gstdio.h>

#include "core/text.h"

struct MsDuplicates {
    GHashTable *first_paths; /* by MsDigest */
};

static void add_board(MsDigest *digest, const MsLevel *level)
{
    MsBoard board;
    ms_level_full_board(level, &board);
    ms_digest_add_pair(digest, board.width, board.height);
    ms_digest_add(digest, board.tiles, sizeof board.tiles);
}

static void add_aims(MsDigest *digest, const MsLevel *level)
{
    ms_digest_add_pair(digest, level->moves, level->seconds);
    for (int thing = 0; thing < MS_THING_COUNT; thing++)
        ms_digest_add_pair(digest, level->goals[thing], level->weights[thing]);
    for (int i = 0; i < level->star_count; i++)
        ms_digest_add_pair(digest, i, level->stars[i]);
}

static void add_options(MsDigest *digest, const MsLevel *level)
{
    const MsOptions *options = &level->options;
    ms_digest_add_pair(digest, level->mode, options->deadlock_loses);
    ms_digest_add_pair(digest, options->specials, options->refill);
    ms_digest_add_pair(digest, options->speed_up, options->match_connected);
    for (int booster = 0; booster < MS_BOOSTER_COUNT; booster++)
        ms_digest_add_pair(digest, booster, level->boosters[booster]);
}

static uint64_t cell_number(MsCell cell)
{
    return cell.y * MS_MAX_WIDTH + cell.x;
}

/* The order of seeds and of portals means nothing, and a sum forgets it. */
static void add_sets(MsDigest *digest, const MsLevel *level)
{
    uint64_t seeds = 0;
    for (int i = 0; i < level->seed_count; i++)
        seeds += ms_mix(level->seeds[i] + MS_RANDOM_STRIDE);
    uint64_t portals = 0;
    for (int i = 0; i < level->portal_count; i++) {
        const MsPortal *portal = &level->portals[i];
        portals += ms_mix((cell_number(portal->from) << 32) + cell_number(portal->to) + 1);
    }
    ms_digest_add_pair(digest, seeds, portals);
}

static void add_arrivals(MsDigest *digest, const MsLevel *level)
{
    ms_digest_add_pair(digest, level->drop_count, level->fall_ms);
    for (int i = 0; i < level->drop_count; i++) {
        const MsDrop *drop = &level->drops[i];
        ms_digest_add_pair(digest, drop->piece, drop->every);
        ms_digest_add_pair(digest, drop->total, drop->at_once);
        ms_digest_add(digest, &drop->at, sizeof drop->at);
    }
    for (const char *shape = level->sequence; shape && *shape; shape++)
        ms_digest_add_pair(digest, *shape, 0);
}

MsDigest ms_level_fingerprint(const MsLevel *level)
{
    MsDigest digest = {0};
    add_board(&digest, level);
    add_aims(&digest, level);
    add_options(&digest, level);
    add_sets(&digest, level);
    add_arrivals(&digest, level);
    return digest;
}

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
    return !(level->ignored & 1U << MS_CODE_DUPLICATE_LEVEL);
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
