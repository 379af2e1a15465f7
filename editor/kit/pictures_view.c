/* The chosen thing's pictures: a button for all of them, and one for each colour and hit point. */
#include "core/text.h"
#include "editor/figures/thing_icon.h"
#include "editor/kit/views.h"
#include "editor/widgets.h"

enum {
    MAIN_SIZE = 56,
    SLOT_SIZE = 30,
    COLUMNS = 8
};

MsTile ms_kit_sample_tile(const MsKit *kit, MsThing thing, MsThing color)
{
    MsTile tile = ms_tile_whole(kit, thing, color ? color : MS_THING_RED);
    if (color && ms_thing_has(kit, thing, MS_TRAIT_SPECIAL))
        tile.colors = ms_color_bit(color);
    return tile;
}

void ms_kit_mark_picture(GtkWidget *widget, MsArtFile slot)
{
    g_object_set_data_full(G_OBJECT(widget), "picture", g_memdup2(&slot, sizeof slot), g_free);
}

const MsArtFile *ms_kit_find_picture(GtkWidget *widget)
{
    for (; widget; widget = gtk_widget_get_parent(widget))
        if (g_object_get_data(G_OBJECT(widget), "picture"))
            return g_object_get_data(G_OBJECT(widget), "picture");
    return NULL;
}

static const MsThingInfo *chosen_thing(MsKitForm *form)
{
    return ms_thing_info(ms_kit_form_get_kit(form), ms_kit_form_get_thing(form));
}

static bool has_colors(const MsThingInfo *thing)
{
    return ms_thing_has_one_color(thing) ||
           (thing->traits & MS_TRAIT_SPECIAL && thing->layer == MS_LAYER_SPECIALS);
}

/* The slots that follow the main one: each colour, and then for any colour and for each in turn,
 * its hit points. Colours with more hit points than fit in a row would be a wall of buttons, and
 * are left to the kit's file. */
static int count_colors(const MsThingInfo *thing)
{
    return has_colors(thing) ? MS_COLOR_COUNT : 0;
}

static int count_depths(const MsThingInfo *thing)
{
    return thing->max_depth > 1 ? thing->max_depth : 0;
}

static int count_slots(const MsKitControl *list)
{
    const MsThingInfo *thing = chosen_thing(list->form);
    int colors = count_colors(thing), depths = count_depths(thing);
    return colors + depths + (depths <= COLUMNS ? colors * depths : 0);
}

/* The main button's index is -1. */
static MsArtFile slot_at(const MsThingInfo *thing, int index)
{
    MsArtFile slot = {.thing = ms_name_of_text(thing->name)};
    int colors = count_colors(thing), depths = count_depths(thing);
    if (index >= colors && depths > 0) {
        int row = (index - colors) / depths;
        slot.color = row > 0 ? MS_THING_RED + row - 1 : MS_THING_NONE;
        slot.depth = (index - colors) % depths + 1;
    } else if (index >= 0) {
        slot.color = MS_THING_RED + index;
    }
    return slot;
}

static char *name_slot(MsArtFile slot)
{
    const char *color = slot.color ? ms_thing_title(NULL, slot.color) : NULL;
    if (slot.depth == 0)
        return color ? g_strdup_printf(_("Picture for %s"), color)
                     : g_strdup(_("Choose a Picture"));
    if (!color)
        return g_strdup_printf(
            PLURAL("Picture for %d hit point", "Picture for %d hit points", slot.depth),
            slot.depth);
    return g_strdup_printf(
        PLURAL("Picture for %s with %d hit point", "Picture for %s with %d hit points", slot.depth),
        color, slot.depth);
}

static void show_slot(MsKitControl *control)
{
    const MsKit *kit = ms_kit_form_get_kit(control->form);
    MsThing thing = ms_kit_form_get_thing(control->form);
    if (!thing || control->knob.item >= count_slots(control))
        return;
    MsArtFile slot = slot_at(chosen_thing(control->form), control->knob.item);
    MsTile tile = ms_kit_sample_tile(kit, thing, slot.color);
    tile.depth = slot.depth > 0 ? (uint8_t)slot.depth : tile.depth;
    ms_thing_icon_set(g_object_get_data(G_OBJECT(control->widget), "icon"), kit, tile);
    ms_kit_mark_picture(control->widget, slot);

    g_autofree char *name = name_slot(slot);
    gtk_widget_set_tooltip_text(control->widget, name);
    ms_set_accessible_name(control->widget, name);
}

static void take_picture(const char *path, const MsKitControl *control)
{
    if (ms_kit_form_get_thing(control->form))
        ms_kit_form_set_picture(control->form, *ms_kit_find_picture(control->widget), path);
}

static void choose_picture(MsKitControl *control)
{
    ms_kit_choose_file(control, _("Choose a PNG Picture"), _("Pictures"), "png", take_picture);
}

static GtkWidget *make_button(MsKitForm *form, int index, GtkWidget *icon, GtkWidget *content)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE,
                                     "valign", GTK_ALIGN_START, NULL);
    g_object_set_data(G_OBJECT(button), "icon", icon);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(choose_picture),
                             ms_kit_bind(form, button, (MsKnob){.item = index}, show_slot));
    return button;
}

GtkWidget *ms_kit_main_picture_new(MsKitForm *form)
{
    GtkWidget *icon = ms_thing_icon_new(NULL, ms_tile(MS_THING_DEALT), MAIN_SIZE);
    return make_button(form, -1, icon, MS_COLUMN(icon, gtk_label_new(_("Picture…"))));
}

static GtkWidget *make_slot(const MsKitControl *list, int index)
{
    GtkWidget *icon = ms_thing_icon_new(NULL, ms_tile(MS_THING_DEALT), SLOT_SIZE);
    return make_button(list->form, index, icon, icon);
}

static void show_removal(MsKitControl *control)
{
    const MsKit *kit = ms_kit_form_get_kit(control->form);
    bool has_art = false;
    for (int i = 0; i < kit->art_count; i++)
        has_art |= g_str_equal(kit->art[i].thing.text, chosen_thing(control->form)->name);
    gtk_widget_set_visible(control->widget, has_art);
}

static void remove_pictures(const MsKitControl *control)
{
    ms_kit_form_set_picture(control->form, slot_at(chosen_thing(control->form), -1), NULL);
}

static void show_hint(MsKitControl *control)
{
    ms_label_print(GTK_LABEL(control->widget), "%s",
                   count_slots(control) > 0
                       ? _("A PNG that you drop on this page is for the whole thing. For just one "
                           "case below, drop it there or click.")
                       : _("Drop a PNG on this page, or click the picture at the top."));
}

GtkWidget *ms_kit_pictures_view_new(MsKitForm *form)
{
    static const MsKitList slots = {count_slots, make_slot};
    GtkWidget *remove = ms_kit_icon_button("user-trash-symbolic", _("Remove the Pictures"));
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(remove_pictures),
                             ms_kit_bind(form, remove, (MsKnob){0}, show_removal));
    GtkWidget *hint = ms_kit_paragraph("", "dim-label");
    ms_kit_bind(form, hint, (MsKnob){0}, show_hint);
    return MS_COLUMN(MS_ROW(ms_kit_heading(_("Pictures")), remove), hint,
                     ms_kit_list(form, (MsKnob){0}, &slots, ms_kit_gallery(COLUMNS)));
}
