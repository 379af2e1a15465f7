/* Why a level is as hard as it is, and which way it should change. */
#pragma once

#include "explain/losses.h"
#include "explain/luck.h"
#include "tweaks/vetting.h"

typedef struct {
    MsBot bot; /* whose rates are wanted */
    MsWorkers *workers;
    GCancellable *cancellable;
} MsExplainOptions;

typedef enum {
    MS_COURSE_EASIER,
    MS_COURSE_HARDER,
    MS_COURSE_HOLD, /* it is on target, so edits go either way */
} MsCourse;

/* It never changes, so threads share it by reference. */
typedef struct {
    MsLevel *level; /* a copy */
    MsDifficulty *difficulty;
    MsLosses losses;
    MsLuck luck;

    MsCourse course;
    bool has_target;    /* for this bot */
    double wanted_rate; /* the middle of the target, or else 0 or 1 */

    /* What `validate` says of the level already. An edit may add nothing to it. */
    MsKnownFindings known_findings;
    bool proved;
    char *refutation; /* why it cannot be won at all, or NULL */
} MsDiagnosis;

/* NULL as for ms_measure. */
MsDiagnosis *ms_diagnose(const MsLevel *level, const MsExplainOptions *options,
                         MsFindings *findings);
MsDiagnosis *ms_diagnosis_ref(MsDiagnosis *diagnosis);
void ms_diagnosis_unref(MsDiagnosis *diagnosis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsDiagnosis, ms_diagnosis_unref)

/* Whether the bot hardly ever wins, or hardly ever loses, so that a small edit may change no
 * result.
 */
bool ms_diagnosis_is_hopeless(const MsDiagnosis *diagnosis);
bool ms_diagnosis_is_walkover(const MsDiagnosis *diagnosis);

/* sentences.c: the diagnosis for people, and a heading that says how its edits are ranked. The
 * caller frees them. */
GStrv ms_diagnosis_sentences(const MsDiagnosis *diagnosis);
char *ms_diagnosis_heading(const MsDiagnosis *diagnosis);
