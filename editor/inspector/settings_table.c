/* The table of a level's settings. */
#include "editor/inspector/settings.h"

#include "core/text.h"
#include "editor/inspector/drop_settings.h"
#include "editor/inspector/field_settings.h"
#include "editor/inspector/numbers.h"
#include "editor/inspector/option_settings.h"
#include "editor/inspector/texts.h"

enum {
    MOST_LISTED_SOLUTIONS = 2 * MS_MAX_SEEDS
};

static char *name_thing(const MsKit *kit, int index)
{
    return g_strdup(ms_thing_title(kit, index));
}

static char *name_booster(const MsKit *kit G_GNUC_UNUSED, int index)
{
    static const char *const titles[MS_BOOSTER_COUNT] = {N_("Hint"), N_("Shuffle"), N_("Hammer"),
                                                         N_("Free Swap")};
    return g_strdup(_(titles[index]));
}

static char *name_code(const MsKit *kit G_GNUC_UNUSED, int index)
{
    return g_strdup(ms_code_name(index));
}

static char *name_option(const MsKit *kit G_GNUC_UNUSED, int index)
{
    return g_strdup(_(ms_option_wording(index)->title));
}

static char *name_number(const MsKit *kit G_GNUC_UNUSED, int index)
{
    return g_strdup_printf("%d", index + 1);
}

static char *name_spawn_color(const MsKit *kit, int index)
{
    /* Translators: a colour, and the number of a spawn. */
    return g_strdup_printf(_("%s of spawn %d"),
                           ms_thing_title(kit, MS_THING_RED + index % MS_COLOR_COUNT),
                           index / MS_COLOR_COUNT + 1);
}

static char *name_field(const MsKit *kit, int index)
{
    return g_strdup(kit->fields[index].key);
}

static int count_fields(const MsKit *kit)
{
    return kit ? kit->field_count : 0;
}

static const MsSettingFamily things = {MS_THING_LIMIT, name_thing, NULL};
static const MsSettingFamily options = {MS_OPTION_COUNT, name_option, NULL};
static const MsSettingFamily boosters = {MS_BOOSTER_COUNT, name_booster, NULL};
static const MsSettingFamily codes = {MS_CODE_COUNT, name_code, NULL};
static const MsSettingFamily stars = {MS_MAX_STARS, name_number, NULL};
static const MsSettingFamily drops = {MS_MAX_DROPS, name_number, NULL};
static const MsSettingFamily spawns = {MS_MAX_SPAWNS, name_number, NULL};
static const MsSettingFamily spawn_colors = {MS_MAX_SPAWNS * MS_COLOR_COUNT, name_spawn_color,
                                             NULL};
static const MsSettingFamily tutorial_moves = {MS_MAX_TUTORIAL, name_number, NULL};
static const MsSettingFamily fields = {0, name_field, count_fields};
static const MsSettingFamily solutions = {MOST_LISTED_SOLUTIONS, name_number, NULL};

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
    bool shape = index >= MS_THING_SHAPE_I && index <= MS_THING_SHAPE_L;
    return (ms_thing_is_color(index) || shape) && ms_thing_in_mode(index, level->mode);
}

static bool can_be_goal(const MsLevel *level, int index)
{
    return ms_level_offers(level, index, MS_TRAIT_GOAL);
}

static bool is_count_goal(const MsLevel *level, int index)
{
    return level->goals[index] && !ms_thing_has(level->kit, index, MS_TRAIT_GOAL_ALL);
}

static bool is_all_goal(const MsLevel *level, int index)
{
    return level->goals[index] && ms_thing_has(level->kit, index, MS_TRAIT_GOAL_ALL);
}

static bool can_be_ignored(const MsLevel *level G_GNUC_UNUSED, int index)
{
    return !ms_code_is_error(index);
}

static bool has_drop(const MsLevel *level, int index)
{
    return index < level->drop_count;
}

static bool has_spawn(const MsLevel *level, int index)
{
    return index < level->spawn_count;
}

static bool has_spawn_color(const MsLevel *level, int index)
{
    return has_spawn(level, index / MS_COLOR_COUNT);
}

static bool has_tutorial_move(const MsLevel *level, int index)
{
    return index < level->tutorial_count;
}

static bool has_field(const MsLevel *level, int index)
{
    return index < count_fields(level->kit);
}

static bool is_switch_field(const MsLevel *level, int index)
{
    return has_field(level, index) && level->kit->fields[index].type == MS_FIELD_SWITCH;
}

static bool is_choice_field(const MsLevel *level, int index)
{
    return has_field(level, index) && level->kit->fields[index].type == MS_FIELD_CHOICE;
}

static bool is_typed_field(const MsLevel *level, int index)
{
    return has_field(level, index) && !is_switch_field(level, index) &&
           !is_choice_field(level, index);
}

static bool has_solution(const MsLevel *level, int index)
{
    return index < level->solution_count;
}

static MsRange widths(const MsLevel *level, int index G_GNUC_UNUSED)
{
    const MsSizeLimits *limits = ms_size_limits(level->mode);
    return (MsRange){limits->min_width, limits->max_width};
}

static MsRange heights(const MsLevel *level, int index G_GNUC_UNUSED)
{
    const MsSizeLimits *limits = ms_size_limits(level->mode);
    return (MsRange){limits->min_height, limits->max_height};
}

static const char *mode_choice(const MsLevel *level G_GNUC_UNUSED, int index G_GNUC_UNUSED,
                               int value)
{
    static const char *const titles[MS_MODE_COUNT] = {N_("Swap"), N_("Falling blocks")};
    return _(titles[value]);
}

static const char *moves_or_seconds(const MsLevel *level G_GNUC_UNUSED, int index G_GNUC_UNUSED,
                                    int timed)
{
    return timed ? _("Seconds") : _("Moves");
}

static const char *pieces_or_seconds(const MsLevel *level G_GNUC_UNUSED, int index G_GNUC_UNUSED,
                                     int timed)
{
    /* Translators: the limit of a falling level. */
    return timed ? _("Seconds") : _("Pieces");
}

static const char *drop_kind_choice(const MsLevel *level G_GNUC_UNUSED, int index G_GNUC_UNUSED,
                                    int replaces)
{
    return replaces ? _("In place of new pieces") : _("After so many moves");
}

#define IN_SWAP .modes = 1U << MS_MODE_SWAP
#define IN_FALLING .modes = 1U << MS_MODE_FALLING
#define SWITCH .range = {0, 1}
#define AT(member) .offset = offsetof(MsLevel, member)
#define EACH_OF(array) AT(array), .stride = sizeof(int)
#define OF_DROP(member) AT(drops[0].member), .stride = sizeof(MsDrop), .family = &drops
#define ACTION(function) SWITCH, .get = ms_get_nothing, .set = (function)
#define REMOVER(function) SWITCH, .get = ms_get_present, .set = (function)

/* clang-format off */
static const MsSettingInfo settings[MS_SETTING_COUNT] = {
    [MS_SETTING_NAME] = {N_("Name"), .blank = N_("The file’s name"),
        .format = ms_format_name, .parse = ms_parse_name},
    [MS_SETTING_NOTES] = {N_("Notes"), .format = ms_format_notes, .parse = ms_parse_notes},
    [MS_SETTING_MODE] = {N_("Mode"),
        N_("Another mode keeps only the name, notes, kit, seeds and blocked cells."),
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
    [MS_SETTING_SEQUENCE] = {N_("Sequence"),
        N_("The first pieces, such as IOT. The seed draws the rest."), N_("All from the seed"),
        IN_FALLING, .format = ms_format_sequence, .parse = ms_parse_sequence},
    [MS_SETTING_FALL_MS] = {N_("Milliseconds a row"), IN_FALLING,
        .range = {MS_MIN_FALL_MS, MS_MAX_FALL_MS}, .step = 50, AT(fall_ms)},
    [MS_SETTING_TARGET_LOW] = {N_("Lowest win rate"),
        N_("Validation fails where the win rate is clearly lower."), N_("none"),
        .range = {0, 100}, .step = 5, .get = ms_get_target_low, .set = ms_set_target_low},
    [MS_SETTING_TARGET_HIGH] = {N_("Highest win rate"),
        N_("Validation fails where the win rate is clearly higher."), N_("none"),
        .range = {0, 100}, .step = 5, .get = ms_get_target_high, .set = ms_set_target_high},
    [MS_SETTING_TARGET_BOT] = {N_("Target’s bot"), N_("Whose win rate the target is about"),
        N_("none"), .applies = ms_has_target,
        .range = {0, MS_BOT_COUNT - 1}, .get = ms_get_target_bot, .set = ms_set_target_bot},

    [MS_SETTING_OPTION] = {"%s", .family = &options, .applies = ms_has_option,
        .range_in = ms_option_range, .step = 10, .get = ms_get_option, .set = ms_set_option},
    [MS_SETTING_OPTION_CHOICE] = {"%s", .family = &options, .applies = ms_has_option_choice,
        .range_in = ms_option_range, .choice = ms_option_choice,
        .get = ms_get_option, .set = ms_set_option},
    [MS_SETTING_OPTION_FROM_KIT] = {N_("%s: from the kit"), .family = &options,
        .applies = ms_has_kit_option,
        SWITCH, .get = ms_get_option_from_kit, .set = ms_set_option_from_kit},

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
    [MS_SETTING_SOLUTION] = {N_("Remove solution %s"), .family = &solutions,
        .applies = has_solution, REMOVER(ms_remove_solution)},

    [MS_SETTING_TUTORIAL_TEXT] = {N_("Text of tutorial move %s"), .family = &tutorial_moves,
        .applies = has_tutorial_move, .get = ms_get_present,
        .format = ms_format_tutorial_text, .parse = ms_parse_tutorial_text},
    [MS_SETTING_SHORTER_TUTORIAL] = {N_("Remove Last Move"), .applies = has_tutorial_move,
        ACTION(ms_shorten_tutorial)},
    [MS_SETTING_NO_TUTORIAL] = {N_("Remove Tutorial"), .applies = has_tutorial_move,
        ACTION(ms_remove_tutorial)},

    [MS_SETTING_NEW_DROP] = {N_("Add Drop"), N_("A piece that enters now and then, as a refill"),
        IN_SWAP, ACTION(ms_add_drop)},
    [MS_SETTING_DROP] = {N_("Remove drop %s"), .family = &drops, .applies = has_drop,
        REMOVER(ms_remove_drop)},
    [MS_SETTING_DROP_PIECE] = {N_("Piece of drop %s"), .applies = has_drop,
        .range = {0, MS_THING_LIMIT - 1}, .choice = ms_drop_piece_choice,
        OF_DROP(piece), .set = ms_set_drop_piece},
    [MS_SETTING_DROP_COLOR] = {N_("Colour of drop %s"),
        N_("With a colour, the drop counts only those of that colour."),
        .applies = ms_drop_takes_color,
        .range = {0, MS_THING_WHITE}, .choice = ms_drop_color_choice, OF_DROP(color)},
    [MS_SETTING_DROP_REPLACES] = {N_("When drop %s comes"), .family = &drops, .applies = has_drop,
        SWITCH, .choice = drop_kind_choice,
        .get = ms_get_drop_replaces, .set = ms_set_drop_replaces},
    [MS_SETTING_DROP_EVERY] = {N_("Moves between pieces of drop %s"),
        N_("One becomes due after each so many moves."), .applies = ms_drop_counts_moves,
        .range = {1, MS_MAX_DROP_NUMBER}, OF_DROP(every)},
    [MS_SETTING_DROP_AT_LEAST] = {N_("Fewest of drop %s"),
        N_("While the board has fewer, each new piece that is tried becomes one."), "–",
        .applies = ms_drop_replaces,
        .range = {1, MS_MAX_DROP_NUMBER}, OF_DROP(at_least), .set = ms_set_drop_at_least},
    [MS_SETTING_DROP_CHANCE] = {N_("Chance of drop %s"),
        N_("How often a new piece that is tried becomes one, from 0.01 to 100 percent."), "–",
        &drops, ms_drop_replaces, .format = ms_format_drop_chance, .parse = ms_parse_drop_chance},
    [MS_SETTING_DROP_NTH] = {N_("New pieces between tries of drop %s"),
        N_("The others pass. Without a chance, each piece that is tried becomes one."), "–",
        .applies = ms_drop_replaces,
        .range = {1, MS_MAX_NTH}, OF_DROP(nth), .set = ms_set_drop_nth},
    [MS_SETTING_DROP_FIRST] = {N_("First try of drop %s"),
        N_("New pieces count from 1. With the line above left blank, only this one is tried."), "–",
        .applies = ms_drop_replaces,
        .range = {1, MS_MAX_NTH}, OF_DROP(first), .set = ms_set_drop_first},
    [MS_SETTING_DROP_TOTAL] = {N_("Total of drop %s"), N_("How many enter in the whole game."),
        "∞", .applies = has_drop, .range = {1, MS_MAX_DROP_NUMBER}, OF_DROP(total)},
    [MS_SETTING_DROP_AT_ONCE] = {N_("Most at once of drop %s"),
        N_("None enters while so many are on the board."),
        "∞", .applies = has_drop, .range = {1, MS_MAX_DROP_NUMBER}, OF_DROP(at_once)},
    [MS_SETTING_DROP_AT] = {N_("Spawners of drop %s"), N_("Where it may enter, such as d1, e1."),
        N_("any spawner"), &drops, has_drop,
        .format = ms_format_drop_at, .parse = ms_parse_drop_at},

    [MS_SETTING_NEW_SPAWN] = {N_("Add Spawn"),
        N_("Give some spawners their own colours, or their first pieces"),
        IN_SWAP, ACTION(ms_add_spawn)},
    [MS_SETTING_SPAWN] = {N_("Remove spawn %s"), .family = &spawns, .applies = has_spawn,
        REMOVER(ms_remove_spawn)},
    [MS_SETTING_SPAWN_AT] = {N_("Spawners of spawn %s"), N_("Cells such as d1, e1."),
        .family = &spawns, .applies = has_spawn,
        .format = ms_format_spawn_at, .parse = ms_parse_spawn_at},
    [MS_SETTING_SPAWN_FIRST] = {N_("First pieces of spawn %s"),
        N_("A letter for each colour, such as rrgb. Each spawner gives all of them."), "–",
        &spawns, has_spawn, .format = ms_format_spawn_first, .parse = ms_parse_spawn_first},
    [MS_SETTING_SPAWN_DEALT] = {N_("Deal %s"), .family = &spawn_colors, .applies = has_spawn_color,
        SWITCH, .get = ms_get_spawn_dealt, .set = ms_set_spawn_weight},
    [MS_SETTING_SPAWN_WEIGHT] = {N_("%s weight"),
        N_("How often it comes, compared with the others."), "–", &spawn_colors, has_spawn_color,
        .range = {0, MS_MAX_WEIGHT}, .get = ms_get_spawn_weight, .set = ms_set_spawn_weight},

    [MS_SETTING_FIELD] = {"%s", .family = &fields, .applies = has_field,
        .range = {1, 1}, .get = ms_get_present},
    [MS_SETTING_FIELD_TYPED] = {"%s", .blank = N_("Not set"), &fields, is_typed_field,
        .format = ms_format_field, .parse = ms_parse_field},
    [MS_SETTING_FIELD_SWITCH] = {"%s", .family = &fields, .applies = is_switch_field,
        SWITCH, .get = ms_get_field_switch, .set = ms_set_field_switch},
    [MS_SETTING_FIELD_CHOICE] = {"%s", .family = &fields, .applies = is_choice_field,
        .range_in = ms_field_choice_range, .choice = ms_field_choice,
        .get = ms_get_field_choice, .set = ms_set_field_choice},
};
/* clang-format on */

const MsSettingInfo *ms_setting_info(MsSettingId id)
{
    return &settings[id];
}
