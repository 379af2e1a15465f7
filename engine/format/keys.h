/* The readers of the larger keys. Each takes a value that is present and not null. */
#pragma once

#include "format/names.h"

/* read_file.c */
void ms_read_version(MsReader *reader, const MsJson *node);
void ms_check_no_zero_escape(MsReader *reader);
/* Moves the errors, in the order of the text, to `findings`. True if there were none. */
bool ms_reader_finish(MsReader *reader, MsFindings *findings);

/* read_options.c: these fill the kit while one is being read, and else the level. */
void ms_read_rules(MsReader *reader, const MsJson *node);
void ms_read_points(MsReader *reader, const MsJson *node);

/* read_aims.c */
void ms_read_seeds(MsReader *reader, const MsJson *node);
void ms_read_goals(MsReader *reader, const MsJson *node);
void ms_read_stars(MsReader *reader, const MsJson *node);
void ms_read_target(MsReader *reader, const MsJson *node);
/* A NULL node is an absent key. */
bool ms_read_bot(MsReader *reader, const MsJson *node, MsBot *bot);
void ms_read_solutions(MsReader *reader, const MsJson *node);
void ms_read_ignore(MsReader *reader, const MsJson *node);

/* read_mechanics.c */
void ms_read_colors(MsReader *reader, const MsJson *node);
void ms_read_shapes(MsReader *reader, const MsJson *node);
void ms_read_sequence(MsReader *reader, const MsJson *node);
void ms_read_boosters(MsReader *reader, const MsJson *node);
void ms_read_portals(MsReader *reader, const MsJson *node);
void ms_read_tutorial(MsReader *reader, const MsJson *node);
/* Reads {name: weight} for `count` things in a row. False if it has fewer than `fewest`. */
bool ms_read_weights(MsReader *reader, const MsJson *node, MsThing first, int count, int fewest,
                     int *weights);

/* read_refill.c */
void ms_read_drops(MsReader *reader, const MsJson *node);
void ms_read_spawns(MsReader *reader, const MsJson *node);

/* read_legend.c */
void ms_read_legend(MsReader *reader, const MsJson *node);
void ms_read_big(MsReader *reader, const MsJson *node);

/* read_board.c */
void ms_read_board(MsReader *reader, const MsJson *node);

/* read_meta.c */
void ms_read_meta(MsReader *reader, const MsJson *node);

/* read_kit.c: NULL after an error. */
MsKit *ms_read_kit(MsReader *reader, const MsJson *node);

/* read_things.c: false if the kit's things could not even be listed. */
bool ms_read_things(MsReader *reader, const MsJson *node);

/* read_effects.c: reads "onBreak" or "onTurn" of the thing, and returns how many it has. */
int ms_read_effects(MsReader *reader, const MsJson *node, const MsThingInfo *thing,
                    MsEffect effects[MS_MAX_EFFECTS]);
/* Whether an effect can put it and "clear:" can count it: a colour, a special or an obstacle. */
bool ms_is_material(const MsThingInfo *info);

/* read_art.c */
void ms_read_art(MsReader *reader, const MsJson *node);

/* read_calibration.c */
void ms_read_calibration(MsReader *reader, const MsJson *node);

/* read_fields.c */
void ms_read_fields(MsReader *reader, const MsJson *node);
