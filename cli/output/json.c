/* What the JSON of all commands shares. */
#include "output/json.h"

#include <stdio.h>

#include "files/escape.h"
#include "output/text.h"

cJSON *json_append_object(cJSON *array)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

cJSON *json_append_array(cJSON *array)
{
    cJSON *inner = cJSON_CreateArray();
    cJSON_AddItemToArray(array, inner);
    return inner;
}

cJSON *json_new_cells(const MsCellSet *set)
{
    MsCell cells[MS_MAX_WIDTH * MS_MAX_HEIGHT];
    int count = ms_cell_set_list(set, cells, MS_LENGTH(cells));
    cJSON *names = cJSON_CreateArray();
    for (int i = 0; i < count; i++)
        cJSON_AddItemToArray(names, cJSON_CreateString(ms_cell_name(cells[i]).text));
    return names;
}

cJSON *json_new_thing(const MsKit *kit, MsThing thing)
{
    return thing ? cJSON_CreateString(ms_thing_info(kit, thing)->name) : cJSON_CreateNull();
}

static void add_finding(cJSON *object, const MsFinding *finding)
{
    cJSON_AddStringToObject(object, "code", ms_code_name(finding->code));
    cJSON_AddStringToObject(object, "severity", severity_word(finding->code));
    cJSON_AddStringToObject(object, "message", finding->message);
    cJSON_AddNumberToObject(object, "line", finding->line);
    cJSON_AddNumberToObject(object, "column", finding->column);
    cJSON_AddItemToObject(object, "cells", json_new_cells(&finding->cells));
}

static void add_findings(cJSON *level, const char *key, const MsFindings *findings)
{
    cJSON *list = cJSON_AddArrayToObject(level, key);
    for (int i = 0; i < findings->count; i++)
        add_finding(json_append_object(list), &findings->items[i]);
}

cJSON *json_new_level(const Run *run, const Result *result)
{
    cJSON *level = cJSON_CreateObject();
    cJSON_AddStringToObject(level, "path", result->path);
    cJSON_AddStringToObject(level, "id", result->id);
    cJSON_AddStringToObject(level, "name", result_title(result));
    cJSON_AddBoolToObject(level, "ok", run_passes(run, result));
    add_findings(level, "findings", &result->findings);
    add_findings(level, "advice", &result->advice);
    return level;
}

void json_add_number_if(cJSON *object, const char *key, bool exists, double number)
{
    cJSON_AddItemToObject(object, key, exists ? cJSON_CreateNumber(number) : cJSON_CreateNull());
}

void json_add_bot(cJSON *object, MsRate rate)
{
    cJSON_AddStringToObject(object, "bot", ms_bot_name(rate.whose).text);
    if (ms_rate_is_forecast(rate))
        cJSON_AddStringToObject(object, "playedBy", ms_bot_name(rate.played_by).text);
}

void json_add_rate(cJSON *object, MsRate rate)
{
    cJSON_AddNumberToObject(object, "games", (double)rate.games);
    cJSON_AddNumberToObject(object, "wins", (double)rate.wins);
    cJSON_AddNumberToObject(object, "winRate", rate.value);
    double bounds[] = {rate.interval.low, rate.interval.high};
    cJSON_AddItemToObject(object, "interval", cJSON_CreateDoubleArray(bounds, 2));
}

static char *take_text(cJSON *item)
{
    g_autofree char *printed = cJSON_PrintUnformatted(item);
    cJSON_Delete(item);
    return ms_escape_printed_json(printed);
}

void json_print(cJSON *object)
{
    g_autofree char *text = take_text(object);
    puts(text);
}

void json_begin_pack(Run *run G_GNUC_UNUSED)
{
    puts("{\"levels\":[");
}

/* A level waits in the writer's data until it is known whether a comma follows: a line that had no
 * end yet would be erased with the progress bar. */
static void release_held_level(Run *run, const char *separator)
{
    if (run->writer_data)
        printf("%s%s\n", (char *)run->writer_data, separator);
    g_clear_pointer(&run->writer_data, g_free);
}

void json_print_in_pack(Run *run, cJSON *level)
{
    release_held_level(run, ",");
    run->writer_data = take_text(level);
}

void json_end_pack(Run *run)
{
    release_held_level(run, "");
    cJSON *list = cJSON_CreateArray();
    for (guint i = 0; i < run->problems->len; i++)
        cJSON_AddStringToObject(json_append_object(list), "message", run->problems->pdata[i]);
    g_autofree char *problems = take_text(list);
    puts("],");
    for (int i = 0; i < run->kit_count; i++) {
        g_autofree char *kit = take_text(json_new_level(run, kits_get(run->kits, i)));
        printf("%s%s%s\n", i == 0 ? "\"kits\":[\n" : "", kit,
               i + 1 < run->kit_count ? "," : "\n],");
    }
    printf("\"problems\":%s,\n\"summary\":{\"levels\":%d,\"errors\":%d,\"warnings\":%d}}\n",
           problems, run->levels, run->errors, run->warnings);
}
