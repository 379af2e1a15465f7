/* A level made ready to play: its rules, and the deal of each seed that it is judged on. */
#pragma once

#include "cleanup.h"
#include "game/position.h"

enum {
    MS_SAMPLE_SEEDS = 3
};

typedef struct {
    MsRules *rules; /* NULL for a level with design errors */
    bool sample;    /* the level names no seeds, so these are 1, 2 and 3 */
    int count;      /* 0 unless every seed was dealt */
    uint32_t seeds[MS_MAX_SEEDS];
    MsPosition *starts;
} MsDeals;

/* Deals the level's seeds, or `one_seed` where that is not NULL. On failure it appends why to
 * `findings`, which may be NULL. Clear the deals either way. */
bool ms_deals_init(MsDeals *deals, const MsLevel *level, const uint32_t *one_seed,
                   MsFindings *findings);
void ms_deals_clear(MsDeals *deals);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MsDeals, ms_deals_clear)
