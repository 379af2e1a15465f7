/* Text for people: colour, complaints and the progress bar. All that is formatted here is escaped,
 * line ends included, so no name or message can steer a terminal. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include <glib.h>

typedef enum {
    STYLE_PLAIN,
    STYLE_STRONG,
    STYLE_FAINT,
    STYLE_RED,
    STYLE_GREEN,
    STYLE_YELLOW,
    STYLE_BLUE,
    STYLE_PURPLE,
    STYLE_CYAN,
    STYLE_ORANGE,
} Style;

/* Part of a line. The style shows only on a terminal, and never with NO_COLOR. */
void print(FILE *stream, Style style, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The rest of a line, and its end. */
void print_line(FILE *stream, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A line on standard error, after the program's name. */
void complain(const char *format, ...) G_GNUC_PRINTF(1, 2);

static inline const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

/* The bar stands on standard error, if that is a terminal. Hide it before printing. */
void progress_show(int done, int total);
/* The same bar, for one step among several. */
void progress_show_of(const char *step, int done, int total);

/* Safe in a signal handler. */
void progress_hide(void);
