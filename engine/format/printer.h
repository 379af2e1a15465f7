/* Lays out JSON: commas, indents and escapes.
 *
 * Each value takes the key that it stands under, which is NULL in a list and at the top.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    MS_LAYOUT_LINES,  /* an item on each line */
    MS_LAYOUT_INLINE, /* on one line, with all that it holds */
} MsJsonLayout;

/* A zeroed MsPrinter is ready. */
typedef struct {
    char *text;
    size_t length, capacity;
    int depth;
    int inline_depth; /* how many of the open brackets are on this line */
    bool has_item;    /* in the innermost bracket */
    bool after_key;
} MsPrinter;

void ms_print_open(MsPrinter *printer, const char *key, char bracket, MsJsonLayout layout);
void ms_print_close(MsPrinter *printer, char bracket);

void ms_print_text(MsPrinter *printer, const char *key, const char *text);
void ms_print_number(MsPrinter *printer, const char *key, int64_t number);
/* Prints a number unless it is 0, which stands for an absent key. */
void ms_print_count(MsPrinter *printer, const char *key, int count);
/* Prints a number with its decimal point moved left by so many places. */
void ms_print_decimal(MsPrinter *printer, const char *key, int number, int places);
void ms_print_boolean(MsPrinter *printer, const char *key, bool value);

typedef struct {
    char text[24];
} MsDecimal;

/* The shortest text of such a number, in any locale: -2500 with 4 places is "-0.25". */
MsDecimal ms_decimal(int number, int places);

/* Lays out sound JSON anew, keeping the text of each key and value. A list stays on one line unless
 * it holds a list or an object. */
void ms_print_json(MsPrinter *printer, const char *key, const char *json);

/* The text, with a final newline. The caller frees it. */
char *ms_print_finish(MsPrinter *printer);
