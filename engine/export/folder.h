/* Writes a pack into a folder, as a game ships it. Any thread may call it. */
#pragma once

#include "export/pack.h"

/* Writes the levels, their kits' pictures and the index, and removes what an earlier export wrote
 * and this one lacks. It refuses to replace or remove any other file, or one that was changed
 * since. A failure leaves the folder as it was, unless `error` says otherwise. */
gboolean ms_export_folder(const MsExportPack *pack, const char *folder, GError **error);
