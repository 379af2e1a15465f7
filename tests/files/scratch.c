/* A folder for each test. */
#include "files/scratch.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NOBODY = 65534
};

int scratch_enter(void **fixture)
{
    char *folder = *fixture = g_dir_make_tmp("matchsmith-files-XXXXXX", NULL);
    assert_non_null(folder);
    assert_int_equal(chdir(folder), 0);
    umask(022);
    if (getuid() == 0) {
        assert_int_equal(chown(".", NOBODY, NOBODY), 0);
        assert_int_equal(seteuid(NOBODY), 0);
    }
    return 0;
}

static void remove_tree(const char *path)
{
    if (remove(path) == 0)
        return;
    chmod(path, 0700);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    assert_int_equal(remove(path), 0);
}

int scratch_leave(void **fixture)
{
    g_autofree char *folder = *fixture;
    assert_int_equal(seteuid(getuid()), 0);
    assert_int_equal(chdir("/"), 0);
    remove_tree(folder);
    return 0;
}

void scratch_write(const char *path, const char *text)
{
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0755), 0);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
}

void scratch_link(const char *path, const char *target)
{
    assert_int_equal(symlink(target, path), 0);
}

void expect_contents(const char *path, const char *text)
{
    g_autofree char *contents = NULL;
    assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    assert_string_equal(contents, text);
}
