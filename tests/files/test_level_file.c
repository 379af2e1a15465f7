/* Loading and saving, also when things go wrong. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "files/level_file.h"
#include "files/pack.h"
#include "files/scratch.h"
#include "format/writer.h"
#include "support/levels.h"

static void replace(const char *path, const char *text)
{
    assert_true(ms_file_replace(path, text, strlen(text), NULL));
}

static void expect_load_error(const char *path, GIOErrorEnum code, const char *message)
{
    g_autoptr(GError) error = NULL;
    assert_null(ms_level_file_load(path, &error));
    assert_true(g_error_matches(error, G_IO_ERROR, code));
    assert_true(g_str_has_prefix(error->message, message));
}

static void expect_replace_error(const char *path, GIOErrorEnum code, const char *message)
{
    g_autoptr(GError) error = NULL;
    assert_false(ms_file_replace(path, "new", 3, &error));
    assert_true(g_error_matches(error, G_IO_ERROR, code));
    assert_true(g_str_has_prefix(error->message, message));
}

static struct stat status_of(const char *path)
{
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status;
}

static int count_files(void)
{
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    int count = 0;
    while (g_dir_read_name(folder))
        count++;
    return count;
}

TEST(a_saved_level_loads_again)
{
    g_autoptr(MsLevel) level = ms_level_new_starter(MS_MODE_FALLING, 10, 20);
    assert_true(ms_level_file_save("a.json", level, NULL));
    g_autofree char *canonical = ms_level_write(level);
    expect_contents("a.json", canonical);
    assert_int_equal(status_of("a.json").st_mode & 0777, 0644);

    g_autoptr(MsLevelFile) file = ms_level_file_load("a.json", NULL);
    assert_true(test_levels_equal(file->level, level));
    assert_int_equal(g_bytes_get_size(file->text), strlen(canonical));
    assert_int_equal(count_files(), 1);
}

TEST(a_format_error_is_a_finding_and_no_failure)
{
    scratch_write("empty.json", "");
    g_autoptr(MsLevelFile) file = ms_level_file_load("empty.json", NULL);
    assert_null(file->level);
    assert_non_null(file->source);
    assert_int_equal(file->findings.items[0].code, MS_CODE_BAD_JSON);
}

TEST(only_the_start_of_a_huge_file_is_read)
{
    scratch_write("huge.json", "{");
    assert_int_equal(truncate("huge.json", 64 * (off_t)MS_MAX_FILE_SIZE), 0);
    g_autoptr(MsLevelFile) file = ms_level_file_load("huge.json", NULL);
    assert_int_equal(file->findings.items[0].code, MS_CODE_TOO_LARGE);
    assert_int_equal(g_bytes_get_size(file->text), MS_MAX_FILE_SIZE + 1);
}

TEST(what_is_no_readable_file_gives_its_path_and_cause)
{
    scratch_write("folder/secret.json", "{}");
    chmod("folder/secret.json", 0);
    assert_int_equal(mkfifo("pipe.json", 0644), 0);
    scratch_link("loop.json", "loop.json");

    expect_load_error("caf\xE9.json", G_IO_ERROR_NOT_FOUND, "cannot read caf\uFFFD.json: No such");
    expect_load_error("folder", G_IO_ERROR_IS_DIRECTORY, "cannot read folder: it is a folder");
    expect_load_error("folder/secret.json", G_IO_ERROR_PERMISSION_DENIED, "cannot read folder/s");
    expect_load_error("pipe.json", G_IO_ERROR_NOT_REGULAR_FILE, "cannot read pipe.json: it is not");
    expect_load_error("loop.json", G_IO_ERROR_TOO_MANY_LINKS, "cannot read loop.json: ");

    expect_replace_error("no/a.json", G_IO_ERROR_NOT_FOUND, "cannot write no/a.json: No such");
    expect_replace_error("folder", G_IO_ERROR_IS_DIRECTORY, "cannot write folder: it is a folder");
    expect_replace_error("pipe.json", G_IO_ERROR_NOT_REGULAR_FILE, "cannot write pipe.json: ");
    expect_replace_error("loop.json", G_IO_ERROR_TOO_MANY_LINKS, "cannot write loop.json: ");
}

static gpointer load_often(gpointer path)
{
    int loaded = 0;
    for (int i = 0; i < 100; i++) {
        g_autoptr(MsLevelFile) file = ms_level_file_load(path, NULL);
        loaded += file && file->level;
    }
    return GINT_TO_POINTER(loaded);
}

TEST(threads_load_whole_levels_while_another_saves)
{
    char path[] = "a.json";
    g_autoptr(MsLevel) level = ms_level_new_starter(MS_MODE_SWAP, 9, 9);
    assert_true(ms_level_file_save(path, level, NULL));
    GThread *threads[] = {g_thread_new(NULL, load_often, path),
                          g_thread_new(NULL, load_often, path)};
    for (level->moves = 1; level->moves < 10; level->moves++)
        assert_true(ms_level_file_save(path, level, NULL));
    for (int i = 0; i < MS_LENGTH(threads); i++)
        assert_int_equal(GPOINTER_TO_INT(g_thread_join(threads[i])), 100);
}

TEST(an_unchanged_file_is_left_alone)
{
    scratch_write("a.json", "same");
    chmod("a.json", 0444);
    ino_t before = status_of("a.json").st_ino;
    replace("a.json", "same");
    assert_int_equal(status_of("a.json").st_ino, before);

    scratch_write("b.json", "same and more");
    replace("b.json", "same");
    expect_contents("b.json", "same");
}

TEST(permissions_are_kept_whatever_the_umask)
{
    scratch_write("a.json", "old");
    chmod("a.json", 0662);
    replace("a.json", "new");
    expect_contents("a.json", "new");
    assert_int_equal(status_of("a.json").st_mode & 0777, 0662);
}

TEST(symlinks_are_kept)
{
    scratch_write("store/real.json", "old");
    scratch_link("store/middle.json", "real.json");
    scratch_link("a.json", "store/middle.json");
    scratch_link("dangling.json", "store/later.json");
    replace("a.json", "new");
    replace("dangling.json", "made");
    expect_contents("store/real.json", "new");
    expect_contents("store/later.json", "made");
    assert_true(S_ISLNK(status_of("a.json").st_mode));
    assert_true(S_ISLNK(status_of("store/middle.json").st_mode));
}

TEST(the_longest_name_can_be_saved)
{
    g_autofree char *name = g_strnfill(255, 'n');
    replace(name, "new");
    expect_contents(name, "new");
}

TEST(a_read_only_file_or_folder_keeps_the_old_bytes)
{
    scratch_write("a.json", "old");
    scratch_write("shut/b.json", "old");
    chmod("a.json", 0444);
    chmod("shut", 0555);
    expect_replace_error("a.json", G_IO_ERROR_PERMISSION_DENIED,
                         "cannot write a.json: the file is read-only");
    expect_replace_error("shut/b.json", G_IO_ERROR_PERMISSION_DENIED, "cannot write shut/b.json");
    expect_contents("shut/b.json", "old");
    expect_contents("a.json", "old");
}

TEST(what_could_not_be_read_again_is_not_saved)
{
    scratch_write("a.json", "old");
    g_autoptr(MsLevel) level = ms_level_new_starter(MS_MODE_SWAP, 9, 9);
    g_autofree char *moves = g_strnfill(MS_MAX_FILE_SIZE, 'x');
    ms_level_set_solution(level, 1, moves);
    g_autoptr(GError) error = NULL;
    assert_false(ms_level_file_save("a.json", level, &error));
    assert_non_null(strstr(error->message, "larger than 1 MiB"));
    expect_contents("a.json", "old");
}

static void kill_self(int number)
{
    (void)number;
    kill(getpid(), SIGKILL);
}

/* Saves in a child that has room for half the bytes, and gives its status from waitpid. */
static int save_without_room(void (*when_full)(int))
{
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, when_full);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
        _exit(ms_file_replace("a.json", "new text", 8, NULL) ? 0 : 3);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

TEST(a_full_disk_leaves_the_old_bytes_and_no_litter)
{
    scratch_write("a.json", "old");
    int status = save_without_room(SIG_IGN);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 3);
    expect_contents("a.json", "old");
    assert_int_equal(count_files(), 1);
}

TEST(a_kill_in_mid_write_leaves_the_old_bytes_and_no_new_level)
{
    scratch_write("a.json", "old");
    int status = save_without_room(kill_self);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    expect_contents("a.json", "old");
    g_autoptr(GPtrArray) levels = ms_pack_list(".", NULL);
    assert_int_equal(levels->len, 1);
    replace("a.json", "new");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_saved_level_loads_again),
        SCRATCH_TEST(a_format_error_is_a_finding_and_no_failure),
        SCRATCH_TEST(only_the_start_of_a_huge_file_is_read),
        SCRATCH_TEST(what_is_no_readable_file_gives_its_path_and_cause),
        SCRATCH_TEST(threads_load_whole_levels_while_another_saves),
        SCRATCH_TEST(an_unchanged_file_is_left_alone),
        SCRATCH_TEST(permissions_are_kept_whatever_the_umask),
        SCRATCH_TEST(symlinks_are_kept),
        SCRATCH_TEST(the_longest_name_can_be_saved),
        SCRATCH_TEST(a_read_only_file_or_folder_keeps_the_old_bytes),
        SCRATCH_TEST(what_could_not_be_read_again_is_not_saved),
        SCRATCH_TEST(a_full_disk_leaves_the_old_bytes_and_no_litter),
        SCRATCH_TEST(a_kill_in_mid_write_leaves_the_old_bytes_and_no_new_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
