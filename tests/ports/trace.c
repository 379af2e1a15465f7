/* Plays a list of games through the public API, and prints all that it sees: trace LIST.
 *
 * Every port has a program like this one, which must print the same bytes. games.py describes the
 * list. Things are printed by name, other enums by number, and absent text as "-".
 */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <matchsmith/matchsmith.h>

enum {
    LONGEST_LINE = 1 << 22,
    LONGEST_WORD = 256
};

typedef struct {
    MsLevel *level;
    MsGame *game;
} Session;

static const char *or_dash(const char *text)
{
    return text ? text : "-";
}

static void print_level(const MsLevel *level)
{
    printf("level %d %d %d\n", ms_level_mode(level), ms_level_width(level), ms_level_height(level));
    printf("name %s\nmeta %s\n", or_dash(ms_level_name(level)), or_dash(ms_level_meta(level)));
    for (int i = 0; ms_level_star_score(level, i) >= 0; i++)
        printf("star %" PRId64 "\n", ms_level_star_score(level, i));
    for (int y = 0; y < ms_level_height(level); y++)
        for (int x = 0, to_x, to_y; x < ms_level_width(level); x++)
            if (ms_level_portal(level, x, y, &to_x, &to_y))
                printf("portal %d %d %d %d\n", x, y, to_x, to_y);
}

static void print_findings(const MsFindings *findings)
{
    for (int i = 0; i < ms_findings_count(findings); i++)
        printf("finding %s %d %d %s\n", ms_findings_code(findings, i),
               ms_findings_line(findings, i), ms_findings_column(findings, i),
               ms_findings_message(findings, i));
}

static void print_events(const MsGame *game)
{
    const MsEvent *e;
    for (int i = 0; (e = ms_game_event(game, i)); i++)
        printf("event %d %d %s %s %d %d %d %d %d %u %d %d %" PRId64 " %d\n", ms_event_kind(e),
               ms_event_beat(e), ms_game_thing_name(game, ms_event_thing(e)),
               ms_game_thing_name(game, ms_event_special(e)), ms_event_x(e), ms_event_y(e),
               ms_event_source_x(e), ms_event_source_y(e), ms_event_depth(e), ms_event_colors(e),
               ms_event_width(e), ms_event_height(e), ms_event_amount(e),
               ms_thing_layer(ms_event_thing(e)));
}

static void print_counts(const MsGame *game)
{
    printf("state %d %" PRId64 " %d %d %" PRId64 " %d %d %d\nboosters", ms_game_status(game),
           ms_game_score(game), ms_game_stars(game), ms_game_moves_left(game),
           ms_game_milliseconds_left(game), ms_game_combo(game), ms_game_best_combo(game),
           ms_game_average_combo_tenths(game));
    for (MsBooster booster = MS_BOOSTER_HINT; booster <= MS_BOOSTER_SWAP; booster++)
        printf(" %d", ms_game_boosters(game, booster));
    printf("\ngoals");
    MsThing goal;
    for (int i = 0; (goal = ms_game_goal(game, i)) != MS_THING_NONE; i++)
        printf(" %s=%d", ms_game_thing_name(game, goal), ms_game_goal_left(game, goal));
    printf("\n");
}

static void print_cell(const MsGame *game, MsLayer layer, int x, int y)
{
    MsThing thing = ms_game_thing(game, layer, x, y);
    if (thing == MS_THING_NONE)
        return;
    int left, top, width, height;
    ms_game_extent(game, layer, x, y, &left, &top, &width, &height);
    printf(" %d,%d,%d,%s,%d,%u,%d,%d,%d,%d", layer, x, y, ms_game_thing_name(game, thing),
           ms_game_depth(game, layer, x, y), ms_game_colors(game, layer, x, y), left, top, width,
           height);
}

static void print_board(const Session *session)
{
    printf("board");
    for (MsLayer layer = MS_LAYER_CELLS; layer <= MS_LAYER_GRAVITY; layer++)
        for (int y = 0; y < ms_level_height(session->level); y++)
            for (int x = 0; x < ms_level_width(session->level); x++)
                print_cell(session->game, layer, x, y);
    printf("\n");
}

static void print_pieces(const MsGame *game)
{
    printf("pieces");
    for (MsPieceRole role = MS_PIECE_FALLING; role <= MS_PIECE_NEXT; role++) {
        MsThing shape;
        for (int i = 0, x, y; (shape = ms_game_piece(game, role, i, &x, &y)) != MS_THING_NONE; i++)
            printf(" %d,%s,%d,%d", role, ms_game_thing_name(game, shape), x, y);
    }
    printf("\n");
}

static void print_game(const Session *session)
{
    print_counts(session->game);
    print_board(session);
    print_pieces(session->game);
    printf("tutorial %s\n", or_dash(ms_game_tutorial(session->game)));
    printf("legal %s\n", ms_game_legal_moves(session->game));
    printf("save %s\n", ms_game_save(session->game));
}

/* What follows the prefix, or NULL if the word has another. */
static char *after(const char *prefix, char *word)
{
    return strncmp(word, prefix, strlen(prefix)) == 0 ? word + strlen(prefix) : NULL;
}

static uint32_t number(const char *digits)
{
    return (uint32_t)strtoul(digits, NULL, 10);
}

/* Cuts the next field off the text. NULL after the last. */
static char *next_field(char **text, char separator)
{
    char *field = *text, *end = field ? strchr(field, separator) : NULL;
    if (end)
        *end++ = '\0';
    *text = end;
    return field;
}

/* Turns hexadecimal digits into their bytes in place, and returns how many those are. */
static size_t decode(char *digits)
{
    size_t length = strlen(digits) / 2;
    for (size_t i = 0; i < length; i++)
        digits[i] = (char)strtoul((char[]){digits[2 * i], digits[2 * i + 1], '\0'}, NULL, 16);
    digits[length] = '\0';
    return length;
}

static void play(MsGame *game, const char *word)
{
    printf("result %d\n", ms_game_play(game, word));
    print_events(game);
}

static void play_legal(MsGame *game, uint32_t choice)
{
    const char *moves = ms_game_legal_moves(game);
    uint32_t count = 1;
    for (const char *c = moves; *c; c++)
        count += *c == ' ';
    for (choice %= count; choice > 0; choice--)
        moves += strcspn(moves, " ") + 1;
    char word[LONGEST_WORD];
    snprintf(word, sizeof word, "%.*s", (int)strcspn(moves, " "), moves);
    play(game, word);
}

static void give(MsGame *game, char *gift)
{
    static const char *const boosters[] = {"hint:", "shuffle:", "hammer:", "swap:"};
    const char *count;
    if ((count = after("moves:", gift)))
        ms_game_grant_moves(game, (int)number(count));
    if ((count = after("seconds:", gift)))
        ms_game_grant_seconds(game, (int)number(count));
    for (MsBooster booster = MS_BOOSTER_HINT; booster <= MS_BOOSTER_SWAP; booster++)
        if ((count = after(boosters[booster], gift)))
            ms_game_grant_boosters(game, booster, (int)number(count));
    print_events(game);
}

static void go_on_with(Session *session, MsGame *game)
{
    ms_game_free(session->game);
    session->game = game;
}

static void obey(Session *session, char *word)
{
    MsGame *game = session->game;
    char *rest;
    if (strcmp(word, "hint") == 0) {
        printf("hint %s\n", or_dash(ms_game_hint(game)));
    } else if (strcmp(word, "copy") == 0) {
        go_on_with(session, ms_game_copy(game));
    } else if (strcmp(word, "reload") == 0) {
        go_on_with(session, ms_game_load(session->level, ms_game_save(game), NULL));
    } else if ((rest = after("gift:", word))) {
        give(game, rest);
    } else if ((rest = after("pass:", word))) {
        printf("result %d\n", ms_game_pass_time(game, number(rest)));
        print_events(game);
    } else if ((rest = after("legal:", word))) {
        play_legal(game, number(rest));
    } else {
        play(game, word);
    }
}

static MsLevel *read_level(char *text, char *kit, MsFindings *findings)
{
    size_t length = decode(text), kit_length = decode(kit);
    return kit_length ? ms_level_read_with_kit(text, length, kit, kit_length, findings)
                      : ms_level_read(text, length, findings);
}

static MsGame *start_game(const MsLevel *level, char *start, MsFindings *findings)
{
    char *rest;
    if ((rest = after("save:", start))) {
        decode(rest);
        return ms_game_load(level, rest, findings);
    }
    if ((rest = after("pick:", start)))
        return ms_game_new(level, ms_level_pick_seed(level, number(rest)), findings);
    return ms_game_new(level, number(start), findings);
}

static void play_words(Session *session, char *words)
{
    print_game(session);
    for (char *word; (word = next_field(&words, ' ')) && *word;) {
        printf("word %s\n", word);
        obey(session, word);
        print_game(session);
    }
}

static bool trace_game(char *line)
{
    char *name = next_field(&line, '\t'), *text = next_field(&line, '\t');
    char *kit = next_field(&line, '\t'), *start = next_field(&line, '\t');
    if (!line)
        return false;
    printf("game %s\n", name);
    MsFindings *findings = ms_findings_new();
    Session session = {.level = read_level(text, kit, findings)};
    if (session.level) {
        print_level(session.level);
        session.game = start_game(session.level, start, findings);
    }
    if (session.game)
        play_words(&session, next_field(&line, '\n'));
    else
        print_findings(findings);
    ms_game_free(session.game);
    ms_level_free(session.level);
    ms_findings_free(findings);
    return true;
}

int main(int count, char **arguments)
{
    static char line[LONGEST_LINE];
    FILE *list = count == 2 ? fopen(arguments[1], "rb") : NULL;
    if (!list)
        return EXIT_FAILURE;
    bool whole = true;
    while (whole && fgets(line, sizeof line, list))
        whole = trace_game(line);
    fclose(list);
    return whole ? EXIT_SUCCESS : EXIT_FAILURE;
}
