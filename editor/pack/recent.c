/* The packs and levels that were opened last. The file has a URI on each line, which suits any
 * path. */
#include "editor/pack/recent.h"

#include "editor/installation.h"

enum {
    MOST_REMEMBERED = 12
};

static char *list_path(void)
{
    return ms_dup_state_path("recent");
}

static GStrv read_uris(void)
{
    g_autofree char *path = list_path();
    g_autofree char *text = NULL;
    return g_strsplit(g_file_get_contents(path, &text, NULL, NULL) ? text : "", "\n", -1);
}

/* The list is a convenience, so a failure to keep it is not worth a word to the user. */
static void write_uris(const GString *text)
{
    g_autofree char *path = list_path();
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    g_file_set_contents_full(path, text->str, (gssize)text->len, G_FILE_SET_CONTENTS_NONE, 0600,
                             NULL);
}

void ms_recent_add(const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *uri = g_filename_to_uri(absolute, NULL, NULL);
    g_auto(GStrv) older = read_uris();
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_printf(text, "%s\n", uri);
    for (int i = 0, count = 1; older[i] && count < MOST_REMEMBERED; i++) {
        if (!*older[i] || g_str_equal(older[i], uri))
            continue;
        g_string_append_printf(text, "%s\n", older[i]);
        count++;
    }
    write_uris(text);
}

GStrv ms_recent_list(void)
{
    g_auto(GStrv) uris = read_uris();
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (char **uri = uris; *uri; uri++) {
        g_autofree char *path = g_filename_from_uri(*uri, NULL, NULL);
        if (path && g_file_test(path, G_FILE_TEST_EXISTS))
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}
