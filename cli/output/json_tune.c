/* The JSON of tune. */
#include "output/json.h"
#include "output/writers.h"

static cJSON *new_setting(const MsLevel *level, const MsDifficulty *difficulty)
{
    cJSON *setting = cJSON_CreateObject();
    if (level->seconds > 0)
        cJSON_AddNumberToObject(setting, "seconds", level->seconds);
    else
        cJSON_AddNumberToObject(setting, "moves", level->moves);
    cJSON *seeds = cJSON_AddArrayToObject(setting, "seeds");
    for (int i = 0; i < level->seed_count; i++)
        cJSON_AddItemToArray(seeds, cJSON_CreateNumber(level->seeds[i]));
    json_add_bot(setting, ms_difficulty_rate(difficulty));
    json_add_rate(setting, ms_difficulty_rate(difficulty));
    return setting;
}

static void add_change(cJSON *object, const MsChange *change, const MsLevel *level)
{
    cJSON_AddStringToObject(object, "by", ms_lever_name(change->lever));
    cJSON_AddStringToObject(object, "description", change->sentence);
    cJSON_AddItemToObject(object, "thing", json_new_thing(level->kit, change->thing));
    cJSON_AddItemToObject(object, "cells", json_new_cells(&change->cells));
}

static void print_tuning(Run *run, const Result *result)
{
    const MsDifficulty *before = result->level ? result->difficulties[0] : NULL;
    const MsTuning *after = result->tuning;
    bool wanted = result->level && result->wanted_rate >= 0;
    cJSON *level = json_new_level(run, result);
    cJSON_AddItemToObject(level, "wantedWinRate",
                          wanted ? cJSON_CreateNumber(result->wanted_rate) : cJSON_CreateNull());
    cJSON_AddItemToObject(level, "before",
                          before ? new_setting(result->level, before) : cJSON_CreateNull());
    cJSON_AddItemToObject(level, "after",
                          after ? new_setting(after->level, after->check) : cJSON_CreateNull());
    cJSON *changes = cJSON_AddArrayToObject(level, "changes");
    for (guint i = 0; after && i < after->changes->len; i++)
        add_change(json_append_object(changes), &g_array_index(after->changes, MsChange, i),
                   after->level);
    cJSON_AddBoolToObject(level, "reached", after && after->reached);
    cJSON_AddBoolToObject(level, "written", result->written);
    json_print_in_pack(run, level);
}

const Writer tune_json = {.begin = json_begin_pack, .level = print_tuning, .end = json_end_pack};
