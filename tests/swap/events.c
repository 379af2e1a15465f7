/* Comparing two lists of events, beat by beat. */
#include "events.h"

#include <glib.h>

#include "support/testing.h"

/* What the public header shows of an event. */
typedef struct {
    int kind, thing, special, amount;
    int depth, colors, width, height;
    MsCell cell, source;
} Told;

static bool is_compared(MsEventKind kind)
{
    return kind != MS_EVENT_BLAST && kind != MS_EVENT_BEAM && kind != MS_EVENT_STOP &&
           kind != MS_EVENT_SCORE && kind != MS_EVENT_GOAL;
}

static Told told_by(const MsEvent *event)
{
    MsEventKind kind = event->kind;
    bool travels = kind == MS_EVENT_SWAP || kind == MS_EVENT_FALL || kind == MS_EVENT_PORTAL ||
                   kind == MS_EVENT_FLIGHT;
    Told told = {kind, event->thing, event->special, .cell = event->cell};
    if (kind == MS_EVENT_HIT || kind == MS_EVENT_STEP)
        told.amount = (int)event->amount;
    told.depth = ms_event_depth(event);
    told.colors = (int)ms_event_colors(event);
    told.width = ms_event_width(event);
    told.height = ms_event_height(event);
    told.source = travels ? event->source : event->cell;
    return told;
}

static int compare_told(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Told));
}

/* Fills `beat` with the next one that has anything to compare, sorted. */
static void take_beat(const MsEvents *events, int *next, GArray *beat)
{
    g_array_set_size(beat, 0);
    for (const MsEvent *first = NULL; *next < events->count; ++*next) {
        const MsEvent *event = &events->items[*next];
        if (!is_compared(event->kind))
            continue;
        if (first && (event->beat != first->beat || first->kind == MS_EVENT_FLIGHT ||
                      event->kind == MS_EVENT_FLIGHT))
            break;
        first = first ? first : event;
        Told told = told_by(event);
        g_array_append_val(beat, told);
    }
    g_array_sort(beat, compare_told);
}

static void print_those_not_in(const char *owner, GArray *beat, GArray *other, const MsKit *kit)
{
    for (guint i = 0; i < beat->len; i++) {
        const Told *told = &g_array_index(beat, Told, i);
        if (!g_array_binary_search(other, told, compare_told, NULL))
            print_error(
                "only the %s: kind %d, %s %s from %s to %s, amount %d, depth %d, colours %#x\n",
                owner, told->kind, ms_thing_info(kit, told->thing)->name,
                told->special ? ms_thing_name(told->special) : "", ms_cell_name(told->source).text,
                ms_cell_name(told->cell).text, told->amount, told->depth, (unsigned)told->colors);
    }
}

bool events_agree(const MsEvents *engine, const MsEvents *model, const MsKit *kit)
{
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Told));
    g_autoptr(GArray) expected = g_array_new(FALSE, FALSE, sizeof(Told));
    for (int next_found = 0, next_expected = 0, number = 1;; number++) {
        take_beat(engine, &next_found, found);
        take_beat(model, &next_expected, expected);
        if (found->len == 0 && expected->len == 0)
            return true;
        if (found->len == expected->len &&
            memcmp(found->data, expected->data, found->len * sizeof(Told)) == 0)
            continue;
        print_error("beat %d has %u events, and in the model %u\n", number, found->len,
                    expected->len);
        print_those_not_in("engine", found, expected, kit);
        print_those_not_in("model", expected, found, kit);
        return false;
    }
}
