/* Measures and decodes the escapes within JSON's strings. */
#include "format/escapes.h"

#include <stdlib.h>
#include <string.h>

#include "core/memory.h"
#include "format/characters.h"

/* A character above 16 bits is written as two units, each with ten bits of it. */
enum {
    ESCAPE_SIZE = sizeof "\\u0000" - 1,
    FIRST_HALF = 0xD800,
    SECOND_HALF = 0xDC00,
    LAST_HALF = 0xDFFF,
    FIRST_PAIRED = 0x10000,
};

static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";

long ms_escaped_unit(const char *text)
{
    char digits[5] = "";
    if (text[0] != '\\' || text[1] != 'u')
        return -1;
    memcpy(digits, text + 2, strnlen(text + 2, 4));
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? strtol(digits, NULL, 16) : -1;
}

static int decode_escape(const char *text, uint32_t *character)
{
    const char *letter = text[1] ? strchr(letters, text[1]) : NULL;
    long unit = letter ? meanings[letter - letters] : ms_escaped_unit(text);
    *character = (uint32_t)unit;
    if (unit < FIRST_HALF || unit > LAST_HALF)
        return letter ? 2 : unit < 0 ? 0 : ESCAPE_SIZE;

    long second = ms_escaped_unit(text + ESCAPE_SIZE);
    if (unit >= SECOND_HALF || second < SECOND_HALF || second > LAST_HALF)
        return 0;
    *character = (uint32_t)(FIRST_PAIRED + ((unit - FIRST_HALF) << 10) + (second - SECOND_HALF));
    return 2 * ESCAPE_SIZE;
}

int ms_escaped_character_size(const char *text)
{
    uint32_t character;
    return *text == '\\' ? decode_escape(text, &character) : ms_utf8_decode(text, &character);
}

char *ms_unescape(const char *text, size_t length)
{
    /* No character takes more bytes than its escape. */
    char *plain = ms_allocate(length + 1), *out = plain;
    for (const char *end = text + length; text < end;) {
        if (*text != '\\') {
            *out++ = *text++;
            continue;
        }
        uint32_t character;
        text += decode_escape(text, &character);
        out += ms_utf8_encode(character, out);
    }
    return plain;
}
