/* Marks for text that people read. A program that never calls setlocale gets English. */
#pragma once

#ifdef MS_TRANSLATED
#include <libintl.h>
#define _(text) dgettext(GETTEXT_PACKAGE, text)
#define PLURAL(one, many, count) dngettext(GETTEXT_PACKAGE, one, many, (unsigned long)(count))
#else
#define _(text) (text)
#define PLURAL(one, many, count) ((count) == 1 ? (one) : (many))
#endif

/* For tables: marks the text, which _() translates where it is shown. */
#define N_(text) (text)
