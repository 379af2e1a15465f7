/* matchsmith fmt: levels in canonical form. */
#include "console.h"
#include "saving.h"

static void conclude(Run *run, Result *result)
{
    if (file_holds(result->file, result->level))
        return;
    if (run->arguments->given[FLAG_CHECK]) {
        print_line(stdout, "%s: not in canonical form", result->path);
        run_fail(run, STATUS_FAILED);
        return;
    }
    save_result(run, result, result->level);
    if (result->written)
        print_line(stdout, "%s: rewritten", result->path);
}

static Status run_fmt(const Arguments *arguments)
{
    static const Steps steps = {.conclude = conclude};
    return run_levels(arguments, &steps, NULL);
}

const Command fmt_command = {
    .name = "fmt",
    .operand = "PATH",
    .takes_many = true,
    .summary = "Rewrite levels in canonical form",
    .details = "Only files that change are written, and a file with a format error never is.",
    .example = "--check levels/",
    .flags = {{FLAG_CHECK, NULL}},
    .run = run_fmt,
};
