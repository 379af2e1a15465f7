/* What a new kit and a new thing start as. */
#include "editor/kit/presets.h"

#include <gio/gio.h>

#include "core/kit_edits.h"
#include "core/text.h"
#include "files/kit_file.h"

#define PLAIN_PRESET "blocker"

const MsPlayStyle ms_play_styles[MS_PLAY_STYLE_COUNT] = {
    {N_("Classic"), N_("Lines make specials, which fire when they are matched."), MS_SQUARE_NONE,
     false, false, 1},
    {N_("Tap to Fire"), N_("Specials fire at a tap, bombs reach far, and squares match."),
     MS_SQUARE_PIECE, true, false, 2},
    {N_("Double Bombs"), N_("Bombs go off twice, and squares make homing specials."),
     MS_SQUARE_PIECE, false, true, 1},
};

MsKit *ms_kit_new_in_style(const MsPlayStyle *style)
{
    MsKit *kit = ms_kit_new();
    kit->options.square = style->square;
    kit->options.fire_on_touch = style->fire_on_touch;
    kit->options.bomb_twice = style->bomb_twice;
    kit->options.bomb_radius = style->bomb_radius;
    for (int option = 0; option < MS_OPTION_COUNT; option++)
        if (ms_options_get(&kit->options, option) != ms_options_get(&ms_default_options, option))
            kit->given_options |= 1U << option;
    return kit;
}

static gpointer load_presets(gpointer data G_GNUC_UNUSED)
{
    g_autoptr(GBytes) text =
        g_resources_lookup_data("/org/matchsmith/Editor/kit/presets.kit.json", 0, NULL);
    g_autoptr(MsKitFile) file = ms_kit_file_parse(text, "presets.kit.json");
    const MsKit *english = file->kit;
    MsKit *presets = ms_kit_new();
    for (int i = 0; i < english->thing_count; i++) {
        MsThingInfo thing = english->things[i];
        thing.title = _(thing.title);
        thing.help = thing.help ? _(thing.help) : NULL;
        ms_kit_put_thing(presets, &thing);
    }
    return presets;
}

const MsKit *ms_presets(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, load_presets, NULL);
}

GArray *ms_presets_list(void)
{
    const MsKit *presets = ms_presets();
    GArray *list = g_array_new(FALSE, FALSE, sizeof(MsThing));
    for (int i = 0; i < presets->thing_count; i++) {
        MsThing thing = ms_kit_thing(presets, i);
        bool plain = g_str_equal(presets->things[i].name, PLAIN_PRESET);
        if (presets->things[i].help)
            g_array_insert_val(list, plain ? 0 : list->len, thing);
    }
    return list;
}

/* A buried thing needs a floor over it, although its traits name none. */
static bool needs(const MsThingInfo *preset, const MsThingInfo *helper)
{
    return !helper->help && (ms_thing_mentions(preset, helper->name) ||
                             (preset->layer == MS_LAYER_BURIED && helper->layer == MS_LAYER_FLOOR));
}

/* A second "key" is "key-2", with the title "Key 2". */
static MsThingName give_free_name(MsKit *added, const MsKit *kit, const MsThingInfo *original)
{
    MsThingName name = ms_name_of_text(original->name);
    int number = 1;
    while (ms_kit_find(kit, name.text) >= 0)
        g_snprintf(name.text, sizeof name.text, "%s-%d", original->name, ++number);
    if (number == 1)
        return name;
    ms_kit_rename_thing(added, original->name, name.text);
    MsThingInfo thing = added->things[ms_kit_find(added, name.text)];
    g_autofree char *title = g_strdup_printf("%s %d", thing.title, number);
    thing.title = title;
    ms_kit_put_thing(added, &thing);
    return name;
}

MsThingName ms_preset_add(MsKit *kit, MsThing preset)
{
    const MsKit *presets = ms_presets();
    const MsThingInfo *chosen = ms_thing_info(presets, preset);
    g_autoptr(MsKit) added = ms_kit_new();

    /* The help would be wrong as soon as a trait is changed. */
    MsThingInfo without_help = *chosen;
    without_help.help = NULL;
    ms_kit_put_thing(added, &without_help);
    for (int i = 0; i < presets->thing_count; i++) {
        if (!needs(chosen, &presets->things[i]))
            continue;
        ms_kit_put_thing(added, &presets->things[i]);
        give_free_name(added, kit, &presets->things[i]);
    }
    MsThingName name = give_free_name(added, kit, chosen);
    for (int i = 0; i < added->thing_count; i++)
        ms_kit_put_thing(kit, &added->things[i]);
    return name;
}

bool ms_preset_gave_title(const MsThingInfo *thing)
{
    const MsKit *presets = ms_presets();
    for (int i = 0; i < presets->thing_count; i++) {
        const MsThingInfo *preset = &presets->things[i];
        if (!g_str_has_prefix(thing->name, preset->name))
            continue;
        g_autofree char *number = g_strdup(thing->name + strlen(preset->name));
        g_autofree char *title = g_strconcat(preset->title, g_strdelimit(number, "-", ' '), NULL);
        if (g_strcmp0(title, thing->title) == 0)
            return true;
    }
    return false;
}
