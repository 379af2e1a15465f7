/* Levels for tests. */
#include "support/levels.h"

#include "support/testing.h"

char *test_json(const char *json)
{
    return g_strdelimit(g_strdup(json), "'", '"');
}

MsLevel *test_level(const char *json)
{
    g_autofree char *text = test_json(json);
    g_auto(MsFindings) findings = {0};
    MsLevel *level = ms_level_read(text, strlen(text), &findings);
    for (int i = 0; i < findings.count; i++)
        print_error("%d:%d: %s\n", findings.items[i].line, findings.items[i].column,
                    findings.items[i].message);
    if (!level)
        fail_msg("this level does not read: %s", text);
    return level;
}
