/* Reads and prints a pack's order file, and sorts its levels by it. */
#include "files/order.h"

#include <stdlib.h>

#include "core/text.h"
#include "files/contents.h"
#include "format/characters.h"

#define EXTENSION ".json"

enum {
    MOST_MEBIBYTES = 16
};

static void line_free(gpointer data)
{
    MsOrderLine *line = data;
    g_free(line->text);
    g_free(line->id);
    g_free(line->episode);
    g_free(line->fault);
    g_free(line);
}

/* A name that ends in ".json" is taken whole. That is how one with " #" in it can be written. */
static char *read_id(char *words)
{
    for (char *at = words; *at && !ms_has_level_extension(words); at++)
        if (g_ascii_isspace(at[0]) && at[1] == '#')
            at[1] = '\0';
    g_strdelimit(g_strchomp(words), "\\", '/');
    ms_cut_level_extension(words);
    return g_strdup(g_str_has_prefix(words, "./") ? words + 2 : words);
}

/* The "]" that ends the line, or else the first that a remark follows; NULL for a line that is no
 * heading. */
static char *find_heading_end(char *words)
{
    if (*words == '[' && g_str_has_suffix(words, "]"))
        return strrchr(words, ']');
    for (char *end = *words == '[' ? strchr(words, ']') : NULL; end; end = strchr(end + 1, ']'))
        if (end[1 + strspn(end + 1, " \t")] == '#')
            return end;
    return NULL;
}

static void read_heading(MsOrderLine *line, const char *name)
{
    line->kind = MS_ORDER_HEADING;
    line->is_spare = true;
    line->episode = *name ? g_utf8_make_valid(name, -1) : NULL;
    if (!g_utf8_validate(name, -1, NULL))
        line->fault = g_strdup(_("the episode's name is not UTF-8; save the file as UTF-8"));
}

static bool is_merge_mark(const char *words)
{
    enum {
        MARK_LENGTH = 7
    };
    return *words && strchr("<=|>", *words) && strspn(words, (char[]){*words, 0}) >= MARK_LENGTH;
}

static MsOrderLine *read_line(const char *text)
{
    MsOrderLine *line = g_new0(MsOrderLine, 1);
    line->text = g_strdup(text);
    g_autofree char *words = g_strstrip(g_strdup(text));
    char *heading_end = find_heading_end(words);
    if (heading_end) {
        *heading_end = '\0';
        read_heading(line, g_strstrip(words + 1));
    } else if (is_merge_mark(words)) {
        line->fault = g_strdup(_("a merge left this mark; remove it, and keep both sides' levels"));
    } else if (*words && *words != '#') {
        line->kind = MS_ORDER_LEVEL;
        line->id = read_id(words);
    }
    return line;
}

static void place_levels_under_headings(MsOrder *order)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new(g_str_hash, g_str_equal);
    MsOrderLine *heading = NULL;
    for (guint i = 0; i < order->lines->len; i++) {
        MsOrderLine *line = order->lines->pdata[i];
        if (line->kind == MS_ORDER_HEADING)
            heading = line;
        if (line->kind != MS_ORDER_LEVEL)
            continue;
        if (heading) {
            heading->is_spare = false;
            line->episode = g_strdup(heading->episode);
        }
        guint earlier = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, line->id));
        if (earlier > 0)
            line->fault =
                g_strdup_printf(_("line %u names this level too; remove one of them"), earlier);
        else
            g_hash_table_insert(numbers, line->id, GUINT_TO_POINTER(i + 1));
    }
}

MsOrder *ms_order_parse(const char *text)
{
    MsOrder *order = g_new(MsOrder, 1);
    *order =
        (MsOrder){g_ptr_array_new_with_free_func(line_free), strstr(text, "\r\n") ? "\r\n" : "\n"};
    while (*text) {
        g_autofree char *line = g_strndup(text, strcspn(text, "\r\n"));
        g_ptr_array_add(order->lines, read_line(line));
        text += strlen(line);
        text += *text == '\r';
        text += *text == '\n';
    }
    place_levels_under_headings(order);
    return order;
}

MsOrder *ms_order_load(const char *folder, GError **error)
{
    g_autofree char *path = g_build_filename(folder, MS_ORDER_FILE, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return ms_order_parse("");
    g_autofree char *text = ms_file_read_text(path, MOST_MEBIBYTES, error);
    return text ? ms_order_parse(text) : NULL;
}

void ms_order_free(MsOrder *order)
{
    g_ptr_array_unref(order->lines);
    g_free(order);
}

MsOrderLine *ms_order_line_new(const char *id, const char *episode)
{
    g_autofree char *guarded = g_strconcat("./", id, EXTENSION, NULL);
    const char *spellings[] = {id, guarded};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings) && !strpbrk(id, "\r\n"); i++) {
        MsOrderLine *line = read_line(spellings[i]);
        if (g_strcmp0(line->id, id) == 0) {
            line->episode = g_strdup(episode);
            return line;
        }
        line_free(line);
    }
    return NULL;
}

/* Whether the heading at this index still has a level of its episode under it. */
static bool is_in_use(const MsOrder *order, guint index)
{
    const MsOrderLine *heading = order->lines->pdata[index];
    for (guint i = index + 1; i < order->lines->len; i++) {
        const MsOrderLine *line = order->lines->pdata[i];
        if (line->kind != MS_ORDER_REMARK)
            return line->kind == MS_ORDER_LEVEL && g_strcmp0(line->episode, heading->episode) == 0;
    }
    return false;
}

static void print_new_heading(GString *text, const char *episode, const char *line_break)
{
    g_autofree char *blank_line = g_strconcat(line_break, line_break, NULL);
    bool is_set_off = text->len == 0 || g_str_has_suffix(text->str, blank_line);
    g_string_append_printf(text, "%s[%s]%s", is_set_off ? "" : line_break, episode ? episode : "",
                           line_break);
}

char *ms_order_print(const MsOrder *order)
{
    GString *text = g_string_new(NULL);
    const char *episode = NULL;
    for (guint i = 0; i < order->lines->len; i++) {
        const MsOrderLine *line = order->lines->pdata[i];
        if (line->kind == MS_ORDER_HEADING && !line->is_spare && !is_in_use(order, i))
            continue;
        if (line->kind == MS_ORDER_LEVEL && g_strcmp0(line->episode, episode) != 0)
            print_new_heading(text, line->episode, order->line_break);
        if (line->kind != MS_ORDER_REMARK)
            episode = line->episode;
        g_string_append_printf(text, "%s%s", line->text, order->line_break);
    }
    return g_string_free(text, FALSE);
}

/* By their ids, less the prefix. */
static GHashTable *index_entries(const GPtrArray *entries, const char *prefix)
{
    GHashTable *by_id = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < entries->len; i++) {
        MsPackEntry *entry = entries->pdata[i];
        g_hash_table_insert(by_id, entry->id + strlen(prefix), entry);
    }
    return by_id;
}

void ms_order_check(MsOrder *order, const char *folder, const GPtrArray *entries,
                    const char *prefix)
{
    g_autoptr(GHashTable) known = index_entries(entries, prefix);
    for (guint i = 0; i < order->lines->len; i++) {
        MsOrderLine *line = order->lines->pdata[i];
        if (!line->id || line->fault || g_hash_table_contains(known, line->id))
            continue;
        /* A level that an ignore file leaves out keeps its place for the day that it is back. */
        g_autofree char *path = g_strconcat(folder, "/", line->id, EXTENSION, NULL);
        if (ms_pack_is_left_out(path))
            continue;
        g_autofree char *id = g_utf8_make_valid(line->id, -1);
        line->fault =
            g_strdup_printf(_("the pack has no level \"%s\"; mend the name, or remove the line"),
                            ms_excerpt(id, strlen(id)).text);
    }
}

static void set_episode(MsPackEntry *entry, const char *episode)
{
    g_free(entry->episode);
    entry->episode = g_strdup(episode);
}

void ms_order_sort(const MsOrder *order, GPtrArray *entries, const char *prefix)
{
    g_autoptr(GHashTable) by_id = index_entries(entries, prefix);
    g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    const char *last_episode = NULL;
    for (guint i = 0; i < order->lines->len; i++) {
        const MsOrderLine *line = order->lines->pdata[i];
        MsPackEntry *entry = line->id ? g_hash_table_lookup(by_id, line->id) : NULL;
        if (line->kind != MS_ORDER_REMARK)
            last_episode = line->episode;
        if (entry && g_hash_table_add(placed, entry)) {
            set_episode(entry, line->episode);
            g_ptr_array_add(sorted, entry);
        }
    }
    for (guint i = 0; i < entries->len; i++) {
        MsPackEntry *entry = entries->pdata[i];
        if (g_hash_table_contains(placed, entry))
            continue;
        if (!entry->episode)
            set_episode(entry, last_episode);
        g_ptr_array_add(sorted, entry);
    }
    for (guint i = 0; i < entries->len; i++)
        entries->pdata[i] = sorted->pdata[i];
}
