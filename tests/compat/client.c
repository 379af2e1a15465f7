/* A game written against the first release. It plays the level that it is given through every
 * public function, and prints a line of all that it sees after each call that can change something.
 * Given a kit's file as well, it also uses the functions that came with kits.
 */
#include <inttypes.h>
#include <stdio.h>

#include <glib.h>
#include <matchsmith/matchsmith.h>

enum {
    TURNS = 24,
    PAUSE_MILLISECONDS = 1700
};

static gboolean knows_kits;

static const char *name_of(const MsGame *game, MsThing thing)
{
    return knows_kits ? ms_game_thing_name(game, thing) : ms_thing_name(thing);
}

/* Boards and events are long, so a line has only a hash of them. This is FNV-1a, number by number.
 */
static void fold(uint32_t *hash, int64_t number)
{
    *hash = (*hash ^ (uint32_t)number) * 16777619U;
}

/* Kinds of later releases are skipped, as the header asks. */
static uint32_t hash_events(const MsGame *game)
{
    uint32_t hash = 0;
    const MsEvent *event;
    for (int i = 0; (event = ms_game_event(game, i)); i++) {
        int64_t fields[] = {
            ms_event_kind(event),     ms_event_beat(event),
            ms_event_thing(event),    ms_event_special(event),
            ms_event_amount(event),   ms_event_x(event),
            ms_event_y(event),        ms_event_source_x(event),
            ms_event_source_y(event), ms_thing_layer(ms_event_thing(event)),
        };
        for (size_t j = 0; j < G_N_ELEMENTS(fields) && ms_event_kind(event) <= MS_EVENT_GOAL; j++)
            fold(&hash, fields[j]);
    }
    return hash;
}

static uint32_t hash_board(const MsGame *game, const MsLevel *level)
{
    uint32_t hash = 0;
    for (MsLayer layer = MS_LAYER_CELLS; layer <= MS_LAYER_EXITS; layer++)
        for (int y = 0; y < ms_level_height(level); y++)
            for (int x = 0; x < ms_level_width(level); x++) {
                fold(&hash, ms_game_thing(game, layer, x, y));
                fold(&hash, ms_game_depth(game, layer, x, y));
            }
    for (MsPieceRole role = MS_PIECE_FALLING; role <= MS_PIECE_NEXT; role++)
        for (int index = 0, x = 0, y = 0; index < 4; index++) {
            fold(&hash, ms_game_piece(game, role, index, &x, &y));
            fold(&hash, x);
            fold(&hash, y);
        }
    return hash;
}

static uint32_t hash_things_in_events(const MsGame *game)
{
    uint32_t hash = 0;
    const MsEvent *event;
    for (int i = 0; (event = ms_game_event(game, i)); i++) {
        int64_t fields[] = {ms_event_kind(event),  ms_event_x(event),      ms_event_y(event),
                            ms_event_depth(event), ms_event_colors(event), ms_event_width(event),
                            ms_event_height(event)};
        for (size_t j = 0; j < G_N_ELEMENTS(fields) && ms_event_kind(event) <= MS_EVENT_LOSE; j++)
            fold(&hash, fields[j]);
    }
    return hash;
}

static uint32_t hash_things_on_board(const MsGame *game, const MsLevel *level)
{
    uint32_t hash = 0;
    for (MsLayer layer = MS_LAYER_CELLS; layer <= MS_LAYER_GRAVITY; layer++)
        for (int i = 0; i < ms_level_width(level) * ms_level_height(level); i++) {
            int x = i % ms_level_width(level), y = i / ms_level_width(level), box[4];
            ms_game_extent(game, layer, x, y, &box[0], &box[1], &box[2], &box[3]);
            for (size_t j = 0; j < G_N_ELEMENTS(box); j++)
                fold(&hash, box[j]);
            fold(&hash, ms_game_thing(game, layer, x, y));
            fold(&hash, ms_game_colors(game, layer, x, y));
        }
    return hash;
}

static void show_things(const MsGame *game, const MsLevel *level)
{
    const char *tutorial = ms_game_tutorial(game);
    printf("  tutorial %s, events %08" PRIx32 ", board %08" PRIx32 "\n",
           tutorial ? tutorial : "none", hash_things_in_events(game),
           hash_things_on_board(game, level));
}

static void show(const char *deed, const MsGame *game, const MsLevel *level)
{
    printf("%s: status %d, score %" PRId64 ", stars %d, left %d %" PRId64 ", combo %d %d %d, goals",
           deed, ms_game_status(game), ms_game_score(game), ms_game_stars(game),
           ms_game_moves_left(game), ms_game_milliseconds_left(game), ms_game_combo(game),
           ms_game_best_combo(game), ms_game_average_combo_tenths(game));
    for (int i = 0; ms_game_goal(game, i) != MS_THING_NONE; i++)
        printf(" %s=%d", name_of(game, ms_game_goal(game, i)),
               ms_game_goal_left(game, ms_game_goal(game, i)));
    printf(", events %08" PRIx32 ", board %08" PRIx32 "\n", hash_events(game),
           hash_board(game, level));
    if (knows_kits)
        show_things(game, level);
}

static void play_word(MsGame *game, const MsLevel *level, const char *word)
{
    MsPlayResult result = ms_game_play(game, word);
    g_autofree char *deed = g_strdup_printf("%s gives %d", word ? word : "NULL", result);
    show(deed, game, level);
}

static void play_turn(MsGame *game, const MsLevel *level, int turn)
{
    static const char *const boosters[] = {"hammer:b2", "swap:b2-c2", "shuffle", "a1-c3"};
    ms_game_pass_time(game, PAUSE_MILLISECONDS * (turn % 6));
    g_auto(GStrv) legal = g_strsplit(ms_game_legal_moves(game), " ", -1);
    if (turn % 6 == 5)
        play_word(game, level, boosters[turn / 6]);
    else if (turn % 2 == 0 || !*legal)
        play_word(game, level, ms_game_hint(game));
    else
        play_word(game, level, legal[turn % g_strv_length(legal)]);

    MsStatus status = ms_game_status(game);
    if (status == MS_STATUS_OUT_OF_MOVES || status == MS_STATUS_OUT_OF_TIME) {
        ms_game_grant_seconds(game, 45);
        ms_game_grant_moves(game, 2);
        show("gift", game, level);
    }
}

static void play(MsGame *game, const MsLevel *level)
{
    show("deal", game, level);
    play_word(game, level, NULL);
    play_word(game, level, "shuffle");
    for (MsBooster booster = MS_BOOSTER_HINT; booster <= MS_BOOSTER_SWAP; booster++) {
        ms_game_grant_boosters(game, booster, booster == MS_BOOSTER_HINT ? TURNS : 1);
        printf("booster %d: %d\n", booster, ms_game_boosters(game, booster));
    }
    for (int turn = 0; turn < TURNS && ms_game_status(game) == MS_STATUS_PLAYING; turn++)
        play_turn(game, level, turn);
}

static void describe(const MsLevel *level)
{
    const char *name = ms_level_name(level), *meta = ms_level_meta(level);
    printf("mode %d, name %s, meta %s\n", ms_level_mode(level), name ? name : "none",
           meta ? meta : "none");
    for (int i = 0; ms_level_star_score(level, i) >= 0; i++)
        printf("star at %" PRId64 "\n", ms_level_star_score(level, i));
    for (int y = 0; y < ms_level_height(level); y++)
        for (int x = 0, to_x, to_y; x < ms_level_width(level); x++)
            if (ms_level_portal(level, x, y, &to_x, &to_y))
                printf("portal from %d %d to %d %d\n", x, y, to_x, to_y);
}

/* Only the reader promises a place. */
static void list_findings(const MsFindings *findings, gboolean with_place)
{
    for (int i = 0; i < ms_findings_count(findings); i++) {
        printf("%s, %s a message\n", ms_findings_code(findings, i),
               *ms_findings_message(findings, i) ? "with" : "without");
        if (with_place)
            printf("at %d:%d\n", ms_findings_line(findings, i), ms_findings_column(findings, i));
    }
}

int main(int count, char **arguments)
{
    g_autofree char *text = NULL;
    g_autofree char *kit = NULL;
    gsize length, kit_length = 0;
    knows_kits = count == 3;
    if (count < 2 || !g_file_get_contents(arguments[1], &text, &length, NULL) ||
        (knows_kits && !g_file_get_contents(arguments[2], &kit, &kit_length, NULL)))
        return 2;
    MsFindings *findings = ms_findings_new();
    MsLevel *level = knows_kits ? ms_level_read_with_kit(text, length, kit, kit_length, findings)
                                : ms_level_read(text, length, findings);
    MsGame *game = level ? ms_game_new(level, ms_level_pick_seed(level, 1001), findings) : NULL;
    if (game) {
        describe(level);
        play(game, level);
    }
    list_findings(findings, level == NULL);
    ms_game_free(game);
    ms_level_free(level);
    ms_findings_free(findings);
    return 0;
}
