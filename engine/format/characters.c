/* Decoding, quoting and comparing a user's text. */
#include "format/characters.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "core/memory.h"

enum {
    LONGEST_NAME = 24,
    SHORTEST_STEM = 4,
};

static bool is_continuation(char byte)
{
    return (byte & 0xC0) == 0x80;
}

int ms_utf8_decode(const char *text, uint32_t *character)
{
    static const uint32_t smallest[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    uint8_t lead = (uint8_t)text[0];
    *character = lead;
    if (lead < 0x80)
        return 1;
    if (lead < 0xC0 || lead > 0xF4)
        return 0;

    int size = 2 + (lead >= 0xE0) + (lead >= 0xF0);
    *character &= 0x7FU >> size;
    for (int i = 1; i < size; i++) {
        if (!is_continuation(text[i]))
            return 0;
        *character = *character << 6 | (text[i] & 0x3F);
    }
    bool surrogate = *character >= 0xD800 && *character <= 0xDFFF;
    return *character < smallest[size] || *character > 0x10FFFF || surrogate ? 0 : size;
}

int ms_utf8_encode(uint32_t character, char *bytes)
{
    static const uint8_t leads[] = {[1] = 0, [2] = 0xC0, [3] = 0xE0, [4] = 0xF0};
    int size = 1 + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (int i = size - 1; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3F));
    bytes[0] = (char)(leads[size] | character);
    return size;
}

/* Eight bytes at a time, because each of a hundred findings may stand a megabyte into its line. */
int ms_utf8_count(const char *text, size_t length)
{
    static const uint64_t each_byte = 0x0101010101010101;
    size_t continuations = 0, at = 0;
    for (uint64_t bytes; at + sizeof bytes <= length; at += sizeof bytes) {
        memcpy(&bytes, text + at, sizeof bytes);
        /* A 1 in each byte that starts with the bits 10. The product adds them in its top byte. */
        continuations += (bytes >> 7 & ~bytes >> 6 & each_byte) * each_byte >> 56;
    }
    for (; at < length; at++)
        continuations += is_continuation(text[at]);
    return (int)(length - continuations);
}

const char *ms_utf8_skip(const char *text, int count)
{
    /* No character is shorter than a byte, so a leap of `count` bytes never goes too far. */
    while (count > 0) {
        int passed = ms_utf8_count(text, count);
        for (text += count; is_continuation(*text);)
            text++;
        count -= passed;
    }
    return text;
}

static bool is_within(uint32_t character, const uint32_t ranges[][2], int count)
{
    for (int i = 0; i < count; i++)
        if (character >= ranges[i][0] && character <= ranges[i][1])
            return true;
    return false;
}

bool ms_is_invisible(uint32_t character)
{
    static const uint32_t ranges[][2] = {
        {0x00, 0x1F},     {0x7F, 0xA0},     {0xAD, 0xAD},     {0x2000, 0x200F}, {0x2028, 0x202F},
        {0x205F, 0x206F}, {0x3000, 0x3000}, {0xFEFF, 0xFEFF}, {0xFFFE, 0xFFFF},
    };
    return is_within(character, ranges, MS_LENGTH(ranges));
}

/* White space and commas, with those that web pages and Chinese keyboards give. */
static bool separates_moves(uint32_t character)
{
    static const uint32_t ranges[][2] = {
        {'\t', '\r'},     {' ', ' '},       {',', ','},       {0xA0, 0xA0},     {0x2000, 0x200B},
        {0x2028, 0x2029}, {0x202F, 0x202F}, {0x3000, 0x3001}, {0xFF0C, 0xFF0C},
    };
    return is_within(character, ranges, MS_LENGTH(ranges));
}

char *ms_tidy_move_list(const char *text)
{
    char *tidy = ms_allocate(strlen(text) + 1);
    char *out = tidy;
    for (bool after_separator = false; *text;) {
        uint32_t character;
        int size = ms_utf8_decode(text, &character);
        if (!separates_moves(character)) {
            if (after_separator && out > tidy)
                *out++ = ' ';
            out = (char *)memcpy(out, text, size) + size;
        }
        after_separator = separates_moves(character);
        text += size;
    }
    return tidy;
}

char *ms_tidy_path(const char *path)
{
    char *tidy = ms_copy_text(path);
    for (char *slash = tidy; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return tidy;
}

MsPhrase ms_excerpt(const char *text, size_t length)
{
    MsPhrase phrase = {""};
    char *out = phrase.text;
    const char *end = text + length;
    for (int shown = 0; text < end && shown < MS_MOST_QUOTED; shown++) {
        uint32_t character;
        int size = ms_utf8_decode(text, &character);
        if (ms_is_invisible(character))
            out += sprintf(out, "\\u%04x", character);
        else
            out = (char *)memcpy(out, text, size) + size;
        text += size;
    }
    if (text < end)
        memcpy(out, "…", sizeof "…");
    return phrase;
}

MsPhrase ms_excerpt_character(const char *text)
{
    uint32_t character;
    return ms_excerpt(text, ms_utf8_decode(text, &character));
}

static int common_start(const char *a, const char *b)
{
    int length = 0;
    while (a[length] && ms_lower_case(a[length]) == ms_lower_case(b[length]))
        length++;
    return length;
}

static int smaller(int a, int b)
{
    return a < b ? a : b;
}

/* Counts letters that are added, dropped, changed, or exchanged with the next. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int edits[LONGEST_NAME + 1][LONGEST_NAME + 1] = {0};
    for (int i = 0; i <= LONGEST_NAME; i++)
        edits[i][0] = edits[0][i] = i;
    for (int i = 1; i <= a_length; i++)
        for (int j = 1; j <= b_length; j++) {
            int best = edits[i - 1][j - 1] + (ms_lower_case(a[i - 1]) != ms_lower_case(b[j - 1]));
            if (i > 1 && j > 1 && ms_lower_case(a[i - 1]) == ms_lower_case(b[j - 2]) &&
                ms_lower_case(a[i - 2]) == ms_lower_case(b[j - 1]))
                best = smaller(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = smaller(best, smaller(edits[i - 1][j], edits[i][j - 1]) + 1);
        }
    return edits[a_length][b_length];
}

int ms_name_distance(const char *typed, const char *known)
{
    int typed_length = (int)strnlen(typed, LONGEST_NAME);
    int known_length = (int)strnlen(known, LONGEST_NAME);
    int distance = edit_distance(typed, typed_length, known, known_length);
    bool slip = distance <= (known_length + 1) / 3;
    return slip || common_start(typed, known) >= SHORTEST_STEM ? distance : INT_MAX;
}
