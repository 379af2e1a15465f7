/* What a new kit and a new thing start as. It knows no widget. */
#pragma once

#include "cleanup.h"

/* The kit of presets.kit.json, in the user's language. A thing with help is a preset, and one
 * without only comes along with another. */
const MsKit *ms_presets(void);

/* The presets as things of that kit, the plain blocker first. */
GArray *ms_presets_list(void);

/* Adds a preset and the things that it needs, under names that the kit does not have yet. Returns
 * the preset's name there. */
MsThingName ms_preset_add(MsKit *kit, MsThing preset);

/* Whether the thing still has the title that ms_preset_add gave to a thing of its name. */
bool ms_preset_gave_title(const MsThingInfo *thing);

/* A set of rules, named for how it plays. The texts go through _(). */
typedef struct {
    const char *title, *help;
    MsSquare square;
    bool fire_on_touch, bomb_twice;
    int bomb_radius;
} MsPlayStyle;

enum {
    MS_PLAY_STYLE_COUNT = 3
};
extern const MsPlayStyle ms_play_styles[MS_PLAY_STYLE_COUNT];

MsKit *ms_kit_new_in_style(const MsPlayStyle *style);
