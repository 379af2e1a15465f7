/* What is asked of levels, and of the place that they go to, before anything is written. */
#include "export/checks.h"

#include "art/art.h"
#include "core/text.h"
#include "export/index.h"
#include "export/page.h"
#include "files/errors.h"
#include "files/pack.h"
#include "files/paths.h"
#include "format/source.h"
#include "format/writer.h"

static bool fits_in_a_file(const MsLevel *level)
{
    g_autoptr(MsExportPack) alone = ms_export_pack_new("");
    ms_export_pack_add(alone, "", NULL, level);
    g_autofree char *text = ms_level_write(((MsExportLevel *)alone->levels->pdata[0])->level);
    return strlen(text) <= MS_MAX_FILE_SIZE;
}

void ms_export_check_level(const MsLevel *level, const MsValidationOptions *options,
                           MsFindings *errors)
{
    g_autoptr(MsValidation) validation = ms_validate(level, options);
    for (int code = 0; code < MS_CODE_COUNT; code++)
        if (!ms_code_is_error(code))
            ms_findings_remove(&validation->findings, ms_code_bit(code));
    ms_findings_move(errors, &validation->findings);
    if (!fits_in_a_file(level))
        ms_findings_add(errors, MS_CODE_TOO_LARGE, "kit", "%s",
                        _("with its kit in place the level is larger than 1 MiB, which no game "
                          "can read; shorten its \"meta\" or the kit"));
}

gboolean ms_export_check_ids(const MsExportPack *pack, GError **error)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < pack->levels->len; i++) {
        const MsExportLevel *entry = pack->levels->pdata[i];
        bool is_text = g_utf8_validate(entry->id, -1, NULL);
        if (is_text && g_hash_table_add(seen, entry->id))
            continue;
        g_autofree char *shown = g_utf8_make_valid(entry->id, -1);
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                    is_text ? _("two levels have the id \"%s\"; rename one, or export a folder "
                                "that holds both")
                            : _("the name of the level \"%s\" is not UTF-8; rename it"),
                    shown);
        return FALSE;
    }
    return TRUE;
}

/* Whether a listing of the pack would take in the levels of this folder inside it. */
static bool would_join(const char *folder, const char *pack)
{
    g_autofree char *level = g_build_filename(folder, "level.json", NULL);
    g_autofree char *own_level = g_build_filename(pack, "level.json", NULL);
    if (strstr(level + strlen(pack), G_DIR_SEPARATOR_S "."))
        return false;
    g_autofree char *leaves_out_folder = ms_pack_find_ignore_file(level, NULL);
    g_autofree char *leaves_out_pack = ms_pack_find_ignore_file(own_level, NULL);
    return !leaves_out_folder || leaves_out_pack;
}

gboolean ms_export_check_place(const char *output, bool is_page, const char *source, GError **error)
{
    g_autofree char *named = g_build_filename(output, is_page ? NULL : MS_EXPORT_LEVELS, NULL);
    g_autofree char *written = ms_path_real(named);
    g_autofree char *read = ms_path_real(source);
    if (ms_path_is_within(read, written))
        return ms_file_fail(error, MS_ACCESS_WRITE, named, G_IO_ERROR_EXISTS,
                            _("it holds the levels that are being exported; choose another place"));
    if (!is_page && ms_path_is_within(written, read) && would_join(written, read))
        return ms_file_fail(error, MS_ACCESS_WRITE, output, G_IO_ERROR_INVALID_ARGUMENT,
                            _("it lies inside the pack, which would then have each level twice; "
                              "choose a folder outside, or list it in .matchsmithignore"));
    return !is_page || ms_export_can_make_page(error);
}

GStrv ms_export_list_missing_art(const MsExportPack *pack)
{
    g_autoptr(GHashTable) checked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GStrvBuilder) sentences = g_strv_builder_new();
    for (guint i = 0; i < pack->levels->len; i++) {
        const MsKit *kit = ((const MsExportLevel *)pack->levels->pdata[i])->level->kit;
        for (int j = 0; kit && j < kit->art_count; j++) {
            const char *path = kit->art[j].path;
            if (!g_hash_table_add(checked, g_strconcat(path, "\n", kit->folder, NULL)))
                continue;
            g_autofree char *sentence = ms_art_explain_fault(ms_art_check_file(kit, path), path);
            if (sentence)
                g_strv_builder_add(sentences, sentence);
        }
    }
    return g_strv_builder_end(sentences);
}
