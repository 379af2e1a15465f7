/* A player to watch: a solution, a lost game or a bot. */
#include "editor/playtest/demo.h"

#include "core/text.h"
#include "editor/figures/bot_names.h"

struct MsDemo {
    GStrv solution; /* NULL for a bot */
    int moves;
    bool loses; /* the "solution" is a lost game */
    MsBot bot;
    uint64_t chance;
    MsMind minds[2]; /* before an even and an odd move, so that asking twice changes nothing */
};

MsDemo *ms_demo_new_solution(const MsProof *proof)
{
    MsDemo *demo = g_new(MsDemo, 1);
    *demo = (MsDemo){.solution = g_strdupv(proof->solution), .moves = proof->moves};
    return demo;
}

MsDemo *ms_demo_new_loss(GStrv words)
{
    MsDemo *demo = g_new(MsDemo, 1);
    *demo = (MsDemo){.solution = g_strdupv(words), .loses = true};
    for (; *words; words++)
        demo->moves += !ms_word_is_wait(*words);
    return demo;
}

MsDemo *ms_demo_new_bot(MsBot bot, uint64_t chance)
{
    MsDemo *demo = g_new(MsDemo, 1);
    *demo = (MsDemo){.bot = bot, .chance = chance};
    return demo;
}

void ms_demo_free(MsDemo *demo)
{
    if (!demo)
        return;
    g_strfreev(demo->solution);
    g_free(demo);
}

/* A turn may have several words, so only a replay tells which are the next one's. */
static void ask_solution(const MsDemo *demo, const MsSession *session, GStrvBuilder *turn)
{
    int played = ms_session_position(session)->state.moves_played;
    MsPosition position = *ms_session_deal(session);
    for (GStrv word = demo->solution; *word && position.state.moves_played <= played; word++) {
        if (ms_word_is_wait(*word))
            continue;
        if (position.state.moves_played == played)
            g_strv_builder_add(turn, *word);
        ms_position_perform(&position, *word, NULL);
    }
}

static void ask_bot(MsDemo *demo, const MsPosition *position, GStrvBuilder *turn)
{
    int played = position->state.moves_played;
    MsMind *mind = &demo->minds[(played + 1) % 2];
    *mind = demo->minds[played % 2];
    mind->random = ms_random_branch(demo->chance, (uint64_t)played);
    int choices;
    char word[MS_MAX_WORD];
    MsMove move = ms_bot_choose(demo->bot, position, mind, &choices);
    ms_position_mode(position)->print(&position->state, move, word);
    g_strv_builder_add(turn, word);
}

GStrv ms_demo_plan_turn(MsDemo *demo, const MsSession *session)
{
    g_autoptr(GStrvBuilder) turn = g_strv_builder_new();
    if (demo->solution)
        ask_solution(demo, session, turn);
    else
        ask_bot(demo, ms_session_position(session), turn);
    return g_strv_builder_end(turn);
}

char *ms_demo_describe(const MsDemo *demo, const MsSession *session)
{
    int played = ms_session_position(session)->state.moves_played;
    if (demo->solution) {
        /* Translators: these count moves or pieces. */
        return g_strdup_printf(demo->loses ? _("Lost game: %d of %d played")
                                           : _("Solution: %d of %d played"),
                               played, demo->moves);
    }
    g_autofree char *title = ms_bot_title(demo->bot);
    /* Translators: a bot's name, and how many moves or pieces it has played. */
    return g_strdup_printf(_("%s: %d played"), title, played);
}
