/* Puts the page's script, its style and a pack's data into one HTML file. */
#include "export/page.h"

#include "core/text.h"
#include "export/page_data.h"

/* web/meson.build makes these resources, in a build that has the tools for it. */
static GBytes *find_part(const char *name)
{
    g_autofree char *path = g_strconcat("/org/matchsmith/page/", name, NULL);
    return g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

static char *dup_hash(GBytes *part)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[32];
    gsize length = sizeof digest;
    g_checksum_update(checksum, g_bytes_get_data(part, NULL), (gssize)g_bytes_get_size(part));
    g_checksum_get_digest(checksum, digest, &length);
    return g_base64_encode(digest, length);
}

/* The browser itself then refuses any request, and any script or style but the page's own. */
static void append_policy(GString *page, GBytes *script, GBytes *style)
{
    g_autofree char *script_hash = dup_hash(script);
    g_autofree char *style_hash = dup_hash(style);
    g_string_append_printf(page,
                           "<meta http-equiv=\"Content-Security-Policy\" content=\""
                           "default-src 'none'; script-src 'sha256-%s' 'wasm-unsafe-eval'; "
                           "style-src 'sha256-%s'; img-src data:; base-uri 'none'; "
                           "form-action 'none'\">\n",
                           script_hash, style_hash);
}

static void append_part(GString *page, const char *tag, GBytes *part)
{
    g_string_append_printf(page, "<%s>", tag);
    g_string_append_len(page, g_bytes_get_data(part, NULL), (gssize)g_bytes_get_size(part));
    g_string_append_printf(page, "</%s>\n", tag);
}

/* Only a "<" can end the element or open a comment in it, and JSON has one only inside a text. */
static void append_data(GString *page, const MsExportPack *pack)
{
    g_autofree char *json = ms_page_data_print(pack);
    g_string_append(page, "<script type=\"application/json\" id=\"pack\">");
    for (const char *at = json; *at; at++)
        if (*at == '<')
            g_string_append(page, "\\u003c");
        else
            g_string_append_c(page, *at);
    g_string_append(page, "</script>\n");
}

gboolean ms_export_can_make_page(GError **error)
{
    g_autoptr(GBytes) script = find_part("page.js");
    if (!script)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                            _("this build cannot make a page, since it lacks the engine in "
                              "WebAssembly: install clang, lld, wasi-libc, libclang-rt-dev-wasm32 "
                              "and esbuild, and build again with -Dweb=enabled"));
    return script != NULL;
}

GString *ms_export_page(const MsExportPack *pack, GError **error)
{
    if (!ms_export_can_make_page(error))
        return NULL;
    g_autoptr(GBytes) script = find_part("page.js");
    g_autoptr(GBytes) style = find_part("page.css");
    g_autofree char *title = g_markup_escape_text(pack->name, -1);
    GString *page = g_string_new("<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n");
    append_policy(page, script, style);
    g_string_append_printf(page,
                           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1, "
                           "viewport-fit=cover\">\n"
                           "<link rel=\"icon\" href=\"data:,\">\n"
                           "<title>%s</title>\n",
                           title);
    append_part(page, "style", style);
    /* A phone's preview of an attachment runs no script, and knows no language either. */
    g_string_append(page, "<body>\n<noscript>Open this file in a browser to play. "
                          "请用浏览器打开此文件。</noscript>\n");
    append_data(page, pack);
    append_part(page, "script", script);
    return page;
}
