/* Boards drawn as text, side by side with `>` between them:
 *
 *     "_ g- g _  >  _ _ _ _\n"
 *     "r r  g r  >  _ _ _ _\n"
 *
 * A cell is its symbol in the cells layer, followed by what else it holds: `-`, `|` or `+` for a
 * special, `%` for a homing one and `!` for a lit bomb, `~` for carpet, a `J` for each layer of
 * jelly, an `L` for each of a lock, `v` for a spawner and `x` for an exit, `]` for a wall to its
 * right, `=` for one below and `/` for both, and `{`, `^` or `}` for gravity. `?` is a piece
 * without colour.
 *
 * A kit's thing, in any layer, is the capital of its name, which is one letter that names no shape.
 * Its hit points follow unless it has one, and then its colours: `B2(r)`. A big thing is drawn on
 * each of its cells, and is as large as it can be there.
 */
#pragma once

#include "core/board.h"

/* Reads the picture's board number `panel`, from 0. */
void picture_read(const char *picture, int panel, const MsKit *kit, MsBoard *board);

/* Fails the test, and draws both boards, unless their pieces, specials, things and carpet are the
 * same. An expected `.` stands for any colour. */
void assert_board_shows(const MsBoard *actual, const MsBoard *expected, const MsKit *kit);

void picture_print(const char *title, const MsKit *kit, const MsBoard *board);
