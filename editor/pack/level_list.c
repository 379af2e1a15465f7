/* The levels of a pack's folder that meet a search, sorted by a column. */
#include "editor/pack/level_list.h"

#include <math.h>

#include "core/text.h"
#include "editor/pack/list_model.h"
#include "editor/pack/query.h"
#include "files/escape.h"

enum {
    /* While results pour in, rows that moved more often than this could not be read. */
    CALM_MILLISECONDS = 700
};

struct _MsLevelList {
    GObject parent;
    MsPack *pack;
    MsQuery *query;
    MsLevelSorting sorting;
    GPtrArray *levels;
    guint calming;
    bool is_held;
};

static void list_model_init(GListModelInterface *list);
G_DEFINE_FINAL_TYPE_WITH_CODE(MsLevelList, ms_level_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

/* Worked out once for each level, since a sorting compares it many times. */
typedef struct {
    MsPackLevel *level;
    double number;
    char *text; /* only where there is no number */
} Key;

static Key key_of(MsLevelColumn column, MsPackLevel *level)
{
    Key key = {level, ms_level_column_number(column, level), NULL};
    if (isnan(key.number))
        key.text = column.id == MS_LEVEL_NAME ? g_strdup(ms_pack_level_get_title(level))
                                              : ms_level_column_format(column, level);
    return key;
}

static void clear_key(gpointer key)
{
    g_free(((Key *)key)->text);
}

/* Numbers, then texts, then blanks. */
static int rank_of(const Key *key)
{
    return !key->text ? 0 : *key->text ? 1 : 2;
}

static int compare_keys(gconstpointer left, gconstpointer right, gpointer sorting)
{
    const Key *a = left, *b = right;
    if (rank_of(a) != rank_of(b))
        return rank_of(a) - rank_of(b);
    int order = a->text ? ms_natural_compare(a->text, b->text)
                        : (a->number > b->number) - (a->number < b->number);
    return ((const MsLevelSorting *)sorting)->descending ? -order : order;
}

/* The sorting is stable, so equal levels stay in the order of play. */
static void rebuild(MsLevelList *self)
{
    g_clear_handle_id(&self->calming, g_source_remove);
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(Key));
    g_array_set_clear_func(keys, clear_key);
    for (guint i = 0; i < ms_pack_count_own(self->pack); i++) {
        MsPackLevel *level = ms_pack_get_levels(self->pack)->pdata[i];
        if (ms_query_matches(self->query, level))
            g_array_append_vals(keys, (Key[]){key_of(self->sorting.column, level)}, 1);
    }
    g_array_sort_with_data(keys, compare_keys, &self->sorting);
    GPtrArray *levels = g_ptr_array_new_full(keys->len, g_object_unref);
    for (guint i = 0; i < keys->len; i++)
        g_ptr_array_add(levels, g_object_ref(g_array_index(keys, Key, i).level));
    ms_list_replace_items(G_LIST_MODEL(self), &self->levels, levels);
}

static void end_calm(gpointer data)
{
    MS_LEVEL_LIST(data)->calming = 0;
    if (!MS_LEVEL_LIST(data)->is_held)
        rebuild(data);
}

static void rebuild_soon(MsLevelList *self)
{
    if (!self->calming)
        self->calming = g_timeout_add_once(CALM_MILLISECONDS, end_calm, self);
}

MsLevelList *ms_level_list_new(MsPack *pack)
{
    MsLevelList *self = g_object_new(MS_TYPE_LEVEL_LIST, NULL);
    self->pack = g_object_ref(pack);
    g_signal_connect_object(pack, "listed", G_CALLBACK(rebuild), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(pack, "edited", G_CALLBACK(rebuild_soon), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(pack, "judged", G_CALLBACK(rebuild_soon), self, G_CONNECT_SWAPPED);
    rebuild(self);
    return self;
}

void ms_level_list_search(MsLevelList *self, const char *text)
{
    ms_query_free(self->query);
    self->query = ms_query_parse(text);
    rebuild(self);
}

void ms_level_list_sort(MsLevelList *self, MsLevelSorting sorting)
{
    self->sorting = sorting;
    rebuild(self);
}

void ms_level_list_hold_still(MsLevelList *self, bool held)
{
    self->is_held = held;
    rebuild_soon(self);
}

MsLevelSorting ms_level_list_get_sorting(MsLevelList *self)
{
    return self->sorting;
}

/* A negative number is not escaped, since the guard against formulas would turn it into text. */
static void append_field(GString *csv, const char *text, char end)
{
    char *rest;
    bool is_number = g_ascii_strtod(text, &rest) < 0 && !*rest;
    g_autofree char *field = is_number ? g_strdup(text) : ms_escape_csv(text);
    g_string_append_printf(csv, "%s%c", field, end);
}

static void append_row(GString *csv, const GArray *columns, MsPackLevel *level)
{
    append_field(csv, level->id, ',');
    for (guint i = 0; i < columns->len; i++) {
        g_autofree char *text =
            ms_level_column_format(g_array_index(columns, MsLevelColumn, i), level);
        append_field(csv, text, ',');
    }
    MsRate rate = level->judgement.rate;
    append_field(csv, rate.games > 0 ? ms_bot_name(rate.whose).text : "", '\n');
}

char *ms_level_list_write_csv(MsLevelList *self)
{
    g_autoptr(GArray) columns = ms_level_columns_of(self->pack);
    /* Without a byte order mark, Excel would not read it as UTF-8. */
    GString *csv = g_string_new("\uFEFF");
    append_field(csv, _("File"), ',');
    for (guint i = 0; i < columns->len; i++)
        append_field(csv, ms_level_column_title(g_array_index(columns, MsLevelColumn, i)), ',');
    append_field(csv, _("Bot"), '\n');
    for (guint i = 0; i < self->levels->len; i++)
        append_row(csv, columns, self->levels->pdata[i]);
    return g_string_free(csv, FALSE);
}

static GType get_item_type(GListModel *list G_GNUC_UNUSED)
{
    return MS_TYPE_PACK_LEVEL;
}

static guint get_n_items(GListModel *list)
{
    return MS_LEVEL_LIST(list)->levels->len;
}

static gpointer get_item(GListModel *list, guint position)
{
    const GPtrArray *levels = MS_LEVEL_LIST(list)->levels;
    return position < levels->len ? g_object_ref(levels->pdata[position]) : NULL;
}

static void list_model_init(GListModelInterface *list)
{
    list->get_item_type = get_item_type;
    list->get_n_items = get_n_items;
    list->get_item = get_item;
}

static void ms_level_list_finalize(GObject *object)
{
    MsLevelList *self = MS_LEVEL_LIST(object);
    g_clear_handle_id(&self->calming, g_source_remove);
    g_ptr_array_unref(self->levels);
    ms_query_free(self->query);
    g_object_unref(self->pack);
    G_OBJECT_CLASS(ms_level_list_parent_class)->finalize(object);
}

static void ms_level_list_class_init(MsLevelListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = ms_level_list_finalize;
}

static void ms_level_list_init(MsLevelList *self)
{
    self->levels = g_ptr_array_new();
    self->query = ms_query_parse("");
}
