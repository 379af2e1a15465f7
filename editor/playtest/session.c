/* One game of one seed, with the turns that can be taken back. */
#include "editor/playtest/session.h"

#include "analysis/solver.h"

typedef struct {
    MsPosition end;
    char *word; /* the last that was played in it; NULL where time ended it, and for the deal */
} Turn;

struct MsSession {
    MsRules *rules;
    uint32_t seed;
    MsPosition now;
    GArray *history; /* of Turn, with the deal as the first */
};

static void turn_clear(gpointer turn)
{
    g_free(((Turn *)turn)->word);
}

static const Turn *turn_at(const MsSession *session, guint index)
{
    return &g_array_index(session->history, Turn, index);
}

static void end_turn(MsSession *session, const char *word)
{
    Turn turn = {session->now, g_strdup(word)};
    g_array_append_val(session->history, turn);
}

MsSession *ms_session_new(const MsLevel *level, uint32_t seed, MsFindings *findings)
{
    g_autoptr(MsRules) rules = ms_rules_new(level, findings);
    MsPosition deal;
    if (!rules || !ms_position_start(&deal, rules, seed, findings))
        return NULL;

    MsSession *session = g_new(MsSession, 1);
    *session =
        (MsSession){g_steal_pointer(&rules), seed, deal, g_array_new(FALSE, FALSE, sizeof(Turn))};
    g_array_set_clear_func(session->history, turn_clear);
    end_turn(session, NULL);
    return session;
}

void ms_session_free(MsSession *session)
{
    if (!session)
        return;
    g_array_unref(session->history);
    ms_rules_free(session->rules);
    g_free(session);
}

const MsPosition *ms_session_position(const MsSession *session)
{
    return &session->now;
}

const MsPosition *ms_session_deal(const MsSession *session)
{
    return &turn_at(session, 0)->end;
}

const MsPosition *ms_session_before_turn(const MsSession *session)
{
    return &turn_at(session, MAX(session->history->len, 2) - 2)->end;
}

MsPlayResult ms_session_play(MsSession *session, const char *word, MsEvents *events)
{
    MsPlayResult result = ms_position_perform(&session->now, word, events);
    if (events->count > 0)
        end_turn(session, word);
    return result;
}

void ms_session_pass_time(MsSession *session, uint32_t milliseconds, MsEvents *events)
{
    ms_position_pass_time(&session->now, milliseconds, events);
    if (events->count > 0)
        end_turn(session, NULL);
}

MsPlayResult ms_session_use_hint(MsSession *session, char word[MS_MAX_WORD])
{
    return ms_position_use_hint(&session->now, word);
}

bool ms_session_keep_pace(MsSession *session)
{
    return ms_position_keep_pace(&session->now);
}

const char *ms_session_word(const MsSession *session, int turn)
{
    return turn_at(session, (guint)turn + 1)->word;
}

int ms_session_count_turns(const MsSession *session)
{
    return (int)session->history->len - 1;
}

bool ms_session_can_undo(const MsSession *session)
{
    return session->history->len > 1;
}

void ms_session_undo(MsSession *session)
{
    if (!ms_session_can_undo(session))
        return;
    g_array_set_size(session->history, session->history->len - 1);
    session->now = turn_at(session, session->history->len - 1)->end;
}

/* Whether two games have reached the same position, however long each took. */
static bool same_outcome(const MsPosition *a, const MsPosition *b)
{
    if (a->state.random.counter != b->state.random.counter ||
        memcmp(a->state.left, b->state.left, sizeof a->state.left) != 0)
        return false;
    MsBoard first, second;
    ms_position_view(a, &first);
    ms_position_view(b, &second);
    return memcmp(&first, &second, sizeof first) == 0;
}

static char *dup_listed_move(const MsPosition *before, const MsPosition *after)
{
    const MsModeInterface *mode = ms_position_mode(before);
    MsMove moves[MS_MAX_LEGAL_MOVES];
    int count = mode->list_moves(&before->state, moves);
    for (int i = 0; i < count; i++) {
        MsPosition tried = *before;
        MsOutcome outcome = {0};
        mode->play(&tried.state, moves[i], &outcome);
        if (same_outcome(&tried, after)) {
            char word[MS_MAX_WORD];
            mode->print(&before->state, moves[i], word);
            return g_strdup(word);
        }
    }
    return NULL;
}

/* A turn in real time is many inputs and waits, so a proof names instead the listed move that
 * reaches the same position. Any other turn is one word. */
static char *name_turn(const Turn *previous, const Turn *turn)
{
    return ms_position_mode(&turn->end)->pull ? dup_listed_move(&previous->end, &turn->end)
                                              : g_strdup(turn->word);
}

static char *dup_move_list(const MsSession *session)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 1; i < session->history->len; i++) {
        g_autofree char *word = name_turn(turn_at(session, i - 1), turn_at(session, i));
        if (!word)
            return NULL;
        g_string_append_printf(list, "%s%s", i > 1 ? " " : "", word);
    }
    return g_strdup(list->str);
}

char *ms_session_dup_proof(const MsSession *session)
{
    const MsState *now = &session->now.state;
    const MsPosition *deal = ms_session_deal(session);
    if (now->status != MS_STATUS_WON ||
        memcmp(now->boosters, deal->state.boosters, sizeof now->boosters) != 0)
        return NULL;

    g_autofree char *moves = dup_move_list(session);
    if (!moves)
        return NULL;
    g_auto(MsProof) proof = ms_solve(deal, session->seed, &(MsSolveOptions){.stored = moves});
    return proof.stored ? g_steal_pointer(&moves) : NULL;
}
