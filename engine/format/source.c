/* Parses a file's text, and turns places in it into lines and columns. */
#include "format/json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "format/characters.h"
#include "format/escapes.h"
#include "format/foreign.h"

static const char byte_order_mark[] = "\xEF\xBB\xBF";

static void add_line(MsSource *source, int start)
{
    source->line_starts = ms_grow(source->line_starts, source->line_count, sizeof(int));
    source->line_starts[source->line_count++] = start;
}

MsSource *ms_source_new(const char *text, size_t length)
{
    size_t mark = strlen(byte_order_mark);
    size_t skipped = length >= mark && memcmp(text, byte_order_mark, mark) == 0 ? mark : 0;
    MsSource *source = ms_allocate(sizeof *source);
    source->length = (int)(length - skipped);
    source->text = ms_allocate(source->length + 1);
    if (source->length > 0)
        memcpy(source->text, text + skipped, source->length);

    add_line(source, 0);
    for (int i = 0; i < source->length; i++)
        if (source->text[i] == '\n' || (source->text[i] == '\r' && source->text[i + 1] != '\n'))
            add_line(source, i + 1);
    return source;
}

MsSource *ms_source_parse(const char *text, size_t length, MsFindings *findings)
{
    bool fits = length <= MS_MAX_FILE_SIZE;
    MsSource *source = ms_source_new(text, fits ? length : 0);
    int fault = 0;
    if (!fits)
        ms_findings_add(
            findings, MS_CODE_TOO_LARGE, "",
            _("the file is larger than 1 MiB, which is the limit for a level or a kit"));
    else if (!ms_refuse_foreign_text(source, findings))
        source->root = ms_syntax_scan(source->text, source->length, findings, &fault);

    if (!source->root)
        ms_source_point(source, fault, &findings->items[findings->count - 1]);
    return source;
}

void ms_source_free(MsSource *source)
{
    if (!source)
        return;
    ms_json_free(source->root);
    free(source->line_starts);
    free(source->text);
    free(source);
}

int ms_source_character_offset(const MsSource *source, const MsJson *string, int index)
{
    int offset = string->span.start + 1;
    for (; index > 0 && source->text[offset] != '"'; index--)
        offset += ms_escaped_character_size(source->text + offset);
    return offset;
}

void ms_source_point(const MsSource *source, int offset, MsFinding *finding)
{
    int line = 0;
    for (int beyond = source->line_count; beyond - line > 1;) {
        int middle = (line + beyond) / 2;
        if (source->line_starts[middle] <= offset)
            line = middle;
        else
            beyond = middle;
    }
    int start = source->line_starts[line];
    finding->line = line + 1;
    finding->column = ms_utf8_count(source->text + start, offset - start) + 1;
}

const char *ms_source_line(const MsSource *source, int line, size_t *length)
{
    *length = 0;
    if (line < 1 || line > source->line_count)
        return NULL;
    int start = source->line_starts[line - 1];
    int end = line < source->line_count ? source->line_starts[line] : source->length;
    while (end > start && (source->text[end - 1] == '\n' || source->text[end - 1] == '\r'))
        end--;
    *length = end - start;
    return source->text + start;
}

/* The value at `place`, or the nearest enclosing one. */
static const MsJson *follow(const MsJson *node, const char *place)
{
    MsPlace step;
    int length = (int)strcspn(place, "/");
    snprintf(step.text, sizeof step.text, "%.*s", length, place);
    const MsJson *next = node->type == MS_JSON_LIST ? ms_json_item(node, atoi(step.text))
                                                    : ms_json_member(node, step.text);
    if (!next)
        return node;
    return place[length] ? follow(next, place + length + 1) : next;
}

/* The layer that the place names, where the text has it, and else the cells. NULL without those. */
static const MsJson *find_layer(const MsJson *root, const char *place)
{
    const MsJson *board = ms_json_member(root, "board");
    const char *name = ms_skip_prefix(place, "board/");
    const MsJson *layer = name ? ms_json_member(board, name) : NULL;
    return layer ? layer : ms_json_member(board, ms_layer_name(MS_LAYER_CELLS));
}

static void locate(const MsSource *source, MsFinding *finding)
{
    MsCell cell = {0};
    bool has_cells = ms_cell_set_list(&finding->cells, &cell, 1) > 0;
    const MsJson *row = ms_json_item(find_layer(source->root, finding->place), cell.y);
    finding->at_symbol = has_cells && ms_json_is(row, MS_JSON_TEXT);
    int offset = finding->at_symbol ? ms_source_character_offset(source, row, cell.x)
                                    : follow(source->root, finding->place)->span.start;
    ms_source_point(source, offset, finding);
}

void ms_source_locate(const MsSource *source, MsFindings *findings)
{
    for (int i = 0; i < findings->count; i++) {
        MsFinding *finding = &findings->items[i];
        if (finding->line == 0 && source->root)
            locate(source, finding);
        else if (finding->line == 0)
            ms_source_point(source, 0, finding);
    }
}
