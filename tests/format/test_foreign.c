/* Files that are no levels get one error, and levels with mistakes are not taken for them. */
#include "format/refusals.h"
#include "support/testing.h"

#define NO_LEVEL "this is no Matchsmith level"
#define TABLE "this looks like a table, not JSON"

TEST(other_json_gets_one_error)
{
    static const Refusal refusals[] = {
        {"^{'tiles': [[0, 1], [1, 1]], 'targetScore': 600, 'moves': 12}", NO_LEVEL},
        {"^{'version': 3, 'levels': ['01.json']}", NO_LEVEL},
        {"^{'version': 1, 'name': 'Forest', 'levels': []}", NO_LEVEL},
        {"^{'name': 'game', 'version': '1.2.0', 'scripts': {}}", NO_LEVEL},
        {"^{'version': 2, 'width': 1024, 'height': 768}", NO_LEVEL},
        {"^{'version': 1, 'width': 9, 'height': 9, 'tilewidth': 32, 'layers': []}", NO_LEVEL},
        {"^{'version': 4, 'width': 2, 'height': 1, 'moves': 9, 'grid': [1, 1]}", NO_LEVEL},
        {"^{'width': 2, 'height': 1, 'moves': 9, 'goals': [{}], 'board': [[1, 1]]}", NO_LEVEL},
        {"^{'rows': 9, 'columns': 9, 'moves': 9, 'goals': {'red': 5}}", NO_LEVEL},
        {"^{'frames': {}, 'meta': {'version': 1}}", "list it in the pack"},
        {"^{}", "paste its rows"},
        {"^[" SWAP "'name': 'x'}]", NO_LEVEL},
        {" ^[[1, 1],\n[1, 1]]", NO_LEVEL},
        {"^7", NO_LEVEL},
        {"^'a, b'", NO_LEVEL},
    };
    expect_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(other_kinds_of_text_are_named)
{
    static const Refusal refusals[] = {
        {"^1,1,1\n1,1,1\n", TABLE},
        {"^1,1,1", TABLE},
        {"^level;moves\r\n1;20\r\n", TABLE},
        {"^'a','b'\n'c','d'", TABLE},
        {"^\tr\tg\n\tb\t", TABLE},
        {"^1 0 1\n0 1 0", TABLE},
        {"^0110\n1111", TABLE},
        {"^version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 412", "Git LFS pointer"},
        {"^<?xml version='1.0'?>\n<map/>", "XML or HTML"},
        {"^<!DOCTYPE html>", "XML or HTML"},
        {"^%YAML 1.1\n---", "YAML"},
        {"^\x89PNG\r\n", "a picture or an archive"},
        {"^PK\x03\x04", "a picture or an archive"},
    };
    expect_refusals(MS_CODE_BAD_JSON, refusals, MS_LENGTH(refusals));
}

TEST(a_level_with_mistakes_or_from_a_later_release_is_still_a_level)
{
    static const char *const cases[][2] = {
        {"{'verison': 1, 'widht': 3, 'hieght': 2, 'move': 9, 'goal': {'red': 1}}", "did you mean"},
        {"{'width': 3, 'height': 2, 'moves': 9, 'goals': {}, 'colours': 4, 'seed': 1}", "missing"},
        {"{'version': 1, 'width': 3, 'height': 2}", "missing"},
        {"{'version': 1, 'board': {'cells': ['...']}, 'moves': 9}", "missing"},
        {BARE "'moves': 9, 'objectives': {'red': 1}}", "missing"},
        {BARE "'moves': 9, 'goals': ['red']}", "must be an object"},
        {SWAP "'board': ['...', '...']}", "holds layers"},
        {SWAP "'id': 1, 'author': 'A', 'music': 'calm', 'tiles': []}", "unknown key"},
        {"{'version': 2, 'width': 3, 'height': 2, 'moves': 9, 'goals': {'vase': 'all'}, "
         "'hexagons': true, 'wind': 3, 'portals3d': []}",
         "upgrade"},
        {"'version': 1,\n'width': 3,\n'height': 2}", "already ended"},
    };
    for (int i = 0; i < MS_LENGTH(cases); i++) {
        g_autofree char *text = test_json(cases[i][0]);
        g_auto(MsFindings) findings = refuse(text, strlen(text));
        bool said = false;
        for (int j = 0; j < findings.count; j++)
            said |= strstr(findings.items[j].message, cases[i][1]) != NULL;
        if (!said)
            fail_msg("%s\ngave: %s", text, findings.items[0].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(other_json_gets_one_error),
        cmocka_unit_test(other_kinds_of_text_are_named),
        cmocka_unit_test(a_level_with_mistakes_or_from_a_later_release_is_still_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
