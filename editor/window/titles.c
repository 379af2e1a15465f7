/* What the window calls its levels: in its title, and in the menu of those that are open. */
#include "core/text.h"
#include "editor/window/parts.h"

enum {
    LONGEST_LABEL = 48 /* characters */
};

static char *marked_title(MsDocument *document)
{
    g_autofree char *title = ms_document_dup_title(document);
    return g_strconcat(ms_document_is_modified(document) ? "• " : "", title, NULL);
}

/* Only the folders, where the title is already the file's name. */
static char *describe_place(MsWindow *self, MsDocument *document)
{
    const char *path = ms_document_get_path(document);
    if (!path)
        return NULL;
    g_autofree char *place = ms_dup_short_path(path, ms_workspace_get_folder(self->workspace));
    const MsLevel *level = ms_document_get_level(document);
    if (level && level->name && *level->name)
        return g_steal_pointer(&place);
    const char *slash = strrchr(place, G_DIR_SEPARATOR);
    return g_strndup(place, slash ? slash + 1 - place : 0);
}

static void show_title(MsWindow *self, const char *title, const char *subtitle)
{
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, subtitle ? subtitle : "");
    gtk_window_set_title(GTK_WINDOW(self), title);
}

void ms_window_update_title(MsWindow *self, MsDocument *document)
{
    if (ms_window_shows_overview(self)) {
        g_autofree char *name =
            g_filename_display_basename(ms_workspace_get_folder(self->workspace));
        show_title(self, name, _("Changes made here are saved at once"));
        return;
    }
    g_autofree char *title = document ? marked_title(document) : g_strdup(_("Matchsmith"));
    g_autofree char *place = document ? describe_place(self, document) : NULL;
    show_title(self, title, place);
}

/* A menu neither shortens its labels nor shows a single underscore. */
static char *menu_label(const char *title)
{
    GString *label = g_string_new(title);
    if (g_utf8_strlen(title, -1) > LONGEST_LABEL) {
        g_string_truncate(label, g_utf8_offset_to_pointer(title, LONGEST_LABEL - 1) - title);
        g_string_append(label, "…");
    }
    g_string_replace(label, "_", "__", 0);
    return g_string_free(label, FALSE);
}

/* Without a folder there is no sidebar, and only this reaches the other levels. */
void ms_window_list_open_levels(MsWindow *self)
{
    const GPtrArray *documents = ms_workspace_get_documents(self->workspace);
    g_menu_remove_all(self->open_levels);
    for (guint i = 0; i < documents->len; i++) {
        g_autofree char *title = marked_title(documents->pdata[i]);
        g_autofree char *label = menu_label(title);
        g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
        g_menu_item_set_action_and_target(item, "win.show", "u", i);
        g_menu_append_item(self->open_levels, item);
    }
}
