/* What specials and effects send across the board: rays, shock waves, beams and flights. */
#pragma once

#include "editor/playtest/moment.h"

void ms_draw_blast(const MsMoment *moment);
void ms_draw_stop(const MsMoment *moment);
void ms_draw_beam(const MsMoment *moment);
void ms_draw_flight(const MsMoment *moment);
