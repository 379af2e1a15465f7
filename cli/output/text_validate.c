/* The text of validate. */
#include "console.h"
#include "output/text.h"
#include "output/writers.h"

static void print_validation(Run *run G_GNUC_UNUSED, const Result *result)
{
    for (int i = 0; i < result->findings.count; i++)
        text_print_finding(stdout, result, &result->findings.items[i]);
    for (int i = 0; i < result->advice.count; i++) {
        g_autofree char *advice = describe_finding(result, &result->advice.items[i]);
        print(stdout, STYLE_FAINT, "%s", advice);
        putchar('\n');
    }
    if (result->validation && result->validation->proof_count > 0) {
        g_autofree char *verdicts = describe_verdicts(result->validation);
        print_line(stdout, "%s: %s", result->path, verdicts);
    }
}

const Writer validate_text = {
    .level = print_validation, .kit = print_validation, .end = text_print_summary};
