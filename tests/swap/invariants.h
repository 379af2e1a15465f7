/* What must hold in every game, judged from boards and events alone and not by the model. */
#pragma once

#include "core/level.h"
#include "core/state.h"

bool board_has_match(const MsBoard *board, const MsLevel *level);

/* Whether an empty cell is left that uncovered content or a giving spawner could fill by falling.
 */
bool board_has_fed_hole(const MsBoard *board, const MsLevel *level);

/* Whether the events lead from one board to the other, each taking what really lies on its cell. */
bool events_rebuild_board(const MsEvents *events, const MsBoard *before, const MsBoard *after);
bool events_rebuild_progress(const MsEvents *events, const MsState *before, const MsState *after);

/* Whether all that entered did so at a spawner, and only what was buried left without an exit. */
bool things_use_spawners_and_exits(const MsEvents *events, const MsBoard *board);

/* Whether each beat that shuffles leaves as many pieces of each colour as it found. */
bool shuffles_keep_colors(const MsEvents *events, const MsBoard *before);

bool events_are_equal(const MsEvents *a, const MsEvents *b);
