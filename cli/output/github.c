/* GitHub's workflow commands, which pin each finding to its line in a pull request. */
#include <stdio.h>
#include <stdlib.h>

#include "files/escape.h"
#include "output/text.h"
#include "output/writers.h"

/* The way from the root of the checkout to the file itself, behind any links. NULL outside of
 * GitHub Actions, and for a file that is outside of the checkout. */
static char *path_in_workspace(const char *path)
{
    const char *variable = g_getenv("GITHUB_WORKSPACE");
    g_autofree char *real_workspace = variable ? realpath(variable, NULL) : NULL;
    g_autofree char *real_path = realpath(path, NULL);
    if (!real_workspace || !real_path)
        return NULL;
    g_autofree char *start = g_build_filename(real_workspace, "/", NULL);
    return g_str_has_prefix(real_path, start) ? g_strdup(real_path + strlen(start)) : NULL;
}

/* GitHub knows a file only by its plain path, without "./" or "//". */
static char *plain_path(const char *path)
{
    char *from_workspace = path_in_workspace(path);
    if (from_workspace)
        return from_workspace;
    if (strstr(path, "../")) /* which may lead out of the working folder, or through a link */
        return g_strdup(path);
    g_autofree char *rooted = g_canonicalize_filename(path, "/");
    return g_strdup(g_path_is_absolute(path) ? rooted : g_path_skip_root(rooted));
}

/* GitHub pins only a step's first ten errors and warnings, and its log shows a message without its
 * properties, so the message ends with the place too. */
static void annotate(const char *plain, const MsFindings *findings)
{
    g_autofree char *path = ms_escape_annotation_property(plain);
    for (int i = 0; i < findings->count; i++) {
        const MsFinding *finding = &findings->items[i];
        const char *kind =
            ms_code_is_advice(finding->code) ? "notice" : severity_word(finding->code);
        g_autofree char *placed = g_strdup_printf("%s (%s:%d:%d)", finding->message, plain,
                                                  finding->line, finding->column);
        g_autofree char *message = ms_escape_annotation_message(placed);
        printf("::%s file=%s,line=%d,col=%d,title=%s::%s\n", kind, path, finding->line,
               finding->column, ms_code_name(finding->code), message);
    }
}

static void print_findings(Run *run G_GNUC_UNUSED, const Result *result)
{
    g_autofree char *path = plain_path(result->path);
    annotate(path, &result->findings);
    annotate(path, &result->advice);
}

static void end(Run *run)
{
    for (guint i = 0; i < run->problems->len; i++) {
        g_autofree char *message = ms_escape_annotation_message(run->problems->pdata[i]);
        printf("::error::%s\n", message);
    }
    text_print_summary(run);
}

const Writer validate_github = {.level = print_findings, .kit = print_findings, .end = end};
