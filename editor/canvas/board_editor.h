/* Turns presses, drags and keys into edits of a document. It knows no widget. */
#pragma once

#include "core/clip.h"
#include "editor/canvas/tools.h"
#include "editor/document/document.h"

#define MS_TYPE_BOARD_EDITOR (ms_board_editor_get_type())
G_DECLARE_FINAL_TYPE(MsBoardEditor, ms_board_editor, MS, BOARD_EDITOR, GObject)

/* Properties, all read only: "level", "deal", "settings" and "stroke". The settings already fit a
 * new level when that is notified. */

typedef enum {
    MS_EDGE_LEFT,
    MS_EDGE_TOP,
    MS_EDGE_RIGHT,
    MS_EDGE_BOTTOM,
    MS_EDGE_COUNT
} MsEdge;

MsBoardEditor *ms_board_editor_new(void);

/* `document` may be NULL. The cursor goes to a1. */
void ms_board_editor_set_document(MsBoardEditor *self, MsDocument *document);
MsDocument *ms_board_editor_get_document(MsBoardEditor *self);

/* NULL where there is none, and then nothing below that edits may be called. */
const MsLevel *ms_board_editor_get_level(MsBoardEditor *self);

/* The seed's deal, or NULL where the level cannot be dealt. */
const MsBoard *ms_board_editor_get_deal(MsBoardEditor *self);
void ms_board_editor_set_seed(MsBoardEditor *self, uint32_t seed);

/* The cursor and the selection are kept on the board, and the brush in the level's mode and kit. */
const MsToolSettings *ms_board_editor_get_settings(MsBoardEditor *self);
void ms_board_editor_set_settings(MsBoardEditor *self, const MsToolSettings *settings);

/* Takes an edited copy of the level as one undo step, and the settings that go with it. */
void ms_board_editor_commit(MsBoardEditor *self, MsLevel *edited, const MsToolSettings *settings);

/* A stroke is one undo step. It starts on the board or its rim, and any other edit ends it. */
void ms_board_editor_press(MsBoardEditor *self, MsCell cell, bool erasing);
void ms_board_editor_drag(MsBoardEditor *self, MsCell cell);
void ms_board_editor_release(MsBoardEditor *self);

/* NULL between strokes. */
const MsStroke *ms_board_editor_get_stroke(MsBoardEditor *self);

/* A new level, as a click would leave it. */
MsLevel *ms_board_editor_foresee(MsBoardEditor *self, MsCell cell);

/* After a grip, each pull moves an edge so many cells outwards from where it was then, within the
 * limits. That is one undo step, and a release or any other edit ends it. */
void ms_board_editor_grip(MsBoardEditor *self);
void ms_board_editor_pull_edge(MsBoardEditor *self, MsEdge edge, int count);

/* Until the selection is dropped or the level is edited otherwise, these and a drag of the
 * selection give back what it covered. A paste takes up the select tool, ready for that drag. */
void ms_board_editor_paste(MsBoardEditor *self, const MsClip *clip);
void ms_board_editor_nudge(MsBoardEditor *self, int right, int down);

/* Flips or rotates the selection, which then floats too, or else the board. False, with nothing
 * changed, where the selection would not fit the board, or the board the mode's limits, or where
 * it would rotate a rigid thing. */
bool ms_board_editor_flip(MsBoardEditor *self, MsFlip flip);

/* A big thing that keeps the selection, or else the board, from rotating; or MS_THING_NONE. */
MsThing ms_board_editor_find_rigid(MsBoardEditor *self);

/* Takes back the stroke under way, or else drops the selection. False where there is neither. */
bool ms_board_editor_cancel(MsBoardEditor *self);
