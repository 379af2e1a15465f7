/* Runs a fuzz target over the files of a folder, as an ordinary test without libFuzzer. */
#include "fuzz/fuzz.h"

int main(int count, char **arguments)
{
    g_assert_cmpint(count, ==, 2);
    g_autoptr(GDir) folder = g_dir_open(arguments[1], 0, NULL);
    int inputs = 0;
    for (const char *name; folder && (name = g_dir_read_name(folder)); inputs++) {
        g_autofree char *path = g_build_filename(arguments[1], name, NULL);
        g_autofree char *contents = NULL;
        gsize size;
        g_print("%s\n", name);
        g_assert_true(g_file_get_contents(path, &contents, &size, NULL));
        LLVMFuzzerTestOneInput((const uint8_t *)contents, size);
    }
    g_assert_cmpint(inputs, >, 0);
    return 0;
}
