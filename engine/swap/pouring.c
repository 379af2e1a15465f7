/* The quick way to settle, for boards where all falls straight down and no events are recorded.
 *
 * The rounds are those of gravity.c. But nothing looks at the board between two of them, so its
 * pieces stay in registers from the first to the last. Much of a move's time is spent here. */
#include "swap/settling.h"

typedef struct {
    MsPieces pieces; /* without the plane of coloured cells, which the holes imply */
    MsMask holes;
    MsMask loose; /* the cells whose content falls if it has room */
    MsRandom random;
} Pouring;

/* The cells from which slides start. */
typedef struct {
    MsMask to_left, to_right;
} Slides;

/* Fills the lowest of these spawners in each column, and returns the rest. */
static inline MsMask fill_lowest(Pouring *pouring, const MsPalette *palette, MsMask spawners)
{
    MsMask row = ms_lowest(spawners);
    ms_palette_paint_row(palette, &pouring->pieces, row, ms_random_next(&pouring->random));
    return spawners ^ row;
}

/* Few columns have a second spawner, so the first row of new pieces is filled outside the loop,
 * where it is quicker. */
static inline void refill(Pouring *pouring, const MsPalette *palette, MsMask spawners)
{
    if (!ms_mask_any(spawners))
        return;
    spawners = fill_lowest(pouring, palette, spawners);
    while (MS_UNLIKELY(ms_mask_any(spawners)))
        spawners = fill_lowest(pouring, palette, spawners);
}

/* One round, and whether anything fell or entered in it. */
static inline bool fall(MsTurn *turn, const MsSettling *settling, Pouring *pouring)
{
    MsMask falling = ms_stacks_over(pouring->holes, pouring->loose & ~pouring->holes);
    MsMask holes = pouring->holes + ms_down(falling), entering = holes & settling->spawners;
    if (!ms_mask_any(falling | entering))
        return false;
    pouring->holes = holes ^ entering;
    ms_move_pieces_down(&pouring->pieces, falling);
    ms_move_things_down(ms_turn_board(turn), ms_turn_rows(turn), falling);
    refill(pouring, &turn->rules->palette, entering);
    return true;
}

static inline MsMask slid_down(MsMask plane, Slides slides)
{
    MsMask to_left = plane & slides.to_left, to_right = plane & slides.to_right;
    return (plane ^ to_left ^ to_right) | ms_down(ms_left(to_left) | ms_right(to_right));
}

static inline void slide_planes(MsPieces *pieces, int first, int end, Slides slides)
{
    MS_UNROLLED
    for (int plane = first; plane < end; plane++)
        pieces->planes[plane] = slid_down(pieces->planes[plane], slides);
}

/* Mostly only plain pieces slide, and then their colours are all that has to follow them. */
static inline void slide_content(MsTurn *turn, MsPieces *pieces, Slides slides)
{
    const MsRows *rows = ms_turn_rows(turn);
    slide_planes(pieces, 0, MS_COLOR_PLANES, slides);
    if (!MS_RARE(rows->on_colors) &&
        !ms_mask_any((slides.to_left | slides.to_right) & ms_pieces_more_than_plain(pieces)))
        return;
    slide_planes(pieces, MS_PLANE_COLORLESS, MS_PLANE_COUNT, slides);
    MsMask *planes = ms_turn_board(turn)->planes;
    for (int i = 0; i < rows->moving_count; i++)
        planes[rows->moving[i]] = slid_down(planes[rows->moving[i]], slides);
}

/* Each slide that would be made if it were the only one. As in slides.c, none goes to a hole that a
 * spawner feeds. Such holes remain only where nothing refills. */
static inline Slides find_wanted_slides(const MsFlow *flow, const MsSettling *settling,
                                        MsMask holes)
{
    MsMask movers = flow->open & ~holes & settling->may_fall;
    if (!settling->refills)
        holes &= ~ms_flow_follow(flow, flow->spawners, holes);
    return (Slides){
        movers & flow->unbarred_slides.from[MS_SIDE_LEFT][MS_DOWN] & ms_right(ms_up(holes)),
        movers & flow->unbarred_slides.from[MS_SIDE_RIGHT][MS_DOWN] & ms_left(ms_up(holes)),
    };
}

/* One side goes first where a piece has two ways to slide, or two pieces want the same hole:
 *
 *     # a #        a # b
 *     * # *        # * #
 */
static inline Slides give_way(const MsTurn *turn, Slides wanted)
{
    if (MS_RARE(ms_turn_options(turn)->slide == MS_SLIDE_RIGHT))
        wanted.to_left &= ~(wanted.to_right | ms_right(ms_right(wanted.to_right)));
    else
        wanted.to_right &= ~(wanted.to_left | ms_left(ms_left(wanted.to_left)));
    return wanted;
}

/* Says whether anything slid. A processor cannot predict that, so it is found out first. */
static inline bool slide(MsTurn *turn, const MsSettling *settling, Pouring *pouring)
{
    Slides slides = find_wanted_slides(&turn->rules->flow, settling, pouring->holes);
    if (!ms_mask_any(slides.to_left | slides.to_right))
        return false;
    slides = give_way(turn, slides);
    pouring->holes ^= slides.to_left ^ slides.to_right ^
                      ms_down(ms_left(slides.to_left) | ms_right(slides.to_right));
    slide_content(turn, &pouring->pieces, slides);
    return true;
}

static inline bool has_delivery(const MsTurn *turn)
{
    MsRowSet cargo = ms_turn_rows(turn)->by_exit;
    return cargo &&
           ms_mask_any(ms_swap_cells(ms_turn_board(turn), cargo) & turn->rules->flow.exits);
}

/* Plane by plane, here and below, because a copy of the whole would keep them in memory. */
static inline void pick_up(const MsTurn *turn, const MsSettling *settling, Pouring *pouring)
{
    const MsSwapBoard *board = ms_turn_board(turn);
    MS_UNROLLED
    for (int plane = 0; plane < MS_PLANE_COUNT; plane++)
        pouring->pieces.planes[plane] = board->pieces.planes[plane];
    pouring->holes = ms_swap_empty(board, turn->rules->flow.open);
    pouring->loose = turn->rules->flow.falls[MS_DOWN] & settling->may_fall;
    pouring->random = turn->state->common.random;
}

static inline void put_back(MsTurn *turn, const Pouring *pouring)
{
    MsMask *planes = ms_turn_board(turn)->pieces.planes;
    MS_UNROLLED
    for (int plane = 0; plane < MS_PLANE_COUNT; plane++)
        if (plane != MS_PLANE_COLORED)
            planes[plane] = pouring->pieces.planes[plane];
    planes[MS_PLANE_COLORED] =
        turn->rules->flow.open & ~(pouring->holes | planes[MS_PLANE_COLORLESS]);
    turn->state->common.random = pouring->random;
}

bool ms_swap_pour(MsTurn *turn, const MsSettling *settling)
{
    Pouring pouring;
    pick_up(turn, settling, &pouring);
    int falls = 0, pauses = 0;
    bool is_at_rest = false;
    while (!is_at_rest && !has_delivery(turn)) {
        if (fall(turn, settling, &pouring)) {
            falls++;
        } else {
            pauses++;
            is_at_rest = !slide(turn, settling, &pouring);
        }
    }
    put_back(turn, &pouring);
    /* A search counts its budget in effort, so what it proves depends on this sum, which must never
     * change. A level with cargo pays for every round as gravity.c would. Any other pays 1 for each
     * round in which something fell or entered. */
    turn->effort +=
        ms_turn_rows(turn)->by_exit ? MS_EFFORT_OF_A_FULL_ROUND * (falls + pauses) : falls;
    return is_at_rest;
}
