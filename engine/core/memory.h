/* Allocation that cannot fail, so that no caller needs a path for it. Release with free(). */
#pragma once

#include <stdarg.h>
#include <stddef.h>

#define MS_LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define MS_PRINTF(text, arguments) __attribute__((format(printf, text, arguments)))

/* Zeroed. */
void *ms_allocate(size_t size) __attribute__((returns_nonnull));
void *ms_reallocate(void *block, size_t size) __attribute__((returns_nonnull));

/* Makes room for one more item behind `count`, in an array that only this function has sized. */
void *ms_grow(void *items, int count, size_t item_size) __attribute__((returns_nonnull));

/* NULL gives NULL. */
char *ms_copy_text(const char *text);
char *ms_format(const char *format, ...) MS_PRINTF(1, 2);
char *ms_format_list(const char *format, va_list arguments) MS_PRINTF(1, 0)
    __attribute__((nonnull(1)));
