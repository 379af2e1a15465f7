/* JUnit XML: a test case for each level and kit, with only the attributes that Jenkins's schema
 * allows. The counts come first, so the cases wait in a string. */
#include <stdio.h>

#include "files/escape.h"
#include "output/text.h"
#include "output/writers.h"

typedef struct {
    GString *cases;
    int failures;
} Suite;

static void begin(Run *run)
{
    Suite *suite = g_new0(Suite, 1);
    suite->cases = g_string_new(NULL);
    run->writer_data = suite;
}

static void append_line(GString *xml, char *taken_text)
{
    g_autofree char *text = taken_text;
    g_autofree char *escaped = ms_escape_markup(text);
    g_string_append_printf(xml, "%s\n", escaped);
}

static void append_findings(GString *xml, const Result *result, const MsFindings *findings)
{
    for (int i = 0; i < findings->count; i++)
        append_line(xml, describe_finding(result, &findings->items[i]));
}

static void append_failure(GString *xml, const Result *result)
{
    const MsFinding *finding = main_finding(&result->findings);
    g_autofree char *message = ms_escape_markup(finding->message);
    g_string_append_printf(xml, "      <failure type=\"%s\" message=\"%s\">",
                           ms_code_name(finding->code), message);
    append_findings(xml, result, &result->findings);
    g_string_append(xml, "</failure>\n");
}

static void add_case(Run *run, const Result *result)
{
    Suite *suite = run->writer_data;
    GString *xml = suite->cases;
    g_autofree char *path = ms_escape_markup(result->path);
    g_string_append_printf(xml, "    <testcase classname=\"%s\" name=\"%s\">\n",
                           result->kit_file ? "kits" : "levels", path);
    bool passes = run_passes(run, result);
    if (!passes) {
        suite->failures++;
        append_failure(xml, result);
    }
    g_string_append(xml, "      <system-out>");
    if (passes)
        append_findings(xml, result, &result->findings);
    append_findings(xml, result, &result->advice);
    if (result->validation)
        append_line(xml, describe_verdicts(result->validation));
    g_string_append(xml, "</system-out>\n    </testcase>\n");
}

/* Jenkins shows an element's message, and GitLab its text. */
static void print_problem(const char *problem)
{
    g_autofree char *message = ms_escape_markup(problem);
    printf("    <testcase classname=\"paths\" name=\"%s\">\n"
           "      <error type=\"unreadable\" message=\"%s\">%s</error>\n    </testcase>\n",
           message, message, message);
}

static void end(Run *run)
{
    g_autofree Suite *suite = run->writer_data;
    g_autoptr(GString) cases = suite->cases;
    g_autofree char *counts = g_strdup_printf(
        "name=\"matchsmith\" tests=\"%u\" failures=\"%d\" errors=\"%u\"",
        run->levels + run->kit_count + run->problems->len, suite->failures, run->problems->len);
    printf("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites %s>\n  <testsuite %s>\n%s",
           counts, counts, cases->str);
    for (guint i = 0; i < run->problems->len; i++)
        print_problem(run->problems->pdata[i]);
    puts("  </testsuite>\n</testsuites>");
}

const Writer validate_junit = {.begin = begin, .level = add_case, .kit = add_case, .end = end};
