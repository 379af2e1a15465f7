/* Beam search: the guided way to a win. A beam that never dropped a position is also a proof. */
#include "analysis/search.h"
#include "analysis/seen.h"

/* Of the children that it looks at, a beam takes in a few times its width. */
enum {
    SEEN_PER_WIDTH = 4
};

/* How a kept position came from one of the layer before. */
typedef struct {
    int parent;
    MsMove move;
} Link;

typedef struct {
    int64_t promise;
    Link link;
    MsPosition *position;
} Node;

typedef struct {
    MsSearch *search;
    int width;
    /* The children are a heap with the least promising on top, and one spare node behind it. */
    Node *parents, *children;
    int parent_count, child_count;
    MsPosition *positions;
    GPtrArray *trail; /* for each finished layer, its nodes' links */
    MsSeen seen;
    bool dropped;
    int64_t tried, living; /* of this layer's children; the living are those that play on */
} Beam;

int ms_search_widest_beam(const MsSearch *search)
{
    size_t per_width = 2 * (sizeof(Node) + sizeof(MsPosition) + SEEN_PER_WIDTH * sizeof(MsDigest)) +
                       (size_t)search->start.state.move_limit * sizeof(Link);
    return (int)(MS_SEARCH_MEMORY / per_width);
}

static void beam_init(Beam *beam, MsSearch *search, int width)
{
    *beam = (Beam){
        .search = search,
        .width = width,
        .parents = g_new0(Node, width + 1),
        .children = g_new0(Node, width + 1),
        .parent_count = 1,
        .positions = g_new(MsPosition, 2 * (width + 1)),
        .trail = g_ptr_array_new_with_free_func(g_free),
    };
    for (int i = 0; i <= width; i++) {
        beam->parents[i].position = &beam->positions[i];
        beam->children[i].position = &beam->positions[width + 1 + i];
    }
    beam->positions[0] = search->start;
    ms_seen_init(&beam->seen, (uint64_t)SEEN_PER_WIDTH * width, MS_SEARCH_MEMORY);
}

static void beam_clear(Beam *beam)
{
    g_free(beam->parents);
    g_free(beam->children);
    g_free(beam->positions);
    g_ptr_array_unref(beam->trail);
    ms_seen_clear(&beam->seen);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Beam, beam_clear)

static void exchange(Node *nodes, int a, int b)
{
    Node held = nodes[a];
    nodes[a] = nodes[b];
    nodes[b] = held;
}

static void sift_up(Node *heap, int index)
{
    for (; index > 0 && heap[index].promise < heap[(index - 1) / 2].promise;
         index = (index - 1) / 2)
        exchange(heap, index, (index - 1) / 2);
}

static void sift_down(Node *heap, int count)
{
    for (int index = 0, child = 1; child < count; index = child, child = 2 * index + 1) {
        child += child + 1 < count && heap[child + 1].promise < heap[child].promise;
        if (heap[index].promise <= heap[child].promise)
            return;
        exchange(heap, index, child);
    }
}

/* Takes the spare node into the heap, if it is good enough and new. */
static void offer(Beam *beam)
{
    Node *spare = &beam->children[beam->child_count];
    bool full = beam->child_count == beam->width;
    spare->promise = ms_position_mode(spare->position)->promise(&spare->position->state);
    bool hopeless = full && spare->promise <= beam->children[0].promise;
    /* While the beam is still a proof, it matters whether even a hopeless position is new. */
    if (!(hopeless && beam->dropped) && !ms_seen_add(&beam->seen, spare->position))
        return;
    beam->living++;
    beam->dropped |= full;
    if (!full) {
        sift_up(beam->children, beam->child_count++);
    } else if (!hopeless) {
        exchange(beam->children, 0, beam->child_count);
        sift_down(beam->children, beam->child_count);
    }
}

static void write_line(const Beam *beam, Link last)
{
    GArray *line = g_array_set_size(beam->search->line, beam->trail->len + 1);
    for (guint depth = beam->trail->len;; depth--) {
        g_array_index(line, MsMove, depth) = last.move;
        if (depth == 0)
            return;
        last = ((const Link *)beam->trail->pdata[depth - 1])[last.parent];
    }
}

/* Says "exhausted" when all the parent's moves were tried. */
static MsSearchResult expand(Beam *beam, int parent)
{
    const MsPosition *position = beam->parents[parent].position;
    MsMove moves[MS_MAX_LEGAL_MOVES];
    int count = ms_position_mode(position)->list_moves(&position->state, moves);
    beam->tried += count;
    for (int i = 0; i < count; i++) {
        Node *spare = &beam->children[beam->child_count];
        spare->link = (Link){parent, moves[i]};
        if (!ms_search_try(beam->search, position, moves[i], spare->position))
            return MS_SEARCH_OPEN;
        if (spare->position->state.status == MS_STATUS_WON) {
            write_line(beam, spare->link);
            return MS_SEARCH_WON;
        }
        if (ms_position_is_playing(spare->position))
            offer(beam);
    }
    return MS_SEARCH_EXHAUSTED;
}

static void advance(Beam *beam)
{
    Link *links = g_new(Link, beam->child_count);
    for (int i = 0; i < beam->child_count; i++)
        links[i] = beam->children[i].link;
    g_ptr_array_add(beam->trail, links);

    Node *spent = beam->parents;
    beam->parents = beam->children;
    beam->parent_count = beam->child_count;
    beam->children = spent;
    beam->child_count = 0;
    beam->tried = beam->living = 0;
    ms_seen_forget(&beam->seen);
}

MsSearchResult ms_search_beam(MsSearch *search, int width, double *tree_size)
{
    g_auto(Beam) beam;
    beam_init(&beam, search, width);
    *tree_size = 0;
    for (double layer_size = 1; beam.parent_count > 0; advance(&beam)) {
        for (int parent = 0; parent < beam.parent_count; parent++) {
            MsSearchResult result = expand(&beam, parent);
            if (result != MS_SEARCH_EXHAUSTED)
                return result;
        }
        *tree_size += layer_size * (double)beam.tried / beam.parent_count;
        layer_size = MIN(layer_size * (double)beam.living / beam.parent_count, G_MAXFLOAT);
    }
    return beam.dropped ? MS_SEARCH_OPEN : MS_SEARCH_EXHAUSTED;
}
