/* Puts the window's parts together, and keeps them on the workspace's current document. */
#include "analysis/cache.h"
#include "core/text.h"
#include "editor/document/losses.h"
#include "editor/installation.h"
#include "editor/judge/standing.h"
#include "editor/pack/recent.h"
#include "editor/pack/welcome.h"
#include "editor/phrases.h"
#include "editor/widgets.h"
#include "editor/window/parts.h"

enum {
    MOST_ERRORS = 50,
    DAYS_IN_CACHE = 90
};

G_DEFINE_FINAL_TYPE(MsWindow, ms_window, ADW_TYPE_APPLICATION_WINDOW)

MsWindow *ms_window_new(GtkApplication *application)
{
    return g_object_new(MS_TYPE_WINDOW, "application", application, NULL);
}

/* `file` names the file that they are in, unless that is the level's own. */
static void list_errors(GString *text, const MsFindings *errors, const char *file)
{
    for (int i = 0; i < MIN(errors->count, MOST_ERRORS); i++) {
        const MsFinding *error = &errors->items[i];
        g_autofree char *place =
            file ? g_strdup_printf(_("%s, line %d, column %d"), file, error->line, error->column)
                 : g_strdup_printf(_("Line %d, column %d"), error->line, error->column);
        g_autofree char *message = ms_finding_sentence(error);
        g_autofree char *entry = g_markup_printf_escaped("<b>%s</b>\n%s", place, message);
        g_string_append_printf(text, "%s%s", text->len > 0 ? "\n\n" : "", entry);
    }
    ms_phrase_append_more(text, "\n\n", errors->count - MOST_ERRORS);
}

/* The errors of a broken kit say more than the level's one, which only points to them. */
static void show_errors(MsWindow *self, MsDocument *document)
{
    const MsLevelFile *file = ms_document_get_file(document);
    const MsKitFile *kit = file->kit_file && !file->kit_file->kit ? file->kit_file : NULL;
    g_autofree char *kit_name = kit ? g_filename_display_basename(kit->path) : NULL;
    g_autoptr(GString) text = g_string_new(NULL);
    list_errors(text, kit ? &kit->findings : &file->findings, kit_name);
    gtk_label_set_markup(self->errors, text->str);
    adw_status_page_set_title(self->broken,
                              kit ? _("This Level’s Kit Has Errors") : _("This File Has Errors"));
    gtk_widget_set_visible(self->edits_wait, ms_document_is_modified(document));
}

static void update_panes(MsWindow *self)
{
    gboolean expanded = FALSE, tall = FALSE;
    g_object_get(self->playtest, "expanded", &expanded, "tall", &tall, NULL);
    bool has_level = g_str_equal(gtk_stack_get_visible_child_name(self->pages), "level");
    expanded &= has_level;
    bool has_room = has_level && !expanded;
    bool kit = has_room && gtk_toggle_button_get_active(self->kit_button);
    bool explain = has_room && gtk_toggle_button_get_active(self->explain_button);
    gtk_widget_set_visible(GTK_WIDGET(self->kit_page), kit);
    gtk_widget_set_visible(GTK_WIDGET(self->explain_page), explain);
    gtk_widget_set_visible(self->left_pages, kit || explain);
    bool has_folder = ms_workspace_get_folder(self->workspace);
    bool has_list = has_folder && !ms_window_shows_overview(self);
    gtk_widget_set_visible(GTK_WIDGET(self->overview_button), has_folder);
    gtk_widget_set_visible(GTK_WIDGET(self->sidebar_button), has_folder);
    gtk_widget_set_sensitive(GTK_WIDGET(self->sidebar_button), has_list);
    gtk_widget_set_visible(GTK_WIDGET(self->sidebar),
                           has_list && !expanded &&
                               gtk_toggle_button_get_active(self->sidebar_button));
    gtk_widget_set_visible(GTK_WIDGET(self->canvas), !expanded);
    gtk_widget_set_visible(GTK_WIDGET(self->inspector), !expanded && !tall);

    GtkPaned *panes[] = {self->kit_pane, self->sidebar_pane, self->side_pane, self->playtest_pane};
    for (int i = 0; i < MS_LENGTH(panes); i++)
        ms_paned_fit_divider(panes[i]);
}

static void update_page(MsWindow *self, MsDocument *document)
{
    const char *page = !document ? "welcome" : ms_document_get_level(document) ? "level" : "broken";
    if (ms_window_shows_overview(self))
        page = "overview";
    if (document && !ms_document_get_level(document))
        show_errors(self, document);
    if (g_str_equal(page, gtk_stack_get_visible_child_name(self->pages)))
        return;
    gtk_stack_set_visible_child_name(self->pages, page);
    ms_set_css_class(self->toasts, "over-overview", ms_window_shows_overview(self));
    if (g_str_equal(page, "level")) {
        ms_window_restore_canvas_width(self);
        ms_canvas_focus_board(self->canvas);
    }
}

static void update_conflict(MsWindow *self, MsDocument *document)
{
    bool in_kit = document && ms_document_has_kit_conflict(document);
    gtk_label_set_text(
        self->conflict_text,
        in_kit
            ? _("Another program has changed this level’s kit, and you have unsaved edits to it.")
            : _("Another program has changed this file, and you have unsaved edits."));
    gtk_widget_set_visible(GTK_WIDGET(self->conflict),
                           in_kit || (document && ms_document_has_conflict(document)));
}

void ms_window_update(MsWindow *self)
{
    MsDocument *document = ms_workspace_get_current(self->workspace);
    ms_window_update_title(self, document);
    update_page(self, document);
    update_panes(self);
    update_conflict(self, document);
    ms_window_update_actions(self);
}

static void on_seed_changed(MsWindow *self)
{
    ms_canvas_set_seed(self->canvas, ms_playtest_get_seed(self->playtest));
}

void ms_window_focus_board(MsWindow *self)
{
    ms_window_leave_overview(self);
    g_object_set(self->playtest, "expanded", FALSE, NULL);
    ms_canvas_focus_board(self->canvas);
}

static void on_current_changed(MsWindow *self)
{
    MsDocument *document = ms_workspace_get_current(self->workspace);
    g_signal_group_set_target(self->current_signals, document);
    ms_explainer_set_document(self->explainer, document);
    ms_canvas_set_document(self->canvas, document);
    ms_playtest_set_document(self->playtest, document);
    on_seed_changed(self);
    /* An edit of the pack may add or remove the current level, which nobody asked to see. */
    if (!ms_pack_history_is_busy(self->pack_history))
        ms_window_leave_overview(self);
    ms_window_update(self);
    if (document && ms_document_get_level(document) && !ms_window_shows_overview(self))
        ms_window_focus_board(self);
}

static void on_reloaded(MsWindow *self)
{
    if (!ms_pack_history_is_busy(self->pack_history))
        ms_window_notify(self, _("Reloaded, because the file changed on disk"));
}

static void on_deleted(MsWindow *self, MsDocument *document)
{
    if (ms_document_is_modified(document) && !ms_pack_history_is_busy(self->pack_history))
        ms_window_notify(self, _("The file is gone from disk. Save to keep the level"));
}

static void on_moved(MsWindow *self, MsDocument *document)
{
    if (document != ms_workspace_get_current(self->workspace))
        return;
    const char *path = ms_document_get_path(document);
    const char *folder = ms_workspace_get_folder(self->workspace);
    if (!folder)
        ms_recent_add(path);
    g_autofree char *place = ms_dup_short_path(path, folder);
    g_autofree char *news = g_strdup_printf(_("The file was moved to “%s”"), place);
    ms_window_notify(self, news);
}

/* The Kit page tells of what its own edits cost. */
static void on_adapted(MsWindow *self, MsDocument *document, guint losses)
{
    if (ms_kit_page_is_editing(self->kit_page))
        return;
    g_autofree char *title = ms_document_dup_title(document);
    g_autoptr(MsLossReport) report = ms_loss_report_new();
    ms_loss_report_add(report, title, losses);
    g_autofree char *news = ms_loss_report_describe(report);
    ms_window_notify(self, g_strdelimit(news, "\n", ' '));
}

static void close_left_pages(MsWindow *self)
{
    gtk_toggle_button_set_active(self->kit_button, FALSE);
    gtk_toggle_button_set_active(self->explain_button, FALSE);
}

/* The Kit and Explain pages take the sidebar's room, so the sidebar's button brings that back. */
static void on_sidebar_toggled(MsWindow *self)
{
    if (gtk_toggle_button_get_active(self->sidebar_button))
        close_left_pages(self);
    update_panes(self);
}

static void on_page_toggled(MsWindow *self, GtkToggleButton *button)
{
    GtkToggleButton *other = button == self->kit_button ? self->explain_button : self->kit_button;
    bool opens = gtk_toggle_button_get_active(button);
    bool shown = opens || gtk_toggle_button_get_active(other);
    if (opens && !gtk_toggle_button_get_active(other))
        self->had_sidebar = gtk_toggle_button_get_active(self->sidebar_button);
    if (opens) {
        ms_window_leave_overview(self);
        gtk_toggle_button_set_active(other, FALSE);
        g_object_set(self->playtest, "expanded", FALSE, NULL);
    }
    if (shown || self->had_sidebar)
        gtk_toggle_button_set_active(self->sidebar_button, !shown);
    update_panes(self);
}

static gboolean close_request(GtkWindow *window)
{
    /* The sizes worth keeping are those with every pane in its place. */
    g_object_set(MS_WINDOW(window)->playtest, "expanded", FALSE, NULL);
    close_left_pages(MS_WINDOW(window));
    ms_window_leave_overview(MS_WINDOW(window));
    ms_window_store_geometry(MS_WINDOW(window));
    ms_window_close_all(MS_WINDOW(window));
    return GDK_EVENT_STOP;
}

static void unrealize(GtkWidget *widget)
{
    /* Now, and not when the last reference goes: the drafts must reach the disk. */
    g_clear_object(&MS_WINDOW(widget)->drafts);
    g_cancellable_cancel(MS_WINDOW(widget)->exporting);
    ms_window_leave_pack_edits(MS_WINDOW(widget));
    GTK_WIDGET_CLASS(ms_window_parent_class)->unrealize(widget);
}

static void dispose(GObject *object)
{
    MsWindow *self = MS_WINDOW(object);
    g_clear_weak_pointer(&self->toast);
    g_clear_object(&self->chooser);
    ms_window_end_saving(self);
    g_clear_object(&self->current_signals);
    g_clear_object(&self->drafts);
    g_clear_object(&self->pack_history);
    g_clear_object(&self->pack);
    g_clear_object(&self->explainer);
    g_clear_object(&self->people);
    g_clear_object(&self->workspace);
    gtk_widget_dispose_template(GTK_WIDGET(self), MS_TYPE_WINDOW);
    G_OBJECT_CLASS(ms_window_parent_class)->dispose(object);
}

static void bind_template(GtkWidgetClass *class)
{
    gtk_widget_class_set_template_from_resource(class, "/org/matchsmith/Editor/window/window.ui");
    gtk_widget_class_bind_template_child(class, MsWindow, title);
    gtk_widget_class_bind_template_child(class, MsWindow, toasts);
    gtk_widget_class_bind_template_child(class, MsWindow, sidebar_button);
    gtk_widget_class_bind_template_child(class, MsWindow, overview_button);
    gtk_widget_class_bind_template_child(class, MsWindow, open_button);
    gtk_widget_class_bind_template_child(class, MsWindow, menu_button);
    gtk_widget_class_bind_template_child(class, MsWindow, open_levels);
    gtk_widget_class_bind_template_child(class, MsWindow, conflict);
    gtk_widget_class_bind_template_child(class, MsWindow, conflict_text);
    gtk_widget_class_bind_template_child(class, MsWindow, kit_button);
    gtk_widget_class_bind_template_child(class, MsWindow, kit_page);
    gtk_widget_class_bind_template_child(class, MsWindow, explain_button);
    gtk_widget_class_bind_template_child(class, MsWindow, explain_page);
    gtk_widget_class_bind_template_child(class, MsWindow, left_pages);
    gtk_widget_class_bind_template_child(class, MsWindow, pages);
    gtk_widget_class_bind_template_child(class, MsWindow, broken);
    gtk_widget_class_bind_template_child(class, MsWindow, edits_wait);
    gtk_widget_class_bind_template_child(class, MsWindow, errors);
    gtk_widget_class_bind_template_child(class, MsWindow, kit_pane);
    gtk_widget_class_bind_template_child(class, MsWindow, sidebar_pane);
    gtk_widget_class_bind_template_child(class, MsWindow, side_pane);
    gtk_widget_class_bind_template_child(class, MsWindow, playtest_pane);
    gtk_widget_class_bind_template_child(class, MsWindow, sidebar);
    gtk_widget_class_bind_template_child(class, MsWindow, canvas);
    gtk_widget_class_bind_template_child(class, MsWindow, playtest);
    gtk_widget_class_bind_template_child(class, MsWindow, inspector);
    gtk_widget_class_bind_template_callback(class, ms_window_list_open_levels);
}

static void ms_window_class_init(MsWindowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GTK_WIDGET_CLASS(class)->unrealize = unrealize;
    GTK_WINDOW_CLASS(class)->close_request = close_request;

    g_type_ensure(MS_TYPE_CANVAS);
    g_type_ensure(MS_TYPE_EXPLAIN_PAGE);
    g_type_ensure(MS_TYPE_INSPECTOR);
    g_type_ensure(MS_TYPE_KIT_PAGE);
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

static void on_explain_toggled(MsWindow *self)
{
    on_page_toggled(self, self->explain_button);
    if (gtk_toggle_button_get_active(self->explain_button))
        gtk_widget_grab_focus(GTK_WIDGET(self->explain_page));
    else
        ms_canvas_focus_board(self->canvas);
}

static void connect_explain_page(MsWindow *self)
{
    ms_explain_page_set_explainer(self->explain_page, self->explainer);
    g_signal_connect_object(self->explain_page, "heat-wanted", G_CALLBACK(ms_canvas_show_heat),
                            self->canvas, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->explain_page, "watch-wanted", G_CALLBACK(ms_playtest_watch_loss),
                            self->playtest, G_CONNECT_SWAPPED);
    follow(self, self->explain_button, "toggled", G_CALLBACK(on_explain_toggled));
}

static void prune_cache(GTask *task G_GNUC_UNUSED, gpointer source G_GNUC_UNUSED, gpointer cache,
                        GCancellable *cancellable G_GNUC_UNUSED)
{
    ms_cache_prune(cache, DAYS_IN_CACHE);
}

static void make_pack(MsWindow *self)
{
    char *cache = g_build_filename(g_get_user_cache_dir(), "matchsmith", "results", NULL);
    self->pack = ms_pack_new(self->workspace, cache);
    self->pack_history = ms_pack_history_new(self->pack);
    ms_window_follow_pack_edits(self);
    g_autoptr(GTask) pruning = g_task_new(NULL, NULL, NULL, NULL);
    g_task_set_task_data(pruning, cache, g_free);
    g_task_run_in_thread(pruning, prune_cache);
}

static void ms_window_init(MsWindow *self)
{
    g_autofree char *drafts = ms_dup_state_path("drafts");
    self->workspace = ms_workspace_new();
    self->drafts = ms_drafts_new(self->workspace, drafts);
    make_pack(self);
    MsJudge *judge = ms_pack_get_judge(self->pack);
    self->explainer = ms_explainer_new();
    self->current_signals = g_signal_group_new(MS_TYPE_DOCUMENT);
    g_signal_group_connect_swapped(self->current_signals, "reloaded", G_CALLBACK(on_reloaded),
                                   self);
    g_signal_group_connect_swapped(self->current_signals, "deleted", G_CALLBACK(on_deleted), self);

    gtk_widget_init_template(GTK_WIDGET(self));
    name_arrow(self->open_button);
    ms_canvas_refocus_after(self->canvas, adw_split_button_get_popover(self->open_button));
    ms_canvas_refocus_after(self->canvas, gtk_menu_button_get_popover(self->menu_button));
    ms_canvas_set_sources(self->canvas, judge, self->explainer);
    connect_explain_page(self);
    ms_inspector_set_judge(self->inspector, judge);
    ms_kit_page_set_workspace(self->kit_page, self->workspace);
    ms_sidebar_set_history(self->sidebar, self->pack_history);
    ms_window_set_up_records(self);
    ms_window_add_actions(self);
    ms_window_accept_drops(self);
    ms_window_restore_geometry(self);

    follow(self, self->workspace, "notify::current", G_CALLBACK(on_current_changed));
    follow(self, self->pack, "listed", G_CALLBACK(ms_window_update_actions));
    follow(self, self->workspace, "notify::folder", G_CALLBACK(ms_window_update));
    follow(self, self->workspace, "document-notify", G_CALLBACK(ms_window_update));
    follow(self, self->workspace, "document-closed", G_CALLBACK(ms_window_update));
    follow(self, self->workspace, "document-moved", G_CALLBACK(on_moved));
    follow(self, self->workspace, "document-adapted", G_CALLBACK(on_adapted));
    follow(self, self->drafts, "failed", G_CALLBACK(ms_window_notify));
    follow(self, self->playtest, "notify::seed", G_CALLBACK(on_seed_changed));
    follow(self, self->playtest, "notify::expanded", G_CALLBACK(update_panes));
    follow(self, self->playtest, "notify::tall", G_CALLBACK(update_panes));
    follow(self, self->sidebar_button, "toggled", G_CALLBACK(on_sidebar_toggled));
    follow(self, self->overview_button, "toggled", G_CALLBACK(ms_window_toggle_overview));
    follow(self, self->kit_button, "toggled", G_CALLBACK(on_page_toggled));
    ms_window_update(self);
}
