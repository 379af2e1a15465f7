/* matchsmith calibrate: fits a forecast to a studio's players. */
#include <errno.h>
#include <unistd.h>

#include "console.h"
#include "files/kit_calibration.h"
#include "output/calibrated.h"
#include "output/scatter.h"
#include "output/text.h"
#include "output/writers.h"
#include "saving.h"

/* A level with errors is left out and fails nothing, so that exit code 1 always means a refusal. */
static void collect(Run *run, const Result *result)
{
    Calibrating *found = run->command_data;
    g_auto(MsFindings) faults = {0};
    ms_players_add_level(found->players, result->id, result->path, result->level, &faults);
    g_ptr_array_add(found->kits, (gpointer)kits_find(run->kits, result->file->kit_path));
    ms_source_locate(result->source, &faults);
    for (int i = 0; i < faults.count; i++)
        if (ms_code_is_error(faults.items[i].code))
            text_print_finding(stderr, result, &faults.items[i]);
    if (run->status == STATUS_FAILED)
        run->status = STATUS_DONE;
}

/* NULL, after saying why, unless all the levels that count name one kit that can be written. */
static const Result *find_kit(Run *run, const Calibrating *found)
{
    const MsPlayedLevel *first = NULL;
    const Result *kit = NULL;
    for (guint i = 0; i < found->kits->len; i++) {
        const MsPlayedLevel *played = ms_players_level(found->players, (int)i);
        if (!ms_played_level_counts(played))
            continue;
        const Result *own = found->kits->pdata[i];
        if (!own) {
            run_add_problem(run, "--write stores the fit in a kit's file, and %s names none. %s",
                            played->path,
                            played->level->kit
                                ? "Move its kit into a file that all levels name by its path"
                                : "Save {\"kind\": \"kit\", \"version\": 1} as game.kit.json, and "
                                  "give each level \"kit\": \"game.kit.json\"");
            return NULL;
        }
        if (first && own != kit) {
            run_add_problem(run,
                            "--write stores the fit in one kit, but %s has %s and %s has %s. "
                            "Calibrate each kit's levels on their own",
                            first->path, kit->path, played->path, own->path);
            return NULL;
        }
        first = first ? first : played;
        kit = own;
    }
    if (kit && access(kit->path, W_OK) != 0)
        run_add_problem(run, "cannot write %s: %s", kit->path, g_strerror(errno));
    return kit;
}

static void show_progress(MsBot bot, int done, int total)
{
    progress_show_of(ms_bot_name(bot).text, done, total);
}

static void store(Run *run, Calibrating *found, const Result *kit)
{
    g_autoptr(GString) text =
        ms_kit_text_with_calibration(kit->kit_file, &found->calibrated->tested.calibration);
    if (save_result_text(run, kit, text))
        found->written = g_strdup(kit->path);
}

/* All that can go wrong is looked into first, since the games may take minutes. */
static void finish(Run *run)
{
    const Arguments *arguments = run->arguments;
    Calibrating *found = run->command_data;
    g_autoptr(GError) error = NULL;
    if (!ms_players_load(found->players, arguments->players, &error))
        run_add_problem(run, "%s", error->message);
    const Result *kit = !error && arguments->given[FLAG_WRITE] ? find_kit(run, found) : NULL;
    if (run->problems->len > 0)
        return;

    MsCalibrateOptions options = {
        .games = arguments->given[FLAG_GAMES] ? arguments->games : MS_CALIBRATION_GAMES,
        .workers = &run->workers,
        .progress = show_progress,
    };
    found->calibrated = ms_calibrate(found->players, &options);
    progress_hide();
    if (found->calibrated->tested.verdict != MS_FIT_ACCEPTED)
        run_fail(run, STATUS_FAILED);
    else if (kit)
        store(run, found, kit);
    if (arguments->output && found->calibrated->levels->len > 0) {
        g_autoptr(GString) picture = scatter_svg(found->calibrated);
        save_output(run, arguments->output, picture);
    }
}

static Status run_calibrate(const Arguments *arguments)
{
    static const Steps steps = {.follow_up = collect, .finish = finish};
    if (arguments->players->len == 0)
        return command_misused(&calibrate_command, "calibrate needs --players FILE");
    if (arguments->output && !arguments_output_is(arguments, ".svg"))
        return command_misused(&calibrate_command, "calibrate draws only into -o FILE.svg");
    if (arguments->output && !save_check_folder_of(arguments->output))
        return STATUS_TROUBLE;
    g_autoptr(MsPlayers) players = ms_players_new();
    g_autoptr(GPtrArray) kits = g_ptr_array_new();
    Calibrating found = {.players = players, .kits = kits};
    Status status = run_levels(arguments, &steps, &found);
    g_clear_pointer(&found.calibrated, ms_calibrated_free);
    g_free(found.written);
    return status;
}

const Command calibrate_command = {
    .name = "calibrate",
    .operand = "PATH",
    .takes_many = true,
    .summary = "Fit a forecast to your own players' win rates",
    .details = "It finds the skill of player:N and the curve that forecast them best, and tests\n"
               "both on levels held out of the fit. A fit that is not clearly better than a\n"
               "constant is refused.",
    .example = "levels/ --players players.csv -o fit.svg --write",
    .flags = {{FLAG_PLAYERS, NULL},
              {FLAG_WRITE, "Store the fit in the levels' kit"},
              {FLAG_OUTPUT, "Draw forecast against actual: FILE.svg"},
              {FLAG_GAMES, "Games for each level and skill (default: 400)"},
              {FLAG_FORMAT, NULL},
              {FLAG_JOBS, NULL}},
    .writers = {[FORMAT_TEXT] = &calibrate_text, [FORMAT_JSON] = &calibrate_json},
    .run = run_calibrate,
};
