/* What the Kit page does to a kit: knobs, presets, pictures, and the words that it says. */
#include "analysis/description.h"
#include "editor/kit/presets.h"
#include "orchard.h"

static void keep_notice(MsKitForm *form, const char *text)
{
    g_object_set_data_full(G_OBJECT(form), "notice", g_strdup(text), g_free);
}

static MsKitForm *listening_form(MsWorkspace *workspace, const char *thing)
{
    MsKitForm *form = form_on(workspace, thing);
    g_signal_connect(form, "notice", G_CALLBACK(keep_notice), NULL);
    return form;
}

static const char *notice_of(MsKitForm *form)
{
    const char *text = g_object_get_data(G_OBJECT(form), "notice");
    return text ? text : "";
}

TEST(an_edit_that_makes_no_sense_is_refused_in_the_readers_words)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    g_autoptr(MsKitForm) form = listening_form(workspace, "vase");
    assert_false(turn(form, MS_KNOB_COLOR, MS_COLOR_EACH));
    assert_non_null(strstr(notice_of(form), "each"));
    static const char *const names[] = {"",    "crate", "self",
                                        "2nd", "a b",   "a-name-that-is-longer-than-any-may-be"};
    for (int i = 0; i < MS_LENGTH(names); i++)
        assert_false(ms_kit_form_rename(form, names[i]));
    assert_false(ms_document_can_undo(ms_workspace_get_current(workspace)));
}

static const char *title_after_rename(MsKitForm *form, const char *name)
{
    assert_true(ms_kit_form_rename(form, name));
    return ms_thing_title(ms_kit_form_get_kit(form), ms_kit_form_get_thing(form));
}

TEST(a_title_follows_a_rename_unless_it_is_the_designers_own)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    g_autoptr(MsKitForm) form = form_on(workspace, "vase");
    assert_string_equal(title_after_rename(form, "urn"), "urn");

    for (int i = 0; i < 2; i++)
        assert_true(ms_kit_form_add_preset(form, ms_thing_find(ms_presets(), "wheel")));
    assert_string_equal(title_after_rename(form, "wheel-2"), "Colour Wheel 2");
    assert_string_equal(title_after_rename(form, "apple-pie"), "Apple Pie");
    assert_string_equal(title_after_rename(form, "tart"), "Tart");

    MsLooseThing thing;
    ms_loose_thing_init(&thing, ms_kit_form_get_traits(form));
    thing.info.title = "Granny’s Best";
    assert_true(ms_kit_form_put_thing(form, &thing, NULL));
    assert_string_equal(title_after_rename(form, "flan"), "Granny’s Best");
}

TEST(an_edit_names_the_levels_that_cannot_follow_it)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    g_autoptr(MsKitForm) form = listening_form(workspace, "vase");
    g_auto(GStrv) users = ms_kit_form_list_users(form);
    g_autofree char *names = g_strjoinv(" ", users);
    assert_string_equal(names, "pack/1.json pack/deep/2.json");

    MsKnob hit_points = {.id = MS_KNOB_HIT_POINTS};
    assert_true(ms_kit_form_turn(form, hit_points, 1, form));
    assert_string_equal(notice_of(form),
                        "Painted hit points were lowered in pack/1.json, pack/deep/2.json.");
    assert_true(ms_kit_form_turn(form, hit_points, 12, form));
    assert_string_equal(notice_of(form), "");
    assert_top_row(current_level(workspace), "vase:12 vase:2 . .");
}

TEST(typing_a_number_costs_a_kit_in_place_nothing_on_the_way)
{
    write_json("1.json", "{'version': 1, 'width': 2, 'height': 1, 'moves': 5, 'goals': {'red': 5},"
                         "'kit': {'things': {'vase': {'hp': 3}}}, 'legend': {'d': {'thing': 'vase',"
                         "'hp': 2}}, 'board': {'cells': ['d.']}}");
    g_autoptr(MsWorkspace) workspace = ms_workspace_new();
    assert_true(ms_workspace_open(workspace, "1.json", NULL));
    g_autoptr(MsKitForm) form = form_on(workspace, "vase");
    assert_true(ms_kit_form_turn(form, (MsKnob){.id = MS_KNOB_HIT_POINTS}, 1, form));
    assert_true(ms_kit_form_turn(form, (MsKnob){.id = MS_KNOB_HIT_POINTS}, 12, form));
    assert_top_row(current_level(workspace), "vase:2 .");
    ms_document_undo(ms_workspace_get_current(workspace));
    assert_false(ms_document_is_modified(ms_workspace_get_current(workspace)));
}

TEST(every_preset_can_be_added_twice_with_its_own_helpers)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    g_autoptr(MsKitForm) form = ms_kit_form_new(workspace);
    g_autoptr(GArray) presets = ms_presets_list();
    assert_string_equal(ms_thing_title(ms_presets(), g_array_index(presets, MsThing, 0)),
                        "Blocker");
    for (guint i = 0; i < 2 * presets->len; i++)
        assert_true(ms_kit_form_add_preset(form, g_array_index(presets, MsThing, i / 2)));
    const MsKit *kit = ms_kit_form_get_kit(form);
    assert_int_equal(kit->thing_count, 1 + 2 * ms_presets()->thing_count);
    assert_true(ms_thing_mentions(&kit->things[ms_kit_find(kit, "chest-2")], "key-2"));
}

static void assert_description(const char *preset, const char *expected)
{
    g_autofree char *text = ms_thing_describe(ms_presets(), ms_thing_find(ms_presets(), preset));
    assert_string_equal(text, expected);
}

TEST(a_thing_is_described_from_its_traits)
{
    assert_description("wheel",
                       "Stands still in place of a piece. It takes up 2×2 cells. It breaks "
                       "after 4 hits from a match beside it or a blast. Each colour counts "
                       "only once. When it breaks, it blasts the whole board.");
    assert_description("fountain",
                       "Stands still in place of a piece. Nothing breaks it. After each "
                       "move it puts Moss beside it. A hit on Moss prevents that.");
    assert_description("treasure", "Lies under the floor. It can have any size. It is collected "
                                   "once no floor lies over it.");
}

static MsKnob random_knob(GRand *random)
{
    static const int can[] = {MS_TRAIT_FALLS, MS_TRAIT_SWAPS, MS_TRAIT_MATCHES};
    MsKnob knob = {g_rand_int_range(random, 0, MS_KNOB_UNLESS_HIT + 1),
                   g_rand_int_range(random, 0, 3), g_rand_boolean(random), 0};
    if (knob.id == MS_KNOB_CAUSE)
        knob.item = 1 << g_rand_int_range(random, 0, 4);
    else if (knob.id == MS_KNOB_SWITCH)
        knob.item = MS_TRAIT_STOPS;
    else if (knob.id == MS_KNOB_CAN)
        knob.item = can[knob.item];
    return knob;
}

static bool is_switch(MsKnobId id)
{
    return id == MS_KNOB_ENDLESS || id == MS_KNOB_CAUSE || id == MS_KNOB_CAN ||
           id == MS_KNOB_SWITCH || id == MS_KNOB_PUTS_ALL || id == MS_KNOB_STRIP ||
           id == MS_KNOB_ONCE;
}

static int random_value(GRand *random, MsKitForm *form, MsKnob knob, MsKnobState state)
{
    if (state.high > 0)
        return g_rand_int_range(random, 1, 4);
    if (is_switch(knob.id))
        return !state.value;
    g_autoptr(GArray) options =
        ms_knob_list_options(ms_kit_form_get_kit(form), ms_kit_form_get_traits(form), knob);
    return g_array_index(options, MsKnobOption, g_rand_int_range(random, 0, (int)options->len))
        .value;
}

static void give_effect(MsKitForm *form, MsKnob knob)
{
    MsLooseThing thing;
    ms_loose_thing_init(&thing, ms_kit_form_get_traits(form));
    ms_knob_remove_effect(&thing, knob);
    ms_knob_add_effect(&thing, knob);
    ms_kit_form_put_thing(form, &thing, NULL);
}

/* Lists are kept in name order, so their items need not stay where they were put. */
static void turn_at_random(GRand *random, MsKitForm *form, unsigned *taken)
{
    MsKnob knob = random_knob(random);
    MsKnobState state = ms_knob_get(ms_kit_form_get_kit(form), ms_kit_form_get_traits(form), knob);
    if (!state.applies) {
        if (knob.id == MS_KNOB_EFFECT_KIND)
            give_effect(form, knob);
        return;
    }
    int value = random_value(random, form, knob, state);
    if (!ms_kit_form_turn(form, knob, value, NULL)) {
        assert_string_not_equal(notice_of(form), "");
        return;
    }
    *taken |= 1U << knob.id;
    state = ms_knob_get(ms_kit_form_get_kit(form), ms_kit_form_get_traits(form), knob);
    if (knob.id != MS_KNOB_CLEAR && knob.id != MS_KNOB_WHAT)
        assert_int_equal(state.value, value);
}

TEST(any_turn_of_any_knob_is_taken_or_explained_and_leaves_a_level_that_reads)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    g_autoptr(MsKitForm) form = listening_form(workspace, "vase");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    unsigned taken = 0;
    for (uint32_t i = 0; i < test_scaled(2000); i++) {
        turn_at_random(random, form, &taken);
        g_autoptr(MsLevelFile) file = ms_level_file_holding(current_level(workspace));
        assert_non_null(file->level);
        g_free(ms_thing_describe(ms_kit_form_get_kit(form), ms_kit_form_get_thing(form)));
    }
    assert_int_equal(taken, (2U << MS_KNOB_UNLESS_HIT) - 1);
}

TEST(a_picture_is_copied_into_the_kits_folder_and_overwrites_nothing)
{
    g_autoptr(MsWorkspace) workspace = open_orchard();
    g_autoptr(MsKitForm) form = listening_form(workspace, "vase");
    MsArtFile slot = {.thing = {"vase"}};
    scratch_write("pack/art/new.png", "taken");
    write_picture("new.png", 0xff0000);
    write_picture("pack/own.png", 0x00ff00);
    assert_false(ms_kit_form_set_picture(form, slot, "pack/art/new.png"));
    assert_non_null(strstr(notice_of(form), "PNG"));

    for (int i = 0; i < 2; i++) {
        assert_true(ms_kit_form_set_picture(form, slot, "new.png"));
        assert_string_equal(ms_kit_form_get_kit(form)->art[0].path, "art/new-2.png");
    }
    expect_contents("pack/art/new.png", "taken");
    assert_true(ms_kit_form_set_picture(form, slot, "pack/own.png"));
    assert_string_equal(ms_kit_form_get_kit(form)->art[0].path, "own.png");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_edit_that_makes_no_sense_is_refused_in_the_readers_words),
        SCRATCH_TEST(a_title_follows_a_rename_unless_it_is_the_designers_own),
        SCRATCH_TEST(an_edit_names_the_levels_that_cannot_follow_it),
        SCRATCH_TEST(typing_a_number_costs_a_kit_in_place_nothing_on_the_way),
        SCRATCH_TEST(every_preset_can_be_added_twice_with_its_own_helpers),
        SCRATCH_TEST(a_thing_is_described_from_its_traits),
        SCRATCH_TEST(any_turn_of_any_knob_is_taken_or_explained_and_leaves_a_level_that_reads),
        SCRATCH_TEST(a_picture_is_copied_into_the_kits_folder_and_overwrites_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
