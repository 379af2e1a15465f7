/* The flags of all commands, and the values that they set. */
#pragma once

#include "bots/bots.h"
#include "cleanup.h"

typedef enum {
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_JUNIT,
    FORMAT_GITHUB,
    FORMAT_CSV,
    FORMAT_PNG,
    FORMAT_SVG,
    FORMAT_COUNT
} Format;

typedef enum {
    FLAG_NONE,
    FLAG_BASELINE,
    FLAG_BOT,
    FLAG_BUDGET,
    FLAG_BY,
    FLAG_CACHE,
    FLAG_CHECK,
    FLAG_EDIT,
    FLAG_FORCE,
    FLAG_FORMAT,
    FLAG_GAMES,
    FLAG_HEIGHT,
    FLAG_HELP,
    FLAG_IGNORE,
    FLAG_JOBS,
    FLAG_KIT,
    FLAG_LEVEL_COUNT,
    FLAG_LIKE,
    FLAG_MODE,
    FLAG_OUTPUT,
    FLAG_PLAY,
    FLAG_PLAYERS,
    FLAG_SEED,
    FLAG_SHARD,
    FLAG_SHORTEST,
    FLAG_STRICT,
    FLAG_WIDTH,
    FLAG_WIN_RATE,
    FLAG_WITH,
    FLAG_WRITE,
    FLAG_COUNT
} Flag;

typedef struct Command Command;

typedef struct {
    const Command *command;
    GStrv paths;
    bool given[FLAG_COUNT];

    char *baseline, *cache, *kit, *output;
    char *featured;
    GPtrArray *likes; /* until they join the paths */
    GString *play;
    GPtrArray *players;       /* paths */
    MsBot bots[MS_BOT_COUNT]; /* each once, in the order given */
    int bot_count;
    uint64_t budget;
    unsigned by; /* an MsLeverSet */
    int count;
    int edit; /* from 1 */
    Format format;
    int games;
    MsCodeSet ignored;
    int jobs; /* 0: one for each processor */
    int mode; /* an MsMode */
    uint32_t seed;
    int shard, shard_count; /* from 1 */
    int width, height;
    double win_rate, last_win_rate; /* from 0 to 1; they differ only for a curve */
} Arguments;

typedef struct {
    const char *name;
    const char *value; /* as help shows it; NULL for a flag that takes none */
    const char *help;
    /* Stores the value, or gives what was expected in its place, which the caller frees. */
    char *(*read)(Arguments *arguments, const char *value);
    char letter;
} FlagInfo;

const FlagInfo *flag_info(Flag flag);

/* Every value at its default. */
Arguments arguments_new(const Command *command);
void arguments_clear(Arguments *arguments);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Arguments, arguments_clear)

/* The seed that was given, else the level's first, else the first of the sample. */
uint32_t arguments_seed(const Arguments *arguments, const MsLevel *level);

/* The first bot that was given, else the level's. */
MsBot arguments_bot(const Arguments *arguments, const MsLevel *level);

/* Whether --output was given and ends in ".png" or the like, in any letter case. */
bool arguments_output_is(const Arguments *arguments, const char *extension);
