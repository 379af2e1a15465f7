/* Keeps a log of each game as it is played, and sums the logs up afterwards. */
#include "explain/losses.h"

#include <math.h>

#include "analysis/deals.h"

/* Each game writes only to its own, so threads share nothing. */
typedef struct {
    GArray *moves; /* of MsMove; NULL for a game that could not be dealt */
    uint32_t seed;
    bool lost, stuck;
    MsThing lost_to;
    uint64_t open_goals; /* a bit for each slot, as they stood before the last move */
    int32_t left[MS_MAX_GOALS];
    MsCellSet cleared;
    uint16_t first_cleared[MS_MAX_HEIGHT][MS_MAX_WIDTH]; /* moves, from 1 */
    uint16_t standing[MS_MAX_HEIGHT][MS_MAX_WIDTH];      /* things */
} GameLog;

typedef struct {
    const MsRules *rules;
    bool goals_on_board;
    int count;
    GameLog *logs;
} Logbook;

_Static_assert(MS_MAX_GOALS <= 64, "open_goals needs a bit for each goal");

static void note_first_clears(GameLog *log, const MsCellSet *cleared, int move)
{
    for (int band = 0; band < MS_LENGTH(cleared->bands); band++)
        for (int x = 0; x < MS_MAX_WIDTH; x++) {
            unsigned fresh = cleared->bands[band][x] & ~log->cleared.bands[band][x];
            log->cleared.bands[band][x] |= (uint16_t)fresh;
            for (; fresh; fresh &= fresh - 1)
                log->first_cleared[16 * band + 15 - __builtin_ctz(fresh)][x] = (uint16_t)move;
        }
}

static void note_move(int game, MsMove move, const MsOutcome *outcome, const MsPosition *after,
                      gpointer data)
{
    GameLog *log = &((Logbook *)data)->logs[game];
    const MsState *state = &after->state;
    if (!log->moves) {
        log->moves = g_array_new(FALSE, FALSE, sizeof move);
        log->open_goals = UINT64_MAX;
    }
    g_array_append_val(log->moves, move);
    note_first_clears(log, &outcome->cleared_cells, state->moves_played);
    if (!ms_position_is_playing(after))
        return;
    log->open_goals = 0;
    for (int slot = 0; slot < state->rules->goal_count; slot++)
        log->open_goals |= (uint64_t)(state->left[slot] > 0) << slot;
}

static bool is_in_the_way(const MsKit *kit, MsThing thing)
{
    bool is_brick =
        thing == MS_THING_BRICK || (thing >= MS_THING_SHAPE_I && thing <= MS_THING_SHAPE_L);
    return is_brick || (ms_thing_has(kit, thing, MS_TRAIT_OBSTACLE) &&
                        !ms_thing_has(kit, thing, MS_TRAIT_ENDLESS));
}

static bool lies_on_board(const MsKit *kit, MsThing goal)
{
    return ms_thing_has(kit, goal, MS_TRAIT_GOAL_ALL | MS_TRAIT_OBSTACLE);
}

/* The topmost thing that MsCellFate counts as left on this cell. Carpet works the other way round:
 * it counts on the open cells that still lack it. */
static MsThing find_standing(const Logbook *book, const MsState *state, const MsBoard *board,
                             MsCell cell)
{
    const MsKit *kit = book->rules->kit;
    for (int i = 0; i < MS_OBSTACLE_LAYER_COUNT; i++) {
        MsThing thing = ms_board_thing(board, ms_obstacle_layers[i], cell);
        if (!thing || thing == MS_THING_CARPET)
            continue;
        bool wanted = lies_on_board(kit, thing) && ms_state_left(state, thing) > 0;
        if (wanted || thing == state->lost_to ||
            (!book->goals_on_board && is_in_the_way(kit, thing)))
            return thing;
    }
    bool bare = ms_board_is_open(board, cell) &&
                ms_board_thing(board, MS_LAYER_FLOOR, cell) != MS_THING_CARPET;
    return bare && ms_state_left(state, MS_THING_CARPET) > 0 ? MS_THING_CARPET : MS_THING_NONE;
}

static void note_end(int game, uint32_t seed, const MsPosition *end, gpointer data)
{
    const Logbook *book = data;
    GameLog *log = &book->logs[game];
    const MsState *state = &end->state;
    log->seed = seed;
    log->lost = log->moves && state->status != MS_STATUS_WON;
    if (!log->lost)
        return;
    log->lost_to = state->lost_to;
    log->stuck = state->status == MS_STATUS_STUCK && !state->lost_to;
    memcpy(log->left, state->left, sizeof log->left);
    MsBoard board;
    ms_position_view(end, &board);
    MS_FOR_EACH_CELL (cell, &board)
        log->standing[cell.y][cell.x] = (uint16_t)find_standing(book, state, &board, cell);
}

static int compare_numbers(gconstpointer a, gconstpointer b)
{
    int one = *(const int *)a, other = *(const int *)b;
    return (one > other) - (one < other);
}

static GArray *new_numbers(void)
{
    return g_array_new(FALSE, FALSE, sizeof(int));
}

static void add_number(GArray *numbers, int number)
{
    g_array_append_val(numbers, number);
}

static MsLossGroup group_of(GArray *numbers)
{
    g_array_sort(numbers, compare_numbers);
    int count = (int)numbers->len;
    return (MsLossGroup){count, count > 0 ? g_array_index(numbers, int, count / 2) : 0};
}

/* Counts things, and knows which is ahead. */
typedef struct {
    int counts[MS_THING_LIMIT];
    MsThing leader;
} Poll;

static void vote(Poll *poll, MsThing thing)
{
    if (++poll->counts[thing] > poll->counts[poll->leader])
        poll->leader = thing;
}

static void sum_up_endings(MsLosses *losses, const Logbook *book)
{
    g_autoptr(GArray) stuck = new_numbers();
    g_autoptr(GArray) ended = new_numbers();
    Poll enders = {0};
    for (const GameLog *log = book->logs; log < book->logs + book->count; log++) {
        losses->count += log->lost;
        if (log->stuck || log->lost_to)
            add_number(log->stuck ? stuck : ended, (int)log->moves->len);
        if (log->lost_to)
            vote(&enders, log->lost_to);
    }
    losses->stuck = group_of(stuck);
    losses->ended = group_of(ended);
    losses->ender = enders.leader;
}

static MsGoalFate sum_up_goal(const Logbook *book, int slot)
{
    MsGoalFate fate = {.thing = book->rules->goals[slot], .wanted = book->rules->wanted[slot]};
    g_autoptr(GArray) shortfalls = new_numbers();
    for (const GameLog *log = book->logs; log < book->logs + book->count; log++) {
        if (log->left[slot] > 0)
            add_number(shortfalls, log->left[slot]);
        fate.met_last += !log->lost && log->open_goals >> slot & 1;
    }
    fate.unmet = group_of(shortfalls);
    return fate;
}

static MsCellFate sum_up_cell(const Logbook *book, MsCell cell)
{
    MsCellFate fate = {0};
    Poll things = {0};
    int limit = ms_rules_paced_moves(book->rules);
    g_autofree int *first_clears = g_new0(int, limit + 1);
    for (const GameLog *log = book->logs; log < book->logs + book->count; log++) {
        MsThing standing = log->standing[cell.y][cell.x];
        if (standing)
            vote(&things, standing);
        fate.left += standing != MS_THING_NONE;
        first_clears[log->first_cleared[cell.y][cell.x]]++;
    }
    fate.thing = things.leader;
    for (int move = 1, games = 0; move <= limit && fate.first_cleared == 0; move++) {
        games += first_clears[move];
        fate.first_cleared = 2 * games >= book->count ? move : 0;
    }
    return fate;
}

/* How unlike the other losses a game is: in how it ended, what it left of the goals, and where.
 * Each of the three counts about 1 where it is far off. */
static double oddness(const MsLosses *losses, const Logbook *book, const GameLog *log)
{
    int alike = log->stuck     ? losses->stuck.games
                : log->lost_to ? losses->ended.games
                               : losses->count - losses->stuck.games - losses->ended.games;
    double odd = 1 - ms_ratio(alike, losses->count);
    for (int slot = 0; slot < losses->goal_count; slot++) {
        MsLossGroup unmet = losses->goals[slot].unmet;
        int usual = 2 * unmet.games >= losses->count ? unmet.typical : 0;
        odd += ms_ratio(ABS(log->left[slot] - usual), MAX(unmet.typical, 1));
    }
    double misplaced = 0, all = 1;
    MS_FOR_EACH_CELL (cell, book->rules) {
        double share = ms_ratio(losses->cells[cell.y][cell.x].left, losses->count);
        misplaced += fabs((log->standing[cell.y][cell.x] != MS_THING_NONE) - share);
        all += share;
    }
    return odd + misplaced / all;
}

static const GameLog *find_typical(const MsLosses *losses, const Logbook *book)
{
    const GameLog *typical = NULL;
    double least = INFINITY;
    for (const GameLog *log = book->logs; log < book->logs + book->count; log++) {
        double odd = log->lost ? oddness(losses, book, log) : INFINITY;
        typical = odd < least ? log : typical;
        least = MIN(least, odd);
    }
    return typical;
}

static GStrv spell_game(const MsRules *rules, const GameLog *log)
{
    MsPosition game;
    ms_position_start(&game, rules, log->seed, NULL);
    bool writes_waits = rules->seconds > 0 && !rules->mode->pull;
    g_autofree char *wait = g_strdup_printf("wait:%d", MS_PACE_MILLISECONDS);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    for (guint i = 0; ms_position_is_playing(&game); i++) {
        if (writes_waits)
            g_strv_builder_add(words, wait);
        if (!ms_position_keep_pace(&game) || i == log->moves->len)
            break;
        char word[MS_MAX_WORD];
        MsOutcome outcome;
        rules->mode->print(&game.state, g_array_index(log->moves, MsMove, i), word);
        rules->mode->play(&game.state, g_array_index(log->moves, MsMove, i), &outcome);
        g_strv_builder_add(words, word);
    }
    return g_strv_builder_end(words);
}

static void sum_up(MsLosses *losses, const Logbook *book)
{
    sum_up_endings(losses, book);
    losses->goal_count = book->rules->goal_count;
    for (int slot = 0; slot < losses->goal_count; slot++)
        losses->goals[slot] = sum_up_goal(book, slot);
    MS_FOR_EACH_CELL (cell, book->rules)
        losses->cells[cell.y][cell.x] = sum_up_cell(book, cell);

    const GameLog *typical = find_typical(losses, book);
    if (typical) {
        losses->typical_seed = typical->seed;
        losses->typical_words = spell_game(book->rules, typical);
    }
}

MsDifficulty *ms_measure_losses(const MsLevel *level, const MsDifficultyOptions *options,
                                MsLosses *losses, MsFindings *findings)
{
    *losses = (MsLosses){0};
    g_auto(MsDeals) deals;
    if (!ms_deals_init(&deals, level, NULL, findings))
        return NULL;
    Logbook book = {
        .rules = deals.rules, .count = options->games, .logs = g_new0(GameLog, options->games)};
    for (int slot = 0; slot < deals.rules->goal_count; slot++)
        book.goals_on_board |= lies_on_board(level->kit, deals.rules->goals[slot]);

    MsDifficultyOptions watched = *options;
    watched.watcher = &(MsWatcher){note_move, note_end, &book};
    MsDifficulty *difficulty = ms_measure(level, &watched, findings);
    if (difficulty)
        sum_up(losses, &book);
    for (int game = 0; game < book.count; game++)
        g_clear_pointer(&book.logs[game].moves, g_array_unref);
    g_free(book.logs);
    return difficulty;
}

void ms_losses_clear(MsLosses *losses)
{
    g_clear_pointer(&losses->typical_words, g_strfreev);
}
