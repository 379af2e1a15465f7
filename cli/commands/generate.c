/* matchsmith generate: new levels in the style of a pack. */
#include "generate/generate.h"
#include "console.h"
#include "files/pack.h"
#include "output/json.h"
#include "output/text.h"
#include "saving.h"

enum {
    DEFAULT_COUNT = 10,
    FEW_LEVELS = 5,
    /* Where all levels want the same win rate, the command gives up after this many failures in a
     * row, since the rest would fail too. */
    MOST_FAILURES = 3,
};

typedef struct {
    MsStyle *style;
    GArray *others; /* the MsLikeness of each level in the output folder */
    cJSON *levels;  /* those that were written */
    int last_name;  /* the number in the last file's name */
    Status status;
} Generation;

static void learn(Run *run, Result *result)
{
    const Generation *generation = run->command_data;
    const Arguments *arguments = run->arguments;
    MsBot bot = arguments->bot_count > 0 ? arguments->bots[0]
                : result->level->kit     ? result->level->kit->bot
                                         : MS_BOT_CASUAL;
    if (ms_check_bot(result->level, bot, &result->findings) &&
        ms_style_learn(generation->style, result->level, &result->findings))
        return;
    ms_source_locate(result->source, &result->findings);
    text_complain_of_errors(result);
}

static bool check_sources(const Run *run, const MsStyle *style)
{
    int count = ms_style_count_levels(style), broken = run->levels - count;
    if (count == 0)
        complain("there is no level to learn from, since each has errors");
    else if (broken > 0)
        complain("%d level%s with errors %s left out", broken, plural(broken),
                 broken == 1 ? "is" : "are");
    if (count > 0 && count < FEW_LEVELS)
        complain("with only %d level%s to learn from, the new ones will be much alike", count,
                 plural(count));
    return count > 0;
}

static bool check_featured(const MsStyle *style, const char *featured)
{
    g_auto(GStrv) things = ms_style_list_things(style);
    for (char **thing = things; *thing; thing++)
        if (!featured || g_ascii_strcasecmp(*thing, featured) == 0)
            return true;
    g_autofree char *list = g_strjoinv(", ", things);
    command_misused(&generate_command, "--with takes one of %s, not \"%s\"", list, featured);
    return false;
}

/* What an earlier run left in the folder must not be made again. */
static void note_others(const char *folder, GArray *others)
{
    g_autoptr(GPtrArray) entries = ms_pack_list(folder, NULL);
    for (guint i = 0; i < entries->len; i++) {
        const MsPackEntry *entry = entries->pdata[i];
        g_autoptr(MsLevelFile) file = ms_level_file_load(entry->path, NULL);
        if (file && file->level)
            g_array_append_vals(others, (MsLikeness[]){ms_likeness_of(file->level)}, 1);
    }
}

/* The seed is in the name so that two branches, each with a seed of its own, never collide. */
static char *next_free_path(Generation *generation, const char *folder, uint32_t seed)
{
    for (;;) {
        g_autofree char *name = g_strdup_printf("generated-%lu-%02d.json", (unsigned long)seed,
                                                ++generation->last_name);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
            return g_steal_pointer(&path);
    }
}

static void tell(const Run *run, const char *path, const MsWish *wish, const MsCandidate *candidate)
{
    const Generation *generation = run->command_data;
    const MsLevel *level = candidate->level;
    g_autofree char *valid_path = g_utf8_make_valid(path, -1);
    cJSON *object = json_append_object(generation->levels);
    cJSON_AddStringToObject(object, "path", valid_path);
    cJSON_AddNumberToObject(object, "wantedWinRate", wish->win_rate);
    json_add_bot(object, candidate->rate);
    json_add_rate(object, candidate->rate);

    g_autofree char *limit = describe_limit(level);
    if (run->arguments->format == FORMAT_TEXT)
        print_line(stdout, "%s: %d×%d, %s, %s wins %.0f%%", path, level->board.width,
                   level->board.height, limit, ms_bot_name(candidate->rate.whose).text,
                   100 * candidate->rate.value);
    fflush(stdout);
}

static void keep(Run *run, const MsWish *wish, const MsCandidate *candidate)
{
    Generation *generation = run->command_data;
    g_autofree char *path = next_free_path(generation, run->arguments->output, wish->seed);
    g_autoptr(GError) error = NULL;
    if (!save_folder_of(run, path))
        return;
    if (!save_level(path, candidate->level, &error)) {
        run_add_problem(run, "%s", error->message);
        return;
    }
    g_array_append_vals(generation->others, (MsLikeness[]){ms_likeness_of(candidate->level)}, 1);
    tell(run, path, wish, candidate);
}

static double rate_at(const Arguments *arguments, int number, int count)
{
    if (!arguments->given[FLAG_WIN_RATE])
        return 0.5;
    double along = (double)number / MAX(count - 1, 1);
    return arguments->win_rate + along * (arguments->last_win_rate - arguments->win_rate);
}

static void make_levels(Run *run, int count)
{
    const Generation *generation = run->command_data;
    const Arguments *arguments = run->arguments;
    MsWish wish = {
        .seed = arguments->given[FLAG_SEED] ? arguments->seed : 1,
        .has_bot = arguments->bot_count > 0,
        .bot = arguments->bots[0],
        .featured = arguments->featured,
        .others = generation->others,
        .workers = &run->workers,
    };
    bool is_curve = arguments->win_rate != arguments->last_win_rate;
    for (int number = 0, failures = 0;
         number < count && (is_curve || failures < MOST_FAILURES) && run->problems->len == 0;
         number++) {
        wish.win_rate = rate_at(arguments, number, count);
        progress_show(number, count);
        MsCandidate candidate = ms_generate(generation->style, &wish, number);
        progress_hide();
        failures = candidate.level ? 0 : failures + 1;
        if (candidate.level)
            keep(run, &wish, &candidate);
        else
            complain("level %d was not found at %.0f%%, since %s", number + 1, 100 * wish.win_rate,
                     ms_shortfall_describe(candidate.shortfall));
        ms_level_free(candidate.level);
    }
}

static void summarize(const Run *run, int count)
{
    Generation *generation = run->command_data;
    int written = cJSON_GetArraySize(generation->levels);
    int sources = ms_style_count_levels(generation->style);
    if (run->arguments->format == FORMAT_JSON) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddItemToObject(object, "levels", g_steal_pointer(&generation->levels));
        cJSON *summary = cJSON_AddObjectToObject(object, "summary");
        cJSON_AddNumberToObject(summary, "sources", sources);
        cJSON_AddNumberToObject(summary, "wanted", count);
        cJSON_AddNumberToObject(summary, "written", written);
        json_print(object);
    } else if (written == count) {
        print_line(stdout, "%d new level%s, learned from %d", written, plural(written), sources);
    }
    if (written < count)
        complain("only %d of %d level%s could be written", written, count, plural(count));
    generation->status = run->problems->len > 0 ? STATUS_TROUBLE
                         : written < count      ? STATUS_FAILED
                                                : STATUS_DONE;
}

/* A source with errors is only left out, so it fails nothing. One that cannot be read does. */
static void finish(Run *run)
{
    Generation *generation = run->command_data;
    const Arguments *arguments = run->arguments;
    if (run->problems->len > 0)
        return;
    if (!check_sources(run, generation->style)) {
        generation->status = STATUS_FAILED;
    } else if (check_featured(generation->style, arguments->featured)) {
        int count = arguments->given[FLAG_LEVEL_COUNT] ? arguments->count : DEFAULT_COUNT;
        note_others(arguments->output, generation->others);
        make_levels(run, count);
        summarize(run, count);
    }
}

static Status run_generate(const Arguments *arguments)
{
    static const Steps steps = {.conclude = learn};
    if (!arguments->output || arguments_output_is(arguments, ".json") ||
        g_file_test(arguments->output, G_FILE_TEST_IS_REGULAR))
        return command_misused(&generate_command, "generate needs -o FOLDER");
    if (arguments->bot_count > 1)
        return command_misused(&generate_command, "generate takes one --bot");
    g_autoptr(MsStyle) style = ms_style_new();
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(MsLikeness));
    Generation generation = {style, others, cJSON_CreateArray(), 0, STATUS_TROUBLE};
    run_levels(arguments, &steps, &generation);
    cJSON_Delete(generation.levels);
    return generation.status;
}

static const Writer writer = {.end = finish};

const Command generate_command = {
    .name = "generate",
    .operand = "--like PACK",
    .takes_many = true,
    .summary = "Write new levels in the style of a pack",
    .details = "Each is proved, passes validate --strict, has a target that it meets, and is no\n"
               "near copy of another. The same seed gives the same files. None is overwritten.",
    .example = "--like levels/ --count 15 --win-rate 80..30 --seed 7 -o new/",
    .flags = {{FLAG_LIKE, NULL},
              {FLAG_OUTPUT, "The folder to write to"},
              {FLAG_LEVEL_COUNT, NULL},
              {FLAG_WIN_RATE, "The rate (default: 50), or a curve such as 80..30"},
              {FLAG_BOT, NULL},
              {FLAG_WITH, NULL},
              {FLAG_SEED, "Another seed gives other levels (default: 1)"},
              {FLAG_FORMAT, NULL},
              {FLAG_JOBS, NULL}},
    .writers = {[FORMAT_TEXT] = &writer, [FORMAT_JSON] = &writer},
    .run = run_generate,
};
