/* The window's named actions. */
#include "core/text.h"
#include "editor/action.h"
#include "editor/shaping/shaping.h"
#include "editor/window/parts.h"

static MsDocument *current(MsWindow *self)
{
    return ms_workspace_get_current(self->workspace);
}

MS_ACTION(new_level)
{
    ms_window_ask_for_mode(data);
}

MS_ACTION(open_level)
{
    ms_window_choose_and_open(data, GTK_FILE_CHOOSER_ACTION_OPEN);
}

MS_ACTION(open_folder)
{
    ms_window_choose_and_open(data, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER);
}

MS_ACTION(open_path)
{
    g_autoptr(GFile) file = g_file_new_for_path(g_variant_get_bytestring(parameter));
    ms_window_open(data, file);
}

MS_ACTION(show)
{
    MsWindow *self = data;
    const GPtrArray *documents = ms_workspace_get_documents(self->workspace);
    guint index = g_variant_get_uint32(parameter);
    if (index < documents->len)
        ms_workspace_show_document(self->workspace, documents->pdata[index]);
}

MS_ACTION(save)
{
    (ms_window_shows_overview(data) ? ms_window_save_all : ms_window_save)(data);
}

MS_ACTION(save_as)
{
    ms_window_save_as(data);
}

MS_ACTION(save_all)
{
    ms_window_save_all(data);
}

MS_ACTION(export_page)
{
    ms_window_export(data, true);
}

MS_ACTION(export_folder)
{
    ms_window_export(data, false);
}

MS_ACTION(cancel_export)
{
    g_cancellable_cancel(MS_WINDOW(data)->exporting);
}

MS_ACTION(launch)
{
    ms_window_launch(data, g_variant_get_bytestring(parameter));
}

MS_ACTION(open_records)
{
    ms_window_choose_records(data);
}

MS_ACTION(close_records)
{
    ms_people_close_all(MS_WINDOW(data)->people);
    ms_window_update_actions(data);
}

MS_ACTION(close_level)
{
    ms_window_close_level(data);
}

MS_ACTION(quit)
{
    gtk_window_close(data);
}

/* Undoing or redoing an edit of the kit may change nothing on the screen, so a toast reports it. */
static void take_step(MsWindow *self, void (*step)(MsDocument *), const char *news_of_kit)
{
    MsKitDocument *kit = ms_document_get_kit(current(self));
    g_autoptr(MsKit) before = kit ? ms_kit_ref(ms_kit_document_get_kit(kit)) : NULL;
    step(current(self));
    bool kit_stepped =
        kit && kit == ms_document_get_kit(current(self)) && ms_kit_document_get_kit(kit) != before;
    if (kit_stepped && !gtk_widget_get_visible(GTK_WIDGET(self->kit_page)))
        ms_window_notify(self, news_of_kit);
}

MS_ACTION(undo_pack_edit)
{
    ms_pack_history_step(MS_WINDOW(data)->pack_history, MS_PACK_UNDO);
}

MS_ACTION(stop_pack_edit)
{
    ms_pack_history_cancel(MS_WINDOW(data)->pack_history);
}

/* Undo and Redo are about what is on show: the pack, or the level. */
MS_ACTION(undo)
{
    if (ms_window_shows_overview(data))
        undo_pack_edit(action, parameter, data);
    else
        take_step(data, ms_document_undo, _("A change to the kit was undone"));
}

MS_ACTION(redo)
{
    if (ms_window_shows_overview(data))
        ms_pack_history_step(MS_WINDOW(data)->pack_history, MS_PACK_REDO);
    else
        take_step(data, ms_document_redo, _("A change to the kit was redone"));
}

/* Whoever mistypes in the Overview and presses Ctrl+Z wants the typing back, not a hundred files.
 */
static void step_by_key(MsWindow *self, const char *in_text, const char *in_window)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (ms_window_shows_overview(self) && GTK_IS_TEXT(focus))
        gtk_widget_activate_action(focus, in_text, NULL);
    else
        gtk_widget_activate_action(GTK_WIDGET(self), in_window, NULL);
}

MS_ACTION(undo_by_key)
{
    step_by_key(data, "text.undo", "win.undo");
}

MS_ACTION(redo_by_key)
{
    step_by_key(data, "text.redo", "win.redo");
}

MS_ACTION(tune)
{
    ms_shape_to_rate(data, MS_WINDOW(data)->pack);
}

MS_ACTION(fill_in)
{
    ms_shape_rest_of_board(data, MS_WINDOW(data)->pack);
}

MS_ACTION(export_table)
{
    ms_window_export_table(data);
}

MS_ACTION(focus_board)
{
    ms_window_focus_board(data);
}

MS_ACTION(focus_playtest)
{
    ms_window_leave_overview(data);
    gtk_widget_grab_focus(GTK_WIDGET(MS_WINDOW(data)->playtest));
}

MS_ACTION(step_level)
{
    ms_sidebar_step(MS_WINDOW(data)->sidebar, g_variant_get_int32(parameter));
}

MS_ACTION(search)
{
    MsWindow *self = data;
    if (ms_window_shows_overview(self)) {
        ms_overview_focus_search(self->overview);
        return;
    }
    g_object_set(self->playtest, "expanded", FALSE, NULL);
    gtk_toggle_button_set_active(self->sidebar_button, TRUE);
    ms_sidebar_focus_search(self->sidebar);
}

MS_ACTION(reload)
{
    ms_document_reload(current(data));
    focus_board(action, parameter, data);
}

MS_ACTION(keep_edits)
{
    ms_document_keep_edits(current(data));
    focus_board(action, parameter, data);
}

MS_ACTION(notify)
{
    ms_window_notify(data, g_variant_get_string(parameter, NULL));
}

MS_ACTION(about)
{
    ms_window_show_about(data);
}

static void add_toggle(MsWindow *self, const char *name, GtkToggleButton *button)
{
    g_autoptr(GPropertyAction) action = g_property_action_new(name, button, "active");
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

void ms_window_add_actions(MsWindow *self)
{
    static const GActionEntry entries[] = {
        {.name = "new", .activate = new_level},
        {.name = "open", .activate = open_level},
        {.name = "open-folder", .activate = open_folder},
        {.name = "open-path", .activate = open_path, .parameter_type = "ay"},
        {.name = "show", .activate = show, .parameter_type = "u", .state = "uint32 0"},
        {.name = "save", .activate = save},
        {.name = "save-as", .activate = save_as},
        {.name = "save-all", .activate = save_all},
        {.name = "export-page", .activate = export_page},
        {.name = "export-folder", .activate = export_folder},
        {.name = "cancel-export", .activate = cancel_export},
        {.name = "launch", .activate = launch, .parameter_type = "ay"},
        {.name = "open-records", .activate = open_records},
        {.name = "close-records", .activate = close_records},
        {.name = "close-level", .activate = close_level},
        {.name = "quit", .activate = quit},
        {.name = "undo", .activate = undo},
        {.name = "redo", .activate = redo},
        {.name = "undo-by-key", .activate = undo_by_key},
        {.name = "redo-by-key", .activate = redo_by_key},
        {.name = "undo-pack-edit", .activate = undo_pack_edit},
        {.name = "stop-pack-edit", .activate = stop_pack_edit},
        {.name = "tune", .activate = tune},
        {.name = "fill-in", .activate = fill_in},
        {.name = "export-table", .activate = export_table},
        {.name = "focus-board", .activate = focus_board},
        {.name = "focus-playtest", .activate = focus_playtest},
        {.name = "step-level", .activate = step_level, .parameter_type = "i"},
        {.name = "search", .activate = search},
        {.name = "reload", .activate = reload},
        {.name = "keep-edits", .activate = keep_edits},
        {.name = "notify", .activate = notify, .parameter_type = "s"},
        {.name = "about", .activate = about},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, MS_LENGTH(entries), self);
    add_toggle(self, "sidebar", self->sidebar_button);
    add_toggle(self, "overview", self->overview_button);
    add_toggle(self, "kit", self->kit_button);
    add_toggle(self, "explain", self->explain_button);
}

static GSimpleAction *find(MsWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static void update_undoing(MsWindow *self, MsDocument *document)
{
    bool is_pack = ms_window_shows_overview(self);
    bool pack_can_undo = ms_pack_history_can_step(self->pack_history, MS_PACK_UNDO);
    bool can_undo = is_pack ? pack_can_undo : document && ms_document_can_undo(document);
    bool can_redo = is_pack ? ms_pack_history_can_step(self->pack_history, MS_PACK_REDO)
                            : document && ms_document_can_redo(document);
    g_simple_action_set_enabled(find(self, "undo-pack-edit"), pack_can_undo);
    g_simple_action_set_enabled(find(self, "undo"), can_undo);
    g_simple_action_set_enabled(find(self, "undo-by-key"), can_undo);
    g_simple_action_set_enabled(find(self, "redo"), can_redo);
    g_simple_action_set_enabled(find(self, "redo-by-key"), can_redo);
}

void ms_window_update_actions(MsWindow *self)
{
    MsDocument *document = current(self);
    const GPtrArray *documents = ms_workspace_get_documents(self->workspace);
    bool any_modified = false;
    guint shown = documents->len;
    for (guint i = 0; i < documents->len; i++) {
        any_modified |= ms_document_is_modified(documents->pdata[i]);
        shown = documents->pdata[i] == document ? i : shown;
    }
    g_simple_action_set_state(find(self, "show"), g_variant_new_uint32(shown));

    bool has_level = document && ms_document_get_level(document);
    bool is_pack = ms_window_shows_overview(self), shows_level = has_level && !is_pack;
    bool conflict =
        document && (ms_document_has_conflict(document) || ms_document_has_kit_conflict(document));
    gtk_widget_set_visible(GTK_WIDGET(self->kit_button), shows_level);
    gtk_widget_set_visible(GTK_WIDGET(self->explain_button), shows_level);
    g_simple_action_set_enabled(find(self, "save"), is_pack ? any_modified : has_level);
    g_simple_action_set_enabled(find(self, "save-as"), shows_level);
    g_simple_action_set_enabled(find(self, "save-all"), any_modified);
    g_simple_action_set_enabled(find(self, "close-level"), document && !is_pack);
    bool can_export = !self->exporting && (has_level || ms_workspace_get_folder(self->workspace));
    g_simple_action_set_enabled(find(self, "export-page"), can_export);
    g_simple_action_set_enabled(find(self, "export-folder"), can_export);
    g_simple_action_set_enabled(find(self, "close-records"), ms_people_has_records(self->people));
    update_undoing(self, document);
    g_simple_action_set_enabled(find(self, "tune"), shows_level);
    g_simple_action_set_enabled(find(self, "fill-in"), shows_level);
    g_simple_action_set_enabled(find(self, "export-table"), is_pack);
    g_simple_action_set_enabled(find(self, "focus-board"), has_level);
    g_simple_action_set_enabled(find(self, "focus-playtest"), has_level);
    g_simple_action_set_enabled(find(self, "search"),
                                ms_workspace_get_folder(self->workspace) != NULL);
    g_simple_action_set_enabled(find(self, "reload"), conflict);
    g_simple_action_set_enabled(find(self, "keep-edits"), conflict);
}
