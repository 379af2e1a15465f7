/* The text of explain. */
#include "console.h"
#include "output/writers.h"

enum {
    INTERVAL_WIDTH = 7
};

static void print_remedy(const MsDiagnosis *diagnosis, const MsRemedy *remedy, int number)
{
    int percent = ms_percent(remedy->showing.rate.value);
    int change = percent - ms_percent(ms_difficulty_rate(diagnosis->difficulty).value);
    g_autofree char *interval = ms_remedy_describe_interval(remedy);
    g_autofree char *what = ms_tweak_describe(&remedy->tweak, diagnosis->level);
    g_autofree char *instead = ms_remedy_describe_yardstick(remedy);
    print(stdout, STYLE_PLAIN, "  %d.", number);
    print(stdout, STYLE_STRONG, " %3d%%", percent);
    print(stdout, STYLE_FAINT, " (%s)%*s", interval,
          INTERVAL_WIDTH - (int)g_utf8_strlen(interval, -1), "");
    print_line(stdout, " %+4d  %s%s%s", change, what, instead ? "; " : "", instead ? instead : "");
}

static void print_remedies(const Run *run, const Result *result)
{
    const Arguments *arguments = run->arguments;
    g_autofree char *heading = ms_diagnosis_heading(result->diagnosis);
    putchar('\n');
    if (result->remedies->len == 0) {
        print_line(stdout, "No small edit made a clear difference.");
        return;
    }
    print_line(stdout, "%s", heading);
    for (guint i = 0; i < result->remedies->len; i++)
        print_remedy(result->diagnosis, result->remedies->pdata[i], (int)i + 1);
    if (result->written)
        print_line(stdout, "Edit %d is written to %s.", arguments->edit,
                   arguments->output ? arguments->output : result->path);
    else if (!arguments->given[FLAG_EDIT])
        print_line(stdout, "--edit N with -o FILE or --write stores one.");
}

static void print_explanation(Run *run, const Result *result)
{
    if (!result->diagnosis)
        return;
    print(stdout, STYLE_STRONG, "%s: %s", result->path, result_title(result));
    putchar('\n');
    g_auto(GStrv) sentences = ms_diagnosis_sentences(result->diagnosis);
    for (GStrv sentence = sentences; *sentence; sentence++)
        print_line(stdout, "  %s", *sentence);
    print_remedies(run, result);
}

const Writer explain_text = {.level = print_explanation};
