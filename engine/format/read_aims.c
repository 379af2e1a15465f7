/* Reads what a level asks for and is judged by: seeds, goals, stars, target and solutions. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "format/keys.h"

/* Beyond this, JSON readers that use doubles would round. */
#define MAX_STAR_SCORE ((INT64_C(1) << 53) - 1)

typedef struct {
    uint32_t seed;
    const MsJson *member;
} SolutionEntry;

void ms_read_seeds(MsReader *reader, const MsJson *node)
{
    MsLevel *level = reader->level;
    if (!ms_read_list(reader, node, 1, MS_MAX_SEEDS))
        return;
    for (const MsJson *item = node->child; item; item = item->next) {
        int64_t seed;
        if (!ms_read_number(reader, item, 0, UINT32_MAX, &seed))
            continue;
        if (ms_level_find_seed(level, (uint32_t)seed) >= 0)
            ms_report(reader, item, _("seed %lld is repeated; keep only one"), (long long)seed);
        else if (level->seed_count < MS_MAX_SEEDS)
            level->seeds[level->seed_count++] = (uint32_t)seed;
    }
}

static void read_goal(MsReader *reader, const MsJson *node, MsThing thing)
{
    const char *word = ms_json_text(node);
    const MsThingInfo *info = ms_thing_info(reader->level->kit, thing);
    bool may_be_all = info->traits & MS_TRAIT_GOAL_ALL;
    if (word && ms_equal_in_any_case(word, "all")) {
        reader->level->goals[thing] = MS_GOAL_ALL;
        if (!may_be_all)
            ms_report(reader, node, _("the goal \"%s\" cannot be \"all\"; give it a count"),
                      info->name);
    } else if (word && may_be_all && !ms_is_digit(*word)) {
        ms_report(reader, node, _("the goal \"%s\" must be a count or \"all\", not %s"), info->name,
                  ms_shown_value(reader, node).text);
    } else {
        ms_read_int(reader, node, 1, MS_MAX_GOAL, &reader->level->goals[thing]);
    }
}

static bool can_be_goal(const MsThingInfo *info)
{
    return info->traits & MS_TRAIT_GOAL;
}

void ms_read_goals(MsReader *reader, const MsJson *node)
{
    MsThingNames keys;
    const MsJson *members[MS_MAX_NAMED];
    ms_name_things(reader->level->kit, can_be_goal, &keys);
    if (reader->lacks_kit || !ms_read_members(reader, node, keys.names, keys.count, members))
        return;
    if (ms_count_members(node) == 0)
        ms_report(reader, node, _("a level needs at least one goal, such as \"score\": 1000"));
    for (int i = 0; i < keys.count; i++)
        read_goal(reader, members[i], keys.things[i]);
}

void ms_read_stars(MsReader *reader, const MsJson *node)
{
    MsLevel *level = reader->level;
    if (!ms_read_list(reader, node, 0, MS_MAX_STARS))
        return;
    for (const MsJson *item = node->child; item; item = item->next) {
        int64_t score;
        if (!ms_read_number(reader, item, 0, MAX_STAR_SCORE, &score))
            continue;
        if (level->star_count > 0 && score <= level->stars[level->star_count - 1])
            ms_report(reader, item, _("the scores in \"stars\" must rise, but %lld follows %lld"),
                      (long long)score, (long long)level->stars[level->star_count - 1]);
        else if (level->star_count < MS_MAX_STARS)
            level->stars[level->star_count++] = score;
    }
}

bool ms_read_bot(MsReader *reader, const MsJson *node, MsBot *bot)
{
    if (!node)
        return false;
    if (ms_json_is(node, MS_JSON_TEXT) && ms_bot_parse(node->text, bot))
        return true;
    ms_report(reader, node,
              _("\"bot\" must be \"random\", \"casual\", \"greedy\", \"expert\", \"forecast\", or "
                "a skill from \"player:0\" to \"player:100\", not %s"),
              ms_shown_value(reader, node).text);
    return false;
}

static void read_win_rate(MsReader *reader, const MsJson *range)
{
    MsLevel *level = reader->level;
    if (!ms_json_is(range, MS_JSON_LIST) || range->count != 2) {
        ms_report(reader, range,
                  _("\"winRate\" must be a low and a high percentage, such as [40, 60]"));
        return;
    }
    bool has_low = ms_read_int(reader, range->child, 0, 100, &level->target_low);
    bool has_high = ms_read_int(reader, range->child->next, 0, 100, &level->target_high);
    level->has_target = has_low && has_high;
    if (level->has_target && level->target_low > level->target_high)
        ms_report(reader, range, _("\"winRate\" must have its low end first; write [%d, %d]"),
                  level->target_high, level->target_low);
}

void ms_read_target(MsReader *reader, const MsJson *node)
{
    static const MsName keys[] = {{"winRate", MS_ANY_MODE, true}, {"bot", MS_ANY_MODE, false}};
    const MsJson *members[MS_LENGTH(keys)];
    if (!ms_read_members(reader, node, keys, MS_LENGTH(keys), members))
        return;
    if (members[0])
        read_win_rate(reader, members[0]);
    reader->level->has_target_bot = ms_read_bot(reader, members[1], &reader->level->target_bot);
}

static bool read_seed_key(MsReader *reader, const MsJson *member, uint32_t *seed)
{
    const char *key = member->key;
    size_t digits = strspn(key, "0123456789");
    int64_t number;
    bool plain = digits > 0 && !key[digits] && (key[0] != '0' || digits == 1);
    if (plain && ms_syntax_whole_number(key, &number) && number <= UINT32_MAX) {
        *seed = (uint32_t)number;
        return true;
    }
    ms_report_at(reader, MS_CODE_BAD_VALUE, member->key_span.start,
                 _("the keys of \"solutions\" are seeds from 0 to %lld, such as \"42\", not %s"),
                 (long long)UINT32_MAX, ms_shown_key(reader, member).text);
    return false;
}

static int compare_entries(const void *left, const void *right)
{
    const SolutionEntry *a = left, *b = right;
    if (a->seed != b->seed)
        return a->seed < b->seed ? -1 : 1;
    return a->member->span.start - b->member->span.start;
}

/* Moves name cells, whose letter case makes no difference. */
static void read_solution(MsReader *reader, SolutionEntry entry)
{
    if (ms_json_is(entry.member, MS_JSON_NULL) || !ms_read_text(reader, entry.member, INT_MAX))
        return;
    char *moves = ms_tidy_move_list(entry.member->text);
    for (char *letter = moves; *letter; letter++)
        *letter = ms_lower_case(*letter);
    ms_level_set_solution(reader->level, entry.seed, moves);
    free(moves);
}

void ms_read_solutions(MsReader *reader, const MsJson *node)
{
    if (!ms_read_object(reader, node))
        return;
    SolutionEntry *entries = ms_allocate(node->count * sizeof *entries);
    int count = 0;
    for (const MsJson *member = node->child; member; member = member->next)
        if (read_seed_key(reader, member, &entries[count].seed))
            entries[count++].member = member;

    /* Once sorted, each solution is stored in constant time, and a repeated seed lies beside its
     * twin. */
    qsort(entries, count, sizeof *entries, compare_entries);
    for (int i = 0; i < count; i++) {
        if (i > 0 && entries[i].seed == entries[i - 1].seed)
            ms_report_repeated_key(reader, entries[i].member);
        else
            read_solution(reader, entries[i]);
    }
    free(entries);
}

void ms_read_ignore(MsReader *reader, const MsJson *node)
{
    MsName names[MS_CODE_COUNT];
    for (int code = 0; code < MS_CODE_COUNT; code++)
        names[code] = (MsName){ms_code_name(code), ms_code_is_error(code) ? 0 : MS_ANY_MODE, false};
    if (!ms_read_list(reader, node, 0, INT_MAX))
        return;
    for (const MsJson *item = node->child; item; item = item->next) {
        int code;
        if (ms_read_choice(reader, item, names, MS_CODE_COUNT, &code))
            reader->level->ignored |= ms_code_bit(code);
    }
}
