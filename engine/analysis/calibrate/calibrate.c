/* Fits a forecast to a studio's players. */
#include "analysis/calibrate/calibrate.h"

#include "analysis/difficulty.h"

typedef struct {
    const MsCalibrateOptions *options;
    const GArray *levels; /* MsForecastLevel */
} Pack;

/* One bot's games on some levels of the pack. */
typedef struct {
    const Pack *pack;
    MsBot bot;
    int games, count;
    const int *levels;
    int64_t *wins;
    GThread *caller;
    gint done;
} Round;

static void show_progress(Round *round)
{
    if (round->pack->options->progress && g_thread_self() == round->caller)
        round->pack->options->progress(round->bot, g_atomic_int_get(&round->done), round->count);
}

static void play_level(int index, gpointer data)
{
    Round *round = data;
    show_progress(round);
    const MsPlayedLevel *played =
        g_array_index(round->pack->levels, MsForecastLevel, round->levels[index]).played;
    MsDifficultyOptions options = {
        .bot = round->bot,
        .games = round->games,
        .horizon = played->paced_moves, /* what more moves would give is of no use here */
        .workers = round->pack->options->workers,
    };
    g_autoptr(MsDifficulty) difficulty = ms_measure(played->level, &options, NULL);
    round->wins[index] = difficulty->wins;
    g_atomic_int_inc(&round->done);
}

static void play_levels(MsBot bot, int games, const int *levels, int count, int64_t *wins,
                        gpointer data)
{
    Round round = {data, bot, games, count, levels, wins, g_thread_self(), 0};
    ms_workers_run(round.pack->options->workers, count, play_level, &round);
}

MsCalibrated *ms_calibrate(const MsPlayers *players, const MsCalibrateOptions *options)
{
    GArray *levels = g_array_new(FALSE, FALSE, sizeof(MsForecastLevel));
    g_autofree MsTally *tallies = g_new(MsTally, players->levels->len);
    for (int i = 0; i < (int)players->levels->len; i++) {
        const MsPlayedLevel *played = ms_players_level(players, i);
        tallies[levels->len] = (MsTally){played->wins, played->attempts};
        if (ms_played_level_counts(played))
            g_array_append_vals(levels, &(MsForecastLevel){.played = played}, 1);
    }
    MsTestedFit tested = ms_cross_validate(tallies, (int)levels->len, options->games, play_levels,
                                           &(Pack){options, levels});
    if (!tested.forecasts)
        g_array_set_size(levels, 0);
    for (guint i = 0; tested.forecasts && i < levels->len; i++)
        g_array_index(levels, MsForecastLevel, i).forecast = tested.forecasts[i];

    MsCalibrated *calibrated = g_new(MsCalibrated, 1);
    *calibrated = (MsCalibrated){tested, levels,
                                 ms_misses_find((gconstpointer)levels->data, (int)levels->len)};
    return calibrated;
}

void ms_calibrated_free(MsCalibrated *calibrated)
{
    ms_tested_fit_clear(&calibrated->tested);
    g_array_unref(calibrated->levels);
    ms_misses_clear(&calibrated->misses);
    g_free(calibrated);
}
