/* Makes one web page that plays a pack. */
#pragma once

#include "export/pack.h"

/* Fails in a build that lacks the WebAssembly engine, and says what to install. */
gboolean ms_export_can_make_page(GError **error);

/* The page's HTML, with the engine, the levels and their art inside it. NULL, with `error` set, in
 * such a build. The pack has at least one level, and none with errors.
 * Any thread may call it. */
GString *ms_export_page(const MsExportPack *pack, GError **error);
