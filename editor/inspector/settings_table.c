/* The table of a level's settings. */
#include "editor/inspector/settings.h"

#include "core/text.h"
#include "editor/inspector/numbers.h"
#include "editor/inspector/texts.h"

enum {
    MOST_LISTED_SOLUTIONS = 2 * MS_MAX_SEEDS
};

static char *name_thing(int index)
{
    return g_strdup(ms_thing_title(NULL, index));
}

static char *name_booster(int index)
{
    static const char *const titles[MS_BOOSTER_COUNT] = {N_("Hint"), N_("Shuffle"), N_("Hammer"),
                                                         N_("Free Swap")};
    return g_strdup(_(titles[index]));
}

static char *name_code(int index)
{
    return g_strdup(ms_code_name(index));
}

static char *name_number(int index)
{
    return g_strdup_printf("%d", index + 1);
}

static const MsSettingFamily things = {MS_BUILT_IN_COUNT, name_thing};
static const MsSettingFamily boosters = {MS_BOOSTER_COUNT, name_booster};
static const MsSettingFamily codes = {MS_CODE_COUNT, name_code};
static const MsSettingFamily stars = {MS_MAX_STARS, name_number};
static const MsSettingFamily drops = {MS_MAX_DROPS, name_number};
static const MsSettingFamily solutions = {MOST_LISTED_SOLUTIONS, name_number};

static bool with_moves(const MsLevel *level, int index G_GNUC_UNUSED)
{
    return level->moves > 0;
}

static bool with_seconds(const MsLevel *level, int index G_GNUC_UNUSED)
{
    return level->seconds > 0;
}

static bool can_be_dealt(const MsLevel *level, int index)
{
    bool color = index >= MS_THING_RED && index <= MS_THING_WHITE;
    return (color || index >= MS_THING_SHAPE_I) && ms_thing_in_mode(index, level->mode);
}

static bool can_be_goal(const MsLevel *level, int index)
{
    return ms_thing_has(NULL, index, MS_TRAIT_GOAL) && ms_thing_in_mode(index, level->mode);
}

static bool is_count_goal(const MsLevel *level, int index)
{
    return level->goals[index] && !ms_thing_has(NULL, index, MS_TRAIT_GOAL_ALL);
}

static bool is_all_goal(const MsLevel *level, int index)
{
    return level->goals[index] && ms_thing_has(NULL, index, MS_TRAIT_GOAL_ALL);
}

static bool can_be_ignored(const MsLevel *level G_GNUC_UNUSED, int index)
{
    return !ms_code_is_error(index);
}

static bool has_drop(const MsLevel *level, int index)
{
    return index < level->drop_count;
}

static bool has_solution(const MsLevel *level, int index)
{
    return index < level->solution_count;
}

static MsRange widths(const MsLevel *level)
{
    const MsSizeLimits *limits = ms_size_limits(level->mode);
    return (MsRange){limits->min_width, limits->max_width};
}

static MsRange heights(const MsLevel *level)
{
    const MsSizeLimits *limits = ms_size_limits(level->mode);
    return (MsRange){limits->min_height, limits->max_height};
}

static const char *mode_choice(int value)
{
    static const char *const titles[MS_MODE_COUNT] = {N_("Swap"), N_("Falling blocks")};
    return _(titles[value]);
}

static const char *moves_or_seconds(int timed)
{
    return timed ? _("Seconds") : _("Moves");
}

static const char *pieces_or_seconds(int timed)
{
    /* Translators: the limit of a falling level. */
    return timed ? _("Seconds") : _("Pieces");
}

static const char *drop_choice(int value)
{
    return ms_thing_has(NULL, value, MS_TRAIT_DROPS) ? ms_thing_title(NULL, value) : NULL;
}

#define IN_SWAP .modes = 1U << MS_MODE_SWAP
#define IN_FALLING .modes = 1U << MS_MODE_FALLING
#define SWITCH .range = {0, 1}
#define AT(member) .offset = offsetof(MsLevel, member)
#define EACH_OF(array) AT(array), .stride = sizeof(int)
#define OF_DROP(member) \
    AT(drops[0].member), .stride = sizeof(MsDrop), .family = &drops, .applies = has_drop

/* clang-format off */
static const MsSettingInfo settings[MS_SETTING_COUNT] = {
    [MS_SETTING_NAME] = {N_("Name"), .blank = N_("The file’s name"),
        .format = ms_format_name, .parse = ms_parse_name},
    [MS_SETTING_NOTES] = {N_("Notes"), .format = ms_format_notes, .parse = ms_parse_notes},
    [MS_SETTING_MODE] = {N_("Mode"),
        N_("Another mode keeps only the name, notes, seeds and blocked cells."),
        .range = {0, MS_MODE_COUNT - 1}, .choice = mode_choice,
        .get = ms_get_mode, .set = ms_set_mode},
    [MS_SETTING_WIDTH] = {N_("Width"), N_("Columns"),
        .range_in = widths, AT(board.width), .set = ms_set_width},
    [MS_SETTING_HEIGHT] = {N_("Height"), N_("Rows"), IN_SWAP,
        .range_in = heights, AT(board.height), .set = ms_set_height},
    [MS_SETTING_WELL_HEIGHT] = {N_("Height"), N_("Rows"), IN_FALLING,
        .range_in = heights, AT(board.height), .set = ms_set_well_height},
    [MS_SETTING_TIMED] = {N_("Kind of limit"), IN_SWAP,
        SWITCH, .choice = moves_or_seconds, .get = ms_get_timed, .set = ms_set_timed},
    [MS_SETTING_WELL_TIMED] = {N_("Kind of limit"), IN_FALLING,
        SWITCH, .choice = pieces_or_seconds, .get = ms_get_timed, .set = ms_set_timed},
    [MS_SETTING_MOVES] = {N_("Moves"), IN_SWAP, .applies = with_moves,
        .range = {1, MS_MAX_MOVES}, AT(moves)},
    [MS_SETTING_PIECES] = {N_("Pieces"), IN_FALLING, .applies = with_moves,
        .range = {1, MS_MAX_MOVES}, AT(moves)},
    [MS_SETTING_SECONDS] = {N_("Seconds"), .applies = with_seconds,
        .range = {MS_MIN_SECONDS, MS_MAX_SECONDS}, .step = 5, AT(seconds)},
    [MS_SETTING_SEEDS] = {N_("Seeds"), N_("Each play uses one of these numbers for its pieces."),
        N_("A fresh one for each play"), .format = ms_format_seeds, .parse = ms_parse_seeds},
    [MS_SETTING_LAST_SEED] = {N_("Roll a seed"), N_("Replace the last seed with a random one"),
        .range = {0, UINT32_MAX}, .get = ms_get_nothing, .set = ms_replace_last_seed},
    [MS_SETTING_NEW_SEED] = {N_("Add seed"),
        .range = {0, UINT32_MAX}, .get = ms_get_nothing, .set = ms_add_seed},
    [MS_SETTING_SPECIALS] = {N_("Matches make specials"),
        N_("Painted specials work either way."),
        IN_SWAP, SWITCH, AT(options.specials)},
    [MS_SETTING_REFILL] = {N_("New pieces refill the board"),
        IN_SWAP, SWITCH, AT(options.refill)},
    [MS_SETTING_SPEED_UP] = {N_("The clock speeds up"),
        N_("In a timed level, by half its first speed after every 60 seconds."),
        IN_SWAP, SWITCH, AT(options.speed_up)},
    [MS_SETTING_CONNECTED] = {N_("Matches take connected pieces"),
        N_("A match also clears every piece of its colour that is connected to it."),
        IN_SWAP, SWITCH, AT(options.match_connected)},
    [MS_SETTING_DEADLOCK_LOSES] = {N_("A deadlock loses the game"),
        N_("Otherwise a board with no legal move is shuffled."),
        IN_SWAP, SWITCH, AT(options.deadlock_loses)},
    [MS_SETTING_SEQUENCE] = {N_("Sequence"),
        N_("The first pieces, such as IOT. The seed draws the rest."), N_("All from the seed"),
        IN_FALLING, .format = ms_format_sequence, .parse = ms_parse_sequence},
    [MS_SETTING_FALL_MS] = {N_("Milliseconds a row"), IN_FALLING,
        .range = {MS_MIN_FALL_MS, MS_MAX_FALL_MS}, .step = 50, AT(fall_ms)},
    [MS_SETTING_TARGET_LOW] = {N_("Lowest win rate"),
        N_("Validation fails where the casual bot clearly wins less often."), N_("none"),
        .range = {0, 100}, .step = 5, .get = ms_get_target_low, .set = ms_set_target_low},
    [MS_SETTING_TARGET_HIGH] = {N_("Highest win rate"),
        N_("Validation fails where the casual bot clearly wins more often."), N_("none"),
        .range = {0, 100}, .step = 5, .get = ms_get_target_high, .set = ms_set_target_high},

    [MS_SETTING_DEALT] = {N_("Deal %s"), .family = &things, .applies = can_be_dealt,
        SWITCH, .get = ms_get_dealt, .set = ms_set_weight},
    [MS_SETTING_WEIGHT] = {N_("%s weight"), N_("How often it comes, compared with the others."),
        "–", &things, can_be_dealt,
        .range = {0, MS_MAX_WEIGHT}, EACH_OF(weights), .set = ms_set_weight},
    [MS_SETTING_GOAL] = {N_("Remove %s goal"), .family = &things, .applies = can_be_goal,
        SWITCH, .get = ms_get_goal, .set = ms_set_goal},
    [MS_SETTING_GOAL_COUNT] = {N_("%s count"), .family = &things, .applies = is_count_goal,
        .range = {1, MS_MAX_GOAL}, EACH_OF(goals)},
    [MS_SETTING_GOAL_COUNT_OR_ALL] = {N_("%s count"), .blank = N_("all"), &things, is_all_goal,
        .range = {1, MS_MAX_GOAL}, EACH_OF(goals), .set = ms_set_goal_count},
    [MS_SETTING_GOAL_ALL] = {N_("%s: all"), N_("All that the board has or will get"),
        .family = &things, .applies = is_all_goal,
        SWITCH, .get = ms_get_goal_all, .set = ms_set_goal_all},

    [MS_SETTING_BOOSTER] = {N_("%s boosters"), .family = &boosters, IN_SWAP,
        .range = {0, MS_MAX_BOOSTERS}, EACH_OF(boosters)},
    [MS_SETTING_IGNORED] = {N_("Ignore %s"), .family = &codes, .applies = can_be_ignored,
        SWITCH, .get = ms_get_ignored, .set = ms_toggle_ignored},
    [MS_SETTING_STAR] = {N_("Score for star %s"), N_("Any win earns at least one star."),
        N_("none"), &stars, .range = {1, MS_MAX_GOAL}, .step = 100,
        .get = ms_get_star, .set = ms_set_star},
    [MS_SETTING_NEW_DROP] = {N_("Add Drop"), N_("A piece that enters now and then, as a refill"),
        IN_SWAP, SWITCH, .get = ms_get_nothing, .set = ms_add_drop},
    [MS_SETTING_DROP] = {N_("Remove drop %s"), .family = &drops, .applies = has_drop,
        SWITCH, .get = ms_get_present, .set = ms_remove_drop},
    [MS_SETTING_DROP_PIECE] = {N_("Piece of drop %s"),
        .range = {0, MS_BUILT_IN_COUNT - 1}, .choice = drop_choice, OF_DROP(piece)},
    [MS_SETTING_DROP_EVERY] = {N_("Moves between pieces of drop %s"),
        N_("One becomes due after each so many moves."),
        .range = {1, MS_MAX_DROP_NUMBER}, OF_DROP(every)},
    [MS_SETTING_DROP_TOTAL] = {N_("Total of drop %s"), N_("How many enter in the whole game."),
        N_("any"), .range = {1, MS_MAX_DROP_NUMBER}, OF_DROP(total)},
    [MS_SETTING_DROP_AT_ONCE] = {N_("Most at once of drop %s"),
        N_("None enters while so many are on the board."),
        N_("any"), .range = {1, MS_MAX_DROP_NUMBER}, OF_DROP(at_once)},
    [MS_SETTING_DROP_AT] = {N_("Spawners of drop %s"), N_("Where it may enter, such as d1, e1."),
        N_("any"), &drops, has_drop, .format = ms_format_drop_at, .parse = ms_parse_drop_at},
    [MS_SETTING_SOLUTION] = {N_("Remove solution %s"), .family = &solutions,
        .applies = has_solution, SWITCH, .get = ms_get_present, .set = ms_remove_solution},
};
/* clang-format on */

const MsSettingInfo *ms_setting_info(MsSettingId id)
{
    return &settings[id];
}
