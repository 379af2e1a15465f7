/* Auditions a sketch, and has it tuned and proved. */
#include "generate/balance.h"

#include <math.h>

#include "analysis/validation.h"
#include "tuning/tuning.h"

enum {
    AUDITION_GAMES = 192,
    SIZING_GAMES = 64,
    SCOUTING_GAMES = 1280,
    LAST_GAMES = 4000,
    APART = 1000,         /* so that runs of different sizes share no games */
    LARGEST_SEED = 99999, /* short enough to type */
    ROUND_SECONDS = 5,
};

/* Well within the tolerance, which leaves the rest of it to the luck of whoever measures again. */
static const double largest_miss = 0.02;

/* A cell that is cleared less often than this in a game is a dead corner. */
static const double fewest_clears = 0.04;

int32_t ms_round_number(double number)
{
    double step = number < 12 ? 1 : number < 21 ? 2 : 5;
    for (int size = 100; number >= size && size < MS_MAX_GOAL; size *= 10)
        step = size / (size == 100 && number >= 300 ? 2.0 : 10.0);
    return (int32_t)CLAMP(round(number / step) * step, 1, MS_MAX_GOAL);
}

void ms_sketch_reseed(const MsSketch *sketch)
{
    MsLevel *level = sketch->level;
    uint32_t first = 1 + (uint32_t)ms_sketch_below(sketch, LARGEST_SEED - MS_MAX_SEEDS);
    for (int i = 0; i < level->seed_count; i++)
        level->seeds[i] = first + (uint32_t)i;
}

bool ms_is_sound_at_sight(const MsLevel *level)
{
    g_auto(MsFindings) findings = {0};
    g_auto(MsDeals) deals;
    if (!ms_deals_init(&deals, level, NULL, &findings))
        return false;
    deals.rules->mode->inspect(deals.rules, level, &findings);
    return findings.count == 0 && deals.rules->goal_count > 0;
}

static MsBot bot_of(const MsSketch *sketch, const MsWish *wish)
{
    const MsKit *kit = sketch->level->kit;
    return wish->has_bot ? wish->bot : kit ? kit->bot : MS_BOT_CASUAL;
}

/* No limit gives just 0 or 100 percent, but these are near enough. */
static double aim_of(const MsWish *wish)
{
    return CLAMP(wish->win_rate, 0.015, 0.985);
}

static MsDifficulty *play(const MsSketch *sketch, const MsLevel *level, const MsWish *wish,
                          int games, int horizon)
{
    MsDifficultyOptions options = {
        .bot = bot_of(sketch, wish),
        .games = games,
        .first_game = games * APART,
        .horizon = horizon,
        .workers = wish->workers,
        .cancellable = wish->cancellable,
    };
    return ms_measure(level, &options, NULL);
}

/* The limits that would not look out of place: near the model's, and among those of the pack. */
static MsSpread usual_limits(const MsSketch *sketch)
{
    double moves = ms_level_paced_moves(sketch->model->level);
    MsSpread pack = sketch->model->family->moves;
    double least = MAX(0.7 * moves, MIN(pack.least, 0.75 * pack.most));
    double most = MIN(1.5 * moves, MAX(pack.most, 1.25 * pack.least));
    double slack = 1 + 2 * MAX(sketch->boldness - 0.6, 0);
    return (MsSpread){(int)ceil(least / slack), (int)MIN(most * slack, MS_MAX_MOVES)};
}

/* Whether its count is the designer's free choice, and does not follow from the board. */
static bool is_open_ended(const MsLevel *level, MsThing goal)
{
    return level->goals[goal] > 0 && ms_thing_keeps_coming(level->kit, level, goal);
}

/* Asks for about as much of each open-ended goal as the bot collects within the limit, and for less
 * where there is more to do, but not for far more than the model. Colours are all asked for alike.
 */
static void size_goals(const MsSketch *sketch, const MsWish *wish)
{
    MsLevel *level = sketch->level;
    g_autoptr(MsLevel) greedy = ms_level_copy(level);
    bool any = false;
    MS_FOR_EACH_THING (thing, level->kit)
        if (is_open_ended(level, thing)) {
            greedy->goals[thing] = (int32_t)MIN(4.0 * level->goals[thing] + 10, MS_MAX_GOAL);
            any = true;
        }
    g_autoptr(MsDifficulty) run =
        any ? play(sketch, greedy, wish, SIZING_GAMES, ms_level_paced_moves(level)) : NULL;
    int32_t for_colors = 0;
    for (int i = 0; run && i < run->goal_count; i++) {
        MsThing goal = run->unmet[i].thing;
        if (!is_open_ended(level, goal))
            continue;
        double collected = greedy->goals[goal] - ms_ratio(run->unmet[i].shortfall, run->games);
        double share = (1.25 - 0.6 * aim_of(wish)) * (run->goal_count > 1 ? 0.85 : 1);
        double most = (1.4 + 2 * sketch->boldness) * level->goals[goal];
        level->goals[goal] = ms_round_number(MIN(share * collected, most));
        if (ms_thing_is_color(goal) && level->spawn_count == 0)
            level->goals[goal] = for_colors = for_colors ? for_colors : level->goals[goal];
    }
}

static bool has_dead_corner(const MsLevel *level, const MsDifficulty *run)
{
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_board_thing(&level->board, MS_LAYER_CELLS, cell) == MS_THING_DEALT &&
            !ms_board_thing(&level->board, MS_LAYER_LOCKS, cell) &&
            ms_ratio(run->clears[cell.y][cell.x], run->games) < fewest_clears)
            return true;
    return false;
}

MsBalance ms_sketch_audition(const MsSketch *sketch, const MsWish *wish)
{
    MsSpread limits = usual_limits(sketch);
    size_goals(sketch, wish);
    g_autoptr(MsLevel) longest = ms_level_copy(sketch->level);
    ms_level_set_paced_moves(longest, limits.most);
    g_autoptr(MsDifficulty) run = play(sketch, longest, wish, AUDITION_GAMES, limits.most);
    if (!run)
        return MS_SKETCH_UNSOUND;
    if (ms_difficulty_rate_within(run, limits.most).value < aim_of(wish))
        return MS_SKETCH_TOO_HARD;
    if (ms_difficulty_rate_within(run, MIN(limits.least, limits.most)).value > aim_of(wish))
        return MS_SKETCH_TOO_EASY;
    return has_dead_corner(longest, run) ? MS_SKETCH_UNSOUND : MS_SKETCH_BALANCED;
}

/* Nobody writes a time limit of 67 seconds. */
static int rounded_seconds(const MsLevel *level)
{
    return (level->seconds + ROUND_SECONDS / 2) / ROUND_SECONDS * ROUND_SECONDS;
}

bool ms_sketch_is_promising(const MsSketch *sketch, const MsWish *wish)
{
    MsSpread limits = usual_limits(sketch);
    g_autoptr(MsLevel) level = ms_level_copy(sketch->level);
    ms_level_set_paced_moves(level, limits.most);
    g_autoptr(MsDifficulty) run = play(sketch, level, wish, SCOUTING_GAMES, limits.most);
    for (int moves = limits.least; run && moves <= limits.most; moves++) {
        ms_level_set_paced_moves(level, moves);
        level->seconds = rounded_seconds(level);
        double miss = fabs(ms_difficulty_rate_within(run, moves).value - aim_of(wish));
        if (ms_level_paced_moves(level) == moves && miss <= 0.7 * largest_miss)
            return true;
    }
    return false;
}

/* Any win earns the first star, half of them the second, and the best the third. */
static void add_stars(MsLevel *level, int count, const MsHistogram *scores)
{
    static const int percentiles[MS_MAX_STARS] = {2, 50, 85};
    int64_t asked = level->goals[MS_THING_SCORE];
    for (int i = 0; i < MIN(count, MS_MAX_STARS); i++) {
        int64_t score = ms_round_number((double)ms_histogram_percentile(scores, percentiles[i]));
        if (i == 0 && asked > 0)
            score = asked;
        else if (i > 0 && score <= level->stars[i - 1])
            score = ms_round_number(1.15 * (double)level->stars[i - 1] + 1);
        level->stars[level->star_count++] = score;
    }
}

static void add_target(MsLevel *level, MsBot bot, double win_rate)
{
    ms_level_aim_at(level, win_rate);
    level->has_target_bot = false;
    level->target_bot = bot;
    level->has_target_bot = ms_level_bot(level) != bot;
}

/* The checks of `validate`. A pack that stores its proofs gets this level's too. */
static bool passes(const MsSketch *sketch, const MsWish *wish)
{
    MsValidationOptions options = {
        .budget = MS_DEFAULT_BUDGET, .workers = wish->workers, .cancellable = wish->cancellable};
    g_autoptr(MsValidation) validation = ms_validate(sketch->level, &options);
    if (validation->findings.count > 0 || validation->advice.count > 0 ||
        ms_validation_verdict(validation) != MS_VERDICT_SOLVABLE)
        return false;
    if (sketch->model->level->solution_count > 0)
        ms_validation_store_proofs(validation, sketch->level);
    return true;
}

static bool wins_every_seed(const MsDifficulty *run)
{
    for (int i = 0; i < run->seed_count; i++)
        if (run->seeds[i].wins == 0)
            return false;
    return run->wins > 0;
}

static void round_seconds(const MsSketch *sketch, const MsWish *wish, MsTuning *tuning)
{
    MsLevel *level = tuning->level;
    level->seconds = rounded_seconds(level);
    ms_difficulty_free(tuning->check);
    tuning->check = play(sketch, level, wish, LAST_GAMES, ms_level_paced_moves(level));
}

MsBalance ms_sketch_finish(MsSketch *sketch, const MsWish *wish, MsRate *rate)
{
    MsTuningOptions options = {
        .bot = bot_of(sketch, wish),
        .by = MS_TUNE_LIMIT,
        .win_rate = aim_of(wish),
        .workers = wish->workers,
        .cancellable = wish->cancellable,
    };
    g_autoptr(MsTuning) tuning = ms_tune(sketch->level, &options, NULL);
    if (tuning && tuning->level->seconds % ROUND_SECONDS != 0)
        round_seconds(sketch, wish, tuning);
    if (!tuning || !tuning->check)
        return MS_SKETCH_UNSOUND;
    MsSpread limits = usual_limits(sketch);
    int moves = ms_level_paced_moves(tuning->level);
    *rate = ms_difficulty_rate(tuning->check);
    if (fabs(rate->value - aim_of(wish)) > largest_miss || moves < limits.least ||
        moves > limits.most || !wins_every_seed(tuning->check))
        return MS_SKETCH_MISSED;

    ms_level_free(sketch->level);
    sketch->level = g_steal_pointer(&tuning->level);
    add_stars(sketch->level, sketch->model->level->star_count, &tuning->check->winning_scores);
    add_target(sketch->level, options.bot, wish->win_rate);
    return passes(sketch, wish) ? MS_SKETCH_BALANCED : MS_SKETCH_UNSOUND;
}
