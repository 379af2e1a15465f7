/* Findings and verdicts in words. */
#include "output/text.h"

#include "console.h"
#include "output/excerpt.h"
#include "output/figures.h"

const char *severity_word(MsCode code)
{
    return ms_code_is_error(code) ? "error" : ms_code_is_warning(code) ? "warning" : "advice";
}

const MsFinding *main_finding(const MsFindings *findings)
{
    for (int i = 0; i < findings->count; i++)
        if (ms_code_is_error(findings->items[i].code))
            return &findings->items[i];
    return &findings->items[0];
}

char *describe_finding(const Result *result, const MsFinding *finding)
{
    return g_strdup_printf("%s:%d:%d: %s: %s [%s]", result->path, finding->line, finding->column,
                           severity_word(finding->code), finding->message,
                           ms_code_name(finding->code));
}

void text_print_finding(FILE *stream, const Result *result, const MsFinding *finding)
{
    Style style = ms_code_is_warning(finding->code) ? STYLE_YELLOW : STYLE_RED;
    print(stream, STYLE_STRONG, "%s:%d:%d: ", result->path, finding->line, finding->column);
    print(stream, style, "%s: ", severity_word(finding->code));
    print_line(stream, "%s [%s]", finding->message, ms_code_name(finding->code));
    excerpt_print(stream, result->source, finding, style);
}

void text_complain_of_errors(const Result *result)
{
    for (int i = 0; i < result->findings.count; i++)
        if (ms_code_is_error(result->findings.items[i].code))
            text_print_finding(stderr, result, &result->findings.items[i]);
}

/* "solvable in 9 to 12 moves (seeds 1, 3)", or nothing where no seed has the verdict. */
static void describe_verdict(GString *text, const MsValidation *validation, MsVerdict verdict)
{
    g_autoptr(GString) seeds = g_string_new(NULL);
    int count = 0, fewest = INT_MAX, most = 0;
    for (int i = 0; i < validation->proof_count; i++) {
        const MsProof *proof = &validation->proofs[i];
        if (proof->verdict != verdict)
            continue;
        g_string_append_printf(seeds, "%s%u", count++ ? ", " : "", proof->seed);
        fewest = MIN(fewest, proof->moves);
        most = MAX(most, proof->moves);
    }
    if (count == 0)
        return;
    g_string_append_printf(text, "%s%s", text->len ? "; " : "", ms_verdict_name(verdict));
    if (verdict == MS_VERDICT_SOLVABLE && fewest < most)
        g_string_append_printf(text, " in %d to %d moves", fewest, most);
    else if (verdict == MS_VERDICT_SOLVABLE)
        g_string_append_printf(text, " in %d move%s", most, plural(most));
    g_string_append_printf(text, " (%sseed%s %s)", validation->sample ? "sample " : "",
                           plural(count), seeds->str);
}

char *describe_verdicts(const MsValidation *validation)
{
    GString *text = g_string_new(NULL);
    describe_verdict(text, validation, MS_VERDICT_SOLVABLE);
    describe_verdict(text, validation, MS_VERDICT_UNSOLVABLE);
    describe_verdict(text, validation, MS_VERDICT_UNKNOWN);
    return g_string_free(text, FALSE);
}

char *describe_limit(const MsLevel *level)
{
    return g_strdup_printf("%d %s%s", limit_of(level), limit_unit(level), plural(limit_of(level)));
}

void text_print_summary(Run *run)
{
    Style style = run->status == STATUS_DONE ? STYLE_GREEN : STYLE_RED;
    g_autofree char *kits = g_strdup_printf(", %d kit%s", run->kit_count, plural(run->kit_count));
    print(stdout, style, "%d level%s%s, %d error%s, %d warning%s", run->levels, plural(run->levels),
          run->kit_count > 0 ? kits : "", run->errors, plural(run->errors), run->warnings,
          plural(run->warnings));
    if (run->problems->len > 0)
        print(stdout, STYLE_RED, "; %u path%s could not be read", run->problems->len,
              plural(run->problems->len));
    putchar('\n');
}
