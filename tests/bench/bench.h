/* What the sections of the benchmark share. */
#pragma once

#include "analysis/difficulty.h"

typedef struct {
    const char *yardstick;      /* a program whose first number is its moves a second; or NULL */
    GPtrArray *pack, *kit_pack; /* of MsLevel, all in swap mode */
} Bench;

/* 9x9 with five colours, fresh seeds and a goal out of reach, so every game has all its moves. */
MsLevel *bench_endless_level(bool specials);

double bench_wall_seconds(void);
double bench_processor_seconds(void);
double bench_peak_mebibytes(void);
double bench_median(double *values, int count);

void bench_speed(const Bench *bench);
void bench_solver(const Bench *bench);
void bench_bots(const Bench *bench);
void bench_explain(const Bench *bench);
void bench_generate(const Bench *bench);
