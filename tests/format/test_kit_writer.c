/* The canonical form of kits, and that nothing is lost between writing and reading. */
#include "format/any_kit.h"
#include "format/likeness.h"
#include "format/refusals.h"
#include "format/writer.h"
#include "source_root.h"
#include "support/testing.h"

static char *rewrite(const char *text)
{
    g_autoptr(MsKit) kit = read_kit(text, strlen(text), NULL);
    assert_non_null(kit);
    return ms_kit_write(kit);
}

TEST(a_canonical_file_keeps_its_bytes)
{
    g_autofree char *text = NULL;
    assert_true(g_file_get_contents(MS_SOURCE_ROOT "/tests/compat/release-2/kits/orchard.kit.json",
                                    &text, NULL, NULL));
    g_autofree char *written = rewrite(text);
    assert_string_equal(written, text);
}

TEST(things_go_by_name_without_their_defaults)
{
    g_autofree char *text = test_json(
        "{'things': {'vase': {'onTurn': [{'every': 1, 'count': 1, 'at': 'here', 'put': {'red': "
        "5}}], "
        "'hp': 1}, 'ice': {'hitBy': ['clear:red', 'blast', 'clear:blue', 'match'], 'title': '', "
        "'can': []}}, 'rules': {'refill': true}, 'art': {}, 'version': 1, 'kind': 'kit'}");
    g_autofree char *wanted =
        test_json("{\n  'kind': 'kit',\n  'version': 1,\n  'rules': {\n    'refill': true\n  },\n"
                  "  'things': {\n"
                  "    'ice': {'hitBy': ['match', 'blast', 'clear:blue', 'clear:red']},\n"
                  "    'vase': {\n      'onTurn': [\n        {'put': 'red'}\n      ]\n    }\n"
                  "  }\n}\n");
    g_autofree char *written = rewrite(text);
    assert_string_equal(written, wanted);
}

TEST(any_kit_comes_back_the_same)
{
    for (uint32_t seed = 0; seed < test_scaled(1000); seed++) {
        MsRandom random = ms_random_branch(seed, 0);
        g_autoptr(MsKit) kit = any_kit(&random);
        g_autofree char *text = ms_kit_write(kit);
        g_autoptr(MsKit) back = read_kit(text, strlen(text), NULL);
        if (!same_kits(kit, back))
            fail_msg("seed %u does not come back from\n%s", seed, text);
        g_autofree char *again = ms_kit_write(back);
        assert_string_equal(again, text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_canonical_file_keeps_its_bytes),
        cmocka_unit_test(things_go_by_name_without_their_defaults),
        cmocka_unit_test(any_kit_comes_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
