/* Remembers the window's size and its panes. It uses a key file, since GSettings would need the
 * editor to be installed. */
#include "editor/window/parts.h"

#define GROUP "Window"

enum {
    LARGEST = 16000
};

typedef struct {
    const char *key;
    gpointer object;
    const char *property;
} Measure;

typedef struct {
    Measure items[5];
} Measures;

static Measures measures_of(MsWindow *self)
{
    return (Measures){{
        {"Width", self, "default-width"},
        {"Height", self, "default-height"},
        {"Sidebar", self->sidebar_pane, "position"},
        {"Inspector", self->side_pane, "position"},
        {"Playtest", self->playtest_pane, "position"},
    }};
}

static char *state_path(void)
{
    return g_build_filename(g_get_user_state_dir(), "matchsmith", "window.ini", NULL);
}

void ms_window_restore_geometry(MsWindow *self)
{
    g_autofree char *path = state_path();
    g_autoptr(GKeyFile) state = g_key_file_new();
    g_key_file_load_from_file(state, path, G_KEY_FILE_NONE, NULL);

    Measures measures = measures_of(self);
    for (int i = 0; i < MS_LENGTH(measures.items); i++) {
        const Measure *measure = &measures.items[i];
        int value = g_key_file_get_integer(state, GROUP, measure->key, NULL);
        if (value > 0 && value < LARGEST)
            g_object_set(measure->object, measure->property, value, NULL);
    }
    if (g_key_file_get_boolean(state, GROUP, "Maximized", NULL))
        gtk_window_maximize(GTK_WINDOW(self));
}

void ms_window_store_geometry(MsWindow *self)
{
    g_autoptr(GKeyFile) state = g_key_file_new();
    Measures measures = measures_of(self);
    for (int i = 0; i < MS_LENGTH(measures.items); i++) {
        int value = 0;
        g_object_get(measures.items[i].object, measures.items[i].property, &value, NULL);
        g_key_file_set_integer(state, GROUP, measures.items[i].key, value);
    }
    g_key_file_set_boolean(state, GROUP, "Maximized", gtk_window_is_maximized(GTK_WINDOW(self)));

    /* The drafts have made the folder. A size that is forgotten is not worth a dialog. */
    g_autofree char *path = state_path();
    g_key_file_save_to_file(state, path, NULL);
}
