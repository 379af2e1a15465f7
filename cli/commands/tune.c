/* matchsmith tune: changes levels until they have a win rate. */
#include "console.h"
#include "output/writers.h"
#include "saving.h"

static double wanted_rate(const Arguments *arguments, const MsLevel *level)
{
    if (arguments->given[FLAG_WIN_RATE])
        return arguments->win_rate;
    return level->has_target ? ms_target_middle(level) : -1;
}

static void examine(Run *run, Result *result)
{
    result->wanted_rate = wanted_rate(run->arguments, result->level);
    MsDifficultyOptions before = {
        .bot = arguments_bot(run->arguments, result->level),
        .games = MS_TARGET_GAMES,
        .workers = &run->workers,
    };
    MsTuningOptions options = {
        .bot = before.bot,
        .by = run->arguments->by,
        .win_rate = result->wanted_rate,
        .workers = &run->workers,
    };
    if (result->wanted_rate >= 0 && result_measure(result, &before))
        result->tuning = ms_tune(result->level, &options, &result->findings);
    if (result->tuning)
        result->tuning_changes_level = !ms_levels_equal(result->level, result->tuning->level);
}

static void conclude(Run *run, Result *result)
{
    int *skipped = run->command_data;
    if (result->wanted_rate < 0)
        ++*skipped;
    else if (!result->tuning || !result->tuning->reached)
        run_fail(run, STATUS_FAILED);
    else if (run->arguments->given[FLAG_WRITE] && result->tuning_changes_level)
        save_result(run, result, result->tuning->level);
    if (*skipped == (int)run->entries->len)
        run_fail(run, command_misused(&tune_command, "give --win-rate, or a level a \"target\""));
}

static Status run_tune(const Arguments *arguments)
{
    static const Steps steps = {.examine = examine, .conclude = conclude};
    if (arguments->bot_count > 1)
        return command_misused(&tune_command, "tune takes one --bot");
    int skipped = 0;
    return run_levels(arguments, &steps, &skipped);
}

const Command tune_command = {
    .name = "tune",
    .operand = "PATH",
    .takes_many = true,
    .summary = "Change levels until they have a win rate",
    .details = "The rate is that of the level's bot or of --bot, and is checked on fresh games.\n"
               "With a list such as --by limit,goals,colors,board it changes as little as it can.\n"
               "A level changes only with --write, and only if the rate was reached.",
    .example = "levels/07.json --win-rate 40 --write",
    .flags = {{FLAG_WIN_RATE, NULL},
              {FLAG_BOT, NULL},
              {FLAG_BY, NULL},
              {FLAG_WRITE, NULL},
              {FLAG_FORMAT, NULL},
              {FLAG_JOBS, NULL}},
    .writers = {[FORMAT_TEXT] = &tune_text, [FORMAT_JSON] = &tune_json},
    .run = run_tune,
};
