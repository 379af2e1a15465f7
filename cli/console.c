/* Text for people: colour, complaints and the progress bar. */
#include "console.h"

#include <unistd.h>

#include "files/escape.h"

enum {
    BAR_WIDTH = 30
};

static const char *const style_codes[] = {
    [STYLE_STRONG] = "1",    [STYLE_FAINT] = "2",     [STYLE_RED] = "1;31",
    [STYLE_GREEN] = "1;32",  [STYLE_YELLOW] = "1;33", [STYLE_BLUE] = "1;34",
    [STYLE_PURPLE] = "1;35", [STYLE_CYAN] = "1;36",   [STYLE_ORANGE] = "1;38;5;208",
};

static gint bar_is_shown;

static bool is_terminal(FILE *stream)
{
    return isatty(fileno(stream)) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

static bool takes_color(FILE *stream)
{
    const char *no_color = g_getenv("NO_COLOR");
    return !(no_color && *no_color) && is_terminal(stream);
}

G_GNUC_PRINTF(3, 0)
static void print_list(FILE *stream, Style style, const char *format, va_list arguments)
{
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    g_autofree char *escaped = ms_escape_terminal(text);
    if (style != STYLE_PLAIN && takes_color(stream))
        fprintf(stream, "\033[%sm%s\033[0m", style_codes[style], escaped);
    else
        fputs(escaped, stream);
}

void print(FILE *stream, Style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_list(stream, style, format, arguments);
    va_end(arguments);
}

void print_line(FILE *stream, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_list(stream, STYLE_PLAIN, format, arguments);
    va_end(arguments);
    fputc('\n', stream);
}

void complain(const char *format, ...)
{
    fflush(stdout);
    print(stderr, STYLE_RED, "matchsmith: ");
    va_list arguments;
    va_start(arguments, format);
    print_list(stderr, STYLE_PLAIN, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
}

void progress_show(int done, int total)
{
    progress_show_of(NULL, done, total);
}

void progress_show_of(const char *step, int done, int total)
{
    if (total < 2 || !is_terminal(stderr))
        return;
    g_atomic_int_set(&bar_is_shown, true);
    fputc('\r', stderr);
    for (int i = 0; i < BAR_WIDTH; i++)
        fputs(i < (int64_t)done * BAR_WIDTH / total ? "█" : "░", stderr);
    fprintf(stderr, " %d/%d", done, total);
    if (step)
        fprintf(stderr, " %s\033[K", step);
    fflush(stderr);
}

void progress_hide(void)
{
    static const char erase_line[] = "\r\033[K";
    if (g_atomic_int_get(&bar_is_shown) &&
        write(STDERR_FILENO, erase_line, sizeof erase_line - 1) > 0)
        g_atomic_int_set(&bar_is_shown, false);
}
