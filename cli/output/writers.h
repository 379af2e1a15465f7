/* Each command's output in each of its formats. */
#pragma once

#include "run.h"

extern const Writer validate_text, solve_text, tune_text; /* text.c */
extern const Writer replay_text;                          /* boards.c */
extern const Writer analyze_text;                         /* table.c */
extern const Writer validate_json, solve_json, replay_json, analyze_json, tune_json;
extern const Writer validate_junit, validate_github, analyze_csv, report_html;
