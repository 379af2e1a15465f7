/* Level files for tests of documents, which differ only in their move limit. */
#pragma once

#include "editor/document/workspace.h"
#include "files/scratch.h"

void write_level(const char *path, int moves);
int moves_in_file(const char *path);

MsDocument *open_level(const char *path, int moves);
void set_moves(MsDocument *document, int moves);
int moves_of(MsDocument *document);

/* Runs the main loop until the condition holds, and fails the test after half a minute. */
#define run_until(condition)                                                       \
    do {                                                                           \
        gint64 began = g_get_monotonic_time();                                     \
        while (!(condition)) {                                                     \
            assert_true(g_get_monotonic_time() - began < 30 * G_TIME_SPAN_SECOND); \
            if (!g_main_context_iteration(NULL, FALSE))                            \
                g_usleep(2000);                                                    \
        }                                                                          \
    } while (0)
