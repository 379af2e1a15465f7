/* What a studio's players did on each level of a pack, gathered from tables and records. */
#pragma once

#include <gio/gio.h>

#include "cleanup.h"

typedef struct {
    char *id, *path;
    MsLevel *level;   /* NULL for one that cannot be read */
    int64_t attempts; /* 0 for one that no file tells of */
    int64_t wins;
    int paced_moves; /* its limit for a bot; 0 for a level with errors */
    int set_apart;   /* recorded attempts that were made before it changed, or do not replay */
} MsPlayedLevel;

/* The rows of one file, or the recorded attempts, with a name that fits no level or several. */
typedef struct {
    char *file;     /* NULL for records */
    int line;       /* of the first of them */
    char *level;    /* the name */
    int count;      /* of the rows or attempts */
    GArray *fitted; /* the numbers of the levels, as int */
} MsUnmatched;

typedef struct {
    GArray *levels;    /* MsPlayedLevel */
    GArray *unmatched; /* MsUnmatched */
} MsPlayers;

MsPlayers *ms_players_new(void);
void ms_players_free(MsPlayers *players);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsPlayers, ms_players_free)

/* Adds a copy of the level, which may be NULL. Where it cannot be dealt, this appends why. */
void ms_players_add_level(MsPlayers *players, const char *id, const char *path,
                          const MsLevel *level, MsFindings *findings);

/* Adds up the tables and records at these paths, once all levels are there. */
bool ms_players_load(MsPlayers *players, const GPtrArray *paths, GError **error);

static inline MsPlayedLevel *ms_players_level(const MsPlayers *players, int number)
{
    return &g_array_index(players->levels, MsPlayedLevel, number);
}

/* Whether both people and bots have a win rate on it. */
static inline bool ms_played_level_counts(const MsPlayedLevel *played)
{
    return played->paced_moves > 0 && played->attempts > 0;
}
