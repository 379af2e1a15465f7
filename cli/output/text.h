/* Findings and verdicts in words, for all the formats that people read. */
#pragma once

#include <stdio.h>

#include "run.h"

/* "error", "warning" or "advice". */
const char *severity_word(MsCode code);

/* Of a list that is not empty: the first error, or else the first warning. */
const MsFinding *main_finding(const MsFindings *findings);

/* The caller frees these, which are not yet escaped. */
char *describe_finding(const Result *result, const MsFinding *finding);
char *describe_verdicts(const MsValidation *validation);
char *describe_limit(const MsLevel *level);

/* With its line quoted and marked. */
void text_print_finding(FILE *stream, const Result *result, const MsFinding *finding);

/* The level's errors, on standard error. */
void text_complain_of_errors(const Result *result);

/* One line about the whole run. */
void text_print_summary(Run *run);
