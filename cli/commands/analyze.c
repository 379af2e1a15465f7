/* matchsmith analyze: how hard levels are for bots. */
#include "baseline.h"
#include "console.h"
#include "output/writers.h"

static void prepare(Run *run)
{
    if (run->command_data)
        baseline_match(run->command_data, run);
}

static void examine(Run *run, Result *result)
{
    const Arguments *arguments = run->arguments;
    const Baseline *baseline = run->command_data;
    for (int i = 0; i < arguments->bot_count; i++) {
        MsDifficultyOptions options = {
            .bot = arguments->bots[i],
            .games = arguments->games,
            .workers = &run->workers,
        };
        const MsDifficulty *difficulty = result_measure(result, &options);
        if (!difficulty)
            return;
        if (baseline)
            result->comparisons[i] = baseline_compare(baseline, result, difficulty);
    }
}

static Status run_analyze(const Arguments *arguments)
{
    static const Steps steps = {.prepare = prepare, .examine = examine};
    g_autoptr(GError) error = NULL;
    g_autoptr(Baseline) baseline =
        arguments->baseline ? baseline_load(arguments->baseline, &error) : NULL;
    if (error) {
        complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    return run_levels(arguments, &steps, baseline);
}

const Command analyze_command = {
    .name = "analyze",
    .operand = "PATH",
    .takes_many = true,
    .summary = "Measure difficulty with bots",
    .details = "A pack gets a table, and a single level gets every figure and a chart.\n"
               "The bots are not calibrated against human players.",
    .example = "levels/ --bot casual --bot expert --games 5000",
    .flags = {{FLAG_BOT, NULL},
              {FLAG_GAMES, NULL},
              {FLAG_FORMAT, "text (default), json or csv"},
              {FLAG_BASELINE, NULL},
              {FLAG_JOBS, NULL},
              {FLAG_SHARD, NULL}},
    .writers =
        {[FORMAT_TEXT] = &analyze_text, [FORMAT_JSON] = &analyze_json, [FORMAT_CSV] = &analyze_csv},
    .run = run_analyze,
};
