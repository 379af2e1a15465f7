/* Puts a diagnosis into words. A title stands apart from any count, so that it needs no plural. */
#include "core/text.h"
#include "explain/diagnosis.h"

enum {
    FEWEST_LOSSES = 10, /* to draw any lesson from */
    MOST_GOALS_TOLD = 2,
    MOST_CELLS_TOLD = 6,
    LEAST_LUCK = 2,          /* percent */
    LEAST_SKILL = 20,        /* points between random play and the expert */
    LEAST_SEED_GAP = 10,     /* points between the hardest seed and the easiest */
    MOST_SEEDS_COMPARED = 8, /* with more, each has so few games that chance makes such a gap */
};

/* Shares of the losses, below which a cause or a cell is not worth a designer's time. */
static const double minor_cause = 0.05, minor_goal = 0.2, minor_cell = 0.15;
/* A cell is named with the worst one if it is left at least this share as often. */
static const double as_bad = 0.75;

static void say(GStrvBuilder *sentences, const char *format, ...) G_GNUC_PRINTF(2, 3);

static void say(GStrvBuilder *sentences, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_strv_builder_add(sentences, sentence);
}

static double share_of_losses(const MsDiagnosis *diagnosis, int64_t games)
{
    return ms_ratio(games, diagnosis->losses.count);
}

static int percent_of_losses(const MsDiagnosis *diagnosis, int64_t games)
{
    return ms_percent(share_of_losses(diagnosis, games));
}

static const char *title_of(const MsDiagnosis *diagnosis, MsThing thing)
{
    return ms_thing_title(diagnosis->level->kit, thing);
}

static char *describe_target(const MsDiagnosis *diagnosis)
{
    const MsLevel *level = diagnosis->level;
    int low = level->target_low, high = level->target_high;
    if (!diagnosis->has_target)
        return g_strdup(level->has_target ? _("The target is for another bot.") : NULL);
    int percent = ms_percent(ms_difficulty_rate(diagnosis->difficulty).value);
    if (diagnosis->course == MS_COURSE_HOLD)
        return g_strdup_printf(percent >= low && percent <= high
                                   ? _("That meets the target of %d–%d%%.")
                                   : _("That is close enough to the target of %d–%d%%."),
                               low, high);
    g_autofree char *reach =
        ms_describe_out_of_reach(level->kit, diagnosis->difficulty->whose, ms_target_rates(level));
    if (reach)
        return g_strdup_printf(_("The target of %d–%d%% is out of reach: %s."), low, high, reach);
    return g_strdup_printf(diagnosis->course == MS_COURSE_EASIER
                               ? _("That is too hard for the target of %d–%d%%.")
                               : _("That is too easy for the target of %d–%d%%."),
                           low, high);
}

static void tell_rate(GStrvBuilder *sentences, const MsDiagnosis *diagnosis)
{
    MsRate rate = ms_difficulty_rate(diagnosis->difficulty);
    MsBotName bot = ms_bot_name(rate.played_by);
    int value = ms_percent(rate.value);
    int low = ms_percent(rate.interval.low), high = ms_percent(rate.interval.high);
    g_autofree char *wins =
        ms_rate_is_forecast(rate)
            ? g_strdup_printf(_("Players are forecast to win %d%% (%d–%d%%)."), value, low, high)
            /* Translators: %s is a bot as files name it: "casual", "player:40". */
            : g_strdup_printf(_("The %s bot wins %d%% (%d–%d%%)."), bot.text, value, low, high);
    g_autofree char *target = describe_target(diagnosis);
    say(sentences, "%s%s%s", wins, target ? " " : "", target ? target : "");
    if (ms_rate_is_forecast(rate))
        say(sentences, _("That rests on the %s bot, which wins %d%%. The games below are its own."),
            bot.text, ms_percent(ms_ratio(rate.wins, rate.games)));
    if (diagnosis->refutation)
        say(sentences, _("Nobody can win it: %s."), diagnosis->refutation);
}

static void tell_early_ends(GStrvBuilder *sentences, const MsDiagnosis *diagnosis)
{
    MsLossGroup ended = diagnosis->losses.ended, stuck = diagnosis->losses.stuck;
    if (share_of_losses(diagnosis, ended.games) >= minor_cause)
        say(sentences, _("“%s” ends %d%% of the lost games, typically at move %d."),
            title_of(diagnosis, diagnosis->losses.ender), percent_of_losses(diagnosis, ended.games),
            ended.typical);
    if (share_of_losses(diagnosis, stuck.games) >= minor_cause)
        say(sentences,
            diagnosis->level->mode == MS_MODE_FALLING
                ? _("The well fills up in %d%% of the lost games, typically at piece %d.")
                : _("No legal move is left in %d%% of the lost games, typically after move %d."),
            percent_of_losses(diagnosis, stuck.games), stuck.typical);
}

static int compare_unmet(const void *a, const void *b)
{
    const MsGoalFate *one = a, *other = b;
    return one->unmet.games != other->unmet.games ? other->unmet.games - one->unmet.games
                                                  : (int)one->thing - (int)other->thing;
}

static void tell_goals(GStrvBuilder *sentences, const MsDiagnosis *diagnosis)
{
    int count = diagnosis->losses.goal_count;
    MsGoalFate goals[MS_MAX_GOALS];
    memcpy(goals, diagnosis->losses.goals, sizeof goals);
    qsort(goals, (size_t)count, sizeof *goals, compare_unmet);
    for (int i = 0; i < MIN(count, MOST_GOALS_TOLD); i++) {
        const char *title = title_of(diagnosis, goals[i].thing);
        MsLossGroup unmet = goals[i].unmet;
        bool minor = i > 0 && share_of_losses(diagnosis, unmet.games) < minor_goal;
        if (minor && goals[i].thing == diagnosis->losses.ender)
            continue;
        if (minor)
            say(sentences, _("The goal “%s” is seldom the trouble."), title);
        else if (unmet.games == diagnosis->losses.count)
            say(sentences, _("Every lost game falls short of the goal “%s”, typically by %d."),
                title, unmet.typical);
        else
            say(sentences,
                _("%d%% of the lost games fall short of the goal “%s”, typically by %d."),
                percent_of_losses(diagnosis, unmet.games), title, unmet.typical);
    }
}

static void tell_near_misses(GStrvBuilder *sentences, const MsDiagnosis *diagnosis)
{
    int64_t near = diagnosis->difficulty->near_misses;
    if (share_of_losses(diagnosis, near) < minor_cause)
        return;
    const MsLevel *level = diagnosis->level;
    int percent = percent_of_losses(diagnosis, near);
    if (level->moves == 0)
        say(sentences,
            level->mode == MS_MODE_FALLING
                ? _("Time for two more pieces would win %d%% of the lost games.")
                : _("Time for two more moves would win %d%% of the lost games."),
            percent);
    else
        say(sentences,
            level->mode == MS_MODE_FALLING ? _("Two more pieces would win %d%% of the lost games.")
                                           : _("Two more moves would win %d%% of the lost games."),
            percent);
}

static MsCellFate fate_of(const MsDiagnosis *diagnosis, MsCell cell)
{
    return diagnosis->losses.cells[cell.y][cell.x];
}

static MsCellFate find_worst_cell(const MsDiagnosis *diagnosis)
{
    MsCellFate worst = {0};
    MS_FOR_EACH_CELL (cell, &diagnosis->level->board)
        worst = fate_of(diagnosis, cell).left > worst.left ? fate_of(diagnosis, cell) : worst;
    return worst;
}

/* The cells that are about as bad as the worst, without so many that they cannot be named. Cells
 * that are equally bad stay together. `fewest` gets the losses that left the best of them. */
static MsCellSet find_bad_cells(const MsDiagnosis *diagnosis, MsCellFate worst, int *fewest)
{
    MsCellSet bad = {0};
    for (int least = worst.left; least >= as_bad * worst.left; least--) {
        MsCellSet more = bad;
        MS_FOR_EACH_CELL (cell, &diagnosis->level->board)
            if (fate_of(diagnosis, cell).left == least &&
                fate_of(diagnosis, cell).thing == worst.thing)
                ms_cell_set_add(&more, cell);
        if (least < worst.left && ms_cell_set_count(&more) > MOST_CELLS_TOLD)
            break;
        *fewest = ms_cell_set_count(&more) > ms_cell_set_count(&bad) ? least : *fewest;
        bad = more;
    }
    return bad;
}

static void tell_cells(GStrvBuilder *sentences, const MsDiagnosis *diagnosis)
{
    MsCellFate worst = find_worst_cell(diagnosis);
    /* The pieces that a player has stacked up are nothing that a designer could edit. */
    if (worst.left == 0 ||
        !ms_thing_has(diagnosis->level->kit, worst.thing, MS_TRAIT_PAINTED | MS_TRAIT_OBSTACLE))
        return;
    if (share_of_losses(diagnosis, worst.left) < minor_cell) {
        say(sentences, "%s", _("What is left lies scattered: no one cell is to blame."));
        return;
    }
    int fewest = 0;
    MsCellSet bad = find_bad_cells(diagnosis, worst, &fewest);
    g_autofree char *cells = ms_cell_set_describe(&bad);
    int low = percent_of_losses(diagnosis, fewest), high = percent_of_losses(diagnosis, worst.left);
    g_autofree char *share =
        low == high ? g_strdup_printf(_("%d%%"), low) : g_strdup_printf(_("%d–%d%%"), low, high);
    say(sentences,
        /* Translators: a thing, a list of cells, and a share such as "40–55%". */
        worst.thing == MS_THING_CARPET ? _("“%s” has not reached %s in %s of the lost games.")
                                       : _("“%s” is still on %s in %s of the lost games."),
        title_of(diagnosis, worst.thing), cells, share);
}

static void tell_spare(GStrvBuilder *sentences, const MsDiagnosis *diagnosis)
{
    const MsDifficulty *difficulty = diagnosis->difficulty;
    double spare = ms_ratio(difficulty->moves_left, difficulty->wins);
    if (diagnosis->level->moves == 0)
        say(sentences, _("Next to no game is lost, and a win leaves %d%% of the time to spare."),
            ms_percent(spare / difficulty->limit));
    else
        say(sentences,
            diagnosis->level->mode == MS_MODE_FALLING
                ? _("Next to no game is lost, and a win leaves %.1f of the %d pieces to spare.")
                : _("Next to no game is lost, and a win leaves %.1f of the %d moves to spare."),
            spare, difficulty->limit);
}

static void tell_slowest_goal(GStrvBuilder *sentences, const MsDiagnosis *diagnosis)
{
    const MsDifficulty *difficulty = diagnosis->difficulty;
    const MsGoalFate *last = diagnosis->losses.goals;
    for (int slot = 1; slot < diagnosis->losses.goal_count; slot++)
        if (diagnosis->losses.goals[slot].met_last > last->met_last)
            last = &diagnosis->losses.goals[slot];
    if (diagnosis->losses.goal_count > 1)
        say(sentences, _("The goal “%s” takes longest: it is met last in %d%% of the wins."),
            title_of(diagnosis, last->thing),
            ms_percent(ms_ratio(last->met_last, difficulty->wins)));
}

/* Where the seeds hardly ever differ in their result, that goes without saying. */
static void tell_no_luck(GStrvBuilder *sentences, const MsDiagnosis *diagnosis)
{
    if (!ms_diagnosis_is_hopeless(diagnosis) && !ms_diagnosis_is_walkover(diagnosis))
        say(sentences, "%s",
            diagnosis->level->seed_count == 1
                ? _("Every play has the same seed. Even with fresh ones, luck of the seed would "
                    "play next to no part.")
                : _("Luck of the seed plays next to no part."));
}

static void tell_luck(GStrvBuilder *sentences, const MsDiagnosis *diagnosis)
{
    const MsLuck *luck = &diagnosis->luck;
    int share = (int)(100 * luck->share + 0.5);
    int low = ms_percent(luck->seed_rates.low), high = ms_percent(luck->seed_rates.high);
    int seeds = diagnosis->level->seed_count;
    bool has_gap = !luck->sampled && seeds <= MOST_SEEDS_COMPARED && high - low >= LEAST_SEED_GAP;
    if (share < LEAST_LUCK && !has_gap)
        tell_no_luck(sentences, diagnosis);
    else if (seeds == 1)
        say(sentences,
            _("Every play has the same seed. With fresh ones, luck of the seed would decide %d%% "
              "of the outcome, and most would give %d–%d%%."),
            share, low, high);
    else if (luck->sampled)
        say(sentences, _("Luck of the seed decides %d%% of the outcome. Most seeds give %d–%d%%."),
            share, low, high);
    else
        say(sentences,
            _("Luck of the seed decides %d%% of the outcome. Seed %lu gives %d%%, and seed %lu "
              "gives %d%%."),
            MAX(share, 1), (unsigned long)luck->worst_seed, low, (unsigned long)luck->best_seed,
            high);
}

static void tell_skill(GStrvBuilder *sentences, const MsDiagnosis *diagnosis)
{
    int random = ms_percent(diagnosis->luck.random_rate);
    int expert = ms_percent(diagnosis->luck.expert_rate);
    if (expert == 0 && random == 0)
        say(sentences, "%s", _("Even the expert bot wins none of its games."));
    else if (expert - random >= LEAST_SKILL)
        say(sentences, _("Skill counts: random play wins %d%%, and the expert bot %d%%."), random,
            expert);
    else if (expert > 2 * random) /* a few points, but many times as often */
        say(sentences, _("Even the expert bot wins only %d%%, and random play %d%%."), expert,
            random);
    else
        say(sentences,
            _("Skill counts for little: random play wins %d%%, and the expert bot %d%%."), random,
            expert);
}

GStrv ms_diagnosis_sentences(const MsDiagnosis *diagnosis)
{
    g_autoptr(GStrvBuilder) sentences = g_strv_builder_new();
    tell_rate(sentences, diagnosis);
    if (diagnosis->losses.count >= FEWEST_LOSSES) {
        tell_early_ends(sentences, diagnosis);
        tell_goals(sentences, diagnosis);
        tell_cells(sentences, diagnosis);
        tell_near_misses(sentences, diagnosis);
    } else if (diagnosis->difficulty->wins > 0) {
        tell_spare(sentences, diagnosis);
        tell_slowest_goal(sentences, diagnosis);
    }
    tell_luck(sentences, diagnosis);
    tell_skill(sentences, diagnosis);
    return g_strv_builder_end(sentences);
}

static const char *describe_course(const MsDiagnosis *diagnosis)
{
    if (diagnosis->course == MS_COURSE_HOLD)
        return _("Edits either way, the nearest to the target first.");
    if (diagnosis->has_target)
        return _("Edits towards the target, the nearest first.");
    return diagnosis->course == MS_COURSE_EASIER
               ? _("Edits that make it easier, the strongest first.")
               : _("Edits that make it harder, the strongest first.");
}

char *ms_diagnosis_heading(const MsDiagnosis *diagnosis)
{
    const char *fallback =
        ms_diagnosis_is_hopeless(diagnosis)
            ? _("Those that do not move the win rate are ranked by progress on the goals.")
        : ms_diagnosis_is_walkover(diagnosis)
            ? _("Those that do not move the win rate are ranked by the moves left to spare.")
            : NULL;
    if (ms_rate_is_forecast(ms_difficulty_rate(diagnosis->difficulty)))
        return g_strjoin(" ", describe_course(diagnosis),
                         _("Their win rates are the players’ forecast."), fallback, NULL);
    return g_strjoin(" ", describe_course(diagnosis), fallback, NULL);
}
