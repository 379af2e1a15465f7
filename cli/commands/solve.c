/* matchsmith solve: a winning move list. */
#include "output/writers.h"
#include "saving.h"

static void examine(Run *run, Result *result)
{
    const Arguments *arguments = run->arguments;
    uint32_t seed = arguments_seed(arguments, result->level);
    bool every_seed = arguments->given[FLAG_WRITE] && !arguments->given[FLAG_SEED];
    MsValidationOptions options = {
        .budget = arguments->budget,
        .shortest = arguments->given[FLAG_SHORTEST],
        .skip_target = true,
        .one_seed = every_seed ? NULL : &seed,
        .workers = &run->workers,
    };
    result_take_validation(result, ms_validate(result->level, &options));
    /* These two findings change no game, so they must not keep a level from being solved. */
    ms_findings_remove(&result->findings,
                       ms_code_bit(MS_CODE_BAD_FIELD) | ms_code_bit(MS_CODE_NO_CALIBRATION));
}

static void store_solutions(Run *run, Result *result)
{
    g_autoptr(MsLevel) level = ms_level_copy(result->level);
    if (ms_validation_store_proofs(result->validation, level))
        save_result(run, result, level);
}

static void conclude(Run *run, Result *result)
{
    if (run->arguments->given[FLAG_WRITE])
        store_solutions(run, result);
}

static Status run_solve(const Arguments *arguments)
{
    static const Steps steps = {.examine = examine, .conclude = conclude};
    return run_levels(arguments, &steps, NULL);
}

const Command solve_command = {
    .name = "solve",
    .operand = "LEVEL",
    .summary = "Print a winning move list",
    .details = "Standard output gets only the moves, ready for 'matchsmith replay --play'.\n"
               "With --write and no --seed, it solves every seed that validate would judge.",
    .example = "levels/07.json --seed 42 --shortest",
    .flags = {{FLAG_SEED, NULL},
              {FLAG_BUDGET, NULL},
              {FLAG_SHORTEST, NULL},
              {FLAG_WRITE, "Store the solutions in the level"},
              {FLAG_FORMAT, NULL},
              {FLAG_JOBS, NULL}},
    .writers = {[FORMAT_TEXT] = &solve_text, [FORMAT_JSON] = &solve_json},
    .run = run_solve,
};
