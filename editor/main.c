/* matchsmith-editor [LEVEL | FOLDER] */
#include <locale.h>
#include <sys/resource.h>

#include "core/text.h"
#include "editor/installation.h"
#include "editor/window/application.h"

/* Each open level pins its file, and a pack may have more than the usual limit of 1,024. */
static void allow_many_files(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

int main(int argc, char **argv)
{
    allow_many_files();
    setlocale(LC_ALL, "");
    /* cJSON reads decimals through the locale, and GTK would set it again. */
    setlocale(LC_NUMERIC, "C");
    gtk_disable_setlocale();
    /* Fontconfig ignores LANGUAGE, and might draw Chinese text with Japanese forms. */
    g_setenv("FC_LANG", g_get_language_names()[0], FALSE);
#ifdef MS_TRANSLATED
    g_autofree char *catalogues = ms_dup_catalogues_folder();
    bindtextdomain(GETTEXT_PACKAGE, catalogues);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
#endif

    g_autoptr(MsApplication) application = ms_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
