/* The flags of all commands, and the values that they set. */
#include "arguments.h"

#include "command.h"
#include "explain/remedy.h"
#include "tuning/tuning.h"

enum {
    MAX_JOBS = 1024,
    MAX_NEW_LEVELS = 10000,
};

static const char *const format_names[FORMAT_COUNT] = {
    [FORMAT_TEXT] = "text",     [FORMAT_JSON] = "json", [FORMAT_JUNIT] = "junit",
    [FORMAT_GITHUB] = "github", [FORMAT_CSV] = "csv",   [FORMAT_PNG] = "png",
    [FORMAT_SVG] = "svg",
};

static char *read_number(const char *value, uint64_t least, uint64_t most, uint64_t *number)
{
    guint64 parsed = 0;
    if (!g_ascii_string_to_unsigned(value, 10, least, most, &parsed, NULL))
        return g_strdup_printf("a whole number from %" G_GUINT64_FORMAT " to %" G_GUINT64_FORMAT,
                               least, most);
    *number = parsed;
    return NULL;
}

static char *read_count(const char *value, int most, int *count)
{
    uint64_t number = 0;
    char *expected = read_number(value, 1, most, &number);
    *count = (int)number;
    return expected;
}

/* A name that is NULL is not on offer. */
static char *read_choice(const char *value, const char *const *names, int count, int *choice)
{
    g_autoptr(GString) offer = g_string_new("one of");
    for (int i = 0, listed = 0; i < count; i++) {
        if (names[i] && g_ascii_strcasecmp(value, names[i]) == 0) {
            *choice = i;
            return NULL;
        }
        if (names[i])
            g_string_append_printf(offer, "%s %s", listed++ ? "," : "", names[i]);
    }
    return g_strdup(offer->str);
}

static char *read_path(const char *value, char **path)
{
    g_free(*path);
    *path = g_strdup(value);
    return *value ? NULL : g_strdup("the name of a file");
}

static char *read_baseline(Arguments *arguments, const char *value)
{
    return read_path(value, &arguments->baseline);
}

static char *read_cache(Arguments *arguments, const char *value)
{
    g_free(read_path(value, &arguments->cache));
    return *value ? NULL : g_strdup("the name of a folder");
}

static char *read_kit(Arguments *arguments, const char *value)
{
    return read_path(value, &arguments->kit);
}

static char *read_output(Arguments *arguments, const char *value)
{
    return read_path(value, &arguments->output);
}

static char *read_bot(Arguments *arguments, const char *value)
{
    MsBot bot;
    if (!ms_bot_parse(value, &bot))
        return g_strdup("random, casual, greedy, expert, forecast, or player:N with a skill N from "
                        "0 to 100, such as player:40");
    for (int i = 0; i < arguments->bot_count; i++)
        if (arguments->bots[i] == bot)
            return NULL;
    arguments->bots[arguments->bot_count++] = bot;
    return NULL;
}

static char *read_budget(Arguments *arguments, const char *value)
{
    return read_number(value, 0, INT64_MAX, &arguments->budget);
}

/* A second --by takes the place of the first. */
static char *read_by(Arguments *arguments, const char *value)
{
    const char *names[MS_LEVER_COUNT];
    for (MsLever lever = 0; lever < MS_LEVER_COUNT; lever++)
        names[lever] = ms_lever_name(lever);
    g_auto(GStrv) words = g_strsplit(*value ? value : ",", ",", -1);
    arguments->by = 0;
    for (GStrv word = words; *word; word++) {
        int lever = 0;
        g_autofree char *offer = read_choice(g_strstrip(*word), names, MS_LEVER_COUNT, &lever);
        if (offer)
            return g_strconcat("words between commas, each ", offer, NULL);
        arguments->by |= 1U << lever;
    }
    return NULL;
}

static char *read_edit(Arguments *arguments, const char *value)
{
    return read_count(value, MS_MAX_REMEDIES, &arguments->edit);
}

static char *read_format(Arguments *arguments, const char *value)
{
    const char *names[FORMAT_COUNT];
    for (int format = 0; format < FORMAT_COUNT; format++)
        names[format] = arguments->command->writers[format] ? format_names[format] : NULL;
    int format = FORMAT_TEXT;
    char *expected = read_choice(value, names, FORMAT_COUNT, &format);
    arguments->format = format;
    return expected;
}

static char *read_games(Arguments *arguments, const char *value)
{
    return read_count(value, MS_MAX_GAMES, &arguments->games);
}

static char *read_width(Arguments *arguments, const char *value)
{
    return read_count(value, MS_MAX_WIDTH, &arguments->width);
}

static char *read_height(Arguments *arguments, const char *value)
{
    return read_count(value, MS_MAX_HEIGHT, &arguments->height);
}

/* The other errors prove a level broken, and no flag makes a broken level pass. */
static bool may_ignore(MsCode code)
{
    return !ms_code_is_error(code) || code == MS_CODE_UNPROVEN || code == MS_CODE_OFF_TARGET;
}

static char *read_ignore(Arguments *arguments, const char *value)
{
    const char *names[MS_CODE_COUNT];
    for (int code = 0; code < MS_CODE_COUNT; code++)
        names[code] = may_ignore(code) ? ms_code_name(code) : NULL;
    g_auto(GStrv) words = g_strsplit(value, ",", -1);
    char *expected = *words ? NULL : g_strdup("a finding's code");
    for (char **word = words; *word && !expected; word++) {
        int code = 0;
        expected = read_choice(g_strstrip(*word), names, MS_CODE_COUNT, &code);
        arguments->ignored |= ms_code_bit(code);
    }
    return expected;
}

static char *read_jobs(Arguments *arguments, const char *value)
{
    return read_count(value, MAX_JOBS, &arguments->jobs);
}

static char *read_level_count(Arguments *arguments, const char *value)
{
    return read_count(value, MAX_NEW_LEVELS, &arguments->count);
}

static char *read_like(Arguments *arguments, const char *value)
{
    g_ptr_array_add(arguments->likes, g_strdup(value));
    return *value ? NULL : g_strdup("the name of a folder or a file");
}

static char *read_mode(Arguments *arguments, const char *value)
{
    const char *names[MS_MODE_COUNT];
    for (int mode = 0; mode < MS_MODE_COUNT; mode++)
        names[mode] = ms_mode_name(mode);
    return read_choice(value, names, MS_MODE_COUNT, &arguments->mode);
}

static char *read_play(Arguments *arguments, const char *value)
{
    g_string_append_printf(arguments->play, " %s", value);
    return NULL;
}

static char *read_players(Arguments *arguments, const char *value)
{
    char *path = NULL, *expected = read_path(value, &path);
    g_ptr_array_add(arguments->players, path);
    return expected;
}

static char *read_seed(Arguments *arguments, const char *value)
{
    uint64_t seed = 0;
    char *expected = read_number(value, 0, UINT32_MAX, &seed);
    arguments->seed = (uint32_t)seed;
    return expected;
}

static char *read_shard(Arguments *arguments, const char *value)
{
    g_auto(GStrv) parts = g_strsplit(value, "/", 2);
    guint64 shard = 0, count = 0;
    if (g_strv_length(parts) < 2 ||
        !g_ascii_string_to_unsigned(parts[1], 10, 1, INT_MAX, &count, NULL) ||
        !g_ascii_string_to_unsigned(parts[0], 10, 1, count, &shard, NULL))
        return g_strdup("I/N with I from 1 to N, such as 2/4");
    arguments->shard = (int)shard;
    arguments->shard_count = (int)count;
    return NULL;
}

static bool read_percentage(const char *value, double *share)
{
    *share = g_ascii_strtod(value, NULL) / 100;
    return g_regex_match_simple("^[0-9]+(\\.[0-9]+)?%?\\z", value, G_REGEX_RAW, 0) && *share <= 1;
}

static char *read_win_rate(Arguments *arguments, const char *value)
{
    bool takes_curve = arguments->command == &generate_command;
    const char *dots = takes_curve ? strstr(value, "..") : NULL;
    g_autofree char *first = g_strndup(value, dots ? (size_t)(dots - value) : strlen(value));
    if (read_percentage(first, &arguments->win_rate) &&
        read_percentage(dots ? dots + 2 : first, &arguments->last_win_rate))
        return NULL;
    return g_strconcat("a percentage from 0 to 100, such as 40",
                       takes_curve ? ", or a curve such as 80..30" : "", NULL);
}

static char *read_with(Arguments *arguments, const char *value)
{
    if (arguments->featured)
        return g_strdup("one thing only");
    arguments->featured = g_strdup(value);
    return NULL;
}

static const FlagInfo flags[FLAG_COUNT] = {
    [FLAG_BASELINE] = {"baseline", "OLD.json", "Show what changed since this earlier JSON output",
                       read_baseline, 0},
    [FLAG_BOT] = {"bot", "NAME", "random, casual, greedy, expert, player:0-100 or forecast",
                  read_bot, 0},
    [FLAG_BUDGET] = {"budget", "N", "Simulated moves that the solver may spend on a seed",
                     read_budget, 0},
    [FLAG_BY] = {"by", "LIST", "Any of limit (default), goals, colors, board, seeds", read_by, 0},
    [FLAG_CACHE] = {"cache", "FOLDER", "Keep results here, and judge only what has changed",
                    read_cache, 0},
    [FLAG_CHECK] = {"check", NULL, "Only list the files that would change", NULL, 0},
    [FLAG_EDIT] = {"edit", "N", "The edit to store, by its number in the list", read_edit, 0},
    [FLAG_FORCE] = {"force", NULL, "Overwrite the file if it exists", NULL, 0},
    [FLAG_FORMAT] = {"format", "FORMAT", "text (default) or json", read_format, 0},
    [FLAG_GAMES] = {"games", "N", "Games for each level and bot (default: 1000)", read_games, 0},
    [FLAG_HEIGHT] = {"height", "N", "Rows (default: 9, or 20 in falling mode)", read_height, 0},
    [FLAG_HELP] = {"help", NULL, "Show this help", NULL, 'h'},
    [FLAG_IGNORE] = {"ignore", "CODE", "Leave out a warning, advice, unproven or off-target",
                     read_ignore, 0},
    [FLAG_JOBS] = {"jobs", "N", "Threads (default: one for each processor)", read_jobs, 0},
    [FLAG_KIT] = {"kit", "FILE", "The kit of the game that the level belongs to", read_kit, 0},
    [FLAG_LEVEL_COUNT] = {"count", "N", "How many levels to write (default: 10)", read_level_count,
                          0},
    [FLAG_LIKE] = {"like", "PACK", "The levels to learn from: a folder or a file", read_like, 0},
    [FLAG_MODE] = {"mode", "MODE", "swap (default) or falling", read_mode, 0},
    [FLAG_OUTPUT] = {"output", "PATH", "The file to write", read_output, 'o'},
    [FLAG_PLAY] = {"play", "MOVES", "The moves, between spaces or commas", read_play, 0},
    [FLAG_PLAYERS] = {"players", "FILE",
                      "A table of level, attempts and wins, or records; repeatable", read_players,
                      0},
    [FLAG_SEED] = {"seed", "N", "The seed (default: the level's first, or 1)", read_seed, 0},
    [FLAG_SHARD] = {"shard", "I/N", "Take every Nth level, starting with level I", read_shard, 0},
    [FLAG_SHORTEST] = {"shortest", NULL, "Spend the whole budget on shorter wins", NULL, 0},
    [FLAG_STRICT] = {"strict", NULL, "Fail on warnings too", NULL, 0},
    [FLAG_WIDTH] = {"width", "N", "Columns (default: 9, or 10 in falling mode)", read_width, 0},
    [FLAG_WIN_RATE] = {"win-rate", "PERCENT", "The rate (default: the middle of each target)",
                       read_win_rate, 0},
    [FLAG_WITH] = {"with", "THING", "A thing that each level has, and asks for", read_with, 0},
    [FLAG_WRITE] = {"write", NULL, "Store the result in the level", NULL, 0},
};

const FlagInfo *flag_info(Flag flag)
{
    return &flags[flag];
}

Arguments arguments_new(const Command *command)
{
    return (Arguments){
        .command = command,
        .likes = g_ptr_array_new_with_free_func(g_free),
        .play = g_string_new(NULL),
        .players = g_ptr_array_new_with_free_func(g_free),
        .budget = MS_DEFAULT_BUDGET,
        .by = MS_TUNE_LIMIT,
        .games = MS_DEFAULT_GAMES,
        .shard = 1,
        .shard_count = 1,
    };
}

void arguments_clear(Arguments *arguments)
{
    g_strfreev(arguments->paths);
    g_free(arguments->baseline);
    g_free(arguments->cache);
    g_free(arguments->featured);
    g_ptr_array_unref(arguments->likes);
    g_free(arguments->kit);
    g_free(arguments->output);
    g_string_free(arguments->play, TRUE);
    g_ptr_array_unref(arguments->players);
}

uint32_t arguments_seed(const Arguments *arguments, const MsLevel *level)
{
    if (arguments->given[FLAG_SEED])
        return arguments->seed;
    return level->seed_count > 0 ? level->seeds[0] : 1;
}

MsBot arguments_bot(const Arguments *arguments, const MsLevel *level)
{
    return arguments->bot_count > 0 ? arguments->bots[0] : ms_level_bot(level);
}

bool arguments_output_is(const Arguments *arguments, const char *extension)
{
    const char *dot = arguments->output ? strrchr(arguments->output, '.') : NULL;
    return dot && g_ascii_strcasecmp(dot, extension) == 0;
}
