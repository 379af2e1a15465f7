/* matchsmith fmt: levels in canonical form. */
#include "console.h"
#include "format/writer.h"
#include "saving.h"

static bool is_canonical(const MsLevelFile *file)
{
    char *text = ms_level_write(file->level);
    g_autoptr(GBytes) canonical = g_bytes_new_take(text, strlen(text));
    return g_bytes_equal(canonical, file->text);
}

static void conclude(Run *run, Result *result)
{
    if (is_canonical(result->file))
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
    static const Steps steps = {.conclude = conclude, .once_for_a_file = true};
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
