/* The readers of a level's larger keys. Each takes a value that is present and not null. */
#pragma once

#include "format/names.h"

/* read_aims.c */
void ms_read_seeds(MsReader *reader, const cJSON *node);
void ms_read_goals(MsReader *reader, const cJSON *node);
void ms_read_stars(MsReader *reader, const cJSON *node);
void ms_read_target(MsReader *reader, const cJSON *node);
void ms_read_solutions(MsReader *reader, const cJSON *node);
void ms_read_ignore(MsReader *reader, const cJSON *node);

/* read_mechanics.c */
void ms_read_colors(MsReader *reader, const cJSON *node);
void ms_read_shapes(MsReader *reader, const cJSON *node);
void ms_read_sequence(MsReader *reader, const cJSON *node);
void ms_read_boosters(MsReader *reader, const cJSON *node);
void ms_read_rules(MsReader *reader, const cJSON *node);
void ms_read_portals(MsReader *reader, const cJSON *node);
void ms_read_drops(MsReader *reader, const cJSON *node);

/* read_board.c */
void ms_read_board(MsReader *reader, const cJSON *node);

/* read_meta.c */
void ms_read_meta(MsReader *reader, const cJSON *node);
