/* Writes a level in canonical form, whose every byte is final: `fmt --check` gates on it. */
#include "format/writer.h"

#include <stdio.h>

#include "format/write_kit.h"

static void write_heading(MsPrinter *printer, const MsLevel *level)
{
    if (level->schema)
        ms_print_text(printer, "$schema", level->schema);
    ms_print_number(printer, "version", MS_FORMAT_VERSION);
    if (level->mode != MS_MODE_SWAP)
        ms_print_text(printer, "mode", ms_mode_name(level->mode));
    if (level->kit_path)
        ms_print_text(printer, "kit", level->kit_path);
    else if (level->kit)
        ms_print_kit(printer, "kit", level->kit);
    if (level->name)
        ms_print_text(printer, "name", level->name);
    if (level->notes && *level->notes)
        ms_print_text(printer, "notes", level->notes);
    ms_print_number(printer, "width", level->board.width);
    ms_print_number(printer, "height", level->board.height);
}

static void write_seeds(MsPrinter *printer, const MsLevel *level)
{
    if (level->seed_count == 0)
        return;
    ms_print_open(printer, "seeds", '[', MS_LAYOUT_INLINE);
    for (int i = 0; i < level->seed_count; i++)
        ms_print_number(printer, NULL, level->seeds[i]);
    ms_print_close(printer, ']');
}

/* n where the weights are 1 for the first n and 0 for the rest, else 0. */
static int count_even_weights(const int *weights, int count)
{
    int even = 0;
    while (even < count && weights[even] == 1)
        even++;
    for (int i = even; i < count; i++)
        if (weights[i] != 0)
            return 0;
    return even;
}

static void write_weights(MsPrinter *printer, const char *key, const int *weights, MsThing first,
                          int count)
{
    ms_print_open(printer, key, '{', MS_LAYOUT_LINES);
    for (int i = 0; i < count; i++)
        ms_print_count(printer, ms_thing_name(first + i), weights[i]);
    ms_print_close(printer, '}');
}

static void write_colors(MsPrinter *printer, const MsLevel *level)
{
    int even = count_even_weights(&level->weights[MS_THING_RED], MS_COLOR_COUNT);
    if (even > 0)
        ms_print_number(printer, "colors", even);
    else
        write_weights(printer, "colors", &level->weights[MS_THING_RED], MS_THING_RED,
                      MS_COLOR_COUNT);
}

static void write_falling_pieces(MsPrinter *printer, const MsLevel *level)
{
    if (count_even_weights(&level->weights[MS_THING_SHAPE_I], MS_SHAPE_COUNT) != MS_SHAPE_COUNT)
        write_weights(printer, "shapes", &level->weights[MS_THING_SHAPE_I], MS_THING_SHAPE_I,
                      MS_SHAPE_COUNT);
    if (level->sequence && *level->sequence)
        ms_print_text(printer, "sequence", level->sequence);
    if (level->fall_ms != MS_DEFAULT_FALL_MS)
        ms_print_number(printer, "fallMs", level->fall_ms);
}

static void write_goals(MsPrinter *printer, const MsLevel *level)
{
    ms_print_open(printer, "goals", '{', MS_LAYOUT_LINES);
    MS_FOR_EACH_THING (thing, level->kit) {
        const char *name = ms_thing_info(level->kit, thing)->name;
        if (level->goals[thing] == MS_GOAL_ALL)
            ms_print_text(printer, name, "all");
        else
            ms_print_count(printer, name, level->goals[thing]);
    }
    ms_print_close(printer, '}');
}

static void write_stars(MsPrinter *printer, const MsLevel *level)
{
    if (level->star_count == 0)
        return;
    ms_print_open(printer, "stars", '[', MS_LAYOUT_INLINE);
    for (int i = 0; i < level->star_count; i++)
        ms_print_number(printer, NULL, level->stars[i]);
    ms_print_close(printer, ']');
}

static void write_target(MsPrinter *printer, const MsLevel *level)
{
    if (!level->has_target)
        return;
    ms_print_open(printer, "target", '{', MS_LAYOUT_LINES);
    ms_print_open(printer, "winRate", '[', MS_LAYOUT_INLINE);
    ms_print_number(printer, NULL, level->target_low);
    ms_print_number(printer, NULL, level->target_high);
    ms_print_close(printer, ']');
    if (level->has_target_bot)
        ms_print_text(printer, "bot", ms_bot_name(level->target_bot).text);
    ms_print_close(printer, '}');
}

static void write_boosters(MsPrinter *printer, const MsLevel *level)
{
    int total = 0;
    for (int booster = 0; booster < MS_BOOSTER_COUNT; booster++)
        total += level->boosters[booster];
    if (total == 0)
        return;
    ms_print_open(printer, "boosters", '{', MS_LAYOUT_LINES);
    for (int booster = 0; booster < MS_BOOSTER_COUNT; booster++)
        ms_print_count(printer, ms_booster_name(booster), level->boosters[booster]);
    ms_print_close(printer, '}');
}

static void write_options(MsPrinter *printer, const MsLevel *level)
{
    MsOptionSet given = 0;
    for (int option = 0; option < MS_OPTION_COUNT; option++)
        if (ms_option_info(option)->modes & 1U << level->mode &&
            ms_level_gives_option(level, option))
            given |= 1U << option;
    ms_print_options(printer, &level->options, given);
}

static void write_portals(MsPrinter *printer, const MsLevel *level)
{
    if (level->portal_count == 0)
        return;
    ms_print_open(printer, "portals", '[', MS_LAYOUT_LINES);
    for (int i = 0; i < level->portal_count; i++) {
        ms_print_open(printer, NULL, '{', MS_LAYOUT_INLINE);
        ms_print_text(printer, "from", ms_cell_name(level->portals[i].from).text);
        ms_print_text(printer, "to", ms_cell_name(level->portals[i].to).text);
        ms_print_close(printer, '}');
    }
    ms_print_close(printer, ']');
}

static void write_spawners(MsPrinter *printer, const MsCellSet *cells, const MsBoard *board)
{
    if (ms_cell_set_count(cells) == 0)
        return;
    ms_print_open(printer, "at", '[', MS_LAYOUT_INLINE);
    MS_FOR_EACH_CELL (cell, board)
        if (ms_cell_set_has(cells, cell))
            ms_print_text(printer, NULL, ms_cell_name(cell).text);
    ms_print_close(printer, ']');
}

static void write_drop(MsPrinter *printer, const MsDrop *drop, const MsLevel *level)
{
    ms_print_open(printer, NULL, '{', MS_LAYOUT_INLINE);
    ms_print_text(printer, "piece", ms_thing_info(level->kit, drop->piece)->name);
    if (drop->color)
        ms_print_text(printer, "color", ms_thing_name(drop->color));
    ms_print_count(printer, "every", drop->every);
    ms_print_count(printer, "atLeast", drop->at_least);
    if (drop->chance > 0)
        ms_print_decimal(printer, "chance", drop->chance, 2);
    ms_print_count(printer, "nth", drop->nth);
    ms_print_count(printer, "first", drop->first);
    ms_print_count(printer, "total", drop->total);
    ms_print_count(printer, "atOnce", drop->at_once);
    write_spawners(printer, &drop->at, &level->board);
    ms_print_close(printer, '}');
}

static void write_drops(MsPrinter *printer, const MsLevel *level)
{
    if (level->drop_count == 0)
        return;
    ms_print_open(printer, "drops", '[', MS_LAYOUT_LINES);
    for (int i = 0; i < level->drop_count; i++)
        write_drop(printer, &level->drops[i], level);
    ms_print_close(printer, ']');
}

static void write_spawn(MsPrinter *printer, const MsSpawn *spawn, const MsBoard *board)
{
    ms_print_open(printer, NULL, '{', MS_LAYOUT_INLINE);
    write_spawners(printer, &spawn->at, board);
    int total = 0;
    for (int i = 0; i < MS_COLOR_COUNT; i++)
        total += spawn->weights[i];
    if (total > 0)
        write_weights(printer, "colors", spawn->weights, MS_THING_RED, MS_COLOR_COUNT);
    char first[MS_MAX_FIRST_PIECES + 1] = "";
    for (int i = 0; i < spawn->first_count; i++)
        first[i] = ms_thing_info(NULL, spawn->first[i])->symbol;
    if (*first)
        ms_print_text(printer, "first", first);
    ms_print_close(printer, '}');
}

static void write_spawns(MsPrinter *printer, const MsLevel *level)
{
    if (level->spawn_count == 0)
        return;
    ms_print_open(printer, "spawns", '[', MS_LAYOUT_LINES);
    for (int i = 0; i < level->spawn_count; i++)
        write_spawn(printer, &level->spawns[i], &level->board);
    ms_print_close(printer, ']');
}

static void write_tutorial(MsPrinter *printer, const MsLevel *level)
{
    if (level->tutorial_count == 0)
        return;
    ms_print_open(printer, "tutorial", '[', MS_LAYOUT_LINES);
    for (int i = 0; i < level->tutorial_count; i++) {
        const MsTutorialMove *move = &level->tutorial[i];
        ms_print_open(printer, NULL, '{', MS_LAYOUT_INLINE);
        ms_print_text(printer, "move", ms_tutorial_word(move).text);
        if (*move->text)
            ms_print_text(printer, "text", move->text);
        ms_print_close(printer, '}');
    }
    ms_print_close(printer, ']');
}

static void write_solutions(MsPrinter *printer, const MsLevel *level)
{
    if (level->solution_count == 0)
        return;
    ms_print_open(printer, "solutions", '{', MS_LAYOUT_LINES);
    for (int i = 0; i < level->solution_count; i++) {
        char seed[sizeof "4294967295"];
        snprintf(seed, sizeof seed, "%u", level->solutions[i].seed);
        ms_print_text(printer, seed, level->solutions[i].moves);
    }
    ms_print_close(printer, '}');
}

static void write_ignore(MsPrinter *printer, const MsLevel *level)
{
    if (level->ignored == 0)
        return;
    ms_print_open(printer, "ignore", '[', MS_LAYOUT_INLINE);
    for (int code = 0; code < MS_CODE_COUNT; code++)
        if (level->ignored & ms_code_bit(code))
            ms_print_text(printer, NULL, ms_code_name(code));
    ms_print_close(printer, ']');
}

static bool has_layer(const MsLevel *level, MsLayer layer)
{
    if (layer == MS_LAYER_SPAWNERS)
        return level->painted_spawners;
    if (layer == MS_LAYER_EXITS)
        return level->painted_exits;
    return !ms_board_layer_is_default(&level->board, level->mode, layer);
}

static void write_layer(MsPrinter *printer, const MsLevel *level, const MsLegend *legend,
                        MsLayer layer)
{
    const MsBoard *board = &level->board;
    ms_print_open(printer, ms_layer_name(layer), '[', MS_LAYOUT_LINES);
    for (int y = 0; y < board->height; y++)
        ms_print_text(printer, NULL, ms_board_row(board, legend, level->mode, layer, y).text);
    ms_print_close(printer, ']');
}

static void write_board(MsPrinter *printer, const MsLevel *level, const MsLegend *legend)
{
    unsigned layers = 0;
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        layers |= (unsigned)has_layer(level, layer) << layer;
    if (layers == 0)
        return;
    ms_print_open(printer, "board", '{', MS_LAYOUT_LINES);
    for (int layer = 0; layer < MS_LAYER_COUNT; layer++)
        if (layers & 1U << layer)
            write_layer(printer, level, legend, layer);
    ms_print_close(printer, '}');
}

char *ms_level_write(const MsLevel *level)
{
    MsPrinter printer = {0};
    ms_print_open(&printer, NULL, '{', MS_LAYOUT_LINES);
    write_heading(&printer, level);
    write_seeds(&printer, level);
    if (level->mode == MS_MODE_SWAP)
        write_colors(&printer, level);
    else
        write_falling_pieces(&printer, level);
    ms_print_count(&printer, "moves", level->moves);
    ms_print_count(&printer, "seconds", level->seconds);
    write_goals(&printer, level);
    write_stars(&printer, level);
    write_target(&printer, level);
    write_boosters(&printer, level);
    write_options(&printer, level);
    write_portals(&printer, level);
    write_drops(&printer, level);
    write_spawns(&printer, level);
    write_tutorial(&printer, level);
    write_solutions(&printer, level);
    write_ignore(&printer, level);
    if (level->meta)
        ms_print_json(&printer, "meta", level->meta);
    MsLegend legend = ms_legend_for_board(&level->legend, level->kit, &level->board);
    ms_print_legend(&printer, &legend, level->kit);
    ms_print_big(&printer, &level->board, level->kit);
    write_board(&printer, level, &legend);
    ms_legend_clear(&legend);
    ms_print_close(&printer, '}');
    return ms_print_finish(&printer);
}
