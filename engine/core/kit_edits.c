/* Renames and removes a kit's things, and changes its art and its fields. */
#include "core/kit_edits.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/memory.h"

void ms_loose_thing_init(MsLooseThing *loose, const MsThingInfo *thing)
{
    *loose = (MsLooseThing){.info = *thing};
    for (int i = 0; i < thing->clear_count; i++)
        loose->clears[i] = thing->clears[i];
    for (int i = 0; i < thing->on_break.count; i++)
        loose->on_break[i] = thing->on_break.items[i];
    for (int i = 0; i < thing->on_turn.count; i++)
        loose->on_turn[i] = thing->on_turn.items[i];
}

static int compare_choices(const void *a, const void *b)
{
    return strcmp(((const MsChoice *)a)->name.text, ((const MsChoice *)b)->name.text);
}

static void sort_choices(MsEffect *effects, int count)
{
    for (MsEffect *effect = effects; effect < effects + count; effect++)
        qsort(effect->choices, (size_t)effect->choice_count, sizeof(MsChoice), compare_choices);
}

void ms_kit_put_loose_thing(MsKit *kit, const MsLooseThing *loose)
{
    MsLooseThing tidy = *loose;
    sort_choices(tidy.on_break, tidy.info.on_break.count);
    sort_choices(tidy.on_turn, tidy.info.on_turn.count);
    tidy.info.clears = tidy.clears;
    tidy.info.on_break.items = tidy.on_break;
    tidy.info.on_turn.items = tidy.on_turn;
    ms_kit_put_thing(kit, &tidy.info);
}

MsThingName ms_name_of_text(const char *text)
{
    MsThingName name = {{0}};
    snprintf(name.text, sizeof name.text, "%s", text);
    return name;
}

int ms_kit_find(const MsKit *kit, const char *name)
{
    for (int i = 0; i < kit->thing_count; i++)
        if (strcmp(kit->things[i].name, name) == 0)
            return i;
    return -1;
}

/* A name to look for, what takes its place, and how often it was found. */
typedef struct {
    const char *name;
    MsThingName replacement; /* empty to remove it */
    int found;
} Search;

/* False where nothing is left of the name. */
static bool replace_name(MsThingName *name, Search *search)
{
    if (strcmp(name->text, search->name) == 0) {
        *name = search->replacement;
        search->found++;
    }
    return name->text[0] != '\0';
}

/* Returns how many effects are left. */
static int replace_in_effects(MsEffect *effects, int count, Search *search)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        MsEffect effect = effects[i];
        replace_name(&effect.unless_hit, search);
        effect.choice_count = 0;
        for (int choice = 0; choice < effects[i].choice_count; choice++)
            if (replace_name(&effects[i].choices[choice].name, search))
                effect.choices[effect.choice_count++] = effects[i].choices[choice];
        if (effect.kind != MS_EFFECT_PUT || effect.choice_count > 0)
            effects[kept++] = effect;
    }
    return kept;
}

static void replace_in_thing(MsLooseThing *thing, Search *search)
{
    MsThingInfo *info = &thing->info;
    int kept = 0;
    for (int i = 0; i < info->clear_count; i++)
        if (replace_name(&thing->clears[i], search))
            thing->clears[kept++] = thing->clears[i];
    info->clear_count = kept;
    info->on_break.count = replace_in_effects(thing->on_break, info->on_break.count, search);
    info->on_turn.count = replace_in_effects(thing->on_turn, info->on_turn.count, search);
}

bool ms_thing_mentions(const MsThingInfo *thing, const char *name)
{
    MsLooseThing loose;
    ms_loose_thing_init(&loose, thing);
    Search search = {.name = name};
    replace_in_thing(&loose, &search);
    return search.found > 0;
}

#define SWAP(a, b)                \
    do {                          \
        __typeof__(a) held = (a); \
        (a) = (b);                \
        (b) = held;               \
    } while (0)

/* Each edit builds the changed list in a kit of its own, and swaps lists with that. Freeing it then
 * frees the old list. */
static void replace_everywhere(MsKit *kit, Search search)
{
    MsKit *built = ms_kit_new();
    for (int i = 0; i < kit->thing_count; i++) {
        MsLooseThing thing;
        ms_loose_thing_init(&thing, &kit->things[i]);
        MsThingName name = ms_name_of_text(thing.info.name);
        thing.info.name = name.text;
        replace_in_thing(&thing, &search);
        if (replace_name(&name, &search))
            ms_kit_put_loose_thing(built, &thing);
    }
    for (int i = 0; i < kit->art_count; i++) {
        MsArtFile file = kit->art[i];
        if (replace_name(&file.thing, &search))
            ms_kit_add_art(built, &file);
    }
    SWAP(kit->things, built->things);
    SWAP(kit->thing_count, built->thing_count);
    SWAP(kit->art, built->art);
    SWAP(kit->art_count, built->art_count);
    ms_kit_unref(built);
}

void ms_kit_rename_thing(MsKit *kit, const char *name, const char *new_name)
{
    replace_everywhere(kit, (Search){name, ms_name_of_text(new_name), 0});
}

void ms_kit_remove_thing(MsKit *kit, const char *name)
{
    replace_everywhere(kit, (Search){.name = name});
}

/* A thing's picture in one colour, for each number of hit points from 1. */
typedef struct {
    char *paths[MS_MAX_HIT_POINTS];
} Pictures;

static bool same_path(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool same_pictures(const Pictures *a, const Pictures *b)
{
    for (int i = 0; i < MS_MAX_HIT_POINTS; i++)
        if (!same_path(a->paths[i], b->paths[i]))
            return false;
    return true;
}

static void apply_file(Pictures *pictures, MsThing color, const MsArtFile *file)
{
    if (file->color && file->color != color)
        return;
    for (int i = 0; i < MS_MAX_HIT_POINTS; i++)
        if (file->depth == 0 || file->depth == i + 1)
            pictures->paths[i] = file->path;
}

/* A gap takes the picture for more hit points or, at the end of the list, the last one. */
static void fill_gaps(Pictures *pictures, int length)
{
    for (int i = length - 2; i >= 0; i--)
        if (!pictures->paths[i])
            pictures->paths[i] = pictures->paths[i + 1];
    for (int i = 1; i < MS_MAX_HIT_POINTS; i++)
        if (!pictures->paths[i] || i >= length)
            pictures->paths[i] = pictures->paths[i - 1];
}

static Pictures pictures_after(const MsKit *kit, MsThing color, const MsArtFile *change)
{
    int length = ms_thing_info(kit, ms_thing_find(kit, change->thing.text))->max_depth;
    Pictures pictures = {{0}};
    for (int i = 0; i < kit->art_count; i++)
        if (strcmp(kit->art[i].thing.text, change->thing.text) == 0)
            apply_file(&pictures, color, &kit->art[i]);
    fill_gaps(&pictures, MS_MAX_HIT_POINTS);
    apply_file(&pictures, color, change);
    fill_gaps(&pictures, length > 0 ? length : 1);
    return pictures;
}

/* As briefly as a file can: the last picture of a list also serves for all more hit points. */
static void add_pictures(MsKit *kit, MsThingName thing, MsThing color, const Pictures *pictures)
{
    int length = pictures->paths[0] ? MS_MAX_HIT_POINTS : 0;
    while (length > 1 && same_path(pictures->paths[length - 1], pictures->paths[length - 2]))
        length--;
    for (int i = 0; i < length; i++)
        ms_kit_add_art(kit, &(MsArtFile){thing, color, length > 1 ? i + 1 : 0, pictures->paths[i]});
}

void ms_kit_set_art(MsKit *kit, const MsArtFile *file)
{
    Pictures by_color[MS_COLOR_COUNT];
    bool alike = true;
    for (int i = 0; i < MS_COLOR_COUNT; i++) {
        by_color[i] = pictures_after(kit, MS_THING_RED + i, file);
        alike &= same_pictures(&by_color[0], &by_color[i]);
    }

    MsKit *built = ms_kit_new();
    for (int i = 0; i < kit->art_count; i++)
        if (strcmp(kit->art[i].thing.text, file->thing.text) != 0)
            ms_kit_add_art(built, &kit->art[i]);
    for (int i = 0; i < (alike ? 1 : MS_COLOR_COUNT); i++)
        add_pictures(built, file->thing, alike ? MS_THING_NONE : MS_THING_RED + i, &by_color[i]);
    SWAP(kit->art, built->art);
    SWAP(kit->art_count, built->art_count);
    ms_kit_unref(built);
}

void ms_kit_replace_field(MsKit *kit, int index, const MsMetaField *field)
{
    MsKit *built = ms_kit_new();
    for (int i = 0; i < kit->field_count; i++)
        if (i != index || field)
            ms_kit_add_field(built, i == index ? field : &kit->fields[i]);
    SWAP(kit->fields, built->fields);
    SWAP(kit->field_count, built->field_count);
    ms_kit_unref(built);
}
