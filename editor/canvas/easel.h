/* Turns presses, drags and keys into edits of a document. It knows no widget. */
#pragma once

#include "core/clip.h"
#include "editor/canvas/tools.h"
#include "editor/document/document.h"

#define MS_TYPE_EASEL (ms_easel_get_type())
G_DECLARE_FINAL_TYPE(MsEasel, ms_easel, MS, EASEL, GObject)

/* Signals:
 *   "changed"  the level, the deal, the settings or the stroke is another
 */

typedef enum {
    MS_EDGE_LEFT,
    MS_EDGE_TOP,
    MS_EDGE_RIGHT,
    MS_EDGE_BOTTOM,
    MS_EDGE_COUNT
} MsEdge;

MsEasel *ms_easel_new(void);

/* `document` may be NULL. The cursor goes to a1. */
void ms_easel_set_document(MsEasel *self, MsDocument *document);
MsDocument *ms_easel_get_document(MsEasel *self);

/* NULL where there is none, and then nothing below that edits may be called. */
const MsLevel *ms_easel_get_level(MsEasel *self);

/* The seed's deal, or NULL where the level cannot be dealt. */
const MsBoard *ms_easel_get_deal(MsEasel *self);
void ms_easel_set_seed(MsEasel *self, uint32_t seed);

/* The cursor and the selection are kept on the board, and the brush in the level's mode and kit. */
const MsToolSettings *ms_easel_get_settings(MsEasel *self);
void ms_easel_set_settings(MsEasel *self, const MsToolSettings *settings);

/* Takes an edited copy of the level as one undo step, and the settings that goes with it. */
void ms_easel_commit(MsEasel *self, MsLevel *edited, const MsToolSettings *settings);

/* A stroke is one undo step. It starts on the board or its rim, and any other edit ends it. */
void ms_easel_press(MsEasel *self, MsCell cell, bool erasing);
void ms_easel_drag(MsEasel *self, MsCell cell);
void ms_easel_release(MsEasel *self);

/* NULL between strokes. */
const MsStroke *ms_easel_get_stroke(MsEasel *self);

/* A new level, as a click would leave it. */
MsLevel *ms_easel_foresee(MsEasel *self, MsCell cell);

/* After a grip, each pull moves an edge so many cells outwards from where it was then, within the
 * limits. That is one undo step, and a release or any other edit ends it. */
void ms_easel_grip(MsEasel *self);
void ms_easel_pull_edge(MsEasel *self, MsEdge edge, int count);

/* Until the selection is dropped or the level is edited otherwise, these and a drag of the
 * selection give back what it covered. A paste takes up the select tool, ready for that drag. */
void ms_easel_paste(MsEasel *self, const MsClip *clip);
void ms_easel_nudge(MsEasel *self, int right, int down);

/* Flips or rotates the selection, which then floats too, or else the board. False, with nothing
 * changed, where the selection would not fit the board, or the board the mode's limits, or where
 * it would rotate a rigid thing. */
bool ms_easel_flip(MsEasel *self, MsFlip flip);

/* A big thing that keeps the selection, or else the board, from rotating; or MS_THING_NONE. */
MsThing ms_easel_find_rigid(MsEasel *self);

/* Takes back the stroke under way, or else drops the selection. False where there is neither. */
bool ms_easel_cancel(MsEasel *self);
