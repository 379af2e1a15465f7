/* What is behind the public handle on a game. */
#pragma once

#include <matchsmith/game.h>

#include "game/journal.h"

/* What never changes in a game, and is shared with its copies. */
typedef struct {
    atomic_int references;
    MsRules *rules;
    MsLevel *level; /* a copy */
    uint32_t seed;
} MsSetup;

struct MsGame {
    MsPosition position;
    MsSetup *setup;
    MsJournal journal;
    MsEvents events;
    MsBoard board; /* the position's view, made once for each change */
    char *text;    /* the last hint or list of moves */
    char *saved;
};
