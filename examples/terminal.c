/* A whole game on libmatchsmith, in a terminal:  terminal LEVEL.json [SEED [KIT.json]] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <matchsmith/matchsmith.h>

enum {
    MOST_READ = (1 << 20) + 1 /* over the limit, so that a larger file is refused */
};

static size_t read_file(const char *path, char text[MOST_READ])
{
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    size_t length = fread(text, 1, MOST_READ, file);
    fclose(file);
    return length;
}

static MsLevel *load(const char *path, const char *kit_path, MsFindings *findings)
{
    static char text[MOST_READ], kit[MOST_READ];
    size_t length = read_file(path, text);
    if (!kit_path)
        return ms_level_read(text, length, findings);
    return ms_level_read_with_kit(text, length, kit, read_file(kit_path, kit), findings);
}

/* A real game has a sprite for each thing. Here two letters of its name will do. */
static void draw(const MsLevel *level, MsGame *game)
{
    printf("\n  ");
    for (int x = 0; x < ms_level_width(level); x++)
        printf(" %-3c", 'a' + x);
    for (int y = 0; y < ms_level_height(level); y++) {
        printf("\n%2d", y + 1);
        for (int x = 0; x < ms_level_width(level); x++) {
            MsThing thing = ms_game_thing(game, MS_LAYER_CELLS, x, y);
            MsThing special = ms_game_thing(game, MS_LAYER_SPECIALS, x, y);
            const char *name = thing == MS_THING_BLOCKED ? "##" : ms_game_thing_name(game, thing);
            printf(" %-2.2s%c", name, special == MS_THING_NONE ? ' ' : '!');
        }
    }
    printf("\nScore %lld, %d moves left.", (long long)ms_game_score(game),
           ms_game_moves_left(game));
    MsThing goal;
    for (int i = 0; (goal = ms_game_goal(game, i)) != MS_THING_NONE; i++)
        printf(" %s: %d", ms_game_thing_name(game, goal), ms_game_goal_left(game, goal));
    printf("\n");
    if (ms_game_tutorial(game))
        printf("%s (%s)\n", ms_game_tutorial(game), ms_game_legal_moves(game));
}

/* A real game animates these, one beat after another. */
static void narrate(const MsGame *game)
{
    const MsEvent *event;
    for (int i = 0; (event = ms_game_event(game, i)); i++) {
        if (ms_event_kind(event) == MS_EVENT_BLAST)
            printf("A %s fires at %c%d.\n", ms_thing_name(ms_event_thing(event)),
                   'a' + ms_event_x(event), ms_event_y(event) + 1);
        else if (ms_event_kind(event) == MS_EVENT_STEP && ms_event_amount(event) > 1)
            printf("Cascade!\n");
    }
}

static void obey(MsGame *game, const char *word)
{
    if (strcmp(word, "hint") == 0) {
        const char *hint = ms_game_hint(game);
        printf("%s\n", hint ? hint : "No hint is left.");
    } else if (strcmp(word, "more") == 0) {
        ms_game_grant_moves(game, 5);
    } else if (ms_game_play(game, word) == MS_PLAY_DONE) {
        narrate(game);
    } else {
        printf("Not possible. Try: hint more %s\n", ms_game_legal_moves(game));
    }
}

static void play(const MsLevel *level, MsGame *game)
{
    char word[64];
    draw(level, game);
    while (ms_game_status(game) != MS_STATUS_WON && scanf("%63s", word) == 1) {
        obey(game, word);
        draw(level, game);
        if (ms_game_status(game) == MS_STATUS_OUT_OF_MOVES)
            printf("Out of moves. Type \"more\" for five more.\n");
    }
    if (ms_game_status(game) == MS_STATUS_WON)
        printf("Won, with %d of 3 stars.\n", ms_game_stars(game));
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("Usage: terminal LEVEL.json [SEED [KIT.json]]\n", stderr);
        return EXIT_FAILURE;
    }
    MsFindings *findings = ms_findings_new();
    MsLevel *level = load(argv[1], argc > 3 ? argv[3] : NULL, findings);
    MsGame *game = NULL;
    if (level) {
        uint32_t seed = argc > 2 ? (uint32_t)strtoul(argv[2], NULL, 10)
                                 : ms_level_pick_seed(level, (uint32_t)time(NULL));
        game = ms_game_new(level, seed, findings);
    }
    for (int i = 0; i < ms_findings_count(findings); i++)
        fprintf(stderr, "%s [%s]\n", ms_findings_message(findings, i),
                ms_findings_code(findings, i));
    if (game)
        play(level, game);

    int status = game ? EXIT_SUCCESS : EXIT_FAILURE;
    ms_game_free(game);
    ms_level_free(level);
    ms_findings_free(findings);
    return status;
}
