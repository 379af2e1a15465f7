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
    MsDifficultyOptions options = {
        .bot = arguments_bot(arguments, result->level),
        .games = arguments->games,
        .workers = &run->workers,
    };
    result_measure(result, &options);
    for (int i = 1; i < arguments->bot_count; i++) {
        options.bot = arguments->bots[i];
        result_measure(result, &options);
    }
    if (!arguments->given[FLAG_BOT])
        result_add_forecast(result, options);
    for (int i = 0; baseline && i < result->bot_count; i++)
        result->comparisons[i] = baseline_compare(baseline, result, result->difficulties[i]);
}

static void conclude(Run *run, Result *result)
{
    if (run->command_data)
        baseline_count(run->command_data, result);
}

static Status run_analyze(const Arguments *arguments)
{
    static const Steps steps = {.prepare = prepare, .examine = examine, .conclude = conclude};
    g_autoptr(GError) error = NULL;
    g_autoptr(Baseline) baseline =
        arguments->baseline ? baseline_load(arguments->baseline, &error) : NULL;
    if (error) {
        complain("%s", error->message);
        return STATUS_TROUBLE;
    }
    Status status = run_levels(arguments, &steps, baseline);
    if (baseline)
        baseline_warn_if_unused(baseline, arguments->baseline);
    return status;
}

const Command analyze_command = {
    .name = "analyze",
    .operand = "PATH",
    .takes_many = true,
    .summary = "Measure difficulty with bots",
    .details =
        "A pack gets a table, and a single level gets every figure and a chart.\n"
        "Without --bot, which can be repeated, each level's own bot plays, and a calibrated\n"
        "kit adds the players' forecast. A bot's rate alone says nothing of human players.",
    .example = "levels/ --bot casual --bot player:80 --games 5000",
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
