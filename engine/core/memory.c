/* Allocation that cannot fail. */
#include "core/memory.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_abort(void *block)
{
    if (!block)
        abort();
    return block;
}

void *ms_allocate(size_t size)
{
    return or_abort(calloc(1, size ? size : 1));
}

void *ms_reallocate(void *block, size_t size)
{
    return or_abort(realloc(block, size ? size : 1));
}

void *ms_grow(void *items, int count, size_t item_size)
{
    /* The capacity doubles at each power of two, so nobody has to store it. */
    bool full = (count & (count - 1)) == 0;
    return full ? ms_reallocate(items, (count ? 2 * (size_t)count : 1) * item_size) : items;
}

char *ms_copy_text(const char *text)
{
    return text ? or_abort(strdup(text)) : NULL;
}

char *ms_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = ms_format_list(format, arguments);
    va_end(arguments);
    return text;
}

char *ms_format_list(const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    char *text = ms_allocate(size);
    vsnprintf(text, size, format, again);
    va_end(again);
    return text;
}
