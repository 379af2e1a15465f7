/* A search for levels, as a designer types it. */
#include "editor/pack/query.h"

#include "core/text.h"
#include "editor/inspector/field_settings.h"

typedef bool (*Test)(MsPackLevel *level, const char *words);

typedef struct {
    Test test;
    char *words; /* what follows its phrase */
} Clause;

struct MsQuery {
    GArray *clauses;
};

static char *fold(const char *text)
{
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    return g_utf8_casefold(plain ? plain : "", -1);
}

static bool contains(const char *text, const char *words)
{
    g_autofree char *folded = fold(text ? text : "");
    return strstr(folded, words) != NULL;
}

/* "tier = hard" is about one field of the kit, and "hard" about any choice. */
static bool has_field(MsPackLevel *level, const char *words)
{
    const MsKit *kit = level->level ? level->level->kit : NULL;
    g_auto(GStrv) sides = g_strsplit_set(words, "=:", 2);
    const char *wanted_key = sides[0] && sides[1] ? g_strstrip(sides[0]) : NULL;
    const char *wanted = wanted_key ? g_strstrip(sides[1]) : words;
    for (int i = 0; kit && i < kit->field_count; i++) {
        g_autofree char *key = fold(kit->fields[i].key);
        if (wanted_key ? !g_str_equal(key, wanted_key) : kit->fields[i].type != MS_FIELD_CHOICE)
            continue;
        g_autofree char *shown = ms_field_as_shown(level->level, i);
        g_autofree char *value = fold(shown);
        if (g_str_equal(value, wanted))
            return true;
    }
    return false;
}

static bool is_called(MsPackLevel *level, const char *words)
{
    return contains(level->id, words) || contains(ms_pack_level_get_title(level), words) ||
           contains(level->episode, words) || has_field(level, words);
}

static bool names(const char *words, const char *name)
{
    g_autofree char *folded = g_utf8_casefold(name, -1);
    const char *ending = g_str_has_prefix(words, folded) ? words + strlen(folded) : "?";
    return !*ending || g_str_equal(ending, "s") || g_str_equal(ending, "es");
}

static bool uses(MsPackLevel *level, const char *words)
{
    for (guint i = 0; i < level->things->len; i++) {
        const MsKit *kit = level->level->kit;
        MsThing thing = g_array_index(level->things, MsThing, i);
        if (names(words, ms_thing_info(kit, thing)->name) ||
            names(words, ms_thing_title(kit, thing)))
            return true;
    }
    return false;
}

static bool lacks(MsPackLevel *level, const char *words)
{
    return level->level && !uses(level, words);
}

/* The rate is rounded as in the table, so that a level of "20%" is neither under nor over 20%. */
static double excess_over(const MsPackLevel *level, const char *percent)
{
    MsRate rate = level->judgement.rate;
    return rate.games > 0 ? ms_percent(rate.value) - g_ascii_strtod(percent, NULL) : 0;
}

static bool is_under(MsPackLevel *level, const char *words)
{
    return excess_over(level, words) < 0;
}

static bool is_over(MsPackLevel *level, const char *words)
{
    return excess_over(level, words) > 0;
}

static bool is_off_target(MsPackLevel *level, const char *words G_GNUC_UNUSED)
{
    return ms_pack_level_target_status(level) == MS_TARGET_STATUS_MISSED;
}

static bool is_on_target(MsPackLevel *level, const char *words G_GNUC_UNUSED)
{
    return ms_pack_level_target_status(level) == MS_TARGET_STATUS_MET;
}

static bool has_no_target(MsPackLevel *level, const char *words G_GNUC_UNUSED)
{
    return ms_pack_level_target_status(level) == MS_TARGET_STATUS_NONE;
}

static bool has_errors(MsPackLevel *level, const char *words G_GNUC_UNUSED)
{
    return ms_standing_is_error(level->judgement.standing);
}

static bool has_warnings(MsPackLevel *level, const char *words G_GNUC_UNUSED)
{
    return level->judgement.standing == MS_STANDING_WARNINGS;
}

static bool is_unsaved(MsPackLevel *level, const char *words G_GNUC_UNUSED)
{
    return ms_pack_level_is_unsaved(level);
}

typedef struct {
    const char *text; /* it is also understood in the user's language */
    Test test;
    const char *argument; /* a pattern for what must follow it, with a group for the words */
} Phrase;

#define NOTHING "()(?=$|[ ,])"
#define PERCENT " *([0-9]+(?:\\.[0-9]+)?) *%?"
#define THING " +()(?=[^ ,])" /* its name runs on to the next phrase */

/* clang-format off */
static const Phrase phrases[] = {
    /* Translators: these are typed into a search, in small letters. */
    {N_("off target"), is_off_target, NOTHING},
    {N_("on target"), is_on_target, NOTHING},
    {N_("no target"), has_no_target, NOTHING},
    {N_("has errors"), has_errors, NOTHING},
    {N_("has warnings"), has_warnings, NOTHING},
    {N_("unsaved"), is_unsaved, NOTHING},
    /* Translators: a thing follows, as in "uses vase". */
    {N_("uses"), uses, THING},
    {N_("without"), lacks, THING},
    /* Translators: a win rate follows, as in "under 20%". */
    {N_("under"), is_under, PERCENT},
    {N_("over"), is_over, PERCENT},
    {"off-target", is_off_target, NOTHING},
    {"<", is_under, PERCENT},
    {">", is_over, PERCENT},
};
/* clang-format on */

static bool read_spelling(const char **at, const Phrase *phrase, const char *spelling,
                          Clause *clause)
{
    if (!g_str_has_prefix(*at, spelling))
        return false;
    g_autoptr(GRegex) argument = g_regex_new(phrase->argument, G_REGEX_ANCHORED, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(argument, *at + strlen(spelling), 0, &match))
        return false;
    int end = 0;
    g_match_info_fetch_pos(match, 0, NULL, &end);
    *clause = (Clause){phrase->test, g_match_info_fetch(match, 1)};
    *at += strlen(spelling) + end;
    return true;
}

/* Steps past a phrase, if one starts here. */
static bool read_phrase(const char **at, Clause *clause)
{
    for (int i = 0; i < MS_LENGTH(phrases); i++)
        if (read_spelling(at, &phrases[i], phrases[i].text, clause) ||
            read_spelling(at, &phrases[i], _(phrases[i].text), clause))
            return true;
    return false;
}

static bool starts_phrase(const char *at)
{
    Clause clause = {0};
    bool found = read_phrase(&at, &clause);
    g_free(clause.words);
    return found;
}

static const char *skip_joiners(const char *at)
{
    at += strspn(at, " ,");
    return g_str_has_prefix(at, "and ") && starts_phrase(at + strlen("and ")) ? at + strlen("and ")
                                                                              : at;
}

/* Up to a comma or the next phrase. */
static char *read_words(const char **at)
{
    const char *start = *at;
    do
        *at += strspn(*at, " ") + strcspn(*at + strspn(*at, " "), " ,");
    while (**at == ' ' && !starts_phrase(skip_joiners(*at)));
    return g_strstrip(g_strndup(start, *at - start));
}

static void clear_clause(gpointer clause)
{
    g_free(((Clause *)clause)->words);
}

MsQuery *ms_query_parse(const char *text)
{
    MsQuery *query = g_new(MsQuery, 1);
    query->clauses = g_array_new(FALSE, FALSE, sizeof(Clause));
    g_array_set_clear_func(query->clauses, clear_clause);
    g_autofree char *folded = fold(text);
    for (const char *at = folded; *(at = skip_joiners(at));) {
        Clause clause = {is_called, NULL};
        if (!read_phrase(&at, &clause) || clause.test == uses || clause.test == lacks) {
            g_free(clause.words);
            clause.words = read_words(&at);
        }
        g_array_append_val(query->clauses, clause);
    }
    return query;
}

void ms_query_free(MsQuery *query)
{
    g_array_unref(query->clauses);
    g_free(query);
}

bool ms_query_matches(const MsQuery *query, MsPackLevel *level)
{
    for (guint i = 0; i < query->clauses->len; i++) {
        const Clause *clause = &g_array_index(query->clauses, Clause, i);
        if (!clause->test(level, clause->words))
            return false;
    }
    return true;
}
