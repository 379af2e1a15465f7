/* Writes a pack as a page or as a folder. */
#include "export/export.h"

#include "export/checks.h"
#include "export/folder.h"
#include "export/page.h"
#include "files/replace.h"

static bool has_text(const char *text)
{
    return text && *text;
}

void ms_export_pack_name_after(MsExportPack *pack, const char *source)
{
    const MsExportLevel *first = pack->levels->pdata[0];
    const MsLevel *level = first->level;
    bool is_folder = g_file_test(source, G_FILE_TEST_IS_DIR);
    g_autofree char *whole = g_canonicalize_filename(source, NULL);
    g_autofree char *folder = g_path_get_basename(whole);
    const char *name = is_folder ? folder : first->id;
    if (!is_folder && pack->levels->len == 1 && has_text(level->name))
        name = level->name;
    else if (level->kit && has_text(level->kit->name))
        name = level->kit->name;
    g_free(pack->name);
    pack->name = g_utf8_make_valid(name, -1);
}

gboolean ms_export_write(const MsExportPack *pack, const char *output, bool is_page, GError **error)
{
    if (!ms_export_check_ids(pack, error))
        return FALSE;
    if (!is_page)
        return ms_export_folder(pack, output, error);
    g_autoptr(GString) page = ms_export_page(pack, error);
    return page && ms_file_replace(output, page->str, page->len, error);
}
