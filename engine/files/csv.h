/* Splits CSV into rows of fields, and reads the whole numbers in them. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* To start, set `at` to terminated UTF-8 and `separator`, and zero the rest. */
typedef struct {
    const char *at;
    char separator;
    int lines_passed;
    int row_line;  /* where the latest row starts, from 1 */
    bool unclosed; /* that row has a quotation mark without a partner */
} MsCsv;

/* The next row's fields, without their quotation marks and the white space around them. NULL at the
 * end. The caller frees them. */
GStrv ms_csv_next_row(MsCsv *csv);

/* Reads a whole number of up to ten digits, such as 1200, 1200.0, 1,200, 1 200 or 1.200E+03.
 * `point` is the decimal mark, '.' or ','. The other one may set off thousands. */
bool ms_csv_read_count(const char *text, char point, int64_t *count);
