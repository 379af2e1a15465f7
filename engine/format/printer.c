/* Lays out JSON. */
#include "format/printer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

#define SPACE " \t\r\n"

enum {
    INDENT = 2
};

/* Lengthens the text by `size` bytes, for the caller to fill. */
static char *extend(MsPrinter *printer, size_t size)
{
    printer->length += size;
    if (printer->length > printer->capacity) {
        printer->capacity = 2 * printer->length;
        printer->text = ms_reallocate(printer->text, printer->capacity);
    }
    return printer->text + printer->length - size;
}

static void put_bytes(MsPrinter *printer, const char *bytes, size_t size)
{
    memcpy(extend(printer, size), bytes, size);
}

static void put(MsPrinter *printer, const char *text)
{
    put_bytes(printer, text, strlen(text));
}

static void put_character(MsPrinter *printer, char character)
{
    static const char plain[] = "\"\\\b\f\n\r\t", letters[] = "\"\\bfnrt";
    const char *known = strchr(plain, character);
    char text[sizeof "\\u0000"] = {character};
    if (known)
        snprintf(text, sizeof text, "\\%c", letters[known - plain]);
    else if ((uint8_t)character < ' ')
        snprintf(text, sizeof text, "\\u%04x", (uint8_t)character);
    put(printer, text);
}

static void put_string(MsPrinter *printer, const char *text)
{
    put(printer, "\"");
    for (; *text; text++)
        put_character(printer, *text);
    put(printer, "\"");
}

static void break_line(MsPrinter *printer)
{
    size_t indent = INDENT * (size_t)printer->depth;
    put(printer, "\n");
    memset(extend(printer, indent), ' ', indent);
}

static void start_item(MsPrinter *printer, const char *key)
{
    if (printer->after_key)
        put(printer, ": ");
    else if (printer->has_item)
        put(printer, printer->inline_depth > 0 ? ", " : ",");
    if (!printer->after_key && printer->inline_depth == 0 && printer->depth > 0)
        break_line(printer);
    printer->after_key = false;
    printer->has_item = true;
    if (key) {
        put_string(printer, key);
        put(printer, ": ");
    }
}

void ms_print_open(MsPrinter *printer, const char *key, char bracket, MsJsonLayout layout)
{
    start_item(printer, key);
    put_bytes(printer, &bracket, 1);
    printer->depth++;
    printer->inline_depth += layout == MS_LAYOUT_INLINE || printer->inline_depth > 0;
    printer->has_item = false;
}

void ms_print_close(MsPrinter *printer, char bracket)
{
    printer->depth--;
    if (printer->inline_depth > 0)
        printer->inline_depth--;
    else if (printer->has_item)
        break_line(printer);
    put_bytes(printer, &bracket, 1);
    printer->has_item = true;
}

void ms_print_text(MsPrinter *printer, const char *key, const char *text)
{
    start_item(printer, key);
    put_string(printer, text);
}

void ms_print_number(MsPrinter *printer, const char *key, int64_t number)
{
    char digits[24];
    snprintf(digits, sizeof digits, "%lld", (long long)number);
    start_item(printer, key);
    put(printer, digits);
}

void ms_print_count(MsPrinter *printer, const char *key, int count)
{
    if (count != 0)
        ms_print_number(printer, key, count);
}

MsDecimal ms_decimal(int number, int places)
{
    int one = 1;
    for (int i = 0; i < places; i++)
        one *= 10;
    MsDecimal decimal;
    int length = snprintf(decimal.text, sizeof decimal.text, "%s%d.%0*d", number < 0 ? "-" : "",
                          abs(number / one), places, abs(number % one));
    while (decimal.text[length - 1] == '0')
        length--;
    decimal.text[length - (decimal.text[length - 1] == '.')] = '\0';
    return decimal;
}

void ms_print_decimal(MsPrinter *printer, const char *key, int number, int places)
{
    start_item(printer, key);
    put(printer, ms_decimal(number, places).text);
}

void ms_print_boolean(MsPrinter *printer, const char *key, bool value)
{
    start_item(printer, key);
    put(printer, value ? "true" : "false");
}

/* What follows the string, number or word at `json`. */
static const char *skip_scalar(const char *json)
{
    if (*json != '"')
        return json + strcspn(json, SPACE ",]}");
    for (json++; *json != '"'; json++)
        json += *json == '\\';
    return json + 1;
}

static MsJsonLayout choose_layout(const char *bracket)
{
    const char *at = bracket + 1;
    while (*bracket == '[' && !strchr("[]{", *at))
        at = *at == '"' ? skip_scalar(at) : at + 1;
    return *at == ']' ? MS_LAYOUT_INLINE : MS_LAYOUT_LINES;
}

/* Prints the token at `json` and returns what follows it. */
static const char *print_token(MsPrinter *printer, const char *json)
{
    if (*json == '{' || *json == '[') {
        ms_print_open(printer, NULL, *json, choose_layout(json));
    } else if (*json == '}' || *json == ']') {
        ms_print_close(printer, *json);
    } else if (*json == ':') {
        printer->after_key = true;
    } else if (!strchr(SPACE ",", *json)) {
        const char *end = skip_scalar(json);
        start_item(printer, NULL);
        put_bytes(printer, json, (size_t)(end - json));
        return end;
    }
    return json + 1;
}

void ms_print_json(MsPrinter *printer, const char *key, const char *json)
{
    if (key) {
        ms_print_text(printer, NULL, key);
        printer->after_key = true;
    }
    while (*json)
        json = print_token(printer, json);
}

char *ms_print_finish(MsPrinter *printer)
{
    put_bytes(printer, "\n", sizeof "\n");
    char *text = printer->text;
    *printer = (MsPrinter){0};
    return text;
}
