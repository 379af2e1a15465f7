/* Writes a kit in canonical form, whose every byte is final: `fmt --check` gates on it. */
#include "format/write_kit.h"

#include <stdlib.h>
#include <string.h>

#include "core/calibration.h"
#include "format/words.h"
#include "format/writer.h"

static void write_option(MsPrinter *printer, const MsOptionInfo *info, int value)
{
    if (info->type == MS_OPTION_IS_SWITCH)
        ms_print_boolean(printer, info->key, value);
    else if (info->type == MS_OPTION_IS_WORD)
        ms_print_text(printer, info->key, info->words[value]);
    else
        ms_print_number(printer, info->key, value);
}

/* The table has each group's options together. */
void ms_print_options(MsPrinter *printer, const MsOptions *options, MsOptionSet given)
{
    const char *group = NULL;
    for (int option = 0; option < MS_OPTION_COUNT; option++) {
        const MsOptionInfo *info = ms_option_info(option);
        if (!(given & 1U << option))
            continue;
        if (!group || strcmp(group, info->group) != 0) {
            if (group)
                ms_print_close(printer, '}');
            group = info->group;
            ms_print_open(printer, group, '{', MS_LAYOUT_LINES);
        }
        write_option(printer, info, ms_options_get(options, option));
    }
    if (group)
        ms_print_close(printer, '}');
}

static void write_options(MsPrinter *printer, const MsKit *kit)
{
    MsOptionSet given = kit->given_options;
    for (int option = 0; option < MS_OPTION_COUNT; option++)
        if (ms_options_get(&kit->options, option) != ms_options_get(&ms_default_options, option))
            given |= 1U << option;
    ms_print_options(printer, &kit->options, given);
}

static void write_things(MsPrinter *printer, const MsKit *kit)
{
    if (kit->thing_count == 0)
        return;
    ms_print_open(printer, "things", '{', MS_LAYOUT_LINES);
    for (int i = 0; i < kit->thing_count; i++)
        ms_print_thing(printer, &kit->things[i]);
    ms_print_close(printer, '}');
}

static int compare_files(const void *left, const void *right)
{
    const MsArtFile *a = left, *b = right;
    int order = strcmp(a->thing.text, b->thing.text);
    if (order != 0)
        return order;
    return a->color != b->color ? (int)a->color - (int)b->color : a->depth - b->depth;
}

static bool is_same_thing(const MsArtFile *a, const MsArtFile *b)
{
    return strcmp(a->thing.text, b->thing.text) == 0;
}

/* Writes the sorted files of one thing in one colour, and returns the file after them. */
static const MsArtFile *write_paths(MsPrinter *printer, const char *key, const MsArtFile *first,
                                    const MsArtFile *end)
{
    if (first->depth == 0) {
        ms_print_text(printer, key, first->path);
        return first + 1;
    }
    const MsArtFile *file = first;
    ms_print_open(printer, key, '[', MS_LAYOUT_INLINE);
    for (int depth = 1; file < end && is_same_thing(file, first) && file->color == first->color;
         depth++) {
        if (file->depth > depth)
            ms_print_json(printer, NULL, "null");
        else
            ms_print_text(printer, NULL, file++->path);
    }
    ms_print_close(printer, ']');
    return file;
}

/* Writes the files of one thing in all its colours, and returns the file after them. */
static const MsArtFile *write_pictures(MsPrinter *printer, const MsArtFile *first,
                                       const MsArtFile *end)
{
    if (!first->color)
        return write_paths(printer, first->thing.text, first, end);
    const MsArtFile *file = first;
    ms_print_open(printer, first->thing.text, '{', MS_LAYOUT_LINES);
    while (file < end && is_same_thing(file, first))
        file = write_paths(printer, ms_thing_name(file->color), file, end);
    ms_print_close(printer, '}');
    return file;
}

static void write_art(MsPrinter *printer, const MsKit *kit)
{
    if (kit->art_count == 0)
        return;
    size_t count = (size_t)kit->art_count;
    MsArtFile *files = memcpy(ms_allocate(count * sizeof *files), kit->art, count * sizeof *files);
    qsort(files, count, sizeof *files, compare_files);
    ms_print_open(printer, "art", '{', MS_LAYOUT_LINES);
    for (const MsArtFile *file = files; file < files + count;)
        file = write_pictures(printer, file, files + count);
    ms_print_close(printer, '}');
    free(files);
}

static void write_field(MsPrinter *printer, const MsMetaField *field)
{
    ms_print_open(printer, field->key, '{', MS_LAYOUT_INLINE);
    ms_print_text(printer, "type", ms_field_type_words[field->type]);
    if (field->type == MS_FIELD_CHOICE) {
        ms_print_open(printer, "choices", '[', MS_LAYOUT_INLINE);
        for (int i = 0; i < field->choice_count; i++)
            ms_print_text(printer, NULL, field->choices[i]);
        ms_print_close(printer, ']');
    }
    if (field->required)
        ms_print_boolean(printer, "required", true);
    ms_print_close(printer, '}');
}

/* In their author's order, which is how the editor shows them. */
static void write_fields(MsPrinter *printer, const MsKit *kit)
{
    if (kit->field_count == 0)
        return;
    ms_print_open(printer, "fields", '{', MS_LAYOUT_LINES);
    for (int i = 0; i < kit->field_count; i++)
        write_field(printer, &kit->fields[i]);
    ms_print_close(printer, '}');
}

/* On one line: the numbers only make sense together, so two branches' fits must not merge. */
void ms_print_calibration(MsPrinter *printer, const char *key, const MsCalibration *calibration)
{
    ms_print_open(printer, key, '{', MS_LAYOUT_INLINE);
    ms_print_text(printer, "bot", ms_bot_name(calibration->bot).text);
    ms_print_decimal(printer, "slope", calibration->slope, MS_CALIBRATION_PLACES);
    ms_print_decimal(printer, "offset", calibration->offset, MS_CALIBRATION_PLACES);
    ms_print_decimal(printer, "spread", calibration->spread, MS_CALIBRATION_PLACES);
    ms_print_close(printer, '}');
}

void ms_print_kit(MsPrinter *printer, const char *key, const MsKit *kit)
{
    ms_print_open(printer, key, '{', MS_LAYOUT_LINES);
    if (kit->schema)
        ms_print_text(printer, "$schema", kit->schema);
    if (!key) {
        ms_print_text(printer, "kind", "kit");
        ms_print_number(printer, "version", MS_FORMAT_VERSION);
    }
    if (kit->name)
        ms_print_text(printer, "name", kit->name);
    write_options(printer, kit);
    write_things(printer, kit);
    write_art(printer, kit);
    write_fields(printer, kit);
    if (kit->bot != MS_BOT_CASUAL)
        ms_print_text(printer, "bot", ms_bot_name(kit->bot).text);
    if (kit->calibration)
        ms_print_calibration(printer, "calibration", kit->calibration);
    ms_print_close(printer, '}');
}

char *ms_kit_write(const MsKit *kit)
{
    MsPrinter printer = {0};
    ms_print_kit(&printer, NULL, kit);
    return ms_print_finish(&printer);
}
