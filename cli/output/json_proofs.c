/* The JSON of validate and solve. */
#include "output/json.h"
#include "output/writers.h"

static void add_proof(cJSON *object, const MsProof *proof)
{
    cJSON_AddNumberToObject(object, "seed", proof->seed);
    cJSON_AddStringToObject(object, "verdict", ms_verdict_name(proof->verdict));
    if (!proof->solution)
        return;
    cJSON *words = cJSON_AddArrayToObject(object, "solution");
    for (char **word = proof->solution; *word; word++)
        cJSON_AddItemToArray(words, cJSON_CreateString(*word));
    cJSON_AddNumberToObject(object, "moves", proof->moves);
    cJSON_AddBoolToObject(object, "provedShortest", proof->proved_shortest);
}

static cJSON *new_validated_level(const Run *run, const Result *result)
{
    const MsValidation *validation = result->validation;
    cJSON *level = json_new_level(run, result);
    cJSON_AddBoolToObject(level, "sample", validation && validation->sample);
    cJSON *seeds = cJSON_AddArrayToObject(level, "seeds");
    for (int i = 0; validation && i < validation->proof_count; i++)
        add_proof(json_append_object(seeds), &validation->proofs[i]);
    return level;
}

static void print_validation(Run *run, const Result *result)
{
    json_print_in_pack(run, new_validated_level(run, result));
}

const Writer validate_json = {
    .begin = json_begin_pack, .level = print_validation, .end = json_end_pack};

static void print_solutions(Run *run, const Result *result)
{
    cJSON *level = new_validated_level(run, result);
    cJSON_AddBoolToObject(level, "written", result->written);
    json_print(level);
}

const Writer solve_json = {.level = print_solutions};
