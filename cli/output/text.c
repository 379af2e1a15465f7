/* The text of validate, solve and tune. */
#include "output/text.h"

#include "console.h"
#include "output/excerpt.h"
#include "output/figures.h"
#include "output/writers.h"
#include "saving.h"

const char *severity_word(MsCode code)
{
    return ms_code_is_warning(code) ? "warning" : "error";
}

const MsFinding *main_finding(const MsFindings *findings)
{
    for (int i = 0; i < findings->count; i++)
        if (!ms_code_is_warning(findings->items[i].code))
            return &findings->items[i];
    return &findings->items[0];
}

char *describe_finding(const Result *result, const MsFinding *finding)
{
    return g_strdup_printf("%s:%d:%d: %s: %s [%s]", result->path, finding->line, finding->column,
                           severity_word(finding->code), finding->message,
                           ms_code_name(finding->code));
}

static void print_finding(FILE *stream, const Result *result, const MsFinding *finding)
{
    Style style = ms_code_is_warning(finding->code) ? STYLE_YELLOW : STYLE_RED;
    print(stream, STYLE_STRONG, "%s:%d:%d: ", result->path, finding->line, finding->column);
    print(stream, style, "%s: ", severity_word(finding->code));
    print_line(stream, "%s [%s]", finding->message, ms_code_name(finding->code));
    excerpt_print(stream, result->file->source, finding, style);
}

void text_complain_of_errors(const Result *result)
{
    for (int i = 0; i < result->findings.count; i++)
        if (!ms_code_is_warning(result->findings.items[i].code))
            print_finding(stderr, result, &result->findings.items[i]);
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
    if (level->seconds > 0)
        return g_strdup_printf("%d seconds", level->seconds);
    return g_strdup_printf("%d move%s", level->moves, plural(level->moves));
}

static void print_validation(Run *run G_GNUC_UNUSED, const Result *result)
{
    for (int i = 0; i < result->findings.count; i++)
        print_finding(stdout, result, &result->findings.items[i]);
    if (result->validation && result->validation->proof_count > 0) {
        g_autofree char *verdicts = describe_verdicts(result->validation);
        print_line(stdout, "%s: %s", result->path, verdicts);
    }
}

void text_print_summary(Run *run)
{
    print(stdout, run->status == STATUS_DONE ? STYLE_GREEN : STYLE_RED,
          "%d level%s, %d error%s, %d warning%s", run->levels, plural(run->levels), run->errors,
          plural(run->errors), run->warnings, plural(run->warnings));
    if (run->problems->len > 0)
        print(stdout, STYLE_RED, "; %u path%s could not be read", run->problems->len,
              plural(run->problems->len));
    putchar('\n');
}

const Writer validate_text = {.level = print_validation, .end = text_print_summary};

/* Only the moves go to standard output, so that a script can hand them to replay. */
static void print_solution(const Run *run, const MsProof *proof)
{
    g_autofree char *moves = g_strjoinv(" ", proof->solution);
    print_line(stdout, "%s", moves);
    fflush(stdout);
    const char *doubt = run->arguments->given[FLAG_SHORTEST]
                            ? "not proved shortest within the budget"
                            : "not proved shortest";
    print_line(stderr, "Seed %u is won in %d move%s, %s.", proof->seed, proof->moves,
               plural(proof->moves), proof->proved_shortest ? "proved shortest" : doubt);
}

static void print_solutions(Run *run, const Result *result)
{
    for (int i = 0; result->validation && i < result->validation->proof_count; i++)
        if (result->validation->proofs[i].solution)
            print_solution(run, &result->validation->proofs[i]);
    if (result->written)
        print_line(stderr, "Stored in %s.", result->path);
}

const Writer solve_text = {.level = print_solutions};

enum {
    UNEVEN_SEEDS_POINTS = 20
};

static void print_setting(const char *label, const MsLevel *level, MsTuneBy by, Rate rate)
{
    g_autofree char *limit = describe_limit(level);
    print(stdout, STYLE_PLAIN, "  %-8s wins %5.1f%% (%.1f–%.1f%%) with %s", label, 100 * rate.value,
          100 * rate.interval.low, 100 * rate.interval.high, limit);
    if (by == MS_TUNE_SEEDS && level->seed_count == 0)
        print(stdout, STYLE_PLAIN, " on any seed");
    else if (by == MS_TUNE_SEEDS)
        print(stdout, STYLE_PLAIN, " on seed%s", plural(level->seed_count));
    for (int i = 0; by == MS_TUNE_SEEDS && i < level->seed_count; i++)
        print(stdout, STYLE_PLAIN, "%s %u", i > 0 ? "," : "", level->seeds[i]);
    putchar('\n');
}

static void print_outcome(const Run *run, const Result *result)
{
    const MsTuning *tuning = result->tuning;
    print(stdout, STYLE_STRONG, "%s: ", result->path);
    print(stdout, tuning && tuning->reached ? STYLE_GREEN : STYLE_RED, "%g%% %s",
          100 * result->wanted_rate, tuning && tuning->reached ? "reached" : "cannot be reached");
    if (!tuning)
        print_line(stdout, ": found no solvable seed to choose from");
    else if (!tuning->reached)
        print_line(stdout, " within %d points by changing the %s", MS_TUNING_TOLERANCE,
                   run->arguments->by == MS_TUNE_SEEDS ? "seeds" : "limit");
    else if (file_holds(result->file, tuning->level))
        print_line(stdout, " as the level stands");
    else
        print_line(stdout, "%s", result->written ? ", and written" : "");
}

/* What the mean hides, and what the new setting would break. */
static void print_cautions(const MsTuning *tuning)
{
    double lowest = 1, highest = 0;
    for (int i = 0; i < tuning->check->seed_count; i++) {
        double rate = ms_ratio(tuning->check->seeds[i].wins, tuning->check->seeds[i].games);
        lowest = MIN(lowest, rate);
        highest = MAX(highest, rate);
    }
    if (100 * (highest - lowest) > UNEVEN_SEEDS_POINTS)
        print_line(stdout, "  the seeds are uneven: they win from %.0f%% to %.0f%%", 100 * lowest,
                   100 * highest);

    g_auto(MsFindings) findings = {0};
    ms_difficulty_check_target(tuning->check, tuning->level, &findings);
    if (tuning->reached && findings.count > 0)
        print_line(stdout, "  change the target too, or validate will say: %s",
                   findings.items[0].message);
}

static void print_tuning(Run *run, const Result *result)
{
    if (!result->level)
        return;
    if (result->wanted_rate < 0)
        print_line(stdout, "%s: skipped, as it has no target", result->path);
    if (result->bot_count == 0)
        return;
    const MsDifficulty *before = result->difficulties[0];
    const MsTuning *tuning = result->tuning;
    print_outcome(run, result);
    print_setting("before", result->level, run->arguments->by,
                  rate_of(before->wins, before->games));
    if (!tuning)
        return;
    print_setting(tuning->reached ? "after" : "closest", tuning->level, run->arguments->by,
                  rate_of(tuning->check->wins, tuning->check->games));
    print_line(stdout, "  checked on %" G_GINT64_FORMAT " fresh games%s", tuning->check->games,
               tuning->reached && !run->arguments->given[FLAG_WRITE] ? "; --write stores it" : "");
    print_cautions(tuning);
}

const Writer tune_text = {.level = print_tuning};
