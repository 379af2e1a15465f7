/* Checks how the reader refuses a text. */
#include "format/refusals.h"

#include "format/source.h"
#include "support/testing.h"

MsFindings refuse(const char *text, size_t length)
{
    MsFindings findings = {0};
    g_autoptr(MsLevel) level = ms_level_read(text, length, &findings);
    if (level)
        fail_msg("this was read: %.*s", (int)MIN(length, 200), text);
    assert_true(findings.count > 0);
    for (int i = 0; i < findings.count; i++) {
        assert_true(g_utf8_validate(findings.items[i].message, -1, NULL));
        assert_in_range(strlen(findings.items[i].message), 10, 600);
    }
    return findings;
}

void expect_finding(const MsFinding *finding, MsCode code, int line, int column,
                    const char *message_part)
{
    if (finding->code != code || finding->line != line || finding->column != column ||
        !strstr(finding->message, message_part))
        fail_msg("wanted %d:%d: …%s… [%s]\n   got %d:%d: %s [%s]", line, column, message_part,
                 ms_code_name(code), finding->line, finding->column, finding->message,
                 ms_code_name(finding->code));
}

MsKit *read_kit(const char *text, size_t length, MsFindings *findings)
{
    MsFindings faults = {0};
    MsSource *source = ms_source_parse(text, length, &faults);
    MsKit *kit = ms_source_read_kit(source, &faults);
    ms_source_free(source);
    ms_findings_move(findings, &faults);
    return kit;
}

static MsFindings refuse_kit(const char *text, size_t length)
{
    MsFindings findings = {0};
    g_autoptr(MsKit) kit = read_kit(text, length, &findings);
    if (kit)
        fail_msg("this was read: %s", text);
    assert_true(findings.count > 0);
    return findings;
}

static void expect_each(MsFindings (*read)(const char *text, size_t length), MsCode code,
                        const Refusal *refusals, int count)
{
    for (int i = 0; i < count; i++) {
        g_autofree char *text = test_json(refusals[i].text);
        g_autofree char *message_part = test_json(refusals[i].message_part);
        char *mark = strchr(text, '^');
        int column = (int)g_utf8_strlen(text, mark - text) + 1;
        memmove(mark, mark + 1, strlen(mark));

        g_auto(MsFindings) findings = read(text, strlen(text));
        expect_finding(&findings.items[0], code, 1, column, message_part);
        if (findings.count > 1)
            fail_msg("%s\nalso gave: %s", text, findings.items[1].message);
    }
}

void expect_refusals(MsCode code, const Refusal *refusals, int count)
{
    expect_each(refuse, code, refusals, count);
}

void expect_kit_refusals(MsCode code, const Refusal *refusals, int count)
{
    expect_each(refuse_kit, code, refusals, count);
}
