/* Findings: what is wrong with a level, and where. */
#pragma once

#include <matchsmith/findings.h>

#include "core/cell.h"
#include "core/memory.h"
#include "core/things.h"

typedef enum {
    MS_CODE_BAD_JSON,
    MS_CODE_BAD_VALUE,
    MS_CODE_UNKNOWN_KEY,
    MS_CODE_DUPLICATE_KEY,
    MS_CODE_NEWER_VERSION,
    MS_CODE_TOO_LARGE,
    MS_CODE_LAYER_CONFLICT,
    MS_CODE_PORTAL_LOOP,
    MS_CODE_INITIAL_MATCH,
    MS_CODE_NO_OPENING_MOVE,
    MS_CODE_CANNOT_DEAL,
    MS_CODE_UNSOLVABLE,
    MS_CODE_UNPROVEN,
    MS_CODE_OFF_TARGET,
    MS_CODE_BAD_KIT,
    MS_CODE_BAD_FIELD,
    MS_CODE_TOO_MANY_THINGS,
    MS_CODE_GRAVITY_LOOP,
    MS_CODE_TUTORIAL_ILLEGAL,
    MS_CODE_BAD_SAVE,
    MS_CODE_CHANGED_LEVEL,
    MS_CODE_NO_CALIBRATION,
    /* Warnings from here on. */
    MS_CODE_STARVED_CELL,
    MS_CODE_UNSETTLED_START,
    MS_CODE_RUNAWAY_CASCADE,
    MS_CODE_DEAD_CELL,
    MS_CODE_STALE_SOLUTION,
    MS_CODE_DUPLICATE_LEVEL,
    MS_CODE_GOAL_ALREADY_MET,
    MS_CODE_MISSING_ART,
    /* Advice from here on: the level works, but something in it can have no effect. Advice never
     * fails anything. It is kept in a list of its own, which the public API does not show. */
    /* Something that is only there to be collected, such as jelly, carpet or cargo, is painted or
     * dropped, and no goal asks for it. */
    MS_CODE_MISSING_GOAL,
    /* A star needs a higher score than any game within the limit can make. */
    MS_CODE_UNREACHABLE_STAR,
    /* A drop never brings its piece: it is never due, or has no refill to ride on. */
    MS_CODE_UNUSED_DROP,
    /* Any other setting or marker that changes no game, such as `speedUp` without a clock, an
     * exit in a level without cargo, or a star that every win earns. */
    MS_CODE_NO_EFFECT,
    MS_CODE_COUNT,
} MsCode;

/* A bit for each MsCode. */
typedef uint64_t MsCodeSet;
_Static_assert(MS_CODE_COUNT <= 64, "MsCodeSet needs a bit for each code");

static inline MsCodeSet ms_code_bit(MsCode code)
{
    return (MsCodeSet)1 << code;
}

typedef struct {
    MsCode code;
    char *message;
    /* The value that it is about, as keys and indexes: "goals/crate", "portals/0", "board/floor".
     * The level's text turns this, with the first cell, into a line and column. */
    char place[48];
    MsCellSet cells;
    int line, column; /* from 1; 0 until located */
    bool at_symbol;   /* they are those of the first cell's symbol, in a row of the board */
    bool in_kit;      /* they are in the text of the kit that the level names by a path */
} MsFinding;

struct MsFindings {
    MsFinding *items;
    int count;
};

typedef struct {
    char text[48];
} MsPlace;

/* The place of a finding about this goal. */
MsPlace ms_goal_place(const MsKit *kit, MsThing goal);

const char *ms_code_name(MsCode code);

/* A code is exactly one of an error, a warning and advice. */
bool ms_code_is_error(MsCode code);
bool ms_code_is_warning(MsCode code);
bool ms_code_is_advice(MsCode code);

/* The new finding, for the caller to add cells or a position to. It lives until the next add. */
MsFinding *ms_findings_add(MsFindings *findings, MsCode code, const char *place, const char *format,
                           ...) MS_PRINTF(4, 5);

/* Adds a finding about cells, whose message is their names, a colon and `cause`. */
void ms_findings_add_cells(MsFindings *findings, MsCode code, const char *place,
                           const MsCellSet *cells, const char *cause);

/* Empties `source` onto the end of `target`, or just empties it where `target` is NULL. */
void ms_findings_move(MsFindings *target, MsFindings *source);
void ms_findings_remove(MsFindings *findings, MsCodeSet codes);
int ms_findings_count_errors(const MsFindings *findings);

/* Frees what a list holds and leaves it empty. A zeroed MsFindings is an empty list. */
void ms_findings_clear(MsFindings *findings);
