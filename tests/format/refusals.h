/* Checks how the reader refuses a text. */
#pragma once

#include "support/levels.h"

/* The start of a sound 3x2 swap level and of a 4x4 falling one, to add members and a brace to. */
#define BARE "{'version': 1, 'width': 3, 'height': 2, "
#define SWAP BARE "'moves': 9, 'goals': {'red': 1}, "
#define FALLING                                                                                  \
    "{'version': 1, 'mode': 'falling', 'width': 4, 'height': 4, 'moves': 9, 'goals': {'lines': " \
    "1}, "

/* `text` is one line in test_json's style, with a ^ before the place that the finding points at. */
typedef struct {
    const char *text;
    const char *message_part;
} Refusal;

/* Each text must give exactly one finding. */
void expect_refusals(MsCode code, const Refusal *refusals, int count);

/* The same for texts of a kit's file. */
void expect_kit_refusals(MsCode code, const Refusal *refusals, int count);

/* NULL after a format error. `findings` may be NULL. */
MsKit *read_kit(const char *text, size_t length, MsFindings *findings);

/* The findings for text that must not read. */
MsFindings refuse(const char *text, size_t length);

void expect_finding(const MsFinding *finding, MsCode code, int line, int column,
                    const char *message_part);
