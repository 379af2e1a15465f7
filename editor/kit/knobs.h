/* Each trait of a thing, and each part of its effects, as a number that one control can show and
 * change. It knows no widget, and no rule: what makes no sense is refused by the kit's reader. */
#pragma once

#include "cleanup.h"
#include "core/kit_edits.h"

typedef enum {
    MS_KNOB_LAYER,
    MS_KNOB_HIT_POINTS,
    MS_KNOB_ENDLESS,
    MS_KNOB_SIZE,
    MS_KNOB_WIDTH,
    MS_KNOB_HEIGHT,
    MS_KNOB_COLOR,
    MS_KNOB_CAUSE, /* `item` is an MsCause */
    MS_KNOB_CLEAR, /* `item` counts the "clear:" causes, and the one past the last adds another */
    MS_KNOB_WEAR,
    MS_KNOB_CAN,    /* `item` is an MsTrait */
    MS_KNOB_SWITCH, /* `item` is the MsTrait of one of ms_trait_switches */

    /* Of an effect. */
    MS_KNOB_EFFECT_KIND,
    MS_KNOB_WHAT, /* `item` counts the choices, and the one past the last adds another */
    MS_KNOB_WEIGHT,
    MS_KNOB_REACH,
    MS_KNOB_RADIUS,
    MS_KNOB_PUTS,
    MS_KNOB_PUTS_ALL,
    MS_KNOB_STRIP,
    MS_KNOB_EVERY,
    MS_KNOB_ONCE,
    MS_KNOB_UNLESS_HIT,
} MsKnobId;

typedef struct {
    MsKnobId id;
    int item;
    bool on_turn; /* the effect's list */
    int effect;   /* its place there */
} MsKnob;

/* The value of a knob that names something is an MsThing, or one of these. */
enum {
    MS_KNOB_SELF = -1,
    MS_KNOB_OWN = -2,
};

typedef enum {
    MS_SIZE_ONE,
    MS_SIZE_FIXED,
    MS_SIZE_ANY,
} MsSizeKind;

typedef struct {
    bool applies; /* where it does not, the control is hidden and the rest means nothing */
    int value;
    int low, high; /* of a number */
} MsKnobState;

typedef struct {
    int value;
    const char *title; /* lives as long as the kit */
} MsKnobOption;

MsKnobState ms_knob_get(const MsKit *kit, const MsThingInfo *thing, MsKnob knob);

/* The MsKnobOption items of a knob that applies, and is a choice. */
GArray *ms_knob_list_options(const MsKit *kit, const MsThingInfo *thing, MsKnob knob);

/* Also changes what plainly goes with it: a thing that swaps must fall. */
void ms_knob_set(const MsKit *kit, MsLooseThing *thing, MsKnob knob, int value);

/* Adds an effect to the end of the knob's list, or removes the knob's own. */
void ms_knob_add_effect(MsLooseThing *thing, MsKnob knob);
void ms_knob_remove_effect(MsLooseThing *thing, MsKnob knob);
