/* A list of moves as a person types it, played on a fresh game with every state kept. */
#pragma once

#include "cleanup.h"
#include "game/position.h"

typedef struct {
    MsRules *rules;
    uint32_t seed;
    GStrv words;
    int played;            /* of the words: all, unless the next one was refused */
    MsPosition *positions; /* the deal, and one after each word that was played */
    char *refusal;         /* why, or NULL */
    MsLegend legend; /* the level's, and more for what play brings, so no symbol changes meaning */
} Playback;

/* Any white space and commas part the words. Where the level cannot be dealt, it appends why and
 * returns NULL. */
Playback *playback_new(const MsLevel *level, uint32_t seed, const char *moves,
                       MsFindings *findings);
void playback_free(Playback *playback);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Playback, playback_free)

/* "playing", "won" or "lost". */
const char *status_word(MsStatus status);

/* The move that the tutorial forces next, or NULL. */
const MsTutorialMove *tutorial_move(const MsLevel *level, const MsPosition *position);

/* The thing whose effect has lost the game, or MS_THING_NONE. */
MsThing cause_of_loss(const MsPosition *position);

/* Whether a view of a game has a layer worth showing: the level paints it, or play has filled it.
 */
bool layer_is_shown(const MsLevel *level, const MsBoard *view, MsLayer layer);
