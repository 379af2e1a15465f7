/* Building, copying and freeing a kit. */
#include "core/kit.h"

#include <stdlib.h>
#include <string.h>

#include "core/calibration.h"
#include "core/memory.h"

const MsLayer ms_obstacle_layers[MS_OBSTACLE_LAYER_COUNT] = {MS_LAYER_LOCKS, MS_LAYER_CELLS,
                                                             MS_LAYER_FLOOR, MS_LAYER_BURIED};

MsThing ms_kit_thing(const MsKit *kit, int index)
{
    int range = 0;
    while (ms_obstacle_layers[range] != kit->things[index].layer)
        range++;
    return MS_THING_KIT_FIRST + range * MS_MAX_KIT_THINGS + index;
}

MsLayer ms_kit_layer_of(MsThing thing)
{
    return ms_obstacle_layers[(thing - MS_THING_KIT_FIRST) / MS_MAX_KIT_THINGS];
}

MsKit *ms_kit_new(void)
{
    MsKit *kit = ms_allocate(sizeof *kit);
    atomic_init(&kit->references, 1);
    kit->options = ms_default_options;
    kit->bot = MS_BOT_CASUAL;
    return kit;
}

MsKit *ms_kit_copy(const MsKit *kit)
{
    MsKit *copy = ms_kit_new();
    copy->schema = ms_copy_text(kit->schema);
    copy->name = ms_copy_text(kit->name);
    copy->folder = ms_copy_text(kit->folder);
    copy->options = kit->options;
    copy->given_options = kit->given_options;
    copy->bot = kit->bot;
    ms_kit_set_calibration(copy, kit->calibration);
    for (int i = 0; i < kit->thing_count; i++)
        ms_kit_put_thing(copy, &kit->things[i]);
    for (int i = 0; i < kit->art_count; i++)
        ms_kit_add_art(copy, &kit->art[i]);
    for (int i = 0; i < kit->field_count; i++)
        ms_kit_add_field(copy, &kit->fields[i]);
    return copy;
}

MsKit *ms_kit_ref(const MsKit *kit)
{
    /* The cast is safe because only the count of references changes, not the kit's content. */
    MsKit *shared = (MsKit *)kit;
    if (shared)
        atomic_fetch_add(&shared->references, 1);
    return shared;
}

static void free_thing(const MsThingInfo *thing)
{
    const void *owned[] = {thing->name,   thing->title,          thing->help,
                           thing->clears, thing->on_break.items, thing->on_turn.items};
    for (int i = 0; i < MS_LENGTH(owned); i++)
        free((void *)owned[i]);
}

static void free_field(const MsMetaField *field)
{
    for (int i = 0; i < field->choice_count; i++)
        free(field->choices[i]);
    free(field->choices);
    free(field->key);
}

void ms_kit_unref(MsKit *kit)
{
    if (!kit || atomic_fetch_sub(&kit->references, 1) > 1)
        return;
    for (int i = 0; i < kit->thing_count; i++)
        free_thing(&kit->things[i]);
    for (int i = 0; i < kit->art_count; i++)
        free(kit->art[i].path);
    for (int i = 0; i < kit->field_count; i++)
        free_field(&kit->fields[i]);
    void *owned[] = {kit->things, kit->art,    kit->fields,     kit->schema,
                     kit->name,   kit->folder, kit->calibration};
    for (int i = 0; i < MS_LENGTH(owned); i++)
        free(owned[i]);
    free(kit);
}

MsThingInfo ms_kit_default_thing(const char *name, MsLayer layer)
{
    MsThingInfo thing = {.name = name, .max_depth = 1, .layer = layer};
    if (layer == MS_LAYER_FLOOR) {
        thing.hit_by = MS_CAUSE_MATCH | MS_CAUSE_BLAST;
        thing.traits = MS_TRAITS_CAN;
    } else {
        thing.hit_by = layer == MS_LAYER_BURIED ? MS_CAUSE_BARE : MS_CAUSE_BESIDE | MS_CAUSE_BLAST;
    }
    return thing;
}

/* Where a level may name the thing follows from its other traits. */
static unsigned complete_traits(const MsThingInfo *thing)
{
    unsigned traits = thing->traits & ~(MS_TRAIT_GOAL_ALL | MS_TRAIT_DROPS);
    bool can_enter = thing->layer == MS_LAYER_CELLS || thing->layer == MS_LAYER_LOCKS;
    if (!(traits & MS_TRAIT_ENDLESS))
        traits |= MS_TRAIT_GOAL_ALL;
    if (can_enter && traits & MS_TRAIT_FALLS)
        traits |= MS_TRAIT_DROPS;
    return traits | MS_TRAIT_OBSTACLE | MS_TRAIT_PAINTED | MS_TRAIT_GOAL;
}

static void *copy_items(const void *items, int count, size_t item_size)
{
    size_t size = (size_t)count * item_size;
    return count > 0 ? memcpy(ms_allocate(size), items, size) : NULL;
}

static MsThingInfo copy_thing(const MsThingInfo *thing)
{
    MsThingInfo copy = *thing;
    copy.name = ms_copy_text(thing->name);
    copy.title = ms_copy_text(thing->title);
    copy.help = ms_copy_text(thing->help);
    copy.symbol = 0;
    copy.modes = 1 << MS_MODE_SWAP;
    copy.traits = complete_traits(thing);
    copy.clears = copy_items(thing->clears, thing->clear_count, sizeof *thing->clears);
    copy.on_break.items =
        copy_items(thing->on_break.items, thing->on_break.count, sizeof(MsEffect));
    copy.on_turn.items = copy_items(thing->on_turn.items, thing->on_turn.count, sizeof(MsEffect));
    return copy;
}

void ms_kit_put_thing(MsKit *kit, const MsThingInfo *thing)
{
    MsThingInfo copy = copy_thing(thing);
    int index = kit->thing_count;
    while (index > 0 && strcmp(kit->things[index - 1].name, copy.name) >= 0)
        index--;
    if (index < kit->thing_count && strcmp(kit->things[index].name, copy.name) == 0) {
        free_thing(&kit->things[index]);
    } else {
        kit->things = ms_grow(kit->things, kit->thing_count, sizeof copy);
        memmove(&kit->things[index + 1], &kit->things[index],
                (size_t)(kit->thing_count++ - index) * sizeof copy);
    }
    kit->things[index] = copy;
}

void ms_kit_add_art(MsKit *kit, const MsArtFile *file)
{
    MsArtFile copy = *file;
    copy.path = ms_copy_text(file->path);
    kit->art = ms_grow(kit->art, kit->art_count, sizeof copy);
    kit->art[kit->art_count++] = copy;
}

void ms_kit_add_field(MsKit *kit, const MsMetaField *field)
{
    MsMetaField copy = *field;
    copy.key = ms_copy_text(field->key);
    copy.choices = copy_items(field->choices, field->choice_count, sizeof *field->choices);
    for (int i = 0; i < field->choice_count; i++)
        copy.choices[i] = ms_copy_text(field->choices[i]);
    kit->fields = ms_grow(kit->fields, kit->field_count, sizeof copy);
    kit->fields[kit->field_count++] = copy;
}

void ms_kit_set_calibration(MsKit *kit, const MsCalibration *calibration)
{
    MsCalibration *copy = copy_items(calibration, calibration != NULL, sizeof *calibration);
    free(kit->calibration);
    kit->calibration = copy;
}
