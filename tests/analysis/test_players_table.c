/* Tables of players as tools and people save them, and the names that they give to levels. */
#include <inttypes.h>
#include <stdbool.h>

#include "analysis/calibrate/table.h"
#include "support/testing.h"

#define HEADER "level,attempts,wins\n"
#define GERMAN "level;attempts;wins\n"

typedef struct {
    const char *text, *expected;
} Case;

static MsLevelNames *names_of(const char *const ids[], const char *const titles[], int count)
{
    MsLevelNames *names = ms_level_names_new();
    for (int i = 0; i < count; i++) {
        g_autofree char *path = g_strdup_printf("/game/levels/%s.json", ids[i]);
        ms_level_names_add(names, ids[i], path, titles ? titles[i] : NULL);
    }
    return names;
}

/* Each row as level=wins/attempts, or as line:text where it matches none. Or else the error. */
static char *read_table(const char *text, size_t length)
{
    g_autoptr(MsLevelNames) names = names_of((const char *[]){"00", "01", "02"},
                                             (const char *[]){"", "Cellar, \"old\"", NULL}, 3);
    g_autoptr(GBytes) bytes = g_bytes_new(text, length);
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) rows = ms_players_table_read(bytes, "t.csv", names, &error);
    GString *read = g_string_new(error ? error->message : "");
    for (guint i = 0; rows && i < rows->len; i++) {
        const MsTableRow *row = &g_array_index(rows, MsTableRow, i);
        if (row->matches)
            g_string_append_printf(read, "%d=%" PRId64 "/%" PRId64 " ",
                                   g_array_index(row->matches, int, 0), row->wins, row->attempts);
        else
            g_string_append_printf(read, "%d:%s ", row->line, row->level);
    }
    return g_strchomp(g_string_free(read, FALSE));
}

static void expect(const Case *cases, size_t count, bool refused)
{
    for (size_t i = 0; i < count; i++) {
        g_autofree char *read = read_table(cases[i].text, strlen(cases[i].text));
        if (refused ? !strstr(read, cases[i].expected) : !g_str_equal(read, cases[i].expected))
            fail_msg("%s\ngave: %s", cases[i].text, read);
    }
}

TEST(every_layout_reads_like_the_plain_one)
{
    static const char *const texts[] = {
        HEADER "1,1200,30\n2,50,0",
        "\uFEFFLEVEL;Attempts;WINS\r\n1;1200;30\r\n2;50;0\r\n",
        "level\tattempts\twins\r1\t1200\t30\r2\t50\t0\r",
        "sep=;\n" GERMAN "1;1.200;30\n2;50;0\n",
        "\"Wins, by level\",,\n# 2026; \"March\n\n,,\n" HEADER
        "1,1200,30\n\n,,\n2,50,0\nTotal,1250,30",
        HEADER "1,1200,30,,\n2,50,0,,\nAverage,625.5,15.1\n",
        " \"Wins\" , Notes, Level , Attempts\n30, \"a,\n\"\"b\"\"\", 1 ,\u00A01200\n0,5\" "
        "tall,2,50\n",
        ",id,Level ID,Players,Total tries,winCount,Wins "
        "(%)\n,9,1,7,1200,30,2.5\nTotal,,,,9,9\n,8,2,7,50,0,0",
        "Row Labels,Sum of level_starts,Sum of level_completes\n1,1200,30\n2,50,0\nGrand "
        "Total,1250,30",
        "name,num_games,games_won\n\"cellar, \"\"OLD\"\"\",1200,30\n02.json,50,0\n",
        "关卡,挑战次数,通关次数\n1,1200,30\n2,50,0\n合计,1250,30",
        "| level | attempts | wins |\n| 1 | 1200 | 30 |\n| 2 | 50 | 0 |\n",
        HEADER "1,1200,30\nwins,level,attempts\n0,2,50\n",
        "day,level,attempts,wins\n,,count,count\nAll,1,1200,30\n9,2,50,0\nTotal,2,1250,30\n```",
        "level,starts,completions,non-completions\n1,1200,30,1170\n2,50,0,50\n",
        "level,plays,attempts,wins\n1,7,1200,30\n2,7,50,0\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        expect(&(Case){texts[i], "1=30/1200 2=0/50"}, 1, false);
}

TEST(counts_are_read_where_only_one_reading_holds)
{
    static const Case cases[] = {
        {GERMAN "1;3.501E+03;7.0000e+01\n", "1=70/3501"},
        {GERMAN "1;1,234;5\n", "1=5/1234"},
        {GERMAN "1;1.234;5\n", "1=5/1234"},
        {GERMAN "1;1 234;1\u202F000\n2;1'234;+5", "1=1000/1234 2=5/1234"},
        {GERMAN "1;120.0;7.00\n", "1=7/120"},
        {GERMAN "1;1.234,00;7,0\n", "1=7/1234"},
        {GERMAN "1;1,23,456;1,000\n", "1=1000/123456"},
        {GERMAN "1;1.000;345\n", "1=345/1000"},
        {GERMAN "1;120.000;7\n2;1.234;7", "1=7/120000 2=7/1234"},
        {GERMAN "1;120.000;7.000\n2;1500.000;0.000", "1=7/120 2=0/1500"},
        {GERMAN "1;9.999.999.999;0\n", "1=0/9999999999"},
        {GERMAN "1;;\n2;N/A;-\n0;0;\n1", "1=0/0 2=0/0 0=0/0 1=0/0"},
    };
    expect(cases, G_N_ELEMENTS(cases), false);
}

TEST(rows_of_no_level_are_kept_with_their_lines)
{
    expect(&(Case){"Title\r\n" HEADER "\"a\r\nb\",1,1\r\n7,x,y\r\n,5,1\r\n1,2,1\r\n1,3,1",
                   "3:a\r\nb 5:7 6: 1=1/2 1=1/3"},
           1, false);
}

TEST(what_is_wrong_or_ambiguous_is_refused_with_its_line)
{
    static const Case cases[] = {
        {"", "t.csv: no row names the columns"},
        {"1,100,30\n", "no row names the columns"},
        {"Title\nlevel,attempts,win rate\n",
         "t.csv:2: the header has no column for the number of wins"},
        {"level,attempts,non_wins\n", "no column for the number of wins"},
        {"level,attempts,wins %\n", "no column for the number of wins"},
        {"level,starts,plays,wins\n",
         "t.csv:1: both \"starts\" and \"plays\" could be the attempts"},
        {"level,attempts,wins,Wins\n", "both \"wins\" and \"Wins\""},
        {HEADER "1,5,5\n2,30,31\n", "t.csv:3: 31 wins are more than 30 attempts"},
        {GERMAN "1;1.200;1.500\n", "t.csv:2: 1.500 wins are more than 1.200 attempts"},
        {GERMAN "1;50;5\n2;120.000;7\n", "t.csv:3: in \"120.000\", the zeros could be"},
        {GERMAN "1;120.0;5\n2;1.234;7\n", "t.csv:3: the attempts \"1.234\" are not written like"},
        {HEADER "1,1,234,500\n", "t.csv:2: \"500\" has no column"},
        {HEADER "1,100,0.35\n",
         "t.csv:2: the wins must be a whole number such as 1200, not \"0.35\""},
        {HEADER "1,100,0.350\n", "not \"0.350\""},
        {HEADER "1,100,35%\n", "not \"35%\""},
        {HEADER "1,1.2E+06,3\n", "not \"1.2E+06\""},
        {HEADER "1,-5,0\n", "not \"-5\""},
        {HEADER "1,12 34,0\n", "not \"12 34\""},
        {HEADER "1,99999999999999999999,0\n", "whole number"},
        {HEADER "1,100,\n", "t.csv:2: the wins are missing; write 0"},
        {HEADER "1,9,3\n\"2,9,3\n\"0\",9,3\n", "t.csv:3: a quotation mark is never closed"},
        {HEADER "caf\xE9,9,3\n", "not UTF-8"},
    };
    expect(cases, G_N_ELEMENTS(cases), true);
    g_autofree char *of_utf16 = read_table("l\0e\0", 4);
    assert_non_null(strstr(of_utf16, "not UTF-8"));
}

static void expect_found(const MsLevelNames *names, const Case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const GArray *levels = ms_level_names_find(names, cases[i].text);
        g_autoptr(GString) found = g_string_new(NULL);
        for (guint j = 0; levels && j < levels->len; j++)
            g_string_append_printf(found, "%d", g_array_index(levels, int, j));
        if (!g_str_equal(found->str, cases[i].expected))
            fail_msg("%s found \"%s\"", cases[i].text, found->str);
    }
}

TEST(a_level_is_found_by_any_name_and_never_by_a_guess)
{
    g_autoptr(MsLevelNames) names =
        names_of((const char *[]){"007", "forest/01", "cave/01", "boss-9", "1200", "12"},
                 (const char *[]){"Café", "Twin", "twin", "Level 12", "007", NULL}, 6);
    static const Case cases[] = {
        {"007", "0"},
        {"7", "04"},
        {"CAFE\u0301", "0"},
        {"Forest\\1.JSON", "1"},
        {"./levels/cave/01.json", "2"},
        {"C:\\Work\\Levels\\cave\\01.json", "2"},
        {"desert/12", ""},
        {"01", "12"},
        {"Twin", "12"},
        {"9", ""},
        {"Level 12", "3"},
        {"level_012", "5"},
        {"12.0", "5"},
        {"12.000", ""},
        {"1,200", "4"},
        {"", ""},
    };
    expect_found(names, cases, G_N_ELEMENTS(cases));
}

TEST(a_number_finds_the_file_that_has_it_in_its_name)
{
    g_autoptr(MsLevelNames) names =
        names_of((const char *[]){"level-07", "08-cellar", "w1-l9", "a-3", "b-3"}, NULL, 5);
    static const Case cases[] = {{"7", "0"}, {"Level 8", "1"}, {"9", ""}, {"1", ""}, {"3", "34"}};
    expect_found(names, cases, G_N_ELEMENTS(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_reads_like_the_plain_one),
        cmocka_unit_test(counts_are_read_where_only_one_reading_holds),
        cmocka_unit_test(rows_of_no_level_are_kept_with_their_lines),
        cmocka_unit_test(what_is_wrong_or_ambiguous_is_refused_with_its_line),
        cmocka_unit_test(a_level_is_found_by_any_name_and_never_by_a_guess),
        cmocka_unit_test(a_number_finds_the_file_that_has_it_in_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
