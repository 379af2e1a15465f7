/* Holds an edited level to what `validate` said of the original. */
#pragma once

#include "analysis/validation.h"

/* Findings and advice by code, apart from those that only say what was not searched for. */
typedef struct {
    int counts[MS_CODE_COUNT];
} MsKnownFindings;

MsKnownFindings ms_known_findings(const MsValidation *validation);

/* Whether the validation has no kind of finding or advice more often than is known. */
bool ms_adds_no_finding(const MsKnownFindings *known, const MsValidation *validation);

/* Each stored solution that no longer wins gives way to a new one, or goes. `validation` is the
 * level's, and `options` are those that it was made with. */
void ms_renew_solutions(MsLevel *level, const MsValidation *validation,
                        const MsValidationOptions *options);
