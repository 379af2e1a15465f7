/* Makes one web page that plays a pack. */
#pragma once

#include "export/pack.h"

/* The page's HTML, with the engine, the levels and their art inside it. NULL, with `error` set, in
 * a build that lacks the WebAssembly engine. The pack has at least one level, and none with errors.
 * Any thread may call it. */
GString *ms_export_page(const MsExportPack *pack, GError **error);
