/* A level as it is stored. Its values are within the format's limits, but its design may be wrong:
 * only compiling it into rules tells. */
#pragma once

#include <matchsmith/level.h>

#include "core/findings.h"
#include "core/kit.h"
#include "core/legend.h"

enum {
    MS_FORMAT_VERSION = 1,
    MS_MAX_NAME = 200, /* characters */
    MS_MAX_NOTES = 10000,
    MS_MAX_SEEDS = 64,
    MS_MAX_MOVES = 999,
    MS_MIN_SECONDS = 5,
    MS_MAX_SECONDS = 3600,
    MS_MAX_GOAL = 1000000000,
    MS_MAX_STARS = 3,
    MS_MAX_WEIGHT = 1000,
    MS_MAX_BOOSTERS = 99,
    MS_MAX_PORTALS = 256,
    MS_MAX_DROPS = 32,
    MS_MAX_DROP_NUMBER = 1000000, /* people write a large one for "no limit" */
    MS_CERTAIN = 10000,           /* a drop's chance, in hundredths of a percent */
    MS_MAX_NTH = 10000,           /* of "nth" and "first" */
    MS_MAX_SPAWNS = 32,
    MS_MAX_FIRST_PIECES = 100,
    MS_MAX_TUTORIAL = 20,
    MS_MAX_TUTORIAL_TEXT = 500,
    MS_MAX_SEQUENCE = 2000,
    MS_MIN_FALL_MS = 50,
    MS_MAX_FALL_MS = 5000,
    MS_DEFAULT_FALL_MS = 800,
    MS_DEFAULT_COLORS = 5,

    MS_GOAL_ALL = -1,
};

typedef struct {
    MsCell from, to;
} MsPortal;

/* A number is 0 where its key is absent. */
typedef struct {
    MsThing piece;
    int every;
    int total, at_once;
    MsCellSet at; /* empty: any spawner */
    MsThing color;
    int at_least, chance, nth, first; /* in place of `every` */
} MsDrop;

/* An item of "spawns". No cell is in two. */
typedef struct {
    MsCellSet at;
    int weights[MS_COLOR_COUNT]; /* all 0 for the level's */
    int first_count;
    uint8_t first[MS_MAX_FIRST_PIECES]; /* colours, as things */
} MsSpawn;

/* An item of "tutorial". Its cells are next to each other or, for a tap, the same. */
typedef struct {
    MsCell from, to;
    char *text; /* never NULL */
} MsTutorialMove;

typedef struct {
    uint32_t seed;
    char *moves;
} MsSolution;

typedef struct {
    int min_width, max_width, min_height, max_height;
    int new_width, new_height;
} MsSizeLimits;

/* The level owns its texts, which are from malloc and NULL when absent. */
struct MsLevel {
    char *schema, *name, *notes;
    char *meta; /* a JSON object */
    MsMode mode;

    MsKit *kit;     /* a reference, or NULL */
    char *kit_path; /* as the level spells it; NULL where the kit stands in place */
    MsLegend legend;
    /* The rules and points that it plays by, the kit's included; and those that it gives itself. */
    MsOptions options;
    MsOptionSet given_options;

    MsBoard board;
    /* The spawners and exits layers, each where it was painted; else ms_level_flow_has decides. */
    bool painted_spawners, painted_exits;

    int seed_count;
    uint32_t seeds[MS_MAX_SEEDS];
    int moves, seconds;             /* exactly one is 0 */
    int32_t goals[MS_THING_LIMIT];  /* a count, MS_GOAL_ALL, or 0 for no goal */
    int weights[MS_BUILT_IN_COUNT]; /* of colours or of shapes; 0 for those that never come */

    int star_count;
    int64_t stars[MS_MAX_STARS];
    bool has_target, has_target_bot;
    int target_low, target_high; /* percent */
    MsBot target_bot;
    int solution_count;
    MsSolution *solutions; /* by rising seed */
    MsCodeSet ignored;

    /* Swap mode. */
    int boosters[MS_BOOSTER_COUNT];
    int portal_count, drop_count, spawn_count, tutorial_count;
    MsPortal portals[MS_MAX_PORTALS];
    MsDrop drops[MS_MAX_DROPS];
    MsSpawn spawns[MS_MAX_SPAWNS];
    MsTutorialMove tutorial[MS_MAX_TUTORIAL];

    /* Falling mode. */
    char *sequence; /* shapes' names, in capitals */
    int fall_ms;
};

typedef struct {
    char text[2 * sizeof(MsCellName)];
} MsTutorialWord;

/* The move as a word of a move list. */
MsTutorialWord ms_tutorial_word(const MsTutorialMove *move);

const MsSizeLimits *ms_size_limits(MsMode mode);

/* A level in which every optional key is absent, and which still lacks its limit and goals. */
MsLevel *ms_level_new(MsMode mode, int width, int height);

/* A level to start designing from, with a seed, a limit and a goal. */
MsLevel *ms_level_new_starter(MsMode mode, int width, int height);
MsLevel *ms_level_copy(const MsLevel *level);

/* Gives the level a kit, or with NULL none, and takes from it the rules and points that the level
 * does not give itself. The numbers of the things in the level are left as they are. */
void ms_level_set_kit(MsLevel *level, const MsKit *kit, const char *path);

/* What the option is where the level does not give it: the kit's, or the default. */
int ms_level_inherited_option(const MsLevel *level, MsOption option);

/* Makes a value the level's own, which in a level with a kit stays in the file. */
void ms_level_set_option(MsLevel *level, MsOption option, int value);

/* Whether the level's file has the option. */
bool ms_level_gives_option(const MsLevel *level, MsOption option);

/* Whose win rate the level is judged by: its target's bot, else its kit's, else the casual one. */
MsBot ms_level_bot(const MsLevel *level);

/* Whether any cell's pieces fall another way than down. Such a level has no default spawners or
 * exits. */
bool ms_level_turns_gravity(const MsLevel *level);

/* Whether a spawner or an exit, painted or by default, is on the cell. */
bool ms_level_flow_has(const MsLevel *level, MsThing spawner_or_exit, MsCell cell);

/* The level's board with the default spawners and exits filled in. */
void ms_level_full_board(const MsLevel *level, MsBoard *board);

/* The seed's place among the level's, or -1. */
int ms_level_find_seed(const MsLevel *level, uint32_t seed);

/* Whether a play may have this seed: it is one of the level's own, or the level names none. */
bool ms_level_allows_seed(const MsLevel *level, uint32_t seed);

/* The stored move list, or NULL. */
const char *ms_level_solution(const MsLevel *level, uint32_t seed);

/* Stores a copy of `moves`, or with NULL removes the seed's solution. */
void ms_level_set_solution(MsLevel *level, uint32_t seed, const char *moves);
