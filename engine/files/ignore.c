/* Reads .matchsmithignore files, and matches paths against their rules. */
#include "files/ignore.h"

#include <fnmatch.h>
#include <locale.h>

#include "files/contents.h"

#define ANY_FOLDERS "**"

enum {
    MOST_MEBIBYTES = 1
};

/* One line of a file. */
typedef struct {
    char *file;
    GStrv globs; /* one for each name on the way down from the file's folder */
    bool takes_back, only_folders;
} Rule;

struct MsIgnore {
    GArray *rules;
    locale_t plain_locale;
};

static void clear_rule(gpointer data)
{
    Rule *rule = data;
    g_free(rule->file);
    g_strfreev(rule->globs);
}

MsIgnore *ms_ignore_new(void)
{
    MsIgnore *ignore = g_new(MsIgnore, 1);
    ignore->rules = g_array_new(FALSE, FALSE, sizeof(Rule));
    g_array_set_clear_func(ignore->rules, clear_rule);
    ignore->plain_locale = newlocale(LC_ALL_MASK, "C", NULL);
    return ignore;
}

void ms_ignore_free(MsIgnore *ignore)
{
    g_array_unref(ignore->rules);
    freelocale(ignore->plain_locale);
    g_free(ignore);
}

/* A space behind a backslash stays. */
static void cut_trailing_spaces(char *line)
{
    char *end = line;
    for (char *at = line; *at; at++) {
        bool escaped = *at == '\\' && at[1];
        at += escaped;
        if (escaped || *at != ' ')
            end = at + 1;
    }
    *end = '\0';
}

/* A pattern without a slash holds at any depth. One that ends in two stars means what is inside a
 * folder, and not the folder itself, so it needs one more name. */
static GStrv split_pattern(const char *pattern)
{
    g_autofree char *whole =
        g_strconcat(strchr(pattern, '/') ? "" : ANY_FOLDERS "/", pattern + (*pattern == '/'),
                    g_str_has_suffix(pattern, "/" ANY_FOLDERS) ? "/*" : "", NULL);
    return g_strsplit(whole, "/", -1);
}

static void add_rule(MsIgnore *ignore, const char *file, char *line)
{
    cut_trailing_spaces(line);
    Rule rule = {.takes_back = *line == '!', .only_folders = g_str_has_suffix(line, "/")};
    if (rule.only_folders)
        line[strlen(line) - 1] = '\0';
    const char *pattern = line + rule.takes_back;
    if (*line == '#' || !*pattern)
        return;
    rule.file = g_strdup(file);
    rule.globs = split_pattern(pattern);
    g_array_append_val(ignore->rules, rule);
}

gboolean ms_ignore_read(MsIgnore *ignore, const char *folder, GError **error)
{
    g_autofree char *file = g_build_filename(folder, MS_IGNORE_FILE, NULL);
    if (!g_file_test(file, G_FILE_TEST_EXISTS))
        return TRUE;
    g_autofree char *text = ms_file_read_text(file, MOST_MEBIBYTES, error);
    if (!text)
        return FALSE;
    g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
    for (char **line = lines; *line; line++)
        add_rule(ignore, file, *line);
    return TRUE;
}

/* Two stars first stand for no name at all. After a mismatch the latest pair takes one name more.
 * An earlier pair never needs to, so no pattern makes this slow. */
static bool names_match(char *const *globs, char *const *names)
{
    char *const *retry_globs = NULL, *const *retry_names = NULL;
    while (*names) {
        if (*globs && g_str_equal(*globs, ANY_FOLDERS)) {
            retry_globs = ++globs;
            retry_names = names;
        } else if (*globs && fnmatch(*globs, *names, 0) == 0) {
            globs++;
            names++;
        } else if (retry_globs) {
            globs = retry_globs;
            names = ++retry_names;
        } else {
            return false;
        }
    }
    return !*globs;
}

static bool rule_matches(const Rule *rule, const char *path, bool is_folder)
{
    size_t folder_length = strlen(rule->file) - strlen(MS_IGNORE_FILE);
    if ((rule->only_folders && !is_folder) || strncmp(path, rule->file, folder_length) != 0)
        return false;
    g_auto(GStrv) names = g_strsplit(path + folder_length, "/", -1);
    return names_match(rule->globs, names);
}

const char *ms_ignore_match(const MsIgnore *ignore, const char *path, bool is_folder)
{
    /* fnmatch follows the locale, and the editor must list the same files as the command. */
    locale_t users_locale = uselocale(ignore->plain_locale);
    const Rule *last = NULL;
    for (guint i = ignore->rules->len; i > 0 && !last; i--) {
        const Rule *rule = &g_array_index(ignore->rules, Rule, i - 1);
        if (rule_matches(rule, path, is_folder))
            last = rule;
    }
    uselocale(users_locale);
    return last && !last->takes_back ? last->file : NULL;
}
