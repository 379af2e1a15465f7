/* Puts the window's parts together, and keeps them on the workspace's current document. */
#include "core/text.h"
#include "editor/checks/standing.h"
#include "editor/pack/recent.h"
#include "editor/pack/welcome.h"
#include "editor/widgets.h"
#include "editor/window/parts.h"

enum {
    MOST_ERRORS = 50
};

G_DEFINE_FINAL_TYPE(MsWindow, ms_window, ADW_TYPE_APPLICATION_WINDOW)

MsWindow *ms_window_new(GtkApplication *application)
{
    return g_object_new(MS_TYPE_WINDOW, "application", application, NULL);
}

void ms_window_open(MsWindow *self, GFile *file)
{
    g_autofree char *path = g_file_get_path(file);
    g_autoptr(GError) error = NULL;
    if (path && ms_workspace_open(self->workspace, path, &error)) {
        ms_recent_add(path);
        return;
    }
    ms_show_error(GTK_WIDGET(self), _("Could Not Open"),
                  error ? error->message : _("Only local files can be opened."));
}

static bool is_free_for_a_level(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    return g_str_has_suffix(path, ".json") && g_file_test(folder, G_FILE_TEST_IS_DIR) &&
           !g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

void ms_window_open_or_start(MsWindow *self, GFile *file)
{
    const char *path = g_file_peek_path(file);
    if (path && is_free_for_a_level(path) && !ms_workspace_find(self->workspace, path)) {
        g_autoptr(MsDocument) document = ms_document_new_starter(MS_MODE_SWAP);
        ms_document_set_path(document, path);
        ms_workspace_show_document(self->workspace, document);
        ms_window_notify(self, _("This is a new level. Saving creates its file."));
    }
    ms_window_open(self, file);
}

static char *marked_title(MsDocument *document)
{
    g_autofree char *title = ms_document_dup_title(document);
    return g_strconcat(ms_document_is_modified(document) ? "• " : "", title, NULL);
}

/* The path with its last folder, or with all those from the open one down. */
static char *short_path(const char *path, const char *folder)
{
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *within = g_strconcat(folder ? folder : parent, G_DIR_SEPARATOR_S, NULL);
    const char *start = folder && g_str_has_prefix(path, within) ? folder : parent;
    return g_filename_display_name(path + (strrchr(start, G_DIR_SEPARATOR) - start) + 1);
}

/* Only the folders, where the title is already the file's name. */
static char *describe_place(MsWindow *self, MsDocument *document)
{
    const char *path = ms_document_get_path(document);
    if (!path)
        return NULL;
    g_autofree char *place = short_path(path, ms_workspace_get_folder(self->workspace));
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *title = ms_document_dup_title(document);
    return g_strndup(place, strlen(place) - (g_str_equal(title, name) ? strlen(name) : 0));
}

static void update_title(MsWindow *self, MsDocument *document)
{
    g_autofree char *title = document ? marked_title(document) : g_strdup(_("Matchsmith"));
    g_autofree char *place = document ? describe_place(self, document) : NULL;
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, place ? place : "");
    gtk_window_set_title(GTK_WINDOW(self), title);
}

static void show_errors(MsWindow *self, const MsLevelFile *file)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < MIN(file->findings.count, MOST_ERRORS); i++) {
        const MsFinding *error = &file->findings.items[i];
        g_autofree char *place =
            g_strdup_printf(_("Line %d, column %d"), error->line, error->column);
        g_autofree char *message = ms_finding_sentence(error);
        g_autofree char *entry = g_markup_printf_escaped("<b>%s</b>\n%s", place, message);
        g_string_append_printf(text, "%s%s", i > 0 ? "\n\n" : "", entry);
    }
    gtk_label_set_markup(self->errors, text->str);
}

static void update_panes(MsWindow *self)
{
    gboolean expanded = FALSE, tall = FALSE;
    g_object_get(self->playtest, "expanded", &expanded, "tall", &tall, NULL);
    expanded &= g_str_equal(gtk_stack_get_visible_child_name(self->pages), "level");
    bool has_folder = ms_workspace_get_folder(self->workspace);
    gtk_widget_set_visible(GTK_WIDGET(self->sidebar_button), has_folder);
    gtk_widget_set_visible(GTK_WIDGET(self->sidebar),
                           has_folder && !expanded &&
                               gtk_toggle_button_get_active(self->sidebar_button));
    gtk_widget_set_visible(GTK_WIDGET(self->canvas), !expanded);
    gtk_widget_set_visible(GTK_WIDGET(self->inspector), !expanded && !tall);
}

static void update_page(MsWindow *self, MsDocument *document)
{
    const char *page = !document ? "welcome" : ms_document_get_level(document) ? "level" : "broken";
    if (document && !ms_document_get_level(document))
        show_errors(self, ms_document_get_file(document));
    if (g_str_equal(page, gtk_stack_get_visible_child_name(self->pages)))
        return;
    gtk_stack_set_visible_child_name(self->pages, page);
    if (g_str_equal(page, "level")) {
        ms_window_restore_canvas_width(self);
        ms_canvas_focus_board(self->canvas);
    }
}

static void update(MsWindow *self)
{
    MsDocument *document = ms_workspace_get_current(self->workspace);
    update_title(self, document);
    update_page(self, document);
    update_panes(self);
    gtk_widget_set_visible(GTK_WIDGET(self->conflict),
                           document && ms_document_has_conflict(document));
    ms_window_update_actions(self);
}

/* The sidebar reaches only the folder's levels. This reaches new ones and those from elsewhere. */
static void list_open_levels(MsWindow *self)
{
    const GPtrArray *documents = ms_workspace_get_documents(self->workspace);
    g_menu_remove_all(self->open_levels);
    for (guint i = 0; i < documents->len; i++) {
        g_autofree char *title = marked_title(documents->pdata[i]);
        g_autoptr(GString) label = g_string_new(title);
        g_string_replace(label, "_", "__", 0);
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "win.show", "u", i);
        g_menu_append_item(self->open_levels, item);
    }
}

static void on_seed_changed(MsWindow *self)
{
    ms_canvas_set_seed(self->canvas, ms_playtest_get_seed(self->playtest));
}

void ms_window_focus_board(MsWindow *self)
{
    g_object_set(self->playtest, "expanded", FALSE, NULL);
    ms_canvas_focus_board(self->canvas);
}

static void on_current_changed(MsWindow *self)
{
    MsDocument *document = ms_workspace_get_current(self->workspace);
    g_signal_group_set_target(self->current_signals, document);
    ms_checks_set_document(self->checks, document);
    ms_canvas_set_document(self->canvas, document);
    ms_playtest_set_document(self->playtest, document);
    on_seed_changed(self);
    update(self);
    if (document && ms_document_get_level(document))
        ms_window_focus_board(self);
}

static void on_reloaded(MsWindow *self)
{
    ms_window_notify(self, _("Reloaded, because the file changed on disk"));
}

static gboolean close_request(GtkWindow *window)
{
    /* The sizes worth keeping are those with every pane in its place. */
    g_object_set(MS_WINDOW(window)->playtest, "expanded", FALSE, NULL);
    ms_window_store_geometry(MS_WINDOW(window));
    ms_window_close_all(MS_WINDOW(window));
    return GDK_EVENT_STOP;
}

static void unrealize(GtkWidget *widget)
{
    /* Now, and not when the last reference goes: the drafts that are due must reach the disk. */
    g_clear_object(&MS_WINDOW(widget)->drafts);
    GTK_WIDGET_CLASS(ms_window_parent_class)->unrealize(widget);
}

static void dispose(GObject *object)
{
    MsWindow *self = MS_WINDOW(object);
    g_clear_weak_pointer(&self->toast);
    g_clear_weak_pointer(&self->question);
    g_clear_object(&self->current_signals);
    g_clear_object(&self->drafts);
    g_clear_object(&self->checks);
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(ms_window_parent_class)->dispose(object);
}

static void bind_template(GtkWidgetClass *class)
{
    gtk_widget_class_set_template_from_resource(class, "/org/matchsmith/Editor/window/window.ui");
    gtk_widget_class_bind_template_child(class, MsWindow, title);
    gtk_widget_class_bind_template_child(class, MsWindow, toasts);
    gtk_widget_class_bind_template_child(class, MsWindow, sidebar_button);
    gtk_widget_class_bind_template_child(class, MsWindow, open_button);
    gtk_widget_class_bind_template_child(class, MsWindow, menu_button);
    gtk_widget_class_bind_template_child(class, MsWindow, open_levels);
    gtk_widget_class_bind_template_child(class, MsWindow, conflict);
    gtk_widget_class_bind_template_child(class, MsWindow, pages);
    gtk_widget_class_bind_template_child(class, MsWindow, errors);
    gtk_widget_class_bind_template_child(class, MsWindow, sidebar_pane);
    gtk_widget_class_bind_template_child(class, MsWindow, side_pane);
    gtk_widget_class_bind_template_child(class, MsWindow, playtest_pane);
    gtk_widget_class_bind_template_child(class, MsWindow, sidebar);
    gtk_widget_class_bind_template_child(class, MsWindow, canvas);
    gtk_widget_class_bind_template_child(class, MsWindow, playtest);
    gtk_widget_class_bind_template_child(class, MsWindow, inspector);
    gtk_widget_class_bind_template_callback(class, list_open_levels);
}

static void ms_window_class_init(MsWindowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->unrealize = unrealize;
    GTK_WINDOW_CLASS(class)->close_request = close_request;

    g_type_ensure(MS_TYPE_CANVAS);
    g_type_ensure(MS_TYPE_INSPECTOR);
    g_type_ensure(MS_TYPE_PLAYTEST);
    g_type_ensure(MS_TYPE_SIDEBAR);
    g_type_ensure(MS_TYPE_WELCOME);
    bind_template(GTK_WIDGET_CLASS(class));
}

static void follow(MsWindow *self, gpointer source, const char *signal, GCallback handler)
{
    g_signal_connect_object(source, signal, handler, self, G_CONNECT_SWAPPED);
}

/* AdwSplitButton gives its arrow a tooltip, but no name. */
static void name_arrow(AdwSplitButton *button)
{
    const char *name = adw_split_button_get_dropdown_tooltip(button);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_last_child(GTK_WIDGET(button))),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void ms_window_init(MsWindow *self)
{
    g_autofree char *drafts =
        g_build_filename(g_get_user_state_dir(), "matchsmith", "drafts", NULL);
    self->workspace = ms_workspace_new();
    self->drafts = ms_drafts_new(self->workspace, drafts);
    self->checks = ms_checks_new();
    self->current_signals = g_signal_group_new(MS_TYPE_DOCUMENT);
    g_signal_group_connect_swapped(self->current_signals, "reloaded", G_CALLBACK(on_reloaded),
                                   self);

    gtk_widget_init_template(GTK_WIDGET(self));
    name_arrow(self->open_button);
    ms_canvas_refocus_after(self->canvas, adw_split_button_get_popover(self->open_button));
    ms_canvas_refocus_after(self->canvas, gtk_menu_button_get_popover(self->menu_button));
    ms_canvas_set_checks(self->canvas, self->checks);
    ms_inspector_set_checks(self->inspector, self->checks);
    ms_sidebar_set_workspace(self->sidebar, self->workspace);
    g_signal_connect_object(self->checks, "changed", G_CALLBACK(ms_pack_take_results),
                            ms_sidebar_get_pack(self->sidebar), G_CONNECT_SWAPPED);
    ms_window_add_actions(self);
    ms_window_restore_geometry(self);

    follow(self, self->workspace, "notify::current", G_CALLBACK(on_current_changed));
    follow(self, self->workspace, "notify::folder", G_CALLBACK(update));
    follow(self, self->workspace, "document-changed", G_CALLBACK(update));
    follow(self, self->workspace, "document-closed", G_CALLBACK(update));
    follow(self, self->drafts, "failed", G_CALLBACK(ms_window_notify));
    follow(self, self->playtest, "notify::seed", G_CALLBACK(on_seed_changed));
    follow(self, self->playtest, "notify::expanded", G_CALLBACK(update_panes));
    follow(self, self->playtest, "notify::tall", G_CALLBACK(update_panes));
    follow(self, self->sidebar_button, "toggled", G_CALLBACK(update_panes));
    update(self);
}
