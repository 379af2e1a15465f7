/* The strip under the canvas: the live verdict, and the findings below it. Its height is fixed. */
#pragma once

#include <adwaita.h>

#include "editor/judge/judge.h"

#define MS_TYPE_FINDINGS_VIEW (ms_findings_view_get_type())
G_DECLARE_FINAL_TYPE(MsFindingsView, ms_findings_view, MS, FINDINGS_VIEW, AdwBin)

/* Signals:
 *   "cells-chosen" (const MsCellSet *cells)  a finding was clicked; the set may be empty
 */

void ms_findings_view_set_judge(MsFindingsView *self, MsJudge *judge);
