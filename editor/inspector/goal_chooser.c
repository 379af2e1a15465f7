/* The Add Goal button and its offers. */
#include "editor/inspector/goal_chooser.h"

#include "core/text.h"
#include "editor/inspector/binding.h"
#include "editor/inspector/layout.h"
#include "editor/widgets.h"

enum {
    ICON_SIZE = 28,
    TITLE_WIDTH = 11, /* characters, for a kit's thing */
    OFFERS_A_LINE = 4,
    MOST_WITHOUT_SEARCH = 32,
    TALLEST = 400,
};

static void show_offer(const MsBinding *binding, const MsLevel *level)
{
    gtk_widget_set_sensitive(binding->widget, !ms_setting_get(binding->setting, level));
}

static void take_offer(const MsBinding *binding)
{
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_ancestor(binding->widget, GTK_TYPE_POPOVER)));
    ms_form_set(binding->form, binding->setting, true);
}

static GtkWidget *make_offer(MsForm *form, MsThing thing)
{
    const MsKit *kit = ms_form_get_kit(form);
    const char *title = ms_thing_title(kit, thing);
    GtkWidget *content = ms_layout_captioned(title, ms_layout_thing(form, thing, ICON_SIZE));
    if (!ms_thing_is_built_in(thing))
        gtk_label_set_max_width_chars(GTK_LABEL(gtk_widget_get_last_child(content)), TITLE_WIDTH);
    GtkWidget *offer =
        g_object_new(GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, "tooltip-text",
                     ms_thing_is_built_in(thing) ? NULL : title, NULL);
    g_autofree char *name = g_strdup_printf(_("Add %s goal"), title);
    ms_set_accessible_name(offer, name);
    g_signal_connect_swapped(offer, "clicked", G_CALLBACK(take_offer),
                             ms_bind(form, (MsSetting){MS_SETTING_GOAL, thing}, offer, show_offer));
    return offer;
}

static bool is_sought(const MsKit *kit, MsThing thing, const char *sought)
{
    g_autofree char *title = g_utf8_casefold(ms_thing_title(kit, thing), -1);
    g_autofree char *part = g_strstrip(g_utf8_casefold(sought, -1));
    return strstr(title, part) || strstr(ms_thing_info(kit, thing)->name, part);
}

/* The kit's things come first, as they are what its levels are about. Returns how many it shows. */
static int show_offers(GtkScrolledWindow *scroller, MsForm *form, const char *sought)
{
    const MsLevel *level = ms_form_get_level(form);
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
    int count = 0;
    for (int built_in = false; built_in <= true; built_in++)
        MS_FOR_EACH_THING (thing, level->kit) {
            if (ms_thing_is_built_in(thing) != built_in || !is_sought(level->kit, thing, sought) ||
                !ms_setting_applies((MsSetting){MS_SETTING_GOAL, thing}, level))
                continue;
            gtk_grid_attach(grid, make_offer(form, thing), count % OFFERS_A_LINE,
                            count / OFFERS_A_LINE, 1, 1);
            count++;
        }
    gtk_scrolled_window_set_child(
        scroller, g_object_new(GTK_TYPE_VIEWPORT, "child", grid, "scroll-to-focus", TRUE, NULL));
    return count;
}

/* The popover keeps its size, so that the entry stays where it is. */
static void search(GtkWidget *entry, MsForm *form)
{
    GtkWidget *scroller = gtk_widget_get_next_sibling(entry);
    gtk_widget_set_size_request(scroller, gtk_widget_get_width(scroller), TALLEST);
    if (ms_form_get_level(form))
        show_offers(GTK_SCROLLED_WINDOW(scroller), form,
                    gtk_editable_get_text(GTK_EDITABLE(entry)));
}

/* The offers are made anew for each opening, as they depend on the mode and the kit. */
static void offer_goals(GtkMenuButton *button, gpointer form)
{
    GtkPopover *popover = gtk_menu_button_get_popover(button);
    GtkScrolledWindow *scroller = g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height",
        TRUE, "propagate-natural-width", TRUE, "max-content-height", TALLEST, NULL);
    GtkWidget *entry = gtk_search_entry_new();
    ms_set_accessible_name(entry, _("Find a goal"));
    g_signal_connect_object(entry, "changed", G_CALLBACK(search), form, 0);
    g_signal_connect_swapped(entry, "stop-search", G_CALLBACK(gtk_popover_popdown), popover);
    gtk_widget_set_visible(entry, show_offers(scroller, form, "") > MOST_WITHOUT_SEARCH);
    gtk_popover_set_child(popover, MS_COLUMN(entry, GTK_WIDGET(scroller)));
}

static void withdraw_offers(GtkMenuButton *button)
{
    gtk_menu_button_popdown(button);
    gtk_popover_set_child(gtk_menu_button_get_popover(button), NULL);
}

GtkWidget *ms_goal_chooser_new(MsForm *form)
{
    GtkMenuButton *add =
        g_object_new(GTK_TYPE_MENU_BUTTON, "child", gtk_label_new(_("Add Goal")), "popover",
                     gtk_popover_new(), "direction", GTK_ARROW_UP, NULL);
    ms_set_accessible_name(add, _("Add Goal"));
    gtk_menu_button_set_create_popup_func(add, offer_goals, g_object_ref(form), g_object_unref);
    g_signal_connect_object(form, "kit-changed", G_CALLBACK(withdraw_offers), add,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(add);
}
