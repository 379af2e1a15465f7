/* matchsmith fmt: levels and kits in canonical form. */
#include "console.h"
#include "format/writer.h"
#include "saving.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* Says what differs where an editor would show no difference, and else nothing. */
static const char *describe_unseen_difference(const char *text, const char *canonical)
{
    bool marked = g_str_has_prefix(text, BYTE_ORDER_MARK);
    g_autoptr(GString) plain = g_string_new(marked ? text + strlen(BYTE_ORDER_MARK) : text);
    bool other_ends = strchr(plain->str, '\r') != NULL;
    g_string_replace(plain, "\r\n", "\n", 0);
    g_strdelimit(plain->str, "\r", '\n');
    bool unended = !g_str_has_suffix(plain->str, "\n");
    if (unended)
        g_string_append_c(plain, '\n');

    if (!g_str_equal(plain->str, canonical))
        return "";
    if (marked && (other_ends || unended))
        return ": only a byte order mark and its line ends differ; each line must end in LF";
    if (marked)
        return ": only a byte order mark differs; save it as UTF-8 without one";
    return other_ends ? ": only its line ends differ; they must be LF, so where Git converts them, "
                        "put \"*.json eol=lf\" into .gitattributes"
                      : ": only the last line end is missing";
}

static void format_file(Run *run, Result *result)
{
    /* A file that loads has no zero byte, and a terminator follows it. */
    const char *text = g_bytes_get_data(result->text, NULL);
    g_autofree char *canonical =
        result->level ? ms_level_write(result->level) : ms_kit_write(result->kit_file->kit);
    if (g_str_equal(text, canonical))
        return;
    if (run->arguments->given[FLAG_CHECK]) {
        print_line(stdout, "%s: not in canonical form%s", result->path,
                   describe_unseen_difference(text, canonical));
        run_fail(run, STATUS_FAILED);
        return;
    }
    save_result(run, result, result->level);
    if (result->written)
        print_line(stdout, "%s: rewritten", result->path);
}

static Status run_fmt(const Arguments *arguments)
{
    static const Steps steps = {
        .conclude = format_file, .handle_kit = format_file, .is_gate = true};
    return run_levels(arguments, &steps, NULL);
}

const Command fmt_command = {
    .name = "fmt",
    .operand = "PATH",
    .takes_many = true,
    .summary = "Rewrite levels and kits in canonical form",
    .details = "Only files that change are written, and a file with a format error never is.",
    .example = "--check levels/",
    .flags = {{FLAG_CHECK, NULL}},
    .run = run_fmt,
};
