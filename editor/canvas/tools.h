/* The tools, behind one interface. They know no widget. */
#pragma once

#include "core/moving.h"
#include "editor/canvas/stroke.h"

typedef struct MsTool MsTool;

/* What the designer has in hand, and where. A plain value. */
typedef struct {
    const MsTool *tool;
    MsTile brush;
    MsFlip mirror;
    MsLayerSet visible;
    MsCell cursor;
    MsArea selection;
} MsToolSettings;

struct MsTool {
    const char *name;
    const char *pointer; /* a CSS cursor */
    bool uses_brush;
    bool needs_two_cells;
    MsLayerSet steers; /* of a tool that steers pieces, the one layer that it edits */

    /* Takes the settings and the level as they were before the press, and leaves them as the whole
     * stroke would. So a drag can shrink again, and a ghost is a stroke on a copy. */
    void (*apply)(const MsStroke *stroke, MsToolSettings *settings, MsLevel *level);

    /* Paints the cells with a tile of that layer, whose symbol was typed. May be NULL. */
    void (*type)(MsTile tile, const MsCellSet *cells, const MsToolSettings *settings,
                 MsLevel *level);
};

extern const MsTool ms_brush_tool, ms_line_tool, ms_rectangle_tool, ms_fill_tool, ms_pick_tool,
    ms_select_tool, ms_portal_tool, ms_gravity_tool;

/* Its strokes run between the top left corners of cells. */
extern const MsTool ms_wall_tool;

/* NULL for a name that no tool has. */
const MsTool *ms_tool_named(const char *name);

bool ms_tool_settings_equal(const MsToolSettings *a, const MsToolSettings *b);

/* From a cell to its image across those of the `flip` axes that the settings mirror. */
MsTransform ms_tool_settings_mirror(const MsToolSettings *settings, MsFlip flip,
                                    const MsBoard *board);

/* The selection, or else the cursor's cell. */
MsArea ms_tool_settings_target(const MsToolSettings *settings);

/* The target, with all of each big thing that it has a part of in these layers. */
MsArea ms_tool_settings_whole_target(const MsToolSettings *settings, const MsBoard *board,
                                     MsLayerSet layers);

/* The selection, or else the whole board. */
MsArea ms_tool_settings_scope(const MsToolSettings *settings, const MsBoard *board);

/* Makes the cell's top thing the brush, and takes up a tool that paints with it. */
void ms_tool_settings_pick(MsToolSettings *settings, const MsLevel *level, MsCell cell);

/* Whether the stroke drags the selection. The tool moves only its frame. */
bool ms_tool_settings_drags_selection(const MsToolSettings *settings, const MsStroke *stroke);

/* Moves the selection's frame, as far as the board allows. */
void ms_tool_settings_move_selection(MsToolSettings *settings, const MsBoard *board, int right,
                                     int down);

/* Selects room for a part at the target, or as near as it fits, and grows the board if it must. */
void ms_tool_settings_make_room(MsToolSettings *settings, MsLevel *level, const MsBoard *part);
