/* What the overview knows without a widget: cells, searches, sortings, things and profiles. */
#include "support/testing.h"

#include "../shelf.h"
#include "editor/pack/cell_texts.h"
#include "editor/pack/level_list.h"
#include "editor/pack/thing_uses.h"
#include "editor/shaping/profile.h"
#include "files/order.h"
#include "support/levels.h"

#define KIT                                                                                  \
    "'kit': {'things': {'vase': {'title': 'Tall Vase'}, 'urn': {}}, 'fields': {"             \
    "'tier': {'type': 'choice', 'choices': ['Easy', 'Hard']}, 'coins': {'type': 'number'}, " \
    "'boss': {'type': 'switch'}}}, 'legend': {'v': {'thing': 'vase'}}, "
#define START "{'version': 1, 'width': 5, 'height': 4, 'seeds': [1], " KIT
#define VASE ", 'board': {'cells': ['..v..', '.....', '.....', '.....']}}"

typedef struct {
    MsCellFormatter format;
    MsCellParser parse;
    const char *key, *typed;
    const char *shown; /* or the start of the complaint, after a "!" */
} Typing;

#define CELL(name) ms_format_##name##_cell, ms_parse_##name##_cell

TEST(a_cell_takes_what_a_designer_would_type)
{
    static const Typing typings[] = {
        {CELL(limit), NULL, "25", "25 moves"},
        {CELL(limit), NULL, "-2", "18 moves"},
        {CELL(limit), NULL, "90s", "90 s"},
        {CELL(limit), NULL, "1 Move", "1 move"},
        {CELL(limit), NULL, "+5 seconds", "!Its limit is of another kind"},
        {CELL(limit), NULL, "2 minutes", "!Enter a limit"},
        {CELL(limit), NULL, "-20", "!Moves: enter a whole number from 1"},
        {CELL(colors), NULL, "7", "7"},
        {CELL(colors), NULL, "3", "3"},
        {CELL(colors), NULL, "9", "!Enter a number of colours"},
        {CELL(goals), NULL, "20 Blue; tall vase", "blue 20, vase all"},
        {CELL(goals), NULL, "score: 500, vase 1,", "score 500, vase 1"},
        {CELL(goals), NULL, "red", "!Red"},
        {CELL(goals), NULL, "lines 3", "!“lines” is nothing"},
        {CELL(goals), NULL, ",", "!A level needs a goal"},
        {CELL(target), NULL, "60% - 40%", "40–60%"},
        {CELL(target), NULL, "40..60", "40–60%"},
        {CELL(target), NULL, "98", "93–100%"},
        {CELL(target), NULL, "", ""},
        {CELL(target), NULL, "0.4", "!Enter win rates"},
        {CELL(target), NULL, "40-101", "!Enter win rates"},
        {CELL(field), "tier", "hard", "Hard"},
        {CELL(field), "tier", "odd", "!Enter one of these: Easy, Hard"},
        {CELL(field), "boss", "Yes", "true"},
        {CELL(field), "coins", "-2.5", "-2.5"},
        {CELL(field), "lives", "3", "!Its kit has no field"},
    };
    for (int i = 0; i < MS_LENGTH(typings); i++) {
        const Typing *typing = &typings[i];
        g_autoptr(MsLevel) level = test_level(
            START "'moves': 20, 'goals': {'red': 5}, 'target': {'winRate': [1, 2]}" VASE);
        g_autofree char *complaint = typing->parse(level, typing->key, typing->typed);
        g_autofree char *shown =
            complaint ? g_strconcat("!", complaint, NULL) : typing->format(level, typing->key);
        if (complaint ? !*typing->shown || !g_str_has_prefix(shown, typing->shown)
                      : !g_str_equal(shown, typing->shown))
            fail_msg("\"%s\" gives \"%s\"", typing->typed, shown);
        assert_true(complaint || !typing->parse(level, typing->key, shown));
    }
}

static void write_json(const char *path, const char *json)
{
    g_autofree char *text = test_json(json);
    scratch_write(path, text);
}

static MsPack *open_four(void)
{
    write_json("pack/a.json",
               START "'name': '=Gate 10', 'moves': 3, 'goals': {'score': 30}, 'meta': {'tier': "
                     "'Easy', 'coins': -5}, 'target': {'winRate': [10, 20]}" VASE);
    write_json("pack/b.json", START
               "'name': '=gate 9', 'moves': 2, 'goals': {'crate': 1}, 'meta': {'coins': 30}}");
    write_json("pack/c.json", "{");
    write_json("pack/d.json",
               START "'name': 'Under the Hill', 'seconds': 20, 'goals': {'score': 30}, 'meta': "
                     "{'coins': 4}, 'target': {'winRate': [90, 100]}" VASE);
    scratch_write("pack/" MS_ORDER_FILE, "a\nb\n[Deep Cave]\n");
    MsPack *pack = open_pack(NULL);
    run_until(!ms_pack_is_busy(pack));
    return pack;
}

static void expect_listed(MsLevelList *list, const char *expected)
{
    g_autoptr(GString) ids = g_string_new(NULL);
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(list)); i++) {
        g_autoptr(MsPackLevel) level = g_list_model_get_item(G_LIST_MODEL(list), i);
        g_string_append(ids, level->id);
    }
    assert_string_equal(ids->str, expected);
}

TEST(a_search_takes_phrases_in_any_order_and_else_names)
{
    static const char *const searches[][2] = {
        {"", "abcd"},
        {"uses vase", "ad"},
        {"Uses Tall Vases and off target", "a"},
        {"without vase", "b"},
        {"on target uses vase", "d"},
        {"no target", "bc"},
        {"has errors", "abc"},
        {"under 20%", "b"},
        {"gate, >５０", "a"},
        {"under the", "d"},
        {"deep cave", "cd"},
        {"tier = easy", "a"},
        {"easy off-target", "a"},
        {"uses urn", ""},
    };
    g_autoptr(MsPack) pack = open_four();
    g_autoptr(MsLevelList) list = ms_level_list_new(pack);
    for (int i = 0; i < MS_LENGTH(searches); i++) {
        ms_level_list_search(list, searches[i][0]);
        expect_listed(list, searches[i][1]);
    }
}

static void expect_sorted(MsLevelList *list, MsLevelColumn column, const char *rising,
                          const char *falling)
{
    ms_level_list_sort(list, (MsLevelSorting){column, false});
    expect_listed(list, rising);
    ms_level_list_sort(list, (MsLevelSorting){column, true});
    expect_listed(list, falling);
}

TEST(a_sorting_goes_by_value_and_leaves_blanks_last)
{
    g_autoptr(MsPack) pack = open_four();
    g_autoptr(MsLevelList) list = ms_level_list_new(pack);
    expect_sorted(list, (MsLevelColumn){MS_LEVEL_NAME, NULL}, "bacd", "dcab");
    expect_sorted(list, (MsLevelColumn){MS_LEVEL_LIMIT, NULL}, "badc", "dabc");
    expect_sorted(list, (MsLevelColumn){MS_LEVEL_WIN_RATE, NULL}, "badc", "adbc");
    expect_sorted(list, (MsLevelColumn){MS_LEVEL_FIELD, g_intern_string("coins")}, "adbc", "bdac");
}

TEST(the_csv_has_the_listed_levels_and_no_formula)
{
    g_autoptr(MsPack) pack = open_four();
    g_autoptr(MsLevelList) list = ms_level_list_new(pack);
    ms_level_list_search(list, "off target");
    g_autofree char *csv = ms_level_list_write_csv(list);
    g_autofree char *bare = g_strdelimit(g_strdup(csv), "\"", '`');
    assert_string_equal(
        bare, "\uFEFF`File`,`No.`,`Name`,`Episode`,`Size`,`Limit`,`Colours`,`Goals`,`Things`,"
              "`Verdict`,`Win rate`,`Target`,`tier`,`coins`,`boss`,`Bot`\n"
              "`a`,`1`,`'=Gate 10`,``,`5×4`,`3 moves`,`5`,`score 30`,`vase`,"
              "`Off target`,`100%`,`10–20%`,`Easy`,-5,``,`casual`\n");
}

TEST(each_thing_has_its_first_level_and_its_longest_rest)
{
    g_autoptr(MsPack) pack = open_four();
    g_autoptr(GArray) uses = ms_thing_uses_of(pack);
    assert_int_equal(uses->len, 2);
    const MsThingUse *vase = &g_array_index(uses, MsThingUse, 0), *urn = vase + 1;
    assert_memory_equal(vase->places->data, ((int[]){0, 3}), 2 * sizeof(int));
    assert_int_equal(vase->longest_gap, 2);
    assert_int_equal(vase->gap_start, 1);
    assert_string_equal(ms_thing_info(urn->kit, urn->thing)->name, "urn");
    assert_int_equal(urn->places->len, 0);
}

static void expect_rates(MsProfile profile, int count, const char *expected)
{
    g_autoptr(GString) rates = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(rates, "%s%.0f", i > 0 ? " " : "",
                               100 * ms_profile_rate(profile, i, count));
    assert_string_equal(rates->str, expected);
}

TEST(a_profile_runs_from_its_first_rate_to_its_last)
{
    expect_rates((MsProfile){MS_PROFILE_SLOPE, 0.8, 0.3, 5}, 6, "80 70 60 50 40 30");
    expect_rates((MsProfile){MS_PROFILE_SLOPE, 0.8, 0.3, 5}, 1, "80");
    expect_rates((MsProfile){MS_PROFILE_SAW_TOOTH, 0.8, 0.3, 3}, 9, "80 65 50 70 55 40 60 45 30");
    expect_rates((MsProfile){MS_PROFILE_SAW_TOOTH, 0.5, 0.5, 2}, 4, "60 40 60 40");
    expect_rates((MsProfile){MS_PROFILE_WAVE, 0.95, 0.95, 4}, 5, "95 85 95 100 95");
    expect_rates((MsProfile){MS_PROFILE_FLAT, 0.4, 0.9, 4}, 2, "40 40");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_cell_takes_what_a_designer_would_type),
        SCRATCH_TEST(a_search_takes_phrases_in_any_order_and_else_names),
        SCRATCH_TEST(a_sorting_goes_by_value_and_leaves_blanks_last),
        SCRATCH_TEST(the_csv_has_the_listed_levels_and_no_formula),
        SCRATCH_TEST(each_thing_has_its_first_level_and_its_longest_rest),
        SCRATCH_TEST(a_profile_runs_from_its_first_rate_to_its_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
