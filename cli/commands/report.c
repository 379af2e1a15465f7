/* matchsmith report: one page about a pack. */
#include "analysis/duplicates.h"
#include "console.h"
#include "judging.h"
#include "output/writers.h"
#include "saving.h"

static void examine(Run *run, Result *result)
{
    judging_examine(run, result);
    /* These are the same games that judge a target, so the page agrees with its findings. */
    MsDifficultyOptions options = {
        .bot = arguments_bot(run->arguments, result->level),
        .games = MS_TARGET_GAMES,
        .workers = &run->workers,
    };
    result_measure(result, &options);
    result_add_forecast(result, options);
    uint32_t seed = arguments_seed(run->arguments, result->level);
    result->playback = playback_new(result->level, seed, "", NULL);
}

static Status run_report(const Arguments *arguments)
{
    static const Steps steps = {
        .prepare = judging_prepare,
        .examine = examine,
        .handle_kit = judging_check_kit,
    };
    if (!arguments_output_is(arguments, ".html") && !arguments_output_is(arguments, ".htm"))
        return command_misused(&report_command, "report needs -o FILE.html");
    if (arguments->bot_count > 1)
        return command_misused(&report_command, "report takes one --bot");
    if (!save_check_folder_of(arguments->output))
        return STATUS_TROUBLE;
    g_autoptr(MsDuplicates) duplicates = ms_duplicates_new();
    return run_levels(arguments, &steps, duplicates);
}

const Command report_command = {
    .name = "report",
    .operand = "PATH",
    .takes_many = true,
    .summary = "Write one self-contained web page about a pack",
    .details = "It shows the difficulty curve, and each level's picture, verdict and findings.\n"
               "The page is written even when levels have errors.",
    .example = "levels/ -o report.html",
    .flags = {{FLAG_OUTPUT, "The page to write: FILE.html"},
              {FLAG_BOT, NULL},
              {FLAG_BUDGET, NULL},
              {FLAG_IGNORE, NULL},
              {FLAG_JOBS, NULL}},
    .writers = {&report_html},
    .run = run_report,
};
