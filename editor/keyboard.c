/* Shortcuts and symbols under keyboard layouts without Latin letters.
 *
 * GTK finds Ctrl+S under a Russian layout only if a Latin one is set up beside it, and even then
 * not Shift+Ctrl+S. A key event cannot be rewritten, so each window looks such keys up among its
 * widgets' shortcuts itself, in the order in which GTK would. */
#include "editor/keyboard.h"

#include "core/memory.h"

/* The rows of a US keyboard, by the key codes of X11 and Wayland. */
static const struct {
    guint first_code;
    const char *plain, *shifted;
} us_rows[] = {
    {10, "1234567890-=", "!@#$%^&*()_+"},
    {24, "qwertyuiop[]", "QWERTYUIOP{}"},
    {38, "asdfghjkl;'", "ASDFGHJKL:\""},
    {52, "zxcvbnm,./", "ZXCVBNM<>?"},
};

typedef struct {
    guint key;
    GdkModifierType modifiers;
} Press;

static guint us_key(guint code, bool shifted)
{
    for (int i = 0; i < MS_LENGTH(us_rows); i++) {
        const char *row = shifted ? us_rows[i].shifted : us_rows[i].plain;
        if (code >= us_rows[i].first_code && code - us_rows[i].first_code < strlen(row))
            return gdk_unicode_to_keyval((guchar)row[code - us_rows[i].first_code]);
    }
    return 0;
}

/* A bit for each of the user's layouts that has Latin letters. */
static gulong latin_layouts(GdkDisplay *display)
{
    g_autofree GdkKeymapKey *keys = NULL;
    int count = 0;
    gdk_display_map_keyval(display, GDK_KEY_a, &keys, &count);
    gulong layouts = 0;
    for (int i = 0; i < count; i++)
        if (keys[i].level == 0)
            layouts |= 1UL << keys[i].group;
    return layouts;
}

guint ms_latin_key(GdkEvent *press)
{
    GdkDisplay *display = gdk_event_get_display(press);
    guint code = gdk_key_event_get_keycode(press);
    GdkModifierType shift = gdk_event_get_modifier_state(press) & GDK_SHIFT_MASK;
    guint key = us_key(code, shift);
    gulong layouts = latin_layouts(display);
    if (!key || layouts & 1UL << gdk_key_event_get_layout(press))
        return 0;
    if (layouts)
        gdk_display_translate_key(display, code, shift, g_bit_nth_lsf(layouts, -1), &key, NULL,
                                  NULL, NULL);
    return key == gdk_key_event_get_keyval(press) ? 0 : key;
}

static bool is_key(Press press, guint key, GdkModifierType modifiers)
{
    /* Shift is part of a shortcut with a letter, but only the way to type a sign such as "?". */
    bool is_letter = gdk_keyval_to_lower(key) != gdk_keyval_to_upper(key);
    GdkModifierType ignored = is_letter ? 0 : press.modifiers & GDK_SHIFT_MASK;
    return gdk_keyval_to_lower(press.key) == gdk_keyval_to_lower(key) &&
           (press.modifiers | ignored) == (modifiers | ignored);
}

static bool triggers(Press press, GtkShortcutTrigger *trigger, bool with_mnemonics)
{
    if (GTK_IS_ALTERNATIVE_TRIGGER(trigger)) {
        GtkAlternativeTrigger *either = GTK_ALTERNATIVE_TRIGGER(trigger);
        return triggers(press, gtk_alternative_trigger_get_first(either), with_mnemonics) ||
               triggers(press, gtk_alternative_trigger_get_second(either), with_mnemonics);
    }
    if (GTK_IS_MNEMONIC_TRIGGER(trigger))
        return with_mnemonics &&
               is_key(press, gtk_mnemonic_trigger_get_keyval(GTK_MNEMONIC_TRIGGER(trigger)),
                      GDK_ALT_MASK);
    return GTK_IS_KEYVAL_TRIGGER(trigger) &&
           is_key(press, gtk_keyval_trigger_get_keyval(GTK_KEYVAL_TRIGGER(trigger)),
                  gtk_keyval_trigger_get_modifiers(GTK_KEYVAL_TRIGGER(trigger)));
}

static bool try_shortcuts(Press press, GListModel *shortcuts, GtkWidget *widget, bool window_wide)
{
    for (guint i = 0; i < g_list_model_get_n_items(shortcuts); i++) {
        g_autoptr(GtkShortcut) shortcut = g_list_model_get_item(shortcuts, i);
        if (triggers(press, gtk_shortcut_get_trigger(shortcut), window_wide) &&
            gtk_shortcut_action_activate(gtk_shortcut_get_action(shortcut),
                                         GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                         gtk_shortcut_get_arguments(shortcut)))
            return true;
    }
    return false;
}

/* Tries either the widget's shortcuts that work all over its window, or those that need it to hold
 * the focus. */
static bool try_widget(Press press, GtkWidget *widget, GtkPropagationPhase phase, bool window_wide)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (!GTK_IS_SHORTCUT_CONTROLLER(controller) ||
            gtk_event_controller_get_propagation_phase(controller) != phase)
            continue;
        bool is_local = gtk_shortcut_controller_get_scope(GTK_SHORTCUT_CONTROLLER(controller)) ==
                        GTK_SHORTCUT_SCOPE_LOCAL;
        if (is_local != window_wide &&
            try_shortcuts(press, G_LIST_MODEL(controller), widget, window_wide))
            return true;
    }
    return false;
}

static bool try_tree(Press press, GtkWidget *widget, GtkPropagationPhase phase)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget))
        return false;
    if (try_widget(press, widget, phase, true))
        return true;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        if (try_tree(press, child, phase))
            return true;
    return false;
}

static bool try_focus(Press press, GtkWindow *window)
{
    for (GtkWidget *widget = gtk_window_get_focus(window); widget;
         widget = gtk_widget_get_parent(widget))
        if (try_widget(press, widget, GTK_PHASE_BUBBLE, false))
            return true;
    return false;
}

static gboolean on_key(GtkEventController *controller, guint key G_GNUC_UNUSED,
                       guint code G_GNUC_UNUSED, GdkModifierType modifiers, GtkWidget *window)
{
    Press press = {ms_latin_key(gtk_event_controller_get_current_event(controller)),
                   modifiers & gtk_accelerator_get_default_mod_mask()};
    return press.key &&
           (try_tree(press, window, GTK_PHASE_CAPTURE) || try_focus(press, GTK_WINDOW(window)) ||
            try_tree(press, window, GTK_PHASE_BUBBLE));
}

static void on_windows_changed(GListModel *windows, guint first, guint removed G_GNUC_UNUSED,
                               guint added)
{
    for (guint i = first; i < first + added; i++) {
        g_autoptr(GtkWidget) window = g_list_model_get_item(windows, i);
        GtkEventController *keys = gtk_event_controller_key_new();
        gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
        g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), window);
        gtk_widget_add_controller(window, keys);
    }
}

void ms_extend_shortcuts_to_all_layouts(void)
{
    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                     NULL);
}
