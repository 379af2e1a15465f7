/* Parses a file's text, and turns places in it into lines and columns. */
#include "format/json.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "format/characters.h"
#include "format/foreign.h"

static const char byte_order_mark[] = "\xEF\xBB\xBF";

static void add_line(MsSource *source, int start)
{
    source->line_starts = ms_grow(source->line_starts, source->line_count, sizeof(int));
    source->line_starts[source->line_count++] = start;
}

static MsSource *source_new(const char *text, size_t length)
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

/* Nodes in pre-order are the tokens in order. Each keeps its index as its number, which is free. */
static int number_nodes(cJSON *node, int index)
{
    cJSON_SetNumberValue(node, index);
    index++;
    for (cJSON *child = node->child; child; child = child->next)
        index = number_nodes(child, index);
    return index;
}

/* cJSON reads numbers through the locale, rounds them and refuses long ones, so it is given a
 * copy in which each is 0. */
static cJSON *build_tree(const MsSource *source)
{
    char *copy = ms_copy_text(source->text);
    for (int i = 0; i < source->syntax.token_count; i++) {
        MsSpan span = source->syntax.tokens[i].value;
        if (copy[span.start] == '-' || ms_is_digit(copy[span.start])) {
            memset(copy + span.start, ' ', span.end - span.start);
            copy[span.start] = '0';
        }
    }
    cJSON *root = cJSON_Parse(copy);
    free(copy);
    if (!root)
        abort(); /* The syntax is sound, so memory has run out. */
    number_nodes(root, 0);
    return root;
}

MsSource *ms_source_parse(const char *text, size_t length, MsFindings *findings)
{
    bool fits = length <= MS_MAX_FILE_SIZE;
    MsSource *source = source_new(text, fits ? length : 0);
    if (!fits)
        ms_findings_add(
            findings, MS_CODE_TOO_LARGE, "",
            _("the file is larger than 1 MiB, which is the limit for a level or a kit"));
    else if (!ms_refuse_foreign_text(source, findings) &&
             ms_syntax_scan(&source->syntax, source->text, source->length, findings))
        source->root = build_tree(source);

    if (!source->root)
        ms_source_point(source, source->syntax.fault, &findings->items[findings->count - 1]);
    return source;
}

void ms_source_free(MsSource *source)
{
    if (!source)
        return;
    cJSON_Delete(source->root);
    free(source->syntax.tokens);
    free(source->line_starts);
    free(source->text);
    free(source);
}

const MsToken *ms_source_token(const MsSource *source, const cJSON *node)
{
    return &source->syntax.tokens[node->valueint];
}

int ms_source_character_offset(const MsSource *source, const cJSON *string, int index)
{
    int offset = ms_source_token(source, string)->value.start + 1;
    for (; index > 0 && source->text[offset] != '"'; index--)
        offset += ms_syntax_character_size(source->text + offset);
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

const cJSON *ms_json_member_or_null(const cJSON *object, const char *name)
{
    for (const cJSON *child = cJSON_IsObject(object) ? object->child : NULL; child;
         child = child->next)
        if (ms_equal_in_any_case(child->string, name))
            return child;
    return NULL;
}

const cJSON *ms_json_member(const cJSON *object, const char *name)
{
    const cJSON *member = ms_json_member_or_null(object, name);
    return cJSON_IsNull(member) ? NULL : member;
}

bool ms_json_is_word(const cJSON *node, const char *word)
{
    return cJSON_IsString(node) && ms_equal_in_any_case(node->valuestring, word);
}

int ms_json_compare_order(const cJSON *a, const cJSON *b)
{
    return a->valueint - b->valueint;
}

/* The value at `place`, or the nearest enclosing one. */
static const cJSON *follow(const cJSON *node, const char *place)
{
    char *steps = ms_copy_text(place);
    char *rest = steps;
    for (const char *step; (step = strsep(&rest, "/"));) {
        const cJSON *next =
            cJSON_IsArray(node) ? cJSON_GetArrayItem(node, atoi(step)) : ms_json_member(node, step);
        if (!next)
            break;
        node = next;
    }
    free(steps);
    return node;
}

/* The layer that the place names, where the text has it, and else the cells. NULL without those. */
static const cJSON *find_layer(const cJSON *root, const char *place)
{
    const cJSON *board = ms_json_member(root, "board");
    const char *name = ms_skip_prefix(place, "board/");
    const cJSON *layer = name ? ms_json_member(board, name) : NULL;
    return layer ? layer : ms_json_member(board, ms_layer_name(MS_LAYER_CELLS));
}

static void locate(const MsSource *source, MsFinding *finding)
{
    MsCell cell = {0};
    bool has_cells = ms_cell_set_list(&finding->cells, &cell, 1) > 0;
    const cJSON *row = cJSON_GetArrayItem(find_layer(source->root, finding->place), cell.y);
    finding->at_symbol = has_cells && cJSON_IsString(row);
    int offset = finding->at_symbol
                     ? ms_source_character_offset(source, row, cell.x)
                     : ms_source_token(source, follow(source->root, finding->place))->value.start;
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
