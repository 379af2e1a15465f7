/* Which files make a pack, and in what order. */
#include <stdio.h>
#include <sys/stat.h>

#include "core/memory.h"
#include "files/pack.h"
#include "files/scratch.h"

static void make_files(const char *paths)
{
    g_auto(GStrv) list = g_strsplit(paths, " ", -1);
    for (char **path = list; *path; path++)
        scratch_write(*path, "{}");
}

/* Ids end in a space, and the messages of problems in a line break. */
static void expect_pack(const char *path, const char *ids, const char *messages)
{
    g_autoptr(GPtrArray) problems = g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free);
    g_autoptr(GPtrArray) entries = ms_pack_list(path, problems);
    g_autoptr(GString) found = g_string_new(NULL);
    for (guint i = 0; i < entries->len; i++)
        g_string_append_printf(found, "%s ", ((MsPackEntry *)entries->pdata[i])->id);
    assert_string_equal(found->str, ids);

    g_string_truncate(found, 0);
    for (guint i = 0; i < problems->len; i++)
        g_string_append_printf(found, "%s\n", ((GError *)problems->pdata[i])->message);
    assert_string_equal(found->str, messages);
}

static void expect_first_path(const char *given, const char *path)
{
    g_autoptr(GPtrArray) entries = ms_pack_list(given, NULL);
    assert_string_equal(((MsPackEntry *)entries->pdata[0])->path, path);
}

TEST(natural_order_is_total)
{
    const char *rising[] = {
        "",
        "0",
        "00",
        "01",
        "1",
        "1a",
        "2",
        "10",
        "99999999999999999999",
        "100000000000000000000",
        "A",
        "a",
        "a/2",
        "a/10",
        "a b",
        "a-1",
        "a2",
        "A10",
        "b",
        "é",
    };
    for (int i = 0; i < MS_LENGTH(rising); i++)
        for (int j = 0; j < MS_LENGTH(rising); j++) {
            int order = ms_natural_compare(rising[i], rising[j]);
            if ((order > 0) != (i > j) || (order < 0) != (i < j))
                fail_msg("\"%s\" and \"%s\" give %d", rising[i], rising[j], order);
        }
}

TEST(a_pack_is_its_visible_json_files)
{
    make_files("p/10.json p/2.JSON p/w10/1.json p/w2/1.Json p/w2.json p/odd.json/in.json "
               "p/.hidden.json p/.git/1.json p/.json p/notes.txt p/2.json~ p/json");
    expect_pack("p", "2 10 odd.json/in w2 w2/1 w10/1 ", "");
    expect_pack("p/.git", "1 ", "");
}

TEST(paths_start_with_what_was_given)
{
    make_files("p/w/1.json");
    expect_first_path("p", "p/w/1.json");
    expect_first_path("./p/", "./p/w/1.json");
    expect_first_path("p/w/1.json", "p/w/1.json");
}

TEST(a_file_is_a_pack_of_one_whatever_its_name)
{
    make_files("p/1.json p/.draft");
    expect_pack("p/1.json", "1 ", "");
    expect_pack("p/.draft", ".draft ", "");
}

TEST(odd_names_are_kept_as_they_are)
{
    make_files("p/-rf.json p/a\nb.json p/caf\xE9.json p/%s.json p/糖.json");
    expect_pack("p", "%s -rf a\nb caf\xE9 糖 ", "");
}

TEST(each_folder_is_listed_once_and_by_its_own_name)
{
    make_files("p/z/1.json elsewhere/2.json beside.json");
    scratch_link("p/alias", "z");
    scratch_link("p/self", ".");
    scratch_link("p/up", "..");
    scratch_link("p/z/back", "..");
    scratch_link("p/loop", "loop");
    scratch_link("p/nowhere", "missing");
    scratch_link("p/more", "../elsewhere");
    scratch_link("p/one.json", "../beside.json");
    expect_pack("p", "more/2 one z/1 ", "");
}

TEST(what_cannot_be_read_is_reported_and_the_rest_is_listed)
{
    make_files("p/1.json p/shut/2.json p/z.json");
    chmod("p/shut", 0);
    assert_int_equal(mkfifo("p/pipe.json", 0644), 0);
    assert_int_equal(mkfifo("p/pipe", 0644), 0);
    scratch_link("p/gone.json", "missing");
    expect_pack("p", "1 z ",
                "cannot read p/gone.json: No such file or directory\n"
                "cannot read p/pipe.json: it is not a regular file\n"
                "cannot read p/shut: Permission denied\n");
    expect_pack("p/pipe", "", "cannot read p/pipe: it is not a regular file\n");
    expect_pack("q", "", "cannot read q: No such file or directory\n");
    expect_first_path("p", "p/1.json");
}

TEST(an_ignore_file_reads_as_a_gitignore_does)
{
    static const char *const cases[][2] = {
        {"", "#c 1 a/1 a/b/1 a/b/2 b "},
        {"1.json", "#c a/b/2 b "},
        {"/1.json", "#c a/1 a/b/1 a/b/2 b "},
        {"a/1.json", "#c 1 a/b/1 a/b/2 b "},
        {"b/1.json", "#c 1 a/1 a/b/1 a/b/2 b "},
        {"b*", "#c 1 a/1 "},
        {"b*/", "#c 1 a/1 b "},
        {"a/*.json", "#c 1 a/b/1 a/b/2 b "},
        {"**/b/?.json", "#c 1 a/1 b "},
        {"a/**/1.json", "#c 1 a/b/2 b "},
        {"a/**\n!a/1.json", "#c 1 a/1 b "},
        {"a/\n!a/1.json", "#c 1 b "},
        {"**", ""},
        {"*\n!*/\n![0-1].json", "1 a/1 a/b/1 "},
        {"!1.json\n1.json", "#c a/b/2 b "},
        {"#c.json\n\n!\n/\n   \n[\n\\", "#c 1 a/1 a/b/1 a/b/2 b "},
        {"\\#c.json  \nb.json\\ ", "1 a/1 a/b/1 a/b/2 b "},
        {"\xEF\xBB\xBF/a/\r\n# Ours\r\nb.json\r\n", "#c 1 "},
    };
    make_files("p/#c.json p/1.json p/a/1.json p/a/b/1.json p/a/b/2.json p/b.json");
    for (int i = 0; i < MS_LENGTH(cases); i++) {
        scratch_write("p/.matchsmithignore", cases[i][0]);
        expect_pack("p", cases[i][1], "");
        assert_int_equal(remove("p/.matchsmithignore"), 0);
    }
}

TEST(a_deeper_ignore_file_has_the_last_word_in_its_own_folder)
{
    make_files("p/a/1.json p/a/2.json p/ab/1.json p/ab/2.json");
    scratch_write("p/.matchsmithignore", "1.json");
    scratch_write("p/a/.matchsmithignore", "!1.json\n2.json");
    expect_pack("p", "a/1 ab/2 ", "");
}

TEST(a_subfolder_follows_the_rules_above_it_however_it_is_named)
{
    make_files("p/a/1.json p/a/list.json p/drafts/1.json p/drafts/list.json");
    scratch_write("p/.matchsmithignore", "/*/list.json\ndrafts/");
    scratch_link("link", "p/a");
    const char *paths[] = {"p/a", "./p/drafts/../a/", "link", "p/drafts"};
    for (int i = 0; i < MS_LENGTH(paths); i++)
        expect_pack(paths[i], "1 ", "");
}

TEST(a_file_knows_what_leaves_it_out)
{
    make_files("p/1.json p/list.json p/drafts/deep/1.json");
    scratch_write("p/.matchsmithignore", "list.json\ndrafts/\n!1.json");
    assert_null(ms_pack_find_ignore_file("p/1.json", NULL));
    const char *paths[] = {"p/list.json", "p/drafts/../list.json", "p/drafts/deep/1.json"};
    for (int i = 0; i < MS_LENGTH(paths); i++) {
        g_autofree char *file = ms_pack_find_ignore_file(paths[i], NULL);
        assert_true(file && g_str_has_suffix(file, "/p/.matchsmithignore"));
    }
    expect_pack("p/list.json", "list ", "");
}

TEST(what_is_left_out_is_no_problem)
{
    make_files("p/1.json p/shut/2.json");
    chmod("p/shut", 0);
    scratch_link("p/gone.json", "missing");
    scratch_write("p/.matchsmithignore", "shut/\ngone.json");
    expect_pack("p", "1 ", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(natural_order_is_total),
        SCRATCH_TEST(a_pack_is_its_visible_json_files),
        SCRATCH_TEST(paths_start_with_what_was_given),
        SCRATCH_TEST(a_file_is_a_pack_of_one_whatever_its_name),
        SCRATCH_TEST(odd_names_are_kept_as_they_are),
        SCRATCH_TEST(each_folder_is_listed_once_and_by_its_own_name),
        SCRATCH_TEST(what_cannot_be_read_is_reported_and_the_rest_is_listed),
        SCRATCH_TEST(an_ignore_file_reads_as_a_gitignore_does),
        SCRATCH_TEST(a_deeper_ignore_file_has_the_last_word_in_its_own_folder),
        SCRATCH_TEST(a_subfolder_follows_the_rules_above_it_however_it_is_named),
        SCRATCH_TEST(a_file_knows_what_leaves_it_out),
        SCRATCH_TEST(what_is_left_out_is_no_problem),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
