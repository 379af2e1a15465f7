/* What is asked of levels, and of the place that they go to, before anything is written. The
 * command and the editor both ask it. Any thread may call these. */
#pragma once

#include "analysis/validation.h"
#include "export/pack.h"

/* Appends the errors for which a level is refused: all those of ms_validate, and a too-large where
 * it could not be read again with its kit in place. */
void ms_export_check_level(const MsLevel *level, const MsValidationOptions *options,
                           MsFindings *errors);

/* Refuses ids that are not UTF-8 or are there twice, since progress and records go by them. */
gboolean ms_export_check_ids(const MsExportPack *pack, GError **error);

/* Refuses a page or a folder that would replace `source`, a level or a pack, or would become part
 * of that pack; and a page that this build cannot make. */
gboolean ms_export_check_place(const char *output, bool is_page, const char *source,
                               GError **error);

/* A sentence for each of the kits' pictures that is left out because it cannot be shown. */
GStrv ms_export_list_missing_art(const MsExportPack *pack);
