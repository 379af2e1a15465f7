/* Boards drawn as text, side by side with `>` between them:
 *
 *     "_ g- g _  >  _ _ _ _\n"
 *     "r r  g r  >  _ _ _ _\n"
 *
 * A cell is its symbol in the cells layer, followed by what else it holds: `-`, `|` or `+` for a
 * special, `~` for carpet, a `J` for each layer of jelly, an `L` for each of a lock, `v` for a
 * spawner and `x` for an exit.
 */
#pragma once

#include "core/board.h"

/* Reads the picture's board number `panel`, from 0. */
void picture_read(const char *picture, int panel, MsBoard *board);

/* Fails the test, and draws both boards, unless their pieces, specials, floors and locks are the
 * same. An expected `.` stands for any colour. */
void assert_board_shows(const MsBoard *actual, const MsBoard *expected);

void picture_print(const char *title, const MsBoard *board);
