/* The JSON of calibrate. */
#include "output/calibrated.h"
#include "output/json.h"
#include "output/writers.h"

static void add_text_or_null(cJSON *object, const char *key, const char *text)
{
    cJSON_AddItemToObject(object, key, text ? cJSON_CreateString(text) : cJSON_CreateNull());
}

static void add_calibration(cJSON *object, const MsTestedFit *tested)
{
    static const char *const verdicts[] = {[MS_FIT_ACCEPTED] = "accepted",
                                           [MS_FIT_TOO_FEW_LEVELS] = "too-few-levels",
                                           [MS_FIT_NOT_BETTER] = "not-better"};
    const MsCalibration *fit = &tested->calibration;
    bool known = tested->forecasts != NULL;
    cJSON_AddStringToObject(object, "verdict", verdicts[tested->verdict]);
    cJSON_AddNumberToObject(object, "levels", tested->count);
    json_add_number_if(object, "error", known, tested->error);
    json_add_number_if(object, "constantError", known, tested->constant_error);
    add_text_or_null(object, "bot", known ? ms_bot_name(fit->bot).text : NULL);
    json_add_number_if(object, "slope", known, ms_ratio(fit->slope, MS_CALIBRATION_ONE));
    json_add_number_if(object, "offset", known, ms_ratio(fit->offset, MS_CALIBRATION_ONE));
    json_add_number_if(object, "spread", known, ms_ratio(fit->spread, MS_CALIBRATION_ONE));
}

/* The levels with a forecast are some of the pack's, in the same order. */
static void add_levels(cJSON *list, const MsPlayers *players, const GArray *forecasts)
{
    for (guint i = 0, next = 0; i < players->levels->len; i++) {
        const MsPlayedLevel *played = ms_players_level(players, (int)i);
        bool has_forecast = next < forecasts->len && ms_played_level_counts(played);
        cJSON *level = json_append_object(list);
        cJSON_AddStringToObject(level, "path", played->path);
        cJSON_AddStringToObject(level, "id", played->id);
        cJSON_AddBoolToObject(level, "ok", played->paced_moves > 0);
        cJSON_AddNumberToObject(level, "attempts", (double)played->attempts);
        cJSON_AddNumberToObject(level, "wins", (double)played->wins);
        cJSON_AddNumberToObject(level, "setApart", played->set_apart);
        json_add_number_if(level, "forecast", has_forecast,
                           has_forecast ? g_array_index(forecasts, MsForecastLevel, next++).forecast
                                        : 0);
    }
}

static void add_unmatched(cJSON *list, const MsPlayers *players)
{
    for (guint i = 0; i < players->unmatched->len; i++) {
        const MsUnmatched *unmatched = &g_array_index(players->unmatched, MsUnmatched, i);
        cJSON *item = json_append_object(list);
        cJSON_AddStringToObject(item, "level", unmatched->level);
        add_text_or_null(item, "file", unmatched->file);
        json_add_number_if(item, "line", unmatched->file != NULL, unmatched->line);
        cJSON_AddNumberToObject(item, "count", unmatched->count);
        cJSON *paths = cJSON_AddArrayToObject(item, "matches");
        for (guint j = 0; j < unmatched->fitted->len; j++) {
            int number = g_array_index(unmatched->fitted, int, j);
            cJSON_AddItemToArray(paths,
                                 cJSON_CreateString(ms_players_level(players, number)->path));
        }
    }
}

static void add_misses(cJSON *output, const MsMisses *misses)
{
    cJSON *paths = cJSON_AddArrayToObject(output, "misses");
    for (guint i = 0; i < misses->levels->len; i++) {
        const MsPlayedLevel *played = g_array_index(misses->levels, MsForecastLevel, i).played;
        cJSON_AddItemToArray(paths, cJSON_CreateString(played->path));
    }
    cJSON *things = cJSON_AddArrayToObject(output, "sharedThings");
    for (guint i = 0; i < misses->things->len; i++) {
        const MsSharedThing *shared = &g_array_index(misses->things, MsSharedThing, i);
        cJSON *item = json_append_object(things);
        cJSON_AddStringToObject(item, "thing", shared->thing);
        cJSON_AddNumberToObject(item, "misses", shared->missed);
        cJSON_AddNumberToObject(item, "others", shared->others);
        cJSON_AddNumberToObject(item, "meanDifference", shared->mean_difference);
    }
}

static void print_calibration(Run *run)
{
    const Calibrating *found = run->command_data;
    if (!found->calibrated)
        return;
    cJSON *output = cJSON_CreateObject();
    add_calibration(cJSON_AddObjectToObject(output, "calibration"), &found->calibrated->tested);
    cJSON_AddBoolToObject(output, "written", found->written != NULL);
    add_misses(output, &found->calibrated->misses);
    add_unmatched(cJSON_AddArrayToObject(output, "unmatched"), found->players);
    add_levels(cJSON_AddArrayToObject(output, "levels"), found->players, found->calibrated->levels);
    json_print(output);
}

const Writer calibrate_json = {.end = print_calibration};
