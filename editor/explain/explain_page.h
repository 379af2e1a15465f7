/* The Explain page: why games are lost, and the edits that would change that. */
#pragma once

#include <adwaita.h>

#include "editor/explain/explainer.h"

#define MS_TYPE_EXPLAIN_PAGE (ms_explain_page_get_type())
G_DECLARE_FINAL_TYPE(MsExplainPage, ms_explain_page, MS, EXPLAIN_PAGE, AdwBin)

/* Signals:
 *   "heat-wanted" (int kind)            asks for the heat map of that MsHeatKind
 *   "watch-wanted" (guint seed, GStrv)  asks the playtest to show a lost game with these words
 */

/* Once, before it is shown. The explainer works for it only while it is on the screen. */
void ms_explain_page_set_explainer(MsExplainPage *self, MsExplainer *explainer);
