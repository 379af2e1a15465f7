/* matchsmith export: a pack as a game ships it, or as one page that plays it. */
#include "export/export.h"
#include "console.h"
#include "export/checks.h"
#include "saving.h"
#include "signals.h"

typedef struct {
    bool is_page;
    MsExportPack *pack;
    MsCodeSet errors; /* of all levels so far */
} Export;

static void examine(Run *run, Result *result)
{
    MsValidationOptions options = {
        .budget = run->arguments->budget,
        .skip_target = run->arguments->ignored & ms_code_bit(MS_CODE_OFF_TARGET),
        .workers = &run->workers,
    };
    ms_export_check_level(result->level, &options, &result->findings);
}

static void conclude(Run *run, Result *result)
{
    Export *export = run->command_data;
    for (int i = 0; i < result->findings.count; i++)
        export->errors |= ms_code_bit(result->findings.items[i].code);
    ms_export_pack_add(export->pack, result->id, result->episode, result->level);
}

static void write_pack(Run *run, const Export *export)
{
    const char *output = run->arguments->output;
    g_autoptr(GError) error = NULL;
    ms_export_pack_name_after(export->pack, run->arguments->paths[0]);
    signals_hold();
    ms_export_write(export->pack, output, export->is_page, &error);
    signals_release();
    if (error) {
        run_add_problem(run, "%s", error->message);
        return;
    }
    g_auto(GStrv) missing = ms_export_list_missing_art(export->pack);
    for (char **sentence = missing; *sentence; sentence++)
        complain("%s It is left out.", *sentence);
    print_line(stdout, "%s: %d level%s", output, run->levels, plural(run->levels));
}

/* A pack with a level missing is not the game, so any trouble stops all of it. */
static void finish(Run *run)
{
    const Export *export = run->command_data;
    MsCodeSet playable = ms_code_bit(MS_CODE_UNPROVEN) | ms_code_bit(MS_CODE_OFF_TARGET);
    if (run->status == STATUS_DONE)
        write_pack(run, export);
    else if (export->errors & playable)
        complain("nothing was exported, since levels have errors; --ignore unproven,off-target "
                 "lets those two kinds pass");
    else
        complain("nothing was exported%s", run->errors > 0 ? ", since levels have errors" : "");
}

/* Proving a large pack takes minutes, after which it would be too late to hear of a typo. */
static bool check_place(const Arguments *arguments, bool is_page)
{
    if (is_page && !save_check_folder_of(arguments->output))
        return false;
    g_autoptr(GError) error = NULL;
    for (char **path = arguments->paths; *path && !error; path++)
        ms_export_check_place(arguments->output, is_page, *path, &error);
    if (error)
        complain("%s", error->message);
    return !error;
}

static Status run_export(const Arguments *arguments)
{
    static const Steps steps = {.examine = examine, .conclude = conclude};
    if (!arguments->output || !*arguments->output || arguments_output_is(arguments, ".json"))
        return command_misused(&export_command, "export needs -o FILE.html or -o FOLDER");
    bool is_page =
        arguments_output_is(arguments, ".html") || arguments_output_is(arguments, ".htm");
    if (!check_place(arguments, is_page))
        return STATUS_TROUBLE;
    g_autoptr(MsExportPack) pack = ms_export_pack_new("");
    return run_levels(arguments, &steps, &(Export){.is_page = is_page, .pack = pack});
}

static const Writer writer = {.end = finish};

const Command export_command = {
    .name = "export",
    .operand = "PATH",
    .takes_many = true,
    .summary = "Write a pack for a game to ship, or as a page that plays it",
    .details = "A folder gets the levels with their kit in place, its pictures, and an index.\n"
               "A page needs no network, and records each attempt for the editor.\n"
               "If validate finds an error in any level, nothing is written.",
    .example = "levels/ -o play.html",
    .flags = {{FLAG_OUTPUT, "What to write: FILE.html, or else a folder"},
              {FLAG_BUDGET, NULL},
              {FLAG_IGNORE, NULL},
              {FLAG_JOBS, NULL}},
    .writers = {&writer},
    .run = run_export,
};
