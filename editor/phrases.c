/* Phrases with a count. Each is written out, so that it is translated whole and the
 * compiler checks its format. */
#include "editor/phrases.h"

#include "core/text.h"

static char *in_moves(MsPhrase phrase, int turns, int64_t figure)
{
    switch (phrase) {
    case MS_PHRASE_UNIT:
        return g_strdup(PLURAL("move", "moves", turns));
    case MS_PHRASE_LEFT:
        return g_strdup_printf(PLURAL("%d move left", "%d moves left", turns), turns);
    case MS_PHRASE_RUN_OUT:
        return g_strdup(_("Out of Moves"));
    case MS_PHRASE_SOLVABLE:
        return g_strdup_printf(PLURAL("Solvable in %d move", "Solvable in %d moves", turns), turns);
    case MS_PHRASE_SOLVABLE_FROM:
        return g_strdup_printf(_("Solvable in %d–%d moves"), (int)figure, turns);
    case MS_PHRASE_POINTS: {
        g_autofree char *score = g_strdup_printf("%" G_GINT64_FORMAT, figure);
        return g_strdup_printf(PLURAL("%s points in %d move", "%s points in %d moves", turns),
                               score, turns);
    }
    case MS_PHRASE_WIN_RATE:
        return g_strdup_printf(PLURAL("%d move: %d%%", "%d moves: %d%%", turns), turns,
                               (int)figure);
    }
    g_assert_not_reached();
}

static char *in_pieces(MsPhrase phrase, int turns, int64_t figure)
{
    switch (phrase) {
    case MS_PHRASE_UNIT:
        return g_strdup(PLURAL("piece", "pieces", turns));
    case MS_PHRASE_LEFT:
        return g_strdup_printf(PLURAL("%d piece left", "%d pieces left", turns), turns);
    case MS_PHRASE_RUN_OUT:
        return g_strdup(_("Out of Pieces"));
    case MS_PHRASE_SOLVABLE:
        return g_strdup_printf(PLURAL("Solvable in %d piece", "Solvable in %d pieces", turns),
                               turns);
    case MS_PHRASE_SOLVABLE_FROM:
        return g_strdup_printf(_("Solvable in %d–%d pieces"), (int)figure, turns);
    case MS_PHRASE_POINTS: {
        g_autofree char *score = g_strdup_printf("%" G_GINT64_FORMAT, figure);
        return g_strdup_printf(PLURAL("%s points in %d piece", "%s points in %d pieces", turns),
                               score, turns);
    }
    case MS_PHRASE_WIN_RATE:
        return g_strdup_printf(PLURAL("%d piece: %d%%", "%d pieces: %d%%", turns), turns,
                               (int)figure);
    }
    g_assert_not_reached();
}

char *ms_phrase(MsMode mode, MsPhrase phrase, int turns, int64_t figure)
{
    static char *(*const wordings[MS_MODE_COUNT])(MsPhrase, int, int64_t) = {
        [MS_MODE_SWAP] = in_moves,
        [MS_MODE_FALLING] = in_pieces,
    };
    return wordings[mode](phrase, turns, figure);
}

void ms_phrase_append_more(GString *list, const char *separator, int more)
{
    if (more < 1)
        return;
    g_string_append(list, separator);
    g_string_append_printf(list, PLURAL("and %d more", "and %d more", more), more);
}
