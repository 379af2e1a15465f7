/* Plays many games through the public API: autoplay FOLDER. For each level there, it prints as JSON
 * the stamp that saves and records store, and hashes of all that its games showed.
 *
 * Things are hashed by name, and events and layers of later releases are skipped, so only a change
 * of play changes a hash.
 */
#include <inttypes.h>
#include <stdio.h>

#include <glib.h>
#include <matchsmith/matchsmith.h>

enum {
    GAMES = 6,
    TURNS = 30,
    PAUSE_MILLISECONDS = 450,
    STAMP_WORD = 2 /* of a save, counting from 0 */
};

typedef struct {
    const MsLevel *level;
    MsGame *game;
    int moves, wins;
    uint32_t boards, events, standings;
} Session;

#define FOLD(hash, ...) \
    fold(hash, (int64_t[]){__VA_ARGS__}, G_N_ELEMENTS(((int64_t[]){__VA_ARGS__})))

/* FNV-1a, number by number. */
static void fold(uint32_t *hash, const int64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        *hash = (*hash ^ (uint32_t)numbers[i]) * 16777619U;
}

static uint32_t hash_text(const char *text)
{
    uint32_t hash = 0;
    for (; text && *text; text++)
        FOLD(&hash, (unsigned char)*text);
    return hash;
}

static uint32_t hash_thing(const MsGame *game, MsThing thing)
{
    return hash_text(ms_game_thing_name(game, thing));
}

static void note_events(Session *session)
{
    const MsGame *game = session->game;
    int count = ms_game_events(game, NULL, 0);
    g_autofree MsEventData *events = g_new(MsEventData, count + 1);
    ms_game_events(game, events, count);
    for (const MsEventData *e = events; e < events + count; e++)
        if (e->kind <= MS_EVENT_LOSE)
            FOLD(&session->events, e->kind, e->beat, hash_thing(game, e->thing),
                 hash_thing(game, e->special), e->amount, e->x, e->y, e->source_x, e->source_y,
                 e->depth, e->colors, e->width, e->height);
}

static void note_cell(Session *session, MsLayer layer, int x, int y)
{
    const MsGame *game = session->game;
    MsThing thing = ms_game_thing(game, layer, x, y);
    if (thing == MS_THING_NONE)
        return;
    int left, top, width, height;
    ms_game_extent(game, layer, x, y, &left, &top, &width, &height);
    FOLD(&session->boards, layer, x, y, hash_thing(game, thing), ms_game_depth(game, layer, x, y),
         ms_game_colors(game, layer, x, y), left, top, width, height);
}

static void note_standing(Session *session)
{
    MsGame *game = session->game;
    FOLD(&session->standings, ms_game_status(game), ms_game_score(game), ms_game_stars(game),
         ms_game_moves_left(game), ms_game_milliseconds_left(game), ms_game_combo(game),
         hash_text(ms_game_tutorial(game)));
    MsThing goal;
    for (int i = 0; (goal = ms_game_goal(game, i)) != MS_THING_NONE; i++)
        FOLD(&session->standings, hash_thing(game, goal), ms_game_goal_left(game, goal));
}

static void note_game(Session *session)
{
    note_events(session);
    note_standing(session);
    for (MsLayer layer = MS_LAYER_CELLS; layer <= MS_LAYER_GRAVITY; layer++)
        for (int y = 0; y < ms_level_height(session->level); y++)
            for (int x = 0; x < ms_level_width(session->level); x++)
                note_cell(session, layer, x, y);
}

static char *choose_booster(const MsLevel *level, uint32_t chance)
{
    int width = ms_level_width(level), height = ms_level_height(level);
    int column = 'a' + (int)(chance % width), row = 1 + (int)(chance / width % height);
    switch (chance / width / height % 3) {
    case 0:
        return g_strdup_printf("hammer:%c%d", column, row);
    case 1:
        return g_strdup_printf("swap:%c%d-%c%d", column, row, column, row + 1);
    default:
        return g_strdup("shuffle");
    }
}

/* Hints make specials and meet goals, which random moves seldom do. */
static char *choose(Session *session, int turn)
{
    const char *legal = ms_game_legal_moves(session->game);
    FOLD(&session->standings, hash_text(legal));
    uint32_t chance = session->standings >> 8;
    g_auto(GStrv) words = g_strsplit(legal, " ", -1);
    if (turn % 5 == 4 || !*words)
        return choose_booster(session->level, chance);
    const char *hint = turn % 2 ? ms_game_hint(session->game) : NULL;
    return g_strdup(hint ? hint : words[chance % g_strv_length(words)]);
}

static void play_turn(Session *session, int turn)
{
    ms_game_pass_time(session->game, PAUSE_MILLISECONDS * (turn % 4));
    note_events(session);
    g_autofree char *word = choose(session, turn);
    session->moves += ms_game_play(session->game, word) == MS_PLAY_DONE;
    note_game(session);
    if (ms_game_status(session->game) == MS_STATUS_OUT_OF_MOVES) {
        ms_game_grant_moves(session->game, 5);
        note_game(session);
    }
}

static void play_game(Session *session)
{
    note_game(session);
    for (MsBooster booster = MS_BOOSTER_HINT; booster <= MS_BOOSTER_SWAP; booster++)
        ms_game_grant_boosters(session->game, booster, TURNS);
    for (int turn = 0; turn < TURNS && ms_game_status(session->game) == MS_STATUS_PLAYING; turn++)
        play_turn(session, turn);
    session->wins += ms_game_status(session->game) == MS_STATUS_WON;
}

static void play_level(const char *name, const MsLevel *level)
{
    Session session = {.level = level};
    g_auto(GStrv) save = NULL;
    for (uint32_t number = 0; number < GAMES; number++) {
        session.game = ms_game_new(level, ms_level_pick_seed(level, 0) + number, NULL);
        if (!session.game)
            continue;
        if (!save)
            save = g_strsplit(ms_game_save(session.game), " ", -1);
        play_game(&session);
        ms_game_free(session.game);
    }
    printf("\"%s\": {\"stamp\": \"%s\", \"moves\": %d, \"wins\": %d, \"boards\": \"%08" PRIx32
           "\", \"events\": \"%08" PRIx32 "\", \"standings\": \"%08" PRIx32 "\"}",
           name, save ? save[STAMP_WORD] : "", session.moves, session.wins, session.boards,
           session.events, session.standings);
}

static MsLevel *read_level(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *text = NULL;
    gsize length;
    return g_file_get_contents(path, &text, &length, NULL) ? ms_level_read(text, length, NULL)
                                                           : NULL;
}

int main(int count, char **arguments)
{
    g_autoptr(GDir) folder = count == 2 ? g_dir_open(arguments[1], 0, NULL) : NULL;
    if (!folder)
        return 2;
    const char *name, *separator = "";
    puts("{");
    while ((name = g_dir_read_name(folder))) {
        MsLevel *level = read_level(arguments[1], name);
        if (!level)
            continue;
        fputs(separator, stdout);
        play_level(name, level);
        ms_level_free(level);
        separator = ",\n";
    }
    puts("}");
    return 0;
}
