/* Any bytes, as a table of players, give an error or rows whose counts make sense. */
#include "analysis/calibrate/table.h"
#include "fuzz/fuzz.h"

static void check_table(const GString *text, const MsLevelNames *names)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) rows = ms_players_table_read(bytes, "players.csv", names, &error);
    g_assert_true(!rows != !error);
    g_assert_true(!error || g_utf8_validate(error->message, -1, NULL));
    for (guint i = 0; rows && i < rows->len; i++) {
        const MsTableRow *row = &g_array_index(rows, MsTableRow, i);
        g_assert_true(row->wins >= 0 && row->wins <= row->attempts);
        g_assert_true(row->attempts == 0 || (row->matches && row->matches->len == 1));
        g_assert_true(g_utf8_validate(row->level, -1, NULL));
        g_assert_cmpint(row->line, >, i > 0 ? row[-1].line : 1);
    }
}

/* The bytes are also tried under a sound header. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(MsLevelNames) names = ms_level_names_new();
    ms_level_names_add(names, "01", "/levels/01.json", "Cellar");
    ms_level_names_add(names, "02", "/levels/02.json", NULL);
    ms_level_names_add(names, "cave/02", "/levels/cave/02.json", "Café");
    g_autoptr(GString) text = g_string_new_len(size ? (const char *)data : "", (gssize)size);
    check_table(text, names);
    check_table(g_string_prepend(text, "level;attempts;wins\n"), names);
    return 0;
}
