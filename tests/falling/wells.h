/* Falling levels and games for tests: drawn as pictures, or made from a seed. */
#pragma once

#include "cleanup.h"
#include "game/position.h"

/* A picture is rows of `.`, `#` and `x` with a space between them. The level has 99 pieces, which
 * start with `sequence`, and asks for 99 lines. */
MsLevel *well_level(const char *picture, const char *sequence);
MsLevel *empty_well_level(int width, int height);

/* Of any size, with blocked cells, nearly full rows, and every kind of goal and limit. */
MsLevel *random_well_level(uint32_t seed);

/* Small enough to try every line of play, and often won. */
MsLevel *random_small_well_level(uint32_t seed);

/* A game that owns its rules. */
typedef struct {
    MsRules *rules;
    MsPosition position;
} Well;

Well well_start(const MsLevel *level, uint32_t seed);
void well_clear(Well *well);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Well, well_clear)

/* Plays words with a space between them, each of which must be accepted. */
void well_play(Well *well, const char *words);

/* Turns the piece until it is in that turn. */
void well_turn_to(Well *well, int turn);

MsLoosePiece well_piece(const Well *well, MsPieceRole role);

/* A landed brick shows as its shape's letter. */
char well_symbol(MsThing thing);
void assert_well_shows(const Well *well, const char *picture);

/* Applies the events to `before`, and compares the result with the game's board. */
void assert_events_rebuild(const Well *well, MsBoard before, const MsEvents *events);
