/* Under a Chinese locale the engine's messages change, and nothing that a program reads does. */
#include <locale.h>
#include <string.h>

#include "analysis/validation.h"
#include "core/text.h"
#include "files/level_file.h"
#include "files/pack.h"
#include "format/writer.h"
#include "source_root.h"
#include "support/levels.h"
#include "support/testing.h"

enum {
    BUDGET = 200
};

typedef struct {
    MsFindings findings;
    char *saved; /* NULL after a format error */
} Outcome;

static void clear_outcome(Outcome *outcome)
{
    ms_findings_clear(&outcome->findings);
    g_free(outcome->saved);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Outcome, clear_outcome)

static Outcome check_under(const char *locale, const char *text)
{
    assert_non_null(setlocale(LC_ALL, locale));
    Outcome outcome = {0};
    g_autoptr(MsLevel) level = ms_level_read(text, strlen(text), &outcome.findings);
    if (level) {
        g_autoptr(MsValidation) validation =
            ms_validate(level, &(MsValidationOptions){.budget = BUDGET, .skip_target = true});
        ms_findings_move(&outcome.findings, &validation->findings);
        outcome.saved = ms_level_write(level);
    }
    return outcome;
}

static bool has_chinese(const char *text)
{
    assert_true(g_utf8_validate(text, -1, NULL));
    return g_regex_match_simple("\\p{Han}", text, 0, 0);
}

static void assert_translation(const MsFinding *english, const MsFinding *chinese)
{
    assert_int_equal(chinese->code, english->code);
    assert_string_equal(chinese->place, english->place);
    assert_int_equal(chinese->line, english->line);
    assert_int_equal(chinese->column, english->column);
    assert_false(has_chinese(english->message));
    if (!has_chinese(chinese->message))
        fail_msg("left in English: %s", chinese->message);
}

/* Gives the number of findings. */
static int assert_only_messages_differ(const char *text)
{
    g_auto(Outcome) english = check_under("C", text);
    g_auto(Outcome) chinese = check_under("zh_CN.UTF-8", text);
    assert_int_equal(g_strcmp0(chinese.saved, english.saved), 0);
    assert_int_equal(chinese.findings.count, english.findings.count);
    for (int i = 0; i < english.findings.count; i++)
        assert_translation(&english.findings.items[i], &chinese.findings.items[i]);
    return english.findings.count;
}

TEST(findings_keep_their_codes_and_levels_their_bytes)
{
    g_autoptr(GPtrArray) entries = ms_pack_list(MS_SOURCE_ROOT "/tests/cli/cases", NULL);
    int findings = 0;
    for (guint i = 0; i < entries->len; i++) {
        const MsPackEntry *entry = entries->pdata[i];
        g_autofree char *text = NULL;
        assert_true(g_file_get_contents(entry->path, &text, NULL, NULL));
        findings += assert_only_messages_differ(text);
    }
    assert_true(findings >= 10);
}

TEST(format_errors_keep_their_codes_and_places)
{
    static const char *const broken[] = {
        "{'version': 1,}",
        "{'version': 2}",
        ("{'version': 1, 'width': 3, 'width': '3', 'height': [], 'mvoes': 5, 'seeds': [1, 1, {}],\n"
         " 'goals': {'red': 'all'}, 'board': {'cells': ['..', '..Z']}, 'rules': {'match': 'x'}}"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(broken); i++) {
        g_autofree char *text = test_json(broken[i]);
        assert_true(assert_only_messages_differ(text) > 0);
    }
}

TEST(file_errors_are_translated)
{
    assert_non_null(setlocale(LC_ALL, "zh_CN.UTF-8"));
    g_autoptr(GError) error = NULL;
    assert_null(ms_level_file_load("/", &error));
    assert_string_equal(error->message, "无法读取 /：这是一个文件夹");
}

int main(void)
{
    bindtextdomain(GETTEXT_PACKAGE, MS_BUILT_CATALOGUES);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(findings_keep_their_codes_and_levels_their_bytes),
        cmocka_unit_test(format_errors_keep_their_codes_and_places),
        cmocka_unit_test(file_errors_are_translated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
