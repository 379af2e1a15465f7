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
#define SPAWN(keys) ", 'spawns': [{" keys "}]"

/* Levels with a kit of two things, of which only the vase is painted. */
#define KIT(things) ", 'kit': {'version': 1, 'kind': 'kit', 'things': {" things "}}"
#define THINGS(vase, urn) SWAP KIT("'vase': {" vase "}, 'urn': {" urn "}")
#define PAINT(layer) ", 'legend': {'V': {'thing': 'vase'}}" LAYER(layer, "V...")
#define VASE(traits) THINGS(traits, "") PAINT("cells")
#define VASE_AND_URN(vase, urn) THINGS(vase, urn) PAINT("cells")
#define PUT_URN(traits) VASE_AND_URN("'onBreak': [{'put': 'urn'}]", traits)
#define BIG_VASE(traits) THINGS(traits, "") ", 'big': [{'thing': 'vase', 'at': 'a1'}]"
#define ON_BREAK(keys) VASE("'onBreak': [{" keys "}]")
#define ON_TURN(keys) VASE("'onTurn': [{" keys "}]")

static MsLevel *level_of(const char *keys)
{
    g_autofree char *json = g_strdup_printf("{'version': 1, %s}", keys);
    return test_level(json);
}

static MsDigest fingerprint(const char *keys)
{
    g_autoptr(MsLevel) level = level_of(keys);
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
        {VASE(""), VASE_AND_URN("'title': 'Jug', 'help': 'It breaks.'", "'hp': 3")},
        {VASE("'hitBy': ['clear:red', 'clear:urn']"), VASE("'hitBy': ['clear:urn', 'clear:red']")},
        {ON_BREAK("'put': {'red': 1, 'urn': 2}"), ON_BREAK("'put': {'URN': 2, 'red': 1}")},
    };
    for (int i = 0; i < MS_LENGTH(pairs); i++)
        if (!ms_digest_equal(fingerprint(pairs[i][0]), fingerprint(pairs[i][1])))
            fail_msg("these differ: %s; %s", pairs[i][0], pairs[i][1]);
}

/* Add to the end, since the stamps of the first ones are pinned. */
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
    FALLING ", 'rules': {'bag': true}",
    FALLING ", 'rules': {'bag': true}, 'shapes': {'I': 2, 'O': 3}",
    FALLING ", 'rules': {'bag': true}, 'shapes': {'I': 4, 'O': 6}",
    SWAP ", 'rules': {'square': 'piece'}",
    SWAP ", 'rules': {'square': 'instant'}",
    SWAP ", 'rules': {'slide': 'right'}",
    SWAP ", 'rules': {'slide': 'none'}",
    SWAP ", 'rules': {'fire': 'touch', 'bombRadius': 2, 'bombTwice': true, 'loopSlides': true}",
    SWAP ", 'points': {'piece': 0}",
    SWAP ", 'points': {'hit': 0, 'exit': 1, 'moveLeft': 2, 'secondLeft': 3, 'cascade': false}",
    SWAP ", 'tutorial': [{'move': 'a1-b1', 'text': ''}]",
    SWAP ", 'tutorial': [{'move': 'a1-a2', 'text': ''}]",
    SWAP DROP("'piece': 'bomb', 'every': 2, 'color': 'red'"),
    SWAP DROP("'piece': 'bomb', 'atLeast': 2"),
    SWAP DROP("'piece': 'bomb', 'chance': 2"),
    SWAP DROP("'piece': 'bomb', 'nth': 2"),
    SWAP DROP("'piece': 'bomb', 'nth': 2, 'first': 1"),
    SWAP SPAWN("'at': ['a1'], 'colors': {'red': 1}"),
    SWAP SPAWN("'at': ['b1'], 'colors': {'red': 1}"),
    SWAP SPAWN("'at': ['a1'], 'colors': {'blue': 1}"),
    SWAP SPAWN("'at': ['a1'], 'colors': {'red': 1}, 'first': 'r'"),
    SWAP LAYER("walls", "|..."),
    SWAP LAYER("gravity", "<..."),
    VASE(""),
    VASE("'hp': 2"),
    VASE("'hp': 'endless'"),
    VASE("'stops': true"),
    VASE("'can': ['fall']"),
    VASE("'can': ['fall', 'swap']"),
    VASE("'can': ['match'], 'hitBy': ['match']"),
    VASE("'hitBy': ['match']"),
    VASE("'hitBy': ['beside']"),
    VASE("'hitBy': ['blast']"),
    VASE("'hitBy': ['exit'], 'can': ['fall']"),
    VASE("'hitBy': ['clear:red']"),
    VASE("'hitBy': ['clear:red'], 'wear': 'one'"),
    VASE("'hitBy': ['clear:urn']"),
    THINGS("'layer': 'locks'", "") PAINT("locks"),
    THINGS("'layer': 'floor'", "") PAINT("floor"),
    THINGS("'layer': 'buried'", "") PAINT("buried"),
    ON_BREAK("'lose': true"),
    ON_BREAK("'blast': 'row'"),
    ON_BREAK("'blast': 'column'"),
    ON_BREAK("'blast': 'cross'"),
    ON_BREAK("'blast': 'board'"),
    ON_BREAK("'blast': 1"),
    ON_BREAK("'blast': 2"),
    ON_BREAK("'blast': 2, 'strip': true"),
    ON_BREAK("'put': 'urn'"),
    PUT_URN("'hp': 2"),
    PUT_URN("'color': 'painted'"),
    BIG_VASE("'size': [1, 1]"),
    BIG_VASE("'size': [2, 1]"),
    BIG_VASE("'size': [1, 2]"),
    BIG_VASE("'size': [1, 1], 'color': 'each'"),
    BIG_VASE("'size': [1, 1], 'wear': 'each'"),
    ON_BREAK("'put': 'urn', 'at': 'beside'"),
    ON_BREAK("'put': 'urn', 'at': 'beside', 'count': 'all'"),
    ON_BREAK("'put': {'red': 1, 'urn': 1}"),
    ON_BREAK("'put': {'red': 1, 'urn': 2}"),
    ON_TURN("'blast': 1"),
    ON_TURN("'blast': 1, 'every': 2"),
    ON_TURN("'blast': 1, 'once': true"),
    ON_TURN("'blast': 1, 'unlessHit': true"),
    ON_TURN("'blast': 1, 'unlessHit': 'urn'"),
};

TEST(every_other_key_counts)
{
    MsDigest digests[MS_LENGTH(different_levels)];
    for (int i = 0; i < MS_LENGTH(different_levels); i++) {
        digests[i] = fingerprint(different_levels[i]);
        for (int j = 0; j < i; j++)
            if (ms_digest_equal(digests[i], digests[j]))
                fail_msg("these are alike: %s; %s", different_levels[i], different_levels[j]);
    }
}

/* If this fails, a change has made saves and records that people hold unusable. */
TEST(no_stamp_ever_changes)
{
    enum {
        PINNED_LEVELS = 103
    };
    MsDigest all = {0};
    for (int i = 0; i < PINNED_LEVELS; i++) {
        g_autoptr(MsLevel) level = level_of(different_levels[i]);
        MsStamp stamp = ms_level_stamp(level);
        ms_digest_add_text(&all, stamp.text, strlen(stamp.text));
    }
    assert_int_equal(all.first, UINT64_C(0xE5BAD06F23792ED7));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_does_not_affect_play_does_not_count),
        cmocka_unit_test(every_other_key_counts),
        cmocka_unit_test(no_stamp_ever_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
