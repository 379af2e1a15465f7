/* What a number of wins in a number of games does and does not tell. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The standard deviations that 95% of normal outcomes stay within. */
#define MS_Z_95 1.959963984540054

typedef struct {
    double low, high;
} MsInterval;

/* `total` / `count`, or 0 for no count: a rate or a mean. */
double ms_ratio(int64_t total, int64_t count);

/* A rate from 0 to 1 in whole percent. Only none is 0 and only all is 100. */
int ms_percent(double rate);

/* The 95% Wilson interval of a win rate. */
MsInterval ms_wilson_interval(int64_t wins, int64_t games);

/* Where the win rate of so many other games will lie, at least 99 times in 100. */
MsInterval ms_prediction_interval(int64_t wins, int64_t games, int64_t other_games);

/* Whether two win rates differ by more than chance, at the 1% level: a pack has many levels, and
 * at 5% one in twenty would raise a false alarm. */
bool ms_rates_differ(int64_t wins, int64_t games, int64_t other_wins, int64_t other_games);
