/* Remembers the window's size and its panes. It uses a key file, since GSettings would need the
 * editor to be installed. */
#include "editor/installation.h"
#include "editor/window/parts.h"

#define FILE_NAME "window.ini"
#define GROUP "Window"

enum {
    LARGEST = 16000
};

/* 0 where the file has none that makes sense. */
static int read_length(GKeyFile *state, const char *key)
{
    int length = g_key_file_get_integer(state, GROUP, key, NULL);
    return length > 0 && length < LARGEST ? length : 0;
}

static void restore(GKeyFile *state, const char *key, gpointer object, const char *property)
{
    if (read_length(state, key) > 0)
        g_object_set(object, property, read_length(state, key), NULL);
}

void ms_window_restore_geometry(MsWindow *self)
{
    g_autofree char *path = ms_dup_state_path(FILE_NAME);
    g_autoptr(GKeyFile) state = g_key_file_new();
    g_key_file_load_from_file(state, path, G_KEY_FILE_NONE, NULL);
    restore(state, "Width", self, "default-width");
    restore(state, "Height", self, "default-height");
    restore(state, "Sidebar", self->sidebar_pane, "position");
    restore(state, "Playtest", self->playtest_pane, "position");
    self->canvas_end = read_length(state, "Canvas");
    if (g_key_file_get_boolean(state, GROUP, "Maximized", NULL))
        gtk_window_maximize(GTK_WINDOW(self));
}

static int canvas_start(MsWindow *self)
{
    bool has_sidebar = gtk_widget_get_visible(GTK_WIDGET(self->sidebar));
    return has_sidebar ? gtk_paned_get_position(self->sidebar_pane) + 1 : 0;
}

void ms_window_restore_canvas_width(MsWindow *self)
{
    if (self->canvas_end > canvas_start(self))
        gtk_paned_set_position(self->side_pane, self->canvas_end - canvas_start(self));
    self->canvas_end = 0;
}

/* From the window's edge, so that it holds with a sidebar and without. */
static int canvas_end(MsWindow *self)
{
    gboolean dragged = FALSE;
    g_object_get(self->side_pane, "position-set", &dragged, NULL);
    return dragged ? canvas_start(self) + gtk_paned_get_position(self->side_pane)
                   : self->canvas_end;
}

void ms_window_store_geometry(MsWindow *self)
{
    int width = 0, height = 0;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_autoptr(GKeyFile) state = g_key_file_new();
    g_key_file_set_integer(state, GROUP, "Width", width);
    g_key_file_set_integer(state, GROUP, "Height", height);
    g_key_file_set_integer(state, GROUP, "Sidebar", gtk_paned_get_position(self->sidebar_pane));
    g_key_file_set_integer(state, GROUP, "Playtest", gtk_paned_get_position(self->playtest_pane));
    g_key_file_set_integer(state, GROUP, "Canvas", canvas_end(self));
    g_key_file_set_boolean(state, GROUP, "Maximized", gtk_window_is_maximized(GTK_WINDOW(self)));

    /* The drafts have already made the folder. If the size cannot be stored, that is not worth a
     * dialog. */
    g_autofree char *path = ms_dup_state_path(FILE_NAME);
    g_key_file_save_to_file(state, path, NULL);
}
