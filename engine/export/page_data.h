/* All that the page knows of a pack, as the JSON that web/pack.ts describes. */
#pragma once

#include "export/pack.h"

/* The caller frees it. */
char *ms_page_data_print(const MsExportPack *pack);
