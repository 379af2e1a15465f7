/* What makes two levels play the same. */
#include "cleanup.h"
#include "core/fingerprint.h"
#include "support/levels.h"
#include "support/testing.h"

#define SIZE "'width': 4, 'height': 4, "
#define SWAP SIZE "'moves': 9, 'goals': {'red': 5}"
#define FALLING SIZE "'mode': 'falling', 'moves': 9, 'goals': {'score': 5}"
#define LAYER(name, row) ", 'board': {'" name "': ['" row "', '....', '....', '....']}"
#define DROP(keys) ", 'drops': [{" keys "}]"

static MsDigest fingerprint(const char *keys)
{
    g_autofree char *json = g_strdup_printf("{'version': 1, %s}", keys);
    g_autoptr(MsLevel) level = test_level(json);
    return ms_level_fingerprint(level);
}

TEST(what_does_not_affect_play_does_not_count)
{
    static const char *const pairs[][2] = {
        {SWAP, SWAP ", 'name': 'A', 'notes': 'B', 'meta': {'c': 1}, '$schema': 'd'"},
        {SWAP, SWAP ", 'solutions': {'1': 'a1-a2'}, 'target': {'winRate': [1, 2]}"},
        {SWAP, SWAP ", 'ignore': ['dead-cell'], 'colors': 5, 'rules': {'refill': true}"},
        {SWAP, SWAP LAYER("spawners", "vvvv")},
        {SWAP ", 'colors': 2", SWAP ", 'colors': {'red': 50, 'green': 50}"},
        {FALLING ", 'shapes': {'I': 2, 'O': 3}", FALLING ", 'shapes': {'I': 4, 'O': 6}"},
        {SWAP ", 'seeds': [1, 2]", SWAP ", 'seeds': [2, 1]"},
        {SWAP ", 'portals': [{'from': 'a4', 'to': 'b1'}, {'from': 'b4', 'to': 'c1'}]",
         SWAP ", 'portals': [{'from': 'b4', 'to': 'c1'}, {'from': 'a4', 'to': 'b1'}]"},
    };
    for (int i = 0; i < MS_LENGTH(pairs); i++)
        if (!ms_digest_equal(fingerprint(pairs[i][0]), fingerprint(pairs[i][1])))
            fail_msg("these differ: %s; %s", pairs[i][0], pairs[i][1]);
}

static const char *const different_levels[] = {
    SWAP,
    "'width': 5, 'height': 4, 'moves': 9, 'goals': {'red': 5}",
    SIZE "'seconds': 9, 'goals': {'red': 5}",
    SIZE "'moves': 8, 'goals': {'red': 5}",
    SIZE "'moves': 9, 'goals': {'red': 6}",
    SIZE "'moves': 9, 'goals': {'score': 5}",
    SWAP ", 'seeds': [0]",
    SWAP ", 'seeds': [1, 4]",
    SWAP ", 'seeds': [2, 3]",
    SWAP ", 'colors': 4",
    SWAP ", 'colors': {'red': 2, 'green': 1, 'blue': 1, 'yellow': 1}",
    SWAP ", 'stars': [10]",
    SWAP ", 'boosters': {'hammer': 1}",
    SWAP ", 'rules': {'specials': false}",
    SWAP ", 'rules': {'refill': false}",
    SWAP ", 'rules': {'speedUp': true}",
    SWAP ", 'rules': {'match': 'connected'}",
    SWAP ", 'rules': {'deadlock': 'lose'}",
    SWAP ", 'portals': [{'from': 'a2', 'to': 'b3'}]",
    SWAP ", 'portals': [{'from': 'b3', 'to': 'a2'}]",
    SWAP DROP("'piece': 'bomb', 'every': 2"),
    SWAP DROP("'piece': 'bomb', 'every': 3"),
    SWAP DROP("'piece': 'stone', 'every': 2"),
    SWAP DROP("'piece': 'bomb', 'every': 2, 'total': 1"),
    SWAP DROP("'piece': 'bomb', 'every': 2, 'atOnce': 1"),
    SWAP DROP("'piece': 'bomb', 'every': 2, 'at': ['a1']"),
    SWAP LAYER("cells", "1..."),
    SWAP LAYER("cells", "2..."),
    SWAP LAYER("specials", "+..."),
    SWAP LAYER("floor", "1..."),
    SWAP LAYER("locks", "1..."),
    SWAP LAYER("spawners", "...."),
    SWAP LAYER("exits", "v..."),
    FALLING,
    FALLING ", 'shapes': {'I': 1}",
    FALLING ", 'sequence': 'IO'",
    FALLING ", 'sequence': 'OI'",
    FALLING ", 'fallMs': 500",
};

TEST(every_other_key_counts)
{
    for (int i = 0; i < MS_LENGTH(different_levels); i++)
        for (int j = 0; j < i; j++)
            if (ms_digest_equal(fingerprint(different_levels[i]), fingerprint(different_levels[j])))
                fail_msg("these are alike: %s; %s", different_levels[i], different_levels[j]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_does_not_affect_play_does_not_count),
        cmocka_unit_test(every_other_key_counts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
