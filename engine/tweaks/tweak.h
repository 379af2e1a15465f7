/* A small edit that makes a level easier or harder. It is a plain value. */
#pragma once

#include "cleanup.h"

typedef enum {
    MS_TWEAK_LIMIT,      /* `amount` more moves, or the seconds that they take */
    MS_TWEAK_GOAL,       /* `amount` more of the goal `thing` */
    MS_TWEAK_PALETTE,    /* the colour or shape `thing` joins the level's, or with -1 leaves them */
    MS_TWEAK_HIT_POINTS, /* `amount` more for each `thing` on the cells */
    MS_TWEAK_REMOVE,     /* `thing` goes from the cells */
    MS_TWEAK_ADD,        /* `thing` is painted on the cells */
    MS_TWEAK_SPECIAL,    /* the same for a special */
    MS_TWEAK_OPEN,       /* the cells are no longer blocked */
    MS_TWEAK_BLOCK,
    MS_TWEAK_WEIGHT, /* `amount` more for the ms_palette_percent of `thing` */
    MS_TWEAK_KIND_COUNT
} MsTweakKind;

/* What a kind does not use is zero. */
typedef struct {
    MsTweakKind kind;
    MsThing thing;
    int amount; /* below 0 for fewer */
    MsCellSet cells;
} MsTweak;

/* A word for programs, such as "hit-points". */
const char *ms_tweak_kind_name(MsTweakKind kind);

/* An edited copy, in which other values follow the edit where they must:
 * - A goal that asks for more than the copy can give is lowered to that.
 * - A goal that counted every one of a thing also counts those that are added.
 * - Stars rise with a goal of points that would reach one of them.
 * The copy can be saved, but it may have design errors, and its stored solutions may be stale. */
MsLevel *ms_tweak_apply(const MsTweak *tweak, const MsLevel *level);

/* Cuts an edit that was meant for another version of the level down to what this one has room for.
 * False if nothing is left of it. */
bool ms_tweak_trim(MsTweak *tweak, const MsLevel *level);

/* The cells to show for it: those that it changes, or those that hold what its goal counts. */
MsCellSet ms_tweak_cells(const MsTweak *tweak, const MsLevel *level);

/* What it does to the level, for people, goals that follow included. Release with g_free. */
char *ms_tweak_describe(const MsTweak *tweak, const MsLevel *level);

/* "15 moves instead of 20", or the like. Release with g_free. */
char *ms_describe_limits(const MsLevel *level, const MsLevel *edited);
