/* A pack's order file, which says in which order its levels are played, and in which episodes:
 *
 *     # A remark
 *     [The Garden]
 *     01
 *     cellar/07
 *
 * It is kept line by line, so that an edit leaves all other lines as their author typed them. */
#pragma once

#include "files/pack.h"

#define MS_ORDER_FILE "matchsmith-order.txt"

typedef enum {
    MS_ORDER_REMARK, /* also a blank line, and a mark that a merge left */
    MS_ORDER_HEADING,
    MS_ORDER_LEVEL,
} MsOrderLineKind;

typedef struct {
    MsOrderLineKind kind;
    char *text;    /* as it was typed, without its line break */
    char *id;      /* of a level; else NULL */
    char *episode; /* that a heading starts, or that a level is in; NULL for none */
    bool is_spare; /* a heading that was written without any level, and so stays without */
    char *fault;   /* for people, or NULL */
} MsOrderLine;

typedef struct {
    GPtrArray *lines; /* of MsOrderLine */
    const char *line_break;
} MsOrder;

/* Any text is an order, though its lines may have faults. */
MsOrder *ms_order_parse(const char *text);

/* Loads a folder's order, which is empty where it has no such file. NULL, with `error` set, where
 * the file cannot be read as text. */
MsOrder *ms_order_load(const char *folder, GError **error);

void ms_order_free(MsOrder *order);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MsOrder, ms_order_free)

/* Headings come and go so that each level is under that of its episode. Release with g_free. */
char *ms_order_print(const MsOrder *order);

/* Gives a fault to each line that names no file in the folder. `entries` are the folder's
 * MsPackEntry pointers, whose ids start with `prefix`. */
void ms_order_check(MsOrder *order, const char *folder, const GPtrArray *entries,
                    const char *prefix);

/* Sorts the same entries, and gives them their episodes. Those that no line names follow in the
 * order that they had, as if their lines came last. */
void ms_order_sort(const MsOrder *order, GPtrArray *entries, const char *prefix);

/* A line for a level, or NULL for an id that no line can spell. */
MsOrderLine *ms_order_line_new(const char *id, const char *episode);
