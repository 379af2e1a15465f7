/* The public API as it was released. This file stops compiling when a function's type or a
 * constant's number changes. */
#include <stddef.h>

#include <matchsmith/matchsmith.h>

#define FUNCTION(name, result, ...) \
    _Static_assert(__builtin_types_compatible_p(__typeof__(name), result(__VA_ARGS__)), #name)
#define CONSTANT(name, number) _Static_assert((name) == (number), #name)

CONSTANT(MS_LAYER_CELLS, 0);
CONSTANT(MS_LAYER_SPECIALS, 1);
CONSTANT(MS_LAYER_FLOOR, 2);
CONSTANT(MS_LAYER_LOCKS, 3);
CONSTANT(MS_LAYER_SPAWNERS, 4);
CONSTANT(MS_LAYER_EXITS, 5);
CONSTANT(MS_THING_NONE, 0);
CONSTANT(MS_THING_SCORE, 1);
CONSTANT(MS_THING_RED, 2);
CONSTANT(MS_THING_GREEN, 3);
CONSTANT(MS_THING_BLUE, 4);
CONSTANT(MS_THING_YELLOW, 5);
CONSTANT(MS_THING_PURPLE, 6);
CONSTANT(MS_THING_ORANGE, 7);
CONSTANT(MS_THING_CYAN, 8);
CONSTANT(MS_THING_WHITE, 9);
CONSTANT(MS_THING_CRATE, 10);
CONSTANT(MS_THING_JELLY, 11);
CONSTANT(MS_THING_LOCK, 12);
CONSTANT(MS_THING_STONE, 13);
CONSTANT(MS_THING_MOSS, 14);
CONSTANT(MS_THING_CARGO, 15);
CONSTANT(MS_THING_CARPET, 16);
CONSTANT(MS_THING_ROW, 17);
CONSTANT(MS_THING_COLUMN, 18);
CONSTANT(MS_THING_BOMB, 19);
CONSTANT(MS_THING_PRISM, 20);
CONSTANT(MS_THING_LINES, 21);
CONSTANT(MS_THING_BRICK, 22);
CONSTANT(MS_THING_DEALT, 23);
CONSTANT(MS_THING_BLOCKED, 24);
CONSTANT(MS_THING_GAP, 25);
CONSTANT(MS_THING_SPAWNER, 26);
CONSTANT(MS_THING_EXIT, 27);
CONSTANT(MS_THING_SHAPE_I, 28);
CONSTANT(MS_THING_SHAPE_O, 29);
CONSTANT(MS_THING_SHAPE_T, 30);
CONSTANT(MS_THING_SHAPE_S, 31);
CONSTANT(MS_THING_SHAPE_Z, 32);
CONSTANT(MS_THING_SHAPE_J, 33);
CONSTANT(MS_THING_SHAPE_L, 34);
FUNCTION(ms_thing_name, const char *, MsThing);
FUNCTION(ms_thing_layer, MsLayer, MsThing);

FUNCTION(ms_findings_new, MsFindings *, void);
FUNCTION(ms_findings_free, void, MsFindings *);
FUNCTION(ms_findings_count, int, const MsFindings *);
FUNCTION(ms_findings_code, const char *, const MsFindings *, int);
FUNCTION(ms_findings_message, const char *, const MsFindings *, int);
FUNCTION(ms_findings_line, int, const MsFindings *, int);
FUNCTION(ms_findings_column, int, const MsFindings *, int);

CONSTANT(MS_MODE_SWAP, 0);
CONSTANT(MS_MODE_FALLING, 1);
FUNCTION(ms_level_read, MsLevel *, const char *, size_t, MsFindings *);
FUNCTION(ms_level_free, void, MsLevel *);
FUNCTION(ms_level_mode, MsMode, const MsLevel *);
FUNCTION(ms_level_width, int, const MsLevel *);
FUNCTION(ms_level_height, int, const MsLevel *);
FUNCTION(ms_level_name, const char *, const MsLevel *);
FUNCTION(ms_level_meta, const char *, const MsLevel *);
FUNCTION(ms_level_star_score, int64_t, const MsLevel *, int);
FUNCTION(ms_level_pick_seed, uint32_t, const MsLevel *, uint32_t);
FUNCTION(ms_level_portal, int, const MsLevel *, int, int, int *, int *);

CONSTANT(MS_EVENT_SWAP, 0);
CONSTANT(MS_EVENT_FALL, 1);
CONSTANT(MS_EVENT_PORTAL, 2);
CONSTANT(MS_EVENT_SHUFFLE, 3);
CONSTANT(MS_EVENT_ENTER, 4);
CONSTANT(MS_EVENT_PLACE, 5);
CONSTANT(MS_EVENT_CLEAR, 6);
CONSTANT(MS_EVENT_DELIVER, 7);
CONSTANT(MS_EVENT_HIT, 8);
CONSTANT(MS_EVENT_STEP, 9);
CONSTANT(MS_EVENT_MATCH, 10);
CONSTANT(MS_EVENT_BLAST, 11);
CONSTANT(MS_EVENT_BEAM, 12);
CONSTANT(MS_EVENT_SCORE, 13);
CONSTANT(MS_EVENT_GOAL, 14);
FUNCTION(ms_event_kind, MsEventKind, const MsEvent *);
FUNCTION(ms_event_beat, int, const MsEvent *);
FUNCTION(ms_event_thing, MsThing, const MsEvent *);
FUNCTION(ms_event_special, MsThing, const MsEvent *);
FUNCTION(ms_event_amount, int64_t, const MsEvent *);
FUNCTION(ms_event_x, int, const MsEvent *);
FUNCTION(ms_event_y, int, const MsEvent *);
FUNCTION(ms_event_source_x, int, const MsEvent *);
FUNCTION(ms_event_source_y, int, const MsEvent *);

CONSTANT(MS_STATUS_PLAYING, 0);
CONSTANT(MS_STATUS_WON, 1);
CONSTANT(MS_STATUS_OUT_OF_MOVES, 2);
CONSTANT(MS_STATUS_OUT_OF_TIME, 3);
CONSTANT(MS_STATUS_STUCK, 4);
CONSTANT(MS_PLAY_DONE, 0);
CONSTANT(MS_PLAY_UNREADABLE, 1);
CONSTANT(MS_PLAY_ILLEGAL, 2);
CONSTANT(MS_PLAY_NO_BOOSTER, 3);
CONSTANT(MS_PLAY_GAME_OVER, 4);
CONSTANT(MS_BOOSTER_HINT, 0);
CONSTANT(MS_BOOSTER_SHUFFLE, 1);
CONSTANT(MS_BOOSTER_HAMMER, 2);
CONSTANT(MS_BOOSTER_SWAP, 3);
CONSTANT(MS_PIECE_FALLING, 0);
CONSTANT(MS_PIECE_GHOST, 1);
CONSTANT(MS_PIECE_NEXT, 2);
FUNCTION(ms_game_new, MsGame *, const MsLevel *, uint32_t, MsFindings *);
FUNCTION(ms_game_free, void, MsGame *);
FUNCTION(ms_game_play, MsPlayResult, MsGame *, const char *);
FUNCTION(ms_game_pass_time, MsPlayResult, MsGame *, uint32_t);
FUNCTION(ms_game_hint, const char *, MsGame *);
FUNCTION(ms_game_legal_moves, const char *, MsGame *);
FUNCTION(ms_game_grant_moves, void, MsGame *, int);
FUNCTION(ms_game_grant_seconds, void, MsGame *, int);
FUNCTION(ms_game_grant_boosters, void, MsGame *, MsBooster, int);
FUNCTION(ms_game_event, const MsEvent *, const MsGame *, int);
FUNCTION(ms_game_status, MsStatus, const MsGame *);
FUNCTION(ms_game_score, int64_t, const MsGame *);
FUNCTION(ms_game_stars, int, const MsGame *);
FUNCTION(ms_game_boosters, int, const MsGame *, MsBooster);
FUNCTION(ms_game_moves_left, int, const MsGame *);
FUNCTION(ms_game_milliseconds_left, int64_t, const MsGame *);
FUNCTION(ms_game_combo, int, const MsGame *);
FUNCTION(ms_game_best_combo, int, const MsGame *);
FUNCTION(ms_game_average_combo_tenths, int, const MsGame *);
FUNCTION(ms_game_goal, MsThing, const MsGame *, int);
FUNCTION(ms_game_goal_left, int, const MsGame *, MsThing);
FUNCTION(ms_game_thing, MsThing, const MsGame *, MsLayer, int, int);
FUNCTION(ms_game_depth, int, const MsGame *, MsLayer, int, int);
FUNCTION(ms_game_piece, MsThing, const MsGame *, MsPieceRole, int, int *, int *);

/* Since kits. */
CONSTANT(MS_LAYER_BURIED, 6);
CONSTANT(MS_LAYER_WALLS, 7);
CONSTANT(MS_LAYER_GRAVITY, 8);
CONSTANT(MS_THING_HOMING, 35);
CONSTANT(MS_THING_LIT_BOMB, 36);
CONSTANT(MS_THING_COLORLESS, 37);
CONSTANT(MS_THING_WALL_RIGHT, 38);
CONSTANT(MS_THING_WALL_BELOW, 39);
CONSTANT(MS_THING_WALL_BOTH, 40);
CONSTANT(MS_THING_GRAVITY_LEFT, 41);
CONSTANT(MS_THING_GRAVITY_UP, 42);
CONSTANT(MS_THING_GRAVITY_RIGHT, 43);
CONSTANT(MS_THING_KIT_FIRST, 256);
CONSTANT(MS_THING_KIT_LAST, 1279);
CONSTANT(MS_EVENT_REMOVE, 15);
CONSTANT(MS_EVENT_STOP, 16);
CONSTANT(MS_EVENT_FLIGHT, 17);
CONSTANT(MS_EVENT_LOSE, 18);
FUNCTION(ms_level_read_with_kit, MsLevel *, const char *, size_t, const char *, size_t,
         MsFindings *);
FUNCTION(ms_event_depth, int, const MsEvent *);
FUNCTION(ms_event_colors, unsigned, const MsEvent *);
FUNCTION(ms_event_width, int, const MsEvent *);
FUNCTION(ms_event_height, int, const MsEvent *);
FUNCTION(ms_game_tutorial, const char *, const MsGame *);
FUNCTION(ms_game_colors, unsigned, const MsGame *, MsLayer, int, int);
FUNCTION(ms_game_extent, void, const MsGame *, MsLayer, int, int, int *, int *, int *, int *);
FUNCTION(ms_game_thing_name, const char *, const MsGame *, MsThing);

/* Since saves. */
FUNCTION(ms_game_copy, MsGame *, const MsGame *);
FUNCTION(ms_game_save, const char *, MsGame *);
FUNCTION(ms_game_load, MsGame *, const MsLevel *, const char *, MsFindings *);
FUNCTION(ms_game_seed, uint32_t, const MsGame *);
FUNCTION(ms_game_events, int, const MsGame *, MsEventData *, int);
CONSTANT(sizeof(MsEventData), 56);
CONSTANT(offsetof(MsEventData, amount), 0);
CONSTANT(offsetof(MsEventData, kind), 8);
CONSTANT(offsetof(MsEventData, beat), 12);
CONSTANT(offsetof(MsEventData, thing), 16);
CONSTANT(offsetof(MsEventData, special), 20);
CONSTANT(offsetof(MsEventData, x), 24);
CONSTANT(offsetof(MsEventData, y), 28);
CONSTANT(offsetof(MsEventData, source_x), 32);
CONSTANT(offsetof(MsEventData, source_y), 36);
CONSTANT(offsetof(MsEventData, depth), 40);
CONSTANT(offsetof(MsEventData, colors), 44);
CONSTANT(offsetof(MsEventData, width), 48);
CONSTANT(offsetof(MsEventData, height), 52);
