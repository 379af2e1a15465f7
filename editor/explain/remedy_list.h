/* The edits that an explainer has measured, to point at and to click. */
#pragma once

#include <adwaita.h>

#include "editor/explain/explainer.h"

#define MS_TYPE_REMEDY_LIST (ms_remedy_list_get_type())
G_DECLARE_FINAL_TYPE(MsRemedyList, ms_remedy_list, MS, REMEDY_LIST, AdwBin)

/* Once, before it is shown. */
void ms_remedy_list_set_explainer(MsRemedyList *self, MsExplainer *explainer);
