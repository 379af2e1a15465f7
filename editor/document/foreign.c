/* Collects the values of another tool's table, and paints what they stand for. */
#include "editor/document/foreign.h"

#include <glib.h>

#include "core/fitting.h"

/* A thing's name or symbol is likely to mean that thing. A number could mean anything. */
static MsTile guess_meaning(const MsLevel *level, const char *text)
{
    MsTile tile;
    if (!text[1] && !g_ascii_isdigit(*text) &&
        ms_tile_parse(level->mode, MS_LAYER_CELLS, *text, &tile))
        return tile;
    MsThing thing = ms_thing_find(level->kit, text);
    const MsThingInfo *info = ms_thing_info(level->kit, thing);
    if (g_ascii_strcasecmp(text, info->name) == 0 && ms_thing_in_mode(thing, level->mode) &&
        info->traits & MS_TRAIT_PAINTED && !(info->traits & MS_TRAIT_BIG))
        return ms_tile_fitted(level->kit, ms_tile_with_depth(thing, 0));
    return ms_tile_default(level->mode, MS_LAYER_CELLS);
}

static int compare(const char *a, const char *b)
{
    gint64 first = g_ascii_strtoll(a, NULL, 10), second = g_ascii_strtoll(b, NULL, 10);
    if (first == second)
        return strcmp(a, b);
    return first < second ? -1 : 1;
}

bool ms_foreign_add(MsForeignValues *values, const MsLevel *level, const char *text, MsCell cell)
{
    MsForeignValue *value = values->items, *end = value + values->count;
    while (value < end && compare(value->text, text) < 0)
        value++;
    if (value == end || !g_str_equal(value->text, text)) {
        if (values->count == MS_MAX_FOREIGN_VALUES || strlen(text) > MS_MAX_FOREIGN_LENGTH)
            return false;
        memmove(value + 1, value, (size_t)(end - value) * sizeof *value);
        values->count++;
        *value = (MsForeignValue){.meaning = guess_meaning(level, text)};
        g_strlcpy(value->text, text, sizeof value->text);
    }
    ms_cell_set_add(&value->cells, cell);
    return true;
}

void ms_foreign_paint(const MsForeignValues *values, MsClip *clip)
{
    for (int i = 0; i < values->count; i++) {
        const MsForeignValue *value = &values->items[i];
        MsLayer layer = ms_thing_layer(value->meaning.thing);
        clip->layers |= 1U << layer;
        MS_FOR_EACH_CELL (cell, &clip->board)
            if (ms_cell_set_has(&value->cells, cell))
                ms_board_set(&clip->board, layer, cell, value->meaning);
    }
}
