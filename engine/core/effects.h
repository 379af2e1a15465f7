/* What an obstacle does when it breaks or after a move: an item of "onBreak" or "onTurn". */
#pragma once

#include <stdbool.h>

enum {
    MS_MAX_THING_NAME = 32,
    MS_MAX_EFFECTS = 8, /* in each list */
    MS_MAX_CHOICES = 8, /* of one put */
    MS_MAX_RADIUS = 15,
    MS_MAX_PUTS = 256,
    MS_PUT_ALL = -1,
};

/* A kit's things refer to each other by name, so that editing the kit disturbs no reference. */
typedef struct {
    char text[MS_MAX_THING_NAME + 1];
} MsThingName;

/* The two words that stand for the acting thing and for its colour. */
#define MS_SELF "self"
#define MS_OWN "own"

typedef enum {
    MS_EFFECT_PUT,
    MS_EFFECT_BLAST,
    MS_EFFECT_LOSE,
} MsEffectKind;

typedef enum {
    MS_REACH_HERE,   /* of a put */
    MS_REACH_BESIDE, /* of a put */
    MS_REACH_RADIUS,
    MS_REACH_BOARD, /* a put calls it "any" */
    MS_REACH_ROW,   /* these three of a blast */
    MS_REACH_COLUMN,
    MS_REACH_CROSS,
} MsReach;

typedef struct {
    MsThingName name; /* of a thing, a special or a colour, or MS_SELF or MS_OWN */
    int weight;
} MsChoice;

typedef struct {
    MsEffectKind kind;
    MsReach reach;
    int radius;

    int count; /* how many to put, or MS_PUT_ALL */
    int choice_count;
    MsChoice choices[MS_MAX_CHOICES]; /* in name order */
    bool strip;

    /* In "onTurn" only. */
    bool once;
    MsThingName unless_hit; /* empty, a thing's name, or MS_SELF for `true` */
    int every;              /* 0 for every move */
} MsEffect;

typedef struct {
    const MsEffect *items;
    int count;
} MsEffects;
