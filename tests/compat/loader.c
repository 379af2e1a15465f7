/* A game that goes on from a save: loader LEVEL SAVE [KIT]. It loads the save, plays one more move
 * on a copy, and prints as JSON what it sees, or why the save was refused. */
#include <inttypes.h>
#include <stdio.h>

#include <glib.h>
#include <matchsmith/matchsmith.h>

enum {
    MOST_EVENTS = 12
};

static char *read_text(const char *path)
{
    char *text = NULL;
    return path && g_file_get_contents(path, &text, NULL, NULL) ? text : g_strdup("");
}

static void print_events(const MsGame *game)
{
    MsEventData events[MOST_EVENTS];
    int count = ms_game_events(game, events, MOST_EVENTS);
    printf("\"events\": [");
    for (const MsEventData *e = events; e < events + MIN(count, MOST_EVENTS); e++)
        printf("%s\"%d %d %d %d %d %d %d %d %d %d %d %d %" PRId64 "\"", e > events ? ", " : "",
               e->kind, e->beat, e->thing, e->special, e->x, e->y, e->source_x, e->source_y,
               e->depth, e->colors, e->width, e->height, e->amount);
    printf("]");
}

static void go_on(const MsGame *game)
{
    MsGame *copy = ms_game_copy(game);
    g_auto(GStrv) moves = g_strsplit(ms_game_legal_moves(copy), " ", -1);
    ms_game_play(copy, moves[0]);
    printf("{\"seed\": %" PRIu32 ", ", ms_game_seed(copy));
    printf("\"status\": %d, \"score\": %" PRId64 ", \"moves\": %d, \"milliseconds\": %" PRId64
           ", \"hints\": %d, \"save\": \"%s\", ",
           ms_game_status(copy), ms_game_score(copy), ms_game_moves_left(copy),
           ms_game_milliseconds_left(copy), ms_game_boosters(copy, MS_BOOSTER_HINT),
           ms_game_save(copy));
    print_events(copy);
    printf("}\n");
    ms_game_free(copy);
}

int main(int count, char **arguments)
{
    if (count < 3)
        return 2;
    g_autofree char *text = read_text(arguments[1]), *saved = read_text(arguments[2]);
    g_autofree char *kit = read_text(arguments[3]);
    MsLevel *level = ms_level_read_with_kit(text, strlen(text), kit, strlen(kit), NULL);
    if (!level)
        return 2;
    MsFindings *findings = ms_findings_new();
    MsGame *game = ms_game_load(level, saved, findings);
    if (game)
        go_on(game);
    else
        printf("{\"code\": \"%s\"}\n", ms_findings_code(findings, 0));
    ms_game_free(game);
    ms_findings_free(findings);
    ms_level_free(level);
    return 0;
}
