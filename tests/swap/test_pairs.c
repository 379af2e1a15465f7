/* Every pair of specials, under both values of `fire`, with the cells that it hits. */
#include "scene.h"
#include "support/testing.h"

/* The pair is blue and lies on c4 and d4, where it fires. Green is the commonest colour. Only
 * blasts wear A and B, and only B is wanted, so homing specials fly to b6, g7 and a1 in turn. */
static const char board[] = "B9 A9 A9 A9 A9 A9 A9\n"
                            "A9 b  A9 A9 A9 g  A9\n"
                            "A9 A9 A9 A9 A9 A9 A9\n"
                            "A9 A9 b  b  A9 A9 A9\n"
                            "A9 A9 A9 A9 A9 A9 A9\n"
                            "A9 B9 A9 A9 A9 g  A9\n"
                            "A9 A9 A9 A9 A9 A9 B9\n";
static const char kit[] =
    THINGS("'a': {'hp': 9, 'hitBy': ['blast']}, 'b': {'hp': 9, 'hitBy': ['blast']}");

enum {
    SIDE = 7,
    PANELS = 4
};

/* Up to four pairs, whose hits are drawn side by side. */
typedef struct {
    MsThing pairs[PANELS][2];
    const char *rows[SIDE];
} Table;

#define ROW MS_THING_ROW
#define COLUMN MS_THING_COLUMN
#define BOMB MS_THING_BOMB
#define HOMING MS_THING_HOMING
#define PRISM MS_THING_PRISM

/* clang-format off */
static const Table under_both[] = {
    {{{ROW, ROW}, {ROW, COLUMN}, {COLUMN, COLUMN}, {BOMB, BOMB}},
     {"...x...  ...x...  ...x...  .......",
      "...x...  ...x...  ...x...  .xxxxx.",
      "...x...  ...x...  ...x...  .xxxxx.",
      "xxxxxxx  xxxxxxx  xxxxxxx  .xxxxx.",
      "...x...  ...x...  ...x...  .xxxxx.",
      "...x...  ...x...  ...x...  .xxxxx.",
      "...x...  ...x...  ...x...  ......."}},
    {{{ROW, BOMB}, {COLUMN, BOMB}, {PRISM, PRISM}, {PRISM, HOMING}},
     {"..xxx..  ..xxx..  xxxxxxx  x....x.",
      "..xxx..  ..xxx..  xxxxxxx  ....xxx",
      "xxxxxxx  xxxxxxx  xxxxxxx  ...x.x.",
      "xxxxxxx  xxxxxxx  xxxxxxx  ..xxx..",
      "xxxxxxx  xxxxxxx  xxxxxxx  ...x.x.",
      "..xxx..  ..xxx..  xxxxxxx  .x..xxx",
      "..xxx..  ..xxx..  xxxxxxx  .....xx"}},
    {{{HOMING, HOMING}, {HOMING, ROW}, {HOMING, COLUMN}, {HOMING, BOMB}},
     {"x......  .......  .x.....  .......",
      ".......  .......  .x.....  .......",
      "...x...  ...x...  .x.x...  ...x...",
      "..xxx..  ..xxx..  .xxxx..  ..xxx..",
      "...x...  ...x...  .x.x...  xxxx...",
      ".x.....  xxxxxxx  .x.....  xxx....",
      "......x  .......  .x.....  xxx...."}},
};

/* The prism takes the other's colour, blue. */
static const Table under_match =
    {{{PRISM, ROW}, {PRISM, COLUMN}, {PRISM, BOMB}},
     {".......  .x.x...  xxx....",
      "xxxxxxx  .x.x...  xxx....",
      ".......  .x.x...  xxxxx..",
      "xxxxxxx  .xxx...  ..xxx..",
      ".......  .x.x...  ..xxx..",
      ".......  .x.x...  .......",
      ".......  .x.x...  ......."}};

/* The other has no colour, so the prism takes green. */
static const Table under_touch =
    {{{PRISM, ROW}, {PRISM, COLUMN}, {PRISM, BOMB}},
     {".......  ...x.x.  ....xxx",
      "xxxxxxx  ...x.x.  ....xxx",
      ".......  ...x.x.  ..xxxxx",
      "xxxxxxx  ..xx.x.  ..xxx..",
      ".......  ...x.x.  ..xxxxx",
      "xxxxxxx  ...x.x.  ....xxx",
      ".......  ...x.x.  ....xxx"}};
/* clang-format on */

static MsCellSet play_pair(MsThing first, MsThing second, bool touch)
{
    g_autoptr(Scene) scene = scene_new_with(kit, board);
    scene_want(scene, scene_thing(scene, "b"), 1);
    scene->level->options.fire_on_touch = touch;
    ms_board_set(&scene->level->board, ms_thing_layer(first), (MsCell){2, 3}, ms_tile(first));
    ms_board_set(&scene->level->board, ms_thing_layer(second), (MsCell){3, 3}, ms_tile(second));
    scene_run(scene, "c4-d4");

    MsCellSet hit = {0};
    const MsEvents *events = &scene->duel->events;
    for (int i = 0; i < events->count; i++)
        if (events->items[i].kind == MS_EVENT_HIT || events->items[i].kind == MS_EVENT_CLEAR)
            ms_cell_set_add(&hit, events->items[i].cell);
    return hit;
}

static void check_panel(const Table *table, int panel, MsThing first, MsThing second, bool touch)
{
    MsCellSet hit = play_pair(first, second, touch);
    for (MsCell cell = {0, 0}; cell.y < SIDE; cell = ms_cell_after(cell, SIDE))
        if (ms_cell_set_has(&hit, cell) !=
            (table->rows[cell.y][panel * (SIDE + 2) + cell.x] == 'x'))
            fail_msg("%s swapped with %s differs at %s", ms_thing_name(first),
                     ms_thing_name(second), ms_cell_name(cell).text);
}

/* Returns how many pairs the table has. */
static int check_table(const Table *table, bool touch)
{
    int panel = 0;
    for (; panel < PANELS && table->pairs[panel][0]; panel++) {
        const MsThing *pair = table->pairs[panel];
        check_panel(table, panel, pair[0], pair[1], touch);
        check_panel(table, panel, pair[1], pair[0], touch);
    }
    return panel;
}

static void check_all_pairs(bool touch)
{
    int pairs = check_table(touch ? &under_touch : &under_match, touch);
    for (int i = 0; i < MS_LENGTH(under_both); i++)
        pairs += check_table(&under_both[i], touch);
    assert_int_equal(pairs, 5 * 6 / 2);
}

TEST(each_pair_hits_its_cells_where_specials_fire_by_a_match)
{
    check_all_pairs(false);
}

TEST(each_pair_hits_its_cells_where_specials_fire_by_touch)
{
    check_all_pairs(true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pair_hits_its_cells_where_specials_fire_by_a_match),
        cmocka_unit_test(each_pair_hits_its_cells_where_specials_fire_by_touch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
