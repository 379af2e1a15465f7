/* Beam search: the guided way to a win.
 *
 * It plays every move from each position that it holds, ranks the results, and keeps only as many
 * of the best as it is wide. Then it goes on from those. With a width of two:
 *
 *     start                o
 *                       /  |  \
 *     1 move           7   2   5          2 is dropped
 *                     / \     / \
 *     2 moves        6   9   8   4        6 and 4 are dropped
 *                        |
 *     3 moves           won
 *
 * Only two layers of positions are in memory. For the earlier ones it keeps a *trail* of which move
 * led from which parent, and follows that back from a win. A beam that runs out of positions and
 * never dropped one has tried every line, which proves that there is no win. */
#include "search/beam.h"

#include <float.h>
#include <stdlib.h>

#include "search/seen.h"

/* The table of positions that were seen has this many slots for each that the beam keeps, since a
 * child that enters the beam is often pushed out again by a better one. */
enum {
    SEEN_PER_WIDTH = 4
};

/* What a beam proves depends on its width, so the widest must be the same on every machine and in
 * every release. Its memory is therefore reckoned from fixed sizes, not from sizeof. A node counts
 * as it is with 64-bit pointers. A position counts as USUAL_POSITION bytes, or as its real size
 * less POSITION_ALLOWANCE if that is more. So if every state grows, the allowance must grow by as
 * much. */
enum {
    NODE_SIZE = 24,
    USUAL_POSITION = 1072,
    POSITION_ALLOWANCE = 144
};

/* How a kept position came from one of the layer before. */
typedef struct {
    int parent;
    MsMove move;
} Link;

typedef struct {
    int64_t rank;
    Link link;
    MsPosition *position;
} Node;

struct MsBeam {
    MsSearch *search;
    MsBeamRank rank;
    void *rank_data;
    int width;
    /* The children are a heap with the lowest rank on top, and one spare node behind it. */
    Node *parents, *children;
    int parent_count, child_count;
    MsPositionList positions;
    Link **trail; /* for each finished layer, its nodes' links */
    int depth;
    MsSeen seen;
    bool dropped;
    int64_t tried, living; /* of the last move's children; the living are those that play on */
};

int ms_beam_widest(const MsRules *rules, int moves)
{
    /* With smaller pointers a state is a few bytes smaller, but never by a whole mask. */
    size_t size = (rules->state_size + sizeof(MsMask) - 1) / sizeof(MsMask) * sizeof(MsMask);
    size_t position = MS_MAX(USUAL_POSITION + POSITION_ALLOWANCE, size) - POSITION_ALLOWANCE;
    size_t per_width = 2 * (NODE_SIZE + position + SEEN_PER_WIDTH * sizeof(MsDigest)) +
                       (size_t)moves * sizeof(Link);
    return (int)(MS_SEARCH_MEMORY / per_width);
}

MsBeam *ms_beam_new(MsSearch *search, const MsPosition *start, int most_width, MsBeamRank rank,
                    void *data)
{
    MsBeam *beam = ms_allocate(sizeof *beam);
    *beam = (MsBeam){
        .search = search,
        .rank = rank,
        .rank_data = data,
        .parents = ms_allocate((most_width + 1) * sizeof(Node)),
        .children = ms_allocate((most_width + 1) * sizeof(Node)),
        .parent_count = 1,
        .positions = ms_position_list_new(start->state.rules, 2 * (size_t)(most_width + 1)),
    };
    for (int i = 0; i <= most_width; i++) {
        beam->parents[i].position = ms_position_list_at(beam->positions, i);
        beam->children[i].position = ms_position_list_at(beam->positions, most_width + 1 + i);
    }
    ms_position_copy(ms_position_list_at(beam->positions, 0), start);
    ms_seen_init(&beam->seen, (uint64_t)SEEN_PER_WIDTH * most_width, MS_SEARCH_MEMORY);
    return beam;
}

void ms_beam_free(MsBeam *beam)
{
    free(beam->parents);
    free(beam->children);
    ms_position_list_clear(&beam->positions);
    for (int depth = 0; depth < beam->depth; depth++)
        free(beam->trail[depth]);
    free(beam->trail);
    ms_seen_clear(&beam->seen);
    free(beam);
}

int ms_beam_size(const MsBeam *beam)
{
    return beam->parent_count;
}

static void exchange(Node *nodes, int a, int b)
{
    Node held = nodes[a];
    nodes[a] = nodes[b];
    nodes[b] = held;
}

static void sift_up(Node *heap, int index)
{
    for (; index > 0 && heap[index].rank < heap[(index - 1) / 2].rank; index = (index - 1) / 2)
        exchange(heap, index, (index - 1) / 2);
}

static void sift_down(Node *heap, int count)
{
    for (int index = 0, child = 1; child < count; index = child, child = 2 * index + 1) {
        child += child + 1 < count && heap[child + 1].rank < heap[child].rank;
        if (heap[index].rank <= heap[child].rank)
            return;
        exchange(heap, index, child);
    }
}

/* Takes the spare node into the heap, if it is good enough and new. */
static void offer_child(MsBeam *beam)
{
    Node *spare = &beam->children[beam->child_count];
    bool full = beam->child_count == beam->width;
    spare->rank = beam->rank(&spare->position->state, spare->link.parent, beam->rank_data);
    bool hopeless = full && spare->rank <= beam->children[0].rank;
    /* Until the beam has dropped a position it may still prove that there is no win, and dropping a
     * duplicate does not spoil that. After that, a hopeless child is not worth a digest. */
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

static void write_line(const MsBeam *beam, Link last)
{
    ms_search_resize_line(beam->search, beam->depth + 1);
    for (int depth = beam->depth;; depth--) {
        beam->search->line[depth] = last.move;
        if (depth == 0)
            return;
        last = beam->trail[depth - 1][last.parent];
    }
}

/* Says "exhausted" when all the parent's moves were tried. */
static MsSearchResult expand(MsBeam *beam, int parent)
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
            offer_child(beam);
    }
    return MS_SEARCH_EXHAUSTED;
}

static void make_children_parents(MsBeam *beam)
{
    Link *links = ms_reallocate(NULL, beam->child_count * sizeof(Link));
    for (int i = 0; i < beam->child_count; i++)
        links[i] = beam->children[i].link;
    beam->trail = ms_grow(beam->trail, beam->depth, sizeof(Link *));
    beam->trail[beam->depth++] = links;

    Node *spent = beam->parents;
    beam->parents = beam->children;
    beam->parent_count = beam->child_count;
    beam->children = spent;
    beam->child_count = 0;
    ms_seen_forget(&beam->seen);
}

MsSearchResult ms_beam_advance(MsBeam *beam, int width)
{
    beam->width = width;
    beam->tried = beam->living = 0;
    for (int parent = 0; parent < beam->parent_count; parent++) {
        MsSearchResult result = expand(beam, parent);
        if (result != MS_SEARCH_EXHAUSTED)
            return result;
    }
    make_children_parents(beam);
    return MS_SEARCH_EXHAUSTED;
}

static int64_t rank_by_promise(MsState *state, int parent, void *data)
{
    (void)parent;
    (void)data;
    return state->rules->mode->promise(state);
}

/* Also estimates the size of the whole tree, by assuming that the dropped positions of each layer
 * would have branched as the kept ones did. */
static MsSearchResult advance_to_the_end(MsBeam *beam, int width, double *tree_size)
{
    *tree_size = 0;
    for (double layer_size = 1; beam->parent_count > 0;) {
        int parents = beam->parent_count;
        MsSearchResult result = ms_beam_advance(beam, width);
        if (result != MS_SEARCH_EXHAUSTED)
            return result;
        *tree_size += layer_size * (double)beam->tried / parents;
        layer_size = MS_MIN(layer_size * (double)beam->living / parents, FLT_MAX);
    }
    return beam->dropped ? MS_SEARCH_OPEN : MS_SEARCH_EXHAUSTED;
}

MsSearchResult ms_search_beam(MsSearch *search, int width, double *tree_size)
{
    MsBeam *beam = ms_beam_new(search, &search->start, width, rank_by_promise, NULL);
    MsSearchResult result = advance_to_the_end(beam, width, tree_size);
    ms_beam_free(beam);
    return result;
}
