/* matchsmith validate: every check on every level. */
#include <errno.h>
#include <unistd.h>

#include "analysis/duplicates.h"
#include "console.h"
#include "judging.h"
#include "output/writers.h"

static Status run_validate(const Arguments *arguments)
{
    static const Steps steps = {
        .prepare = judging_prepare,
        .examine = judging_examine,
        .handle_kit = judging_check_kit,
        .writes_findings = true,
        .is_gate = true,
    };
    /* A cache that cannot be written must not fail a CI run. It only makes the run slow, so say
     * why. */
    if (arguments->cache &&
        (g_mkdir_with_parents(arguments->cache, 0777) != 0 || access(arguments->cache, W_OK) != 0))
        complain("no results are kept, since %s cannot be written: %s", arguments->cache,
                 g_strerror(errno));
    g_autoptr(MsDuplicates) duplicates = ms_duplicates_new();
    return run_levels(arguments, &steps, duplicates);
}

const Command validate_command = {
    .name = "validate",
    .operand = "PATH",
    .takes_many = true,
    .summary = "Check levels and prove that they can be won",
    .details =
        "A PATH is a level, a kit, or a folder of them. Each seed of a level gets a verdict:\n"
        "solvable, unsolvable, or unknown when the budget ran out.",
    .example = "levels/ --strict --format junit > levels.xml",
    .flags = {{FLAG_FORMAT, "text (default), json, junit or github"},
              {FLAG_BUDGET, NULL},
              {FLAG_STRICT, NULL},
              {FLAG_IGNORE, NULL},
              {FLAG_JOBS, NULL},
              {FLAG_SHARD, NULL},
              {FLAG_CACHE, NULL}},
    .writers = {[FORMAT_TEXT] = &validate_text,
                [FORMAT_JSON] = &validate_json,
                [FORMAT_JUNIT] = &validate_junit,
                [FORMAT_GITHUB] = &validate_github},
    .run = run_validate,
};
