/* The design errors for which a swap level gets no game. Each function appends its findings. */
#pragma once

#include "swap/rules.h"

/* True when the level has room for all the things that it uses. */
MS_LOCAL bool ms_swap_check_thing_count(const MsLevel *level, const MsSources *sources,
                                        MsFindings *findings);

/* True when no layer, portal, drop or spawn contradicts the cells. */
MS_LOCAL bool ms_swap_check_layers(const MsLevel *level, const MsSwapBoard *painted,
                                   MsFindings *findings);
MS_LOCAL void ms_swap_find_initial_matches(const MsLevel *level, const MsSwapBoard *painted,
                                           MsFindings *findings);
MS_LOCAL void ms_swap_find_loops(const MsLevel *level, const MsFlow *flow, MsFindings *findings);
MS_LOCAL void ms_swap_explain_failed_deal(const MsSwapRules *rules, uint32_t seed,
                                          MsFindings *findings);
