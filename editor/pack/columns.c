/* The columns of a pack's table. */
#include "editor/pack/columns.h"

#include <math.h>

#include "analysis/pace.h"
#include "core/text.h"
#include "editor/pack/cell_texts.h"
#include "editor/pack/pack_files.h"

enum {
    /* Where so many levels refuse a text, it is the text that is wrong. */
    MOST_TRIED = 20
};

typedef struct {
    const char *title, *help; /* through _() */
    MsCellFormatter format;   /* these two are for what lies in the level itself */
    MsCellParser parse;
} ColumnInfo;

/* clang-format off */
static const ColumnInfo columns[] = {
    /* Translators: the heading over the levels' numbers. */
    [MS_LEVEL_PLACE] = {N_("No."), N_("A number in the order of play. No file is renamed."), NULL, NULL},
    [MS_LEVEL_NAME] = {N_("Name"), N_("Any text, or nothing for the file’s name."),
        ms_format_name_cell, ms_parse_name_cell},
    [MS_LEVEL_EPISODE] = {N_("Episode"), N_("Its name, or nothing for no episode."), NULL, NULL},
    [MS_LEVEL_SIZE] = {N_("Size"), NULL, ms_format_size_cell, NULL},
    [MS_LEVEL_LIMIT] = {N_("Limit"), N_("Such as 20 moves or 90 s, or a change such as +2."),
        ms_format_limit_cell, ms_parse_limit_cell},
    [MS_LEVEL_COLORS] = {N_("Colours"), N_("How many, from 3 to 8."),
        ms_format_colors_cell, ms_parse_colors_cell},
    [MS_LEVEL_GOALS] = {N_("Goals"), N_("Such as: red 20, crate all"),
        ms_format_goals_cell, ms_parse_goals_cell},
    [MS_LEVEL_THINGS] = {N_("Things"), NULL, NULL, NULL},
    [MS_LEVEL_VERDICT] = {N_("Verdict"), NULL, NULL, NULL},
    [MS_LEVEL_WIN_RATE] = {N_("Win rate"), NULL, NULL, NULL},
    [MS_LEVEL_TARGET] = {N_("Target"), N_("Such as 40–60, or 50 for 45–55, or nothing for none."),
        ms_format_target_cell, ms_parse_target_cell},
    [MS_LEVEL_FIELD] = {NULL, N_("A value of the kit’s field, or nothing for none."),
        ms_format_field_cell, ms_parse_field_cell},
};
/* clang-format on */

static void add_fields(GArray *list, const MsKit *kit, GHashTable *seen)
{
    for (int i = 0; i < kit->field_count; i++) {
        MsLevelColumn column = {MS_LEVEL_FIELD, g_intern_string(kit->fields[i].key)};
        if (g_hash_table_add(seen, (char *)column.key))
            g_array_append_val(list, column);
    }
}

GArray *ms_level_columns_of(MsPack *pack)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(MsLevelColumn));
    for (MsLevelColumn column = {0}; column.id < MS_LEVEL_FIELD; column.id++)
        g_array_append_val(list, column);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL); /* both kits and keys */
    for (guint i = 0; i < ms_pack_count_own(pack); i++) {
        const MsLevel *level = ((MsPackLevel *)ms_pack_get_levels(pack)->pdata[i])->level;
        if (level && level->kit && g_hash_table_add(seen, level->kit))
            add_fields(list, level->kit, seen);
    }
    return list;
}

const char *ms_level_column_title(MsLevelColumn column)
{
    return column.key ? column.key : _(columns[column.id].title);
}

const char *ms_level_column_help(MsLevelColumn column)
{
    return columns[column.id].help ? _(columns[column.id].help) : NULL;
}

static char *format_things(const MsPackLevel *level)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < level->things->len; i++)
        g_string_append_printf(
            list, "%s%s", i > 0 ? ", " : "",
            ms_thing_info(level->level->kit, g_array_index(level->things, MsThing, i))->name);
    return g_string_free(list, FALSE);
}

char *ms_level_column_format(MsLevelColumn column, MsPackLevel *level)
{
    MsJudgement judgement = level->judgement;
    switch (column.id) {
    case MS_LEVEL_PLACE:
        return g_strdup_printf("%d", level->place + 1);
    case MS_LEVEL_EPISODE:
        return g_strdup(level->episode ? level->episode : "");
    case MS_LEVEL_THINGS:
        return format_things(level);
    case MS_LEVEL_VERDICT:
        return g_strdup(judgement.standing == MS_STANDING_WARNINGS
                            ? _("Has warnings")
                            : _(ms_standing_info(judgement.standing)->title));
    case MS_LEVEL_WIN_RATE:
        return judgement.rate.games > 0
                   ? g_strdup_printf(_("%d%%"), ms_percent(judgement.rate.value))
                   : g_strdup("");
    default:
        return level->level ? columns[column.id].format(level->level, column.key) : g_strdup("");
    }
}

static double number_in_text(MsLevelColumn column, MsPackLevel *level)
{
    g_autofree char *text = ms_level_column_format(column, level);
    char *end;
    double number = g_ascii_strtod(text, &end);
    return end > text && !*end ? number : NAN;
}

double ms_level_column_number(MsLevelColumn column, MsPackLevel *level)
{
    const MsLevel *read = level->level;
    switch (column.id) {
    case MS_LEVEL_PLACE:
        return level->place;
    case MS_LEVEL_SIZE:
        return read ? (double)read->board.width * read->board.height : NAN;
    case MS_LEVEL_LIMIT:
        return read ? (double)ms_level_paced_moves(read) : NAN;
    case MS_LEVEL_THINGS:
        return level->things->len;
    case MS_LEVEL_VERDICT: /* the worst first */
        return -(double)level->judgement.standing;
    case MS_LEVEL_WIN_RATE:
        return level->judgement.rate.games > 0 ? level->judgement.rate.value : NAN;
    case MS_LEVEL_TARGET:
        return read && read->has_target ? ms_target_middle(read) : NAN;
    case MS_LEVEL_COLORS:
    case MS_LEVEL_FIELD:
        return number_in_text(column, level);
    default:
        return NAN;
    }
}

/* Input methods give full-width digits, which a name may keep and a number may not. */
static char *tidy(MsLevelColumn column, const char *text)
{
    bool is_free_text =
        column.id == MS_LEVEL_NAME || column.id == MS_LEVEL_EPISODE || column.id == MS_LEVEL_FIELD;
    char *copy = is_free_text ? g_strdup(text) : g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    return g_strstrip(g_strdelimit(copy, "\r\n", ' '));
}

static bool read_place(const char *text, int *place)
{
    guint64 number = 1;
    bool is_number = g_ascii_string_to_unsigned(text, 10, 1, G_MAXINT, &number, NULL);
    *place = (int)number - 1;
    return is_number;
}

char *ms_level_column_complain(MsLevelColumn column, const GPtrArray *levels, const char *text)
{
    g_autofree char *typed = tidy(column, text);
    if (column.id == MS_LEVEL_PLACE && !read_place(typed, &(int){0}))
        return g_strdup(_("Enter a whole number, from 1."));
    g_autofree char *first = NULL;
    for (guint i = 0; columns[column.id].parse && i < MIN(levels->len, MOST_TRIED); i++) {
        const MsPackLevel *level = levels->pdata[i];
        g_autoptr(MsLevel) copy = level->level ? ms_level_copy(level->level) : NULL;
        g_autofree char *complaint = copy ? columns[column.id].parse(copy, column.key, typed)
                                          : g_strdup(_("The file has errors."));
        if (!complaint)
            return NULL;
        if (!first)
            first = g_steal_pointer(&complaint);
    }
    return g_steal_pointer(&first);
}

typedef struct {
    MsLevelColumn column;
    char text[];
} Typed;

static char *parse_into(MsLevel **level, gconstpointer argument,
                        GCancellable *cancellable G_GNUC_UNUSED)
{
    const Typed *typed = argument;
    return columns[typed->column.id].parse(*level, typed->column.key, typed->text);
}

static MsPackEdit *plan_value(MsLevelColumn column, MsPack *pack, const GPtrArray *levels,
                              const char *text)
{
    MsPackEdit *edit = ms_pack_plan(pack, MS_PACK_CHANGE_LEVELS, levels);
    edit->change = parse_into;
    edit->free_argument = g_free;
    for (guint i = 0; i < levels->len; i++) {
        Typed *typed = g_malloc(sizeof *typed + strlen(text) + 1);
        typed->column = column;
        memcpy(typed->text, text, strlen(text) + 1);
        ms_pack_edit_level(edit, i)->argument = typed;
    }
    return edit;
}

void ms_level_column_set(MsLevelColumn column, MsPackHistory *history, const GPtrArray *levels,
                         const char *text)
{
    MsPack *pack = ms_pack_history_get_pack(history);
    g_autofree char *typed = tidy(column, text);
    MsPackEdit *edit = NULL;
    int place;
    if (column.id == MS_LEVEL_EPISODE) {
        edit = ms_pack_plan(pack, MS_PACK_ARRANGE_LEVELS, levels);
        edit->episode = g_steal_pointer(&typed);
    } else if (column.id != MS_LEVEL_PLACE) {
        edit = plan_value(column, pack, levels, typed);
    } else if (read_place(typed, &place)) {
        edit = ms_pack_plan_move_to(pack, levels, place);
    }
    if (edit)
        ms_pack_history_perform(history, edit);
}
