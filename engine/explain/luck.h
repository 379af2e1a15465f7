/* How much of winning is luck of the seed, and what skill is worth. */
#pragma once

#include "analysis/difficulty.h"

/* Rates here are those of the bot that played, and never a forecast. */
typedef struct {
    /* The share of the variance of winning that lies between seeds, from 0 to 1: see
     * ms_share_between_seeds. It is of the level's own seeds where it has several. Otherwise it is
     * of a sample, and for a level with one seed says what choosing that seed was worth. */
    double share;
    bool sampled;
    /* The win rates of the worst and the best of its own seeds; or those that eight in ten of all
     * seeds lie between. */
    MsInterval seed_rates;
    uint32_t worst_seed, best_seed; /* unless sampled */

    double random_rate, expert_rate;
} MsLuck;

/* `difficulty` is the level's, measured with `options`. Says whether it got to the end. */
bool ms_weigh_luck(const MsLevel *level, const MsDifficulty *difficulty,
                   const MsDifficultyOptions *options, MsLuck *luck);

/* 0 where knowing the seed says nothing about who wins, and 1 where it says all. Seeds with fewer
 * than two games are left out. */
double ms_share_between_seeds(const MsSeedResult *seeds, int count);
