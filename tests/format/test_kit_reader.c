/* What the reader of kits takes, and each way in which it refuses. */
#include "format/refusals.h"
#include "format/source.h"
#include "support/testing.h"

#define KIT "{'kind': 'kit', 'version': 1, "
#define THING(traits) \
    KIT "'things': {'pie': {'size': [2, 2]}, 'shell': {'layer': 'buried'}, 'vase': {" traits "}}}"
#define EFFECT(keys) THING("'onTurn': [" keys "]")

static MsKit *test_kit(const char *json)
{
    g_autofree char *text = test_json(json);
    g_auto(MsFindings) findings = {0};
    MsKit *kit = read_kit(text, strlen(text), &findings);
    if (!kit)
        fail_msg("%s\ngave: %s", text, findings.items[0].message);
    return kit;
}

static const MsThingInfo *vase_of(const MsKit *kit)
{
    return ms_thing_info(kit, ms_thing_find(kit, "vase"));
}

TEST(each_layer_has_its_own_defaults)
{
    g_autoptr(MsKit) kit = test_kit(THING("'layer': 'floor'"));
    assert_int_equal(vase_of(kit)->hit_by, MS_CAUSE_MATCH | MS_CAUSE_BLAST);
    assert_int_equal(vase_of(kit)->traits & MS_TRAITS_CAN, MS_TRAITS_CAN);
    assert_int_equal(kit->things[0].hit_by, MS_CAUSE_BESIDE | MS_CAUSE_BLAST);
    assert_int_equal(kit->things[0].traits & MS_TRAITS_CAN, 0);
    assert_int_equal(kit->things[1].hit_by, MS_CAUSE_BARE);
}

TEST(letter_case_nulls_and_backslashes_make_no_difference)
{
    g_autoptr(MsKit) kit =
        test_kit("{'KIND': 'Kit', 'Version': 1.0, 'name': null, 'things': {'gone': null, 'Vase': "
                 "{'HP': 'Endless', 'can': null, 'hitby': ['Clear: RED', 'clear:red', 'BLAST']}}, "
                 "'art': {'VASE': 'art\\\\Vase.png'}}");
    assert_int_equal(kit->thing_count, 1);
    assert_string_equal(kit->things[0].name, "vase");
    assert_true(kit->things[0].traits & MS_TRAIT_ENDLESS);
    assert_int_equal(kit->things[0].hit_by, MS_CAUSE_BLAST);
    assert_int_equal(kit->things[0].clear_count, 1);
    assert_string_equal(kit->things[0].clears[0].text, "red");
    assert_string_equal(kit->art[0].thing.text, "vase");
    assert_string_equal(kit->art[0].path, "art/Vase.png");
}

TEST(choices_are_stored_in_name_order_and_may_name_a_later_thing)
{
    g_autoptr(MsKit) kit = test_kit(KIT "'things': {'vase': {'onBreak': [{'put': {'zip': 1, "
                                        "'self': 2, 'bomb': 3}, 'at': 0}]}, 'zip': {}}}");
    const MsEffect *put = vase_of(kit)->on_break.items;
    assert_int_equal(put->reach, MS_REACH_RADIUS);
    assert_int_equal(put->radius, 0);
    assert_string_equal(put->choices[0].name.text, "bomb");
    assert_string_equal(put->choices[1].name.text, "self");
    assert_string_equal(put->choices[2].name.text, "zip");
    assert_int_equal(put->choices[0].weight, 3);
}

TEST(a_thing_wins_over_a_later_built_in)
{
    g_autoptr(MsKit) kit = test_kit(KIT "'things': {'wall-both': {}}, 'art': {'wall-both': 'a'}}");
    assert_false(ms_thing_is_built_in(ms_thing_find(kit, "wall-both")));
    assert_int_equal(kit->art_count, 1);
}

TEST(what_is_just_within_the_rules_is_taken)
{
    static const char *const kits[] = {
        THING("'hp': 7, 'can': ['fall']"),
        THING("'hp': 99, 'layer': 'floor'"),
        THING("'hp': 7, 'layer': 'locks', 'can': ['match'], 'hitBy': ['match']"),
        THING("'can': ['match'], 'hitBy': ['match', 'clear:own']"),
        THING("'size': 'any', 'color': 'each', 'onBreak': [{'put': 'self'}]"),
        THING("'layer': 'buried', 'onBreak': [{'put': 'own', 'at': 15, 'count': 256}]"),
        KIT "'art': {'red': 'a/../b.png', 'blue': './..c/.../d.png'}}",
    };
    for (int i = 0; i < MS_LENGTH(kits); i++)
        ms_kit_unref(test_kit(kits[i]));
}

TEST(the_heading_is_checked)
{
    static const Refusal refusals[] = {
        {"^{'version': 1, 'things': {}}", "'kind' is missing"},
        {"^{'kind': 'kit'}", "'version' is missing"},
        {"{'kind': ^'level', 'version': 1}", "must be 'kit'"},
        {"^[]", "no Matchsmith kit"},
        {"^" SWAP "'name': ''}", "no Matchsmith kit"},
        {KIT "'rules': {'fire': ^'tap'}}", "match, touch"},
        {KIT "'points': {'hit': ^-1}}", "from 0 to 100000"},
    };
    expect_kit_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(a_newer_kit_says_so)
{
    static const Refusal refusals[] = {
        {"{'kind': 'kit', 'version': ^2}", "the kit has format version 2"},
    };
    expect_kit_refusals(MS_CODE_NEWER_VERSION, refusals, MS_LENGTH(refusals));
}

TEST(names_of_things_are_checked)
{
    static const Refusal refusals[] = {
        {KIT "'things': {^'Crate': {}}}", "is built in"},
        {KIT "'things': {^'homing': {}}}", "is built in"},
        {KIT "'things': {^'self': {}}}", "is built in"},
        {KIT "'things': {^'own': {}}}", "is built in"},
        {KIT "'things': {^'t': {}}}", "is built in"},
        {KIT "'things': {^'2nd': {}}}", "start with a letter"},
        {KIT "'things': {^'ice cube': {}}}", "'title'"},
        {KIT "'things': {^'': {}}}", "cannot name"},
        {KIT "'things': {^'a23456789012345678901234567890123': {}}}", "up to 32"},
    };
    expect_kit_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(keys_that_are_repeated)
{
    static const Refusal refusals[] = {
        {KIT "'things': {'vase': {}, ^'Vase': {}}}", "repeated"},
        {KIT "'fields': {'a': {'type': 'text'}, ^'a': {'type': 'text'}}}", "repeated"},
        {EFFECT("{'put': {'red': 1, ^'Red': 2}}"), "repeated"},
    };
    expect_kit_refusals(MS_CODE_DUPLICATE_KEY, refusals, MS_LENGTH(refusals));
}

TEST(typos_in_keys_get_a_suggestion)
{
    static const Refusal refusals[] = {
        {KIT "^'thing': {}}", "did you mean 'things'?"},
        {THING("^'hitsBy': []"), "did you mean 'hitBy'?"},
        {EFFECT("{^'puts': 'red'}"), "did you mean 'put'?"},
        {EFFECT("{'put': {^'vaze': 1}}"), "did you mean 'vase'?"},
        {KIT "'art': {^'crates': 'a.png'}}", "did you mean 'crate'?"},
        {KIT "'art': {'bomb': {^'pink': 'a.png'}}}", "red, green"},
    };
    expect_kit_refusals(MS_CODE_UNKNOWN_KEY, refusals, MS_LENGTH(refusals));
}

TEST(single_traits_are_checked)
{
    static const Refusal refusals[] = {
        {THING("'layer': ^'specials'"), "locks, cells, floor, buried"},
        {THING("'hp': ^100"), "from 1 to 99"},
        {THING("'hp': ^'lots'"), "or 'endless'"},
        {THING("'hp': ^'2'"), "remove the quotes"},
        {THING("'can': ^'fall'"), "a list"},
        {THING("'can': [^'fly']"), "fall, swap, match"},
        {THING("'color': ^'red'"), "none, painted, each"},
        {THING("'size': ^2"), "such as [2, 2]"},
        {THING("'size': ^'big'"), "'any'"},
        {THING("'size': [2, ^17]"), "from 1 to 16"},
        {THING("'wear': ^'all'"), "once, each, one"},
        {THING("'stops': ^1"), "true or false"},
        {THING("'hitBy': [^'fire']"), "clear:NAME"},
        {THING("'hitBy': [^'clear:pei']"), "did you mean 'pie'?"},
        {THING("'hitBy': [^'clear:carpet']"), "cannot be 'clear:carpet'"},
        {THING("'hitBy': ['clear:red', 'clear:green', 'clear:blue', 'clear:cyan', 'clear:row', "
               "'clear:bomb', 'clear:pie', 'clear:vase', ^'clear:moss']"),
         "only 8 causes"},
    };
    expect_kit_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(traits_that_make_no_sense_together)
{
    static const Refusal refusals[] = {
        {THING("'can': ^['swap']"), "vase: what can swap"},
        {THING("'hitBy': ^['exit']"), "must be able to fall"},
        {THING("'hitBy': ['exit'], 'can': ['fall'], 'onBreak': ^[{'blast': 1}]"), "does not break"},
        {THING("'layer': 'locks', 'can': ['fall'], 'hitBy': ^['exit']"),
         "only a cell thing can leave"},
        {THING("'can': ^['match']"), "add 'match' to 'hitBy'"},
        {THING("'layer': 'locks', 'can': ^['match']"), "add 'match' to 'hitBy'"},
        {THING("'can': ['match'], 'hitBy': ['match'], 'color': ^'painted'"), "remove 'color'"},
        {THING("'can': ['match'], 'hitBy': ['match'], 'hp': ^2"), "breaks at once"},
        {THING("'can': ['match'], 'hitBy': ['match'], 'hp': ^'endless'"), "breaks at once"},
        {THING("'layer': 'floor', 'hitBy': ^['beside']"), "beside a floor"},
        {THING("'layer': 'floor', 'can': ^['fall']"), "let its piece match"},
        {THING("'layer': 'buried', 'hitBy': ^['blast']"), "only 'bare'"},
        {THING("'layer': 'buried', 'hitBy': ^['clear:red']"), "only 'bare'"},
        {THING("'layer': 'buried', 'can': ^['fall']"), "touches no piece"},
        {THING("'hitBy': ^['bare']"), "only for the layer"},
        {THING("'hp': 'endless', 'onBreak': ^[{'lose': true}]"), "never breaks"},
        {THING("'hp': ^'endless', 'layer': 'buried'"), "cannot be endless"},
        {THING("'hp': ^'endless', 'hitBy': ['exit'], 'can': ['fall']"), "cannot be endless"},
        {THING("'layer': 'locks', 'stops': ^true"), "stop a ray"},
        {THING("'size': 'any', 'can': ^['fall']"), "a big thing stays"},
        {THING("'color': ^'each'"), "only a big thing"},
        {THING("'hp': ^8, 'can': ['fall']"), "7 hit points"},
        {THING("'layer': 'locks', 'hp': ^8, 'can': ['fall']"), "7 hit points"},
        {THING("'hitBy': ^['clear:own']"), "a colour of its own"},
        {THING("'size': 'any', 'color': 'each', 'hitBy': ^['clear:own']"), "a colour of its own"},
    };
    expect_kit_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(effects_are_checked)
{
    static const Refusal refusals[] = {
        {EFFECT("^{}"), "exactly one of"},
        {EFFECT("^{'put': 'red', 'blast': 1}"), "exactly one of"},
        {EFFECT("{'lose': ^false}"), "must be true"},
        {EFFECT("{'put': ^'vaze'}"), "did you mean 'vase'?"},
        {EFFECT("{'put': ^'carpet'}"), "cannot be 'carpet'"},
        {EFFECT("{'put': ^'blocked'}"), "cannot be 'blocked'"},
        {EFFECT("{'put': ^'lit-bomb'}"), "cannot be 'lit-bomb'"},
        {EFFECT("{'put': ^'shell'}"), "is buried"},
        {EFFECT("{'put': {'red': 1, 'pie': ^1}}"), "is big"},
        {EFFECT("{'put': ^{}}"), "at least one"},
        {EFFECT("{'put': {'red': ^0}}"), "from 1 to 1000"},
        {EFFECT("{'put': ^{'red': 1, 'green': 1, 'blue': 1, 'cyan': 1, 'row': 1, 'bomb': 1, 'own': "
                "1, 'self': 1, 'moss': 1}}"),
         "only 8"},
        {EFFECT("{'put': 'red', 'at': ^'row'}"), "'any' or a radius"},
        {EFFECT("{'put': 'red', 'at': ^16}"), "from 0 to 15"},
        {EFFECT("{'put': 'red', 'count': ^257}"), "from 1 to 256"},
        {EFFECT("{'put': 'red', 'count': ^'some'}"), "or 'all'"},
        {EFFECT("{'put': 'red', ^'strip': true}"), "only for 'blast'"},
        {EFFECT("{'blast': ^'any'}"), "'board' or a radius"},
        {EFFECT("{'blast': 1, ^'count': 2}"), "only for 'put'"},
        {EFFECT("{'lose': true, 'every': ^0}"), "from 1 to 999"},
        {EFFECT("{'lose': true, 'unlessHit': ^'red'}"), "cannot be 'red'"},
        {THING("'onBreak': [{'lose': true, ^'every': 2}]"), "only for 'onTurn'"},
        {THING("'onBreak': [{'lose': true, ^'once': true}]"), "only for 'onTurn'"},
        {THING("'onBreak': [{'lose': true, ^'unlessHit': true}]"), "only for 'onTurn'"},
        {THING("'layer': 'buried', 'onBreak': [{'put': ^'self'}]"), "is buried"},
        {THING("'size': 'any', 'onBreak': [{'put': ^'self', 'at': 1}]"), "is big"},
    };
    expect_kit_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(art_stays_inside_the_folder_of_the_kit)
{
    static const Refusal refusals[] = {
        {KIT "'art': {'red': ^'../a.png'}}", "leaves"},
        {KIT "'art': {'red': ^'a/.//../../b.png'}}", "leaves"},
        {KIT "'art': {'red': ^'..\\\\a.png'}}", "leaves"},
        {KIT "'art': {'red': ^'/a.png'}}", "leaves"},
        {KIT "'art': {'red': ^'C:/a.png'}}", "leaves"},
        {KIT "'art': {'red': {'red': ['a.png', ^'..']}}}", "leaves"},
        {KIT "'art': {'red': ^''}}", "is empty"},
        {KIT "'art': {'red': ^[]}}", "at least 1"},
        {KIT "'art': {'red': ^1}}", "text"},
    };
    expect_kit_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

TEST(fields_are_checked)
{
    static const Refusal refusals[] = {
        {KIT "'fields': {'a': ^{}}}", "'type' is missing"},
        {KIT "'fields': {'a': {'type': ^'date'}}}", "text, number, switch, choice"},
        {KIT "'fields': {'a': ^{'type': 'choice'}}}", "'choices' is missing"},
        {KIT "'fields': {'a': {'type': 'choice', 'choices': ['x', ^'x']}}}", "repeated"},
        {KIT "'fields': {'a': {'type': 'text', ^'choices': ['x']}}}", "only for 'choice'"},
        {KIT "'fields': {^'': {'type': 'text'}}}", "1 to 200"},
    };
    expect_kit_refusals(MS_CODE_BAD_VALUE, refusals, MS_LENGTH(refusals));
}

static MsKit *read_many_things(int count, MsFindings *findings)
{
    g_autoptr(GString) text = g_string_new(KIT "'art': {'t0': 'a.png'}, 'things': {");
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s't%d': {}", i > 0 ? ", " : "", i);
    g_autofree char *json = test_json(g_string_append(text, "}}")->str);
    return read_kit(json, strlen(json), findings);
}

TEST(a_calibration_is_checked)
{
#define FIT(bot, slope, rest) KIT "'calibration': {'bot': " bot ", 'slope': " slope ", " rest "}}"
    static const Refusal refusals[] = {
        {FIT("^'forecast'", "1", "'offset': 0, 'spread': 0"), "one that plays"},
        {FIT("^40", "1", "'offset': 0, 'spread': 0"), "such as \"player:50\", not 40"},
        {FIT("'casual'", "^0", "'offset': 0, 'spread': 0"), "from 0.0001 to 100"},
        {FIT("'casual'", "1", "'offset': ^-0.00001, 'spread': 0"), "at most 4 decimals"},
        {FIT("'casual'", "1", "'offset': 0, 'spread': ^-1"), "from 0 to 100"},
        {KIT "'calibration': ^[]}", "an object"},
    };
    expect_kit_refusals(MS_CODE_BAD_VALUE, refusals, G_N_ELEMENTS(refusals));
}

TEST(a_kit_past_a_limit_gets_one_error)
{
    g_auto(MsFindings) findings = {0};
    g_autoptr(MsKit) full = read_many_things(MS_MAX_KIT_THINGS, &findings);
    assert_int_equal(full->thing_count, MS_MAX_KIT_THINGS);
    assert_null(read_many_things(MS_MAX_KIT_THINGS + 1, &findings));
    assert_null(read_many_things(MS_MAX_FILE_SIZE / 10, &findings));
    assert_int_equal(findings.count, 2);
    assert_non_null(strstr(findings.items[0].message, "257 items"));
    assert_int_equal(findings.items[1].code, MS_CODE_TOO_LARGE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_layer_has_its_own_defaults),
        cmocka_unit_test(letter_case_nulls_and_backslashes_make_no_difference),
        cmocka_unit_test(choices_are_stored_in_name_order_and_may_name_a_later_thing),
        cmocka_unit_test(a_thing_wins_over_a_later_built_in),
        cmocka_unit_test(what_is_just_within_the_rules_is_taken),
        cmocka_unit_test(the_heading_is_checked),
        cmocka_unit_test(a_newer_kit_says_so),
        cmocka_unit_test(names_of_things_are_checked),
        cmocka_unit_test(keys_that_are_repeated),
        cmocka_unit_test(typos_in_keys_get_a_suggestion),
        cmocka_unit_test(single_traits_are_checked),
        cmocka_unit_test(traits_that_make_no_sense_together),
        cmocka_unit_test(effects_are_checked),
        cmocka_unit_test(art_stays_inside_the_folder_of_the_kit),
        cmocka_unit_test(fields_are_checked),
        cmocka_unit_test(a_calibration_is_checked),
        cmocka_unit_test(a_kit_past_a_limit_gets_one_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
