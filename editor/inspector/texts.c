/* The settings that are typed as text. */
#include "editor/inspector/texts.h"

#include <stdlib.h>

#include "core/text.h"

/* The items of a list, however a person separates them. */
static GStrv split_list(const char *text)
{
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    g_auto(GStrv) parts = g_regex_split_simple("[\\s,;、]+", plain, 0, 0);
    g_autoptr(GStrvBuilder) items = g_strv_builder_new();
    for (char **part = parts; *part; part++)
        if (**part)
            g_strv_builder_add(items, *part);
    return g_strv_builder_end(items);
}

char *ms_dup_letters(const char *text)
{
    g_auto(GStrv) words = split_list(text);
    return g_strjoinv("", words);
}

char *ms_complain_of_length(const char *text, int most)
{
    if (g_utf8_strlen(text, -1) <= most)
        return NULL;
    return g_strdup_printf(_("This is too long: the limit is %d characters."), most);
}

static char *store_text(char **place, const char *text, int most)
{
    free(*place);
    *place = *text ? ms_copy_text(text) : NULL;
    return ms_complain_of_length(text, most);
}

static char *show_text(const char *text)
{
    return g_strdup(text ? text : "");
}

char *ms_format_name(const MsLevel *level, int index G_GNUC_UNUSED)
{
    return show_text(level->name);
}

char *ms_parse_name(MsLevel *level, int index G_GNUC_UNUSED, const char *text)
{
    return store_text(&level->name, text, MS_MAX_NAME);
}

char *ms_format_notes(const MsLevel *level, int index G_GNUC_UNUSED)
{
    return show_text(level->notes);
}

char *ms_parse_notes(MsLevel *level, int index G_GNUC_UNUSED, const char *text)
{
    return store_text(&level->notes, text, MS_MAX_NOTES);
}

char *ms_format_seeds(const MsLevel *level, int index G_GNUC_UNUSED)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < level->seed_count; i++)
        g_string_append_printf(text, "%s%u", i > 0 ? ", " : "", level->seeds[i]);
    return g_string_free(text, FALSE);
}

char *ms_parse_seeds(MsLevel *level, int index G_GNUC_UNUSED, const char *text)
{
    g_auto(GStrv) words = split_list(text);
    if (g_strv_length(words) > MS_MAX_SEEDS)
        return g_strdup_printf(_("A level can have up to %d seeds."), MS_MAX_SEEDS);

    level->seed_count = 0;
    for (char **word = words; *word; word++) {
        guint64 seed;
        if (!g_ascii_string_to_unsigned(*word, 10, 0, UINT32_MAX, &seed, NULL))
            return g_strdup_printf(_("“%s” is no seed: enter whole numbers from 0 to %u."), *word,
                                   UINT32_MAX);
        if (ms_level_find_seed(level, (uint32_t)seed) >= 0)
            return g_strdup_printf(_("Seed %s is listed twice."), *word);
        level->seeds[level->seed_count++] = (uint32_t)seed;
    }
    return NULL;
}

static bool names_a_shape(char letter)
{
    for (int i = 0; i < MS_SHAPE_COUNT; i++)
        if (ms_thing_name(MS_THING_SHAPE_I + i)[0] == letter)
            return true;
    return false;
}

char *ms_format_sequence(const MsLevel *level, int index G_GNUC_UNUSED)
{
    return show_text(level->sequence);
}

char *ms_parse_sequence(MsLevel *level, int index G_GNUC_UNUSED, const char *text)
{
    g_autofree char *joined = ms_dup_letters(text);
    g_autofree char *letters = g_ascii_strup(joined, -1);
    for (const char *letter = letters; *letter; letter++)
        if (!names_a_shape(*letter))
            return g_strdup_printf(_("“%.*s” is no shape: use the letters I, O, T, S, Z, J and L."),
                                   (int)(g_utf8_next_char(letter) - letter), letter);
    return store_text(&level->sequence, letters, MS_MAX_SEQUENCE);
}

char *ms_format_tutorial_text(const MsLevel *level, int index)
{
    return g_strdup(level->tutorial[index].text);
}

char *ms_parse_tutorial_text(MsLevel *level, int index, const char *text)
{
    free(level->tutorial[index].text);
    level->tutorial[index].text = ms_copy_text(text);
    return ms_complain_of_length(text, MS_MAX_TUTORIAL_TEXT);
}

char *ms_format_cells(const MsLevel *level, const MsCellSet *cells)
{
    GString *text = g_string_new(NULL);
    MS_FOR_EACH_CELL (cell, &level->board)
        if (ms_cell_set_has(cells, cell))
            g_string_append_printf(text, "%s%s", text->len ? ", " : "", ms_cell_name(cell).text);
    return g_string_free(text, FALSE);
}

char *ms_parse_cells(const MsLevel *level, MsCellSet *cells, const char *text)
{
    g_auto(GStrv) words = split_list(text);
    MsCell last = {level->board.width - 1, level->board.height - 1};
    *cells = (MsCellSet){0};
    for (char **word = words; *word; word++) {
        MsCell cell;
        const char *rest = ms_cell_parse(*word, &cell);
        if (!rest || *rest || !ms_board_contains(&level->board, cell))
            return g_strdup_printf(_("“%s” is no cell of this board, which runs from a1 to %s."),
                                   *word, ms_cell_name(last).text);
        ms_cell_set_add(cells, cell);
    }
    return NULL;
}
