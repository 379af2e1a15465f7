/* The random generator, SplitMix64. Stored seeds depend on every bit of it. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t counter;
} MsRandom;

#define MS_RANDOM_STRIDE UINT64_C(0x9E3779B97F4A7C15)

static inline uint64_t ms_mix(uint64_t value)
{
    value = (value ^ value >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ value >> 27) * UINT64_C(0x94D049BB133111EB);
    return value ^ value >> 31;
}

static inline uint64_t ms_random_next(MsRandom *random)
{
    random->counter += MS_RANDOM_STRIDE;
    return ms_mix(random->counter);
}

/* The stream numbered `branch` under `key`. Branches are independent of each other. */
static inline MsRandom ms_random_branch(uint64_t key, uint64_t branch)
{
    return (MsRandom){ms_mix(key + (branch + 1) * MS_RANDOM_STRIDE)};
}

/* Scales a draw's upper half to a number from 0 to bound - 1. */
static inline int ms_scale_draw(uint64_t draw, int bound)
{
    return (int)((draw >> 32) * (uint64_t)bound >> 32);
}

static inline int ms_random_below(MsRandom *random, int bound)
{
    return ms_scale_draw(ms_random_next(random), bound);
}
