/* The JSON of analyze. */
#include "output/figures.h"
#include "output/json.h"
#include "output/writers.h"

static void append_number(cJSON *array, double number)
{
    cJSON_AddItemToArray(array, cJSON_CreateNumber(number));
}

static void add_moves(cJSON *bot, const MsDifficulty *difficulty)
{
    cJSON_AddNumberToObject(bot, "moveLimit", difficulty->limit);
    cJSON *curve = cJSON_AddArrayToObject(bot, "winRateByMoves");
    for (int moves = 1; moves <= difficulty->horizon; moves++)
        append_number(curve, rate_within(difficulty, moves));
    cJSON_AddNumberToObject(bot, "movesPlayed", (double)difficulty->moves_played);

    cJSON *means = cJSON_AddObjectToObject(bot, "perMove");
    cJSON_AddNumberToObject(means, "legalMoves",
                            per_move(difficulty, difficulty->over_moves.legal_moves));
    cJSON_AddNumberToObject(means, "steps", per_move(difficulty, difficulty->over_moves.steps));
    cJSON_AddNumberToObject(means, "cleared", per_move(difficulty, difficulty->over_moves.cleared));
    cJSON_AddNumberToObject(means, "shuffles",
                            per_move(difficulty, difficulty->over_moves.shuffles));
}

static void add_games(cJSON *bot, const MsDifficulty *difficulty)
{
    json_add_number_if(bot, "meanAttempts", has_attempts(difficulty), mean_attempts(difficulty));
    json_add_number_if(bot, "meanMovesLeft", difficulty->wins > 0, mean_moves_left(difficulty));
    cJSON_AddNumberToObject(bot, "nearMisses", (double)difficulty->near_misses);
    cJSON_AddNumberToObject(bot, "shufflesPerGame", per_game(difficulty, difficulty->shuffles));
    cJSON *shares = cJSON_AddArrayToObject(bot, "starShares");
    for (int stars = 0; stars <= MS_MAX_STARS; stars++)
        append_number(shares, per_game(difficulty, difficulty->stars[stars]));
}

static cJSON *new_winning_scores(const MsDifficulty *difficulty)
{
    if (difficulty->wins == 0)
        return cJSON_CreateNull();
    cJSON *scores = cJSON_CreateObject();
    for (int i = 0; i < SCORE_PERCENTILES; i++) {
        g_autofree char *key = g_strdup_printf("p%d", score_percent(i));
        int64_t score = ms_histogram_percentile(&difficulty->winning_scores, score_percent(i));
        cJSON_AddNumberToObject(scores, key, (double)score);
    }
    return scores;
}

static void add_unmet_goals(cJSON *goals, const MsDifficulty *difficulty)
{
    for (int i = 0; i < difficulty->goal_count; i++) {
        if (difficulty->unmet[i].games == 0)
            continue;
        cJSON *goal = cJSON_AddObjectToObject(goals, goal_name(difficulty, &difficulty->unmet[i]));
        cJSON_AddNumberToObject(goal, "games", (double)difficulty->unmet[i].games);
        cJSON_AddNumberToObject(goal, "meanLeft", mean_shortfall(&difficulty->unmet[i]));
    }
}

static void add_seeds(cJSON *seeds, const MsDifficulty *difficulty)
{
    for (int i = 0; i < difficulty->seed_count; i++) {
        cJSON *seed = json_append_object(seeds);
        cJSON_AddNumberToObject(seed, "seed", difficulty->seeds[i].seed);
        json_add_rate(seed, ms_difficulty_seed_rate(difficulty, i));
    }
}

static void add_clears(cJSON *rows, const MsDifficulty *difficulty, const MsBoard *board)
{
    for (int y = 0; y < board->height; y++) {
        cJSON *row = json_append_array(rows);
        for (int x = 0; x < board->width; x++)
            append_number(row, per_game(difficulty, difficulty->clears[y][x]));
    }
}

static cJSON *new_baseline(const Comparison *comparison)
{
    if (comparison->rate.games == 0)
        return cJSON_CreateNull();
    cJSON *baseline = cJSON_CreateObject();
    json_add_rate(baseline, comparison->rate);
    cJSON_AddBoolToObject(baseline, "changed", comparison->changed);
    return baseline;
}

static void print_analysis(Run *run, const Result *result)
{
    cJSON *level = json_new_level(run, result);
    cJSON *bots = cJSON_AddArrayToObject(level, "bots");
    for (int i = 0; i < result->bot_count; i++) {
        const MsDifficulty *difficulty = result->difficulties[i];
        cJSON *bot = json_append_object(bots);
        json_add_bot(bot, ms_difficulty_rate(difficulty));
        json_add_rate(bot, ms_difficulty_rate(difficulty));
        if (run->arguments->baseline)
            cJSON_AddItemToObject(bot, "baseline", new_baseline(&result->comparisons[i]));
        add_games(bot, difficulty);
        cJSON_AddItemToObject(bot, "winningScores", new_winning_scores(difficulty));
        add_unmet_goals(cJSON_AddObjectToObject(bot, "unmetGoals"), difficulty);
        add_seeds(cJSON_AddArrayToObject(bot, "seeds"), difficulty);
        add_moves(bot, difficulty);
        add_clears(cJSON_AddArrayToObject(bot, "clearsPerGame"), difficulty, &result->level->board);
    }
    json_print_in_pack(run, level);
}

const Writer analyze_json = {
    .begin = json_begin_pack, .level = print_analysis, .end = json_end_pack};
