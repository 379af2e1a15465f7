/* Lets a bot play many games, and adds up what happened. */
#include "analysis/difficulty.h"

#include "analysis/deals.h"
#include "analysis/heat.h"

/* Games are numbered, and a game's number alone decides its seed and its bot's draws. */
enum {
    FRESH_SEEDS_KEY = 0x5EED
};

enum {
    GAMES_PER_BATCH = 32,
    MOST_BATCHES = 32,
    PLENTY = 1000000,
    IMAGINED_MOVES_A_WORK = 10 /* about as many take the time of one real move */
};

typedef struct {
    const MsDifficultyOptions *options;
    const MsDeals *deals;
    int batch_count;
    MsDifficulty *batches[MOST_BATCHES];
} Measurement;

/* One thread's share of the games. Its `wins_within` counts the wins at each move, not up to it. */
typedef struct {
    MS_MASK_ALIGNED MsPosition game;
    MS_MASK_ALIGNED MsHeat heat;
    const MsDifficultyOptions *options;
    MsDifficulty *sums;
    MsMind mind;
    int64_t work_left;
    int watched; /* the game's number for the watcher */
    uint32_t seed;
} Batch;

static bool is_cancelled(const MsDifficultyOptions *options)
{
    return options->cancellable && g_cancellable_is_cancelled(options->cancellable);
}

static bool must_stop(const Batch *batch)
{
    return batch->work_left < 0 || is_cancelled(batch->options);
}

/* A game is played on past its limit, to show what other limits would give. Fewer figures are
 * counted the further it goes. */
typedef enum {
    COUNT_NOTHING,
    COUNT_MOVES,
    COUNT_ALL
} Counting;

/* The work that choosing a move counts as. The casual bot's counts as none, because counting it
 * would change verdicts that the first release gave. A skilled player's rises with its skill, up to
 * the expert's. */
static int thinking_work(MsBot bot, const MsPosition *game, int choices)
{
    if (!ms_bot_has_skill(bot))
        return bot == MS_BOT_CASUAL ? 0 : ms_bot_work(bot, game, choices) / IMAGINED_MOVES_A_WORK;
    int skill = ms_bot_skill(bot);
    return thinking_work(MS_BOT_EXPERT, game, choices) * skill * skill /
           (MS_MAX_SKILL * MS_MAX_SKILL);
}

static void play_until(Batch *batch, int last_move, Counting counting)
{
    MsDifficulty *sums = batch->sums;
    MsPosition *game = &batch->game;
    const MsWatcher *watcher = batch->options->watcher;
    const MsModeInterface *mode = ms_position_mode(game);
    while (game->state.moves_played < last_move && !must_stop(batch) &&
           ms_position_keep_pace(game)) {
        int choices;
        MsOutcome outcome;
        MsMove move = ms_bot_choose(sums->bot, game, &batch->mind, &choices);
        mode->play(&game->state, move, &outcome);
        batch->work_left -= outcome.work + thinking_work(sums->bot, game, choices);
        if (counting >= COUNT_MOVES) {
            sums->moves_played++;
            sums->over_moves.legal_moves += choices;
            sums->over_moves.steps += outcome.steps;
            sums->over_moves.cleared += outcome.cleared;
            sums->over_moves.shuffles += outcome.shuffles;
        }
        if (counting == COUNT_ALL) {
            sums->shuffles += outcome.shuffles;
            ms_heat_add(&batch->heat, &outcome.cleared_cells);
            if (watcher)
                watcher->moved(batch->watched, move, &outcome, game, watcher->data);
        }
    }
}

/* A loss has no stars. */
static void count_game(MsDifficulty *sums, MsSeedResult *seed, int stars)
{
    sums->games++;
    seed->games++;
    sums->wins += stars > 0;
    seed->wins += stars > 0;
    sums->stars[stars]++;
}

static void count_result(MsDifficulty *sums, const MsState *state, MsSeedResult *seed)
{
    bool won = state->status == MS_STATUS_WON;
    count_game(sums, seed, ms_state_stars(state));
    sums->moves_left += won ? sums->limit - state->moves_played : 0;
    if (won)
        ms_histogram_add(&sums->winning_scores, state->score);
    for (int i = 0; i < state->rules->goal_count; i++) {
        sums->unmet[i].games += state->left[i] > 0;
        sums->unmet[i].shortfall += state->left[i];
    }
}

static void play_game(Batch *batch, MsSeedResult *seed)
{
    MsDifficulty *sums = batch->sums;
    const MsState *state = &batch->game.state;
    play_until(batch, MIN(sums->limit, sums->horizon), COUNT_ALL);
    if (must_stop(batch))
        return;
    count_result(sums, state, seed);
    const MsWatcher *watcher = batch->options->watcher;
    if (watcher)
        watcher->ended(batch->watched, batch->seed, &batch->game, watcher->data);

    ms_position_grant_moves(&batch->game, PLENTY, NULL);
    ms_position_grant_seconds(&batch->game, PLENTY);
    play_until(batch, sums->horizon, COUNT_MOVES);
    if (state->status == MS_STATUS_WON && ms_state_limit_needed(state) <= sums->horizon)
        sums->wins_within[ms_state_limit_needed(state) - 1]++;

    /* With a limit of one move, twice the limit is too early to tell a near miss. */
    int near = sums->limit + MS_NEAR_MISS_MOVES;
    if (sums->horizon > sums->limit)
        play_until(batch, near, COUNT_NOTHING);
    int needed = ms_state_limit_needed(state);
    sums->near_misses += state->status == MS_STATUS_WON && needed > sums->limit && needed <= near;
}

static void deal_and_play(Batch *batch, const MsDeals *deals, int64_t number)
{
    int slot = deals->sample ? 0 : (int)(number % deals->count);
    MsSeedResult *seed = &batch->sums->seeds[slot];
    batch->mind = (MsMind){.random = ms_bot_stream(number)};

    uint32_t fresh = (uint32_t)ms_random_branch(FRESH_SEEDS_KEY, number).counter;
    batch->seed = deals->sample ? fresh : deals->seeds[slot];
    batch->watched = (int)(number - batch->options->first_game);
    if (!deals->sample)
        ms_position_copy(&batch->game, &deals->starts[slot]);
    if (!deals->sample || ms_position_start(&batch->game, deals->rules, fresh, NULL))
        play_game(batch, seed);
    else
        count_game(batch->sums, seed, 0); /* nobody wins a seed that cannot be dealt */
}

static MsDifficulty *difficulty_new(const MsDeals *deals, const MsDifficultyOptions *options)
{
    MsDifficulty *difficulty = g_new0(MsDifficulty, 1);
    difficulty->bot = ms_playing_bot(deals->rules->kit, options->bot);
    difficulty->whose = options->bot;
    difficulty->kit = ms_kit_ref(deals->rules->kit);
    difficulty->goal_count = deals->rules->goal_count;
    for (int i = 0; i < difficulty->goal_count; i++)
        difficulty->unmet[i].thing = deals->rules->goals[i];
    difficulty->limit = ms_rules_paced_moves(deals->rules);
    difficulty->horizon = options->horizon > 0 ? options->horizon : 2 * difficulty->limit;
    difficulty->wins_within = g_new0(int64_t, difficulty->horizon);
    difficulty->seed_count = deals->sample ? 0 : deals->count;
    for (int i = 0; i < difficulty->seed_count; i++)
        difficulty->seeds[i].seed = deals->seeds[i];
    return difficulty;
}

static void play_batch(int index, gpointer data)
{
    Measurement *measurement = data;
    const MsDifficultyOptions *options = measurement->options;
    const MsRules *rules = measurement->deals->rules;
    MsDifficulty *sums = difficulty_new(measurement->deals, options);
    Batch batch = {
        .options = options,
        .sums = sums,
        .work_left =
            options->most_work > 0 ? options->most_work / measurement->batch_count : INT64_MAX,
        .heat = {.width = rules->width, .height = rules->height, .totals = sums->clears},
    };
    for (int64_t game = index; game < options->games && !must_stop(&batch);
         game += measurement->batch_count)
        deal_and_play(&batch, measurement->deals, options->first_game + game);
    ms_heat_pour(&batch.heat);
    measurement->batches[index] = sums;
}

static void add_all(int64_t *totals, const int64_t *values, int count)
{
    for (int i = 0; i < count; i++)
        totals[i] += values[i];
}

static void merge(MsDifficulty *total, const MsDifficulty *batch)
{
    total->games += batch->games;
    total->wins += batch->wins;
    total->moves_left += batch->moves_left;
    total->near_misses += batch->near_misses;
    total->shuffles += batch->shuffles;
    total->moves_played += batch->moves_played;
    total->over_moves.legal_moves += batch->over_moves.legal_moves;
    total->over_moves.steps += batch->over_moves.steps;
    total->over_moves.cleared += batch->over_moves.cleared;
    total->over_moves.shuffles += batch->over_moves.shuffles;
    ms_histogram_merge(&total->winning_scores, &batch->winning_scores);
    add_all(total->stars, batch->stars, MS_LENGTH(total->stars));
    add_all(total->wins_within, batch->wins_within, total->horizon);
    for (int y = 0; y < MS_MAX_HEIGHT; y++)
        add_all(total->clears[y], batch->clears[y], MS_MAX_WIDTH);
    for (int i = 0; i < total->goal_count; i++) {
        total->unmet[i].games += batch->unmet[i].games;
        total->unmet[i].shortfall += batch->unmet[i].shortfall;
    }
    for (int i = 0; i < total->seed_count; i++) {
        total->seeds[i].games += batch->seeds[i].games;
        total->seeds[i].wins += batch->seeds[i].wins;
    }
}

MsDifficulty *ms_measure(const MsLevel *level, const MsDifficultyOptions *options,
                         MsFindings *findings)
{
    g_auto(MsDeals) deals;
    if (!ms_deals_init(&deals, level, NULL, findings) ||
        !ms_check_bot(level, options->bot, findings))
        return NULL;
    Measurement measurement = {
        .options = options,
        .deals = &deals,
        .batch_count = CLAMP(options->games / GAMES_PER_BATCH, 1, MOST_BATCHES),
    };
    ms_workers_run(options->workers, measurement.batch_count, play_batch, &measurement);

    g_autoptr(MsDifficulty) total = difficulty_new(&deals, options);
    for (int i = 0; i < measurement.batch_count; i++) {
        merge(total, measurement.batches[i]);
        ms_difficulty_free(measurement.batches[i]);
    }
    for (int i = 1; i < total->horizon; i++)
        total->wins_within[i] += total->wins_within[i - 1];
    return is_cancelled(options) ? NULL : g_steal_pointer(&total);
}

void ms_difficulty_free(MsDifficulty *difficulty)
{
    if (!difficulty)
        return;
    ms_kit_unref(difficulty->kit);
    g_free(difficulty->wins_within);
    g_free(difficulty);
}

MsDifficulty *ms_difficulty_copy_as(const MsDifficulty *difficulty, MsBot whose)
{
    MsDifficulty *copy = g_memdup2(difficulty, sizeof *difficulty);
    copy->whose = whose;
    copy->kit = ms_kit_ref(difficulty->kit);
    copy->wins_within = g_memdup2(difficulty->wins_within, difficulty->horizon * sizeof(int64_t));
    return copy;
}

MsRate ms_difficulty_rate(const MsDifficulty *difficulty)
{
    return ms_rate(difficulty->kit, difficulty->whose, difficulty->wins, difficulty->games);
}

MsRate ms_difficulty_rate_within(const MsDifficulty *difficulty, int moves)
{
    int64_t wins = moves > 0 ? difficulty->wins_within[moves - 1] : 0;
    return ms_rate(difficulty->kit, difficulty->whose, wins, difficulty->games);
}

MsRate ms_difficulty_seed_rate(const MsDifficulty *difficulty, int index)
{
    const MsSeedResult *seed = &difficulty->seeds[index];
    return ms_rate(difficulty->kit, difficulty->whose, seed->wins, seed->games);
}

const MsUnmetGoal *ms_difficulty_hardest_goal(const MsDifficulty *difficulty)
{
    const MsUnmetGoal *hardest = NULL;
    for (int i = 0; i < difficulty->goal_count; i++)
        if (difficulty->unmet[i].games > (hardest ? hardest->games : 0))
            hardest = &difficulty->unmet[i];
    return hardest;
}

void ms_difficulty_check_target(const MsDifficulty *difficulty, const MsLevel *level,
                                MsFindings *findings)
{
    ms_rate_check_target(ms_difficulty_rate(difficulty), level, findings);
}
