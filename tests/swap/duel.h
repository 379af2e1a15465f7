/* One game, played by the reference model and by each build of the engine in each way that it can
 * be played. After every word the test fails unless all agree and the invariants hold. */
#pragma once

#include <glib.h>

#include "game/position.h"
#include "reference/swap.h"

/* Two builds, which each play in three ways. */
enum {
    DUEL_PLAYERS = 6
};

typedef struct {
    RefSwap model;
    MsPosition players[DUEL_PLAYERS];
    MsRules *rules[2];
    MsBoard board;     /* as it is now */
    MsEvents events;   /* of the last word or grant */
    MsEvents expected; /* the model's, likewise */
    GString *history;  /* to show with a failure */
} Duel;

/* NULL where all agree that there is no deal. The level must outlive the duel. */
Duel *duel_new(const MsLevel *level, uint32_t seed);
void duel_free(Duel *duel);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Duel, duel_free)

MsPlayResult duel_play(Duel *duel, const char *word);
void duel_grant_moves(Duel *duel, int moves);
void duel_grant_seconds(Duel *duel, int seconds);

/* The word for the legal move that a random draw picks. */
void duel_pick_word(Duel *duel, uint64_t draw, char word[MS_MAX_WORD]);

/* The first thing in which the engine's game differs from the model's, or NULL. */
const char *duel_find_difference(const MsPosition *position, const RefSwap *model);
