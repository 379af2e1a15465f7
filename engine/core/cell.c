/* Names of cells and of sets of cells. */
#include "core/cell.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/ascii.h"
#include "core/memory.h"
#include "core/text.h"

enum {
    MOST_NAMED = 6
};

MsCellName ms_cell_name(MsCell cell)
{
    MsCellName name;
    snprintf(name.text, sizeof name.text, "%c%d", 'a' + cell.x, (uint8_t)(cell.y + 1));
    return name;
}

const char *ms_cell_parse(const char *text, MsCell *cell)
{
    char letter = ms_lower_case(text[0]);
    if (letter < 'a' || letter > 'z' || !ms_is_digit(text[1]) || text[1] == '0')
        return NULL;

    int row = text[1] - '0';
    text += 2;
    if (ms_is_digit(*text))
        row = row * 10 + *text++ - '0';
    *cell = (MsCell){letter - 'a', row - 1};
    return text;
}

int ms_cell_set_count(const MsCellSet *set)
{
    int count = 0;
    for (int band = 0; band < MS_LENGTH(set->bands); band++)
        for (int x = 0; x < MS_MAX_WIDTH; x++)
            count += __builtin_popcount(set->bands[band][x]);
    return count;
}

int ms_cell_set_list(const MsCellSet *set, MsCell *cells, int capacity)
{
    int count = 0;
    for (MsCell cell = {0, 0}; cell.y < MS_MAX_HEIGHT && count < capacity;
         cell = ms_cell_after(cell, MS_MAX_WIDTH))
        if (ms_cell_set_has(set, cell))
            cells[count++] = cell;
    return count;
}

static char *join_names(const MsCell *cells, int count)
{
    char *list = ms_copy_text(count > 0 ? ms_cell_name(cells[0]).text : "");
    for (int i = 1; i < count; i++) {
        /* Translators: joins the items of a list, all but the last. */
        char *longer = ms_format(_("%s, %s"), list, ms_cell_name(cells[i]).text);
        free(list);
        list = longer;
    }
    return list;
}

char *ms_cell_set_describe(const MsCellSet *set)
{
    MsCell cells[MOST_NAMED];
    int named = ms_cell_set_list(set, cells, MOST_NAMED);
    if (named < 2)
        return join_names(cells, named);

    int rest = ms_cell_set_count(set) - (named - 1);
    char *list = join_names(cells, named - 1);
    char *text = rest == 1 ? ms_format(_("%s and %s"), list, ms_cell_name(cells[named - 1]).text)
                           : ms_format(_("%s and %d more cells"), list, rest);
    free(list);
    return text;
}
