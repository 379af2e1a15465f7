/* Makes one web page that plays a pack. */
#include "export/page.h"

#include "core/text.h"

GString *ms_export_page(const MsExportPack *pack G_GNUC_UNUSED, GError **error)
{
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                        _("this build has no WebAssembly engine, which a page needs"));
    return NULL;
}
