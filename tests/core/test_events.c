/* Beats, and what each kind of event does to a board. */
#include "support/levels.h"
#include "support/testing.h"

#define A1 .x = 0
#define B1 .x = 1
#define C1 .x = 2

static MsBoard board_of(const char *layers)
{
    g_autofree char *json = g_strdup_printf("{'version': 1, 'width': 3, 'height': 1, 'moves': 1, "
                                            "'goals': {'score': 1}, 'board': {%s}}",
                                            layers);
    g_autoptr(MsLevel) level = test_level(json);
    return level->board;
}

static void expect_beat(const char *before, const MsEvent *beat, int count, const char *after)
{
    g_auto(MsEvents) events = {0};
    for (int i = 0; i < count; i++)
        ms_events_add(&events, beat[i]);
    MsBoard board = board_of(before), expected = board_of(after);
    assert_int_equal(ms_events_apply_beat(&events, 0, &board), count);
    assert_memory_equal(&board, &expected, sizeof board);
}

TEST(beats_are_never_empty_and_apply_one_at_a_time)
{
    g_auto(MsEvents) events = {0};
    ms_events_end_beat(&events);
    ms_events_add(&events, (MsEvent){.kind = MS_EVENT_STEP});
    ms_events_add(&events, (MsEvent){.kind = MS_EVENT_MATCH});
    ms_events_end_beat(&events);
    ms_events_end_beat(&events);
    ms_events_add(&events, (MsEvent){.kind = MS_EVENT_CLEAR});
    assert_int_equal(ms_event_beat(&events.items[1]), 0);
    assert_int_equal(ms_event_beat(&events.items[2]), 1);

    MsBoard board = board_of("'cells': ['rgb']");
    assert_int_equal(ms_events_apply_beat(&events, 0, &board), 2);
    assert_int_equal(ms_board_thing(&board, MS_LAYER_CELLS, (MsCell){A1}), MS_THING_RED);
    assert_int_equal(ms_events_apply_beat(&events, 2, &board), 3);
    assert_int_equal(ms_board_thing(&board, MS_LAYER_CELLS, (MsCell){A1}), MS_THING_NONE);
}

TEST(the_pieces_of_a_beat_are_lifted_before_any_is_put_down)
{
    const MsEvent beat[] = {
        {MS_EVENT_FALL, .source = {A1}, .cell = {B1}, .thing = MS_THING_RED,
         .special = MS_THING_BOMB},
        {MS_EVENT_PORTAL, .source = {B1}, .cell = {C1}, .thing = MS_THING_CARGO},
    };
    expect_beat("'cells': ['r@_'], 'specials': ['+..']", beat, MS_LENGTH(beat),
                "'cells': ['_r@'], 'specials': ['.+.']");
}

TEST(a_hit_leaves_the_layers_that_it_states)
{
    const MsEvent beat[] = {
        {MS_EVENT_HIT, .cell = {A1}, .thing = MS_THING_CRATE, .amount = 2},
        {MS_EVENT_HIT, .cell = {B1}, .thing = MS_THING_CRATE},
        {MS_EVENT_HIT, .cell = {C1}, .thing = MS_THING_LOCK},
    };
    expect_beat("'cells': ['31r'], 'specials': ['..-'], 'locks': ['..1']", beat, MS_LENGTH(beat),
                "'cells': ['2_r'], 'specials': ['..-']");
}

TEST(things_come_and_go_in_their_own_layer)
{
    const MsEvent beat[] = {
        {MS_EVENT_DELIVER, .cell = {A1}, .thing = MS_THING_CARGO},
        {MS_EVENT_PLACE, .cell = {B1}, .thing = MS_THING_CARPET},
        {MS_EVENT_ENTER, .cell = {C1}, .thing = MS_THING_BLUE, .special = MS_THING_ROW},
        {MS_EVENT_PLACE, .cell = {0, -1}, .thing = MS_THING_SHAPE_I},
    };
    expect_beat("'cells': ['@g_']", beat, MS_LENGTH(beat),
                "'cells': ['_gb'], 'specials': ['..-'], 'floor': ['.~.']");
}

TEST(each_public_getter_gives_its_field)
{
    const MsEvent event = {MS_EVENT_BEAM, 1, {2, 3},    {4, 5}, MS_THING_CYAN,
                           MS_THING_ROW,  6, .depth = 1};
    const int64_t got[] = {
        ms_event_kind(&event),  ms_event_beat(&event),     ms_event_x(&event),
        ms_event_y(&event),     ms_event_source_x(&event), ms_event_source_y(&event),
        ms_event_thing(&event), ms_event_special(&event),  ms_event_amount(&event),
    };
    const int64_t expected[] = {MS_EVENT_BEAM, 1, 2, 3, 4, 5, MS_THING_CYAN, MS_THING_ROW, 6};
    assert_memory_equal(got, expected, sizeof got);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(beats_are_never_empty_and_apply_one_at_a_time),
        cmocka_unit_test(the_pieces_of_a_beat_are_lifted_before_any_is_put_down),
        cmocka_unit_test(a_hit_leaves_the_layers_that_it_states),
        cmocka_unit_test(things_come_and_go_in_their_own_layer),
        cmocka_unit_test(each_public_getter_gives_its_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
