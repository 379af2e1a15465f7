/* The design errors for which a swap level gets no game. Each function appends its findings. */
#pragma once

#include "swap/rules.h"

/* True when no layer, portal or drop contradicts the cells. */
bool ms_swap_check_layers(const MsLevel *level, MsFindings *findings);
void ms_swap_find_initial_matches(const MsLevel *level, const MsPieces *pieces,
                                  MsFindings *findings);
void ms_swap_find_portal_loops(const MsLevel *level, const MsFlow *flow, MsFindings *findings);
void ms_swap_explain_failed_deal(const MsSwapRules *rules, uint32_t seed, MsFindings *findings);
