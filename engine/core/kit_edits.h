/* Edits to a copy of a kit that nothing shares yet. They keep the references between its things
 * whole, but only the reader knows whether the result makes sense. */
#pragma once

#include "core/kit.h"

/* A thing together with room for its lists, so that they can grow. The lists in `info` have their
 * counts, but their items are those of the arrays. The texts are borrowed. */
typedef struct {
    MsThingInfo info;
    MsThingName clears[MS_MAX_CLEARS];
    MsEffect on_break[MS_MAX_EFFECTS], on_turn[MS_MAX_EFFECTS];
} MsLooseThing;

void ms_loose_thing_init(MsLooseThing *loose, const MsThingInfo *thing);
void ms_kit_put_loose_thing(MsKit *kit, const MsLooseThing *loose);

/* A name that is too long is cut short. */
MsThingName ms_name_of_text(const char *text);

/* The place in `things` of the one with this name, or -1. */
int ms_kit_find(const MsKit *kit, const char *name);

/* Whether a cause or an effect of the thing has this name. */
bool ms_thing_mentions(const MsThingInfo *thing, const char *name);

/* The kit has `name`, and not `new_name`. Its art and all that mentions it follow. */
void ms_kit_rename_thing(MsKit *kit, const char *name, const char *new_name);

/* Its art and all mentions of it go too, and so does a put that is left with nothing to put. */
void ms_kit_remove_thing(MsKit *kit, const char *name);

/* Gives any thing a picture or, where `path` is NULL, takes one away. A `color` of MS_THING_NONE
 * stands for all colours, and a `depth` of 0 for all hit points. The others keep their pictures,
 * except that a list has no gaps: hit points without a picture borrow a neighbour's. */
void ms_kit_set_art(MsKit *kit, const MsArtFile *file);

/* Puts a copy of the field in place of the one at `index` or, with NULL, removes that. */
void ms_kit_replace_field(MsKit *kit, int index, const MsMetaField *field);
