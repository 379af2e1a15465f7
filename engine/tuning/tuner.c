/* Plays the games of a tuning, and tells of its progress. */
#include "tuning/tuner.h"

void ms_tuner_count_games(MsTuner *tuner, int games)
{
    tuner->games += games;
    if (tuner->options->progress)
        tuner->options->progress(tuner->games, tuner->options->progress_data);
}

MsDifficulty *ms_tuner_measure(MsTuner *tuner, const MsLevel *level, int games, int first_game,
                               int horizon)
{
    MsDifficultyOptions measuring = {
        .bot = tuner->options->bot,
        .games = games,
        .first_game = tuner->first_game + first_game,
        .horizon = horizon,
        .workers = tuner->options->workers,
        .cancellable = tuner->options->cancellable,
    };
    MsDifficulty *difficulty = ms_measure(level, &measuring, NULL);
    if (difficulty)
        ms_tuner_count_games(tuner, games);
    return difficulty;
}
