/* Draws sketch after sketch until one can be finished.
 *
 * Drawing is cheap, an audition takes a few hundred games, and tuning takes thousands. So each has
 * an allowance of its own, and what an audition shows steers the next sketch of the same model. */
#include "generate/generate.h"

#include "core/text.h"
#include "generate/balance.h"

enum {
    MOST_MODELS = 16,
    SKETCHES_FOR_A_MODEL = 40,
    AUDITIONS_FOR_A_MODEL = 10,
    SEEDS_FOR_A_SKETCH = 4,
    MOST_TUNINGS = 16,
};

typedef struct {
    const MsStyle *style;
    const MsWish *wish;
    MsRandom random;
    int tunings;
    int spoilt[MS_SHORTFALL_COUNT];
    MsCandidate result;
} Search;

static bool is_over(const Search *search)
{
    return search->result.level || search->tunings >= MOST_TUNINGS ||
           g_cancellable_is_cancelled(search->wish->cancellable);
}

static MsThing featured_in(const MsModel *model, const MsWish *wish)
{
    return wish->featured ? ms_family_find_thing(model->family, wish->featured) : MS_THING_NONE;
}

typedef struct {
    const MsModel *model;
    uint64_t lot;
} Entry;

static int compare_lots(gconstpointer a, gconstpointer b)
{
    uint64_t one = ((const Entry *)a)->lot, other = ((const Entry *)b)->lot;
    return (one > other) - (one < other);
}

/* Whether the model has the featured thing, or one that the start has. */
static bool is_apt(const MsModel *model, const MsWish *wish)
{
    for (guint i = 0; i < model->roles->len; i++) {
        MsThing thing = ms_model_role(model, i)->thing;
        if (thing == featured_in(model, wish) ||
            (wish->start && thing != MS_THING_DEALT && ms_board_count(&wish->start->board, thing)))
            return true;
    }
    return false;
}

/* The levels that the wish can follow, shuffled by its seed. Candidates take them in turn, so a run
 * shows as much of the pack as it can. */
static GArray *shuffle_models(const MsStyle *style, const MsWish *wish, bool only_apt)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    const MsFamily *welcoming = NULL;
    for (guint i = 0; i < style->families->len && wish->start; i++)
        if (ms_family_takes(style->families->pdata[i], wish->start))
            welcoming = style->families->pdata[i];
    for (guint i = 0; i < style->models->len; i++) {
        const MsModel *model = style->models->pdata[i];
        Entry entry = {model, ms_random_branch(wish->seed, i).counter};
        if ((!wish->featured || featured_in(model, wish)) &&
            (!wish->start || model->family == welcoming) && (!only_apt || is_apt(model, wish)))
            g_array_append_val(entries, entry);
    }
    g_array_sort(entries, compare_lots);
    return entries;
}

static bool is_new(const Search *search, const MsLevel *level)
{
    MsLikeness likeness = ms_likeness_of(level);
    const GArray *others = search->wish->others;
    for (guint i = 0; others && i < others->len; i++)
        if (ms_is_near_copy(&likeness, &g_array_index(others, MsLikeness, i)))
            return false;
    for (guint i = 0; i < search->style->models->len; i++)
        if (ms_is_near_copy(&likeness, &((MsModel *)search->style->models->pdata[i])->likeness))
            return false;
    return true;
}

static MsShortfall draw(const Search *search, MsSketch *sketch)
{
    const MsWish *wish = search->wish;
    if (wish->start)
        ms_sketch_resume(sketch, wish->start);
    else if (!ms_sketch_outline(sketch))
        return MS_SHORTFALL_UNSOUND;
    ms_sketch_cast(sketch, featured_in(sketch->model, wish), wish->start);
    if (!ms_sketch_paint(sketch))
        return MS_SHORTFALL_UNSOUND;
    ms_sketch_aim(sketch);
    ms_sketch_reseed(sketch);
    if (!ms_is_sound_at_sight(sketch->level))
        return MS_SHORTFALL_UNSOUND;
    return is_new(search, sketch->level) ? MS_SHORTFALL_NONE : MS_SHORTFALL_TOO_ALIKE;
}

/* Other seeds give other rates, which may fall nearer to a whole number of moves. */
static MsBalance finish(Search *search, MsSketch *sketch)
{
    MsBalance balance = ms_sketch_audition(sketch, search->wish);
    if (balance != MS_SKETCH_BALANCED)
        return balance;
    balance = MS_SKETCH_MISSED;
    int tries = sketch->level->seed_count > 0 ? SEEDS_FOR_A_SKETCH : 1;
    for (int i = 0; i < tries && balance == MS_SKETCH_MISSED && !is_over(search); i++) {
        if (i > 0)
            ms_sketch_reseed(sketch);
        if (!ms_sketch_is_promising(sketch, search->wish))
            continue;
        search->tunings++;
        balance = ms_sketch_finish(sketch, search->wish, &search->result.rate);
    }
    return balance;
}

static void follow(Search *search, const MsModel *model, double boldness)
{
    static const MsShortfall shortfalls[] = {
        [MS_SKETCH_TOO_HARD] = MS_SHORTFALL_TOO_HARD,
        [MS_SKETCH_TOO_EASY] = MS_SHORTFALL_TOO_EASY,
        [MS_SKETCH_UNSOUND] = MS_SHORTFALL_UNSOUND,
        [MS_SKETCH_MISSED] = MS_SHORTFALL_NONE,
    };
    double effort = 1;
    for (int sketches = 0, auditions = 0;
         sketches < SKETCHES_FOR_A_MODEL && auditions < AUDITIONS_FOR_A_MODEL && !is_over(search);
         sketches++) {
        MsSketch sketch = {
            .model = model, .random = &search->random, .effort = effort, .boldness = boldness};
        MsShortfall shortfall = draw(search, &sketch);
        if (shortfall == MS_SHORTFALL_TOO_ALIKE)
            boldness = MIN(boldness + 0.03, 1);
        if (shortfall == MS_SHORTFALL_NONE) {
            MsBalance balance = finish(search, &sketch);
            auditions++;
            shortfall = shortfalls[balance];
            effort *= balance == MS_SKETCH_TOO_HARD   ? 0.9
                      : balance == MS_SKETCH_TOO_EASY ? 1.12
                                                      : 1;
            if (balance == MS_SKETCH_BALANCED)
                search->result.level = g_steal_pointer(&sketch.level);
        }
        search->spoilt[shortfall]++;
        ms_level_free(sketch.level);
    }
}

/* Sketches that got as far as an audition tell more than the many that were thrown away before. */
static MsShortfall main_shortfall(const int *spoilt)
{
    int hard = spoilt[MS_SHORTFALL_TOO_HARD], easy = spoilt[MS_SHORTFALL_TOO_EASY];
    if (hard + easy >= MOST_MODELS)
        return hard > easy ? MS_SHORTFALL_TOO_HARD : MS_SHORTFALL_TOO_EASY;
    return spoilt[MS_SHORTFALL_TOO_ALIKE] >= MOST_MODELS ? MS_SHORTFALL_TOO_ALIKE
                                                         : MS_SHORTFALL_UNSOUND;
}

MsCandidate ms_generate(const MsStyle *style, const MsWish *wish, int number)
{
    Search search = {style, wish, ms_random_branch(~(uint64_t)wish->seed, number), 0, {0}, {0}};
    g_autoptr(GArray) all = shuffle_models(style, wish, false);
    g_autoptr(GArray) apt = shuffle_models(style, wish, true);
    for (int i = 0; i < MOST_MODELS && all->len > 0 && !is_over(&search); i++) {
        /* Apt models know best how the thing is used, but a few of them would give no variety. */
        bool takes_apt = ms_random_below(&search.random, 6) < (int)MIN(apt->len + 1, 4);
        const GArray *entries = takes_apt && apt->len > 0 ? apt : all;
        int count = (int)entries->len;
        int index = i == 0 ? number % count : ms_random_below(&search.random, count);
        int laps = number / count;
        double worn = MIN(0.2 * laps, 0.5);
        follow(&search, g_array_index(entries, Entry, index).model,
               MIN(worn + (double)i / MOST_MODELS, 1));
    }
    if (g_cancellable_is_cancelled(wish->cancellable))
        g_clear_pointer(&search.result.level, ms_level_free);
    if (!search.result.level)
        search.result = (MsCandidate){.shortfall = main_shortfall(search.spoilt)};
    return search.result;
}

const char *ms_shortfall_describe(MsShortfall shortfall)
{
    switch (shortfall) {
    case MS_SHORTFALL_TOO_HARD:
        return _("levels like these are won less often than that; ask for a lower rate, or for a "
                 "better bot's");
    case MS_SHORTFALL_TOO_EASY:
        return _("levels like these are won more often than that; ask for a higher rate, or for a "
                 "weaker bot's");
    case MS_SHORTFALL_TOO_ALIKE:
        return _("each new board was too like one that is there; give more levels to learn from");
    default:
        return _("no board that was drawn passed every check; give more levels to learn from");
    }
}
