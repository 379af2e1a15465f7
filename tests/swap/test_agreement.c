/* The engine equals the reference model on random levels.
 *
 * MS_TEST_SCALE=20 in the environment plays twenty times as many.
 */
#include <stdlib.h>

#include "cleanup.h"
#include "duel.h"
#include "support/random_level.h"
#include "support/testing.h"

enum {
    LEVELS = 1500,
    SMALL_LEVELS = 1000,
    KIT_LEVELS = 1500,
    SMALL_KIT_LEVELS = 1500,
    WORDS = 24,
    ENOUGH = 20,
};

/* What the games have met, to show that the run had teeth. */
static struct {
    int events[MS_EVENT_LOSE + 1][MS_THING_LIMIT];
    int results[MS_PLAY_GAME_OVER + 1];
    int endings[MS_STATUS_STUCK + 1];
    int dealt, undealt, resumed, sped_up;
    int games_with[REF_MET_COUNT];
} met;

static void note_events(const Duel *duel)
{
    for (int i = 0; i < duel->events.count; i++)
        met.events[duel->events.items[i].kind][duel->events.items[i].thing]++;
}

static void note_ending(const RefSwap *model)
{
    met.endings[model->status]++;
    met.sped_up += model->level->options.speed_up && model->ticks > 120 * MS_TICKS_PER_SECOND;
    for (int i = 0; i < REF_MET_COUNT; i++)
        met.games_with[i] += model->tally.of[i] > 0;
}

/* A word that may well be illegal. Its cells may lie just beyond the board. */
static void make_up_word(const Duel *duel, MsRandom *random, char word[MS_MAX_WORD])
{
    MsCell cells[2];
    cells[0].x = ms_random_below(random, duel->board.width);
    cells[0].y = ms_random_below(random, duel->board.height);
    int across = ms_random_below(random, 2);
    cells[1] = (MsCell){cells[0].x + across, cells[0].y + !across};
    int reversed = ms_random_below(random, 2);
    MsCellName first = ms_cell_name(cells[reversed]);
    MsCellName second = ms_cell_name(cells[!reversed]);
    int longest_wait = ms_random_below(random, 3) ? 4000 : 150000;

    int kind = ms_random_below(random, 11);
    if (kind < 3)
        g_snprintf(word, MS_MAX_WORD, "wait:%d", ms_random_below(random, longest_wait));
    else if (kind < 5)
        g_snprintf(word, MS_MAX_WORD, "%s-%s", first.text, second.text);
    else if (kind < 7)
        g_snprintf(word, MS_MAX_WORD, "swap:%s-%s", first.text, second.text);
    else if (kind < 9)
        g_snprintf(word, MS_MAX_WORD, "hammer:%s", first.text);
    else if (kind < 10)
        g_strlcpy(word, first.text, MS_MAX_WORD);
    else
        g_strlcpy(word, "shuffle", MS_MAX_WORD);
}

static void play_a_word(Duel *duel, MsRandom *random)
{
    char word[MS_MAX_WORD];
    if (duel->model.status == MS_STATUS_PLAYING && ms_random_below(random, 3) > 0)
        duel_pick_word(duel, ms_random_next(random), word);
    else
        make_up_word(duel, random, word);
    met.results[duel_play(duel, word)]++;
    note_events(duel);
}

static void grant(Duel *duel, MsRandom *random)
{
    bool over = duel->model.status != MS_STATUS_PLAYING;
    duel_grant_seconds(duel, ms_random_below(random, 40));
    duel_grant_moves(duel, ms_random_below(random, 6) - 1);
    note_events(duel);
    met.resumed += over && duel->model.status == MS_STATUS_PLAYING;
}

static void play_level(MsLevel *(*make_level)(uint32_t seed), uint32_t seed)
{
    g_autoptr(MsLevel) level = make_level(seed);
    g_autoptr(Duel) duel = duel_new(level, level->seeds[0]);
    met.dealt += duel != NULL;
    met.undealt += duel == NULL;
    if (!duel)
        return;
    MsRandom random = {seed};
    for (int i = 0; i < WORDS; i++) {
        bool over = duel->model.status != MS_STATUS_PLAYING;
        play_a_word(duel, &random);
        if (over || ms_random_below(&random, 30) == 0)
            grant(duel, &random);
        if (over && duel->model.status != MS_STATUS_PLAYING)
            break;
    }
    note_ending(&duel->model);
}

static void assert_met_each_mechanic(void)
{
    static const struct {
        MsEventKind kind;
        MsThing things[6];
    } wanted[] = {
        {MS_EVENT_HIT, {MS_THING_CRATE, MS_THING_JELLY, MS_THING_LOCK, MS_THING_MOSS}},
        {MS_EVENT_PLACE, {MS_THING_CARPET, MS_THING_MOSS, MS_THING_PRISM}},
        {MS_EVENT_BLAST, {MS_THING_ROW, MS_THING_COLUMN, MS_THING_BOMB, MS_THING_PRISM}},
        {MS_EVENT_ENTER, {MS_THING_CARGO, MS_THING_STONE, MS_THING_PRISM, MS_THING_WHITE}},
        {MS_EVENT_PORTAL, {MS_THING_RED, MS_THING_CARGO}},
        {MS_EVENT_DELIVER, {MS_THING_CARGO}},
        {MS_EVENT_SHUFFLE, {MS_THING_RED}},
        {MS_EVENT_GOAL, {MS_THING_STONE, MS_THING_CARGO, MS_THING_CARPET, MS_THING_MOSS}},
    };
    for (int i = 0; i < MS_LENGTH(wanted); i++)
        for (const MsThing *thing = wanted[i].things; *thing; thing++)
            if (met.events[wanted[i].kind][*thing] < ENOUGH)
                fail_msg("too few events of kind %d for %s", wanted[i].kind, ms_thing_name(*thing));
}

static void assert_met_each_rare_path(void)
{
    assert_true(met.dealt > 4 * met.undealt && met.undealt > ENOUGH);
    assert_true(met.resumed > ENOUGH && met.sped_up > ENOUGH);
    for (int i = 0; i < REF_MET_COUNT; i++)
        if (met.games_with[i] < ENOUGH)
            fail_msg("only %d games met RefMechanic number %d", met.games_with[i], i);
    for (MsPlayResult result = MS_PLAY_UNREADABLE; result <= MS_PLAY_GAME_OVER; result++)
        assert_true(met.results[result] > ENOUGH);
    for (MsStatus status = MS_STATUS_PLAYING; status <= MS_STATUS_STUCK; status++)
        assert_true(met.endings[status] > 0);
}

TEST(the_engine_equals_the_model)
{
    for (uint32_t seed = 0; seed < test_scaled(LEVELS); seed++)
        play_level(random_level, seed);
    for (uint32_t seed = 0; seed < test_scaled(SMALL_LEVELS); seed++)
        play_level(random_small_level, seed);
    for (uint32_t seed = 0; seed < test_scaled(KIT_LEVELS); seed++)
        play_level(random_kit_level, seed);
    for (uint32_t seed = 0; seed < test_scaled(SMALL_KIT_LEVELS); seed++)
        play_level(random_small_kit_level, seed);
    print_message("%d levels dealt and %d not; %d words played\n", met.dealt, met.undealt,
                  met.results[MS_PLAY_DONE]);
    assert_met_each_mechanic();
    assert_met_each_rare_path();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_engine_equals_the_model),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
