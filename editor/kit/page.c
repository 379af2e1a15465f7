/* Puts the Kit page's views together, and turns to the one that fits. */
#include "editor/kit/page.h"

#include "core/text.h"
#include "editor/inspector/options_view.h"
#include "editor/kit/views.h"
#include "editor/widgets.h"

struct _MsKitPage {
    AdwBin parent;
    GtkLabel *heading, *subheading, *notice;
    GtkWidget *back, *delete_button;
    GtkStack *views;
    GtkRevealer *notice_bar;

    MsWorkspace *workspace;
    MsKitForm *form; /* NULL until the page is first shown */
    MsOptionsView *options;
    GtkScrolledWindow *traits;
    bool adding; /* the presets were asked for */
};

G_DEFINE_FINAL_TYPE(MsKitPage, ms_kit_page, ADW_TYPE_BIN)

static char *describe_file(MsKitPage *self)
{
    MsKitDocument *file = ms_document_get_kit(ms_kit_form_get_document(self->form));
    if (!file)
        return g_strdup(_("In this level’s file"));
    g_autofree char *name = g_filename_display_basename(ms_kit_document_get_path(file));
    return g_strconcat(ms_kit_document_is_modified(file) ? "• " : "", name, NULL);
}

static void turn_to(MsKitPage *self, const char *view)
{
    if (g_str_equal(view, gtk_stack_get_visible_child_name(self->views)))
        return;
    bool focused = gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_FOCUS_WITHIN;
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->traits), 0);
    /* Left to the stack, the focus would land in a field and select its text. */
    if (focused && gtk_widget_get_visible(self->back))
        gtk_widget_grab_focus(self->back);
    gtk_stack_set_visible_child_name(self->views, view);
    if (focused && !gtk_widget_get_visible(self->back))
        gtk_widget_child_focus(GTK_WIDGET(self->views), GTK_DIR_TAB_FORWARD);
}

static void show(MsKitPage *self)
{
    const MsKit *kit = ms_kit_form_get_kit(self->form);
    MsThing thing = ms_kit_form_get_thing(self->form);
    self->adding &= kit && !thing;
    g_autofree char *file = kit ? describe_file(self) : NULL;
    ms_label_print(self->heading, "%s",
                   thing          ? ms_thing_title(kit, thing)
                   : self->adding ? _("Add a Thing")
                                  : _("Kit"));
    ms_label_print(self->subheading, "%s", file ? file : "");
    gtk_widget_set_visible(self->back, thing || self->adding);
    gtk_widget_set_visible(self->delete_button, !ms_thing_is_built_in(thing));
    turn_to(self, !kit ? "offer" : thing ? "thing" : self->adding ? "presets" : "kit");
    ms_options_view_show_kit(self->options, kit);
}

static void show_notice(MsKitPage *self, const char *text, gboolean refused)
{
    if (text) {
        /* Translators: %s says why an edit to a kit was refused. */
        ms_label_print(self->notice, refused ? _("Not changed. %s") : "%s", text);
        gtk_widget_set_css_classes(GTK_WIDGET(self->notice),
                                   (const char *[]){refused ? "refusal" : "consequence", NULL});
    }
    gtk_revealer_set_reveal_child(self->notice_bar, text != NULL);
}

static void go_back(MsKitPage *self)
{
    self->adding = false;
    ms_kit_form_choose(self->form, MS_THING_NONE);
}

static void offer_presets(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                          GVariant *parameter G_GNUC_UNUSED)
{
    MsKitPage *self = MS_KIT_PAGE(widget);
    self->adding = true;
    ms_kit_form_choose(self->form, MS_THING_NONE);
}

static void ask_to_delete(MsKitPage *self)
{
    ms_kit_ask_to_delete(GTK_WIDGET(self), self->form);
}

static void take_options(MsKitPage *self, gboolean continues)
{
    if (!ms_kit_form_get_kit(self->form))
        return;
    g_autoptr(MsKit) edited = ms_kit_copy(ms_kit_form_get_kit(self->form));
    ms_options_view_apply(self->options, edited);
    if (!continues)
        ms_kit_form_end_gesture(self->form);
    ms_kit_form_commit(self->form, edited, self->options);
}

static char *get_name(const MsKitControl *control)
{
    return g_strdup(ms_kit_form_get_kit(control->form)->name);
}

static void set_name(const MsKitControl *control G_GNUC_UNUSED, MsKit *edited, const char *text)
{
    free(edited->name);
    edited->name = *text ? ms_copy_text(text) : NULL;
}

static GtkWidget *scrolled(GtkWidget *view)
{
    gtk_widget_add_css_class(view, "page");
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "vscroll-policy",
                                       GTK_SCROLL_NATURAL, "child", view, NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                        TRUE, "child", viewport, NULL);
}

static GtkWidget *make_tabs(MsKitPage *self)
{
    static const MsKitText name = {get_name, set_name};
    self->options = MS_OPTIONS_VIEW(ms_options_view_new_for_kit());
    g_signal_connect_object(self->options, "edited", G_CALLBACK(take_options), self,
                            G_CONNECT_SWAPPED);
    GtkWidget *rules =
        MS_COLUMN(ms_kit_line(_("Game"), ms_kit_entry(self->form, 0, &name, _("Kit’s name"))),
                  GTK_WIDGET(self->options));

    GtkStack *tabs = GTK_STACK(gtk_stack_new());
    gtk_stack_add_titled(tabs, scrolled(ms_kit_things_view_new(self->form)), NULL, _("Things"));
    gtk_stack_add_titled(tabs, scrolled(rules), NULL, _("Rules"));
    gtk_stack_add_titled(tabs, scrolled(ms_kit_fields_view_new(self->form)), NULL, _("Fields"));
    gtk_stack_add_titled(tabs, scrolled(ms_kit_players_view_new(self->form)), NULL, _("Players"));
    GtkWidget *switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", tabs, NULL);
    ms_set_accessible_name(switcher, _("Kit pages"));
    return MS_COLUMN(switcher, GTK_WIDGET(tabs));
}

static void show_page(gpointer self)
{
    show(self);
}

/* Most levels have no kit, and their window should not wait for a page that nobody opens. */
static void put_together(MsKitPage *self)
{
    if (self->form)
        return;
    MsKitForm *form = self->form = ms_kit_form_new(self->workspace);
    self->traits = GTK_SCROLLED_WINDOW(scrolled(ms_kit_thing_view_new(form)));
    gtk_stack_add_named(self->views, scrolled(ms_kit_offer_view_new(form)), "offer");
    gtk_stack_add_named(self->views, make_tabs(self), "kit");
    gtk_stack_add_named(self->views, scrolled(ms_kit_presets_view_new(form)), "presets");
    gtk_stack_add_named(
        self->views, MS_COLUMN(ms_kit_thing_summary_new(form), GTK_WIDGET(self->traits)), "thing");
    g_signal_connect_object(form, "show", G_CALLBACK(show), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(form, "notice", G_CALLBACK(show_notice), self, G_CONNECT_SWAPPED);
    ms_kit_form_show_now(form, show_page, self);
}

void ms_kit_page_set_workspace(MsKitPage *self, MsWorkspace *workspace)
{
    self->workspace = g_object_ref(workspace);
    g_signal_connect(self, "show", G_CALLBACK(put_together), NULL);
}

gboolean ms_kit_page_is_editing(MsKitPage *self)
{
    return self->form && ms_kit_form_is_editing(self->form);
}

gboolean ms_kit_page_take_picture(MsKitPage *self, GtkWidget *target, const char *path)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || !ms_kit_form_get_kit(self->form))
        return FALSE;
    const MsArtFile *slot = ms_kit_find_picture(target);
    MsThing thing = ms_kit_form_get_thing(self->form);
    if (!slot && !thing)
        return FALSE;
    const char *name = ms_thing_info(ms_kit_form_get_kit(self->form), thing)->name;
    ms_kit_form_set_picture(self->form, slot ? *slot : (MsArtFile){.thing = ms_name_of_text(name)},
                            path);
    return TRUE;
}

static void dispose(GObject *object)
{
    MsKitPage *self = MS_KIT_PAGE(object);
    if (self->form)
        g_signal_handlers_disconnect_by_data(self->form, self);
    g_clear_object(&self->form);
    g_clear_object(&self->workspace);
    gtk_widget_dispose_template(GTK_WIDGET(self), MS_TYPE_KIT_PAGE);
    G_OBJECT_CLASS(ms_kit_page_parent_class)->dispose(object);
}

static void ms_kit_page_class_init(MsKitPageClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/org/matchsmith/Editor/kit/page.ui");
    gtk_widget_class_bind_template_child(widget, MsKitPage, heading);
    gtk_widget_class_bind_template_child(widget, MsKitPage, subheading);
    gtk_widget_class_bind_template_child(widget, MsKitPage, back);
    gtk_widget_class_bind_template_child(widget, MsKitPage, delete_button);
    gtk_widget_class_bind_template_child(widget, MsKitPage, views);
    gtk_widget_class_bind_template_child(widget, MsKitPage, notice_bar);
    gtk_widget_class_bind_template_child(widget, MsKitPage, notice);
    gtk_widget_class_bind_template_callback(widget, go_back);
    gtk_widget_class_bind_template_callback(widget, ask_to_delete);
    gtk_widget_class_install_action(widget, "kit.add", NULL, offer_presets);
    /* It is a second inspector, and has the same compact controls. */
    gtk_widget_class_set_css_name(widget, "inspector");
}

static void ms_kit_page_init(MsKitPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
