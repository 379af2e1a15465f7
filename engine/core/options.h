/* The keys of "rules" and "points": one table for the readers, the writers and the editor. */
#pragma once

#include <stddef.h>

#include "core/things.h"

enum {
    MS_MAX_POINTS = 100000
};

typedef enum {
    MS_SQUARE_NONE,
    MS_SQUARE_PIECE,
    MS_SQUARE_INSTANT,
} MsSquare;

typedef enum {
    MS_SLIDE_LEFT,
    MS_SLIDE_RIGHT,
    MS_SLIDE_NONE,
} MsSlideRule;

typedef struct {
    int piece, hit, exit, move_left, second_left;
    bool cascade;
} MsPoints;

typedef struct {
    bool specials, refill, speed_up, match_connected, deadlock_loses;
    MsSquare square;
    bool fire_on_touch;
    int bomb_radius;
    bool bomb_twice;
    MsSlideRule slide;
    bool loop_slides, bag;
    MsPoints points;
} MsOptions;

/* In the order in which files list them. */
typedef enum {
    MS_OPTION_SPECIALS,
    MS_OPTION_REFILL,
    MS_OPTION_SPEED_UP,
    MS_OPTION_MATCH,
    MS_OPTION_DEADLOCK,
    MS_OPTION_SQUARE,
    MS_OPTION_FIRE,
    MS_OPTION_BOMB_RADIUS,
    MS_OPTION_BOMB_TWICE,
    MS_OPTION_SLIDE,
    MS_OPTION_LOOP_SLIDES,
    MS_OPTION_BAG,
    MS_OPTION_POINTS_PIECE,
    MS_OPTION_POINTS_HIT,
    MS_OPTION_POINTS_EXIT,
    MS_OPTION_POINTS_MOVE_LEFT,
    MS_OPTION_POINTS_SECOND_LEFT,
    MS_OPTION_POINTS_CASCADE,
    MS_OPTION_COUNT,
} MsOption;

/* A bit for each MsOption. */
typedef uint32_t MsOptionSet;

typedef enum {
    MS_OPTION_IS_SWITCH,
    MS_OPTION_IS_WORD, /* its value is the word's place in `words` */
    MS_OPTION_IS_NUMBER,
} MsOptionType;

typedef struct {
    const char *group, *key; /* the group is "rules" or "points" */
    unsigned modes;          /* a bit for each MsMode that uses it */
    uint16_t offset, size;   /* of its field in MsOptions */
    MsOptionType type;
    int low, high; /* the range of its values, whatever its type */
    const char *words[3];
} MsOptionInfo;

extern const MsOptions ms_default_options;

const MsOptionInfo *ms_option_info(MsOption option);
int ms_options_get(const MsOptions *options, MsOption option);
void ms_options_set(MsOptions *options, MsOption option, int value);
