/* A digest that is equal for levels that play the same. */
#include "analysis/fingerprint.h"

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
        ms_digest_add_pair(digest, thing, level->goals[thing]);
    for (int i = 0; i < level->star_count; i++)
        ms_digest_add_pair(digest, i, level->stars[i]);
}

static int greatest_common_divisor(int a, int b)
{
    while (b != 0) {
        int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Draws depend only on the weights' proportions. */
static void add_weights(MsDigest *digest, const MsLevel *level)
{
    int divisor = 0;
    for (int thing = 0; thing < MS_THING_COUNT; thing++)
        divisor = greatest_common_divisor(divisor, level->weights[thing]);
    for (int thing = 0; thing < MS_THING_COUNT && divisor > 0; thing++)
        ms_digest_add_pair(digest, thing, level->weights[thing] / divisor);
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
    add_weights(&digest, level);
    add_options(&digest, level);
    add_sets(&digest, level);
    add_arrivals(&digest, level);
    return digest;
}
