/* The JSON of explain. */
#include "explain/heat_map.h"
#include "format/writer.h"
#include "output/json.h"
#include "output/writers.h"

static cJSON *new_range(MsInterval range)
{
    return cJSON_CreateDoubleArray((double[]){range.low, range.high}, 2);
}

static cJSON *new_words(GStrv words)
{
    cJSON *list = cJSON_CreateArray();
    for (; *words; words++)
        cJSON_AddItemToArray(list, cJSON_CreateString(*words));
    return list;
}

static void add_losses(cJSON *object, const MsDiagnosis *diagnosis)
{
    const MsLosses *losses = &diagnosis->losses;
    const MsKit *kit = diagnosis->level->kit;
    cJSON_AddNumberToObject(object, "games", losses->count);
    cJSON_AddNumberToObject(object, "nearMisses", (double)diagnosis->difficulty->near_misses);
    cJSON_AddNumberToObject(object, "stuck", losses->stuck.games);
    cJSON_AddNumberToObject(object, "endedByThings", losses->ended.games);
    cJSON_AddItemToObject(object, "lostTo", json_new_thing(kit, losses->ender));
    cJSON *goals = cJSON_AddObjectToObject(object, "unmetGoals");
    for (const MsGoalFate *fate = losses->goals; fate < losses->goals + losses->goal_count;
         fate++) {
        if (fate->unmet.games == 0)
            continue;
        cJSON *goal = cJSON_AddObjectToObject(goals, ms_thing_info(kit, fate->thing)->name);
        cJSON_AddNumberToObject(goal, "games", fate->unmet.games);
        cJSON_AddNumberToObject(goal, "medianLeft", fate->unmet.typical);
    }
}

static void add_luck(cJSON *object, const MsLuck *luck)
{
    cJSON_AddNumberToObject(object, "seedShare", luck->share);
    cJSON_AddBoolToObject(object, "sample", luck->sampled);
    cJSON_AddItemToObject(object, "seedWinRates", new_range(luck->seed_rates));
    cJSON_AddNumberToObject(object, "randomWinRate", luck->random_rate);
    cJSON_AddNumberToObject(object, "expertWinRate", luck->expert_rate);
}

static void add_heat_maps(cJSON *object, const MsDiagnosis *diagnosis)
{
    static const char *const keys[MS_HEAT_KIND_COUNT] = {[MS_HEAT_CLEARS] = "clearsPerGame",
                                                         [MS_HEAT_FIRST_CLEARED] = "firstCleared",
                                                         [MS_HEAT_LEFT] = "leftAtLoss"};
    for (int kind = 0; kind < MS_HEAT_KIND_COUNT; kind++) {
        MsHeatMap map = ms_heat_map(kind, diagnosis->difficulty, &diagnosis->losses);
        cJSON *rows = cJSON_AddArrayToObject(object, keys[kind]), *row = NULL;
        MS_FOR_EACH_CELL (cell, &diagnosis->level->board) {
            double value = map.values[cell.y][cell.x];
            row = cell.x == 0 ? json_append_array(rows) : row;
            cJSON_AddItemToArray(row, value == MS_HEAT_NEVER ? cJSON_CreateNull()
                                                             : cJSON_CreateNumber(value));
        }
    }
}

static cJSON *new_typical_loss(const MsLosses *losses)
{
    if (!losses->typical_words)
        return cJSON_CreateNull();
    cJSON *game = cJSON_CreateObject();
    cJSON_AddNumberToObject(game, "seed", losses->typical_seed);
    cJSON_AddItemToObject(game, "play", new_words(losses->typical_words));
    return game;
}

static void add_tweak(cJSON *object, const MsTweak *tweak, const MsLevel *level)
{
    g_autofree char *description = ms_tweak_describe(tweak, level);
    cJSON_AddStringToObject(object, "description", description);
    cJSON_AddStringToObject(object, "kind", ms_tweak_kind_name(tweak->kind));
    cJSON_AddItemToObject(object, "thing", json_new_thing(level->kit, tweak->thing));
    cJSON_AddItemToObject(object, "cells", json_new_cells(&tweak->cells));
}

/* The file's own text on one line, since parsing it again would round the numbers in its "meta". */
static void add_level(cJSON *object, const MsLevel *level)
{
    g_autofree char *text = ms_level_write(level);
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (GStrv line = lines; *line; line++)
        g_strchug(*line);
    g_autofree char *joined = g_strjoinv(NULL, lines);
    cJSON_AddRawToObject(object, "level", joined);
}

static void add_remedy(cJSON *object, const MsRemedy *remedy, const MsDiagnosis *diagnosis)
{
    MsRate rate = remedy->showing.rate;
    rate.interval = remedy->interval;
    add_tweak(object, &remedy->tweak, diagnosis->level);
    json_add_rate(object, rate);
    cJSON_AddNumberToObject(object, "change",
                            rate.value - ms_difficulty_rate(diagnosis->difficulty).value);
    add_level(object, remedy->level);
}

static void add_diagnosis(cJSON *level, const MsDiagnosis *diagnosis)
{
    static const char *const courses[] = {
        [MS_COURSE_EASIER] = "easier", [MS_COURSE_HARDER] = "harder", [MS_COURSE_HOLD] = "either"};
    MsRate rate = ms_difficulty_rate(diagnosis->difficulty);
    g_auto(GStrv) sentences = ms_diagnosis_sentences(diagnosis);
    json_add_bot(level, rate);
    json_add_rate(level, rate);
    json_add_number_if(level, "wantedWinRate", diagnosis->has_target, diagnosis->wanted_rate);
    cJSON_AddStringToObject(level, "direction", courses[diagnosis->course]);
    cJSON_AddItemToObject(level, "sentences", new_words(sentences));
    add_losses(cJSON_AddObjectToObject(level, "losses"), diagnosis);
    add_luck(cJSON_AddObjectToObject(level, "luck"), &diagnosis->luck);
    add_heat_maps(cJSON_AddObjectToObject(level, "heatMaps"), diagnosis);
    cJSON_AddItemToObject(level, "typicalLoss", new_typical_loss(&diagnosis->losses));
}

static void print_explanation(Run *run, const Result *result)
{
    cJSON *level = json_new_level(run, result);
    if (result->diagnosis)
        add_diagnosis(level, result->diagnosis);
    cJSON *edits = cJSON_AddArrayToObject(level, "edits");
    for (guint i = 0; result->diagnosis && i < result->remedies->len; i++)
        add_remedy(json_append_object(edits), result->remedies->pdata[i], result->diagnosis);
    cJSON_AddBoolToObject(level, "written", result->written);
    json_print(level);
}

const Writer explain_json = {.level = print_explanation};
