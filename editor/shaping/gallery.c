/* A gallery that fills with generated levels as they come. */
#include "editor/shaping/gallery.h"

#include "core/text.h"
#include "editor/shaping/candidate_card.h"
#include "editor/shaping/profile_chooser.h"
#include "editor/widgets.h"

enum {
    FILLINGS = 10
};

struct _MsGallery {
    AdwWindow parent;
    AdwWindowTitle *heading;
    GtkButton *accept;
    GtkSpinButton *count;
    MsProfileChooser *profile;
    GtkDropDown *featured, *place;
    GtkWidget *count_group, *destination, *spinner;
    GtkFlowBox *cards;
    GtkEditable *episode;
    GtkLabel *status;

    MsCandidates *candidates;
    GPtrArray *boxes; /* the GtkCheckButton of each slot */
    bool fills_in;
    MsKit *kit;
    MsPackLevel *anchor;
};

G_DEFINE_FINAL_TYPE(MsGallery, ms_gallery, ADW_TYPE_WINDOW)

static guint accepted_signal;

GPtrArray *ms_gallery_list_kept(MsGallery *self)
{
    GPtrArray *levels = g_ptr_array_new();
    for (guint i = 0; i < self->boxes->len; i++) {
        GBytes *level = ms_candidates_get_slot(self->candidates, (int)i)->level;
        if (level && gtk_check_button_get_active(self->boxes->pdata[i]))
            g_ptr_array_add(levels, (gpointer)g_bytes_get_data(level, NULL));
    }
    return levels;
}

static void show_status(MsGallery *self)
{
    if (!self->candidates)
        return;
    int count = (int)self->boxes->len, tried = 0, found = 0;
    for (int i = 0; i < count; i++) {
        tried += ms_candidates_get_slot(self->candidates, i)->is_tried;
        found += ms_candidates_get_slot(self->candidates, i)->level != NULL;
    }
    ms_label_print(self->status, _("%d of %d found"), found, count);
    gtk_widget_set_visible(self->spinner, tried < count);

    g_autoptr(GPtrArray) kept = ms_gallery_list_kept(self);
    g_autofree char *verb =
        g_strdup_printf(PLURAL("_Add %d Level", "_Add %d Levels", kept->len), (int)kept->len);
    gtk_button_set_label(self->accept, self->fills_in ? _("_Use This One") : verb);
    gtk_widget_set_sensitive(GTK_WIDGET(self->accept), kept->len > 0);
}

static void add_card(MsGallery *self)
{
    MsCandidateCard *card = ms_candidate_card_new(self->candidates, (int)self->boxes->len);
    GtkCheckButton *box = ms_candidate_card_get_box(card);
    if (self->fills_in) {
        gtk_widget_add_css_class(GTK_WIDGET(card), "one-of");
        gtk_check_button_set_active(box, self->boxes->len == 0);
        gtk_check_button_set_group(box, self->boxes->len > 0 ? self->boxes->pdata[0] : NULL);
    }
    g_signal_connect_swapped(box, "toggled", G_CALLBACK(show_status), self);
    g_ptr_array_add(self->boxes, box);
    gtk_flow_box_append(self->cards, g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child", card,
                                                  "focusable", FALSE, NULL));
}

static void remove_card(MsGallery *self)
{
    int last = (int)self->boxes->len - 1;
    g_ptr_array_set_size(self->boxes, last);
    gtk_flow_box_remove(self->cards,
                        GTK_WIDGET(gtk_flow_box_get_child_at_index(self->cards, last)));
}

static void wish(MsGallery *self)
{
    if (!self->candidates)
        return;
    int count = self->fills_in ? FILLINGS : gtk_spin_button_get_value_as_int(self->count);
    const char *const *things = ms_candidates_get_things(self->candidates);
    guint choice = gtk_drop_down_get_selected(self->featured);
    while ((int)self->boxes->len > count)
        remove_card(self);
    ms_candidates_wish(self->candidates, count, ms_profile_chooser_get(self->profile),
                       things && choice > 0 ? things[choice - 1] : NULL);
    while ((int)self->boxes->len < count)
        add_card(self);
    show_status(self);
}

static void offer_things(MsGallery *self)
{
    GtkStringList *titles = GTK_STRING_LIST(gtk_drop_down_get_model(self->featured));
    for (const char *const *name = ms_candidates_get_things(self->candidates); *name; name++) {
        MsThing thing = ms_thing_find(self->kit, *name);
        gtk_string_list_append(titles, thing ? ms_thing_title(self->kit, thing) : *name);
    }
}

static void accept(MsGallery *self)
{
    g_signal_emit(self, accepted_signal, 0);
    gtk_window_close(GTK_WINDOW(self));
}

static MsGallery *start(MsGallery *self, MsPack *pack, const MsLevel *like)
{
    self->kit = ms_kit_ref(like->kit);
    self->candidates = ms_candidates_new(pack, like, self->fills_in);
    g_signal_connect_object(self->candidates, "learned", G_CALLBACK(offer_things), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->candidates, "slot-changed", G_CALLBACK(show_status), self,
                            G_CONNECT_SWAPPED);
    int sources = ms_candidates_count_sources(self->candidates);
    g_autofree char *origin =
        g_strdup_printf(PLURAL("In the style of %d level of this pack",
                               "In the style of %d levels of this pack", sources),
                        sources);
    adw_window_title_set_subtitle(
        self->heading, ms_candidates_uses_samples(self->candidates)
                           ? _("In the style of the samples, until this pack has more levels")
                           : origin);
    wish(self);
    return self;
}

MsGallery *ms_gallery_new(MsPack *pack, const MsLevel *like, MsPackLevel *anchor)
{
    MsGallery *self = g_object_new(MS_TYPE_GALLERY, "title", _("Generate Levels"), NULL);
    g_set_object(&self->anchor, anchor);
    g_autofree char *after = anchor ? g_strdup_printf(_("After no. %d"), anchor->place + 1) : NULL;
    if (after)
        gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(self->place)), after);
    gtk_widget_set_visible(GTK_WIDGET(self->place), anchor != NULL);
    return start(self, pack, like);
}

MsGallery *ms_gallery_new_for_filling(MsPack *pack, const MsLevel *level)
{
    MsGallery *self = g_object_new(MS_TYPE_GALLERY, "title", _("Fill In the Rest"), NULL);
    self->fills_in = true;
    ms_profile_chooser_make_flat(self->profile, level->has_target ? ms_target_middle(level) : 0.5);
    gtk_widget_set_visible(self->count_group, FALSE);
    gtk_widget_set_visible(self->destination, FALSE);
    return start(self, pack, level);
}

MsPackLevel *ms_gallery_get_anchor(MsGallery *self)
{
    return gtk_drop_down_get_selected(self->place) > 0 ? self->anchor : NULL;
}

const char *ms_gallery_get_episode(MsGallery *self)
{
    return gtk_editable_get_text(self->episode);
}

static void ms_gallery_dispose(GObject *object)
{
    MsGallery *self = MS_GALLERY(object);
    g_clear_object(&self->candidates);
    g_clear_object(&self->anchor);
    g_clear_pointer(&self->kit, ms_kit_unref);
    g_clear_pointer(&self->boxes, g_ptr_array_unref);
    G_OBJECT_CLASS(ms_gallery_parent_class)->dispose(object);
}

static void ms_gallery_class_init(MsGalleryClass *class)
{
    G_OBJECT_CLASS(class)->dispose = ms_gallery_dispose;
    accepted_signal = g_signal_new("accepted", MS_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
    g_type_ensure(MS_TYPE_PROFILE_CHOOSER);
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget,
                                                "/org/matchsmith/Editor/shaping/gallery.ui");
    gtk_widget_class_bind_template_child(widget, MsGallery, heading);
    gtk_widget_class_bind_template_child(widget, MsGallery, accept);
    gtk_widget_class_bind_template_child(widget, MsGallery, count);
    gtk_widget_class_bind_template_child(widget, MsGallery, profile);
    gtk_widget_class_bind_template_child(widget, MsGallery, featured);
    gtk_widget_class_bind_template_child(widget, MsGallery, place);
    gtk_widget_class_bind_template_child(widget, MsGallery, count_group);
    gtk_widget_class_bind_template_child(widget, MsGallery, destination);
    gtk_widget_class_bind_template_child(widget, MsGallery, spinner);
    gtk_widget_class_bind_template_child(widget, MsGallery, cards);
    gtk_widget_class_bind_template_child(widget, MsGallery, episode);
    gtk_widget_class_bind_template_child(widget, MsGallery, status);
    gtk_widget_class_bind_template_callback(widget, wish);
    gtk_widget_class_bind_template_callback(widget, accept);
}

static void ms_gallery_init(MsGallery *self)
{
    self->boxes = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    ms_select_number_on_click(self->count);
    ms_set_accessible_name(self->featured, _("Featured thing"));
    ms_set_accessible_name(self->place, _("Where they go"));
}
