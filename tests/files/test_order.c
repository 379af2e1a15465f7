/* A pack's order file: how it is read, what it does to a listing, and how it is edited. */
#include "support/testing.h"

#include "files/order_edits.h"
#include "files/scratch.h"

#define IDS(...) ((const char *const[]){__VA_ARGS__, NULL})

static void write_levels(const char *const *ids)
{
    for (; *ids; ids++) {
        g_autofree char *path = g_strconcat("pack/", *ids, ".json", NULL);
        scratch_write(path, "{}");
    }
}

/* Each id with its episode after a colon, and then each problem on a line of its own. */
static void expect_listing(const char *expected)
{
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free);
    g_autoptr(GPtrArray) entries = ms_pack_list("pack", problems);
    g_autoptr(GString) listed = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++) {
        const MsPackEntry *entry = entries->pdata[i];
        g_string_append_printf(listed, "%s%s%s%s", i > 0 ? " " : "", entry->id,
                               entry->episode ? ":" : "", entry->episode ? entry->episode : "");
    }
    for (guint i = 0; i < problems->len; i++)
        g_string_append_printf(listed, "\n%s", ((GError *)problems->pdata[i])->message);
    assert_string_equal(listed->str, expected);
}

TEST(named_levels_come_first_and_the_rest_join_the_last_episode)
{
    write_levels(IDS("1", "2", "3", "10", "cave/1"));
    expect_listing("1 2 3 10 cave/1");
    scratch_write("pack/" MS_ORDER_FILE, "3\n[Cave]\ncave/1\n1\n");
    expect_listing("3 cave/1:Cave 1:Cave 2:Cave 10:Cave");
    scratch_write("pack/" MS_ORDER_FILE, "[Cave]\ncave/1\n[]\n");
    expect_listing("cave/1:Cave 1 2 3 10");
}

TEST(it_reads_the_same_however_people_type_and_save_it)
{
    static const char *const texts[] = {
        "\xEF\xBB\xBF[Café]\r\ncave/1\r\n2\r\n",
        "[Café]\rcave/1\r2",
        "# Ours\n\n  [ Café ]  # the first\n\tcave\\1.JSON \n./2 # a boss\n\n",
    };
    write_levels(IDS("2", "cave/1"));
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        scratch_write("pack/" MS_ORDER_FILE, texts[i]);
        expect_listing("cave/1:Café 2:Café");
    }
}

TEST(each_faulty_line_is_a_problem_and_no_level_is_lost)
{
    write_levels(IDS("1", "2", "3", "draft"));
    scratch_write("pack/.matchsmithignore", "draft.json\n");
    scratch_write("pack/" MS_ORDER_FILE, "3\ndraft\ngone\n<<<<<<< HEAD\n2\n3\n[Caf\xE9]\n");
    expect_listing("3 2 1:Caf\uFFFD\n"
                   "cannot read pack/" MS_ORDER_FILE
                   ":3: the pack has no level \"gone\"; mend the name, or remove the line\n"
                   "cannot read pack/" MS_ORDER_FILE
                   ":4: a merge left this mark; remove it, and keep both sides' levels\n"
                   "cannot read pack/" MS_ORDER_FILE
                   ":6: line 1 names this level too; remove one of them\n"
                   "cannot read pack/" MS_ORDER_FILE
                   ":7: the episode's name is not UTF-8; save the file as UTF-8");

    assert_true(g_file_set_contents("pack/" MS_ORDER_FILE,
                                    "\xFF\xFE"
                                    "3\0\n\0",
                                    6, NULL));
    expect_listing("1 2 3\ncannot read pack/" MS_ORDER_FILE
                   ": it is UTF-16, or no text; save it as UTF-8");
}

TEST(a_subfolder_keeps_its_order_until_an_outer_file_names_its_levels)
{
    write_levels(IDS("a/1", "a/2", "a/3", "b/1"));
    scratch_write("pack/a/" MS_ORDER_FILE, "[Inner]\n3\n2\n1\n");
    expect_listing("a/3:Inner a/2:Inner a/1:Inner b/1");
    scratch_write("pack/" MS_ORDER_FILE, "[Outer]\nb/1\na/1\n");
    expect_listing("b/1:Outer a/1:Outer a/3:Inner a/2:Inner");
}

static void expect_text(const MsOrder *order, const char *expected)
{
    g_autofree char *text = ms_order_print(order);
    assert_string_equal(text, expected);
}

TEST(an_edit_leaves_other_lines_as_they_were_typed)
{
    g_autoptr(MsOrder) order =
        ms_order_parse("# Ours\r\n[A]\r\n./1.json\r\n2 # boss\r\n[B]\r\n3\r\n[Planned]\r\n");
    ms_order_move(order, IDS("2", "unknown"), "3", true);
    expect_text(order, "# Ours\r\n[A]\r\n./1.json\r\n[B]\r\n3\r\n2 # boss\r\n[Planned]\r\n");
    ms_order_rename(order, "3", "three");
    ms_order_remove(order, IDS("1"));
    expect_text(order, "# Ours\r\n[B]\r\nthree\r\n2 # boss\r\n[Planned]\r\n");
}

TEST(headings_follow_the_episodes_of_their_levels)
{
    g_autoptr(MsOrder) order = ms_order_parse("[A]\n1\n2\n3\n");
    ms_order_set_episode(order, IDS("2"), "B");
    expect_text(order, "[A]\n1\n\n[B]\n2\n\n[A]\n3\n");
    ms_order_set_episode(order, IDS("1", "2"), "C");
    ms_order_set_episode(order, IDS("3"), " ");
    expect_text(order, "[C]\n1\n2\n\n[]\n3\n");
}

TEST(any_name_on_one_line_can_be_written_and_read_back)
{
    const char *const *ids = IDS("# 1", "[2]", "3 #4", " 5", "6 ", "7.json", "=======");
    write_levels(ids);
    g_autoptr(GPtrArray) entries = ms_pack_list("pack", NULL);
    g_autoptr(MsOrder) order = ms_order_parse("");
    ms_order_complete(order, entries);
    ms_order_move(order, ids + 1, ids[0], true);
    ms_order_set_episode(order, IDS("======="), "A] #\nB");
    g_autofree char *text = ms_order_print(order);
    scratch_write("pack/" MS_ORDER_FILE, text);
    expect_listing("# 1 [2] 3 #4  5 6  7.json =======:A] # B");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(named_levels_come_first_and_the_rest_join_the_last_episode),
        SCRATCH_TEST(it_reads_the_same_however_people_type_and_save_it),
        SCRATCH_TEST(each_faulty_line_is_a_problem_and_no_level_is_lost),
        SCRATCH_TEST(a_subfolder_keeps_its_order_until_an_outer_file_names_its_levels),
        cmocka_unit_test(an_edit_leaves_other_lines_as_they_were_typed),
        cmocka_unit_test(headings_follow_the_episodes_of_their_levels),
        SCRATCH_TEST(any_name_on_one_line_can_be_written_and_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
