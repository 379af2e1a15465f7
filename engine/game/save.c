/* Writes the text of a saved game, and checks one before it is played again. */
#include "game/save.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/ascii.h"
#include "core/text.h"

enum {
    SAVE_VERSION = 1,
    CHECK_DIGITS = 16
};

static const char first_word[] = "matchsmith-save ";

typedef struct {
    char text[CHECK_DIGITS + 1];
} Check;

static Check check_of(const char *text)
{
    MsDigest digest = {0};
    ms_digest_add_text(&digest, text, strlen(text));
    Check check;
    snprintf(check.text, sizeof check.text, "%016" PRIx64, digest.first);
    return check;
}

char *ms_save_seal(const char *text)
{
    return ms_format("%s %s", text, check_of(text).text);
}

char *ms_save_print(MsStamp stamp, uint32_t seed, const char *words)
{
    char *text =
        ms_format("%s%d %s %" PRIu32 "%s", first_word, SAVE_VERSION, stamp.text, seed, words);
    char *sealed = ms_save_seal(text);
    free(text);
    return sealed;
}

/* A save that went through a file or a message may have gained a byte order mark or line ends. */
static char *copy_with_single_spaces(const char *text)
{
    static const char space[] = " \t\r\n";
    const char *after_mark = ms_skip_prefix(text, "\xEF\xBB\xBF");
    text = after_mark ? after_mark : text;
    char *copy = ms_allocate(strlen(text) + 1), *end = copy;
    while (*(text += strspn(text, space))) {
        if (end > copy)
            *end++ = ' ';
        while (*text && !strchr(space, *text))
            *end++ = *text++;
    }
    return copy;
}

/* Cuts the check off the text. */
static bool take_check(char *text)
{
    char *last_space = strrchr(text, ' ');
    *last_space = '\0';
    return strcmp(last_space + 1, check_of(text).text) == 0;
}

static bool refuse(MsFindings *findings, MsCode code, const char *cause)
{
    ms_findings_add(findings, code, "", "%s", cause);
    return false;
}

static bool refuse_as_damaged(MsFindings *findings)
{
    return refuse(findings, MS_CODE_BAD_SAVE,
                  _("the saved game is damaged: it was cut short or changed"));
}

bool ms_save_open(MsSave *save, const char *saved, MsStamp stamp, MsFindings *findings)
{
    save->rest = save->text = copy_with_single_spaces(saved);
    if (!ms_skip_prefix(save->text, first_word))
        return refuse(findings, MS_CODE_BAD_SAVE,
                      _("this is no saved game, which starts with \"matchsmith-save\""));
    uint32_t version;
    if (!take_check(save->text) || !*ms_save_next_word(save) ||
        !ms_parse_count(ms_save_next_word(save), &version) || version == 0)
        return refuse_as_damaged(findings);
    if (version > SAVE_VERSION)
        return refuse(findings, MS_CODE_NEWER_VERSION,
                      _("the game was saved by a later release of Matchsmith; upgrade to load it"));
    if (strcmp(ms_save_next_word(save), stamp.text) != 0)
        return refuse(findings, MS_CODE_CHANGED_LEVEL,
                      _("the game was saved on another level, or the level or its kit has changed "
                        "since"));
    return ms_parse_count(ms_save_next_word(save), &save->seed) || refuse_as_damaged(findings);
}

void ms_save_close(MsSave *save)
{
    free(save->text);
}

const char *ms_save_next_word(MsSave *save)
{
    char *word = save->rest;
    save->rest += strcspn(word, " ");
    if (*save->rest)
        *save->rest++ = '\0';
    return word;
}
