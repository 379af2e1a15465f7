/* Chooses a skill and a line, and tests them by cross-validation.
 *
 * The levels are shuffled, and dealt into ten folds. Each fold is forecast by a skill and a line
 * that were chosen on the other nine. To try a skill takes many games, so only the first levels,
 * the panel, choose it. The others are played once, at the skill that the whole panel chose:
 *
 *                  the panel        the others
 *     fold         0 1 2 … 9 0 1 …  … 8 9 0 1 2 3 4 5 6 7 8 9 …
 *     player:0     r r r r r r r r                                r: a rough measurement
 *     player:20    r r r r r r r r                                F: a full one
 *     player:30    F F F F F F F F
 *     player:40    F F F F F F F F  F F F F F F F F F F F F F F
 *     player:50    F F F F F F F F
 */
#include "analysis/calibrate/cross_validation.h"

#include <math.h>
#include <stdlib.h>

#include "core/random.h"

enum {
    FOLDS = 10,
    NO_FOLD = -1,
    MOST_ON_PANEL = 120,
    ENOUGH_ATTEMPTS = 100, /* levels with fewer join the panel last */
    ROUGH_STEP = 20,
    FINEST_STEP = 5,
    ROUGH_SHARE = 4, /* a rough measurement plays one game in so many */
    SHUFFLE_KEY = 0xF01D,
};

/* To be clearly better, a fit must save this share of the constant's error, and so many standard
 * errors of that saving. */
static const double least_saving = 0.1, least_standard_errors = 2.5;

/* The scan stops at a skill whose loss is so many times the best one's. */
static const double past_the_best = 1.3;

typedef enum {
    ROUGH,
    FULL,
    DEPTH_COUNT
} Depth;

/* A skill's wins on the first `count` levels of the order. */
typedef struct {
    int count;
    int64_t *wins;
} Played;

typedef struct {
    const MsTally *players;
    int count, panel;
    int *order; /* the number of the level at each place */
    int games[DEPTH_COUNT];
    Played played[DEPTH_COUNT][MS_MAX_SKILL + 1];
    MsPlayLevels play;
    gpointer data;
} Search;

static int compare_attempts(gconstpointer left, gconstpointer right, gpointer data)
{
    const MsTally *players = data;
    return (int)MIN(players[*(const int *)right].games, ENOUGH_ATTEMPTS) -
           (int)MIN(players[*(const int *)left].games, ENOUGH_ATTEMPTS);
}

/* Shuffled, since packs have a rhythm, such as a hard level in every tenth place. */
static int *order_levels(const MsTally *players, int count)
{
    int *order = g_new0(int, count);
    MsRandom random = {SHUFFLE_KEY};
    for (int i = 0; i < count; i++) {
        int other = ms_random_below(&random, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    g_qsort_with_data(order, count, sizeof *order, compare_attempts, (gpointer)players);
    return order;
}

static void play_first(Search *search, Depth depth, int skill, int count)
{
    Played *played = &search->played[depth][skill];
    if (played->count >= count)
        return;
    played->wins = g_renew(int64_t, played->wins, count);
    search->play(ms_bot_player(skill), search->games[depth], search->order + played->count,
                 count - played->count, played->wins + played->count, search->data);
    played->count = count;
}

static MsPoint point_at(const Search *search, Depth depth, int skill, int place)
{
    return (MsPoint){search->players[search->order[place]],
                     {search->played[depth][skill].wins[place], search->games[depth]}};
}

/* The points of the first `count` levels, but for those of one fold. */
static GArray *gather(Search *search, Depth depth, int skill, int count, int fold)
{
    play_first(search, depth, skill, count);
    GArray *points = g_array_new(FALSE, FALSE, sizeof(MsPoint));
    for (int place = 0; place < count; place++) {
        MsPoint point = point_at(search, depth, skill, place);
        if (place % FOLDS != fold)
            g_array_append_val(points, point);
    }
    return points;
}

static double loss_of(Search *search, Depth depth, int skill, int fold)
{
    g_autoptr(GArray) points = gather(search, depth, skill, search->panel, fold);
    return ms_fit_loss(&g_array_index(points, MsPoint, 0), (int)points->len);
}

static MsLine line_of(Search *search, int skill, int count, int fold)
{
    g_autoptr(GArray) points = gather(search, FULL, skill, count, fold);
    return ms_fit_line(&g_array_index(points, MsPoint, 0), (int)points->len);
}

/* A skill counts as better only if it gains more than one more parameter would by chance, as in
 * Akaike's criterion. Otherwise the search would wander through every skill where none fits. */
static bool improves(const Search *search, double loss, double best)
{
    return loss < best * exp(-2.0 / search->panel);
}

/* Tries the skills from the lowest up, since the high ones take longest to play. */
static int scan_skills(Search *search, int fold)
{
    int best = 0;
    double least = loss_of(search, ROUGH, best, fold), loss = least;
    for (int skill = ROUGH_STEP; skill <= MS_MAX_SKILL && loss <= least * past_the_best;
         skill += ROUGH_STEP) {
        loss = loss_of(search, ROUGH, skill, fold);
        if (improves(search, loss, least)) {
            best = skill;
            least = loss;
        }
    }
    return best;
}

/* Moves to a neighbouring skill for as long as that improves the fit. */
static int climb(Search *search, int skill, int step, int fold)
{
    while (skill + step >= 0 && skill + step <= MS_MAX_SKILL &&
           improves(search, loss_of(search, FULL, skill + step, fold),
                    loss_of(search, FULL, skill, fold)))
        skill += step;
    return skill;
}

static int choose_skill(Search *search, int fold)
{
    int skill = scan_skills(search, fold);
    for (int step = ROUGH_STEP / 2; step >= FINEST_STEP; step /= 2) {
        int lower = climb(search, skill, -step, fold);
        skill = lower != skill ? lower : climb(search, skill, step, fold);
    }
    return skill;
}

/* Gives each level of the fold a line that was fitted without it. A level on the panel helped to
 * choose `final_skill`, so it gets a skill that was chosen without its fold. The others can use
 * `final_skill`. */
static void hold_out(Search *search, int fold, int final_skill, MsHeldOut *held)
{
    int own_skill = choose_skill(search, fold);
    MsLine final_line = line_of(search, final_skill, search->count, fold);
    MsLine own_line =
        own_skill == final_skill ? final_line : line_of(search, own_skill, search->panel, fold);
    for (int place = fold; place < search->count; place += FOLDS) {
        bool on_panel = place < search->panel;
        held[place].point = point_at(search, FULL, on_panel ? own_skill : final_skill, place);
        held[place].line = on_panel ? own_line : final_line;
    }
}

/* The constant that forecasts a fold: the players' mean rate on the other levels. */
static double constant_for(const MsHeldOut *held, int count, int fold)
{
    double rates = 0, weights = 0;
    for (int place = 0; place < count; place++) {
        double weight = place % FOLDS != fold ? ms_fit_weight(held[place].point.players) : 0;
        rates += weight * ms_tally_rate(held[place].point.players);
        weights += weight;
    }
    return rates / weights;
}

/* Sums over the levels, each with its weight w and with s, what the fit saves of its error. */
typedef struct {
    double w, ww, wws, wwss;
} Savings;

static double standard_error(const Savings *sums, double mean, int count)
{
    double squares = sums->wwss - 2 * mean * sums->wws + mean * mean * sums->ww;
    return sqrt(fmax(squares, 0) * count / (count - 1)) / sums->w;
}

static void judge(MsTestedFit *tested, const MsHeldOut *held, const int *order)
{
    Savings sums = {0};
    for (int fold = 0; fold < MIN(FOLDS, tested->count); fold++) {
        double constant = constant_for(held, tested->count, fold);
        for (int place = fold; place < tested->count; place += FOLDS) {
            const MsPoint *point = &held[place].point;
            double forecast = ms_line_forecast(held[place].line, point->bot);
            double actual = ms_tally_rate(point->players), w = ms_fit_weight(point->players);
            double s = fabs(actual - constant) - fabs(actual - forecast);
            tested->forecasts[order[place]] = forecast;
            tested->error += w * fabs(actual - forecast);
            tested->constant_error += w * fabs(actual - constant);
            sums = (Savings){sums.w + w, sums.ww + w * w, sums.wws + w * w * s,
                             sums.wwss + w * w * s * s};
        }
    }
    tested->error /= sums.w;
    tested->constant_error /= sums.w;

    double saving = tested->constant_error - tested->error;
    bool is_clear = tested->calibration.slope > 0 &&
                    saving > least_saving * tested->constant_error &&
                    saving > least_standard_errors * standard_error(&sums, saving, tested->count);
    if (tested->count >= MS_FEWEST_FIT_LEVELS)
        tested->verdict = is_clear ? MS_FIT_ACCEPTED : MS_FIT_NOT_BETTER;
}

static int stored(double number)
{
    return (int)lround(
        CLAMP(number * MS_CALIBRATION_ONE, -MS_CALIBRATION_MOST, MS_CALIBRATION_MOST));
}

static void search_clear(Search *search)
{
    for (int depth = 0; depth < DEPTH_COUNT; depth++)
        for (int skill = 0; skill <= MS_MAX_SKILL; skill++)
            g_free(search->played[depth][skill].wins);
    g_free(search->order);
}

MsTestedFit ms_cross_validate(const MsTally *players, int count, int games, MsPlayLevels play,
                              gpointer data)
{
    MsTestedFit tested = {MS_FIT_TOO_FEW_LEVELS, .count = count};
    if (count < 2)
        return tested;
    Search search = {
        .players = players,
        .count = count,
        .panel = MIN(count, MOST_ON_PANEL),
        .order = order_levels(players, count),
        .games = {[ROUGH] = MAX(games / ROUGH_SHARE, 1), [FULL] = games},
        .play = play,
        .data = data,
    };
    int skill = choose_skill(&search, NO_FOLD);
    MsLine line = line_of(&search, skill, count, NO_FOLD);
    g_autofree MsHeldOut *held = g_new0(MsHeldOut, count);
    for (int fold = 0; fold < MIN(FOLDS, count); fold++)
        hold_out(&search, fold, skill, held);

    tested.calibration = (MsCalibration){ms_bot_player(skill), stored(line.slope),
                                         stored(line.offset), stored(ms_fit_spread(held, count))};
    tested.forecasts = g_new(double, count);
    judge(&tested, held, search.order);
    search_clear(&search);
    return tested;
}

void ms_tested_fit_clear(MsTestedFit *tested)
{
    g_free(tested->forecasts);
}
