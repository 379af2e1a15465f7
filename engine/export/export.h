/* Writes a pack as a page or as a folder. Any thread may call these. */
#pragma once

#include "export/pack.h"

/* The title for the levels of `source`, a folder or a file: a lone level's name, else the name of
 * the first level's kit, else that of the path. */
void ms_export_pack_name_after(MsExportPack *pack, const char *source);

/* The pack has at least one level. Each has passed ms_export_check_level, and `output` has passed
 * ms_export_check_place. */
gboolean ms_export_write(const MsExportPack *pack, const char *output, bool is_page,
                         GError **error);
