/* A figure for each cell, to lay over the board. */
#include "explain/heat_map.h"

#include "core/text.h"

static double value_at(MsHeatKind kind, const MsDifficulty *difficulty, const MsLosses *losses,
                       MsCell cell)
{
    if (kind == MS_HEAT_CLEARS)
        return ms_ratio(difficulty->clears[cell.y][cell.x], difficulty->games);
    MsCellFate fate = losses->cells[cell.y][cell.x];
    if (kind == MS_HEAT_LEFT)
        return ms_ratio(fate.left, losses->count);
    return fate.first_cleared > 0 ? fate.first_cleared : MS_HEAT_NEVER;
}

MsHeatMap ms_heat_map(MsHeatKind kind, const MsDifficulty *difficulty, const MsLosses *losses)
{
    double first = kind == MS_HEAT_FIRST_CLEARED;
    MsHeatMap map = {.kind = kind, .least = first, .most = first};
    for (MsCell cell = {0, 0}; cell.y < MS_MAX_HEIGHT; cell = ms_cell_after(cell, MS_MAX_WIDTH)) {
        map.values[cell.y][cell.x] = value_at(kind, difficulty, losses, cell);
        map.most = MAX(map.most, map.values[cell.y][cell.x]);
    }
    map.most += map.most == map.least;
    return map;
}

double ms_heat_map_place(const MsHeatMap *map, double value)
{
    return value == MS_HEAT_NEVER ? 1 : (value - map->least) / (map->most - map->least);
}

char *ms_heat_map_spell(const MsHeatMap *map, double value)
{
    if (map->kind == MS_HEAT_CLEARS)
        return g_strdup_printf("%.1f", value);
    if (map->kind == MS_HEAT_LEFT)
        return g_strdup_printf(_("%d%%"), ms_percent(value));
    return value == MS_HEAT_NEVER ? g_strdup("–") : g_strdup_printf("%.0f", value);
}
