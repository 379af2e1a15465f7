/* A level's results in brief: one sign, and one line of words. */
#pragma once

#include "analysis/difficulty.h"
#include "analysis/validation.h"

typedef enum {
    MS_STANDING_PENDING,
    MS_STANDING_SOLVABLE,
    MS_STANDING_WARNINGS,
    /* Errors from here on. */
    MS_STANDING_OFF_TARGET,
    MS_STANDING_FAULTY, /* it can be won, but has another error than its target */
    MS_STANDING_UNPROVEN,
    MS_STANDING_UNSOLVABLE,
    MS_STANDING_UNPLAYABLE,
    MS_STANDING_UNREADABLE,
    MS_STANDING_COUNT
} MsStanding;

typedef struct {
    const char *title; /* through _() */
    const char *icon;
    const char *style; /* a libadwaita style class */
} MsStandingInfo;

const MsStandingInfo *ms_standing_info(MsStanding standing);
bool ms_standing_is_error(MsStanding standing);

/* Pending for NULL. */
MsStanding ms_standing_of(const MsValidation *validation);

typedef enum {
    MS_JUDGED_NOT,
    MS_JUDGED_ROUGHLY, /* a short search and a few games */
    MS_JUDGED_FULLY,   /* as the command would */
} MsJudged;

typedef struct {
    MsJudged judged;
    MsStanding standing;
    MsRate rate; /* of the level's bot; without games for a level that cannot be played */
} MsJudgement;

/* `validation` may be NULL. A rough standing that a full judging might overturn stays pending. */
MsJudgement ms_judgement_of(const MsLevel *level, MsJudged judged, const MsValidation *validation,
                            MsRate rate);

/* "Solvable in 9 moves", and "· 41% win" or "" to follow it. Either result may be NULL, and `busy`
 * says that more are to come. Release with g_free. */
char *ms_standing_describe(MsMode mode, const MsValidation *validation);
char *ms_standing_describe_rate(const MsValidation *validation, const MsDifficulty *difficulty,
                                bool busy);

/* The message, to stand by itself. Release with g_free. */
char *ms_finding_sentence(const MsFinding *finding);
