/* Every release must open state/, which the first one left when it was ended with unsaved edits to
 * level.json and to a new level. tests/gui/test_files.py opens its window.ini. kit/ has the second
 * release's drafts: of a level whose kit had a thing renamed and another added, of one whose kit
 * had no edits, and of a new level with its kit in place. */
#include <stdio.h>

#include "editor/document/drafts.h"
#include "editor/pack/recent.h"
#include "files/scratch.h"
#include "source_root.h"

#define EDITED_LEVEL "levels/café au lait.json"
#define EDITED_DRAFT "matchsmith/drafts/run.drafts/edited.draft"

/* The fixtures are read before the tests give up the right to, and have the scratch folder for the
 * home that they were made in. */
static struct {
    const char *fixture, *path;
    char *text;
} files[] = {
    {"level.json", EDITED_LEVEL, NULL},
    {"state/recent", "matchsmith/recent", NULL},
    {"state/drafts/run.drafts/edited.draft", EDITED_DRAFT, NULL},
    {"state/drafts/run.drafts/untitled.draft", "matchsmith/drafts/run.drafts/untitled.draft", NULL},
    {"kit/orchard.kit.json", "levels/orchard.kit.json", NULL},
    {"kit/vases.json", "levels/vases.json", NULL},
    {"kit/kit.draft", "kit.draft", NULL},
    {"kit/unedited-kit.draft", "unedited-kit.draft", NULL},
    {"kit/kit-in-place.draft", "kit-in-place.draft", NULL},
};

static void replace_in(const char *path, const char *old, const char *new)
{
    g_autofree char *contents = NULL;
    assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    g_autoptr(GString) text = g_string_new(contents);
    g_string_replace(text, old, new, 0);
    scratch_write(path, text->str);
}

static void lay_out_files(void)
{
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *home = g_filename_to_uri(folder, NULL, NULL);
    for (int i = 0; i < MS_LENGTH(files); i++) {
        scratch_write(files[i].path, files[i].text);
        replace_in(files[i].path, "file:///home/designer", home);
    }
}

static MsWorkspace *restore(void)
{
    MsWorkspace *workspace = ms_workspace_new();
    g_autoptr(MsDrafts) drafts = ms_drafts_new(workspace, "matchsmith/drafts");
    g_auto(GStrv) damaged = ms_drafts_list_orphans(drafts, MS_ORPHANS_DAMAGED);
    assert_null(damaged[0]);
    ms_drafts_restore_orphans(drafts);
    return workspace;
}

static void assert_row(MsDocument *document, int y, const char *symbols)
{
    assert_non_null(document);
    const MsLevel *level = ms_document_get_level(document);
    MsRowText row = ms_board_row(&level->board, NULL, level->mode, MS_LAYER_CELLS, y);
    assert_string_equal(row.text, symbols);
}

TEST(the_drafts_are_restored)
{
    lay_out_files();
    g_autoptr(MsWorkspace) workspace = restore();
    MsDocument *edited = ms_workspace_find(workspace, EDITED_LEVEL);
    assert_row(edited, 0, "r2..");
    assert_string_equal(ms_document_get_level(edited)->name, "Café \\ \"au\" lait");
    assert_non_null(strstr(ms_document_get_level(edited)->meta, "9007199254740993"));
    assert_false(ms_document_has_conflict(edited));

    ms_workspace_close(workspace, edited);
    const GPtrArray *others = ms_workspace_get_documents(workspace);
    assert_int_equal(others->len, 1);
    assert_row(others->pdata[0], 19, "x.........");
    assert_null(ms_document_get_path(others->pdata[0]));
}

TEST(keys_and_groups_that_are_added_later_are_passed_over)
{
    lay_out_files();
    replace_in(EDITED_DRAFT, "[Draft]\n", "[Later]\nLevel=2\n[Draft]\nCursor=c4\n");
    g_autoptr(MsWorkspace) workspace = restore();
    assert_row(ms_workspace_find(workspace, EDITED_LEVEL), 0, "r2..");
}

TEST(a_draft_of_a_later_version_is_left_alone)
{
    lay_out_files();
    replace_in(EDITED_DRAFT, "Version=1", "Version=1000");
    g_autoptr(MsWorkspace) workspace = restore();
    assert_null(ms_workspace_find(workspace, EDITED_LEVEL));
    assert_true(g_file_test(EDITED_DRAFT, G_FILE_TEST_EXISTS));
}

TEST(the_draft_of_a_kit_is_restored)
{
    lay_out_files();
    assert_int_equal(rename("kit.draft", "matchsmith/drafts/run.drafts/kit.draft"), 0);
    g_autoptr(MsWorkspace) workspace = restore();
    MsDocument *document = ms_workspace_find(workspace, "levels/vases.json");
    const MsLevel *level = ms_document_get_level(document);
    assert_string_equal(level->kit->things[0].name, "cannon");
    assert_int_equal(ms_board_count(&level->board, ms_thing_find(level->kit, "urn")), 1);
    assert_int_equal(ms_board_count(&level->board, MS_THING_RED), 1);
    assert_string_equal(ms_kit_document_get_saved_name(ms_document_get_kit(document), 1), "vase");
    assert_false(ms_document_has_conflict(document) || ms_document_has_kit_conflict(document));
}

static int count_vases(MsDocument *document)
{
    assert_non_null(document);
    const MsLevel *level = ms_document_get_level(document);
    return level->kit ? ms_board_count(&level->board, ms_thing_find(level->kit, "vase")) : 0;
}

TEST(a_draft_whose_kit_had_no_edits_is_restored)
{
    lay_out_files();
    assert_int_equal(rename("unedited-kit.draft", "matchsmith/drafts/run.drafts/kit.draft"), 0);
    g_autoptr(MsWorkspace) workspace = restore();
    MsDocument *document = ms_workspace_find(workspace, "levels/vases.json");
    assert_int_equal(count_vases(document), 2);
    assert_false(ms_document_has_conflict(document));
    assert_false(ms_kit_document_is_modified(ms_document_get_kit(document)));
}

TEST(a_draft_with_its_kit_in_place_is_restored)
{
    lay_out_files();
    assert_int_equal(rename("kit-in-place.draft", "matchsmith/drafts/run.drafts/kit.draft"), 0);
    g_autoptr(MsWorkspace) workspace = restore();
    const GPtrArray *documents = ms_workspace_get_documents(workspace);
    int vases = 0;
    for (guint i = 0; i < documents->len; i++)
        vases += count_vases(documents->pdata[i]);
    assert_int_equal(vases, 3);
}

TEST(the_recent_files_that_still_exist_are_listed)
{
    lay_out_files();
    g_autofree char *folder = g_get_current_dir();
    g_setenv("XDG_STATE_HOME", folder, TRUE);
    g_auto(GStrv) recent = ms_recent_list();
    assert_int_equal(g_strv_length(recent), 1);
    assert_true(g_str_has_suffix(recent[0], EDITED_LEVEL));
}

int main(void)
{
    for (int i = 0; i < MS_LENGTH(files); i++) {
        g_autofree char *path =
            g_build_filename(MS_SOURCE_ROOT, "tests/compat/drafts", files[i].fixture, NULL);
        if (!g_file_get_contents(path, &files[i].text, NULL, NULL))
            g_error("cannot read %s", path);
    }
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_drafts_are_restored),
        SCRATCH_TEST(keys_and_groups_that_are_added_later_are_passed_over),
        SCRATCH_TEST(a_draft_of_a_later_version_is_left_alone),
        SCRATCH_TEST(the_draft_of_a_kit_is_restored),
        SCRATCH_TEST(a_draft_whose_kit_had_no_edits_is_restored),
        SCRATCH_TEST(a_draft_with_its_kit_in_place_is_restored),
        SCRATCH_TEST(the_recent_files_that_still_exist_are_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
