/* matchsmith explain: why a level is lost, and the small edits that would change that. */
#include "console.h"
#include "output/writers.h"
#include "saving.h"

static void examine(Run *run, Result *result)
{
    MsExplainOptions options = {
        .bot = arguments_bot(run->arguments, result->level),
        .workers = &run->workers,
    };
    result->diagnosis = ms_diagnose(result->level, &options, &result->findings);
    if (result->diagnosis)
        result->remedies = ms_find_remedies(result->diagnosis, &options);
}

static void write_copy(Run *run, Result *result, const MsLevel *level)
{
    g_autoptr(GError) error = NULL;
    result->written = save_level(run->arguments->output, level, &error);
    if (error)
        run_add_problem(run, "%s", error->message);
}

static void conclude(Run *run, Result *result)
{
    const Arguments *arguments = run->arguments;
    if (!arguments->given[FLAG_EDIT] || !result->remedies)
        return;
    int count = (int)result->remedies->len;
    if (arguments->edit > count) {
        complain("there is no edit %d: %s has %d", arguments->edit, result->path, count);
        run_fail(run, STATUS_FAILED);
        return;
    }
    const MsRemedy *remedy = result->remedies->pdata[arguments->edit - 1];
    if (arguments->output)
        write_copy(run, result, remedy->level);
    else
        save_result(run, result, remedy->level);
}

static Status run_explain(const Arguments *arguments)
{
    static const Steps steps = {.examine = examine, .conclude = conclude};
    int places = arguments->given[FLAG_OUTPUT] + arguments->given[FLAG_WRITE];
    if (arguments->bot_count > 1)
        return command_misused(&explain_command, "explain takes one --bot");
    if (places != arguments->given[FLAG_EDIT])
        return command_misused(&explain_command, "--edit N goes with either -o FILE or --write");
    if (arguments->output && !arguments->given[FLAG_FORCE] &&
        g_file_test(arguments->output, G_FILE_TEST_EXISTS))
        return command_misused(&explain_command, "%s exists; --force overwrites it",
                               arguments->output);
    if (arguments->output && !save_check_folder_of(arguments->output))
        return STATUS_TROUBLE;
    return run_levels(arguments, &steps, NULL);
}

const Command explain_command = {
    .name = "explain",
    .operand = "LEVEL",
    .summary = "Say why games are lost, and which small edits would help",
    .details =
        "Edits are ranked by their measured effect, towards the level's target if it has one.\n"
        "The figures are those of the level's bot or of --bot.",
    .example = "levels/07.json --edit 1 -o levels/07-easier.json",
    .flags = {{FLAG_BOT, NULL},
              {FLAG_EDIT, NULL},
              {FLAG_OUTPUT, "Write the edited level to this file"},
              {FLAG_WRITE, "Store the edit in the level itself"},
              {FLAG_FORCE, NULL},
              {FLAG_FORMAT, NULL},
              {FLAG_JOBS, NULL}},
    .writers = {[FORMAT_TEXT] = &explain_text, [FORMAT_JSON] = &explain_json},
    .run = run_explain,
};
