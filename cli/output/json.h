/* What the JSON of all commands shares. */
#pragma once

#include <cJSON.h>

#include "run.h"

/* A level's or a kit's object, with its path, id, name, findings and advice. */
cJSON *json_new_level(const Run *run, const Result *result);

/* The cells' names in reading order; and the thing's name, or null for MS_THING_NONE. */
cJSON *json_new_cells(const MsCellSet *set);
cJSON *json_new_thing(const MsKit *kit, MsThing thing);

/* Appends a new object or array to an array. */
cJSON *json_append_object(cJSON *array);
cJSON *json_append_array(cJSON *array);

/* Adds the number, or null where there is none. */
void json_add_number_if(cJSON *object, const char *key, bool exists, double number);

/* Adds bot, and for a forecast playedBy. */
void json_add_bot(cJSON *object, MsRate rate);

/* Adds games and wins, which are the playing bot's, and winRate and interval. */
void json_add_rate(cJSON *object, MsRate rate);

/* Prints the whole output of a command about one level, and deletes the object. */
void json_print(cJSON *object);

/* The output about a pack is written as it goes, one level a line. This deletes the object too. */
void json_begin_pack(Run *run);
void json_print_in_pack(Run *run, cJSON *level);
void json_end_pack(Run *run);
