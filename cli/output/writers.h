/* Each command's output in each of its formats. */
#pragma once

#include "run.h"

extern const Writer validate_text, solve_text, replay_text, analyze_text, tune_text;
extern const Writer validate_json, solve_json, replay_json, analyze_json, tune_json;
extern const Writer explain_text, explain_json, calibrate_text, calibrate_json;
extern const Writer validate_junit, validate_github, analyze_csv, report_html;
