/* The words that analytics tools and people use for a level, its attempts and its wins. */
#include "analysis/calibrate/columns.h"

enum {
    MOST_RANKS = 6,
    LONGEST_WORD = 40,
};

/* For each column its words, with spaces around each. A lower rank wins, so that "Level" is taken
 * before "Name", and "Name" before an "id" that may only count the rows. */
static const char *const words[MS_COLUMN_COUNT][MOST_RANKS] = {
    [MS_COLUMN_LEVEL] =
        {
            " level ",
            " levelid levelkey levelpath levelfile 关卡id ",
            " path filepath file filename ",
            " levels lvl levelnumber levelnum levelno levelnr stage stageid rowlabels 关卡 ",
            " levelname leveltitle name ",
            " id ",
        },
    [MS_COLUMN_ATTEMPTS] =
        {
            " attempts ",
            " attempt attempted tries plays play played games starts start started runs 尝试 挑战 ",
        },
    [MS_COLUMN_WINS] =
        {
            " wins ",
            " win won victories successes success completions completes complete completed "
            "passes passed clears cleared 胜利 通关 ",
        },
};

/* These may stand around the word for a count, as in "Sum of level_wins" or "winCount". */
static const char *const prefixes[] = {"total", "sum",    "number", "num",   "no",   "n",
                                       "of",    "levels", "level",  "games", "game", NULL};
static const char *const suffixes[] = {"count", "total", "sum", "次数", NULL};

const char *ms_column_name(MsColumn column)
{
    static const char *const names[MS_COLUMN_COUNT] = {"level", "attempts", "wins"};
    return names[column];
}

/* Small letters and digits only, and the sign that keeps "Wins (%)" from being a count. */
static char *squeeze(const char *text)
{
    GString *squeezed = g_string_new(NULL);
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (g_unichar_isalnum(character) || character == '%')
            g_string_append_unichar(squeezed, g_unichar_tolower(character));
    }
    return g_string_free(squeezed, FALSE);
}

static bool lists(const char *list, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = list; length > 0 && (at = strstr(at, word)); at++)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

static bool names_count(const char *word, MsColumn column)
{
    if (g_str_has_prefix(word, "non"))
        return false; /* "Non-wins" is not "no" and "n" before "wins" */
    for (const char *const *prefix = prefixes; *prefix; prefix++)
        if (g_str_has_prefix(word, *prefix) && names_count(word + strlen(*prefix), column))
            return true;
    return lists(words[column][0], word) || lists(words[column][1], word);
}

static char *stem_of(const char *word)
{
    char *stem = g_strdup(word);
    for (const char *const *suffix = suffixes; *suffix; suffix++)
        if (g_str_has_suffix(stem, *suffix))
            stem[strlen(stem) - strlen(*suffix)] = '\0';
    return stem;
}

/* MOST_RANKS where the word does not name the column. */
static int rank_of(const char *word, MsColumn column)
{
    const char *const *ranks = words[column];
    for (int rank = 0; rank < MOST_RANKS && ranks[rank]; rank++)
        if (lists(ranks[rank], word))
            return rank;
    if (column == MS_COLUMN_LEVEL || strlen(word) > LONGEST_WORD)
        return MOST_RANKS;
    g_autofree char *stem = stem_of(word);
    return names_count(stem, column) ? 1 : MOST_RANKS;
}

MsHeader ms_header_read(GStrv fields)
{
    MsHeader header = {.places = {-1, -1, -1}, .rivals = {-1, -1, -1}};
    int best[MS_COLUMN_COUNT] = {MOST_RANKS, MOST_RANKS, MOST_RANKS};
    for (; fields[header.width]; header.width++) {
        g_autofree char *word = squeeze(fields[header.width]);
        for (int column = 0; column < MS_COLUMN_COUNT; column++) {
            int rank = rank_of(word, column);
            if (rank < best[column]) {
                header.found += best[column] == MOST_RANKS;
                best[column] = rank;
                header.places[column] = header.width;
                header.rivals[column] = -1;
            } else if (rank == best[column] && rank < MOST_RANKS) {
                header.rivals[column] = header.width;
            }
        }
    }
    return header;
}

bool ms_labels_total(const char *text)
{
    g_autofree char *word = squeeze(text);
    return lists(" total totals grandtotal subtotal 合计 总计 ", word);
}

bool ms_labels_summary(const char *text)
{
    g_autofree char *word = squeeze(text);
    return lists(" sum all alllevels overall average mean ", word) || ms_labels_total(text);
}
