/* "Settling": its rounds, and the delivery that begins each. */
#include "reference/swap/rules.h"

static void deliver(RefSwap *game)
{
    RefGrid *grid = &game->grid;
    REF_FOR_EACH_CELL (cell, grid) {
        if (!ref_at(grid, cell)->exit || ref_is_covered(grid, cell) ||
            !ref_lists(grid, cell, REF_CONTENT, MS_CAUSE_EXIT))
            continue;
        RefThing thing = ref_thing_at(grid, cell, REF_CONTENT);
        game->turn.worn[thing.tile.thing] = true;
        ref_add_score(game, game->level->options.points.exit);
        ref_count_goal(game, thing.tile.thing);
        ref_remove_thing(grid, thing);
        ref_tell_thing(game, MS_EVENT_DELIVER, thing);
    }
    ref_end_beat(game);
}

void ref_settle(RefSwap *game)
{
    bool brought[MS_THING_LIMIT] = {false};
    bool moving = true;
    for (int round = 1; moving; round++) {
        deliver(game);
        bool fell = ref_fall(game);
        bool entered = ref_refill(game, brought);
        moving = fell || entered || ref_slide(game, round);
        ref_end_beat(game);
    }
}
